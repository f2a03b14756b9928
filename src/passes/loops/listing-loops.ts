import type * as ES from "estree";
import { isMethodCall, keyName, type Loop, type Node, staticCallArguments } from "../../syntax/ast.js";
import { assign, identifier, member, statement } from "../../syntax/make.js";
import { hasMember } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** `for (x of set.values())` → `for (x of set)`: that is the view that the collection gives by itself. */
function withoutView({ flow }: Context, loop: ES.ForOfStatement): Node | undefined {
  const { right } = loop;
  if (!isMethodCall(right, "entries", "values", "keys") || right.arguments.length > 0) return undefined;
  const { kinds, sites } = flow.valueOf(right.callee.object);
  const views = ["map.entries", "set.keys", "set.values", "array.values"];
  if (kinds || !sites.every(({ kind, escaped }) => !escaped && views.includes(`${kind}.${keyName(right.callee)}`)))
    return undefined;
  loop.right = right.callee.object;
  return loop;
}

/** `for ([k, v] of Object.entries(o))` → `for (k in o) v = o[k]`, for a plain object in a constant that nothing changes. */
function toForIn({ scopes, flow }: Context, loop: Loop & ES.ForOfStatement): Node | undefined {
  const pair = loop.left.type === "ArrayPattern" && loop.left.elements.length === 2 ? loop.left.elements : undefined;
  const [source, extra] = staticCallArguments(loop.right, "Object", pair ? "entries" : "keys") ?? [];
  const [key, item] = pair ?? [loop.left];
  if (source?.type !== "Identifier" || extra || !scopes.isConstant(scopes.variableOf(source))) return undefined;
  if (!scopes.variableOf(key) || (pair && !scopes.variableOf(item))) return undefined;
  const { kinds, sites } = flow.valueOf(source);
  if (kinds || !sites.every((site) => site.kind === "object" && !site.escaped && !site.isChanged)) return undefined;
  const { name } = key as ES.Identifier;
  if (item) loop.body.body.unshift(statement(assign(item, member(identifier(source.name), identifier(name)))));
  return Object.assign(loop, { type: "ForInStatement", left: key, right: source });
}

/** `for…in` lists the same names in the same order, as long as the program adds nothing to every object. Then all escape. */
export const listingLoops: Pass = {
  name: "listing-loops",
  description: "Loops over an object or a collection itself, instead of over its keys or entries",
  run(context) {
    if (!hasMember(context, "entries", "values", "keys")) return;
    const loops = context.scopes
      .ofType("ForOfStatement")
      .filter((loop) => !loop.await && loop.right.type === "CallExpression");
    context.rewriteEach(
      loops,
      ["flow"],
      (loop) => withoutView(context, loop) ?? toForIn(context, loop as Loop & ES.ForOfStatement),
    );
  },
};
