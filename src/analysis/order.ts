/** What runs between two points of one function. */

import { isFunction, isLoop, type Node, statementsOf } from "../syntax/ast.js";
import { jumpsOutOf } from "../syntax/control.js";
import { childrenOf } from "../syntax/walk.js";
import type { Analysis } from "./analysis.js";
import { type Effects, merge, noEffects } from "./effects.js";

export interface Passage {
  /** Of everything that may run on the way. */
  effects: Effects;
  /** Whether the end is reached exactly once each time that the start is. */
  isCertain: boolean;
  /** Whether the end may be reached more than once. */
  repeats: boolean;
}

const OPAQUE = /Pattern$|^Class|^Try|^Catch|^Rest|Definition$/;

/** The children of a parent that run before one of them, when the parent reaches it. */
function earlierChildren(parent: Node, child: Node): Node[] {
  if (parent.type === "IfStatement" || parent.type === "ConditionalExpression")
    return child === parent.test ? [] : [parent.test];
  if (parent.type === "AssignmentExpression" && child === parent.right) {
    return parent.left.type === "MemberExpression" ? childrenOf(parent.left) : [];
  }
  const children = childrenOf(parent);
  return children.slice(0, children.indexOf(child));
}

function isConditional(parent: Node, child: Node): boolean {
  switch (parent.type) {
    case "IfStatement":
    case "ConditionalExpression":
      return child !== parent.test;
    case "LogicalExpression":
      return child === parent.right;
    case "AssignmentExpression":
      return child === parent.right && /^(?:&&|\|\||\?\?)/.test(parent.operator);
    case "SwitchStatement":
      return child !== parent.discriminant;
    default:
      return parent.type === "ChainExpression";
  }
}

function pass(analysis: Analysis, passage: Passage, nodes: readonly Node[]): void {
  merge(passage.effects, analysis.effects.of(...nodes));
  if (nodes.some((node) => jumpsOutOf(node).length > 0)) passage.isCertain = false;
}

/** From the start of `root` to the start of `node` inside it, or undefined if that cannot be said. */
export function passageInto(analysis: Analysis, root: Node, node: Node): Passage | undefined {
  const { scopes, effects } = analysis;
  const passage: Passage = { effects: noEffects(), isCertain: true, repeats: false };
  const repeat = (whole: Node): void => {
    merge(passage.effects, effects.of(whole));
    Object.assign(passage, { isCertain: false, repeats: true });
  };
  for (let child = node; child !== root; ) {
    const parent = scopes.parentOf(child);
    if (!parent || OPAQUE.test(parent.type)) return undefined;
    if (isFunction(parent)) {
      if (!analysis.isTransient(parent) || child !== parent.body) return undefined;
      merge(passage.effects, effects.of(parent.body));
      repeat(scopes.parentOf(parent) as Node);
    } else if (isLoop(parent) && scopes.loopOf(child) === parent) repeat(parent);
    else {
      pass(analysis, passage, earlierChildren(parent, child));
      if (parent.type === "AssignmentExpression" && parent.operator !== "=" && child === parent.right) {
        // The left of `x += …` has been read by now, but not yet written. Only a getter can have written anything.
        const activity = analysis.flow.activityOf(parent.left);
        const left = effects.ofOwn(parent.left);
        merge(
          passage.effects,
          activity?.targets.length === 0 && !activity.callsEscaped ? { ...left, writes: 0n } : left,
        );
      }
      if (parent.type === "TemplateLiteral") merge(passage.effects, effects.ofOwn(parent));
      // The tests of later cases may run before a `default`.
      if (parent.type === "SwitchStatement" && child !== parent.discriminant)
        pass(
          analysis,
          passage,
          parent.cases.flatMap(({ test }) => test ?? []),
        );
      if (isConditional(parent, child)) passage.isCertain = false;
    }
    child = parent;
  }
  return passage;
}

/** The list of statements or the sequence in which an expression is a step whose value is not used, and that step. */
export function stepOf(analysis: Analysis, node: Node): { list: Node[]; holder: Node; step: Node } | undefined {
  const parent = analysis.scopes.parentOf(node);
  if (parent?.type === "SequenceExpression" && parent.expressions.at(-1) !== node) {
    return { list: parent.expressions, holder: parent, step: node };
  }
  const holder = parent?.type === "ExpressionStatement" ? analysis.scopes.parentOf(parent) : undefined;
  const list = statementsOf(holder);
  return list && holder && parent ? { list, holder, step: parent } : undefined;
}

/** From the end of a step to the start of a node within a later step of the same list. */
export function passageBetween(analysis: Analysis, from: Node, node: Node): Passage | undefined {
  const start = stepOf(analysis, from);
  if (!start) return undefined;
  let end: Node | undefined = node;
  while (end && analysis.scopes.parentOf(end) !== start.holder) end = analysis.scopes.parentOf(end);
  const [first, last] = [start.list.indexOf(start.step), end ? start.list.indexOf(end) : -1];
  const passage = end && first >= 0 && last > first ? passageInto(analysis, end, node) : undefined;
  if (passage) pass(analysis, passage, start.list.slice(first + 1, last));
  return passage;
}

/** The statement of a list that a node is part of. */
export function statementOf({ scopes }: Analysis, node: Node): Node | undefined {
  let current: Node | undefined = node;
  while (current && !statementsOf(scopes.parentOf(current))?.includes(current as never)) {
    current = isFunction(current) && current !== node ? undefined : scopes.parentOf(current);
  }
  return current;
}
