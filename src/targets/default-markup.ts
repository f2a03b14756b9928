import { findPageNeeds, type Lookup } from "./page-needs.js";

/** Every page with a script has these. */
const IMPLIED_TAGS = ["html", "head", "script"];
/** These go into the head, and so do not open a body. */
const HEAD_TAGS = ["link", "meta", "style", "title"];
const UNCLOSED_TAGS = ["body", "br", "hr", "img", "input", "link", "meta"];

/** A member that only one kind of element is likely to be asked for. */
const TAG_BY_MEMBER = { getContext: "canvas", value: "input", checked: "input", play: "audio", src: "img" };

/** The markup for a program that is given none: only what its code evidently needs. */
export function defaultMarkup(code: string): string {
  const { lookups, usesBody, borrowsCanvas } = findPageNeeds(code);
  const elements = merge(lookups).filter(({ tag }) => !IMPLIED_TAGS.includes(tag ?? ""));
  for (const element of elements) {
    element.tag ??= Object.entries(TAG_BY_MEMBER).find(([member]) => element.members.has(member))?.[1];
  }
  if (borrowsCanvas && !elements.some(({ tag }) => tag === "canvas")) {
    // The canvas is handed on under another name before it is drawn on.
    const untagged = elements.filter(({ tag }) => !tag);
    const canvas =
      untagged.find(({ members }) => members.has("width")) ??
      untagged.find(({ members }) => members.size === 0) ??
      untagged[0];
    if (canvas) canvas.tag = "canvas";
  }

  const markup = elements.map((element, index) => render(element, index === elements.length - 1)).join("");
  const opensBody = elements.some(({ tag }) => !HEAD_TAGS.includes(tag ?? ""));
  return usesBody && !opensBody ? `${markup}<body>` : markup;
}

/** One element serves every look-up that can find it. */
function merge(lookups: readonly Lookup[]): Lookup[] {
  const elements: Lookup[] = [];
  for (const lookup of lookups) {
    const same = elements.find(({ tag, id, classes }) =>
      lookup.id ? id === lookup.id : tag === lookup.tag && lookup.classes.every((name) => classes.includes(name)),
    );
    if (!same) elements.push(lookup);
    else {
      same.tag ??= lookup.tag;
      same.classes = [...new Set([...same.classes, ...lookup.classes])];
      same.members = new Set([...same.members, ...lookup.members]);
    }
  }
  return elements;
}

function render({ tag = "div", id, classes }: Lookup, isLast: boolean): string {
  const open = `<${tag}${attribute("id", id)}${attribute("class", classes.join(" "))}>`;
  // A canvas shows none of its children, so the script may be one.
  return UNCLOSED_TAGS.includes(tag) || (isLast && tag === "canvas") ? open : `${open}</${tag}>`;
}

function attribute(name: string, value?: string): string {
  if (!value) return "";
  const text = /^[\w$-]+$/.test(value) ? value : `"${value.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
  return ` ${name}=${text}`;
}
