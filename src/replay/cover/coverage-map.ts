import { LineIndex } from "../../support/lines.js";
import { getOrInsert } from "../../support/maps.js";
import type { Coverage, Page } from "../verdict.js";
import type { Unit } from "./instrument.js";
import type { MeasuredScript, Measurement } from "./measurement.js";
import { programIn, type SourceRange, scriptIn } from "./places.js";

/** Code that never ran is quoted if its line is longer than this, as a line number would not find it. */
const LONG_LINE = 200;
const EXCERPT_LENGTH = 60;

/** A counter, over all the replays so far. */
export interface CounterTotal {
  /** In how many steps it was reached. */
  steps: number;
}

interface Script extends MeasuredScript {
  totals: CounterTotal[];
}

/** Adds up what ran in many replays of one page. */
export class CoverageMap {
  private readonly scripts = new Map<string, Script>();

  /** How many counters the page has. */
  get size(): number {
    return [...this.scripts.values()].reduce((sum, { counters }) => sum + counters, 0);
  }

  get hasAllCode(): boolean {
    return [...this.scripts.values()].every(({ units, totals, firstCounter }) =>
      units.every(({ counter }) => totals[counter - firstCounter].steps > 0),
    );
  }

  /** Whether all code has run and every comparison has been both true and false. */
  get hasEveryOutcome(): boolean {
    return [...this.scripts.values()].every(({ totals }) => totals.every(({ steps }) => steps > 0));
  }

  /** Adds one replay's counts, and gives the running total for each of its counters. */
  add({ scripts, steps }: Measurement): CounterTotal[] {
    const totals = scripts.flatMap((script) => {
      const unreached = (): CounterTotal[] => Array.from({ length: script.counters }, () => ({ steps: 0 }));
      return getOrInsert(this.scripts, script.code, () => ({ ...script, totals: unreached() })).totals;
    });
    totals.forEach((total, counter) => {
      total.steps += steps[counter];
    });
    return totals;
  }

  /** Leaves out a target's shim, which comes before the program, and the linker's own helpers. */
  coverage(page: Page): Coverage {
    const scripts = [...this.scripts.values()];
    const coverage: Coverage = { share: 1, ran: 0, total: 0, unreplayed: {}, excerpts: [] };
    const first = scripts.findIndex(({ code }) => programIn(page, code));
    for (const script of scripts.slice(page.files ? 0 : Math.max(0, first))) {
      count(script, (script === scripts[first] ? programIn : scriptIn)(page, script.code), coverage);
    }
    for (const [file, lines] of Object.entries(coverage.unreplayed)) {
      coverage.unreplayed[file] = [...new Set(lines)].sort((a, b) => a - b);
    }
    return { ...coverage, share: coverage.total > 0 ? coverage.ran / coverage.total : 1 };
  }
}

function count(
  { code, units, totals, firstCounter }: Script,
  range: SourceRange | undefined,
  coverage: Coverage,
): void {
  const lines = new LineIndex(code, "editor");
  const isOnLongLine = ({ start }: Unit): boolean => {
    const { line } = lines.positionOf(start);
    return (lines.starts[line + 1] ?? code.length) - lines.starts[line] > LONG_LINE;
  };
  let shownUpTo = 0;
  for (const unit of units.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const place = range && unit.start >= range.start && unit.start < range.end ? range.placeAt(unit.start) : undefined;
    if (range && !place) continue;
    coverage.total++;
    if (totals[unit.counter - firstCounter].steps > 0) {
      coverage.ran++;
      continue;
    }
    if (place?.line) {
      coverage.unreplayed[place.file] ??= [];
      coverage.unreplayed[place.file].push(place.line);
    }
    if ((place && !isOnLongLine(unit)) || unit.start < shownUpTo) continue;
    shownUpTo = unit.end;
    const text = code.slice(unit.start, unit.end).replace(/[\s\p{Cc}]+/gu, " ");
    coverage.excerpts.push(text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text);
  }
}
