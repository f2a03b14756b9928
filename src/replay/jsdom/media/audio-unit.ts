import { showNumber } from "../../shared/hash.js";
import { SampleBuffer, showSamples } from "./audio-buffer.js";
import type { Graph } from "./audio-graph.js";
import { AudioParam } from "./audio-param.js";
import { showSeconds, type Voice } from "./sounds.js";

export interface Link {
  unit: Unit;
  /** The parameter that it drives, or its output and input if they are not the first. */
  port: string;
}

function showValue(value: unknown): string {
  if (value instanceof SampleBuffer) return SampleBuffer.describe(value);
  if (Array.isArray(value)) return `[${value.map(showValue).join(" ")}]`;
  if (ArrayBuffer.isView(value)) return showSamples([value as Float32Array]);
  return typeof value === "number" ? showNumber(value) : String(value);
}

/** The implementation behind an `AudioNode`. As a voice, it is itself and every way from it to the speakers. */
export class Unit implements Voice {
  /** Only those that differ from their initial values. */
  readonly properties = new Map<string, unknown>();
  readonly params = new Map<string, AudioParam>();
  links: Link[] = [];
  startTime: number | undefined;
  stopTime = Infinity;

  constructor(
    readonly kind: string,
    readonly graph: Graph,
  ) {}

  touch(): void {
    this.graph.sounds.touch(this);
  }

  describe(parts: Set<object>): string {
    return this.stopTime > (this.startTime ?? 0) ? this.describeOnward(parts, [], new Map()) : "";
  }

  private describeOnward(parts: Set<object>, route: Unit[], known: Map<Unit, string>): string {
    parts.add(this).add(this.graph);
    if (this.kind === "AudioDestination") return this.graph.state === "running" ? "out" : `out (${this.graph.state})`;
    if (route.includes(this)) return `back ${route.length - route.indexOf(this)}`;
    let text = known.get(this);
    if (text === undefined) {
      const ways = this.links.flatMap(({ unit, port }) => {
        const onward = unit.describeOnward(parts, [...route, this], known);
        return onward ? port + onward : [];
      });
      const onward = ways.length > 1 ? `(${ways.sort().join(" and ")})` : ways[0];
      text = onward ? `${this.describeSelf(parts)} → ${onward}` : "";
      known.set(this, text);
    }
    return text;
  }

  private describeSelf(parts: Set<object>): string {
    const words = Array.from(this.properties, ([name, value]) => `${name} ${showValue(value)}`).sort();
    for (const value of this.properties.values()) if (value instanceof SampleBuffer) parts.add(value);
    for (const [name, param] of this.params) {
      const text = AudioParam.describe(param);
      if (text) words.push(`${name} ${text}`);
    }
    const { origin } = this.graph;
    if (this.stopTime < Infinity) words.unshift(`until ${showSeconds(origin + this.stopTime)}`);
    if (this.startTime !== undefined) words.unshift(`from ${showSeconds(origin + this.startTime)}`);
    return `${this.kind}(${words.join("; ")})`;
  }
}
