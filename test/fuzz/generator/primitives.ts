import type { Form } from "../dice.js";
import { booleanQueries, key, numberQueries } from "./collections.js";
import { assignment, expression, index, pathOf } from "./expressions.js";
import type { Scope } from "./scope.js";
import { BOOLEAN, NUMBER, NUMBERS, STRING, type Type } from "./types.js";

const STRINGS = ["", "a", "b", "ab", "0", "1", "10", " ", "left", "#ffffff", "it's", '"', "`$", "{", "\\", "\n", "é"];

export function literal(scope: Scope, type: Type): string {
  if (type === BOOLEAN) return scope.word("true false");
  if (type === STRING) return JSON.stringify(scope.pick(STRINGS));
  return scope.choose([
    [8, () => `${scope.between(0, 5)}`],
    [2, () => scope.word("(-1) (-2) 7 10 16 100 255 1000")],
    [scope.on("floats", 6), () => scope.word("0.1 0.2 0.3 0.5 0.7 1.5 (-0.5) (-2.5) 1e16 1e-7 Math.PI")],
    [scope.on("oddNumbers", 4), () => scope.word("NaN (-0) 0 Infinity (-Infinity) 2147483648 4294967297 1e21")],
  ]);
}

export function numberForms(scope: Scope, depth: number): Form[] {
  const number = (): string => expression(scope, NUMBER, depth);
  const binary = (operators: string): string => `(${number()} ${scope.word(operators)} ${number()})`;
  return [
    [8, () => binary("+ + - - *")],
    [1, () => `(${number()} ${scope.word("% /")} ${scope.between(2, 4)})`],
    [1, () => `(-${number()})`],
    [0.5, () => `(${condition(scope, depth)} ? ${scope.pick(["1 : 0", "0 : 1", "1 : -1"])})`],
    [0.5, () => `(${scope.word("Number +")}(${expression(scope, BOOLEAN, depth)}))`],
    [0.5, () => `(${tested(scope, depth)} ${scope.word("|| &&")} ${number()})`],
    [scope.on("sideEffects"), () => assignment(scope, depth, NUMBER)],
    [scope.on("floats", 3), () => `(${number()} ${scope.word("+ * /")} ${binary("+ - * /")})`],
    [scope.on("oddNumbers"), () => binary("/ % *")],
    [scope.on("bits", 3), () => binary("& | ^ << >> >>>")],
    [scope.on("bits", 1), () => `(${scope.word("~ ~~")}${number()})`],
    [scope.on("math", 3), () => `Math.${scope.word("floor floor ceil round trunc abs sign sqrt sin")}(${number()})`],
    [scope.on("math"), () => `Math.${scope.word("min max min max hypot atan2")}(${number()}, ${number()})`],
    [scope.on("math", 1), () => scope.pick([`Math.pow(${number()}, 2)`, `(${number()} ** ${scope.between(0, 3)})`])],
    [scope.on("math"), () => scope.pick(["Math.random()", `Math.floor(Math.random() * ${scope.between(2, 9)})`])],
    [scope.on("strings", 1), () => `${expression(scope, STRING, depth)}.${scope.word('length indexOf("1")')}`],
    [scope.on("strings", 0.5), () => `${scope.word("Number parseInt")}(${expression(scope, STRING, depth)})`],
    [scope.on("reflection"), () => computedRead(scope, depth)],
    ...numberQueries(scope, depth),
  ];
}

export function booleanForms(scope: Scope, depth: number): Form[] {
  const number = (): string => expression(scope, NUMBER, depth);
  const boolean = (): string => expression(scope, BOOLEAN, depth);
  const string = (): string => expression(scope, STRING, depth);
  return [
    [8, () => `(${number()} ${scope.word("< > <= >=")} ${number()})`],
    [5, () => equality(scope, scope.anyType(), depth)],
    [4, () => `(${boolean()} ${scope.word("&& ||")} ${boolean()})`],
    [2, () => `(!${boolean()})`],
    [1, () => `(${scope.word("! !! Boolean")}(${tested(scope, depth)}))`],
    [scope.on("oddNumbers"), () => `${scope.word("Number.isNaN Number.isFinite Number.isInteger")}(${number()})`],
    [scope.on("oddNumbers", 1), () => `Object.is(${number()}, ${scope.word("0 -0")})`],
    [scope.on("strings", 1), () => `(${string()} < ${string()})`],
    [scope.on("strings", 1), () => `${string()}.${scope.word("includes startsWith")}(${string()})`],
    [scope.on("reflection", 0.5), () => equalityAcrossTypes(scope, depth)],
    ...booleanQueries(scope, depth),
  ];
}

/** Each form takes at most one string of unknown length, so that strings cannot double in a loop. */
export function stringForms(scope: Scope, depth: number): Form[] {
  const string = (): string => expression(scope, STRING, depth);
  const short = (): string => expression(scope, scope.chance(0.7) ? NUMBER : BOOLEAN, depth);
  const hole = (code: string): string => `\${${code}}`;
  return [
    [3, () => `(${string()} + ${short()})`],
    [2, () => `(${expression(scope, NUMBER, depth)} + ${expression(scope, NUMBER, depth)} + ${string()})`],
    [2, () => `(${literal(scope, STRING)} + ${string()})`],
    [3, () => `\`${scope.word("n= ( $")}${hole(string())}${scope.pick(["", ", ", "\\n"])}${hole(short())}\``],
    [2, () => `\`${hole(short())}${scope.chance(0.5) ? hole(short()) : ""}\``],
    [1, () => `String(${short()})`],
    [1, () => `(typeof ${short()} as string)`],
    [1, () => `${string()}.${scope.word("slice charAt padStart")}(${index(scope)})`],
    [1, () => `Number(${short()}).${scope.word("toFixed(1) toString() toString(16)")}`],
    [1, () => key(scope)],
    [scope.on("arrays"), () => `${expression(scope, NUMBERS, depth)}.join(${scope.pick(["", '""', '","', '"-"'])})`],
  ];
}

/** Something to test, which need not be a boolean. */
export function condition(scope: Scope, depth = scope.between(1, 2)): string {
  return scope.choose([
    [8, () => expression(scope, BOOLEAN, depth)],
    [1, () => tested(scope, depth)],
    [scope.on("strings", 1), () => pathOf(scope, STRING)],
  ]);
}

/** A number whose truthiness the type checker cannot see, as it rejects a test of a literal. */
function tested(scope: Scope, depth: number): string {
  return (scope.chance(0.6) && pathOf(scope, NUMBER)) || `(${expression(scope, NUMBER, depth)} % 2)`;
}

/** The casts undo narrowing, under which the checker rejects comparisons that it can decide. */
function equality(scope: Scope, type: Type, depth: number): string | undefined {
  if (type.signature) return undefined;
  const side = (): string => `(${expression(scope, type, depth)} as ${type.text})`;
  if (type.kind === "optional") return `(${side()} ${scope.word("=== !== == !=")} ${scope.word("null undefined")})`;
  return `(${side()} ${scope.word("=== !==")} ${side()})`;
}

function equalityAcrossTypes(scope: Scope, depth: number): string {
  const side = (): string => `(${expression(scope, scope.random.pick([NUMBER, STRING, BOOLEAN]), depth)} as unknown)`;
  return `(${side()} ${scope.word("=== !==")} ${side()})`;
}

function computedRead(scope: Scope, depth: number): string | undefined {
  const owner = scope.find((path) => !!path.type.members);
  const fields = owner?.type.members?.filter((member) => member.type === NUMBER) ?? [];
  if (fields.length === 0) return undefined;
  return `${owner?.name}[${condition(scope, depth)} ? "${scope.pick(fields)?.name}" : "${scope.pick(fields)?.name}"]`;
}
