import type * as ES from "estree";
import { findFamilies } from "../../analysis/properties.js";
import { Use } from "../../analysis/uses.js";
import { type Expression, isFunction, type Node } from "../../syntax/ast.js";
import { sequence } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

/** Whether a mention of a property only gives it a value, and nothing comes of that. */
function isIdle({ scopes, flow, effects, uses }: Context, node: Node): boolean {
  const parent = scopes.parentOf(node) as Node;
  if (node.type === "PropertyDefinition") return !isFunction(node.value) || effects.isPure(node.value.body);
  if (node.type !== "MemberExpression") return parent.type !== "ObjectPattern" && effects.isPure(node);
  if (
    !scopes.isTarget(node) ||
    flow.activityOf(node)?.targets.length !== 0 ||
    effects.ofOwn(node).throws ||
    node.object.type === "Super"
  )
    return false;
  if (parent.type === "AssignmentExpression" && parent.operator === "=") return true;
  const isCounting =
    parent.type === "UpdateExpression" || (parent.type === "AssignmentExpression" && /^[-+*/]=$/.test(parent.operator));
  return isCounting && uses.of(parent) === Use.none && uses.of(node) === Use.none;
}

function drop(context: Context, node: Node): void {
  const parent = context.scopes.parentOf(node) as Node;
  if (node.type === "MemberExpression") {
    context.replace(
      parent,
      sequence([node.object as Expression, ...(parent.type === "AssignmentExpression" ? [parent.right] : [])]),
    );
    return;
  }
  const items: Node[] = parent.type === "ClassBody" ? parent.body : (parent as ES.ObjectExpression).properties;
  if (items.includes(node)) items.splice(items.indexOf(node), 1);
  context.edited(parent);
}

/** `{x, width: 8}` → `{x}`, once every read of `width` has been folded. Methods that nothing calls go too. */
export const unusedProperties: Pass = {
  name: "unused-properties",
  description: "Drops fields and methods that nothing reads",
  run(context) {
    const idle = findFamilies(context.flow).flatMap(({ own }) =>
      // A private name must stay declared for as long as any code mentions it, even code that never runs.
      [...own]
        .filter(([name, mentions]) => !name.startsWith("#") && mentions.every((node) => isIdle(context, node)))
        .flatMap(([, mentions]) => mentions),
    );
    for (const node of new Set(idle)) drop(context, node);
  },
};
