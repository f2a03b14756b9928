import { WINDOW_NAMES } from "../../analysis/browser/globals.js";
import { elementsOf } from "../../analysis/elements.js";
import type { PageElement } from "../../analysis/environment.js";
import { isNamed, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { identifier, literal } from "../../syntax/make.js";
import { attributesIn, withAttribute, withSheet } from "../helpers/formats/page.js";
import { isNeeded, renaming, withId } from "../helpers/id-mentions.js";
import { freeId, ownMarkup } from "../helpers/own-markup.js";
import { type MethodCall, membersNamed, methodCalls } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

function lookUpsOf(context: Context, element: PageElement): MethodCall[] {
  const elements = elementsOf(context.scopes, context.environment.elements);
  return methodCalls(context, "getElementById", "querySelector").filter((call) => elements.lookedUp(call) === element);
}

/** Names an element by a new id, where the program finds it by its tag or as the body. */
function giveId(context: Context, markup: string, element: PageElement, index: number): boolean {
  const { scopes, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const bodies = element.tag === "body" && elements.keepsBody ? membersNamed(context, "body") : [];
  const mentions: Node[] = [
    ...lookUpsOf(context, element),
    ...bodies.filter(({ object }) => isNamed(object, "document")),
  ];
  if (mentions.length === 0) return false;
  const id = element.id ?? freeId(context);
  if (id?.length !== 1 || !/[a-z]/i.test(id)) return false;
  if (element.id && (elements.named(id) !== element || context.flow.isStoredOutside(id))) return false;
  // Without a body, both of its names lead to an error.
  const isBody = bodies.length > 0 && !element.id && !elements.mentions("id") && !scopes.ofType("TryStatement").length;
  if (!isBody && !elements.stays(element) && !mentions.every((node) => elements.runsFirst(node))) return false;
  const next = withAttribute(markup, index, "id", id);
  if (next === undefined) return false;
  // Where the word `document` has to be there anyway, one mention of the body is cheaper than a tag for it.
  const isCheap = next.length - markup.length <= " id=a".length;
  const usual = isCheap || mentions.length > 1 || scopes.globals.get("document")?.length === 1;
  if (!context.decide(`markup names ${element.tag}`, usual)) return false;
  for (const node of mentions) context.replace(node, identifier(id));
  context.setMarkup(next);
  return true;
}

/** The markup with another id in the selectors of its sheets, or undefined if they may name the old one elsewhere. */
function renamedInSheets({ environment }: Context, markup: string, old: string, id: string): string | undefined {
  let result: string | undefined = markup;
  for (const [index, { text }] of environment.elements.entries()) {
    const sheet = text && withId(text, old, id);
    if (sheet !== text) result = result && sheet && withSheet(result, index, sheet);
  }
  return result;
}

/** Gives an element a one-letter id in place of its own, or none if nothing names it. */
function shortenId(context: Context, markup: string, element: PageElement, index: number): boolean {
  const { scopes, flow, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const old = element.id ?? "";
  const isGlobal = elements.named(old) === element;
  // The window may have a member of its own with the same name, such as `status`.
  const isAlone = WINDOW_NAMES.has(old) && environment.elements.filter(({ id }) => id === old).length === 1;
  if (!/^[A-Za-z_][\w-]*$/.test(old) || !(isGlobal || isAlone)) return false;
  if (flow.isStoredOutside(old) || scopes.script.unseen?.words.includes(old)) return false;
  const globals = scopes.globals.get(old) ?? [];
  const lookUps = lookUpsOf(context, element);
  const names = (text: string): boolean => new RegExp(`(?<![\\w-])${old}(?![\\w-])`, "i").test(text);
  const values = attributesIn(markup).flatMap((attributes, at) =>
    [...attributes].flatMap(([name, value]) => (name === "class" || (name === "id" && at === index) ? [] : value)),
  );
  if (values.some(names) || globals.some((node) => !isGlobal || scopes.isTarget(node))) return false;

  const id = freeId(context);
  const renamed = id && renamedInSheets(context, markup, old, id);
  const selectors = lookUps.map((call) => call.arguments[0]);
  const rename = id && renaming(context, old, id, selectors);
  if (!id || renamed === undefined || !rename) return false;
  const isInSheet = [...elements.strings].some((text) => text.includes(`#${old}`));
  const isUsed = renamed !== markup || isInSheet || globals.length + lookUps.length > 0;
  const next = isUsed && old.length === 1 ? undefined : withAttribute(renamed, index, "id", isUsed ? id : undefined);
  if (next === undefined) return false;
  const needed = elements.mayBeForeign(element) ? [] : lookUps.filter((call) => isNeeded(context, call));
  rename();
  for (const node of globals) context.replace(node, identifier(id));
  for (const call of lookUps) {
    const { callee, arguments: given } = call;
    const selector = keyName(callee) === "getElementById" ? id : stringOf(given[0])?.replace(/#.*/, `#${id}`);
    if (needed.includes(call)) context.replace(call, identifier(id));
    else context.replace(given[0], literal(selector));
  }
  context.setMarkup(next);
  return true;
}

/** `<canvas id=game>` and `game` → `<canvas id=a>` and `a`. `document.body` and `querySelector("p")` get an id too. */
export const markupIds: Pass = {
  name: "markup-ids",
  description: "Names the markup's elements by one-letter ids, and drops the ids that nothing uses",
  run(context) {
    const markup = ownMarkup(context, "walks");
    if (markup === undefined) return;
    context.environment.elements.some(
      (element, index) => shortenId(context, markup, element, index) || giveId(context, markup, element, index),
    );
  },
};
