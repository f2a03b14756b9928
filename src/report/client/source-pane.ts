import { element } from "../../support/web/element.js";
import type { PageData, SourceLine } from "../types.js";
import { colouredLines } from "./colouring.js";
import { unreplayedOf } from "./panels.js";
import { pickedPane } from "./picked.js";
import { keyOf, type Selector } from "./selection.js";
import { figure, meter, onKeys, reveal } from "./widgets.js";

/** The browser lays out only the blocks of this many lines that are in view. */
const BLOCK_LINES = 100;
const PAGE_LINES = 20;

interface Row extends SourceLine {
  view: HTMLElement;
  /** Whether the arrow keys stop here. */
  isStop: boolean;
}

/** Every source file, with each line's cost beside it, and under them what is selected. */
export function sourcePane(data: PageData, selector: Selector): HTMLElement {
  const { report, sources, constants } = data;
  const folded = new Set(constants.filter(({ uses }) => uses.length > 0).map(keyOf));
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
      const isFolded = folded.has(keyOf(place));
      const view = element(
        "div",
        { role: "option", id: `line-${rows.length}`, class: isUnreplayed ? "line unreplayed" : "line" },
        size === undefined ? element("span", { class: "folded" }, isFolded && "folded") : meter(size, most),
        element("span", { class: "number" }, String(place.line)),
        element("code", {}, tokens),
        isUnreplayed && element("span", { class: "tag" }, "unreplayed"),
      );
      total += size ?? 0;
      rows.push({ ...place, view, isStop: size !== undefined || isFolded });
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
  const next = (from: number): void => pick(rows.findIndex(({ isStop }, index) => isStop && index >= from));
  const previous = (from: number): void => pick(rows.findLastIndex(({ isStop }, index) => isStop && index <= from));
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
  const picked = pickedPane(data, selector, (line) => {
    // The link that had the focus is about to go.
    list.focus({ preventScroll: true });
    selector.line(line);
  });
  return element("section", { class: "pane source" }, element("h2", {}, "Source", hint), list, picked);
}
