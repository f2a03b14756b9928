import type { DOMWindow } from "jsdom";
import type { Clock } from "../../shared/clock.js";
import { define } from "../../shared/define.js";
import { membersOf } from "../members.js";
import type { Observer } from "../observer.js";
import { createStandIn } from "../stand-in.js";
import { SampleBuffer } from "./audio-buffer.js";
import { Graph } from "./audio-graph.js";
import { KINDS } from "./audio-kinds.js";
import { createNodeClasses, graphs, toSamples } from "./audio-nodes.js";
import { AudioParam } from "./audio-param.js";
import { blockSizeOf } from "./audio-sources.js";
import type { Sounds } from "./sounds.js";

const SAMPLE_RATE = 44100;

class PeriodicWave {
  readonly terms: unknown[];

  constructor(_context: object, { real = [], imag = [], disableNormalization = false }: PeriodicWaveOptions = {}) {
    this.terms = [toSamples(real), toSamples(imag), Boolean(disableNormalization)];
  }
}

/** Entries give a context's members short names with `for…in`, which reads them all and depends on their order. */
function listAsChromiumDoes(prototype: object, observer: Observer): void {
  for (const { name } of [...membersOf("AudioContext"), ...membersOf("BaseAudioContext")]) {
    const value = name.startsWith("on")
      ? null
      : name.endsWith("Latency")
        ? 0
        : createStandIn(() => observer.unmodelled(`AudioContext.${name}`));
    const member = Object.getOwnPropertyDescriptor(prototype, name) ?? { value, writable: true };
    Reflect.deleteProperty(prototype, name);
    Object.defineProperty(prototype, name, { ...member, enumerable: true });
  }
}

/** WebAudio, compared by what each source is connected to. No sound is rendered. */
export function installAudio(window: DOMWindow, clock: Clock, sounds: Sounds, observer: Observer): void {
  const classes = createNodeClasses(window, observer);

  class AudioBuffer extends SampleBuffer {
    constructor(options: AudioBufferOptions) {
      super(options, sounds, window.Float32Array);
    }
  }

  class AudioContext extends window.EventTarget {
    readonly #graph: Graph;
    readonly #destination: object;

    constructor(options?: AudioContextOptions) {
      super();
      this.#graph = new Graph(clock, sounds, Number(options?.sampleRate ?? SAMPLE_RATE));
      graphs.set(this, this.#graph);
      this.#destination = new classes.AudioDestination(this);
    }

    get destination(): object {
      return this.#destination;
    }

    get sampleRate(): number {
      return this.#graph.sampleRate;
    }

    get currentTime(): number {
      return this.#graph.now();
    }

    get state(): string {
      return this.#graph.state;
    }

    resume(): Promise<void> {
      return this.#become("running");
    }

    suspend(): Promise<void> {
      return this.#become("suspended");
    }

    close(): Promise<void> {
      return this.#become("closed");
    }

    createBuffer(numberOfChannels: number, length: number, sampleRate: number): AudioBuffer {
      return new AudioBuffer({ numberOfChannels, length, sampleRate });
    }

    createPeriodicWave(real: number[], imag: number[], options?: object): PeriodicWave {
      return new PeriodicWave(this, { ...options, real, imag });
    }

    #become(state: AudioContextState): Promise<void> {
      if (this.#graph.state !== "closed") this.#graph.state = state;
      sounds.touch(this.#graph);
      return clock.later(undefined);
    }
  }

  for (const [name, { factory = `create${name}`, takes = [] }] of Object.entries(KINDS)) {
    if (name === "AudioDestination") continue;
    Reflect.set(AudioContext.prototype, factory, function (this: object, ...args: unknown[]) {
      if (name === "ScriptProcessor") args[0] = blockSizeOf(args[0]);
      return new classes[name](this, Object.fromEntries(takes.map((key, index) => [key, args[index]])));
    });
    if (name !== "ScriptProcessor") define(window, { [`${name}Node`]: classes[name] });
  }
  listAsChromiumDoes(AudioContext.prototype, observer);
  define(window, { AudioContext, BaseAudioContext: AudioContext, AudioBuffer, AudioParam, PeriodicWave });
}
