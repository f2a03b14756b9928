import { element } from "../../support/web/element.js";
import type { Part, Report } from "../types.js";

const MEANINGS: Record<Part["name"], string> = {
  source: "Code from the lines below",
  glue: "Code that comes from no line, such as declarations and the linker's helpers",
  decoder: "The code that unpacks the script",
  markup: "The page around the script",
  container: "The format around the page: a zip's headers, a bootstrap, or the decoder of characters packed together",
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
  const widthOf = (part: Part): string => `width:${(100 * part.size) / Math.max(size, budget, 1)}%`;
  return element(
    "header",
    {},
    element(
      "div",
      { class: "title" },
      element("h1", {}, name),
      element("strong", {}, `${size} ${unit}s`),
      headroom(report),
      element("span", { class: "hint about" }, about),
    ),
    element(
      "div",
      { class: "parts" },
      parts.map((part) => element("span", { class: `part-${part.name}`, style: widthOf(part) })),
    ),
    element(
      "ul",
      { class: "keys", "aria-label": "Parts" },
      parts.map((part) =>
        element(
          "li",
          { class: `part-${part.name}`, title: MEANINGS[part.name] },
          `${part.name} `,
          element("b", {}, String(part.size)),
        ),
      ),
    ),
    warnings.map((warning) => element("p", { class: "warning" }, warning)),
  );
}
