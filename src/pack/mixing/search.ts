/** Finds a model by its estimated size, then tries ways to write it as digits. */
import type { Effort } from "../../support/effort.js";
import { Random } from "../../support/random.js";
import { sum } from "../../support/sum.js";
import { codedFor } from "./ascii.js";
import { BITS_PER_BYTE } from "./bits.js";
import { deflatedScriptSize } from "./deflated-size.js";
import { type Memo, type Traits, traitsOf } from "./model.js";
import { changed } from "./moves.js";
import { LONGEST_FOR_ODDS } from "./odds.js";
import { decoderLength, modelOf, scriptsFor } from "./script.js";
import { LAST_RESORTS, ODDS_SEEDS, VOTES_SEED } from "./seeds.js";
import {
  type CoderSettings,
  DEFLATED_BASE,
  type MixerSettings,
  type ModelSettings,
  mixerSettings,
} from "./settings.js";

export interface MixerSearch {
  effort: Effort;
  seed: number;
  /** An earlier result. The new one is no larger. */
  start?: MixerSettings;
  /** The most seconds that the decoder may take. */
  startup?: number;
  /** The script will be deflated, so what counts is its size after that. */
  isDeflated?: boolean;
}

interface Plan {
  /** How many seeds of the odds model are tried on a short text. From the usual length up, all are. */
  seeds: number;
  /** How many changes are tried on each kind of model, for a text of the usual length. */
  changes: Record<ModelSettings["kind"], number>;
  /** How many models are written as digits, and in what ways. */
  finalists: number;
  digits: [base: number, spacing: number][];
  /** How many of `FLOORS`, for a text of the usual length. */
  floors: number;
  width: number;
}

const PLANS: Record<Effort, Plan> = {
  quick: {
    seeds: 2,
    changes: { votes: 0, odds: 0 },
    finalists: 1,
    digits: [[124, 17]],
    floors: 3,
    width: 70,
  },
  normal: {
    seeds: 9,
    changes: { votes: 20, odds: 100 },
    finalists: 1,
    digits: [
      [124, 9],
      [124, 37],
      [127, 1],
    ],
    floors: 9,
    width: 150,
  },
  max: {
    seeds: 9,
    changes: { votes: 200, odds: 5000 },
    finalists: 3,
    digits: [
      [124, 7],
      [124, 9],
      [125, 9],
      [124, 37],
      [124, 97],
      [126, 1],
      [127, 1],
    ],
    floors: 9,
    width: 2000,
  },
};
/** All take three characters to write. Which gives the fewest digits is luck, and worth a few bytes. */
const FLOORS = [9e6, 5e6, 3e6, 1e6, 7e6, 8e6, 6e6, 4e6, 2e6];
/** Base 64 has no spare digits, so luck matters more: a few of its digits always fall outside the usual 64. */
const DEFLATED_FLOORS = [1e6, 2e6, 5e6, 9e6];
/** Longer texts get fewer changes, so that time grows with the square root of length. */
const USUAL_LENGTH = 2000;
/** No shorter text pays for the decoder. */
const SHORTEST = 220;
/** Changes gain a model less than this share, so one that starts further behind cannot win. */
const WITHIN_REACH = 1.035;
/** The starting temperature, in bytes. */
const HOT = 4;

interface Scored {
  model: ModelSettings;
  size: number;
}

/** Estimates each model once. */
class Scores {
  private readonly known = new Map<string, Scored>();
  private readonly traits: Traits;
  private readonly memo: Memo = {};

  constructor(
    private readonly coded: string,
    private readonly startup = Number.POSITIVE_INFINITY,
  ) {
    this.traits = traitsOf(coded);
  }

  /** Hoists only if it must. Undefined for settings that were scored before, or are not valid. */
  add(settings: ModelSettings): Scored | undefined {
    const model = settings.kind === "odds" ? { ...settings, hoists: false } : settings;
    const key = JSON.stringify(Object.entries(model).sort());
    if (this.known.has(key) || !mixerSettings.shape.model.safeParse(model).success) return undefined;
    let scored = this.score(model);
    if (scored?.size === Number.POSITIVE_INFINITY && model.kind === "odds")
      scored = this.score({ ...model, hoists: true });
    if (scored) this.known.set(key, scored);
    return scored;
  }

  private score(model: ModelSettings): Scored | undefined {
    const built = modelOf(model, this.traits);
    if (!built) return undefined;
    const bits = built.seconds(this.coded.length) <= this.startup && built.code(this.coded, this.memo)?.bits;
    return { model, size: bits ? sum(bits) / BITS_PER_BYTE + decoderLength(built) : Number.POSITIVE_INFINITY };
  }

  /** Those that can code the text, smallest first. */
  ranked(): Scored[] {
    return [...this.known.values()].filter(({ size }) => Number.isFinite(size)).sort((a, b) => a.size - b.size);
  }
}

function anneal(scores: Scores, start: Scored, changes: number, random: Random): void {
  let current = start;
  for (let done = 0, tries = 0; done < changes && tries < 30 * changes; tries++) {
    const scored = scores.add(changed(current.model, random));
    if (!scored) continue;
    const left = 1 - ++done / changes;
    if (scored.size <= current.size + HOT * left * random.next()) current = scored;
  }
}

/** Undefined for a text that is too long, or plainly too short to pay. */
export function searchMixer(text: string, search: MixerSearch): MixerSettings | undefined {
  const { effort, seed, start, startup, isDeflated } = search;
  if (text.length < SHORTEST || text.length > LONGEST_FOR_ODDS) return undefined;
  const coded = codedFor(text);
  if (coded.length > LONGEST_FOR_ODDS) return undefined;
  const plan = PLANS[effort];
  const share = Math.min(1, Math.sqrt(USUAL_LENGTH / coded.length));
  const random = new Random(seed);
  const scores = new Scores(coded, startup);
  if (start) scores.add(start.model);
  scores.add(VOTES_SEED);
  for (const model of ODDS_SEEDS.slice(0, plan.seeds)) scores.add(model);
  for (const model of LAST_RESORTS) if (scores.ranked().length === 0) scores.add(model);
  if (coded.length >= USUAL_LENGTH) for (const model of ODDS_SEEDS) scores.add(model);
  for (const kind of ["odds", "votes"] as const) {
    const ranked = scores.ranked();
    const first = ranked.find(({ model }) => model.kind === kind);
    if (first && first.size <= WITHIN_REACH * ranked[0].size) anneal(scores, first, plan.changes[kind] * share, random);
  }

  const { width } = plan;
  const floors = FLOORS.slice(0, Math.ceil(plan.floors * Math.min(1, USUAL_LENGTH / coded.length)));
  const ways = floors.flatMap((floor) => plan.digits.map(([base, spacing]) => ({ base, spacing, floor, width })));
  if (isDeflated) ways.push(...DEFLATED_FLOORS.map((floor) => ({ base: DEFLATED_BASE, spacing: 1, floor, width })));
  let best: { settings: MixerSettings; length: number } | undefined;
  /** Whether the model could be written. An estimate can miss that a character costs too many bits. */
  const tries = (model: ModelSettings, coders: CoderSettings[]): boolean => {
    const write = scriptsFor(text, model);
    for (const coder of coders) {
      const script = write?.(coder);
      const length = script && (isDeflated ? deflatedScriptSize(script) : script.length);
      if (length && !(best && best.length <= length)) best = { settings: { ...coder, model }, length };
    }
    return write !== undefined;
  };
  if (start) tries(start.model, [start]);
  let finalists = 0;
  for (const { model } of scores.ranked()) if (finalists < plan.finalists && tries(model, ways)) finalists++;
  return best?.settings;
}
