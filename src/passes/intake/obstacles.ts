/** Code that the normal form cannot express, or whose names and text the program depends on. */
import type * as ES from "estree";
import { isHandlerName } from "../../analysis/browser/events.js";
import type { Scopes } from "../../analysis/scopes.js";
import { type Fn, isFunction, isMethodCall, isNamed, keyName, type Node, stemOf } from "../../syntax/ast.js";
import { walkSameThis } from "../../syntax/control.js";
import { bodyVariables, parametersOf, RESERVED_WORDS, targetsOf } from "../../syntax/names.js";
import { startOf } from "../../syntax/origins.js";
import { contains, walk, walkOwn } from "../../syntax/walk.js";

export const OBSTACLES = {
  eval: ["`eval` can reach every name around it.", "Call a function, or look the value up in an object."],
  with: ["Inside `with`, any name may be a member of the object.", "Name the object's members in full."],
  arguments: ["This use of `arguments` depends on its tie to the function.", "Use a rest parameter."],
  text: ["The program reads this function's own text.", "Keep that code in a string or in a file of its own."],
  constant: ["This stores to a constant or to a function's own name, which fails.", "Declare it with `let`."],
  keyword: ["This name is a keyword in strict code.", "Rename it."],
  parameter: ["A parameter is declared again, or used before it is there.", "Rename or reorder the parameters."],
  handler: ["A function that is named like a handler hides the window's.", "Rename it."],
  depth: ["The code is nested more than 500 levels deep.", "Split it up."],
  legacy: ["This has a meaning only in old, sloppy code.", "Write it as strict code would."],
} as const;

export interface Obstacle {
  kind: keyof typeof OBSTACLES;
  offset: number;
  /** Setting the code aside would not help. */
  isFatal?: boolean;
}

/** Declaring the name of a caught error again, or of a parameter that a default can capture, makes two variables of it. */
function redeclaresParameter(node: Node): boolean {
  const patterns = parametersOf(node);
  const holdsCode = (part: Node): boolean => isFunction(part) || part.type === "ClassExpression";
  if (node.type !== "CatchClause" && !patterns.some((item) => contains(item, holdsCode))) return false;
  const names = patterns.flatMap(targetsOf).map(({ name }) => name);
  return bodyVariables((node as ES.CatchClause).body).some(({ name }) => names.includes(name));
}

/** `(a = b, b) => …` throws when it takes the default, as `b` is not there yet. */
function usesParameterEarly(node: Node): boolean {
  const patterns = parametersOf(node);
  const waiting = new Set<Node>(patterns.flatMap(targetsOf));
  const isEarly = (part: Node): boolean =>
    part.type === "Identifier" && !waiting.delete(part) && [...waiting].some((later) => isNamed(later, part.name));
  return patterns.some((pattern) => contains(pattern, isEarly, walkOwn));
}

function kindOfSyntax(node: Node): Obstacle["kind"] | undefined {
  if (node.type === "WithStatement") return "with";
  if (node.type === "CallExpression" && isNamed(node.callee, "eval") && !node.optional) return "eval";
  if (node.type === "UnaryExpression" && node.operator === "delete" && isNamed(node.argument, "undefined"))
    return "legacy";
  if (node.type === "ForInStatement" && node.left.type === "VariableDeclaration" && node.left.declarations[0].init)
    return "legacy";
  return redeclaresParameter(node) || usesParameterEarly(node) ? "parameter" : undefined;
}

/** The obstacles that show in a program as it was parsed. */
export function obstaclesInSyntax(program: ES.Program, isModule: boolean): Obstacle[] {
  const found: Obstacle[] = [];
  walk(program, (node) => {
    const kind = kindOfSyntax(node);
    if (kind) found.push({ kind, offset: startOf(node) });
  });
  for (const node of isModule ? [] : program.body)
    if (node.type === "FunctionDeclaration" && isHandlerName(node.id.name))
      found.push({ kind: "handler", offset: startOf(node) });
  return found;
}

/** Where a node stands in the linked code, or else the nearest around it that was there from the start. */
export function offsetOf(scopes: Scopes, node: Node): number {
  return [node, ...scopes.ancestorsOf(node)].map(startOf).find((start) => start !== undefined) ?? 0;
}

/** In sloppy code, `arguments[0]` and the first parameter are one variable, and `arguments.callee` is the function. */
function needsTiedArguments(scopes: Scopes, fn: Fn): boolean {
  const isTied = fn.params.length > 0 && fn.params.every(({ type }) => type === "Identifier");
  const isWritten = fn.params.some((item) => scopes.variableOf(item)?.writes.length);
  const needsTie = (node: Node): boolean => {
    if (!isNamed(node, "arguments")) return false;
    const user = scopes.parentOf(node) as Node;
    const name = user.type === "MemberExpression" && user.object === node ? (keyName(user) ?? "[]") : undefined;
    if (name === "callee" || scopes.isTarget(node)) return true;
    const isCopied =
      user.type === "SpreadElement" ||
      isMethodCall(user, "apply", "from") ||
      (isMethodCall(user, "call") && keyName(user.callee.object) === "slice");
    const isOnlyRead = isCopied || (name === "[]" && !scopes.isTarget(user) && !scopes.isCallee(user));
    return isTied && name !== "length" && (isWritten || !isOnlyRead);
  };
  return contains(fn, needsTie, walkSameThis);
}

/** The function or class whose text an expression turns into a string, as one does to start a worker. */
function shownAsText(scopes: Scopes, node: Node): Node | undefined {
  const user = scopes.parentOf(node);
  const isShown =
    (user?.type === "TemplateLiteral" && scopes.parentOf(user)?.type !== "TaggedTemplateExpression") ||
    (user?.type === "BinaryExpression" && user.operator === "+") ||
    (user?.type === "MemberExpression" && user.object === node && keyName(user) === "toString") ||
    (user?.type === "CallExpression" && isNamed(user.callee, "String"));
  const value = isShown ? scopes.resolve(node as ES.Expression) : undefined;
  return isFunction(value) || value?.type === "ClassExpression" ? value : undefined;
}

/**
 * The obstacles that show once names are resolved. `constants` are the names that `const` declares, and `sloppy` holds
 * the offsets of the functions that are not strict.
 */
export function obstaclesInNames(scopes: Scopes, constants: readonly Node[], sloppy: ReadonlySet<number>): Obstacle[] {
  const found: Obstacle[] = [];
  const note = (kind: Obstacle["kind"], nodes: readonly Node[], isFatal = false): void => {
    for (const node of nodes) found.push({ kind, offset: offsetOf(scopes, node), isFatal });
  };
  for (const name of constants) {
    const { writes = [], owner = undefined } = scopes.variableOf(name) ?? {};
    // Code that is set aside sees the top level's names as globals, which take any store.
    note(
      "constant",
      writes.filter((at) => at !== name),
      owner === scopes.script,
    );
  }
  for (const { kind, name, writes, reads } of scopes.variables.values()) {
    if (kind === "self") note("constant", writes);
    if (stemOf(name) === "arguments") note("arguments", reads);
  }
  for (const [name, mentions] of scopes.globals)
    if (name !== "arguments" && name !== "eval" && RESERVED_WORDS.has(name)) note("keyword", mentions);
  const isInFunction = (node: Node): boolean =>
    [...scopes.ancestorsOf(node)].some(({ type }) => type === "FunctionExpression");
  const mentions = scopes.globals.get("arguments") ?? [];
  note(
    "arguments",
    mentions.filter((node) => !isInFunction(node)),
  );
  for (const fn of mentions.length > 0 ? scopes.functions : [])
    if (fn.type === "FunctionExpression" && sloppy.has(startOf(fn)) && needsTiedArguments(scopes, fn))
      note("arguments", [fn]);
  note(
    "text",
    scopes.nodes.flatMap((node) => shownAsText(scopes, node) ?? []),
  );
  return found;
}
