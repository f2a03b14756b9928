import type { Primitive } from "../../syntax/ast.js";
import { commonTag } from "../browser/interfaces.js";
import { NOTHING, type Site, type Value } from "./sites.js";

export { NOTHING, type Value };

export const UNDEFINED = 1;
export const NULL = 2;
export const TRUE = 4;
export const FALSE = 8;
/** Any number but NaN. */
export const NUMBER = 16;
export const NAN = 32;
export const STRING = 64;
/** A symbol or a big integer. */
export const EXOTIC = 128;
/** One of the browser's objects, or one of the program's that has escaped to it. */
export const HOST = 256;

export const NULLISH = UNDEFINED | NULL;
export const BOOLEAN = TRUE | FALSE;
export const NUMERIC = NUMBER | NAN;
export const PRIMITIVE = NULLISH | BOOLEAN | NUMERIC | STRING;

const MOST_TEXTS = 16;
export const BELOW_ZERO = -Number.MIN_VALUE;

const UNTAGGED: Value[] = [];

export function ofKinds(kinds: number, tag?: string): Value {
  if (tag === undefined && UNTAGGED[kinds]) return UNTAGGED[kinds];
  const [isNumber, isText] = [(kinds & NUMBER) !== 0, (kinds & STRING) !== 0];
  const [min, max] = isNumber ? [-Infinity, Infinity] : [Infinity, -Infinity];
  const texts = isText ? undefined : NOTHING.texts;
  const value = { kinds, sites: NOTHING.sites, min, max, whole: !isNumber, texts, inherited: isText, tag };
  if (tag === undefined) UNTAGGED[kinds] = value;
  return value;
}

export const UNKNOWN = ofKinds(PRIMITIVE | EXOTIC | HOST);
export const ANY_NUMBER = ofKinds(NUMERIC);
export const ANY_STRING = ofKinds(STRING);
/** Any string but the names that objects inherit. */
export const SAFE_KEY: Value = { ...ANY_STRING, inherited: false };
export const ANY_BOOLEAN = ofKinds(BOOLEAN);
export const MISSING = ofKinds(UNDEFINED);
export const COUNT = range(0, 2 ** 31 - 1, true);

export function range(min: number, max: number, whole: boolean, mayBeNaN = false): Value {
  const kinds = NUMBER | (mayBeNaN ? NAN : 0);
  return { kinds, sites: NOTHING.sites, min, max, whole, texts: NOTHING.texts, inherited: false, tag: undefined };
}

export function constant(value: Primitive): Value {
  if (typeof value === "string")
    return { ...NOTHING, kinds: STRING, texts: [value], inherited: value in Object.prototype };
  if (typeof value !== "number")
    return ofKinds(value === undefined ? UNDEFINED : value === null ? NULL : value ? TRUE : FALSE);
  if (Number.isNaN(value)) return ofKinds(NAN);
  return Object.is(value, -0) ? range(BELOW_ZERO, 0, true) : range(value, value, Math.floor(value) === value);
}

export function ofSites(...sites: Site[]): Value {
  const { min, max, texts } = NOTHING;
  return { kinds: 0, sites, min, max, whole: true, texts, inherited: false, tag: undefined };
}

export function isEmpty(value: Value): boolean {
  return value.kinds === 0 && value.sites.length === 0;
}

/** Whether a value is always of the given kinds. */
export function isOnly(value: Value, kinds: number): boolean {
  return (value.kinds & ~kinds) === 0 && value.sites.length === 0;
}

export function isWholeWithin(value: Value, min: number, max: number): boolean {
  return isOnly(value, NUMBER) && value.whole && value.min >= min && value.max <= max;
}

export function without(value: Value, kinds: number): Value {
  if (!(value.kinds & kinds)) return value;
  const { min, max, whole } = kinds & NUMBER ? NOTHING : value;
  const { texts } = kinds & STRING ? NOTHING : value;
  const { sites, inherited, tag } = value;
  return { kinds: value.kinds & ~kinds, sites, min, max, whole, texts, inherited, tag };
}

function union<T>(a: readonly T[], b: readonly T[]): readonly T[] {
  if (a === b || b.length === 0) return a;
  if (a.length === 0) return b;
  if (a.length * b.length < 200 && b.every((item) => a.includes(item))) return a;
  const all = new Set([...a, ...b]);
  return all.size === a.length ? a : [...all];
}

/** Either value. It is `a` itself if `b` adds nothing. */
export function join(a: Value, b: Value): Value {
  if (a === b || b === NOTHING) return a;
  if (a === NOTHING) return isEmpty(b) ? a : b;
  const kinds = a.kinds | b.kinds;
  const sites = union(a.sites, b.sites);
  const min = Math.min(a.min, b.min);
  const max = Math.max(a.max, b.max);
  const whole = a.whole && b.whole;
  let texts = a.texts && b.texts && union(a.texts, b.texts);
  if (texts && texts.length > MOST_TEXTS) texts = undefined;
  const inherited = a.inherited || b.inherited;
  let tag = a.tag;
  if (b.kinds & HOST) tag = !(a.kinds & HOST) || a.tag === b.tag ? b.tag : commonTag(a.tag, b.tag);
  const isSame =
    kinds === a.kinds &&
    sites === a.sites &&
    min === a.min &&
    max === a.max &&
    whole === a.whole &&
    texts === a.texts &&
    inherited === a.inherited &&
    tag === a.tag;
  return isSame ? a : { kinds, sites, min, max, whole, texts, inherited, tag };
}

export function joinAll(values: readonly Value[]): Value {
  let all = NOTHING;
  for (const value of values) all = join(all, value);
  return all;
}

const BOUNDS = [0, 2 ** 20, COUNT.max, Number.MAX_VALUE, Infinity];

/** Moves each bound that keeps growing out to the next of a few steps, so that the analysis ends. */
export function widen(before: Value, after: Value): Value {
  const outwards = (bound: number): number => BOUNDS.find((step) => step >= bound) as number;
  const min = after.min < before.min ? 0 - outwards(-after.min) : after.min;
  return { ...after, min, max: after.max > before.max ? outwards(after.max) : after.max };
}

/** The one primitive that a value can be, boxed. */
export function constantOf(value: Value): { value: Primitive } | undefined {
  if (value.sites.length > 0) return undefined;
  switch (value.kinds) {
    case UNDEFINED:
      return { value: undefined };
    case NULL:
      return { value: null };
    case TRUE:
    case FALSE:
      return { value: value.kinds === TRUE };
    case NAN:
      return { value: NaN };
    case NUMBER:
      return value.min === value.max && value.min !== BELOW_ZERO ? { value: value.min + 0 } : undefined;
    case STRING:
      return value.texts?.length === 1 ? { value: value.texts[0] } : undefined;
    default:
      return undefined;
  }
}

export function mayBeZero(value: Value): boolean {
  return value.min <= 0 && value.max >= BELOW_ZERO;
}

export function truthyPart(value: Value): Value {
  const isZero = value.min >= BELOW_ZERO && value.max <= 0 && value.whole;
  const isBlank = value.texts?.every((text) => text === "");
  return without(value, NULLISH | FALSE | NAN | (isZero ? NUMBER : 0) | (isBlank ? STRING : 0));
}

export function falsyPart(value: Value): Value {
  let part = ofKinds(value.kinds & (NULLISH | FALSE | NAN | EXOTIC));
  if (mayBeZero(value)) part = join(part, range(value.min < 0 ? BELOW_ZERO : 0, 0, true));
  return value.texts?.includes("") === false ? part : join(part, constant(""));
}

/** Whether a value is always truthy, always falsy, or (undefined) neither. */
export function truthOf(value: Value): boolean | undefined {
  const [mayHold, mayFail] = [!isEmpty(truthyPart(value)), !isEmpty(falsyPart(value))];
  return mayHold === mayFail ? undefined : mayHold;
}

/** Whether converting a value to a primitive may look inside an object. */
export function mayBeObject(value: Value): boolean {
  return (value.kinds & HOST) !== 0 || value.sites.length > 0;
}

/** The tag of the browser's object that has a value's members. A number, like null, has none of them. */
export function receiverTag(value: Value): string | undefined {
  return isOnly(value, ~(STRING | EXOTIC)) ? value.tag : undefined;
}
