import type { Form } from "../dice.js";
import { expression, index, pathOf } from "./expressions.js";
import { lambda } from "./functions.js";
import { condition } from "./primitives.js";
import type { Scope } from "./scope.js";
import { BOOLEAN, MAP, NUMBER, NUMBERS, SET, type Type, VOID } from "./types.js";

/** Arrays grow in place only up to this length, so that a loop which feeds its own array ends. */
const LONGEST_ARRAY = 6;

/** A key for a Map. Some are names that every plain object inherits. */
export function key(scope: Scope): string {
  return scope.choose([
    [6, () => `"${scope.word("a b left")}"`],
    [1, () => `"${scope.word("constructor toString __proto__ 1")}"`],
    [1, () => `String(${expression(scope, NUMBER, 0)})`],
  ]);
}

export function collectionValue(scope: Scope, type: Type, depth: number): string {
  const number = (): string => expression(scope, NUMBER, depth);
  const items = scope.several(1, 3, () => (type === SET ? number() : `[${key(scope)}, ${number()}]`));
  return `new ${type.text}(${scope.chance(0.6) ? "" : `[${items.join(", ")}]`})`;
}

export function anyArrayType(scope: Scope): Type {
  return scope.pick(scope.types.filter((type) => type.kind === "array")) ?? NUMBERS;
}

function callback(scope: Scope, leading: Type[], returns: Type, depth: number): string {
  const parameters = scope.chance(0.3) ? [...leading, NUMBER] : leading;
  return lambda(scope, { parameters, required: parameters.length, returns, throws: scope.abilities.canThrow }, depth);
}

function methodCall(scope: Scope, methods: string, returns: Type, depth: number, type = anyArrayType(scope)): string {
  const visit = callback(scope, [type.element ?? NUMBER], returns, depth);
  return `${expression(scope, type, depth)}.${scope.word(methods)}(${visit})`;
}

/** Applies a template to a variable of the type, if there is one. */
function using(scope: Scope, type: Type, write: (name: string) => string | undefined): string | undefined {
  const name = pathOf(scope, type);
  return name && write(name);
}

export function arrayForms(scope: Scope, type: Type, depth: number): Form[] {
  const element = type.element ?? NUMBER;
  const array = (): string => expression(scope, type, depth);
  const item = (): string => expression(scope, element, depth);
  const methods = scope.on("arrayMethods");
  const numeric = element === NUMBER ? 1 : 0;
  const length = scope.between(0, 4);
  return [
    [methods, () => methodCall(scope, "map", element, depth)],
    [methods, () => methodCall(scope, "filter", BOOLEAN, depth, type)],
    [methods / 2, () => `${array()}.${scope.word("slice() slice(1) slice(0,-1) reverse()")}`],
    [methods / 2, () => `${array()}.concat([${item()}])`],
    [methods / 2, () => `new Array<${element.text}>(${length}).fill(${item()})`],
    [
      methods / 2,
      () => `Array.from(new Array<number>(${length}).keys(), ${callback(scope, [NUMBER], element, depth)})`,
    ],
    [methods / 2, () => `Array.from({ length: ${length} }, ${callback(scope, [VOID], element, depth)})`],
    [(methods / 2) * numeric, () => `${array()}.map((n) => n | 0).sort((p, q) => ${scope.word("p-q q-p")})`],
    [scope.on("spread", 3), () => (scope.chance(0.5) ? `[...${array()}, ${item()}]` : `[${item()}, ...${array()}]`)],
    [numeric / 2, () => using(scope, SET, (set) => `[...${set}]`)],
    [numeric / 2, () => using(scope, MAP, (map) => `Array.from(${map}.values())`)],
  ];
}

export function numberQueries(scope: Scope, depth: number): Form[] {
  const number = (): string => expression(scope, NUMBER, depth);
  const numbers = (): string => expression(scope, NUMBERS, depth);
  const methods = scope.on("arrayMethods", 1);
  return [
    [2, () => using(scope, NUMBERS, (array) => `${array}[${index(scope)}]`)],
    [1, () => using(scope, anyArrayType(scope), (array) => `${array}.length`)],
    [methods, () => `${numbers()}.reduce(${callback(scope, [NUMBER, NUMBER], NUMBER, depth)}, ${number()})`],
    [methods, () => methodCall(scope, "findIndex", BOOLEAN, depth)],
    [methods, () => `(${methodCall(scope, "find", BOOLEAN, depth, NUMBERS)} ?? ${number()})`],
    [methods, () => `${numbers()}.indexOf(${number()})`],
    [methods, () => `(${numbers()}.${scope.word("pop() shift() at(-1)")} ?? ${number()})`],
    [scope.on("spread", 0.5), () => `Math.max(${number()}, ...${numbers()})`],
    [0.5, () => using(scope, scope.random.pick([SET, MAP]), (collection) => `${collection}.size`)],
    [3, () => using(scope, MAP, (map) => `(${map}.get(${key(scope)}) ${scope.word("?? ||")} ${number()})`)],
  ];
}

export function booleanQueries(scope: Scope, depth: number): Form[] {
  const number = (): string => expression(scope, NUMBER, depth);
  const methods = scope.on("arrayMethods");
  return [
    [methods * 2, () => methodCall(scope, "some every", BOOLEAN, depth)],
    [methods, () => `${expression(scope, NUMBERS, depth)}.includes(${number()})`],
    [methods / 2, () => `(${expression(scope, NUMBERS, depth)}.indexOf(${number()}) ${scope.word("!==-1 <0 >=0")})`],
    [8, () => using(scope, SET, (set) => `${set}.${scope.word("has has has delete")}(${number()})`)],
    [4, () => using(scope, MAP, (map) => `${map}.has(${key(scope)})`)],
  ];
}

/** Statements that change or visit an array, a Set or a Map. */
export function collectionStatements(scope: Scope): Form[] {
  const type = anyArrayType(scope);
  const item = (): string => expression(scope, type.element ?? NUMBER);
  const number = (): string => expression(scope, NUMBER, scope.between(0, 1));
  const onArray = (write: (name: string) => string) => () => using(scope, type, write);
  const visit = (): string => callback(scope, [NUMBER], VOID, 1);
  return [
    [
      2,
      onArray((array) => `if (${array}.length < ${LONGEST_ARRAY}) ${array}.${scope.word("push unshift")}(${item()});`),
    ],
    [1, onArray((array) => `${array}.${scope.word("pop() shift() splice(1,1) reverse() length=0")};`)],
    [1, onArray((array) => `${array}[0] = ${item()};`)],
    [2, () => using(scope, NUMBERS, (array) => `${array}[${index(scope)}] ${scope.word("= += *=")} ${number()};`)],
    [scope.on("arrayMethods", 3), () => `${methodCall(scope, "forEach", VOID, 1)};`],
    [4, () => using(scope, SET, (set) => `${set}.${scope.word("add add delete")}(${number()});`)],
    [4, () => using(scope, MAP, (map) => `${map}.set(${key(scope)}, ${number()});`)],
    [1, () => using(scope, MAP, (map) => `${map}.delete(${key(scope)});`)],
    [0.5, () => using(scope, SET, (set) => `if (${condition(scope)}) ${set}.clear();`)],
    [0.5, () => using(scope, SET, (set) => `new Set(${set}).forEach(${visit()});`)],
  ];
}
