/** A function that is called with no object, or by a timer, gets the window for its `this`. */
import type { Scopes } from "../../analysis/scopes.js";
import { groupBy } from "../../support/maps.js";
import { type Fn, isMethodCall, isNamed, keyName, type Node } from "../../syntax/ast.js";
import { contains } from "../../syntax/walk.js";

/** The function whose `this` a node sees. At the top level there is none. */
export function thisOwnerOf(scopes: Scopes, node: Node): Fn | undefined {
  return [...scopes.ancestorsOf(node)].find((parent): parent is Fn => parent.type === "FunctionExpression");
}

export function isInClass(scopes: Scopes, fn: Fn): boolean {
  return scopes.parentOf(scopes.parentOf(fn) as Node)?.type === "ClassBody";
}

/** Makes a test that is false for the `this` of a class, and of a function that is only used as a constructor or a method. */
export function mayBeWindowsThis(scopes: Scopes): (node: Node) => boolean {
  const members = groupBy(scopes.ofType("MemberExpression"), keyName);
  const unpacked = new Set(scopes.ofType("ObjectPattern").flatMap(({ properties }) => properties.map(keyName)));
  const isWindow = (node: Node | undefined): boolean =>
    node?.type === "Identifier" && !scopes.variableOf(node) && !scopes.script.unseen?.globals.includes(node.name);
  /** Whether a mention of a function gives it an object, or does not call it. */
  const givesObject = (node: Node): boolean => {
    const user = scopes.parentOf(node);
    if (user?.type === "NewExpression") return user.callee === node;
    if (user?.type !== "MemberExpression" || user.object !== node)
      return user?.type === "BinaryExpression" || user?.type === "ClassExpression";
    const call = scopes.parentOf(user);
    return !isMethodCall(call, "call", "apply", "bind") || call.arguments[0]?.type === "ThisExpression";
  };
  const isMethod = (name: string | undefined): boolean =>
    name !== undefined &&
    !unpacked.has(name) &&
    (members.get(name) ?? []).every(
      (node) => !isWindow(node.object) && (scopes.isCallee(node) || scopes.isTarget(node) || givesObject(node)),
    );
  const hasObject = (fn: Fn): boolean => {
    const holder = scopes.parentOf(fn) as Node;
    if (isInClass(scopes, fn) || givesObject(fn)) return true;
    if (holder.type === "Property") return isMethod(keyName(holder));
    if (holder.type !== "AssignmentExpression") return false;
    // A method of `String.prototype` or the like is given a primitive.
    if (contains(holder.left, (part) => ["String", "Number", "Boolean"].some((name) => isNamed(part, name))))
      return false;
    return scopes.variableOf(holder.left)?.reads.every(givesObject) ?? isMethod(keyName(holder.left));
  };
  const mayGetWindow = new Map<Fn | undefined, boolean>();
  return (node) => {
    const fn = thisOwnerOf(scopes, node);
    if (!mayGetWindow.has(fn)) mayGetWindow.set(fn, !fn || !hasObject(fn));
    return mayGetWindow.get(fn) as boolean;
  };
}

/** In strict code such a `this` is undefined instead. A function that could tell, without throwing, stays strict. */
export function keepStrictThis(scopes: Scopes, wasStrict: (fn: Fn) => boolean): void {
  const isShown = (node: Node): boolean => {
    const user = scopes.parentOf(node) as Node;
    return user.type !== "MemberExpression" || user.object !== node || user.optional;
  };
  const owners = scopes.ofType("ThisExpression").filter(isShown).filter(mayBeWindowsThis(scopes));
  // Only a function with simple parameters may have the directive.
  for (const fn of owners.map((node) => thisOwnerOf(scopes, node)))
    if (fn && wasStrict(fn) && !scopes.isStrict(fn) && fn.params.every(({ type }) => type === "Identifier"))
      fn.isStrict = true;
}
