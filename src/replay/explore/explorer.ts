import type { Effort } from "../../support/effort.js";
import { Random } from "../../support/random.js";
import { CoverageMap } from "../cover/coverage-map.js";
import type { Measurement } from "../cover/measurement.js";
import { DEFAULT_WINDOW, type Input, type Replay } from "../shared/format.js";
import { cutAtFrame, inOrder } from "../shared/steps.js";
import { Activity } from "./activity.js";
import { BUDGETS, type Budget, scaled } from "./budgets.js";
import { Interests } from "./interests.js";
import { pickWindow } from "./pointing.js";
import { SeedCorpus } from "./seed-corpus.js";
import { keyTour, tour } from "./tour.js";

/** The largest share of the budget for the one long replay, and for each of the others. */
const SHARE = { long: 0.4, other: 0.15 };
/** For how many frames a short replay plays on. A page with buttons gets a press on every one. */
const LENGTHS = { frames: [200, 400, 900], turns: [12, 24, 60], buttons: [8, 16, 40] };

/** A coverage-guided fuzzer: makes each replay by what the earlier ones reached. The same seed gives the same replays. */
export class Explorer {
  readonly coverageMap = new CoverageMap();
  private interests = new Interests();
  private readonly corpus = new SeedCorpus();
  private readonly random: Random;
  private readonly totals = { replays: 0, frames: 0, inputs: 0, busyFrames: 0 };
  private readonly costs = { load: 0, frames: 0, inputs: 0 };
  private made = 0;
  /** How much of the budget is used. */
  spent = 0;
  private spentAtLastFind = 0;
  private current?: Replay;

  constructor(
    private readonly seed: number,
    private readonly effort: Effort,
  ) {
    this.random = new Random(seed);
  }

  get budget(): Budget {
    return scaled(BUDGETS[this.effort], this.coverageMap.size);
  }

  /** What a replay is likely to take of the budget. */
  costOf({ frames, events }: Replay): number {
    const { costs, totals } = this;
    if (totals.replays === 0) return frames;
    return (costs.frames / totals.frames) * frames + (costs.inputs / Math.max(1, totals.inputs)) * events.length;
  }

  /** Takes in the result of a replay, recorded or generated. */
  learn(replay: Replay, hashes: Int32Array, measurement: Measurement | undefined): void {
    const { totals, costs } = this;
    const cost = measurement?.cost ?? { load: 100, frames: replay.frames, inputs: replay.events.length };
    if (replay === this.current) this.spent += cost.load + cost.frames + cost.inputs;
    for (const part of ["load", "frames", "inputs"] as const) costs[part] += cost[part];
    totals.replays++;
    totals.frames += replay.frames;
    totals.inputs += replay.events.length;
    if (!measurement) {
      // The page could not be instrumented, so assume that every frame runs code and that it takes the usual inputs.
      totals.busyFrames += replay.frames;
      this.interests = Interests.usual();
      return;
    }

    const busy = (step: number): number => Number(measurement.paths[step] !== 0);
    totals.busyFrames += measurement.paths.reduce((sum, _, step) => sum + busy(step), -busy(0));
    totals.busyFrames -= replay.events.reduce((sum, [frame], position) => sum + busy(frame + position), 0);
    this.interests.learn(replay, hashes, measurement);
    if (replay === this.current && this.made === 1) this.interests.learnKeys(replay, measurement);
    const found = this.corpus.add(replay, hashes, measurement, this.coverageMap.add(measurement));
    if (found.code || (found.output && this.isTurnBased && this.budget.isThorough)) this.spentAtLastFind = this.spent;
  }

  /** Call `learn` on each before asking for the next. */
  *replays(): Generator<Replay> {
    yield this.issue(tour(this.seed));
    for (let index = 0; !this.isDone(index); index++) {
      yield this.issue(index === this.longAt ? this.long() : this.short(index));
    }
  }

  /** Extra replays: for keys in either page's code that the tour does not press, and for inputs only `second` takes. */
  *replaysFor(second: Interests): Generator<Replay> {
    const named = new Map([...this.interests.keys, ...second.keys]);
    const untoured = [...named.values()].filter((key) => typeof key !== "string");
    if (untoured.length > 0) yield this.issue(keyTour(this.seed, untoured));
    const favoured = this.interests.lacking(second);
    for (let index = 0; favoured && index < this.budget.few; index++) {
      yield this.issue(this.short(index, favoured));
    }
  }

  /** Whether code runs only on input, and never on a frame. */
  get isTurnBased(): boolean {
    return this.totals.busyFrames === 0;
  }

  /** How many short replays come before the long one. */
  private get longAt(): number {
    return this.interests.isInteractive ? this.budget.few : 0;
  }

  private isDone(played: number): boolean {
    const { spent, interests, coverageMap, costs } = this;
    const { total, least, patience, isThorough } = this.budget;
    const isCovered = isThorough ? coverageMap.hasEveryOutcome : coverageMap.hasAllCode;
    // Only time, chance and the window's size can change a page that takes no input.
    if (!interests.isInteractive) {
      if (isCovered && !isThorough) return played > 0 || this.isTurnBased;
      if (!interests.usesRandomness && !interests.channels.has("resize")) return played > 0;
    }
    if (played === 0) return false;
    if (spent >= total) return true;
    if (costs.load + costs.frames + costs.inputs < least) return false;
    if (isCovered && !isThorough) return true;
    return played > this.longAt && (isCovered || spent - this.spentAtLastFind >= patience);
  }

  private issue(replay: Replay): Replay {
    this.made++;
    this.current = this.made === 1 ? replay : { ...replay, name: `generated input ${this.made}` };
    return this.current;
  }

  private fresh(): Replay {
    const { random } = this;
    const window = random.below(4) === 0 ? pickWindow(random) : DEFAULT_WINDOW;
    return { name: "", frames: 1, seed: random.below(2 ** 30), window, events: [] };
  }

  /** Plays for a while, from the start or from a checkpoint. */
  private short(index: number, favoured?: Interests): Replay {
    const { random, budget, isTurnBased } = this;
    const allowance = budget.total * SHARE.other;
    const latestCheckpoint = (0.8 * allowance) / this.costPerFrame;
    const checkpoint =
      index > 0 && random.next() < (isTurnBased ? 0.9 : 0.7)
        ? this.corpus.pick(random, latestCheckpoint, isTurnBased)
        : undefined;
    const start = checkpoint?.start ?? this.fresh();
    const end =
      start.frames + random.pick(LENGTHS[isTurnBased ? (checkpoint?.buttons ? "buttons" : "turns") : "frames"]);
    const inputs = [this.interests, ...(favoured ? [favoured] : [])].flatMap((interests) =>
      new Activity(random, interests, isTurnBased, checkpoint?.buttons || undefined).between(
        start.frames,
        end,
        start.window,
      ),
    );
    return this.fit(
      { ...start, frames: end, events: [...start.events, ...inOrder([...releases(start), ...inputs])] },
      allowance,
    );
  }

  /** Plays, waits for a quarter of the time, and plays again. It reaches code that runs late. */
  private long(): Replay {
    const { random, budget, isTurnBased } = this;
    const start = this.fresh();
    const activity = new Activity(random, this.interests, isTurnBased);
    const frames = budget.long;
    const active = isTurnBased ? 40 : Math.floor(0.37 * frames);
    const events = [0, frames - active].flatMap((from) => activity.between(from + 1, from + active, start.window));
    return this.fit({ ...start, frames, events: inOrder(events) }, budget.total * SHARE.long);
  }

  private get costPerFrame(): number {
    return (this.costs.frames + this.costs.inputs) / this.totals.frames;
  }

  /** Ends a replay where its likely cost reaches `allowance`. */
  private fit(replay: Replay, allowance: number): Replay {
    const perFrame = this.costs.frames / this.totals.frames;
    const perInput = this.costs.inputs / Math.max(1, this.totals.inputs);
    const over = replay.events.find(([frame], position) => frame * perFrame + position * perInput > allowance);
    return cutAtFrame(
      replay,
      Math.max(2, Math.min(replay.frames, over?.[0] ?? Infinity, Math.ceil(allowance / perFrame))),
    );
  }
}

/** Lets go of the keys that are down at the end of a replay. */
function releases({ events, frames }: Replay): Input[] {
  const down = new Map<string, Input>();
  for (const [, type, key] of events) {
    if (type === "keydown") down.set(JSON.stringify(key), [frames, "keyup", key]);
    else if (type === "keyup") down.delete(JSON.stringify(key));
  }
  return [...down.values()];
}
