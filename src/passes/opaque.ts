/** Programs whose names can be reached in ways that no analysis can follow. */
import type * as ES from "estree";
import { WINDOW_ALIASES, WINDOW_NAMES } from "../analysis/browser/globals.js";
import type { Environment } from "../analysis/environment.js";
import { Scopes } from "../analysis/scopes.js";
import {
  isFunction,
  isMethodCall,
  isNamed,
  isTypeof,
  keyName,
  type Node,
  type Script,
  stringOf,
} from "../syntax/ast.js";
import { walkSameThis } from "../syntax/control.js";
import { isTooDeep } from "../syntax/depth.js";
import { identifier } from "../syntax/make.js";
import { bindingsOf, bodyVariables, type Names, parametersOf, RESERVED_WORDS, targetsOf } from "../syntax/names.js";
import { contains, walk, walkOwn } from "../syntax/walk.js";

const TIMERS = ["setTimeout", "setInterval"];

function readsNamesAtRunTime(node: Node): boolean {
  return node.type === "WithStatement" || isNamed(node, "eval");
}

function holdsCode(node: Node): boolean {
  return isFunction(node) || node.type === "ClassExpression";
}

/** Declaring the name of a caught error again, or of a parameter that a default can capture, makes two variables of it. */
function redeclaresParameter(node: Node): boolean {
  const patterns = parametersOf(node);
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

/** In a classic script the top level is the window, so code in strings and members of the window can see it too. */
function seesTopLevel(node: Node): boolean {
  if (node.type === "Identifier")
    return node.name === "Function" || WINDOW_ALIASES.has(node.name) || node.name === "top";
  if (node.type === "TemplateLiteral" || node.type === "Literal") {
    const text = node.type === "Literal" ? stringOf(node) : node.quasis.map(({ value }) => value.raw).join("");
    return /\bon[a-z]+\s*=|^on[a-z]+$|javascript:|<script/i.test(text ?? "");
  }
  if (node.type === "MemberExpression") return ["constructor", "defaultView", "view"].includes(keyName(node) ?? "");
  const callee =
    node.type === "CallExpression" ? node.callee : node.type === "TaggedTemplateExpression" ? node.tag : undefined;
  if (!TIMERS.some((name) => isNamed(callee, name)) && !isMethodCall(node, ...TIMERS)) return false;
  return node.type !== "CallExpression" || !isFunction(node.arguments[0]);
}

/** Sloppy code gives these meanings that the passes, which follow the rules of a module, do not know. */
function needsSloppyRules(program: ES.Program): boolean {
  let found = false;
  const declares = (node: Node): boolean => node.type === "FunctionDeclaration";
  const bodies = new Set<Node>();
  walk(program, (node) => {
    if ("params" in node) bodies.add(node.body);
    if (node.type === "BlockStatement") found ||= !bodies.has(node) && node.body.some(declares);
    else if (node.type === "SwitchCase") found ||= node.consequent.some(declares);
    else if (node.type === "IfStatement")
      found ||= [node.consequent, node.alternate].some((side) => side && declares(side));
    else if (node.type === "LabeledStatement") found ||= declares(node.body);
    else if (node.type === "ForInStatement")
      found ||= node.left.type === "VariableDeclaration" && !!node.left.declarations[0].init;
    else if ("params" in node) {
      const names = node.params.flatMap(targetsOf).map(({ name }) => name);
      found ||= new Set(names).size < names.length;
    }
    found ||=
      "directive" in node ||
      isNamed(node, "arguments") ||
      (node.type === "UnaryExpression" && node.operator === "delete" && node.argument.type === "Identifier");
  });
  const isOutsideClass = (root: Node, visit: (node: Node) => unknown): void =>
    walk(root, (node) => visit(node) !== false && node.type !== "ClassBody");
  return found || contains(program, ({ type }) => type === "ThisExpression", isOutsideClass);
}

export function isOpaque(program: ES.Program, isModule: boolean, { reserved }: Environment): boolean {
  const hidesNames = (node: Node): boolean =>
    readsNamesAtRunTime(node) || redeclaresParameter(node) || usesParameterEarly(node);
  if (isTooDeep(program) || contains(program, hidesNames)) return true;
  if (isModule) return false;
  const isShared = bodyVariables(program).some(({ name }) => WINDOW_NAMES.has(name) || reserved.includes(name));
  return isShared || contains(program, seesTopLevel) || needsSloppyRules(program);
}

/** The names that `const` declares. The normal form keeps these nodes, and renames them in place. */
export function constantsOf(program: ES.Program): Node[] {
  const constants: Node[] = [];
  walk(program, (node) => {
    if (node.type === "VariableDeclaration" && node.kind === "const") constants.push(...bindingsOf(node));
  });
  return constants;
}

/**
 * Whether a program in normal form has names that are not ordinary variables. A store to a constant, or to a function's
 * own name, throws or is ignored. A global called `yield` or `static` is a keyword in some places that code may move to.
 */
export function hasSpecialNames(script: Script, constants: readonly Node[]): boolean {
  const scopes = new Scopes(script);
  return (
    constants.some((name) => (scopes.variableOf(name)?.writes.length ?? 0) > 1) ||
    [...scopes.variables.values()].some(({ kind, writes }) => kind === "self" && writes.length > 0) ||
    [...scopes.globals.keys()].some((name) => name !== "arguments" && RESERVED_WORDS.has(name))
  );
}

/** Makes variables of a classic script's implicit globals, unless it may find out, by `typeof` or `try`, that one is not there yet. */
export function adoptImplicitGlobals(script: Script, names: Names, { reserved }: Environment): void {
  const scopes = new Scopes(script);
  const hasTry = scopes.nodes.some(({ type }) => type === "TryStatement");
  for (const [name, mentions] of scopes.globals) {
    const isProbed = hasTry || mentions.some((mention) => isTypeof(scopes.parentOf(mention)));
    const isOwn = !WINDOW_NAMES.has(name) && !name.startsWith("on") && !reserved.includes(name);
    if (!isOwn || isProbed || !mentions.some((mention) => scopes.isTarget(mention) && scopes.isPlainTarget(mention)))
      continue;
    const unique = names.fresh(name);
    for (const mention of mentions) mention.name = unique;
    script.locals.push(unique);
  }
}

/** Sloppy code ties `arguments` to simple parameters, which a module does not. A rest parameter unties them. */
export function untieArguments(script: Script, names: Names): void {
  const scopes = new Scopes(script);
  for (const fn of scopes.functions) {
    if (fn.type !== "FunctionExpression" || scopes.isStrict(fn) || fn.params.some(({ type }) => type !== "Identifier"))
      continue;
    if ((scopes.parentOf(fn) as ES.Property).kind === "set" || fn.params.length === 0) continue;
    if (contains(fn, (node) => isNamed(node, "arguments"), walkSameThis))
      fn.params.push({ type: "RestElement", argument: identifier(names.fresh("rest")) });
  }
}
