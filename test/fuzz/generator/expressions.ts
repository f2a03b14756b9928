import type { Form } from "../dice.js";
import { arrayForms, collectionValue } from "./collections.js";
import { lambda } from "./functions.js";
import { booleanForms, condition, literal, numberForms, stringForms } from "./primitives.js";
import type { Scope } from "./scope.js";
import { type Binding, BOOLEAN, NUMBER, NUMBERS, type Signature, STRING, type Type } from "./types.js";

/** An expression of a type. It is always safe to use as an operand or before a dot. */
export function expression(scope: Scope, type: Type, depth = scope.between(0, 2)): string {
  const leaves: Form[] = [
    [3, () => pathOf(scope, type)],
    [1, () => newValue(scope, type, depth)],
  ];
  if (depth <= 0) return scope.choose(leaves);
  const inner = (of = type): string => expression(scope, of, depth - 1);
  return scope.choose([
    ...leaves,
    ...formsOfType(scope, type, depth - 1),
    [7, () => call(scope, depth - 1, type)],
    [1, () => `(${condition(scope, depth - 1)} ? ${inner()} : ${inner()})`],
    [1, () => memberOfValue(scope, type, depth - 1)],
    [2, () => withFallback(scope, type, depth - 1)],
    [scope.on("sideEffects"), () => assignment(scope, depth - 1, type)],
    [scope.on("sideEffects", 1), () => `(${effect(scope, depth - 1)}, ${inner()})`],
    [scope.on("closures", 0.3), () => `${lambda(scope, { parameters: [], required: 0, returns: type }, depth - 1)}()`],
    [scope.abilities.canAwait ? 2 : 0, () => `(await ${inner()})`],
  ]);
}

export function pathOf(scope: Scope, type: Type): string | undefined {
  // A method read without being called would lose its `this`.
  return scope.find((path) => path.type.text === type.text && !(type.signature && path.name.includes(".")))?.name;
}

export function newValue(scope: Scope, type: Type, depth: number): string {
  const inner = Math.max(0, depth - 1);
  if (type.create) return type.create(scope, inner);
  if (type.signature) return lambda(scope, type.signature, inner);
  if (type.kind === "collection") return collectionValue(scope, type, inner);
  const { element } = type;
  if (!element) return literal(scope, type);
  const item = (): string => expression(scope, element, inner);
  const value =
    type.kind === "array"
      ? `[${scope.several(scope.chance(0.15) ? 0 : 2, 3, item).join(", ")}]`
      : scope.choose([
          [1, item],
          [1, () => scope.word("null undefined")],
        ]);
  return `(${value} as ${type.text})`;
}

function formsOfType(scope: Scope, type: Type, depth: number): Form[] {
  if (type === NUMBER) return numberForms(scope, depth);
  if (type === BOOLEAN) return booleanForms(scope, depth);
  if (type === STRING) return stringForms(scope, depth);
  return type.kind === "array" ? arrayForms(scope, type, depth) : [];
}

function memberOfValue(scope: Scope, type: Type, depth: number): string | undefined {
  const owner = scope.anyType();
  const member = scope.pick(owner.members?.filter((one) => one.type === type) ?? []);
  return member && `${expression(scope, owner, depth)}.${member.name}`;
}

/** `(maybe ?? fallback)` or `(maybe?.member ?? fallback)`, where `maybe` may be an array's element. */
function withFallback(scope: Scope, type: Type, depth: number): string | undefined {
  const isWanted = (one: Binding): boolean => one.type === type;
  const holder = scope.find(({ type: { element } }) => element === type || !!element?.members?.some(isWanted));
  if (!holder?.type.element) return undefined;
  const { element, kind } = holder.type;
  const member = scope.pick(element.members?.filter(isWanted) ?? []);
  const maybe = kind === "array" ? `${holder.name}[${index(scope)}]` : `(${holder.name} as ${holder.type.text})`;
  return `(${maybe}${member ? `?.${member.name}` : ""} ?? ${expression(scope, type, depth)})`;
}

/** A small index, which may lie beyond an array's end. */
export function index(scope: Scope): string {
  return scope.chance(0.5) ? `${scope.between(0, 2)}` : `${expression(scope, NUMBER, scope.between(0, 1))} & 3`;
}

export function argumentsFor(scope: Scope, signature: Signature, depth: number): string {
  const { parameters, required, rest } = signature;
  const given = parameters
    .slice(0, scope.between(required, parameters.length))
    .map((type, at) => (at >= required && scope.chance(0.2) ? "undefined" : expression(scope, type, depth)));
  if (rest && given.length === parameters.length) {
    given.push(...scope.several(0, 2, () => expression(scope, NUMBER, depth)));
    if (scope.sometimes("spread")) given.push(`...${expression(scope, NUMBERS, 0)}.slice(0, 3)`);
  }
  return given.join(", ");
}

export function call(scope: Scope, depth: number, returns?: Type): string | undefined {
  const callee = scope.find(({ type: { signature } }) => {
    if (!signature || (signature.throws && !scope.abilities.canThrow)) return false;
    return !returns || signature.returns.text === returns.text;
  });
  return callee?.type.signature && `${callee.name}(${argumentsFor(scope, callee.type.signature, depth)})`;
}

export function assignment(scope: Scope, depth: number, only?: Type): string | undefined {
  const target = scope.find((path) => !!path.mutable && (!only || path.type.text === only.text));
  if (!target) return undefined;
  const { name, type } = target;
  const value = (of = type): string => expression(scope, of, depth);
  const weightFor = (wanted: Type, weight: number): number => (type === wanted ? weight : 0);
  return `(${scope.choose([
    [3, () => `${name} = ${value()}`],
    [type.create ? 5 : 0, () => `${name} = ${newValue(scope, type, depth)}`],
    [weightFor(NUMBER, 3), () => `${name} ${scope.word("+= += -= *=")} ${value()}`],
    [weightFor(NUMBER, 1), () => `${name} = ${name} ${scope.word("+ - *")} ${value()}`],
    [weightFor(NUMBER, 3), () => scope.word(`${name}++ ${name}-- ++${name} --${name}`)],
    [weightFor(NUMBER, scope.on("bits", 1)), () => `${name} ${scope.word("|= &= ^= >>= %= ||= &&=")} ${value()}`],
    [weightFor(BOOLEAN, 2), () => `${name} = !${name}`],
    [weightFor(BOOLEAN, 1), () => `${name} ${scope.word("||= &&=")} ${value()}`],
    [weightFor(STRING, 3), () => `${name} += ${value(NUMBER)}`],
    [type.kind === "optional" ? 2 : 0, () => `${name} ??= ${value()}`],
  ])})`;
}

/** An expression that is evaluated for what it does. */
export function effect(scope: Scope, depth: number): string {
  return scope.choose([
    [4, () => assignment(scope, depth)],
    [4, () => call(scope, depth)],
    [1, () => `console.log(${expression(scope, NUMBER, depth)})`],
  ]);
}
