/** The tables behind the tabs. */
import { type Child, element } from "../../support/web/element.js";
import { count } from "../../support/words.js";
import type { PageData, PassSaving, Repeat, Report, SourceLine, Stretch } from "../types.js";
import type { Selector } from "./selection.js";
import { shortPath, textsOf } from "./source-text.js";
import { meter, note, quoted, table, wholeMeter } from "./widgets.js";

const MOST_LINES = 100;

/** Undefined if coverage was not measured. */
export function unreplayedOf({ verdict }: Report): SourceLine[] | undefined {
  const coverage = verdict && "coverage" in verdict ? verdict.coverage : undefined;
  return (
    coverage && Object.entries(coverage.unreplayed).flatMap(([file, lines]) => lines.map((line) => ({ file, line })))
  );
}

function placeOf(data: PageData, { file, line }: SourceLine): HTMLElement {
  return element("span", { class: "hint place" }, `${shortPath(data, file)}:${line}`);
}

function option(text: string): HTMLElement {
  return element("code", { class: "option" }, text);
}

export function linesPanel(data: PageData, selector: Selector): Child[] {
  const { lines, unit, costMethod } = data.report;
  const dearest = lines.toSorted((a, b) => b.size - a.size).slice(0, MOST_LINES);
  const textOf = textsOf(data);
  const rows = dearest.map((line) => ({
    cells: [meter(line.size, dearest[0].size), element("code", {}, textOf(line)), placeOf(data, line)],
    pick: () => selector.line(line),
  }));
  const which = lines.length > MOST_LINES ? `The ${MOST_LINES} dearest of ${lines.length} lines` : "The dearest first";
  return [note(`${which}. ${costMethod}`), table([`${unit}s`, "line", "where"], rows, "lines")];
}

export function functionsPanel(data: PageData, selector: Selector): Child[] {
  const { functions, unit } = data.report;
  const rows = functions.map((fn, index) => ({
    cells: [meter(fn.size, functions[0].size), element("code", {}, fn.name), placeOf(data, fn)],
    pick: () => selector.function(index),
  }));
  return [
    note("A function pays for its own lines, wherever they were inlined."),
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

function pickRepeat({ text, occurrences, uses }: Repeat, starts: readonly number[], selector: Selector): void {
  const stretches = starts
    .map((start): Stretch => [Math.max(0, start), start + text.length])
    .filter(([, end]) => end > 0);
  const notes = [
    uses < occurrences && `Longer entries contain it, so the packed string needs it only ${count(uses, "time")}.`,
    stretches.length < occurrences && `The markup has ${occurrences - stretches.length} of them.`,
  ];
  selector.code(stretches, { title: count(occurrences, "occurrence"), note: notes.filter(Boolean).join(" ") });
}

export function dictionaryPanel({ report, starts }: PageData, selector: Selector): Child[] {
  const { dictionary, nearRepeats, packing } = report;
  if (dictionary.length + nearRepeats.length === 0) {
    return [note(`Only the substitution packer's dictionary is listed. This entry's packer is: ${packing}.`)];
  }
  const tableOf = (list: keyof PageData["starts"], figure: "saving" | "withOneMore", heading: string): HTMLElement => {
    const repeats = report[list];
    const rows = repeats.map((repeat, index) => ({
      cells: [wholeMeter(repeat[figure], repeats[0][figure]), String(repeat.occurrences), quoted(repeat.text)],
      pick: () => pickRepeat(repeat, starts[list][index], selector),
    }));
    return table([heading, "occurs", "text"], rows, "repeats");
  };
  const near = "These only break even, or have no free token. With one more use, each would save this much.";
  return [
    note("Savings are bytes of the packed string. A space shows as ·, and a line end as ↵."),
    element(
      "div",
      { class: "columns" },
      element("div", {}, element("h3", {}, `Entries: ${dictionary.length}`), tableOf("dictionary", "saving", "saves")),
      element(
        "div",
        {},
        element("h3", {}, "Repeats that nearly paid"),
        note(nearRepeats.length > 0 ? near : "There are none."),
        nearRepeats.length > 0 && tableOf("nearRepeats", "withOneMore", "would save"),
      ),
    ),
  ];
}

export function passesPanel({ report: { savings, size, unit } }: PageData): Child[] {
  if (!savings) return [note("No pass ran on this program, so it had only terser and the packer.")];
  const { start, passes, method } = savings;
  const most = Math.max(...passes.map(({ saving = 0 }) => Math.abs(saving)));
  const figureOf = ({ saving, isNeeded }: PassSaving): HTMLElement =>
    saving === undefined
      ? element("span", { class: "hint absent" }, isNeeded ? "needed" : "not measured")
      : wholeMeter(saving, most);
  const rows = passes.map((pass) => ({
    cells: [
      figureOf(pass),
      element("span", {}, element("code", {}, pass.name), " ", element("span", { class: "hint" }, pass.description)),
    ],
  }));
  const unmeasured = passes.filter(({ saving, isNeeded }) => saving === undefined && !isNeeded);
  return [
    start !== undefined &&
      note(
        element(
          "strong",
          {},
          `${count(start, unit)} with only short names and the packer, ${size} with the passes and the search.`,
        ),
      ),
    unmeasured.length < passes.length && note(method),
    unmeasured.length > 0 &&
      note(
        "Measuring a pass takes a build without it. To measure one, run the report again with ",
        option(`--passes ${unmeasured[0].name}`),
        ", or for all of them with ",
        option("--passes"),
        ".",
      ),
    table([`${unit}s saved`, "pass that changed the program"], rows, "passes"),
  ];
}

export function leftoversPanel(data: PageData, selector: Selector): Child[] {
  const { leftovers, unit } = data.report;
  if (leftovers.length === 0) return [note("Nothing that costs more than a few bytes was left as written.")];
  const most = Math.max(...leftovers.map(({ size = 0 }) => size));
  const rows = leftovers.map(({ what, names, place, cause, fix, size }, index) => ({
    cells: [
      size === undefined ? element("span", { class: "hint absent" }, "not measured") : meter(size, most),
      element(
        "span",
        {},
        element("b", {}, what),
        " ",
        place && placeOf(data, place),
        element("div", {}, `${cause} `, element("span", { class: "hint" }, fix)),
      ),
    ],
    pick: () => selector.code(data.left[index], { title: what, size, line: place, note: names.join(", ") }),
  }));
  return [
    note(
      "Each figure is what that code, or those names or strings, take of the entry now. A fix saves a part of that.",
    ),
    table([`${unit}s now`, "what was left, why, and what to change"], rows, "leftovers"),
  ];
}

export function waysPanel(data: PageData, selector: Selector): Child[] {
  const { ways, unit, size, budget = size } = data.report;
  const most = Math.max(...ways.map(({ saving }) => saving));
  const verbs = { assumption: "Assume", constant: "Change", function: "Delete" };
  const rows = ways.map(({ kind, what, place, saving }) => ({
    cells: [
      wholeMeter(saving, most),
      element("span", {}, `${verbs[kind]} `, element("code", {}, what)),
      place ? placeOf(data, place) : "",
    ],
    pick: place && (() => selector.line(place)),
  }));
  return [
    note(`The entry is ${size - budget} over. Each saving was measured alone, so together they may save less.`),
    table(["saves", `way to save ${unit}s`, "where"], rows, "ways"),
  ];
}

export function unreplayedPanel(data: PageData, selector: Selector): Child[] {
  const lines = unreplayedOf(data.report);
  if (!data.report.verdict) {
    return [
      note(
        "Nothing was replayed. To find the lines that no replay runs, run the report with ",
        option("--verify"),
        ".",
      ),
    ];
  }
  if (!lines) return [note("Replay could not measure coverage.")];
  if (lines.length === 0) return [note("Replay ran every statement and every branch.")];
  const textOf = textsOf(data);
  const rows = lines.map((place) => ({
    cells: [element("code", {}, textOf(place)), placeOf(data, place)],
    pick: () => selector.line(place),
  }));
  return [
    note(
      "On each of these lines a statement or a branch begins that no replay ran, so nothing has checked its golfing.",
    ),
    table(["line", "where"], rows, "unreplayed"),
  ];
}
