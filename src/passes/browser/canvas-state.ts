import { DEFAULT_SETTINGS, PARTS, PATH_PARTS } from "../../analysis/browser/context-2d.js";
import { calleesAt, OUTSIDE } from "../../analysis/call-graph.js";
import { stepOf } from "../../analysis/order.js";
import type { Expression, Node } from "../../syntax/ast.js";
import { jumpsOutOf } from "../../syntax/control.js";
import { childrenOf } from "../../syntax/walk.js";
import { ContextStates } from "../helpers/context-states.js";
import { findSoleContext, type Operation } from "../helpers/sole-context.js";
import type { Context, Pass } from "../pass.js";

type Operations = ReadonlyMap<Node, Operation>;

/** Whether an operation gives each part the value that it has already. */
function changesNothing(states: ContextStates, operations: Operations, node: Node): boolean {
  const { name, resets, value } = operations.get(node) as Operation;
  if (resets) return name !== "resize" && resets.every((part) => states.sourcesAt(node, part).every((it) => !it));
  return value !== undefined && states.sourcesAt(node, name).every((it) => it && operations.get(it)?.value === value);
}

/** Whether nothing reads what an operation changes. */
function isNeverSeen(context: Context, states: ContextStates, operations: Operations, node: Node): boolean {
  const { name, resets, replaces, extends: extended } = operations.get(node) as Operation;
  if (replaces) return !states.isSeen(node, replaces);
  if (name === "closePath") return !states.isSeen(node, "closure");
  if (DEFAULT_SETTINGS.has(name) && extended) return !states.isSeen(node, name);
  if (!resets || name === "resize") return false;
  const tried = ContextStates.of(context, operations, { node, parts: resets });
  return !!tried && !resets.some((part) => tried.isSeen(node, part));
}

/** The `restore` that ends a `save` in the same list of steps, if nothing reads the state that it brings back. */
function needlessRestore(context: Context, operations: Operations, save: Node): Node | undefined {
  const { scopes, flow } = context;
  const start = stepOf(context, save);
  if (!start) return undefined;
  const later = start.list.slice(start.list.indexOf(start.step) + 1);
  const isRestore = (step: Node): boolean =>
    step.type === "ExpressionStatement" && operations.get(step.expression)?.name === "restore";
  const end = later.findIndex(isRestore);
  const between = later.slice(0, end);
  if (end < 0 || between.some((step) => jumpsOutOf(step).length > 0) || context.effects.of(...between).throws)
    return undefined;
  const code = new Set(between);
  const isInside = (node: Node): boolean => [...code].some((root) => scopes.isWithin(node, root));
  for (const root of code)
    for (const call of flow.calls.filter((node) => scopes.isWithin(node, root)))
      for (const callee of calleesAt(flow, call))
        for (const fn of callee === OUTSIDE ? context.effects.graph.escapedFunctions : [callee]) code.add(fn);
  const inside = [...operations].flatMap(([node, operation]) => (isInside(node) ? operation : []));
  if (inside.some(({ name }) => /^(?:save|restore|resize)$/.test(name))) return undefined;
  const changed = inside.flatMap((it) => [...(it.extends ?? []), ...(it.resets ?? []), it.replaces]);
  const parts = PARTS.filter((part) => changed.includes(part) && !PATH_PARTS.includes(part));
  const [node] = childrenOf(later[end]);
  const tried = ContextStates.of(context, operations, { node, parts });
  return tried && !parts.some((part) => tried.isSeen(node, part)) ? node : undefined;
}

/** Drops `fillStyle = "#000"` on a fresh context, `closePath()` before a fill, and a `save()` that protects nothing. */
export const canvasState: Pass = {
  name: "canvas-state",
  description: "Drops the settings and calls of a 2D context that change nothing, or whose change nothing reads",
  run(context) {
    const operations = findSoleContext(context)?.operations;
    const states = operations && ContextStates.of(context, operations);
    if (!operations || !states) return;
    const { effects } = context;
    const operandsOf = (node: Node): Node[] =>
      node.type === "CallExpression" ? node.arguments : node.type === "AssignmentExpression" ? [node.right] : [node];
    const steps = [...operations.keys()].filter(
      (node) => context.isStep(node) && effects.isPure(...operandsOf(node)) && states.isReached(node),
    );
    // Each reason holds only while the other operations stay, so one run uses one of them.
    let needless = steps.filter((node) => changesNothing(states, operations, node));
    for (const node of steps) {
      if (needless.length > 0) break;
      const restore = operations.get(node)?.name === "save" && needlessRestore(context, operations, node);
      needless = restore ? [node, restore] : isNeverSeen(context, states, operations, node) ? [node] : [];
    }
    for (const node of needless) context.remove(node as Expression);
  },
};
