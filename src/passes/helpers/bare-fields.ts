/** Whether a class's field can have been given a value before its own declaration runs. */
import type * as ES from "estree";
import { keyName, type Node } from "../../syntax/ast.js";
import { contains } from "../../syntax/walk.js";
import type { Context } from "../pass.js";

/** A class and its ancestors, if each is plainly one of the program's. */
function lineOf({ scopes }: Context, owner: ES.ClassExpression): ES.ClassExpression[] | undefined {
  const line = [owner];
  for (let base = owner.superClass; base; base = line[line.length - 1].superClass) {
    const parent = scopes.resolve(scopes.resolve(base));
    if (parent.type !== "ClassExpression" || line.includes(parent)) return undefined;
    line.push(parent);
  }
  return line;
}

/** Whether the ancestors' constructors, or the initialisers that come first, may store under a field's name. */
export function mayBeSetEarlier(context: Context, field: ES.PropertyDefinition): boolean {
  const { scopes, naming } = context;
  const body = scopes.parentOf(field) as ES.ClassBody;
  const line = lineOf(context, scopes.parentOf(body) as ES.ClassExpression);
  if (!line) return true;
  const name = keyName(field);
  // `this.other`, where that is a plain field that is not called, runs no code and hands the instance to none.
  const isHarmless = (node: Node): boolean => {
    const user = scopes.parentOf(node) as Node;
    if (node.type === "Super") return user.type === "CallExpression";
    const group = user.type === "MemberExpression" && user.object === node ? naming.groupOf(user) : undefined;
    return !!group && !group.cause && keyName(user) !== name && !naming.mayBeInherited(group) && !scopes.isCallee(user);
  };
  const mayStore = (item: Node): boolean => {
    const isField = item.type === "PropertyDefinition" && !item.static;
    if (isField && (item.computed || keyName(item) === name)) return true;
    if (!isField && (item.type !== "MethodDefinition" || item.kind !== "constructor")) return false;
    return contains(item, (node) => {
      if (node.type === "ThisExpression" || node.type === "Super") return !isHarmless(node);
      // A constructor that returns an object puts it in place of the instance.
      return !isField && node.type === "ReturnStatement" && !!node.argument && scopes.ownerOf(node) === item.value;
    });
  };
  const earlier = body.body.slice(0, body.body.indexOf(field)).filter(({ type }) => type === "PropertyDefinition");
  return [...earlier, ...line.slice(1).flatMap((parent) => parent.body.body)].some(mayStore);
}
