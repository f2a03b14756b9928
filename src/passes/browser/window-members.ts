import { isHandlerName } from "../../analysis/browser/events.js";
import { CERTAIN_GLOBALS, WINDOW_ALIASES } from "../../analysis/browser/globals.js";
import { memberOf } from "../../analysis/browser/interfaces.js";
import { elementsOf } from "../../analysis/elements.js";
import { passageInto } from "../../analysis/order.js";
import { type Expression, keyName, type Node } from "../../syntax/ast.js";
import { identifier, member } from "../../syntax/make.js";
import { RESERVED_WORDS } from "../../syntax/names.js";
import { nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** Whether code at the top level runs before anything can have changed the page. */
function runsFirst(context: Context, node: Node): boolean {
  const { scopes } = context;
  const passage = scopes.ownerOf(node) === scopes.script ? passageInto(context, scopes.script, node) : undefined;
  return passage !== undefined && !passage.repeats && (passage.effects.writes & context.flow.outside) === 0n;
}

/** The shortest name of the element that a look-up finds. */
function shortLookUp(context: Context, node: Node): Expression | undefined {
  const { scopes, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const element = elements.lookedUp(node);
  if (!element || !(elements.stays(element) || runsFirst(context, node))) return undefined;
  const { id = "", tag } = element;
  // Browsers name the elements of an SVG too, but jsdom does not, so replay could not judge the result.
  const isUsable =
    !elements.mayBeForeign(element) &&
    /^[A-Za-z_]\w*$/.test(id) &&
    !RESERVED_WORDS.has(id) &&
    elements.named(id) === element &&
    !context.flow.isStoredOutside(id);
  if (isUsable) return identifier(id);
  return tag === "body" || tag === "head" ? member(identifier("document"), tag) : undefined;
}

function asGlobal({ scopes }: Context, node: Node): Expression | undefined {
  if (node.type !== "MemberExpression" || node.object.type !== "Identifier" || !WINDOW_ALIASES.has(node.object.name))
    return undefined;
  const name = keyName(node) ?? "";
  const isThere =
    CERTAIN_GLOBALS.has(name) ||
    memberOf("window", name) !== undefined ||
    (isHandlerName(name) && scopes.isTarget(node) && scopes.isPlainTarget(node) && !scopes.isStrict(node));
  return isThere && !scopes.isInChain(node) && scopes.parentOf(node)?.type !== "UnaryExpression"
    ? identifier(name)
    : undefined;
}

/** `window.innerWidth` → `innerWidth`, and `document.getElementById("c")` → `c` where the page has that element. */
export const windowMembers: Pass = {
  name: "window-members",
  description: "Names the window's members, and the page's elements, as the globals that they are",
  run(context) {
    const changes = nodesOf(context, "MemberExpression", "CallExpression").map(
      (node) => [node, shortLookUp(context, node) ?? asGlobal(context, node)] as const,
    );
    for (const [node, next] of changes) if (next) context.replace(node, next);
  },
};
