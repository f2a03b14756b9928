import type { Random } from "../../support/random.js";
import type { CounterTotal } from "../cover/coverage-map.js";
import type { Measurement } from "../cover/measurement.js";
import type { Replay } from "../shared/format.js";
import { cutAtFrame, cutAtStep, reach } from "../shared/steps.js";
import { shortcut } from "./shortcut.js";

/** Code is rare if it ran in at most this share of all steps, and routine otherwise. */
const RARE = 0.03;
/** How many hashes of the page's output are remembered, to tell new output from old. */
const MOST_SEEN = 1_000_000;
/** How many of a counter's lowest counts have a checkpoint, and after how many tries one gives way to its equal. */
const LOWS = 6;
const STALE = 3;

/** A point in a replay from which it seems worth playing on. */
interface Checkpoint {
  replay: Replay;
  /** The replay up to there, with only the inputs that matter if the page is turn-based. */
  shortest(): Replay;
  frame: number;
  /** In how many steps the replay reached the counter that this checkpoint is kept for. */
  hits: number;
  tries: number;
  /** How many buttons there were by then. */
  buttons: number;
}

/**
 * A fuzzer's seed corpus: the beginnings of earlier replays that new ones continue. It keeps a checkpoint
 * - where rare code last ran, in the replay that ran it most often (the most coins taken, the most levels won);
 * - where code that is now routine first ran;
 * - in a turn-based game, where a loop or branch ran least often in a move (the fewest cells left to clear);
 * - where the page last showed something new.
 */
export class SeedCorpus {
  private readonly byCounter = new Map<CounterTotal, Checkpoint>();
  private readonly byLow = new Map<number, (Checkpoint & { moves: number })[]>();
  private readonly seen = new Set<number>();
  private lastNewOutput?: Checkpoint;
  private steps = 0;

  /** Tells whether the replay reached new code, or showed something new. */
  add(
    replay: Replay,
    hashes: Int32Array,
    measurement: Measurement,
    totals: CounterTotal[],
  ): Record<"code" | "output", boolean> {
    const { steps, firstFrame, lastFrame } = measurement;
    const found = { code: false, output: false };
    this.steps += hashes.length;
    const { paths, canvases } = measurement;
    const shown = canvases.length > 0 ? undefined : hashes;
    const checkpointAt = (frame: number, hits: number, step = endOfFrame(replay, frame)): Checkpoint => {
      const shortest = (): Replay => shortcut(cutAtStep(replay, step), paths, shown);
      return { replay, shortest, frame, hits, tries: 0, buttons: measurement.buttons[step] };
    };
    totals.forEach((total, counter) => {
      const hits = steps[counter];
      const best = this.byCounter.get(total);
      if (hits === 0) return;
      const isRare = hits <= Math.max(3, RARE * (lastFrame[counter] - firstFrame[counter])) || this.isRare(total);
      const frame = (isRare ? lastFrame : firstFrame)[counter];
      const isBetter = !best || (isRare && hits > best.hits) || ((!isRare || hits === best.hits) && frame < best.frame);
      if (!isBetter) return;
      found.code ||= !best;
      this.byCounter.set(total, checkpointAt(frame, hits));
    });

    for (const [key, { hits, step }] of measurement.lows) {
      const known = this.byLow.get(key) ?? [];
      const moves = paths.subarray(0, step).filter((path) => path !== 0).length;
      // The fewer moves it took, the fewer did harm. One that has led nowhere may be a dead end all the same.
      const rival = known.find((other) => other.hits === hits);
      if (rival && rival.moves <= moves && rival.tries < STALE) continue;
      const low = { ...checkpointAt(reach(replay, step).frame, hits, step), moves };
      const all = [...known.filter((other) => other !== rival), low].sort((a, b) => a.hits - b.hits);
      this.byLow.set(key, all.slice(0, LOWS));
    }

    let lastNew = -1;
    hashes.forEach((hash, step) => {
      if (this.seen.size < MOST_SEEN && this.seen.size < this.seen.add(hash).size) lastNew = step;
    });
    found.output = lastNew >= 0;
    if (found.output) this.lastNewOutput = checkpointAt(reach(replay, lastNew).frame, 0);
    return found;
  }

  /** An earlier replay up to a checkpoint before frame `longest`. Rare code and little-tried checkpoints are favoured. */
  pick(random: Random, longest: number, isTurnBased: boolean): { start: Replay; buttons: number } | undefined {
    // Checkpoints at one frame count as one candidate, or a block with many counters would be picked far too often.
    const candidates = new Map<string, { checkpoints: Checkpoint[]; weight: number }>();
    const offer = (checkpoint: Checkpoint, rarity: number): void => {
      if (checkpoint.frame === 0 || checkpoint.frame >= longest) return;
      const place = `${checkpoint.replay.name} ${checkpoint.frame}`;
      const { checkpoints = [], weight = 0 } = candidates.get(place) ?? {};
      checkpoints.push(checkpoint);
      candidates.set(place, { checkpoints, weight: Math.max(weight, rarity / (1 + checkpoint.tries)) });
    };
    for (const [total, checkpoint] of this.byCounter) offer(checkpoint, 1 / total.steps);
    // In a puzzle, how often each loop and branch ran in a move reflects the state, such as how many cells are left.
    for (const lows of isTurnBased ? this.byLow.values() : []) {
      for (const [rank, checkpoint] of lows.entries()) offer(checkpoint, (lows.length / LOWS) ** 2 / (1 + rank));
    }
    if (this.lastNewOutput) offer(this.lastNewOutput, 1 / 30);

    if (candidates.size === 0) return undefined;
    const { checkpoints } = random.pickBy([...candidates.values()], ({ weight }) => weight);
    for (const checkpoint of checkpoints) checkpoint.tries++;
    const [{ replay, shortest, frame, buttons }] = checkpoints;
    return { start: isTurnBased ? shortest() : cutAtFrame(replay, frame + 1), buttons };
  }

  private isRare(total: CounterTotal): boolean {
    return total.steps <= RARE * this.steps;
  }
}

function endOfFrame({ events }: Replay, frame: number): number {
  return frame + events.filter(([at]) => at <= frame).length;
}
