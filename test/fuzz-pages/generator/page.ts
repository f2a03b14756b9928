import type { Random } from "../../../src/support/random.js";
import { Dice } from "../../fuzz/dice.js";
import type { Step } from "../session.js";

const FEATURES = [
  "absent",
  "animation",
  "attributes",
  "canvas",
  "classes",
  "copies",
  "customElements",
  "dispatch",
  "errors",
  "focus",
  "forms",
  "helpers",
  "keys",
  "layout",
  "markup",
  "popovers",
  "results",
  "sheets",
  "storage",
  "styles",
  "timers",
  "touch",
  "tree",
  "windowEvents",
] as const;

export type Feature = (typeof FEATURES)[number];

/** Faults in these show only when several things meet. */
const COMMON: readonly Feature[] = ["animation", "copies", "focus", "keys", "markup", "sheets"];

/** Features that have little to show without others. */
const NEEDS: Partial<Record<Feature, Feature[]>> = {
  animation: ["classes", "layout"],
  customElements: ["tree"],
  focus: ["tree"],
  keys: ["classes"],
  windowEvents: ["storage"],
};

/** A program gets few features, since one mention of a member can switch a rewrite off, and so that they meet often. */
export function pickFeatures(random: Random): Set<Feature> {
  const weigh = (feature: Feature): number => (COMMON.includes(feature) ? 2.5 : 1);
  const picked = Array.from({ length: 2 + random.below(3) }, () => random.pickBy(FEATURES, weigh));
  return new Set(picked.flatMap((feature) => [feature, ...(NEEDS[feature] ?? [])]));
}

export interface Element {
  tag: string;
  id: string;
  /** The expression by which the program names it. */
  name: string;
}

/** What the code at some place can use. */
export interface Place {
  elements: Element[];
  /** Variables that hold a number, which the code may change. */
  numbers: string[];
  /** Variables that hold true or false, which the code may change. */
  flags: string[];
  /** Parameters that a caller may leave out. */
  optionals: string[];
  /** The program's functions. Each takes one optional argument. */
  helpers: string[];
  /** Inside a handler, the types of event that its parameter `event` may have. */
  events: string[];
  /** The code runs inside another call to the browser, so it must not fire handlers in its turn. */
  isAnswer: boolean;
  depth: number;
}

/** The page being generated: the dice, and what its markup, code and input must agree on. */
export class Page extends Dice<Feature> {
  readonly file = this.word("main.js main.js main.mjs main.mjs main.ts");
  readonly classes = this.several(1, 2, () => this.word("on hit active done big-one Lit"));
  /** The input that the program listens for. */
  readonly heard: Omit<Step, "pick">[] = [];
  place: Place = {
    elements: [],
    numbers: [],
    flags: [],
    optionals: [],
    helpers: [],
    events: [],
    isAnswer: false,
    depth: 0,
  };
  private count = 0;

  has(feature: Feature): boolean {
    return this.features.has(feature);
  }

  oneOf(...texts: string[]): string {
    return this.random.pick(texts);
  }

  /** The text, some of the time. */
  maybe(text: string, probability = 0.5): string {
    return this.chance(probability) ? text : "";
  }

  /** An annotation or a cast, if the program is TypeScript. */
  typed(text: string): string {
    return this.file.endsWith(".ts") ? text : "";
  }

  freshName(stem: string): string {
    return `${stem}${++this.count}`;
  }

  className(): string {
    return this.random.pick(this.classes);
  }

  /** Mostly the first, so that listeners, actions and input meet on one element. */
  element(): Element {
    return this.chance(0.5) ? this.place.elements[0] : this.random.pick(this.place.elements);
  }

  /** Code about an element with one of some tags, if there is such an element. */
  withTag(tags: string, write: (name: string) => string): string | undefined {
    const element = this.pick(this.place.elements.filter(({ tag }) => tags.split(" ").includes(tag)));
    return element && write(element.name);
  }

  /** Writes nested code, for which some things are different. */
  inside<T>(changes: Partial<Place>, write: () => T): T {
    const outer = this.place;
    this.place = { ...outer, depth: outer.depth + 1, ...changes };
    const written = write();
    this.place = outer;
    return written;
  }
}

/** A template literal's placeholder. */
export function hole(expression: string): string {
  return `\${${expression}}`;
}

/** A text as a string, or as a template literal if it has placeholders. */
export function quoted(text: string): string {
  return text.includes("${") ? `\`${text.replaceAll("\\", "\\\\")}\`` : JSON.stringify(text);
}
