import { lastAtMost } from "../../support/lines.js";
import { element } from "../../support/web/element.js";
import type { PageData, Stretch } from "../types.js";
import type { Selector } from "./selection.js";
import { onKeys, reveal } from "./widgets.js";

/** The cost, in hundredths of a byte or character, at which each of the heat map's colours starts. */
const HEAT = [0, 25, 45, 65, 85, 125];
/** The browser lays out only the blocks of this many characters that are in view. */
const BLOCK_LENGTH = 4000;

/** Splits the code into spans, in each of which all characters share a source line, a function and a colour. */
function runsOf({ code, costs, ownerAt }: PageData): { starts: number[]; views: HTMLElement[] } {
  const heatAt = (at: number): number => lastAtMost(HEAT, costs[at]);
  const startsRun = (at: number): boolean => ownerAt[at] !== ownerAt[at - 1] || heatAt(at) !== heatAt(at - 1);
  // The halves of a surrogate pair stay together.
  const starts = [...costs.keys()].filter((at) => startsRun(at) && (code.charCodeAt(at) & 0xfc00) !== 0xdc00);
  const views = starts.map((start, index) =>
    element("span", { class: `heat-${heatAt(start)}` }, code.slice(start, starts[index + 1])),
  );
  return { starts, views };
}

function legend(unit: string): HTMLElement {
  const keys = HEAT.map((least, heat) =>
    element("span", { class: `heat-${heat}` }, `${least / 100}${heat === HEAT.length - 1 ? "+" : ""}`),
  );
  return element("span", { class: "hint legend" }, `${unit}s for each character`, element("span", {}, keys));
}

/** The golfed code as a heat map. */
export function codePane(data: PageData, selector: Selector): HTMLElement {
  const { starts, views } = runsOf(data);
  const blocks: HTMLElement[] = [];
  for (const [index, view] of views.entries()) {
    const block = Math.floor(starts[index] / BLOCK_LENGTH);
    blocks[block] ??= element("code", { class: "block" });
    blocks[block].append(view);
  }
  const map = element("div", { role: "region", "aria-label": "Golfed code", tabindex: 0, class: "scroll map" }, blocks);

  const rangeOf = ([start, end]: Stretch): Range => {
    const range = new Range();
    const [first, last] = [lastAtMost(starts, start), lastAtMost(starts, end - 1)];
    range.setStart(views[first].firstChild as Node, start - starts[first]);
    range.setEnd(views[last].firstChild as Node, end - starts[last]);
    return range;
  };
  /** The character that was last clicked or stepped to. */
  let cursor = -1;
  selector.listen((selection) => {
    const stretches = selection?.stretches ?? [];
    const highlight = new Highlight();
    for (const stretch of stretches) highlight.add(rangeOf(stretch));
    CSS.highlights.set("picked", highlight);
    if (stretches.length === 0) return;
    if (!stretches.some(([start, end]) => start <= cursor && cursor < end)) cursor = stretches[0][0];
    reveal(map, views[lastAtMost(starts, cursor)]);
  });

  const pick = (offset: number | undefined): void => {
    if (offset === undefined || offset < 0) return;
    cursor = offset;
    selector.character(offset);
  };
  const isOther = (owner: number): boolean => owner !== data.ownerAt[cursor];
  map.addEventListener("click", ({ target }) => pick(starts[views.indexOf(target as HTMLElement)]));
  onKeys(map, {
    ArrowRight: () => pick(data.ownerAt.findIndex((owner, at) => at > cursor && isOther(owner))),
    ArrowLeft: () => pick(data.ownerAt.findLastIndex((owner, at) => at < cursor && isOther(owner))),
  });
  const heading = element("h2", {}, "Golfed code", legend(data.report.unit));
  return element("section", { class: "pane code" }, heading, map);
}
