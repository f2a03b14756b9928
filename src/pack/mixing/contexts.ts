/** The odds model's contexts: the groups of one regular expression, matched against what follows a character. */

import { unlessThrown } from "../../support/unless-thrown.js";
import type { OddsSettings } from "./settings.js";

const WITHIN_RUN = /^(?:\w\w|\W\W)/;

/** A pattern as brackets and atoms. */
export function partsOf(pattern: string): string[] {
  return pattern.match(/\(\?=|\.\{.\}|[\\[].*?\*|./g) ?? [];
}

/** Undefined if the pattern's brackets do not balance. The empty alternative matches where the text is too short. */
export function regexOf(pattern: string, hasLines: boolean): RegExp | undefined {
  return unlessThrown(() => new RegExp(`${pattern}|`, hasLines ? "s" : ""));
}

/** What the decoder splits a group at. Its short way to leave a group whole splits it at "true", or at its number. */
function separatorOf({ shapes, lastShaped }: OddsSettings, group: number): RegExp | string | undefined {
  if (shapes.length === 0) return undefined;
  if (group <= lastShaped) return new RegExp(shapes[group % shapes.length]);
  return String(lastShaped > 0 || group);
}

/** Numbers one group's contexts from 0. */
export class Group {
  /** How many it has matched, in all. */
  characters = 0;
  private readonly byMatch = new Map<string, number>();
  private readonly byKey = new Map<string, number>();
  private readonly separator: RegExp | string | undefined;

  constructor(settings: OddsSettings, group: number) {
    this.separator = separatorOf(settings, group);
  }

  numberOf(matched = ""): number {
    this.characters += matched.length;
    let number = this.byMatch.get(matched);
    if (number === undefined) {
      const key = this.separator ? matched.split(this.separator).join() : matched;
      number = this.byKey.get(key) ?? this.byKey.size;
      this.byKey.set(key, number);
      this.byMatch.set(matched, number);
    }
    return number;
  }
}

/** Counts the characters that a star would pass over: those that are alike in being of a word or not. */
export class Runs {
  characters = 0;
  private run = 0;

  add(known: string): void {
    this.run = WITHIN_RUN.test(known) ? this.run + 1 : 1;
    this.characters += this.run;
  }
}

/** One group's context at each position of a text. */
export interface Column {
  numbers: Int32Array;
  characters: number;
}

/** For each group, the atoms before it and within it. Groups alike in those match alike, but at the text's very end. */
function descriptionsOf(settings: OddsSettings): string[] {
  const groups = [""];
  const open: { group?: number; before: string }[] = [];
  let atoms = "";
  for (const part of partsOf(settings.pattern)) {
    if (part[0] === "(") open.push({ group: part === "(" ? groups.push("") - 1 : undefined, before: atoms });
    else if (part !== ")") atoms += part;
    else {
      const { group, before } = open.pop() as (typeof open)[number];
      if (group) groups[group] = before === atoms ? " " : `${before} ${atoms}`;
      else atoms = before;
    }
  }
  return groups.with(0, ` ${atoms}`).map((description, group) => `${description} ${separatorOf(settings, group)}`);
}

/** The columns of one text. Only a search, which needs no more than an estimate, may ask for a second pattern. */
export class Columns {
  readonly runs = new Runs();
  private readonly known = new Map<string, Column>();

  constructor(private readonly text: string) {
    for (let index = text.length; index--; ) this.runs.add(text.slice(index + 1));
  }

  of(settings: OddsSettings, regex: RegExp): Column[] {
    const { text, known } = this;
    if (known.size * text.length > 1 << 24) known.clear();
    const descriptions = descriptionsOf(settings);
    const missing = [...descriptions.keys()]
      .filter((group) => !known.has(descriptions[group]))
      .map((index) => ({ index, group: new Group(settings, index), numbers: new Int32Array(text.length) }));
    for (let at = missing.length > 0 ? text.length : 0; at--; ) {
      const match = regex.exec(text.slice(at + 1)) as RegExpExecArray;
      for (const { index, group, numbers } of missing) numbers[at] = group.numberOf(match[index]);
    }
    const columns = descriptions.map((description) => known.get(description) as Column);
    // Two new groups that are described alike each keep their own column, so the first pattern's are exact.
    for (const { index, group, numbers } of missing) {
      columns[index] = { numbers, characters: group.characters };
      known.set(descriptions[index], columns[index]);
    }
    return columns;
  }
}
