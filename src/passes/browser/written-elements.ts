import { CLEARING, INSERTING } from "../../analysis/browser/tree.js";
import { elementsOf, isOnPage } from "../../analysis/elements.js";
import type { PageElement } from "../../analysis/environment.js";
import {
  type Expression,
  isMethodCall,
  isNamed,
  isStore,
  keyName,
  type Member,
  type Node,
  statementsOf,
  stringOf,
} from "../../syntax/ast.js";
import { identifier } from "../../syntax/make.js";
import { holesIn, type Token } from "../helpers/formats/html-tokens.js";
import { idsAround } from "../helpers/formats/page.js";
import { isNeeded, mayName, renaming, withId } from "../helpers/id-mentions.js";
import { markupPieces, type Piece, respellPiece, type Sink } from "../helpers/markup-pieces.js";
import { freeId, ownMarkup } from "../helpers/own-markup.js";
import { isRemoving, mayRemove } from "../helpers/removals.js";
import { hasMember, type MethodCall, methodCalls } from "../helpers/sites.js";
import { termsOf } from "../helpers/string-sources.js";
import type { Context, Pass } from "../pass.js";

function idSoughtBy(call: MethodCall): string | undefined {
  const text = call.arguments.length === 1 ? stringOf(call.arguments[0]) : undefined;
  return (keyName(call.callee) === "getElementById" ? /^([a-z][\w-]*)$/i : /^#([a-z][\w-]*)$/i).exec(text ?? "")?.[1];
}

function givesId(token: Token, id: string): boolean {
  return token.kind === "start" && token.attributes.some(({ name, value }) => name === "id" && value === id);
}

/** A piece with another id, or undefined if it may name the old one in some other way. */
function withNewId({ tokens }: Piece, old: string, id: string): string | undefined {
  const texts = tokens.map((token) => {
    if (token.kind === "sheet") return withId(token.source, old, id);
    if (token.kind !== "start") return token.source;
    const parts = token.attributes.map(({ name, value, source }) => {
      if (/^(?:id|for)$/.test(name) && value === old) return ` ${name}="${id}"`;
      const [fixed] = source.split(/[\ue000-\uf8ff]/);
      const isOpen = /^(?:id|name)$/.test(name) && holesIn(source).length > 0 && /=["']?$/.test(fixed);
      return isOpen || (fixed !== source && mayName(fixed, old)) || mayName(`${source} `, old) ? undefined : source;
    });
    return parts.includes(undefined) ? undefined : `<${token.tag}${parts.join("")}${token.isSelfClosed ? " /" : ""}>`;
  });
  return texts.includes(undefined) ? undefined : texts.join("");
}

/** Whether the element that a store of markup has made is still on the page at a look-up. */
function isStillThere(context: Context, { node }: Sink, holder: PageElement, call: Node): boolean {
  const { scopes, environment } = context;
  const step = scopes.parentOf(node) as Node;
  const block = scopes.parentOf(step);
  const steps: Node[] = statementsOf(block) ?? [];
  const [first, last] = [steps.indexOf(step), steps.findIndex((other) => scopes.isWithin(call, other))];
  if (first < 0 || last <= first || scopes.ownerOf(call) !== scopes.ownerOf(node)) return false;
  const isOnTop = block === scopes.script && !steps.slice(0, first).some((other) => mayRemove(context, other));
  const isPlaced = isOnTop || elementsOf(scopes, environment.elements).stays(holder);
  return isPlaced && !steps.slice(first + 1, last + 1).some((other) => mayRemove(context, other));
}

/** Whether an element that is written once stays on the page: all that is ever emptied, moved or removed is beside it. */
function staysForGood(context: Context, { sink, text }: Piece, id: string): boolean {
  const { scopes, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const [around] = idsAround(text, id);
  const isMade = (node: Node): boolean => {
    const source = elements.originOf(node)?.source;
    return source !== undefined && !isOnPage(source);
  };
  const isBeside = (node: Node): boolean => {
    const held = scopes.resolve(node as Expression);
    const isGlobal = held.type === "Identifier" && !scopes.variableOf(held);
    const other = isGlobal
      ? held.name
      : isMethodCall(held, "getElementById", "querySelector") && idSoughtBy(held as MethodCall);
    return isMade(node) || (!!other && idsAround(text, other).length === 1 && !around.includes(other));
  };
  const isHarmless = (node: Member): boolean => {
    const [name, user] = [keyName(node) ?? "", scopes.parentOf(node)];
    if (user === sink?.node) return true;
    if (INSERTING.has(name) && !(isMethodCall(user, name) && user.arguments.every(isMade))) return false;
    return CLEARING.has(name)
      ? isBeside(node.object)
      : INSERTING.has(name) || (name === "remove" && isMade(node.object));
  };
  const isOnce = scopes.parentOf(scopes.parentOf(sink?.node as Node) as Node) === scopes.script;
  const isByName = [...CLEARING].some((name) => elements.strings.has(name)) || elements.mentions("assign");
  return isOnce && !isByName && scopes.ofType("MemberExpression").filter(isRemoving).every(isHarmless);
}

function nameElement(context: Context, pieces: readonly Piece[], old: string, calls: readonly MethodCall[]): boolean {
  const { scopes, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const makers = pieces.filter(({ tokens }) => tokens.some((token) => givesId(token, old)));
  const holder = makers[0]?.sink && elements.originOf(makers[0].sink.element)?.source;
  if (!holder || !isOnPage(holder) || environment.reserved.includes(old) || scopes.globals.has(old)) return false;
  // Each store makes one such element in place of the last, unless that has been moved elsewhere.
  const mayMove = methodCalls(context, ...INSERTING).some((call) =>
    call.arguments.some((it) => !elements.originOf(it)),
  );
  const makesOne = ({ sink, text }: Piece): boolean => {
    if (!sink?.replaces || elements.originOf(sink.element)?.source !== holder) return false;
    const isOnce = makers.length === 1 && scopes.parentOf(scopes.parentOf(sink.node) as Node) === scopes.script;
    return (isOnce || !mayMove) && idsAround(text, old).length === 1;
  };
  const findsIt = (call: MethodCall): boolean => {
    const isOfDocument = isNamed(call.callee.object, "document");
    const isOfHolder =
      call.callee.object.type === "Identifier" && elements.originOf(call.callee.object)?.source === holder;
    if ((!isOfDocument && !isOfHolder) || call.optional || call.callee.optional) return false;
    if (makers.some(({ sink }) => isStillThere(context, sink as Sink, holder, call))) return true;
    return isNeeded(context, call) && (isOfDocument || (elements.stays(holder) && !mayMove));
  };
  const id = makers.every(makesOne) && calls.every(findsIt) ? freeId(context) : undefined;
  if (!id || mayName(environment.markup ?? "", old)) return false;
  const spellings = pieces.map((piece) => withNewId(piece, old, id));
  const excused = [...calls.map((call) => call.arguments[0]), ...pieces.flatMap(({ node }) => termsOf(node) ?? [])];
  const rename = spellings.includes(undefined) ? undefined : renaming(context, old, id, excused);
  if (!rename) return false;
  const stays = makers.length === 1 && staysForGood(context, makers[0], old);
  const keepers = calls.flatMap((call) => {
    const store = scopes.parentOf(call);
    const variable = stays && isStore(store) ? scopes.variableOf(store.left) : undefined;
    const isKept = variable && scopes.definitionOf(variable) === store && context.isStep(store as Node);
    return isKept && variable.reads.every((read) => scopes.parentOf(read)?.type === "MemberExpression")
      ? { store: store as Expression, reads: variable.reads }
      : [];
  });
  rename();
  for (const [index, piece] of pieces.entries())
    if (piece.text.includes(old)) respellPiece(context, piece, spellings[index] as string);
  for (const call of calls) context.replace(call, identifier(id));
  for (const { store, reads } of keepers) {
    for (const read of reads) context.replace(read, identifier(id));
    context.remove(store);
  }
  return true;
}

/**
 * `app.innerHTML = "<p id=score>"; document.getElementById("score")` → `app.innerHTML = "<p id=b>"; b`. All markup is
 * known, so no second element gets the id, and the global is the element for as long as that is on the page.
 */
export const writtenElements: Pass = {
  name: "written-elements",
  description: "Names the elements that the program writes as markup by one-letter ids, in place of looking them up",
  run(context) {
    const calls = methodCalls(context, "getElementById", "querySelector");
    if (calls.length === 0 || !hasMember(context, "innerHTML") || ownMarkup(context, "walks") === undefined) return;
    const { free, areAll } = markupPieces(context);
    const setsIds = context.scopes
      .ofType("MemberExpression")
      .some((node) => keyName(node) === "id" && context.scopes.isTarget(node));
    if (!areAll || setsIds) return;
    for (const id of new Set(calls.flatMap((call) => idSoughtBy(call) ?? []))) {
      const own = calls.filter((call) => idSoughtBy(call) === id);
      // The analysis knows nothing of the new name, so each run gives one.
      if (nameElement(context, free, id, own)) return;
    }
  },
};
