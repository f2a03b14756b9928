import type { AnyCanvas, Host } from "../canvas/host.js";
import type { Picture } from "../canvas/picture.js";
import { WEBGL } from "../members.js";
import { callFor } from "./gl-calls.js";
import { GlMachine } from "./gl-machine.js";

const DEFAULT_OPTIONS = {
  alpha: true,
  antialias: true,
  depth: true,
  stencil: false,
  premultipliedAlpha: true,
  preserveDrawingBuffer: false,
};

/** The methods that take more arguments than they require. Any other drops what is left over, as `uniform1f` does. */
const OVERLOADED = /^(buffer|tex(Sub)?Image|compressed|(clearBuffer|uniform).*v$)/;

/** A context with Chromium's members in Chromium's order, for the sake of `with` and `for…in`. */
export function createWebGL(
  kind: "webgl" | "webgl2",
  options: unknown,
  canvas: AnyCanvas,
  picture: Picture,
  host: Host,
): object {
  const machine = new GlMachine(picture);
  for (const [name, usual] of Object.entries(DEFAULT_OPTIONS)) {
    const given = Object(options)[name];
    if (given !== undefined && Boolean(given) !== usual) machine.settings.set(name, !usual);
  }

  function implement(name: string, required: number): (...args: unknown[]) => unknown {
    const call = callFor(name);
    const most = OVERLOADED.test(name) ? undefined : required;
    return (...args) => {
      if (args.length < required) throw new TypeError(`${name} needs ${required} arguments, not ${args.length}`);
      return name === "getExtension" ? extension(String(args[0])) : call(machine, args.slice(0, most), name, host);
    };
  }

  /** Most members of an extension are those of WebGL 2, with a suffix. */
  function extension(name: string): object {
    machine.settings.set(name.toLowerCase(), true);
    const get = (_: object, key: string | symbol): unknown => {
      if (typeof key === "symbol" || key === "then" || key in Object.prototype) return undefined;
      const member = WEBGL.webgl2.find(({ name }) => name === key.replace(/_?(ANGLE|OES|WEBGL|EXT)$/, ""));
      if (!member) return host.unmodelled(`${name}.${key}`);
      return member.kind === "method" ? implement(member.name, member.number) : member.number;
    };
    return new Proxy({}, { get });
  }

  const getters: Record<string, () => unknown> = {
    canvas: () => canvas,
    drawingBufferWidth: () => picture.width,
    drawingBufferHeight: () => picture.height,
  };
  const prototype = {};
  for (const { name, kind: sort, number } of WEBGL[kind]) {
    const unmodelled = (): void => host.unmodelled(`WebGL's ${name}`);
    let member: PropertyDescriptor = {
      get: getters[name] ?? (() => "srgb"),
      set: sort === "writable" ? unmodelled : undefined,
    };
    if (sort === "constant") member = { value: number };
    if (sort === "method") member = { value: implement(name, number), writable: true };
    Object.defineProperty(prototype, name, { ...member, enumerable: true });
  }
  return Object.create(prototype);
}
