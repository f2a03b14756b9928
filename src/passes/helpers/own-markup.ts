/** Whether the passes may change the markup before the script, and the ids that they may give its elements. */
import { NUMBERS } from "../../analysis/browser/interfaces.js";
import { NAMED_TAGS } from "../../analysis/browser/tree.js";
import { words } from "../../analysis/browser/words.js";
import { elementsOf } from "../../analysis/elements.js";
import { HOST } from "../../analysis/flow/value.js";
import { isMethodCall, keyName, type Node } from "../../syntax/ast.js";
import type { Context } from "../pass.js";
import { assignedBy } from "./assigned-records.js";
import { attributesSetBy } from "./attribute-names.js";
import { attributesIn } from "./formats/page.js";
import { ReadBacks } from "./read-backs.js";
import { isPlainSearch, patternsOf, SEARCHING } from "./searches.js";

/** With these a program can walk the tree, and so find where the script stands. */
const WALKING = words(`
  parentNode parentElement offsetParent children childNodes childElementCount hasChildNodes firstChild lastChild
  firstElementChild lastElementChild previousSibling nextSibling previousElementSibling nextElementSibling
  compareDocumentPosition composedPath`);
/** With these it can search the tree, or see and set attributes by name. */
const INSPECTING = words(`
  ${SEARCHING.join(" ")} createTreeWalker createNodeIterator createRange Range getSelection getElementsByTagNameNS
  getElementsByName webkitMatchesSelector evaluate createExpression all forms scripts currentScript styleSheets sheet
  adoptedStyleSheets id attributes getAttribute getAttributeNS getAttributeNames getAttributeNode getAttributeNodeNS
  hasAttribute hasAttributeNS hasAttributes setAttribute setAttributeNS setAttributeNode toggleAttribute removeAttribute
  outerHTML getHTML XMLSerializer isEqualNode cloneNode importNode MutationObserver customElements attachShadow
  write writeln execCommand designMode contentEditable hash htmlFor namedItem
  Reflect getOwnPropertyNames getOwnPropertyDescriptor getOwnPropertyDescriptors __lookupGetter__`);
/** Read, these show the script's own text and so its place. */
const CONTENTS = words("innerHTML innerText outerText textContent");
/** These attributes are ids, name ids, or bring in code. */
const TELLING_ATTRIBUTE =
  /^(?:id|name|form?|list|headers|usemap|is|contenteditable|on.*|src.*|.*(?:href|target|for)|aria-(?:.*by|controls|owns|act.*|details|err.*|flowto))$/;
/** These bring in code, rules or other ways of parsing. */
const UNKNOWN_TAGS = words("script link iframe frameset object embed svg math template noscript");
/** The same, or they let the player make elements. */
const UNKNOWN_ATTRIBUTES = words("http-equiv contenteditable");
/** The same in a string, or an attribute whose value may be any id. */
const UNKNOWN_MARKUP = /^(?:link|script|iframe)$|<(?:link|script|iframe)|\b(?:id|name|for)\s*=\s*["']?$/i;
/** Selectors that go by attributes or siblings, and rules that come from elsewhere. */
const INSPECTING_RULE = /[[+~\\]|:(?:first|last|only|nth|empty|has|target)|@import/i;
/** A rule that may show the script's own text, depending on which element holds the script. */
const SHOWING_RULE = /(?:\*|\bscript\b|:(?:not|defined|lang|dir|read-only)\b)[^{}]*\{[^}]*(?:display|\ball\s*:)/i;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Whether the page has a style sheet, or the program may make one. */
export function mayHaveSheet({ scopes, environment }: Context): boolean {
  const { strings } = elementsOf(scopes, environment.elements);
  return (
    environment.elements.some(({ tag }) => tag === "style") || [...strings].some((text) => /^style$|<style/i.test(text))
  );
}

/** The program's strings, and the page's sheets and styles. Any CSS is made of these. */
export function textsOf({ scopes, environment }: Context): string[] {
  return [
    ...elementsOf(scopes, environment.elements).strings,
    ...environment.elements.flatMap(({ text }) => text ?? []),
    ...attributesIn(environment.markup ?? "").flatMap((attributes) => attributes.get("style") ?? []),
  ];
}

/** Whether there may be a transition or an animation. When those start depends on when an element gets its style. */
export function mayMove(context: Context): boolean {
  const members = context.scopes.ofType("MemberExpression").map((node) => keyName(node) ?? "");
  return [...textsOf(context), ...members].some((text) => /transition|(?<!request|cancel)animation/i.test(text));
}

/**
 * How much a program may learn of the markup, from the least to the most. One that `searches` finds elements by known
 * tags, ids and classes, and sets known attributes. One that `walks` may also find the script.
 */
const SIGHTS = ["nothing", "searches", "walks", "everything"] as const;
type Sight = (typeof SIGHTS)[number];

/** Whether an id is only given, or compared with, a text whose start is among the program's strings. */
function isKnownId(context: Context, node: Node): boolean {
  const user = context.scopes.parentOf(node);
  const isPlain = user && "operator" in user && /^(?:[!=]==?|=)$/.test(user.operator) && "right" in user;
  const other = isPlain && (user.left === node ? user.right : user.type === "BinaryExpression" && user.left);
  return !!other && !!patternsOf(context, other)?.every((text) => /^[a-z]/i.test(text));
}

function sightOfMember(context: Context, node: Node, name: string): Sight {
  const { scopes, environment } = context;
  const parent = scopes.parentOf(node) as Node;
  if (WALKING.has(name)) return "walks";
  if (CONTENTS.has(name)) {
    if (scopes.isTarget(node) && scopes.isPlainTarget(node)) return "nothing";
    if (name !== "innerHTML") return "walks";
    return scopes.isTarget(node) && context.isStep(parent) ? "searches" : "everything";
  }
  if (!INSPECTING.has(name) || (scopes.isCallee(node) && elementsOf(scopes, environment.elements).lookedUp(parent)))
    return "nothing";
  const isKnown =
    name === "id"
      ? isKnownId(context, node)
      : isPlainSearch(context, node) || attributesSetBy(context, node)?.every((it) => !TELLING_ATTRIBUTE.test(it));
  return isKnown ? "searches" : "everything";
}

function sightOfCopy(context: Context, call: Node): Sight {
  const [target] = isMethodCall(call, "assign") ? call.arguments : [];
  if (!target || !(context.flow.valueOf(target).kinds & HOST)) return "nothing";
  const names = assignedBy(context, call)?.records.flatMap(({ properties }) => properties.map(keyName));
  const isKnown = keyName(target) === "style" || names?.every((name = "") => !INSPECTING.has(name) && name !== "name");
  return isKnown ? "searches" : "everything";
}

/**
 * The markup, if the entry holds it and nothing can tell how it is written, beyond what a pass `allows`: which
 * attributes and ids its elements have, and where the script stands among them.
 */
export function ownMarkup(context: Context, allows: Sight = "searches"): string | undefined {
  const { scopes, environment } = context;
  const { markup, elements: page } = environment;
  const { unseen } = scopes.script;
  if (markup === undefined || environment.code?.length || environment.hasOtherScripts) return undefined;
  if (unseen && (unseen.isUnknown || unseen.sharesWindow || unseen.codeWords.length > 0)) return undefined;
  if (page.some(({ tag, attributes }) => UNKNOWN_TAGS.has(tag) || attributes?.some((it) => UNKNOWN_ATTRIBUTES.has(it))))
    return undefined;
  const elements = elementsOf(scopes, page);
  if ([...elements.strings].some((text) => UNKNOWN_MARKUP.test(text))) return undefined;
  if (elements.mentions("name") && [...NAMED_TAGS].some((tag) => elements.mayHave(tag))) return undefined;
  const isTelling = (text: string): boolean =>
    INSPECTING_RULE.test(text.replace(/calc\([^;{}]*/g, "")) || SHOWING_RULE.test(text.replace(/\/\*.*?\*\//gs, ""));
  if (mayHaveSheet(context) && textsOf(context).some(isTelling)) return undefined;
  if ([...scopes.globals.keys()].some((name) => INSPECTING.has(name))) return undefined;

  const { flow } = context;
  const readBacks = new ReadBacks(context);
  const isTooMuch = (sight: Sight): boolean => SIGHTS.indexOf(sight) > SIGHTS.indexOf(allows);
  const inspects = (node: Node): boolean => {
    if (node.type === "MemberExpression") {
      const { kinds, tag } = flow.valueOf(node.object);
      if (!(kinds & HOST) || tag === NUMBERS || tag === "<Storage>") return false;
    } else if (scopes.parentOf(node)?.type !== "ObjectPattern") return false;
    return readBacks.keysOf(node)?.some((name) => isTooMuch(sightOfMember(context, node, name))) ?? true;
  };
  // `name in window` finds an id.
  const testsAnyName = ({ operator, left, right }: Node & { type: "BinaryExpression" }): boolean =>
    operator === "in" && !!(flow.valueOf(right).kinds & HOST) && !flow.valueOf(left).texts;
  const isSeen =
    scopes.ofType("BinaryExpression").some(testsAnyName) ||
    [...scopes.ofType("MemberExpression"), ...scopes.ofType("Property")].some(inspects) ||
    scopes.ofType("CallExpression").some((call) => isTooMuch(sightOfCopy(context, call)));
  return isSeen ? undefined : markup;
}

/** A one-letter id that the program and the page have no other use for, as a global, in a selector or in a link. */
export function freeId(context: Context): string | undefined {
  const { scopes, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const values = attributesIn(environment.markup ?? "").flatMap((attributes) => [...attributes.values()]);
  const texts = [...textsOf(context), ...values];
  if (mayHaveSheet(context) && texts.some((text) => text.endsWith("#"))) return undefined;
  return [...LETTERS].find((id) => {
    const use = new RegExp(`(?:^|[#=]["']?)${id}(?![\\w-])`, "i");
    const isTaken = environment.reserved.includes(id) || scopes.script.unseen?.words.includes(id);
    return !isTaken && !elements.spells(id) && !texts.some((text) => use.test(text));
  });
}
