/** What JavaScript's operators and `Math` give for sets of values. */
import type * as ES from "estree";
import type { Primitive } from "../../syntax/ast.js";
import {
  ANY_BOOLEAN,
  ANY_NUMBER,
  ANY_STRING,
  BELOW_ZERO,
  BOOLEAN,
  constant,
  constantOf,
  EXOTIC,
  FALSE,
  falsyPart,
  HOST,
  isEmpty,
  isOnly,
  join,
  joinAll,
  mayBeObject,
  mayBeZero,
  NAN,
  NOTHING,
  NULL,
  NULLISH,
  NUMBER,
  NUMERIC,
  ofKinds,
  range,
  SAFE_KEY,
  STRING,
  TRUE,
  truthOf,
  truthyPart,
  UNDEFINED,
  type Value,
  without,
} from "./value.js";

const INT32 = range(-(2 ** 31), 2 ** 31 - 1, true);
const LONGEST_TEXT = 20_000;

/** The casts only quiet the checker: each function applies JavaScript's own operator to any two primitives. */
export const EXACT: Partial<Record<ES.BinaryOperator, (a: number, b: number) => Primitive>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "===": (a, b) => a === b,
  // biome-ignore lint/suspicious/noDoubleEquals: this is the operator being evaluated
  "==": (a, b) => a == b,
};

export function toNumber(value: Value): Value {
  if (isOnly(value, NUMERIC)) return value;
  if (mayBeObject(value) || value.kinds & (STRING | EXOTIC)) return ANY_NUMBER;
  let number = without(value, ~NUMERIC);
  if (value.kinds & (NULL | FALSE)) number = join(number, constant(0));
  if (value.kinds & TRUE) number = join(number, constant(1));
  return value.kinds & UNDEFINED ? join(number, constant(NaN)) : number;
}

const mayBeNaN = (value: Value): boolean => (value.kinds & NAN) !== 0;
const mayBeInfinite = (value: Value): boolean => value.min === -Infinity || value.max === Infinity;

/** The range that covers some results. With `signed`, a zero among them may be -0. */
function spanning(ends: number[], whole: boolean, nan: boolean, signed: boolean): Value {
  if (ends.some(Number.isNaN)) return join(range(signed ? -Infinity : 0, Infinity, whole), constant(NaN));
  const [min, max] = [Math.min(...ends) + 0, Math.max(...ends) + 0];
  return range(signed && min === 0 ? BELOW_ZERO : min, max, whole, nan);
}

function negated(a: Value): Value {
  return a.kinds & NUMBER ? spanning([-a.max, -a.min], a.whole, mayBeNaN(a), true) : a;
}

function arithmetic(operator: string, a: Value, b: Value): Value {
  if (!(a.kinds & b.kinds & NUMBER)) return operator === "**" ? ANY_NUMBER : constant(NaN);
  const nan = mayBeNaN(a) || mayBeNaN(b);
  const whole = a.whole && b.whole;
  const signed = a.min < 0 || b.min < 0;
  switch (operator) {
    case "+":
    case "-": {
      const ends = operator === "+" ? [a.min + b.min, a.max + b.max] : [a.min - b.max, a.max - b.min];
      const crossed = operator === "+" ? [a.min + b.max, a.max + b.min] : [a.min - b.min, a.max - b.max];
      return spanning(ends, whole, nan || crossed.some(Number.isNaN), ends.some(Number.isNaN));
    }
    case "*": {
      const zeroTimesInfinity = (mayBeZero(a) && mayBeInfinite(b)) || (mayBeZero(b) && mayBeInfinite(a));
      const ends = [a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max];
      return spanning(ends, whole, nan || zeroTimesInfinity, signed);
    }
    case "/":
      return spanning(
        mayBeZero(b) ? [NaN] : [a.min / b.min, a.min / b.max, a.max / b.min, a.max / b.max],
        false,
        nan,
        signed,
      );
    case "%": {
      const size = Math.max(-b.min, b.max);
      const limit = whole ? Math.max(size - 1, 0) : size;
      const bounds = [Math.max(Math.min(a.min, 0), -limit), Math.min(Math.max(a.max, 0), limit)];
      return spanning(bounds, whole, nan || mayBeZero(b) || mayBeInfinite(a), a.min < 0);
    }
    default:
      return ANY_NUMBER;
  }
}

function bitwise(operator: string, a: Value, b: Value): Value {
  const isSmall = ({ min, max, kinds }: Value): boolean => (kinds & NUMBER) !== 0 && min > -1 && max < 2 ** 31;
  const upTo = (max: number): Value => range(0, Math.max(Math.floor(max), 0), true);
  if (operator === ">>>") return upTo(2 ** 32 - 1);
  if (operator === "&" && (isSmall(a) || isSmall(b)))
    return upTo(Math.min(...[a, b].filter(isSmall).map(({ max }) => max)));
  if (operator === ">>" && isSmall(a)) return upTo(a.max);
  if (operator === "<<" || operator === ">>" || !isSmall(a) || !isSmall(b)) return INT32;
  return upTo(b.max === 0 ? a.max : 2 ** (32 - Math.clz32(Math.max(a.max, b.max))) - 1);
}

/** The values of the same type, for each type that `===` tells apart. */
function mayEqual(a: Value, b: Value): boolean {
  const shared = a.kinds & b.kinds;
  if (shared & (NULLISH | BOOLEAN | EXOTIC | HOST)) return true;
  if (shared & NUMBER && (Math.max(a.min, b.min) <= Math.min(a.max, b.max) || (mayBeZero(a) && mayBeZero(b))))
    return true;
  if (shared & STRING && (!a.texts || !b.texts || a.texts.some((text) => b.texts?.includes(text)))) return true;
  const meets = (x: Value, y: Value): boolean => x.sites.some((site) => y.sites.includes(site) || y.kinds & HOST);
  return meets(a, b) || meets(b, a);
}

function compare(operator: string, a: Value, b: Value): Value {
  if (operator === "===") return mayEqual(a, b) ? ANY_BOOLEAN : constant(false);
  if (operator === "==") {
    const differ = (x: Value, y: Value): boolean => isOnly(x, NULLISH) && !(y.kinds & NULLISH);
    return differ(a, b) || differ(b, a) ? constant(false) : ANY_BOOLEAN;
  }
  if (!isOnly(a, NUMBER) || !isOnly(b, NUMBER)) return ANY_BOOLEAN;
  const [low, high] = operator.startsWith("<") ? [a, b] : [b, a];
  // The margin keeps the stand-in for -0 from deciding a comparison with 0.
  if (low.max < high.min + 2 * BELOW_ZERO) return constant(true);
  return low.min + 2 * BELOW_ZERO > high.max ? constant(false) : ANY_BOOLEAN;
}

export function binaryValue(operator: ES.BinaryOperator, a: Value, b: Value, bigints: boolean): Value {
  if (isEmpty(a) || isEmpty(b)) return NOTHING;
  if (operator === "!==" || operator === "!=")
    return unaryValue("!", binaryValue(operator === "!=" ? "==" : "===", a, b, bigints), false);
  if (operator === "in" || operator === "instanceof") return ANY_BOOLEAN;
  const [left, right] = [constantOf(a), constantOf(b)];
  if (left && right) {
    const [x, y] = [left.value as number, right.value as number];
    // Engines round `**` differently, unless the answer is exact.
    const isExactPower = operator === "**" && [x, y, x ** y].every(Number.isSafeInteger) && y >= 0;
    const result = isExactPower ? x ** y : EXACT[operator]?.(x, y);
    if (result !== undefined && String(result).length < LONGEST_TEXT) return constant(result);
  }
  if (/^(?:[<>]=?|===?)$/.test(operator)) return compare(operator, a, b);

  const mayBeBig = bigints && [a, b].every((value) => value.kinds & EXOTIC || mayBeObject(value));
  const extra = mayBeBig ? ofKinds(EXOTIC) : NOTHING;
  if (/^[&|^<>]/.test(operator)) return join(bitwise(operator, toNumber(a), toNumber(b)), extra);
  if (operator !== "+") return join(arithmetic(operator, toNumber(a), toNumber(b)), extra);
  const hasPunctuation = (value: Value): boolean =>
    isOnly(value, NUMERIC) || (isOnly(value, STRING) && (value.texts?.every((text) => /[^a-z_]/i.test(text)) ?? false));
  if (isOnly(a, STRING) || isOnly(b, STRING)) return hasPunctuation(a) || hasPunctuation(b) ? SAFE_KEY : ANY_STRING;
  const mayConcatenate = [a, b].some((value) => value.kinds & STRING || mayBeObject(value));
  const sum = arithmetic("+", toNumber(without(a, STRING)), toNumber(without(b, STRING)));
  return joinAll([sum, extra, mayConcatenate ? ANY_STRING : NOTHING]);
}

const TYPE_NAMES: [number, string][] = [
  [NUMERIC, "number"],
  [STRING, "string"],
  [BOOLEAN, "boolean"],
  [UNDEFINED, "undefined"],
];

export function unaryValue(operator: ES.UnaryOperator, a: Value, bigints: boolean): Value {
  if (isEmpty(a)) return NOTHING;
  const known = constantOf(a);
  switch (operator) {
    case "!": {
      const truth = truthOf(a);
      return truth === undefined ? ANY_BOOLEAN : constant(!truth);
    }
    case "void":
      return constant(undefined);
    case "delete":
      return ANY_BOOLEAN;
    case "typeof": {
      const name = TYPE_NAMES.find(([kinds]) => isOnly(a, kinds))?.[1];
      return name ? constant(name) : ANY_STRING;
    }
    case "+":
      return known ? constant(Number(known.value)) : toNumber(a);
    default: {
      if (known) return constant(operator === "-" ? -Number(known.value) : ~Number(known.value));
      const extra = bigints && (a.kinds & EXOTIC || mayBeObject(a)) ? ofKinds(EXOTIC) : NOTHING;
      const number = toNumber(a);
      if (operator === "-") return join(negated(number), extra);
      const fits = number.kinds & NUMBER && number.min >= INT32.min && number.max <= INT32.max;
      const inverse = range(~Math.max(number.max, 0), ~Math.min(number.min, 0), true);
      return join(fits ? inverse : INT32, extra);
    }
  }
}

export function logicalValue(operator: ES.LogicalOperator, a: Value, b: Value): Value {
  if (operator === "??") return join(without(a, NULLISH), a.kinds & NULLISH ? b : NOTHING);
  const [stops, goesOn] = operator === "&&" ? [falsyPart(a), truthyPart(a)] : [truthyPart(a), falsyPart(a)];
  return isEmpty(goesOn) ? stops : join(stops, b);
}

export function conditionalValue(test: Value, consequent: Value, alternate: Value): Value {
  return join(isEmpty(truthyPart(test)) ? NOTHING : consequent, isEmpty(falsyPart(test)) ? NOTHING : alternate);
}

export function mathValue(name: string, args: readonly Value[]): Value {
  if (args.some(isEmpty)) return NOTHING;
  if (name === "random") return range(0, 1 - 2 ** -53, false);
  const numbers = args.map(toNumber);
  if (numbers.length === 0 || numbers.some(({ kinds }) => !(kinds & NUMBER))) return ANY_NUMBER;
  const [a] = numbers;
  const nan = numbers.some(mayBeNaN);
  const whole = numbers.every((number) => number.whole);
  switch (name) {
    case "floor":
    case "ceil":
    case "round":
    case "trunc":
    case "sign":
      return spanning(
        [Math[name](a.min), Math[name](a.max), Math[name](Math.max(a.min, Math.min(a.max, 0)))],
        true,
        nan,
        a.min < 0,
      );
    case "abs":
      return range(
        mayBeZero(a) ? 0 : Math.min(Math.abs(a.min), Math.abs(a.max)),
        Math.max(-a.min, a.max) + 0,
        a.whole,
        nan,
      );
    case "min":
    case "max": {
      const bound = (side: "min" | "max"): number => Math[name](...numbers.map((number) => number[side]));
      return range(bound("min"), bound("max"), whole, nan);
    }
    case "sin":
    case "cos":
      return range(-1, 1, false, nan || mayBeInfinite(a));
    case "hypot":
      return range(0, Infinity, false, nan);
    default:
      return ANY_NUMBER;
  }
}
