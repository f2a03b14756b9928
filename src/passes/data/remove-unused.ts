import { isHarmless } from "../../analysis/effects.js";
import { Use } from "../../analysis/uses.js";
import {
  type Expression,
  isExpression,
  isFunction,
  isLoop,
  isStore,
  isTypeof,
  isUndefined,
  literalOf,
  type Node,
  numberOf,
} from "../../syntax/ast.js";
import { block, literal, logical, sequence } from "../../syntax/make.js";
import { childrenOf, walk } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

/** These evaluate each child once, in order, and then do nothing more that can be noticed unless the analysis says so. */
const TRANSPARENT = new Set([
  "UnaryExpression",
  "BinaryExpression",
  "SequenceExpression",
  "ArrayExpression",
  "ObjectExpression",
  "Property",
  "TemplateLiteral",
  "MemberExpression",
]);

/** The parts of an expression that matter when its value does not. */
function effectsOnly(context: Context, node: Node): Expression[] | undefined {
  const { effects } = context;
  if (effects.isPure(node)) return [];
  const keep = (part: Expression): Expression[] => effectsOnly(context, part) ?? [part];
  if (node.type === "LogicalExpression" && effects.isPure(node.right)) return keep(node.left);
  if (node.type === "ConditionalExpression") {
    const [yes, no] = [keep(node.consequent), keep(node.alternate)];
    if (yes.length > 0 && no.length > 0) return undefined;
    return yes.length + no.length > 0
      ? [logical(yes.length > 0 ? "&&" : "||", node.test, sequence([...yes, ...no]))]
      : keep(node.test);
  }
  if (!TRANSPARENT.has(node.type) || !isHarmless(effects.ofOwn(node))) return undefined;
  if (node.type === "UnaryExpression" && node.operator === "delete") return undefined;
  // `typeof missing` is safe where a bare `missing` throws.
  if (isTypeof(node) && node.argument.type === "Identifier") return [];
  const parts = childrenOf(node).map(
    (child) => effectsOnly(context, child) ?? (isExpression(child) ? [child] : undefined),
  );
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

function simplify(context: Context, node: Expression): Expression | undefined {
  const parts = effectsOnly(context, node);
  if (!parts) return undefined;
  if (
    node.type === "SequenceExpression" &&
    parts.length === node.expressions.length &&
    parts.every((part, index) => part === node.expressions[index])
  )
    return undefined;
  // A 0 stays where the syntax needs an expression, such as the argument for a parameter that nothing reads.
  if (parts.length === 0) return numberOf(node) === 0 || isUndefined(node) ? undefined : literal(0);
  return sequence(parts);
}

/**
 * Drops `name = value` where the value has no effect and only other dropped code reads the name. So a chain of functions
 * that nothing calls goes at once, and so do functions that only call each other.
 */
function dropUnreachable(context: Context): void {
  const { scopes, effects } = context;
  const read = new Set<string>();
  const unreached = new Map<string, Node[]>();
  const reached: Node[] = [context.script];
  const visit = (node: Node): boolean => {
    if (node.type === "Identifier" && !read.has(node.name)) {
      read.add(node.name);
      for (const step of unreached.get(node.name) ?? []) reached.push(step);
      unreached.delete(node.name);
    }
    const store = node.type === "ExpressionStatement" ? node.expression : undefined;
    if (!isStore(store) || !scopes.variableOf(store.left) || read.has(store.left.name)) return true;
    const { name } = store.left;
    if (!effects.isPure(store.right)) reached.push(store.right);
    else if (!unreached.get(name)?.push(node)) unreached.set(name, [node]);
    return false;
  };
  for (const root of reached) walk(root, visit);
  const dropped = new Set([...unreached.values()].flat());
  if (dropped.size > 0) context.rewrite((node) => dropped.has(node) && block([]));
}

/** `unused = f()` → `f()`, and `1 + 2;` → nothing. */
export const removeUnused: Pass = {
  name: "remove-unused",
  description: "Drops variables whose values are never used, and code that has no effect",
  run(context) {
    const { scopes, effects, uses } = context;
    const isUnusedTarget = (target: Node): boolean => {
      const variable = scopes.variableOf(target);
      return variable !== undefined && uses.ofVariable(variable) === Use.none;
    };
    context.rewrite((node) => {
      if (isFunction(node) || isLoop(node) || node.type === "Program") {
        const owner = node as { locals: string[] };
        owner.locals = owner.locals.filter(
          (name) => scopes.variables.get(name)?.writes.length !== 0 || scopes.variables.get(name)?.reads.length !== 0,
        );
      }
      if (node.type === "ExpressionStatement" && literalOf(node.expression)) return { type: "EmptyStatement" };
      if (
        node.type === "ReturnStatement" &&
        node.argument &&
        uses.of(node.argument) === Use.none &&
        literalOf(node.argument)
      ) {
        return { type: "ReturnStatement" };
      }
      if (!isExpression(node) || scopes.isTarget(node) || scopes.parentOf(node)?.type === "ChainExpression") return;
      if (
        node.type === "AssignmentExpression" &&
        isUnusedTarget(node.left) &&
        (node.operator === "=" || uses.of(node.right) === Use.none)
      ) {
        return uses.of(node) === Use.none ? (simplify(context, node.right) ?? node.right) : node.right;
      }
      if (node.type === "UpdateExpression" && isUnusedTarget(node.argument)) return literal(0);
      if (uses.of(node) === Use.none) return simplify(context, node);
      if (node.type === "SequenceExpression") {
        const [first, second, third] = node.expressions;
        if (!third && second && literalOf(first) && context.needsComma(node, second)) return;
        const kept = node.expressions.filter(
          (part, index) => index === node.expressions.length - 1 || !effects.isPure(part),
        );
        if (kept.length < node.expressions.length || kept.length === 1) return sequence(kept);
      }
    });
    dropUnreachable(context);
  },
};
