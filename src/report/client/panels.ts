/** The tables behind the tabs. */
import { type Child, element } from "../../support/web/element.js";
import type { PageData, Repeat, Report } from "../types.js";
import type { Selector, SourceLine } from "./selection.js";
import { figure, meter, note, table } from "./widgets.js";

/** Undefined if coverage was not measured. */
export function unreplayedOf({ verdict }: Report): SourceLine[] | undefined {
  const coverage = verdict && "coverage" in verdict ? verdict.coverage : undefined;
  return (
    coverage && Object.entries(coverage.unreplayed).flatMap(([file, lines]) => lines.map((line) => ({ file, line })))
  );
}

function placeOf({ file, line }: SourceLine): HTMLElement {
  return element("span", { class: "hint" }, `${file}:${line}`);
}

export function functionsPanel({ report }: PageData, selector: Selector): Child[] {
  const { functions, unit, costMethod } = report;
  const rows = functions.map((fn, index) => ({
    cells: [meter(fn.size, functions[0].size), element("code", {}, fn.name), placeOf(fn)],
    pick: () => selector.function(index),
  }));
  return [
    note(`A function pays for its own lines, wherever they were inlined. ${costMethod}`),
    table([`${unit}s`, "function", "where"], rows, "functions"),
  ];
}

export function filesPanel({ report: { files, members, unit } }: PageData): Child[] {
  const rows = files.map(({ file, size }) => ({ cells: [meter(size, files[0].size), element("code", {}, file)] }));
  const names = members.map(({ name }) => name).join(", ");
  return [
    note(
      "A file pays for its code, its markup, its rules or its data.",
      names && ` The zip holds these beside the page: ${names}.`,
    ),
    table([`${unit}s`, "file"], rows, "files"),
  ];
}

export function dictionaryPanel({ report }: PageData, selector: Selector): Child[] {
  const { dictionary, nearRepeats, packing, costMethod } = report;
  if (dictionary.length + nearRepeats.length === 0) {
    return [note(`This entry has no dictionary of substitutions. Its packer is: ${packing}. ${costMethod}`)];
  }
  const most = Math.max(...[...dictionary, ...nearRepeats].map(({ saving }) => saving));
  const tableOf = (repeats: readonly Repeat[], heading: string): HTMLElement => {
    const rows = repeats.map(({ text, uses, saving }) => ({
      cells: [meter(saving, most), String(uses), element("code", { class: "quote" }, text)],
      pick: () => selector.occurrences(text),
    }));
    return table([heading, "uses", "text"], rows, "repeats");
  };
  const near = "These only break even, or have no token that would not lengthen the decoder.";
  return [
    element(
      "div",
      { class: "columns" },
      element("div", {}, element("h3", {}, `${dictionary.length} entries`), tableOf(dictionary, "saves")),
      element(
        "div",
        {},
        element("h3", {}, "Repeats that nearly paid"),
        note(nearRepeats.length > 0 ? near : "There are none."),
        nearRepeats.length > 0 && tableOf(nearRepeats, "would save"),
      ),
    ),
  ];
}

export function passesPanel({ report: { savings, size, unit } }: PageData): Child[] {
  if (!savings) return [note("The passes cannot follow this program, so it had only terser and the packer.")];
  const most = Math.max(...savings.passes.map(({ saving }) => Math.abs(saving)));
  const rows = savings.passes.map(({ name, description, saving }) => ({
    cells: [meter(saving, most), element("code", {}, name), element("span", { class: "hint" }, description)],
  }));
  return [
    note(element("strong", {}, `From ${figure(savings.start)} packed ${unit}s to ${size}. `), savings.method),
    table(["saves", "pass", "what it does"], rows, "passes"),
  ];
}

export function leftoversPanel({ report: { leftovers, unit } }: PageData, selector: Selector): Child[] {
  if (leftovers.length === 0) return [note("Nothing that costs more than a few bytes was left as written.")];
  const rows = leftovers.map(({ what, names, place, cause, fix, cost }) => ({
    cells: [
      meter(cost, leftovers[0].cost),
      element("span", { title: names.join(", ") }, what),
      element("span", {}, `${cause} `, element("span", { class: "hint" }, fix)),
      place ? placeOf(place) : "",
    ],
    pick: place && (() => selector.line(place)),
  }));
  return [
    note("Each cost is an estimate. Once a cause is gone, another may come to light behind it."),
    table([`${unit}s`, "left", "why, and what to change", "where"], rows, "leftovers"),
  ];
}

export function waysPanel({ report: { ways, unit, size, budget = size } }: PageData, selector: Selector): Child[] {
  const most = Math.max(...ways.map(({ saving }) => saving));
  const verbs = { assumption: "Assume", constant: "Change", function: "Delete" };
  const rows = ways.map(({ kind, what, place, saving }) => ({
    cells: [
      meter(saving, most),
      element("span", {}, `${verbs[kind]} `, element("code", {}, what)),
      place ? placeOf(place) : "",
    ],
    pick: place && (() => selector.line(place)),
  }));
  return [
    note(`The entry is ${size - budget} over. Each saving was measured alone, so together they may save less.`),
    table(["saves", `way to save ${unit}s`, "where"], rows, "ways"),
  ];
}

export function unreplayedPanel({ report, sources }: PageData, selector: Selector): Child[] {
  const lines = unreplayedOf(report);
  if (!lines) return [note(report.verdict ? "Replay could not measure coverage." : "Replay was skipped.")];
  if (lines.length === 0) return [note("Replay ran every statement and every branch.")];
  const texts = new Map(sources.map(({ file, text }) => [file, text.split("\n")]));
  const rows = lines.map((place) => ({
    cells: [placeOf(place), element("code", {}, texts.get(place.file)?.[place.line - 1]?.trim().slice(0, 200))],
    pick: () => selector.line(place),
  }));
  return [
    note(
      "On each of these lines a statement or a branch begins that no replay ran, so nothing has checked its golfing.",
    ),
    table(["where", "line"], rows, "lines"),
  ];
}
