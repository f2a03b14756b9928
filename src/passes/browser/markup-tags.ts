import { CLIMBING } from "../../analysis/browser/tree.js";
import { elementsOf } from "../../analysis/elements.js";
import { HOST, isOnly } from "../../analysis/flow/value.js";
import { isMethodCall, keyName, type Node } from "../../syntax/ast.js";
import { handlerSaving } from "../../targets/markup.js";
import { asBody, withoutBodyTag, withoutOptionalParts } from "../helpers/formats/page.js";
import { writeSheet } from "../helpers/head-sheet.js";
import { mayHaveSheet, ownMarkup, textsOf } from "../helpers/own-markup.js";
import { SEARCHING } from "../helpers/searches.js";
import type { Context, Pass } from "../pass.js";

/** With no doctype the body fills the window, and these go by that height where a `<div>` would give them none. */
const NEEDS_HEIGHT = /relative|sticky|(?:min|max)-?(?:height|block)|stretch|-available|writing-?mode/i;

/** The markup with its outermost `<div>` as the body, if that has no looks and the program only appends elements to it. */
function withoutWrapper(context: Context, markup: string): string | undefined {
  const { scopes, flow, environment } = context;
  const page = environment.elements;
  const index = page.findIndex(({ tag }) => tag === "body") + 1;
  const { tag, id, attributes } = page[index] ?? {};
  if (tag !== "div" || attributes?.some((name) => name !== "id") || mayHaveSheet(context)) return undefined;
  const elements = elementsOf(scopes, page);
  if (elements.spells(...CLIMBING, ...SEARCHING, "id", "toElement", "fromElement")) return undefined;
  const texts = [...textsOf(context), ...scopes.ofType("MemberExpression").flatMap((node) => keyName(node) ?? [])];
  if (!/^\s*<!doctype html>/i.test(markup) && texts.some((text) => NEEDS_HEIGHT.test(text))) return undefined;
  const isAppendedTo = (node: Node): boolean => {
    const call = scopes.parentOf(scopes.parentOf(node) as Node);
    if (!isMethodCall(call, "append", "appendChild") || call.callee.object !== node) return false;
    return call.arguments.every((child) => isOnly(flow.valueOf(child), HOST));
  };
  if (id && (elements.mentions(id) || elements.strings.has(id) || !scopes.globals.get(id)?.every(isAppendedTo)))
    return undefined;
  return asBody(markup, index);
}

/** A bare body tag earns its bytes only by holding the script. */
function withoutIdleBody(context: Context, markup: string): string {
  const { scopes } = context;
  const short = withoutBodyTag(markup);
  if (short === undefined) return markup;
  const members = scopes
    .ofType("MemberExpression")
    .map((node) => `${keyName(node)}${scopes.isTarget(node) ? "=0" : ""}`);
  const words = [...members, ...scopes.globals.keys(), ...textsOf(context)].join(" ");
  return context.decide("markup drops body", handlerSaving(markup, words) === undefined) ? short : markup;
}

/** `<div id=a><p id=b></p></div>` → `<body id=a><p id=b>`. A body tag can also hold the script, as its `onload`. */
export const markupTags: Pass = {
  name: "markup-tags",
  description:
    "Drops the markup's needless end tags, lets the body be a wrapper that has no looks, and writes a style element as a tag",
  run(context) {
    if (writeSheet(context)) return;
    if (!/<\/|<div|<body>|["'] /.test(context.environment.markup ?? "")) return;
    const markup = ownMarkup(context);
    if (markup === undefined) return;
    const next = withoutOptionalParts(withoutIdleBody(context, withoutWrapper(context, markup) ?? markup));
    if (next !== markup) context.setMarkup(next);
  },
};
