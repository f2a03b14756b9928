import { types } from "node:util";

const DEEPEST = 6;

/** A value as exact text: -0, holes and types show. Class and function names, which a compiler may change, do not. */
export function describe(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (depth > DEEPEST) return "...";
  const inner = (item: unknown): string => describe(item, depth + 1);
  if (types.isNativeError(value)) return `${value.name}: ${value.message}`;
  if (types.isSet(value)) return `Set ${inner([...value])}`;
  if (types.isMap(value)) return `Map ${inner([...value])}`;
  if (Array.isArray(value)) {
    return `[${Array.from(value, (item, index) => (index in value ? inner(item) : "hole")).join(", ")}]`;
  }
  const entries = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return `{${entries.join(", ")}}`;
}
