import type { DOMWindow } from "jsdom";
import { normalizeCss, Styles, sheetsOf } from "./styles.js";
import { drawsNothing, normalizeSvgAttribute, resolveReferences, SVG_NAMESPACE, showsText } from "./svg.js";

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const INVISIBLE = words("meta link base template noscript audio");
/** These show only if a style gives them a `display`, as `*{display:grid}` does. */
const UNDISPLAYED = words("head script style title");
export const PREFORMATTED = /^(pre|xmp|listing|plaintext|textarea)$/;
export const BLOCKS =
  words(`html body div p pre center form main section article header footer nav aside figure fieldset
  blockquote h1 h2 h3 h4 h5 h6 hr ul ol li dl dt dd table tr details summary xmp listing plaintext dialog`);
/** Elements that look like nothing of their own. Without a style, only their contents show. */
const NEUTRAL = words("html body div span form main section article header footer nav aside label tbody thead tfoot");
const UNSEEN_ATTRIBUTE =
  /^(on|data-|aria-)|^(id|class|style|name|for|role|tabindex|checked|selected|lang|autofocus|xmlns)$/;
/** Attributes that do not show on these elements, or that are compared in another way. */
const UNSEEN_BY_TAG = new Map(
  Object.entries({ canvas: ["width", "height"], button: ["type", "value"], input: ["value"] }),
);
const NOT_TARGET = /^(html|body|canvas)$/;
const CONTROLS = words("input textarea select");

/** The visible DOM, as lines of text in which a button reads `[label]`. */
export interface Snapshot {
  lines: string[];
  /** The buttons on each line. */
  buttons: Element[][];
  canvases: HTMLCanvasElement[];
  /** The elements that hold no others, apart from buttons. */
  leaves: Element[];
  /** The innermost elements that have text or looks, apart from buttons, canvases and links to other pages. */
  innermost: Element[];
  /** Whether it can change with no mutation of the DOM, as a text field does. */
  volatile: boolean;
}

export function isButton(element: Element): boolean {
  const { localName } = element;
  const type = localName === "input" ? (element as HTMLInputElement).type : "";
  return localName === "button" || /^(button|submit|reset|checkbox|radio)$/.test(type);
}

/** Gives what stands for a URL when two pages are compared. */
type DescribeUrl = (url: string) => string;

function describeUrlsIn(css: string, describeUrl: DescribeUrl): string {
  return css.replace(/url\(("(?:[^"\\]|\\.)*")\)/g, (_, url) => `url(${JSON.stringify(describeUrl(JSON.parse(url)))})`);
}

function attribute(element: Element, name: string, describeUrl: DescribeUrl): string {
  const value = element.getAttribute(name) ?? "";
  const isAsset = /^(src|poster|background|(xlink:)?href)$/.test(name) && element.localName !== "a";
  if (isAsset && !value.startsWith("#")) return describeUrl(value);
  if (/^(bgcolor|color|text)$/.test(name)) return normalizeCss(value.replace(/^[\da-f]{6}$/i, "#$&"), true);
  return element.namespaceURI === SVG_NAMESPACE ? normalizeSvgAttribute(element, name, value) : value;
}

/** An element that is there only for its handler, such as `<svg onload>` or `<img src=# onerror>`. */
function isStarter(element: Element, looks: string): boolean {
  if (element.localName === "svg") return looks === "" && drawsNothing(element);
  return element.localName === "img" && /^(src="[^":]*")?$/.test(looks);
}

function hasFocus(element: Element): boolean {
  const { activeElement, body } = element.ownerDocument;
  return element === activeElement || (activeElement === body && element.hasAttribute("autofocus"));
}

function describeLooks(
  element: Element,
  style: Map<string, string>,
  { isOpaque, names }: Styles,
  describeUrl: DescribeUrl,
): string {
  const { localName } = element;
  const ignored = UNSEEN_BY_TAG.get(localName) ?? [];
  const looks = element
    .getAttributeNames()
    .filter(
      (name) => (!UNSEEN_ATTRIBUTE.test(name) || (isOpaque && name.startsWith("data-"))) && !ignored.includes(name),
    )
    .sort()
    .map((name) => `${name}=${JSON.stringify(attribute(element, name, describeUrl))}`);
  if (isOpaque) looks.push(...names.of(element));
  if ("value" in element && CONTROLS.has(localName)) looks.push(`value=${JSON.stringify(element.value)}`);
  if ("checked" in element && element.checked) looks.push("checked");
  if ("selected" in element && element.selected) looks.push("selected");
  if (CONTROLS.has(localName) && hasFocus(element)) looks.push("focused");
  for (const [name, value] of style) {
    const filled = describeUrlsIn(value, describeUrl).replace(
      /attr\(([\w-]+)/g,
      (call, key) => `${call}=${JSON.stringify(element.getAttribute(key))}`,
    );
    looks.push(`${name}:${value.includes('url("#') ? resolveReferences(element.ownerDocument, filled) : filled};`);
  }
  return looks.join(" ");
}

function isHidden(element: Element, style: Map<string, string>, { isOpaque }: Styles): boolean {
  const { localName } = element;
  // A hover or a media query may bring it out.
  for (const [name, value] of style) if (name.endsWith(" display") && value !== "none") return false;
  if (style.has("display")) return style.get("display") === "none" && !isOpaque;
  if (UNDISPLAYED.has(localName)) return true;
  return !isOpaque && (element.hasAttribute("hidden") || (localName === "dialog" && !element.hasAttribute("open")));
}

/** Without a doctype, a height in percent is of the window if the parent has none. With one, it is ignored. */
function hasQuirkyHeight(element: Element, style: Map<string, string>, styles: Styles): boolean {
  const { parentElement, ownerDocument } = element;
  if (!style.get("height")?.endsWith("%") || /^(fixed|absolute)/.test(style.get("position") ?? "")) return false;
  return ownerDocument.compatMode === "BackCompat" && !!parentElement && !styles.of(parentElement).has("height");
}

/** What an element passes on to its children. */
interface Flow {
  preformatted: boolean;
  /** Whether each child is an item of a grid or flex box, and takes a place even if it is a bare wrapper. */
  hasItems: boolean;
  /** Whether its contents start a line of their own, as those of a block or a table's cell do. */
  startsLine: boolean;
}

class Walker {
  readonly snapshot: Snapshot = { lines: [], buttons: [], canvases: [], leaves: [], innermost: [], volatile: false };
  private line = "";
  private buttons: Element[] = [];
  /** White space is held back until something follows it, since it does not show at the edge of a line or button. */
  private space: "ignored" | "none" | "pending" = "ignored";
  /** Empty boxes are held back likewise, since they show only by pushing something along. */
  private gaps = "";
  /** Rises with each thing that can be clicked. An element during which it rose is not innermost. */
  private targets = 0;

  constructor(
    private readonly header: string,
    private readonly styles: Styles,
    private readonly describeUrl: DescribeUrl,
  ) {}

  breakLine(): void {
    this.snapshot.lines.push(this.line);
    this.snapshot.buttons.push(this.buttons);
    this.line = "";
    this.buttons = [];
    this.space = "ignored";
  }

  endLine(): void {
    if (this.line) this.breakLine();
  }

  element(element: Element, outer: Flow): void {
    const { localName } = element;
    if (INVISIBLE.has(localName)) return;
    if (element.namespaceURI === SVG_NAMESPACE && localName !== "svg" && drawsNothing(element)) return;
    const style = this.styles.of(element);
    const display = style.get("display");
    if (isHidden(element, style, this.styles)) return;
    if (localName === "br") {
      this.breakLine();
      return;
    }

    const whiteSpace = style.get("white-space");
    const preformatted = whiteSpace
      ? /^(pre|break)/.test(whiteSpace)
      : outer.preformatted || PREFORMATTED.test(localName);
    const block = display ? !/^inline|^table-cell|^contents/.test(display) : BLOCKS.has(localName);
    if (display === "block" || display === "inline") style.delete("display");
    if (hasQuirkyHeight(element, style, this.styles)) style.set("mode", "quirks");
    const looks = describeLooks(element, style, this.styles, this.describeUrl);
    if (isStarter(element, looks)) {
      if (localName === "svg" || element.getAttribute("src")) this.gaps += `<empty ${localName}>`;
      return;
    }
    this.snapshot.volatile ||= CONTROLS.has(localName);

    const startsLine = block || outer.hasItems || /^t[dh]$/.test(localName) || /^inline-/.test(display ?? "");
    const flow = { preformatted, hasItems: /flex|grid/.test(display ?? ""), startsLine };
    if (block) this.endLine();
    if (isButton(element)) this.button(element, looks, flow);
    else if (!NEUTRAL.has(localName)) this.box(element, localName, looks, flow);
    else if (/^(html|body)$/.test(localName)) this.box(element, looks && localName, looks, flow);
    else this.box(element, outer.hasItems || (looks && block) ? "div" : "", looks, flow);
    if (block) this.endLine();
  }

  private button(element: Element, looks: string, flow: Flow): void {
    this.buttons.push(element);
    this.targets++;
    this.write(looks ? `[<${looks}>` : "[");
    this.space = "ignored";
    this.children(element, flow);
    this.line += "]";
    this.space = "none";
  }

  private box(element: Element, name: string, looks: string, flow: Flow): void {
    const { localName } = element;
    const tag = `${name} ${looks}`.trim();
    if (tag) this.write(`<${tag}>`);
    if (tag && flow.startsLine) this.space = "ignored";
    if (!element.firstElementChild) this.snapshot.leaves.push(element);
    const [targets, inner] = [this.targets, this.snapshot.innermost.length];
    // What a canvas holds is shown only by browsers that have no canvas.
    if (localName === "canvas") this.snapshot.canvases.push(element as HTMLCanvasElement);
    else this.children(element, flow);
    const { innermost } = this.snapshot;
    const isLinkOut = localName === "a" && !/^(#|javascript:)/.test(element.getAttribute("href") ?? "#");
    if (isLinkOut) innermost.length = inner;
    else if (this.targets === targets && !NOT_TARGET.test(localName) && (tag || element.textContent?.trim()))
      innermost.push(element);
    if (isLinkOut || localName === "canvas" || innermost.length > inner) this.targets++;
    if (tag && localName !== "canvas") this.line += `</${name}>`;
    if (tag && flow.startsLine) this.space = "none";
  }

  private children(parent: Element, flow: Flow): void {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === node.ELEMENT_NODE) this.element(node as Element, flow);
      else if (node.nodeType === node.TEXT_NODE && showsText(parent)) {
        const text = node.nodeValue ?? "";
        // White space between items or cells takes no place.
        if ((flow.hasItems || parent.localName === "tr") && /^[ \t\n\r\f]*$/.test(text)) continue;
        const stray = !node.previousSibling && text.startsWith(this.header);
        this.text(stray ? text.slice(this.header.length) : text, flow.preformatted);
      }
    }
  }

  private text(text: string, preformatted: boolean): void {
    text.split(preformatted ? "\n" : /[ \t\n\r\f]+/).forEach((piece, index) => {
      if (index > 0 && preformatted) this.breakLine();
      else if (index > 0 && this.space === "none") this.space = "pending";
      // Escaped, so that text cannot pass for a button or an element.
      if (piece) this.write(piece.replace(/[[\]<\\]/g, "\\$&"));
    });
  }

  private write(text: string): void {
    this.line += (this.space === "pending" ? " " : "") + this.gaps + text;
    this.gaps = "";
    this.space = "none";
  }
}

/** `header` is the stray text of a binary page, which is left out. */
export function takeSnapshot(
  window: DOMWindow,
  header = "",
  describeUrl: DescribeUrl = String,
  styles = new Styles(sheetsOf(window)),
): Snapshot {
  const walker = new Walker(header, styles, describeUrl);
  const { documentElement } = window.document;
  if (documentElement) walker.element(documentElement, { preformatted: false, hasItems: false, startsLine: true });
  walker.endLine();
  const { lines } = walker.snapshot;
  // Empty rows show only by pushing something down.
  while (lines.at(-1) === "") lines.pop();
  lines.push(...styles.textRules.map((rule) => describeUrlsIn(rule, describeUrl)));
  if (window.document.designMode === "on") lines.push("<editable>");
  for (const { rel, href } of Array.from(window.document.getElementsByTagName("link"))) {
    if (/\bicon\b/i.test(rel) && href !== "data:,") lines.push(`<icon ${describeUrl(href)}>`);
  }
  return walker.snapshot;
}
