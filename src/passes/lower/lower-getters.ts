import type * as ES from "estree";
import { NULLISH } from "../../analysis/flow/value.js";
import { isFunction, keyName, type Member, type Node } from "../../syntax/ast.js";
import { call } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

/** Every use of a getter, if each is a plain read that can find nothing else. */
function readsOf({ scopes, flow }: Context, getter: ES.Property): Member[] | undefined {
  const holder = scopes.parentOf(getter) as ES.ObjectExpression;
  const [site, name] = [flow.siteOf(holder), keyName(getter)];
  if (!site || site.escaped || site.dynamic || name === undefined || site.spreads.length > 0) return undefined;
  const uses = flow.accesses.filter((it) => it.name === name && it.node !== getter && it.receiver.sites.includes(site));
  const isRead = (node: Node): boolean =>
    node.type === "MemberExpression" && !scopes.isTarget(node) && !scopes.isCallee(node) && !scopes.isInChain(node);
  const isPlain = uses.every(
    ({ node, receiver }) => isRead(node) && receiver.sites.length === 1 && !(receiver.kinds & ~NULLISH),
  );
  return isPlain ? [...new Set(uses.map(({ node }) => node as Member))] : undefined;
}

/** `o = {get x() {…}}; o.x` → `o = {x() {…}}; o.x()`. The same code runs with the same `this`, and can now be inlined. */
export const lowerGetters: Pass = {
  name: "lower-getters",
  description: "Turns an object literal's getter into a method",
  run(context) {
    const getters = context.scopes.ofType("Property").filter(({ kind, value }) => kind === "get" && isFunction(value));
    const plans = getters.map((getter) => ({ getter, reads: readsOf(context, getter) }));
    for (const { getter, reads } of plans) {
      if (!reads) continue;
      for (const read of reads) context.replace(read, call(read));
      Object.assign(getter, { kind: "init", method: true });
      context.edited(getter);
    }
  },
};
