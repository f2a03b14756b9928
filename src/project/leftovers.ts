/** What the passes had to leave, as a short list for the author: the dearest cause first. */
import { deflateRawSync } from "node:zlib";
import type { SourceMap } from "../compile/source-map.js";
import type { Leftover } from "../passes/leftovers.js";
import { LETTERS } from "../search/name-table.js";
import { displayPath } from "../support/files.js";
import { groupBy } from "../support/maps.js";
import { count } from "../support/words.js";
import { targetNamed } from "../targets/index.js";
import { isDeflated } from "../targets/target.js";
import type { Golfed } from "./pipeline.js";

/** Something that stayed as it was written, with one cause. */
export interface Left extends Pick<Leftover, "kind" | "cause" | "fix"> {
  /** In a few words, such as "2 property names (speed, lives)". */
  what: string;
  /** Where the cause stands. Absent if it is in markup that the settings give. */
  place?: { file: string; line: number };
  /** About what it costs, in the target's unit. */
  cost: number;
  /** The names that were kept, the dearest first. */
  names: string[];
}

/** What the passes take off packed code that is already minified, on typical games. */
const SHARE_OF_PASSES = 0.15;
/** A cause is not worth the author's time below this cost, or below this share of the entry. */
const LEAST = { cost: 4, share: 0.001 };
const MOST_LISTED = 20;
const MOST_NAMED = 3;

const SUBJECTS: Record<Leftover["kind"], string> = {
  program: "the whole program, on which no pass ran",
  code: "code as written",
  names: "name",
  properties: "property name",
  css: "CSS as written",
  html: "HTML as written",
  glsl: "GLSL as written",
};

function describe(kind: Leftover["kind"], names: readonly string[]): string {
  if (names.length === 0) return SUBJECTS[kind];
  const some = [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ["…"] : [])].join(", ");
  const counted = count(names.length, SUBJECTS[kind === "code" ? "names" : kind]);
  return `${kind === "code" ? `${SUBJECTS.code} and ` : ""}${counted} (${some})`;
}

/** Roughly what a minifier leaves of CSS, markup, a shader or code. */
function squeezed(text: string): string {
  return text
    .replace(/\/\*.*?\*\/|<!--.*?-->|(?<![:"'])\/\/[^\n]*/gs, "")
    .replace(/\s*([{}();:,=<>+*/])\s*/g, "$1")
    .replace(/\s+/g, " ")
    .replace(/="([\w#.-]+)"/g, "=$1");
}

/** Measures the program with and without what was left, by a quick stand-in for the entry's packer. */
class Estimator {
  private readonly code: string;
  private readonly length: number;
  private readonly counts: Map<string, string[]>;
  /** The code's part of the entry. */
  private readonly size: number;
  private readonly measure: (text: string) => number;

  constructor({ stages, entry, recipe }: Golfed) {
    this.code = stages.at(-2)?.code ?? "";
    const isPacked = entry.packer !== "none" || isDeflated(entry);
    this.measure = isPacked ? (text) => deflateRawSync(text).length : (text) => text.length;
    this.length = this.measure(this.code) || 1;
    // A packer's decoder, the markup and a zip's other members do not shrink with the code.
    this.size = Math.min(entry.size, targetNamed(recipe.target).count(Buffer.from(entry.script)), this.length);
    this.counts = groupBy(this.code.match(/[\w$]+/g) ?? [], (word) => word);
  }

  /** Those of some names that are in the program and could be shorter, the dearest first. */
  survivors(names: readonly string[]): string[] {
    const weight = (name: string): number => (name.length - 1) * Math.sqrt(this.counts.get(name)?.length ?? 0);
    return [...new Set(names)].filter(weight).sort((a, b) => weight(b) - weight(a));
  }

  cost(kind: Leftover["kind"], names: readonly string[], text: string): number {
    if (kind === "program") return this.size * SHARE_OF_PASSES;
    const short = new Map(names.map((name, index) => [name, LETTERS[index % LETTERS.length]]));
    const renamed = short.size > 0 && this.code.replace(/[\w$]+/g, (word) => short.get(word) ?? word);
    const ofNames = renamed ? this.length - this.measure(renamed) : 0;
    const ofText =
      this.measure(text) - this.measure(squeezed(text)) * (kind === "code" && text ? 1 - SHARE_OF_PASSES : 1);
    return ((ofNames + ofText) * this.size) / this.length;
  }
}

/** `map` leads from the linked code to the author's files. */
export function leftoversOf(golfed: Golfed, map: SourceMap): Left[] {
  const { variant, entry } = golfed;
  if (variant.leftovers.length === 0) return [];
  const estimator = new Estimator(golfed);
  const placed = variant.leftovers.map((leftover) => {
    const found = leftover.offset === undefined ? undefined : map.placeAt(leftover.offset);
    return { ...leftover, place: found && { file: displayPath(found.file), line: found.line } };
  });
  const groups = groupBy(placed, ({ kind, cause, place }) => JSON.stringify([kind, cause, place]));
  const listed = [...groups.values()].map((group): Left => {
    const [{ kind, cause, fix, place }] = group;
    const names = estimator.survivors(group.flatMap((leftover) => leftover.names ?? []));
    const cost = estimator.cost(kind, names, group.map(({ text }) => text ?? "").join(""));
    return { kind, what: describe(kind, names), place, cause, fix, cost: Math.round(cost), names };
  });
  return listed
    .filter(({ kind, cost }) => kind === "program" || cost >= Math.max(LEAST.cost, entry.size * LEAST.share))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_LISTED);
}
