import { element } from "../../support/web/element.js";
import type { Part, Report } from "../types.js";

const MEANINGS: Record<Part["name"], string> = {
  source: "Code from the lines below",
  glue: "Code that comes from no line, such as declarations and the linker's helpers",
  decoder: "The code that unpacks the script",
  markup: "The page around the script",
  members: "The files in the zip beside the page, with their headers",
  container: "The format around the page: a zip's headers, a bootstrap, or the decoder of characters packed together",
};

const COLOURS = {
  source: "#e89a35",
  glue: "#c9578a",
  decoder: "#4f8fe0",
  markup: "#3aa68b",
  members: "#a3a532",
  container: "#8d76d6",
};

function headroom({ size, budget }: Report): HTMLElement | undefined {
  if (budget === undefined) return undefined;
  const text = size > budget ? `${size - budget} over` : `${budget - size} to spare`;
  return element("span", {}, `of ${budget}, `, element("span", { class: size > budget ? "bad" : "good" }, text));
}

/** The entry's size, and the parts that add up to it. */
export function summary(report: Report): HTMLElement {
  const { name, size, unit, budget = 0, parts, target, packing, searched, warnings } = report;
  const about = `target ${target} · packer ${packing} · from ${searched ? "a quick search" : "the saved search"}`;
  const bars = parts.map((part) => {
    const width = (100 * part.size) / Math.max(size, budget, 1);
    return element("span", { style: `--part:${COLOURS[part.name]};width:${width}%` });
  });
  const keys = parts.map(({ name, size }) =>
    element("li", { style: `--part:${COLOURS[name]}`, title: MEANINGS[name] }, `${name} `, element("b", {}, `${size}`)),
  );
  const title = [element("h1", {}, name), element("strong", {}, `${size} ${unit}s`), headroom(report)];
  return element(
    "header",
    {},
    element("div", { class: "title" }, title, element("span", { class: "hint about" }, about)),
    element("div", { class: "parts" }, bars),
    element("ul", { class: "keys", "aria-label": "Parts" }, keys),
    warnings.map((warning) => element("p", { class: "warning" }, warning)),
  );
}
