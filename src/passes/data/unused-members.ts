import type * as ES from "estree";
import { type Expression, isFunction, keyName, type Node } from "../../syntax/ast.js";
import { sequence } from "../../syntax/make.js";
import { mentionsOfNames } from "../helpers/property-names.js";
import type { Context, Pass } from "../pass.js";

/** Whether a mention only gives a member a value that nothing reads, and can go without any other effect. */
function isUnused({ scopes, effects, naming }: Context, node: Node): boolean {
  const group = naming.groupOf(node);
  // A private name must stay declared for as long as any code mentions it.
  if (!group || group.cause || keyName(node)?.startsWith("#")) return false;
  if (node.type === "MethodDefinition") return naming.isUnusedMethod(node);
  if (group.isRead) return false;
  if (node.type === "PropertyDefinition") return !isFunction(node.value) || effects.isPure(node.value.body);
  const parent = scopes.parentOf(node) as Node;
  if (node.type === "Property") return parent.type === "ObjectExpression" && effects.isPure(node.value);
  const isStore = parent.type === "AssignmentExpression" && parent.operator === "=" && parent.left === node;
  // A store to a missing object throws, which a `try` would notice.
  return isStore && (node as ES.MemberExpression).object.type !== "Super" && !effects.guarded.has(node);
}

/** `class { used() {…} spare() {…} }` → `class { used() {…} }`, on objects that the flow analysis has lost track of. */
export const unusedMembers: Pass = {
  name: "unused-members",
  description: "Drops methods and fields that nothing reads, from objects that are copied, inherited from or looked up",
  run(context) {
    if (!context.hasLostObjects || context.naming.obstacle) return;
    const { scopes } = context;
    for (const node of mentionsOfNames(context).filter((each) => isUnused(context, each))) {
      const parent = scopes.parentOf(node) as Node;
      if (parent.type === "AssignmentExpression")
        context.replace(parent, sequence([(node as ES.MemberExpression).object as Expression, parent.right]));
      else {
        const items: Node[] = parent.type === "ClassBody" ? parent.body : (parent as ES.ObjectExpression).properties;
        items.splice(items.indexOf(node), 1);
        context.edited(parent);
      }
    }
  },
};
