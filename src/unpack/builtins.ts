/** The only built-ins that are ever applied to an entry's values. Each pays before it works. */
import type { Primitive } from "../syntax/ast.js";
import type { Budget } from "./budget.js";
import { patternFor, replace } from "./patterns.js";
import { Builtin, Callback, isPrimitive, join, OPAQUE, toText, Unknown, type Value } from "./values.js";

/** `takes` is how many arguments matter. Golfers hide other code in the rest. */
export interface Operation {
  takes: number;
  apply(args: Value[], budget: Budget): Value;
}

const taking = (takes: number, apply: Operation["apply"]): Operation => ({ takes, apply });
const number = (value: Value, budget: Budget): number | undefined =>
  value === undefined
    ? undefined
    : Number(isPrimitive(value) && typeof value !== "string" ? value : toText(value, budget));

function split(text: string, [separator, limit]: Value[], budget: Budget): Value {
  if (separator === undefined) return [text];
  const by = separator instanceof RegExp ? patternFor(separator, text, budget) : toText(separator, budget);
  budget.read(text.length);
  const pieces = text.split(by, number(limit, budget));
  budget.list(pieces.length);
  return pieces;
}

function matched(match: Primitive[] | null, budget: Budget): Value {
  budget.list(match?.length ?? 0);
  return match && [...match];
}

function stringMethod(text: string, name: string): Operation | undefined {
  switch (name) {
    case "split":
      return taking(2, (args, budget) => split(text, args, budget));
    case "match":
      return taking(1, ([pattern], budget) => matched(text.match(patternFor(pattern, text, budget)), budget));
    case "replace":
    case "replaceAll":
      return taking(2, ([search, by], budget) => replace(text, search, by, name !== "replace", budget));
    case "charAt":
    case "charCodeAt":
      return taking(1, ([index], budget) => text[name](number(index, budget) ?? 0));
    case "slice":
    case "substr":
    case "substring":
      return taking(2, ([start, end], budget) => text[name](number(start, budget) ?? 0, number(end, budget)));
  }
}

function map(list: Primitive[], callback: Value, name: string, budget: Budget): Value {
  if (!(callback instanceof Callback)) throw new Unknown(`it calls .${name} with something unknown`);
  budget.list(list.length);
  const results = list.map((...args) => callback.call(args));
  if (name === "forEach") return undefined;
  return results.every(isPrimitive) ? results : OPAQUE;
}

function listMethod(list: Primitive[], name: string): Operation | undefined {
  if (name === "join")
    return taking(1, ([by], budget) => join(list, by === undefined ? "," : toText(by, budget), budget));
  if (name === "map" || name === "forEach") return taking(1, ([callback], budget) => map(list, callback, name, budget));
  if (name !== "pop" && name !== "shift" && name !== "reverse") return undefined;
  return taking(0, (_, budget) => {
    budget.read(list.length);
    return list[name]();
  });
}

function codes(value: Value, budget: Budget): number[] {
  if (!Array.isArray(value)) throw new Unknown("it decodes something other than a list");
  budget.list(value.length);
  return value.map((code) => number(code, budget) ?? 0);
}

function converting(convert: (text: string) => string, growth: number): Operation {
  return taking(1, ([value], budget) => {
    const text = toText(value, budget);
    budget.read(text.length * growth * 8);
    try {
      const result = convert(text);
      budget.write(result.length);
      return result;
    } catch (error) {
      throw error instanceof URIError ? new Unknown("its escapes are malformed") : error;
    }
  });
}

export const FUNCTIONS = new Map<string, Operation>([
  ["escape", converting(escape, 6)],
  ["unescape", converting(unescape, 1)],
  ["decodeURI", converting(decodeURI, 1)],
  ["decodeURIComponent", converting(decodeURIComponent, 1)],
  [
    "String.fromCharCode",
    taking(Infinity, (args, budget) =>
      codes(args as Primitive[], budget)
        .map((code) => String.fromCharCode(code))
        .join(""),
    ),
  ],
  ["new TextDecoder", taking(1, (args) => (args.length ? OPAQUE : new Builtin("decoder")))],
  ["decoder.decode", taking(1, ([bytes], budget) => new TextDecoder().decode(Uint8Array.from(codes(bytes, budget))))],
  // Roadroller's tables are never made.
  ["Array", taking(1, () => new Builtin("table"))],
  ["table.fill", taking(1, () => new Builtin("table"))],
  ...["8", "16", "32"].map((bits): [string, Operation] => [
    `new Uint${bits}Array`,
    taking(1, ([from], budget) =>
      Array.isArray(from) && bits === "8" ? codes(from, budget).map((code) => code & 255) : new Builtin("table"),
    ),
  ]),
]);

/** The built-ins that take a text to run. */
export const SINKS = ["eval", "setInterval", "setTimeout", "Function", "write", "document.write"];

const WINDOWS = ["window", "self", "top", "globalThis"];
const NAMES = new Set([...SINKS, ...FUNCTIONS.keys()].map((name) => name.replace(/^new |\..*/g, "")));

export function builtinNamed(name: string): Builtin | undefined {
  if (WINDOWS.includes(name)) return new Builtin("window");
  return NAMES.has(name) && name !== "decoder" && name !== "table" ? new Builtin(name) : undefined;
}

export function memberOf(object: Value, key: string): Value {
  if (object instanceof Builtin && object !== OPAQUE) {
    const member = object.name === "window" ? builtinNamed(key) : new Builtin(`${object.name}.${key}`);
    if (member && (object.name === "window" || FUNCTIONS.has(member.name) || SINKS.includes(member.name)))
      return member;
  } else if (typeof object === "string" || Array.isArray(object)) {
    if (key === "length") return object.length;
    if (/^(?:0|-?[1-9]\d*)$/.test(key)) return object[Number(key)];
  }
  throw new Unknown(`it reads the property ${key.slice(0, 40)}`);
}

/** A method of a string, a list or a pattern. */
export function methodOf(object: Value, name: string): Operation | undefined {
  if (typeof object === "string") return stringMethod(object, name);
  if (Array.isArray(object)) return listMethod(object, name);
  if (!(object instanceof RegExp) || name !== "exec") return undefined;
  return taking(1, ([value], budget) => {
    const text = toText(value, budget);
    return matched(patternFor(object, text, budget).exec(text), budget);
  });
}
