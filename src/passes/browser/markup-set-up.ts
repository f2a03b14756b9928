import { isOnPage } from "../../analysis/elements.js";
import type { PageElement } from "../../analysis/environment.js";
import {
  type Assignment,
  type Expression,
  isMethodCall,
  isStore,
  keyName,
  literalOf,
  type Member,
  type Node,
  type PlainCall,
  stemOf,
  stringOf,
} from "../../syntax/ast.js";
import { identifier } from "../../syntax/make.js";
import { declarationOf } from "../helpers/formats/css-properties.js";
import { parseCss } from "../helpers/formats/css-syntax.js";
import { attributesIn, PLAIN_TAGS, withAttribute, withChild, withText } from "../helpers/formats/page.js";
import { freeId, mayMove, ownMarkup } from "../helpers/own-markup.js";
import { type Change, isText, startUpChanges } from "../helpers/start-up.js";
import type { Context, Pass } from "../pass.js";

/** Text that needs no escape and no byte order mark. */
const PLAIN_TEXT = /^[ -%'-;=?-~]+$/;

/** The markup with a store's constant in it, if an attribute or a text does the same. */
function withStore(markup: string, index: number, tag: string, store: Assignment): string | undefined {
  const target = store.left as Member;
  const name = keyName(target) ?? "";
  const value = literalOf(store.right)?.value;
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  if (!PLAIN_TEXT.test(text)) return undefined;
  const attributes = attributesIn(markup)[index];
  if (keyName(target.object) === "style") {
    const declaration = declarationOf(name, text);
    const earlier = attributes.get("style");
    // A store would replace a declaration that is important, where a later one gives way to it.
    if (!declaration || (earlier && (earlier.includes("!") || !parseCss(earlier)))) return undefined;
    return withAttribute(markup, index, "style", [earlier?.replace(/;$/, ""), declaration].filter(Boolean).join(";"));
  }
  if (isText(name)) return PLAIN_TAGS.has(tag) ? withText(markup, index, text) : undefined;
  const isSize = tag === "canvas" && /^(?:width|height)$/.test(name) && /^\d{1,5}$/.test(text);
  const isAttribute = isSize || /^(?:style|title|className)$/.test(name);
  return isAttribute ? withAttribute(markup, index, name === "className" ? "class" : name, text) : undefined;
}

/** Moves the first child that a call appends into the markup, and names it by an id. */
function moveChild(context: Context, markup: string, change: Change, earlier: readonly Change[]): boolean {
  const { scopes, environment } = context;
  const call = change.node as PlainCall;
  const [made] = change.children as Node[];
  const definition = made && scopes.parentOf(made);
  if (!isStore(definition) || !isMethodCall(made, "createElement") || made.arguments.length !== 1) return false;
  const tag = stringOf(made.arguments[0]) ?? "";
  const isOnce = scopes.parentOf(scopes.parentOf(definition) as Node) === context.script;
  if (!isOnce || !PLAIN_TAGS.has(tag) || scopes.variableOf(call.arguments[0]) !== scopes.variableOf(definition.left))
    return false;
  const isInTheWay = ({ element, name, children }: Change): boolean =>
    children.includes(made) || (element === change.element && name === "append");
  // The element comes to stand before the script.
  if (earlier.some(isInTheWay) || ownMarkup(context) === undefined) return false;
  const id = freeId(context);
  const next = id && withChild(markup, environment.elements.indexOf(change.element as PageElement), tag, id);
  if (!next || !context.decide(`markup holds ${tag} ${stemOf(definition.left.name)}`, true)) return false;
  context.replace(made, identifier(id));
  call.arguments.shift();
  if (call.arguments.length > 0) context.edited(call);
  else context.remove(call);
  context.setMarkup(next);
  return true;
}

function moveStore(context: Context, markup: string, change: Change, earlier: readonly Change[]): boolean {
  const { node, name } = change;
  const element = change.element as PageElement;
  const isInTheWay = (other: Change): boolean =>
    other.element === element && [name, "getContext", ...(isText(name) ? ["append"] : [])].includes(other.name);
  if (node.type !== "AssignmentExpression" || earlier.some(isInTheWay)) return false;
  const index = context.environment.elements.indexOf(element);
  const next = withStore(markup, index, element.tag, node);
  const key = `markup sets ${element.tag} ${isText(name) || name === "style" ? `${name} ${index}` : name}`;
  // A text saves the name of its member, while an attribute saves so little that packing it may be better.
  if (!next || !(isText(name) || context.decide("markup constants", true)) || !context.decide(key, true)) return false;
  context.remove(node as Expression);
  context.setMarkup(next);
  return true;
}

/**
 * `c = document.createElement("canvas"); c.width = 480; document.body.append(c)` → `<canvas id=a width=480>` and `c = a`.
 * Nothing that runs before such a step can tell whether it has been done already.
 */
export const markupSetUp: Pass = {
  name: "markup-set-up",
  description: "Moves the elements, sizes, styles and texts that the program starts by setting up into the markup",
  run(context) {
    const markup = ownMarkup(context, "walks");
    if (markup === undefined || mayMove(context)) return;
    const changes = startUpChanges(context);
    for (const [at, change] of changes.entries()) {
      if (!isOnPage(change.element)) continue;
      const move = change.name === "append" ? moveChild : moveStore;
      // A new element shifts the others, so each run makes one change.
      if (change.isStep && move(context, markup, change, changes.slice(0, at))) return;
      // New text takes the place of whatever the element held.
      if (isText(change.name)) return;
    }
  },
};
