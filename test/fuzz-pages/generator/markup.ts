/** The page's own markup, and the fragments that the program writes into it. */
import { declarations } from "./css.js";
import { type Element, hole, type Page } from "./page.js";
import { number, text } from "./values.js";

const CONTENT: Record<string, string> = {
  select: "<option>Easy<option>Hard<option>Mad",
  ul: "<li>one<li>two",
  table: "<tr><td>1<td>2",
  form: "<input required>",
  canvas: "",
};

/** An element of the page, as markup. */
export function elementMarkup(page: Page, { tag, id }: Element, children = ""): string {
  const attributes = [
    // The player finds an element by its second attribute, since ids may be shortened.
    ` id=${id} data-id=${id}`,
    tag === "canvas" ? " width=32 height=24" : "",
    tag === "input" ? page.oneOf("", " required", " type=checkbox", " type=number value=3") : "",
    page.sometimes("focus", 0.9) ? " tabindex=0" : "",
    page.sometimes("popovers", 0.7) && tag === "div" ? " popover" : "",
    page.sometimes("classes", 0.2) ? ` class=${page.className()}` : "",
    page.sometimes("styles", 0.3) ? ' style="padding:3px"' : "",
    page.sometimes("attributes") ? ` data-value=${page.word("7 0 x")}` : "",
  ].join("");
  return tag === "input" ? `<input${attributes}>` : `<${tag}${attributes}>${CONTENT[tag] ?? id}${children}</${tag}>`;
}

function attributes(page: Page): string {
  const write = (): string =>
    page.choose([
      [3, () => ` class="${page.className()}${page.maybe(" wide", 0.2)}"`],
      [2, () => ` title=${page.oneOf('"a b"', '""', "'it'", '"a/"', '"x=1"', '"&amp;lt"', `"${hole(text(page))}"`)}`],
      [1, () => ` style="${declarations(page, true)}"`],
      [0.5, () => page.oneOf(' hidden=""', ' disabled="disabled"', ' tabindex="0"')],
      [page.on("copies", 2), () => ` id="${page.element().id}"`],
    ]);
  return page.chance(0.5) ? "" : page.several(1, 2, write).join("");
}

function words(page: Page): string {
  return page.oneOf("Go", "Score: ", "a  b", " x ", "&lt;3 &amp; up", "&nbsp;", "\n  end\n", hole(number(page)));
}

/** Markup that may hold placeholders. */
export function fragment(page: Page, depth = 0): string {
  const gap = (): string => page.oneOf("", "", " ", "\n  ");
  const tagged = (tag: string, content: string): string => `<${tag}${attributes(page)}>${content}</${tag}>`;
  const inner = (): string => (depth < 1 && page.chance(0.5) ? fragment(page, depth + 1) : words(page));
  const items = (tag: string): string => page.several(1, 2, () => tagged(tag, inner())).join(gap());
  const part = (): string =>
    page.choose([
      [2, () => words(page)],
      [4, () => tagged("p", inner())],
      [4, () => tagged(page.word("b span div button h1 a label"), inner())],
      [1.5, () => tagged(page.word("ul ol"), items("li"))],
      [3, () => tagged("table", `${gap()}<tr>${items("td")}</tr>`)],
      [0.7, () => tagged("select", `<option value="1">${words(page)}</option><option selected="">b</option>`)],
      [0.7, () => tagged(page.word("pre textarea"), words(page))],
      [1, () => `<${page.word("br hr input")}${attributes(page)}${page.oneOf("", "/", " /")}>`],
      [0.5, () => '<svg width="20" height="9"><rect width="5" height="5"/><circle r="3" /></svg>'],
      [0.3, () => "<!-- note -->"],
      [page.on("customElements", 3), () => tagged("x-unit", words(page))],
    ]);
  return page.several(1, 3 - depth, part).join(gap());
}
