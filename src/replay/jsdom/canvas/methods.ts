/** One row in a table of canvas methods. */
export interface Method<Target> {
  /** A browser throws when given fewer arguments. */
  required: number;
  /** This many leading arguments become numbers, and the call does nothing unless all of them are finite. */
  numeric: number;
  // biome-ignore lint/suspicious/noExplicitAny: each row states the types of its own arguments
  run: (target: Target, args: any[]) => unknown;
}

export type Methods<Target> = Record<string, Method<Target>>;

/** A method whose required arguments are all numbers. */
export function numeric<Target>(count: number, run: (target: Target, args: number[]) => unknown): Method<Target> {
  return { required: count, numeric: count, run };
}

export function method<Target>(required: number, run: Method<Target>["run"]): Method<Target> {
  return { required, numeric: 0, run };
}

/** The key under which an object that a page holds keeps its implementation. A symbol, so that `with` cannot see it. */
export const INNER = Symbol("inner");

export interface Facade<Target> {
  [INNER]: Target;
}

/** Puts a table's methods on a prototype whose instances are facades. */
export function addMethods<Target>(prototype: object, methods: Methods<Target>): void {
  for (const [name, { required, numeric, run }] of Object.entries(methods)) {
    Reflect.set(prototype, name, function (this: Facade<Target>, ...args: number[]) {
      if (args.length < required) throw new TypeError(`${name} needs ${required} arguments, not ${args.length}`);
      for (let index = 0; index < numeric; index++) {
        if (typeof args[index] !== "number") args[index] = +args[index];
        if (!Number.isFinite(args[index])) return undefined;
      }
      return run(this[INNER], args);
    });
  }
}

export function refuseNegative(...radii: number[]): void {
  if (radii.some((radius) => radius < 0)) throw new DOMException("The radius is negative.", "IndexSizeError");
}
