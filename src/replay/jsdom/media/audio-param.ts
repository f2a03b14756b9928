import { showNumber } from "../../shared/hash.js";
import { showSamples } from "./audio-buffer.js";
import { finite, type Graph } from "./audio-graph.js";
import { showSeconds } from "./sounds.js";

interface Automation {
  kind: "set" | "linear" | "exponential" | "target" | "curve";
  value: number;
  time: number;
  /** A target's time constant, or a curve's length and samples. */
  detail?: number | string;
}

/** The node that a parameter belongs to. */
interface Owner {
  graph: Graph;
  touch(): void;
}

/** An `AudioParam`: its value now, and the changes that are still to come. */
export class AudioParam {
  readonly #owner: Owner;
  readonly #initial: number;
  /** In order of time. The first is always a "set". */
  #events: Automation[];

  constructor(owner: Owner, initial: number) {
    this.#owner = owner;
    this.#initial = initial;
    this.#events = [{ kind: "set", value: initial, time: -1 }];
  }

  /** Empty if it is at its initial value for good. */
  static describe(param: AudioParam): string {
    const events = param.#events;
    if (events.length === 1 && events[0].value === param.#initial) return "";
    const { origin } = param.#owner.graph;
    const words = events.map(({ kind, value, time, detail }, index) => {
      const timeless = index === 0 && !/linear|exponential/.test(events[1]?.kind ?? "");
      const more = typeof detail === "number" ? ` by ${showSeconds(detail)}` : (detail ?? "");
      return timeless ? showNumber(value) : `${kind} ${showNumber(value)} at ${showSeconds(origin + time)}${more}`;
    });
    return words.join(", ");
  }

  get defaultValue(): number {
    return this.#initial;
  }

  get value(): number {
    return Math.fround(this.#valueAt(this.#owner.graph.now()));
  }

  set value(value: unknown) {
    this.#add("set", value, 0);
  }

  setValueAtTime(value: unknown, time: unknown): this {
    return this.#add("set", value, time);
  }

  linearRampToValueAtTime(value: unknown, time: unknown): this {
    return this.#add("linear", value, time);
  }

  exponentialRampToValueAtTime(value: unknown, time: unknown): this {
    if (Math.fround(finite(value)) === 0) throw new RangeError("An exponential ramp cannot reach 0.");
    return this.#add("exponential", value, time);
  }

  setTargetAtTime(value: unknown, time: unknown, constant: unknown): this {
    if (finite(constant) < 0) throw new RangeError("The time constant is negative.");
    return finite(constant) === 0 ? this.#add("set", value, time) : this.#add("target", value, time, finite(constant));
  }

  setValueCurveAtTime(values: Iterable<number>, time: unknown, length: unknown): this {
    const curve = Float32Array.from(values, finite);
    if (curve.length < 2) throw new DOMException("A curve needs two values.", "InvalidStateError");
    return this.#add("curve", curve.at(-1), time, ` ${showSamples([curve])} over ${showSeconds(finite(length))}`);
  }

  cancelScheduledValues(from: unknown): this {
    const time = this.#owner.graph.timeOf(from);
    this.#events = this.#events.filter((event, index) => index === 0 || event.time < time);
    this.#owner.touch();
    return this;
  }

  cancelAndHoldAtTime(from: unknown): this {
    const value = this.#valueAt(this.#owner.graph.timeOf(from));
    return this.cancelScheduledValues(from).#add("set", value, from);
  }

  #add(kind: Automation["kind"], value: unknown, when: unknown, detail?: number | string): this {
    const { graph } = this.#owner;
    const event = { kind, value: finite(value), time: graph.timeOf(when), detail };
    const events = this.#events;
    if (events[0].time < 0) events[0].time = graph.now();
    const index = events.findLastIndex(({ time }) => time <= event.time);
    const overwrites = kind === "set" && events[index].kind === "set" && events[index].time === event.time;
    events.splice(overwrites ? index : index + 1, Number(overwrites), event);
    this.#forget(graph.now());
    this.#owner.touch();
    return this;
  }

  /** Drops the events that have had their effect. */
  #forget(now: number): void {
    const events = this.#events;
    let last = 0;
    while (events[last + 1]?.time <= now) last++;
    if (last === 0) return;
    const { kind, time } = events[last];
    const continues = kind === "target" || kind === "curve";
    events.splice(0, continues ? last : last + 1, { kind: "set", value: this.#valueAt(time), time });
  }

  #valueAt(now: number): number {
    const events = this.#events;
    let level = events[0].value;
    for (let index = 1; index < events.length; index++) {
      const { kind, value, time, detail } = events[index];
      if (time > now) {
        const share = Math.max(0, (now - events[index - 1].time) / (time - events[index - 1].time));
        if (kind === "linear") return level + (value - level) * share;
        return kind === "exponential" && level * value > 0 ? level * (value / level) ** share : level;
      }
      const elapsed = Math.min(now, events[index + 1]?.time ?? now) - time;
      level = kind === "target" ? value + (level - value) * Math.exp(-elapsed / Number(detail)) : value;
    }
    return level;
  }
}
