import { element } from "../../support/web/element.js";
import type { PageData } from "../types.js";
import { colouredLines } from "./colouring.js";
import { unreplayedOf } from "./panels.js";
import type { Selector, SourceLine } from "./selection.js";
import { figure, meter, onKeys, reveal } from "./widgets.js";

/** The browser lays out only the blocks of this many lines that are in view. */
const BLOCK_LINES = 100;
const PAGE_LINES = 20;

interface Row extends SourceLine {
  view: HTMLElement;
  hasCode: boolean;
}

function keyOf({ file, line }: SourceLine): string {
  return `${line} ${file}`;
}

/** Every source file, with each line's cost beside it. */
export function sourcePane({ report, sources }: PageData, selector: Selector): HTMLElement {
  const sizes = new Map(report.lines.map((cost) => [keyOf(cost), cost.size]));
  const unreplayed = new Set(unreplayedOf(report)?.map(keyOf));
  // Bars are scaled to the 96th percentile, so that one very costly line does not make all the others tiny.
  const most = [...sizes.values()].sort((a, b) => b - a)[Math.floor(sizes.size / 25)] ?? 0;
  const rows: Row[] = [];

  const files = sources.map(({ file, text, isScript }) => {
    let total = 0;
    const views = colouredLines(text, isScript).map((tokens, index) => {
      const place = { file, line: index + 1 };
      const size = sizes.get(keyOf(place));
      const isUnreplayed = unreplayed.has(keyOf(place));
      const view = element(
        "div",
        { role: "option", id: `line-${rows.length}`, class: isUnreplayed ? "line unreplayed" : "line" },
        size === undefined ? element("span") : meter(size, most),
        element("span", { class: "number" }, String(place.line)),
        element("code", {}, tokens),
        isUnreplayed && element("span", { class: "tag" }, "unreplayed"),
      );
      total += size ?? 0;
      rows.push({ ...place, view, hasCode: size !== undefined });
      return view;
    });
    const blocks = Array.from({ length: Math.ceil(views.length / BLOCK_LINES) }, (_, index) => {
      const lines = views.slice(index * BLOCK_LINES, (index + 1) * BLOCK_LINES);
      return element("div", { class: "block", style: `--lines:${lines.length}` }, lines);
    });
    const heading = element("div", { class: "file" }, element("span", {}, figure(total)), element("span", {}, file));
    return element("div", { role: "group", "aria-label": file }, heading, blocks);
  });

  const list = element("div", { role: "listbox", "aria-label": "Source lines", tabindex: 0, class: "scroll" }, files);
  const indices = new Map(rows.map((row, index) => [keyOf(row), index]));
  let current = -1;
  selector.listen((selection) => {
    rows[current]?.view.removeAttribute("aria-selected");
    list.removeAttribute("aria-activedescendant");
    const index = selection?.line && indices.get(keyOf(selection.line));
    if (index === undefined) return;
    current = index;
    const { view } = rows[index];
    view.ariaSelected = "true";
    list.setAttribute("aria-activedescendant", view.id);
    reveal(list, view);
  });

  const pick = (index: number): void => void (rows[index] && selector.line(rows[index]));
  const next = (from: number): void => pick(rows.findIndex(({ hasCode }, index) => hasCode && index >= from));
  const previous = (from: number): void => pick(rows.findLastIndex(({ hasCode }, index) => hasCode && index <= from));
  list.addEventListener("click", ({ target }) => {
    const view = (target as Element).closest(".line");
    pick(rows.findIndex((row) => row.view === view));
  });
  onKeys(list, {
    ArrowDown: () => next(current + 1),
    ArrowUp: () => previous(current - 1),
    PageDown: () => next(current + PAGE_LINES),
    PageUp: () => previous(current - PAGE_LINES),
    Home: () => next(0),
    End: () => previous(rows.length),
  });
  const hint = element("span", { class: "hint" }, `packed ${report.unit}s for each line`);
  return element("section", { class: "pane source" }, element("h2", {}, "Source", hint), list);
}
