import type { Random } from "../../support/random.js";
import type { Measurement } from "../cover/measurement.js";
import type { Goal } from "../cover/tally.js";
import type { Replay } from "../shared/format.js";
import { cutAtFrame, frameOf } from "../shared/steps.js";

/** Code is rare if it ran in at most this share of all steps, and routine otherwise. */
const RARE = 0.03;
/** What has been shown is remembered up to this many hashes. */
const MOST_SEEN = 1_000_000;
const MOST_PROFILES = 2000;

/** A point in a replay from which it seems worth playing on. */
interface Lead {
  replay: Replay;
  frame: number;
  /** How often the replay had reached its goal by then. */
  record: number;
  tries: number;
  /** How many buttons there were by then. */
  buttons: number;
}

/**
 * Keeps the most promising starts for further replays: where rare code last ran, in the replay that ran it most often
 * (the most coins taken, the most levels won), where code that is now routine first ran, and where something new last showed.
 */
export class Leads {
  private readonly byGoal = new Map<Goal, Lead>();
  private readonly byProfile = new Map<number, { lead: Lead; visits: number }>();
  private readonly seen = new Set<number>();
  private novelty?: Lead;
  private steps = 0;

  /** Tells whether the replay reached new code, or showed something new. */
  add(replay: Replay, hashes: Int32Array, measurement: Measurement, goals: Goal[]): Record<"code" | "sight", boolean> {
    const { steps, firstFrame, lastFrame } = measurement;
    const news = { code: false, sight: false };
    this.steps += hashes.length;
    const leadAt = (frame: number, record: number): Lead => {
      const step = frame + replay.events.filter(([at]) => at <= frame).length;
      return { replay, frame, record, tries: 0, buttons: measurement.buttons[step] };
    };
    goals.forEach((goal, counter) => {
      const record = steps[counter];
      const best = this.byGoal.get(goal);
      if (record === 0) return;
      const isRare = record <= Math.max(3, RARE * (lastFrame[counter] - firstFrame[counter])) || this.isRare(goal);
      const frame = (isRare ? lastFrame : firstFrame)[counter];
      const isBetter =
        !best || (isRare && record > best.record) || ((!isRare || record === best.record) && frame < best.frame);
      if (!isBetter) return;
      news.code ||= !best;
      this.byGoal.set(goal, leadAt(frame, record));
    });

    replay.events.forEach(([frame], position) => {
      const profile = measurement.profiles[frame + position];
      const known = this.byProfile.get(profile);
      if (profile === 0 || (!known && this.byProfile.size >= MOST_PROFILES)) return;
      const lead = known && known.lead.frame <= frame ? known.lead : leadAt(frame, 0);
      this.byProfile.set(profile, { lead, visits: (known?.visits ?? 0) + 1 });
    });

    let lastNew = -1;
    hashes.forEach((hash, step) => {
      if (this.seen.size < MOST_SEEN && this.seen.size < this.seen.add(hash).size) lastNew = step;
    });
    news.sight = lastNew >= 0;
    if (news.sight) this.novelty = leadAt(frameOf(replay, lastNew), 0);
    return news;
  }

  /** The start of an earlier replay, of at most `longest` frames. Rare goals and leads that are little tried come first. */
  pick(random: Random, longest: number, isTurnBased: boolean): { start: Replay; buttons: number } | undefined {
    // Many counters are reached together, and would otherwise outvote a lone one.
    const candidates = new Map<string, { leads: Lead[]; weight: number }>();
    const offer = (lead: Lead, rarity: number): void => {
      if (lead.frame === 0 || lead.frame >= longest) return;
      const place = `${lead.replay.name} ${lead.frame}`;
      const { leads = [], weight = 0 } = candidates.get(place) ?? {};
      leads.push(lead);
      candidates.set(place, { leads, weight: Math.max(weight, rarity / (1 + lead.tries)) });
    };
    for (const [goal, lead] of this.byGoal) offer(lead, 1 / goal.steps);
    // In a puzzle, how often the loops and branches of one move ran tells how it stands: cells left, tiles in place.
    if (isTurnBased) for (const { lead, visits } of this.byProfile.values()) offer(lead, 1 / visits);
    if (this.novelty) offer(this.novelty, 1 / 30);

    if (candidates.size === 0) return undefined;
    const { leads } = random.pickBy([...candidates.values()], ({ weight }) => weight);
    for (const lead of leads) lead.tries++;
    const [{ replay, frame, buttons }] = leads;
    return { start: cutAtFrame(replay, frame + 1), buttons };
  }

  private isRare(goal: Goal): boolean {
    return goal.steps <= RARE * this.steps;
  }
}
