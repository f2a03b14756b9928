import type * as ES from "estree";
import { isOnly, NUMERIC } from "../../analysis/flow/value.js";
import type { Group } from "../../analysis/naming/graph.js";
import {
  type Expression,
  isFunction,
  isUndefined,
  keyName,
  type Member,
  type Node,
  returnedExpression,
} from "../../syntax/ast.js";
import { literal, sequence } from "../../syntax/make.js";
import { mayBeSetEarlier } from "../helpers/bare-fields.js";
import { mentionsOfNames } from "../helpers/property-names.js";
import type { Context, Pass } from "../pass.js";

/** `class { x; }`, where nothing can tell a missing field from one that holds `undefined`. */
function isBare(context: Context, node: ES.PropertyDefinition, group: Group): boolean {
  const { value } = node;
  const givesNothing = !isFunction(value) || value.body.body.length === 0 || isUndefined(returnedExpression(value));
  if (node.static || !givesNothing) return false;
  return !group.isCopied && !context.naming.mayBeInherited(group) && !mayBeSetEarlier(context, node);
}

/** A store to a member that nothing reads, or a read of one that nothing has. */
function isIdleAccess({ scopes, effects }: Context, node: Member, group: Group): boolean {
  // Using a member of a missing object throws, which a `try` would notice.
  if (node.object.type === "Super" || effects.guarded.has(node)) return false;
  if (!scopes.isTarget(node)) return !group.isDefined && !scopes.isCallee(node) && !scopes.isInChain(node);
  const parent = scopes.parentOf(node) as Node;
  return !group.isRead && parent.type === "AssignmentExpression" && parent.operator === "=";
}

/** A store under a number that nothing looks up, such as the name in a compiled enum's `E[E.Red = 0] = "Red"`. */
function isIdleElement({ scopes, flow, effects, naming }: Context, node: Member): boolean {
  const parent = scopes.parentOf(node) as Node;
  if (parent.type !== "AssignmentExpression" || parent.operator !== "=" || parent.left !== node) return false;
  if (node.object.type === "Super" || effects.guarded.has(node)) return false;
  return isOnly(flow.valueOf(node.property), NUMERIC) && naming.hasUnseenElements(node);
}

function isIdle(context: Context, node: Node): boolean {
  if (node.type === "MemberExpression" && node.computed) return isIdleElement(context, node);
  const { scopes, effects, naming } = context;
  const group = naming.groupOf(node);
  // A private name must stay declared for as long as any code mentions it.
  if (!group || group.cause || keyName(node)?.startsWith("#")) return false;
  // Copying a member to a frozen object throws, which a `try` would notice.
  if (group.isCopied && effects.guarded.size > 0) return false;
  switch (node.type) {
    case "MethodDefinition":
      return naming.isUnusedMethod(node);
    case "PropertyDefinition":
      return group.isRead ? isBare(context, node, group) : !isFunction(node.value) || effects.isPure(node.value.body);
    case "Property":
      return !group.isRead && scopes.parentOf(node)?.type === "ObjectExpression" && effects.isPure(node.value);
    default:
      return isIdleAccess(context, node as Member, group);
  }
}

function drop(context: Context, node: Node): void {
  const parent = context.scopes.parentOf(node) as Node;
  if (node.type !== "MemberExpression") {
    const items: Node[] = parent.type === "ClassBody" ? parent.body : (parent as ES.ObjectExpression).properties;
    items.splice(items.indexOf(node), 1);
    context.edited(parent);
  } else if (parent.type === "AssignmentExpression" && parent.left === node) {
    const parts = node.computed ? [node.object, node.property] : [node.object];
    context.replace(parent, sequence([...(parts as Expression[]), parent.right]));
  } else context.replace(node, sequence([node.object as Expression, literal(undefined)]));
}

/**
 * `class { size; used() {…} spare() {…} }` → `class { used() {…} }`, and `options.never ?? 1` → `1`. This does for
 * objects that the flow analysis has lost track of what `unused-properties` and `fold-constants` do for the others.
 */
export const unusedMembers: Pass = {
  name: "unused-members",
  description:
    "Drops unread members and numbered stores, bare field declarations and reads of options that are never given",
  run(context) {
    if (!context.hasLostObjects || context.naming.obstacle) return;
    for (const node of mentionsOfNames(context).filter((each) => isIdle(context, each))) drop(context, node);
  },
};
