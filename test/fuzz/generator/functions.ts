import { argumentsFor, effect, expression } from "./expressions.js";
import { pattern } from "./records.js";
import type { Abilities, Scope } from "./scope.js";
import { braces, isShallow, statements } from "./statements.js";
import { callbackOf, functionOf, NUMBER, NUMBERS, type Signature, type Type, VOID } from "./types.js";

export function randomSignature(scope: Scope): Signature {
  const callback = (): Type =>
    callbackOf(
      scope.several(0, 1, () => NUMBER),
      scope.chance(0.7) ? NUMBER : VOID,
    );
  const parameters = scope.several(0, 3, () => (scope.sometimes("callbacks", 0.3) ? callback() : scope.anyType()));
  return {
    parameters,
    required: scope.sometimes("parameters") ? scope.between(0, parameters.length) : parameters.length,
    rest: scope.sometimes("parameters", 0.2),
    returns: scope.choose<Type>([
      [3, () => VOID],
      [7, () => scope.anyType()],
      [scope.on("closures"), callback],
    ]),
  };
}

/** Declares the parameters in the function's own scope, and writes their list. */
export function parameterList(inner: Scope, signature: Signature): string {
  // A default value cannot await, yield or throw, whatever the body may do.
  const defaultFor = (type: Type): string => expression(inner.functionBody(), type, inner.between(0, 1));
  const list = signature.parameters.map((type, at) => {
    const initial = at < signature.required ? "" : ` = ${defaultFor(type)}`;
    const target = (inner.sometimes("destructuring", 0.4) && pattern(inner, type, true)) || parameter(inner, type);
    return `${target}: ${type === VOID ? "unknown" : type.text}${initial}`;
  });
  if (signature.rest) list.push(`...${parameter(inner, NUMBERS)}: number[]`);
  return `(${list.join(", ")})`;
}

function parameter(inner: Scope, type: Type): string {
  const name = inner.freshName();
  if (type !== VOID) inner.declare({ name, type, mutable: !type.signature && inner.chance(0.4), shadowable: true });
  return name;
}

function bodyLines(inner: Scope, returns: Type, most: number): string[] {
  const lines = statements(inner, returns === VOID ? 1 : 0, most);
  return returns === VOID ? lines : [...lines, `return ${expression(inner, returns, inner.between(1, 2))};`];
}

/** The parameters, return type and body of a function or a method. */
export function functionTail(scope: Scope, signature: Signature, arrow = ""): string {
  const { returns, throws } = signature;
  const inner = scope.functionBody({ returns, canThrow: throws });
  const head = `${parameterList(inner, signature)}: ${returns.text}${arrow}`;
  return `${head} ${braces(bodyLines(inner, returns, isShallow(scope) ? 3 : 1))}`;
}

export function lambda(scope: Scope, signature: Signature, depth: number): string {
  if (isShallow(scope) && scope.chance(0.3)) return `(${functionTail(scope, signature, " =>")})`;
  const { returns, throws } = signature;
  const inner = scope.functionBody({ canThrow: throws });
  const parameters = parameterList(inner, signature);
  const reach = isShallow(scope) ? Math.max(depth, 1) : depth;
  // An effect may be a call that takes another such function, and so on without end.
  const steps = (): string => (scope.nesting > 8 ? "" : `${effect(inner, depth)};`);
  const body = returns === VOID ? `{ ${steps()} }` : expression(inner, returns, reach);
  return `(${parameters}: ${returns.text} => ${body})`;
}

/** A function can name only what was declared before it, so it never calls itself by accident. */
export function functionDeclaration(scope: Scope): string {
  const name = scope.freshName();
  const signature = { ...randomSignature(scope), throws: scope.sometimes("exceptions", 0.4) };
  // A `function` would have a `this` of its own.
  const code =
    scope.chance(0.6) && !scope.seesThis()
      ? `function ${name}${functionTail(scope, signature)}`
      : `const ${name} = ${lambda(scope, signature, 2)};`;
  scope.declare({ name, type: functionOf(signature), shadowable: true });
  return code;
}

/**
 * Functions that call themselves or each other, with locals that are live across the call.
 * A shared allowance of calls ends the recursion.
 */
export function recursiveFunctions(scope: Scope): string {
  const allowance = scope.freshName();
  const names = scope.several(1, 2, () => scope.freshName());
  const signature: Signature = { parameters: [NUMBER, scope.anyType()], required: 2, returns: NUMBER };
  const type = functionOf(signature);
  const functions = names.map((name, at) => {
    const inner = scope.functionBody({ returns: NUMBER });
    const parameters = parameterList(inner, signature);
    const lines = [`if (${allowance}-- <= 0) return ${expression(inner, NUMBER, 1)};`, ...statements(inner, 1, 2)];
    const next = names[(at + 1) % names.length];
    const result = inner.freshName();
    const recurse = `${next}(${argumentsFor(inner, signature, 1)})`;
    const viaCallback = inner.sometimes("callbacks") && `[0, 1].map((): number => ${recurse})[1]`;
    lines.push(`const ${result}: number = ${expression(inner, NUMBER, 1)} + ${viaCallback || recurse};`);
    inner.declare({ name: result, type: NUMBER });
    inner.declare({ name: next, type });
    return `function ${name}${parameters}: number ${braces([...lines, ...bodyLines(inner, NUMBER, 1)])}`;
  });
  scope.declare({ name: names[0], type });
  return [`let ${allowance}: number = ${scope.between(2, 6)};`, ...functions].join("\n");
}

/** A function that is re-entered through a callback which is stored after it is declared. */
export function reentrantFunction(scope: Scope): string {
  const [hook, name] = [scope.freshName(), scope.freshName()];
  const signature: Signature = { parameters: [NUMBER], required: 1, returns: NUMBER };
  const inner = scope.functionBody({ returns: NUMBER });
  const parameters = parameterList(inner, signature);
  const body = [...statements(inner, 1, 2), `${hook}?.();`, ...bodyLines(inner, NUMBER, 1)];
  scope.declare({ name, type: functionOf(signature) });
  const again = `console.log(${name}(${argumentsFor(scope.functionBody(), signature, 1)}));`;
  return [
    `let ${hook}: (() => void) | undefined;`,
    `function ${name}${parameters}: number ${braces(body)}`,
    `${hook} = () => ${braces([`${hook} = undefined;`, again])};`,
  ].join("\n");
}

/** A function of one number whose body may pause, with a pause in the middle. */
export function pausingTail(scope: Scope, abilities: Abilities, returns: string, pause: string): string {
  const inner = scope.functionBody(abilities);
  const parameters = parameterList(inner, { parameters: [NUMBER], required: 1, returns: VOID });
  const before = statements(inner, 1, 2);
  const middle = `${pause} ${expression(inner, NUMBER)};`;
  return `${parameters}: ${returns} ${braces([...before, middle, ...statements(inner, 1, 2)])}`;
}
