// The nodes that make sound, and the events that they send as virtual time passes.
import type { DOMWindow } from "jsdom";
import { showHash, token } from "../../shared/hash.js";
import type { Observer } from "../observer.js";
import { SampleBuffer } from "./audio-buffer.js";
import { finite } from "./audio-graph.js";
import type { Unit } from "./audio-unit.js";
import { whenOver } from "./sounds.js";

const BLOCK_SIZES = [256, 512, 1024, 2048, 4096, 8192, 16384];
/** What Chromium chooses when the page does not. */
const USUAL_BLOCK_SIZE = 2048;

/** How often a playing buffer is read again. */
const REREAD_MILLISECONDS = 500;

const ended = new WeakSet<Unit>();

/** When a source falls silent, as things stand. */
function endOf({ properties, params, startTime = 0, stopTime }: Unit): number {
  const buffer = properties.get("buffer") as SampleBuffer | undefined;
  if (!buffer || properties.get("loop")) return stopTime;
  const length = Math.min(
    buffer.duration - Number(properties.get("offset") ?? 0),
    Number(properties.get("length") ?? Infinity),
  );
  const speed = Number(params.get("playbackRate")?.value) * 2 ** (Number(params.get("detune")?.value) / 1200);
  return Math.min(stopTime, startTime + length / Math.abs(speed));
}

function awaitEnd(window: DOMWindow, node: EventTarget, unit: Unit): void {
  const { graph } = unit;
  const left = (): number => (ended.has(unit) ? Infinity : endOf(unit) - graph.now());
  const end = (): void => {
    ended.add(unit);
    graph.sounds.finish(unit);
    node.dispatchEvent(new window.Event("ended"));
  };
  // The page may yet give it a buffer, or make it loop.
  graph.clock.after(0, () => whenOver(graph.clock, left, end));
}

/** A page may go on writing to a buffer that is playing. */
function watchSamples(unit: Unit): void {
  const buffer = unit.properties.get("buffer");
  if (ended.has(unit)) return;
  const { clock } = unit.graph;
  const wait = (Number(unit.startTime) - unit.graph.now()) * 1000;
  if (buffer instanceof SampleBuffer) SampleBuffer.touch(buffer);
  clock.after(Math.max(0, wait) + REREAD_MILLISECONDS, () => watchSamples(unit));
}

export function startSource(window: DOMWindow, node: EventTarget, unit: Unit, when: unknown, part: unknown[]): void {
  const time = unit.graph.timeOf(when);
  if (unit.startTime !== undefined) throw new DOMException("A source can start only once.", "InvalidStateError");
  unit.startTime = time;
  if (unit.kind === "AudioBufferSource") {
    const [offset = 0, length] = part;
    if (finite(offset) > 0) unit.properties.set("offset", finite(offset));
    if (length !== undefined) unit.properties.set("length", finite(length));
    watchSamples(unit);
  }
  unit.graph.sounds.start(unit);
  awaitEnd(window, node, unit);
}

export function stopSource(window: DOMWindow, node: EventTarget, unit: Unit, when: unknown): void {
  const time = unit.graph.timeOf(when);
  if (unit.startTime === undefined) throw new DOMException("The source has not started.", "InvalidStateError");
  if (ended.has(unit)) return;
  unit.stopTime = time;
  unit.touch();
  awaitEnd(window, node, unit);
}

export function blockSizeOf(given: unknown): number {
  const size = Number(given) >>> 0 || USUAL_BLOCK_SIZE;
  if (!BLOCK_SIZES.includes(size))
    throw new DOMException("The size is not a power of two from 256 to 16384.", "IndexSizeError");
  return size;
}

/** Asks a `ScriptProcessorNode` for each block of samples as it falls due, for as long as it is connected. */
export function runProcessor(window: DOMWindow, node: EventTarget, unit: Unit, observer: Observer): void {
  const { graph, properties } = unit;
  if (unit.startTime !== undefined) return;
  unit.startTime = graph.now();
  graph.sounds.start(unit);
  const { sampleRate, clock, sounds } = graph;
  const length = Number(properties.get("bufferSize"));
  const block = (channels: unknown): SampleBuffer =>
    new SampleBuffer({ numberOfChannels: Number(channels ?? 2) || 1, length, sampleRate }, sounds, window.Float32Array);
  const [input, outputBuffer] = [block(properties.get("inputs")), block(properties.get("outputs"))];
  const process = (): void => {
    if (unit.links.length === 0 || graph.state === "closed") {
      sounds.finish(unit);
      unit.startTime = undefined;
      return;
    }
    clock.after(outputBuffer.duration * 1000, process);
    if (graph.state !== "running") return;
    const event = Object.defineProperty(new window.Event("audioprocess"), "inputBuffer", {
      get() {
        if (properties.get("fed")) observer.unmodelled("the input of a ScriptProcessorNode");
        return input;
      },
    });
    node.dispatchEvent(Object.assign(event, { outputBuffer, playbackTime: graph.now() + outputBuffer.duration }));
    SampleBuffer.touch(outputBuffer);
    properties.set("output", showHash(token(properties.get("output") + SampleBuffer.describe(outputBuffer)).hash));
    unit.touch();
  };
  clock.after(outputBuffer.duration * 1000, process);
}
