/** The expressions whose text ends up in another's, through variables, arguments, results and joined lists. */
import type { Analysis } from "../../analysis/analysis.js";
import { isOnly, NUMERIC, PRIMITIVE, STRING } from "../../analysis/flow/value.js";
import {
  type Call,
  type Expression,
  type Fn,
  isFunction,
  isMethodCall,
  isNamed,
  isStore,
  keyName,
  type Node,
  staticCallArguments,
  stringOf,
} from "../../syntax/ast.js";
import { walkOwn } from "../../syntax/walk.js";

export interface Feed {
  /** The expression's text is some of theirs, end to end. */
  parts: Node[];
  /** The other expressions that may give that text. The program's root stands for those that are not known. */
  others: readonly Node[];
}

/** The fixed texts and the other terms of a string, a template or a sum, in order. Undefined for anything else. */
export function termsOf(node: Node): Node[] | undefined {
  if (node.type === "TemplateLiteral")
    return node.quasis.flatMap((text, index) => [text, ...node.expressions.slice(index, index + 1)]);
  if (node.type === "BinaryExpression" && node.operator === "+")
    return [node.left, node.right].flatMap((side) => termsOf(side) ?? side);
  return stringOf(node) === undefined ? undefined : [node];
}

export function fixedTextOf(term: Node): string | undefined {
  return term.type === "TemplateElement" ? (term.value.cooked ?? "") : stringOf(term);
}

function joined(feeds: (Feed | undefined)[]): Feed | undefined {
  if (!feeds.every((feed) => feed !== undefined)) return undefined;
  return { parts: feeds.flatMap(({ parts }) => parts), others: feeds.flatMap(({ others }) => others) };
}

function resultsOf({ scopes, flow }: Analysis, fn: Fn, isInline = false): Feed | undefined {
  if (fn.async || fn.generator) return undefined;
  const parts: Node[] = [];
  walkOwn(fn.body, (node) => void (node.type === "ReturnStatement" && node.argument && parts.push(node.argument)));
  if (isInline || !flow.escapes(fn)) return { parts, others: isInline ? [] : flow.callersOf(fn) };
  // A function escapes with a list that it maps, but its name still shows who gets its results.
  const store = scopes.parentOf(fn) as Node;
  const hasName =
    isStore(store) && scopes.parentOf(store)?.type === "ExpressionStatement" && fn.type === "ArrowFunctionExpression";
  const callOf = (read: Node): Node => {
    const call = scopes.parentOf(read) as Node;
    return scopes.isCallee(read) || isMethodCall(call, "map") ? call : scopes.script;
  };
  return { parts, others: (hasName && scopes.variableOf(store.left)?.reads.map(callOf)) || [scopes.script] };
}

function ofVariable({ scopes, flow }: Analysis, name: Node): Feed | undefined {
  const variable = scopes.variableOf(name);
  if (!variable || variable.kind === "self" || variable.declaration.type === "CatchClause") return undefined;
  const stores = variable.writes.map((write) => scopes.parentOf(write));
  const parts: Node[] = [];
  for (const store of stores) {
    if (store?.type === "AssignmentExpression" && /^\+?=$/.test(store.operator)) parts.push(store.right);
    else return undefined;
  }
  if (variable.kind === "parameter") {
    const fn = variable.declaration as Fn;
    const index = fn.params.findIndex((parameter) => scopes.variableOf(parameter) === variable);
    const calls = index < 0 ? undefined : flow.exclusiveCallsOf(fn);
    if (!calls) return undefined;
    parts.push(...calls.flatMap((call) => call.arguments[index] ?? []));
  }
  return { parts, others: [...variable.reads.filter((read) => !scopes.isTarget(read)), ...(stores as Node[])] };
}

/** Whether a call is of the language's own method with one of some names. */
function isBuiltIn(
  { flow }: Analysis,
  node: Node | undefined,
  ...names: string[]
): node is Call & { callee: { object: Node } } {
  if (!isMethodCall(node, ...names) || flow.isOwnName(keyName(node.callee) as string)) return false;
  return flow.valueOf(node.callee.object).sites.every(({ kind }) => kind === "array");
}

/** What the items of a list are made of. A call of `map` that gives the list is among the `passed`. */
function itemsOf(analysis: Analysis, list: Node, passed: Node[]): Feed | undefined {
  const { scopes } = analysis;
  const given = (items: readonly (Node | null)[]): Feed | undefined =>
    joined(
      items.map((item) => (item?.type === "SpreadElement" ? undefined : { parts: item ? [item] : [], others: [] })),
    );
  if (list.type === "ArrayExpression") return given(list.elements);
  const callback = isBuiltIn(analysis, list, "map")
    ? list.arguments[0]
    : staticCallArguments(list, "Array", "from")?.[1];
  if (callback) {
    const fn = scopes.resolve(callback as Expression);
    passed.push(list);
    return isFunction(fn)
      ? resultsOf(analysis, fn, fn === callback && fn.type === "ArrowFunctionExpression")
      : undefined;
  }
  const variable = scopes.variableOf(list);
  const definition = scopes.definitionOf(variable);
  if (!variable || !definition || scopes.parentOf(definition)?.type !== "ExpressionStatement") return undefined;
  const users = variable.reads.map((read) => {
    const call = scopes.parentOf(scopes.parentOf(read) as Node);
    if (!isMethodCall(call, "push", "join") || call.callee.object !== read) return undefined;
    return keyName(call.callee) === "push" ? given(call.arguments) : { parts: [], others: [call] };
  });
  return definition.right.type === "Identifier"
    ? undefined
    : joined([itemsOf(analysis, definition.right, passed), ...users]);
}

/** What an expression that has no terms is made of, or undefined if that is not known. */
export function feedOf(analysis: Analysis, node: Node, passed: Node[] = []): Feed | undefined {
  const of = (...parts: Node[]): Feed => ({ parts, others: [] });
  switch (node.type) {
    case "ConditionalExpression":
      return of(node.consequent, node.alternate);
    case "LogicalExpression":
      return of(node.left, node.right);
    case "SequenceExpression":
      return of(...node.expressions.slice(-1));
    case "Identifier":
      return ofVariable(analysis, node);
    case "AssignmentExpression":
      return ofVariable(analysis, node.left);
    case "CallExpression": {
      const fn = analysis.flow.targetOf(node);
      if (fn) return analysis.flow.activityOf(node)?.callsOther ? undefined : resultsOf(analysis, fn);
      if (isNamed(node.callee, "String")) return of(...node.arguments);
      if (isBuiltIn(analysis, node, "join"))
        return joined([itemsOf(analysis, node.callee.object, passed), of(...node.arguments)]);
      return isBuiltIn(analysis, node, "repeat", "trim") ? of(node.callee.object) : undefined;
    }
    default:
      return undefined;
  }
}

/** The texts that an expression may be as a whole, with `0` for any number. Undefined if they are not all known. */
export function knownTextsOf({ flow }: Analysis, node: Node): readonly string[] | undefined {
  const value = flow.valueOf(node);
  if (!isOnly(value, PRIMITIVE) || !value.texts) return undefined;
  const words = value.kinds & ~(STRING | NUMERIC) ? ["true", "false", "null", "undefined"] : [];
  return [...value.texts, ...(value.kinds & NUMERIC ? ["0"] : []), ...words];
}

/** Texts that hold every character that an expression's may, apart from digits and letters. Undefined if it may hold any. */
export function ingredientsOf(analysis: Analysis, root: Node): string[] | undefined {
  const texts: string[] = [];
  const seen = new Set([root]);
  for (const node of seen) {
    const fixed = fixedTextOf(node);
    const known = fixed === undefined ? knownTextsOf(analysis, node) : [fixed];
    texts.push(...(known ?? []));
    if (known || isBuiltIn(analysis, node, "toFixed")) continue;
    const isCut = isBuiltIn(
      analysis,
      node,
      "toString",
      "toUpperCase",
      "toLowerCase",
      "padStart",
      "padEnd",
      "charAt",
      "slice",
    );
    const parts = isCut ? [node.callee.object, ...node.arguments] : (termsOf(node) ?? feedOf(analysis, node)?.parts);
    if (!parts) return undefined;
    if (isMethodCall(node, "padStart", "padEnd", "join")) texts.push(", ");
    for (const part of parts) seen.add(part);
  }
  return texts;
}
