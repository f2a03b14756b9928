import type { Random } from "../../support/random.js";
import type { Measurement } from "../cover/measurement.js";
import type { Replay } from "../shared/format.js";

interface Presses {
  all: number;
  /** How many led back to what the replay had shown before. */
  back: number;
  /** The code that the last one ran. */
  path: number;
}

/** What pressing each button does, by its place among the visible ones. */
export class Buttons {
  /** The most that there have been at once. */
  most = 0;
  private readonly presses = new Map<number, Presses>();

  learn({ events }: Replay, hashes: Int32Array, { buttons, paths }: Measurement): void {
    this.most = buttons.reduce((most, count) => Math.max(most, count), this.most);
    const seen = new Set<number>();
    events.forEach(([frame, type, index], position) => {
      const step = frame + position;
      if (type !== "anybutton" || !buttons[step - 1]) return;
      seen.add(hashes[step - 1]);
      const place = index % buttons[step - 1];
      const { all = 0, back = 0 } = this.presses.get(place) ?? {};
      const ledBack = hashes[step] !== hashes[step - 1] && seen.has(hashes[step]);
      this.presses.set(place, { all: all + 1, back: back + Number(ledBack), path: paths[step] });
    });
  }

  /** Picks among `count` buttons, with one of two weightings, chosen at random. */
  picker(random: Random, count: number): () => number {
    const alike = new Map<number, number>();
    for (const { path } of this.presses.values()) alike.set(path, (alike.get(path) ?? 0) + 1);
    // Avoids buttons that lead back, such as reset and undo, so that the others can make progress.
    const onward = ({ all, back }: Presses): number => (back / all > 1 / 3 ? 0.001 : 1);
    // Buttons that run the same code share one weight, so a lone "start" is as likely as all of a grid's cells.
    const varied = ({ path }: Presses): number => 1 / (alike.get(path) ?? 1);
    const weigh = random.pick([onward, onward, varied]);
    const places = Array.from({ length: Math.max(1, count) }, (_, place) => place);
    return () =>
      random.pickBy(places, (place) => {
        const presses = this.presses.get(place);
        return presses ? weigh(presses) : 1;
      });
  }
}
