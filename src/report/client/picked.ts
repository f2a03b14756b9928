/** What is selected: its cost, its golfed code, and why a line costs what it does. */
import { groupBy } from "../../support/maps.js";
import { type Child, element } from "../../support/web/element.js";
import type { Constant, PageData, SourceLine } from "../types.js";
import { keyOf, type Selection, type Selector } from "./selection.js";
import { shortPath } from "./source-text.js";
import { explainTwins, twinFinder } from "./twins.js";
import { figure, quoted } from "./widgets.js";

const MOST_QUOTED = 60;
const LONGEST_QUOTE = 400;
const HELP =
  "Pick a line or some golfed code to see what it costs and where it went. " +
  "Tab and the arrow keys do the same, and Esc clears. A line marked “folded” is a constant that went into other lines.";
const NO_CODE = "It needs none, or the passes removed it or merged it into other lines.";

class Explainer {
  private readonly constants: Map<string, Constant[]>;
  private readonly withCode: Set<string>;
  private twinOf?: ReturnType<typeof twinFinder>;

  constructor(
    private readonly data: PageData,
    private readonly follow: (line: SourceLine) => void,
  ) {
    this.constants = groupBy(data.constants, keyOf);
    this.withCode = new Set(data.report.lines.map(keyOf));
  }

  describe({ title, size, stretches, line, isLine, note }: Selection): HTMLElement[] {
    const { code, report } = this.data;
    const constants = (isLine && line && this.constants.get(keyOf(line))) || [];
    const hasCode = stretches.length > 0;
    const isFolded = constants.some(({ uses }) => uses.length > 0);
    const cost = hasCode ? `${figure(size)} ${report.unit}s` : isLine && (isFolded ? "Folded" : "No code of its own");
    const paragraphs: Child[][] = [
      [element("strong", {}, cost), " ", element("span", { class: "hint" }, title)],
      ...constants.map((constant) => this.aboutConstant(constant, hasCode)),
      isLine && line && hasCode ? this.aboutTwin(line) : [],
      [isLine && !hasCode && constants.length === 0 ? NO_CODE : note],
    ];
    const texts = [...new Set(stretches.map((stretch) => code.slice(...stretch)))].slice(0, MOST_QUOTED);
    const quotes = texts.map((text) => quoted(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text));
    return [
      ...paragraphs.filter((parts) => parts.some(Boolean)).map((parts) => element("p", {}, parts)),
      element("div", { class: "quotes" }, quotes),
    ];
  }

  private link(place: SourceLine): HTMLElement {
    const link = element("button", { class: "link" }, `${shortPath(this.data, place.file)}:${place.line}`);
    link.addEventListener("click", () => this.follow(place));
    return link;
  }

  /** A use in another constant that left no code leads on to that one's uses. */
  private destinationsOf({ uses }: Constant): SourceLine[] {
    const reached = new Map(uses.map((use) => [keyOf(use), use]));
    const onward = (key: string): SourceLine[] =>
      this.withCode.has(key) ? [] : (this.constants.get(key) ?? []).flatMap((next) => next.uses);
    for (const key of reached.keys()) for (const use of onward(key)) reached.set(keyOf(use), use);
    return [...reached].filter(([key]) => onward(key).length === 0).map(([, use]) => use);
  }

  private aboutConstant(constant: Constant, hasCode: boolean): Child[] {
    const name = element("code", {}, constant.name);
    const destinations = this.destinationsOf(constant);
    if (destinations.length === 0) return hasCode ? [] : ["Nothing uses ", name, ", so it was removed."];
    const live = destinations.filter((line) => this.withCode.has(keyOf(line)));
    const links = (live.length > 0 ? live : destinations).flatMap((line, index) => [
      index > 0 && ", ",
      this.link(line),
    ]);
    if (live.length === 0) return [name, " is used only by lines that have no code of their own: ", ...links];
    return hasCode ? [name, " is used by ", ...links] : [name, " was folded into, and is paid for by, ", ...links];
  }

  private aboutTwin(line: SourceLine): Child[] {
    this.twinOf ??= twinFinder(this.data);
    const twins = this.twinOf(line);
    if (!twins) return [];
    const [own, twin] = twins;
    return [
      "Its twin ",
      this.link(twin),
      ` costs ${figure(twin.size)}. `,
      explainTwins(own, twin, this.data.report.packing),
    ];
  }
}

/** `follow` is called with the line of a link that the reader chose. */
export function pickedPane(data: PageData, selector: Selector, follow: (line: SourceLine) => void): HTMLElement {
  const help = element("span", { class: "hint" }, HELP);
  const status = element("div", { role: "status", class: "picked" }, help);
  const explainer = new Explainer(data, follow);
  selector.listen((selection) => {
    status.replaceChildren(...(selection ? explainer.describe(selection) : [help]));
    status.scrollTop = 0;
  });
  return status;
}
