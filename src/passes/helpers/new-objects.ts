/** Whether a member of one of the browser's objects still has its first value. */
import { passageBetween } from "../../analysis/order.js";
import { keyName, type Member, type Node } from "../../syntax/ast.js";
import type { Context } from "../pass.js";
import { assignedBy } from "./assigned-records.js";

/**
 * The expression that has made a member's object, if all that has been done with that since is to set other members.
 * `rivals` matches the names through which this one may be changed.
 */
export function makerOf(context: Context, node: Member, rivals: RegExp): Node | undefined {
  const { scopes } = context;
  const variable = scopes.variableOf(node.object);
  const definition = scopes.definitionOf(variable);
  if (!variable || !definition || passageBetween(context, definition, node)?.repeats !== false) return undefined;
  const isOther = (part: Node): boolean => keyName(part) !== undefined && !rivals.test(keyName(part) as string);
  const isAside = (read: Node): boolean => {
    const user = scopes.parentOf(read) as Node;
    const assigned = assignedBy(context, user);
    if (assigned) return context.isStep(user) && assigned.records.every(({ properties }) => properties.every(isOther));
    const isStored = scopes.isTarget(user) || scopes.isTarget(scopes.parentOf(user) as Node);
    return user.type === "MemberExpression" && isStored && isOther(user);
  };
  // A function that stands later is made later. If an earlier round made it too, it sees that round's own variable.
  if (variable.captured && variable.declaration !== (scopes.loopOf(definition) ?? scopes.ownerOf(definition)))
    return undefined;
  const at = scopes.nodes.indexOf(node.object);
  return variable.reads.every((read) => scopes.nodes.indexOf(read) >= at || isAside(read))
    ? definition.right
    : undefined;
}
