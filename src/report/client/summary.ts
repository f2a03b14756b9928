import { element } from "../../support/web/element.js";
import type { Part, Report } from "../types.js";

const MEANINGS: Record<Part["name"], string> = {
  source: "your lines",
  glue: "code from no line",
  decoder: "unpacks the script",
  markup: "the page around it",
  members: "other files in the zip",
  container: "the format's own headers",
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
    element(
      "li",
      { style: `--part:${COLOURS[name]}` },
      `${name} `,
      element("b", {}, `${size} `),
      element("span", { class: "hint" }, MEANINGS[name]),
    ),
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
