import { EXACT } from "../analysis/flow/operators.js";
import type { Primitive } from "../syntax/ast.js";
import type { Budget } from "./budget.js";

/** A built-in that is known only by its name, such as `eval` or `String.fromCharCode`. */
export class Builtin {
  constructor(readonly name: string) {}
}

/** A value that may be stored and passed on, but never looked into. */
export const OPAQUE = new Builtin("an unknown value");

/** A function written as a method's argument. It is never stored, so nothing can recurse. */
export class Callback extends Builtin {
  constructor(readonly call: (args: Value[]) => Value) {
    super("a function");
  }
}

export type Value = Primitive | Primitive[] | RegExp | Builtin;

/** Code whose result does not follow from the script's own constants. It is thrown often, so it has no stack. */
export class Unknown {
  constructor(readonly reason: string) {}
}

export function isPrimitive(value: Value): value is Primitive {
  return value === null || typeof value !== "object";
}

export function join(list: Primitive[], separator: string, budget: Budget): string {
  budget.list(list.length);
  const length = list.reduce<number>((sum, item) => sum + String(item ?? "").length, 0);
  budget.write(length + Math.max(0, list.length - 1) * separator.length);
  return list.join(separator);
}

function toPrimitive(value: Value, budget: Budget): Primitive {
  if (Array.isArray(value)) return join(value, ",", budget);
  if (isPrimitive(value)) return value;
  throw new Unknown(`it computes with ${value instanceof Builtin ? value.name : "a regular expression"}`);
}

export function toText(value: Value, budget: Budget): string {
  return String(toPrimitive(value, budget));
}

export function isTruthy(value: Value): boolean {
  if (value === OPAQUE) throw new Unknown("it tests an unknown value");
  return Boolean(value);
}

/** What `for…of` and `...` go through. */
export function itemsOf(value: Value, budget: Budget): Primitive[] {
  if (Array.isArray(value)) return value;
  if (typeof value !== "string") throw new Unknown("it goes through something other than a string or a list");
  budget.list(value.length);
  return [...value];
}

export function binary(operator: string, left: Value, right: Value, budget: Budget): Primitive {
  if (operator.startsWith("!")) return !binary(operator.replace("!", "="), left, right, budget);
  const operate = EXACT[operator as keyof typeof EXACT];
  if (!operate) throw new Unknown(`it uses the operator ${operator}`);
  if (operator.startsWith("==") && ![left, right].every(isPrimitive)) {
    const exact = operator.length === 3 || left == null || right == null || ![left, right].some(isPrimitive);
    if (left === OPAQUE || right === OPAQUE) throw new Unknown("it compares an unknown value");
    if (exact) return operate(left as never, right as never);
  }
  const [a, b] = [toPrimitive(left, budget), toPrimitive(right, budget)];
  const length = String(a).length + String(b).length;
  if (operator === "+") budget.write(length);
  else budget.read(length);
  return operate(a as number, b as number);
}

export function unary(operator: string, value: Value, budget: Budget): Primitive {
  if (operator === "!") return !isTruthy(value);
  if (operator === "void") return undefined;
  if (operator === "~") return binary("^", value, -1, budget);
  if (operator === "-" || operator === "+") return binary("*", value, operator === "-" ? -1 : 1, budget);
  throw new Unknown(`it uses the operator ${operator}`);
}
