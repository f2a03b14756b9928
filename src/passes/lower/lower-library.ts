import { HOST, isOnly, NULLISH, NUMERIC } from "../../analysis/flow/value.js";
import { hasDistinctNames, isRecord } from "../../analysis/records.js";
import { Use } from "../../analysis/uses.js";
import {
  type Expression,
  isLoop,
  isMethodCall,
  isNamed,
  keyName,
  type Node,
  type Statement,
  staticCallArguments,
  stringOf,
} from "../../syntax/ast.js";
import {
  arrow,
  assign,
  binary,
  block,
  identifier,
  literal,
  member,
  returning,
  sequence,
  statement,
  update,
} from "../../syntax/make.js";
import { targetsOf } from "../../syntax/names.js";
import { hasMember, nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** `for ([i, x] of a.entries())` → `for (n = 0; n < a.length; n++) i = n, x = a[n]` */
function lowerEntries(context: Context, loop: Node): Statement | undefined {
  if (!isLoop(loop) || loop.type !== "ForOfStatement" || loop.await || !isMethodCall(loop.right, "entries"))
    return undefined;
  const source = loop.right.callee.object;
  const { kinds, sites } = context.flow.valueOf(source);
  const pattern = loop.left.type === "VariableDeclaration" ? loop.left.declarations[0].id : loop.left;
  if (kinds & ~NULLISH || !sites.every(({ kind }) => kind === "array") || loop.right.arguments.length > 0)
    return undefined;
  if (
    pattern.type !== "ArrayPattern" ||
    pattern.elements.length !== 2 ||
    context.scopes.parentOf(loop)?.type === "LabeledStatement"
  )
    return undefined;
  const [key, item] = pattern.elements;
  if (key?.type !== "Identifier" || !item || item.type === "RestElement" || item.type === "AssignmentPattern")
    return undefined;
  const [list, index] = [context.declare("list", loop), context.declare(key.name, loop)];
  const locals = [...loop.locals, ...(loop.left === pattern ? [] : targetsOf(pattern).map(({ name }) => name))];
  const counting = {
    type: "ForStatement",
    init: assign(index, literal(0)),
    test: binary("<", identifier(index), member(identifier(list), "length")),
    update: update("++", identifier(index), false),
    body: block([
      statement(assign(key, identifier(index))),
      statement(assign(item, member(identifier(list), identifier(index)))),
      ...loop.body.body,
    ]),
    locals,
  } as const;
  return block([statement(assign(list, source)), counting]);
}

/** `Object.assign(o, {a: 1})` → `o.a = 1` */
function lowerAssign(context: Context, node: Node): Expression | undefined {
  const { flow, effects, uses } = context;
  const [target, source, extra] = staticCallArguments(node, "Object", "assign") ?? [];
  if (!isRecord(source) || extra || effects.guarded.has(node) || context.scopes.isInParameters(node)) return undefined;
  if (!hasDistinctNames(source) || (flow.valueOf(target).kinds & ~HOST && uses.of(node) !== Use.none)) return undefined;
  const keys = source.properties.map((item) => keyName(item) as string);
  if (keys.some((key) => /^\d/.test(key))) return undefined;
  // Every value is worked out before the first is stored.
  const whole = context.declare("target", node);
  const held = keys.map((key) => context.declare(key, node));
  return sequence([
    assign(whole, target),
    ...source.properties.map((item, index) => assign(held[index], item.value)),
    ...keys.map((key, index) => assign(member(identifier(whole), key), identifier(held[index]))),
    identifier(whole),
  ]);
}

/** `a.filter(Boolean)` → `a.filter(x => x)`, since the method only tests what its callback gives. */
function lowerBoolean({ flow, names }: Context, node: Node): Expression | undefined {
  if (!isMethodCall(node, "filter", "some", "every", "find", "findIndex") || !isNamed(node.arguments[0], "Boolean"))
    return undefined;
  const { kinds, sites } = flow.valueOf(node.callee.object);
  if (kinds & ~NULLISH || !sites.every(({ kind }) => kind === "array")) return undefined;
  const item = names.fresh("item");
  node.arguments[0] = arrow([identifier(item)], [returning(identifier(item))]);
  return node as Expression;
}

/** `Object.freeze(o)` → `o`. The analysis lets a frozen object escape if anything tries to change it. */
function lowerFreeze({ flow }: Context, node: Node): Expression | undefined {
  const [frozen, extra] = staticCallArguments(node, "Object", "freeze") ?? [];
  if (!frozen || extra) return undefined;
  const { kinds, sites } = flow.valueOf(frozen);
  return kinds === 0 && !sites.some(({ escaped }) => escaped) ? frozen : undefined;
}

/** `n.toString()` → `"" + n` for a number. A missing one would have thrown. */
function lowerToString({ flow, effects, scopes }: Context, node: Node): Expression | undefined {
  if (!isMethodCall(node, "toString") || node.arguments.length > 0 || scopes.isInChain(node)) return undefined;
  const kinds = effects.guarded.has(node) ? NUMERIC : NUMERIC | NULLISH;
  return isOnly(flow.valueOf(node.callee.object), kinds) ? binary("+", literal(""), node.callee.object) : undefined;
}

/** `" a ".trim()` → `"a"`, as for a map that is drawn in a template. */
function lowerTrim(_: Context, node: Node): Expression | undefined {
  const text = isMethodCall(node, "trim") && node.arguments.length === 0 ? stringOf(node.callee.object) : undefined;
  return text === undefined ? undefined : literal(text.trim());
}

const LOWERINGS = [lowerEntries, lowerAssign, lowerBoolean, lowerFreeze, lowerToString, lowerTrim];

/** The passes see less through these built-ins than through the code that replaces them. */
export const lowerLibrary: Pass = {
  name: "lower-library",
  description: "Turns Object.assign, Object.freeze, a loop over entries() and the like into plain code",
  run(context) {
    if (
      !hasMember(context, "entries", "assign", "freeze", "toString", "trim") &&
      !context.scopes.globals.has("Boolean")
    )
      return;
    context.rewriteEach(nodesOf(context, "ForOfStatement", "CallExpression"), ["effects", "uses"], (node) =>
      LOWERINGS.reduce<Node | undefined>((found, lower) => found ?? lower(context, node), undefined),
    );
  },
};
