import { collectionStatements } from "./collections.js";
import { argumentsFor, assignment, call, effect, expression, newValue } from "./expressions.js";
import { functionDeclaration } from "./functions.js";
import { timer } from "./later.js";
import { capturingLoop, loop } from "./loops.js";
import { condition } from "./primitives.js";
import { destructuring, reflection, swap } from "./records.js";
import { type Abilities, pathsFrom, type Scope } from "./scope.js";
import { type Binding, isPrintable, NUMBER, optionalOf, type Type, VOID } from "./types.js";

export function braces(lines: string[]): string {
  return `{\n${lines.join("\n").replace(/^/gm, "  ")}\n}`;
}

/** Whether there is room for statements that hold more statements. */
export function isShallow(scope: Scope): boolean {
  return scope.nesting < 2 || (scope.nesting < 5 && scope.chance(0.6 / scope.nesting));
}

/** Some statements, then a print of most variables that they declare and never use. */
export function statements(scope: Scope, least: number, most: number): string[] {
  const start = scope.own.length;
  const lines = scope.several(least, most, () => statement(scope));
  const unused = scope.own.slice(start).filter((binding) => !scope.isUsed(binding) && scope.chance(0.7));
  return [...lines, ...unused.flatMap((binding) => observe(scope, binding))];
}

export function block(scope: Scope, abilities: Abilities = {}): string {
  return braces(statements(scope.block(abilities), 1, 2));
}

/** Statements that call a binding's unused functions and print its data. */
export function observe(scope: Scope, binding: Binding): string[] {
  const lines: string[] = [];
  const data: string[] = [];
  for (const { path, source } of pathsFrom(binding)) {
    const { signature, kind } = path.type;
    if (signature && !scope.isUsed(source)) {
      const called = `${path.name}(${argumentsFor(scope, signature, 1)})`;
      const line =
        signature.returns !== VOID && isPrintable(signature.returns) ? `console.log(${called});` : `${called};`;
      lines.push(signature.throws ? `try { ${line} } catch { console.log("threw"); }` : line);
    } else if (isPrintable(path.type) && scope.chance(kind === "collection" || kind === "enum" ? 0.3 : 0.8)) {
      data.push(path.name);
    }
  }
  return data.length > 0 ? [...lines, `console.log(${data.join(", ")});`] : lines;
}

export function statement(scope: Scope): string {
  const { canThrow, canYield, canBreak, returns } = scope.abilities;
  const nested = isShallow(scope) ? 1 : 0;
  const terminated = (code: string | undefined): string | undefined => code && `${code};`;
  return scope.choose([
    [5, () => variable(scope)],
    [4, () => print(scope)],
    [5, () => terminated(assignment(scope, scope.between(0, 2)))],
    [4, () => terminated(call(scope, 1))],
    [1, () => `if (${condition(scope)}) ${effect(scope, 1)};`],
    [scope.on("sideEffects", 0.5), () => `${condition(scope)} ${scope.word("&& ||")} ${effect(scope, 1)};`],
    [canThrow || canBreak || returns ? 4 : 0, () => `if (${condition(scope)}) ${jump(scope)}`],
    [canYield ? 4 : 0, () => `yield ${expression(scope, NUMBER)};`],
    [nested * 3, () => ifStatement(scope)],
    [nested * 0.5, () => lateInitialised(scope)],
    [nested * scope.on("shadowing", 1), () => block(scope)],
    [nested * scope.on("loops", 5), () => loop(scope)],
    [nested * scope.on("closures"), () => capturingLoop(scope)],
    [nested * scope.on("closures"), () => functionDeclaration(scope)],
    [nested * scope.on("switch", 3), () => switchStatement(scope)],
    [nested * scope.on("exceptions", 3), () => tryStatement(scope)],
    [nested * scope.on("timers"), () => timer(scope)],
    [scope.on("optionals"), () => uninitialised(scope)],
    [scope.on("destructuring", 3), () => destructuring(scope)],
    [scope.on("destructuring", 1), () => swap(scope)],
    [scope.on("reflection"), () => reflection(scope)],
    ...collectionStatements(scope),
  ]);
}

export function variable(scope: Scope, type = scope.anyType(), mutable = scope.chance(0.55), isNew = false): string {
  const name = scope.freshName();
  const value = isNew ? newValue(scope, type, 1) : expression(scope, type);
  scope.declare({ name, type, mutable, shadowable: true });
  return `${mutable ? "let" : "const"} ${name}: ${type.text} = ${value};`;
}

function print(scope: Scope): string {
  const printable = scope.types.filter(isPrintable);
  return `console.log(${scope.several(1, 2, () => expression(scope, scope.random.pick(printable))).join(", ")});`;
}

/** `let x;`, which must be undefined again each time that it is reached. */
function uninitialised(scope: Scope): string {
  const name = scope.freshName();
  const type = optionalOf(NUMBER);
  const maybeSet = `if (${condition(scope, 1)}) ${name} = ${expression(scope, NUMBER, 1)};`;
  scope.declare({ name, type, mutable: true });
  return `let ${name}: ${type.text};\n${maybeSet}\nconsole.log(${name});`;
}

function lateInitialised(scope: Scope): string {
  const name = scope.freshName();
  const type = scope.anyType();
  const branch = (): string => {
    const inner = scope.block();
    return braces([...statements(inner, 0, 1), `${name} = ${expression(inner, type)};`]);
  };
  const code = `let ${name}: ${type.text};\nif (${condition(scope)}) ${branch()} else ${branch()}`;
  scope.declare({ name, type, mutable: true });
  return code;
}

function jump(scope: Scope): string {
  const { canThrow, canBreak, canContinue, labels = [], returns } = scope.abilities;
  const thrown = (): string =>
    scope.chance(0.5) ? `new Error("${scope.word("low high")}")` : expression(scope, NUMBER);
  return scope.choose([
    [canThrow ? 4 : 0, () => `throw ${thrown()};`],
    [canBreak ? 2 : 0, () => "break;"],
    [canContinue ? 2 : 0, () => "continue;"],
    [labels.length * 3, () => `${scope.word("break continue")} ${scope.pick(labels)};`],
    [returns ? 3 : 0, () => (!returns || returns === VOID ? "return;" : `return ${expression(scope, returns)};`)],
    [0.01, () => print(scope)],
  ]);
}

function ifStatement(scope: Scope): string {
  const branch = (): string => {
    const inner = scope.block();
    const lines = statements(inner, 1, 2);
    return braces(scope.chance(0.25) ? [...lines, jump(inner)] : lines);
  };
  const start = `if (${condition(scope)}) ${branch()}`;
  return scope.choose([
    [3, () => start],
    [2, () => `${start} else ${branch()}`],
    [1, () => `${start} else if (${condition(scope)}) ${branch()}`],
  ]);
}

function switchStatement(scope: Scope): string {
  const enumType: Type | undefined = scope.pick(scope.types.filter((type) => type.kind === "enum"));
  const subject = enumType
    ? `${expression(scope, enumType)} as ${enumType.text}`
    : `${expression(scope, NUMBER)} ${scope.word("% &")} 3`;
  const test = (at: number): string => {
    if (enumType) return newValue(scope, enumType, 0);
    return scope.sometimes("sideEffects", 0.2) ? expression(scope, NUMBER, 1) : `${at}`;
  };
  const heads = [...new Set(scope.several(2, 3, (at) => `case ${test(at)}:`))];
  if (scope.chance(0.6))
    heads.splice(scope.chance(0.7) ? heads.length : scope.random.below(heads.length), 0, "default:");
  const clauses = heads.map((head) => {
    if (scope.chance(0.15)) return head;
    const inner = scope.block({ canBreak: true });
    const lines = statements(inner, 1, 1);
    if (scope.chance(0.75)) lines.push(scope.chance(0.7) ? "break;" : jump(inner));
    const declares = /^(let|const|function) /m.test(lines.join("\n"));
    return `${head} ${declares ? braces(lines) : lines.join(" ")}`;
  });
  return `switch (${subject}) ${braces(clauses)}`;
}

function tryStatement(scope: Scope): string {
  const cleanup = (): string => ` finally ${block(scope)}`;
  if (scope.chance(0.2)) return `try ${block(scope)}${cleanup()}`;
  const inner = scope.block({ canThrow: true });
  const attempt = braces(statements(inner, 2, 3));
  const handler = scope.block();
  const error = handler.freshName();
  const report = `console.log(${error} instanceof Error ? (${error} as Error).message : ${error});`;
  const handled = braces([report, ...statements(handler, 0, 1)]);
  return `try ${attempt} catch (${error}) ${handled}${scope.chance(0.3) ? cleanup() : ""}`;
}
