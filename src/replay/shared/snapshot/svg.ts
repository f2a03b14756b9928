// Which parts of an SVG drawing are visible.
import { normalizeCss } from "./styles.js";

export const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

const TEXT = /^(text|tspan|textPath|foreignObject)$/;
const DRAWN =
  /^(svg|g|a|switch|use|symbol|defs|path|rect|circle|ellipse|line|poly(line|gon)|image|marker|mask|clipPath|pattern|stop|(linear|radial)Gradient|filter|fe[A-Z]\w+|animate\w*|set|mpath)$/;
const GROUP = /^(svg|g|a|switch|symbol|defs)$/;

/** Whether text directly inside this element is shown. */
export function showsText(element: Element): boolean {
  if (element.namespaceURI !== SVG_NAMESPACE || TEXT.test(element.localName)) return true;
  return element.localName === "a" && element.closest("text") !== null;
}

/** Whether an SVG element draws nothing: it is unknown, or a group with nothing in it. */
export function drawsNothing(element: Element): boolean {
  const { localName } = element;
  if (showsText(element)) return false;
  if (!GROUP.test(localName)) return !DRAWN.test(localName);
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
    if (!drawsNothing(child)) return false;
  }
  return true;
}

/** Path data or a list of points, however its numbers are spelled and spaced. */
export function normalizePathData(data: string): string {
  const items = data.match(/[-+]?(\d*\.\d+|\d+\.?)(e[-+]?\d+)?|[^\s,]/gi) ?? [];
  return items.map((item) => (Number.isNaN(+item) ? item.replace("Z", "z") : +item)).join(" ");
}

/** Ids are not compared, so a reference to one is given as the place of the element that it finds. */
export function resolveReferences(document: Document, value: string): string {
  return value.replace(/(^|url\(\s*["']?)#([^\s"')]+)["']?/g, (_, opening: string, id: string) => {
    const target = document.getElementById(id);
    const index = target && Array.from(document.getElementsByTagName(target.localName)).indexOf(target);
    return `${opening && "url("}${target ? `${target.localName}${index}` : "nothing"}`;
  });
}

export function normalizeSvgAttribute(element: Element, name: string, value: string): string {
  if (/^(d|points|viewBox)$/.test(name)) return normalizePathData(value);
  if (/href$/.test(name) || value.includes("url(")) return resolveReferences(element.ownerDocument, value);
  const list = /transform$/i.test(name) ? value.replaceAll(",", " ") : value;
  return list.includes(";") ? list : normalizeCss(list, /^(fill|stroke)$|color$/.test(name));
}
