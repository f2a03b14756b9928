import type { DOMWindow } from "jsdom";
import type { Clock } from "../page/clock.js";
import { define } from "../page/define.js";
import type { Observer } from "../page/observer.js";
import { type Handle, Recorder } from "./recorder.js";

const SAMPLE_RATE = 44100;

const NODES = `OscillatorNode GainNode BiquadFilterNode AudioBufferSourceNode DelayNode ConvolverNode WaveShaperNode
  StereoPannerNode PannerNode DynamicsCompressorNode ConstantSourceNode ChannelMergerNode ChannelSplitterNode
  AnalyserNode IIRFilterNode PeriodicWave`.split(/\s+/);

/** Members that need sound to be rendered, or the audio thread to call back. */
const UNMODELLED =
  /^(createScriptProcessor|audioWorklet|decodeAudioData|get\w+(Frequency|TimeDomain)Data|createMedia\w+)$/;

/** WebAudio, compared by its calls. Samples are compared when a source starts, since pages fill buffers in place. */
export function installAudio(window: DOMWindow, clock: Clock, observer: Observer): void {
  const channelsOf = new WeakMap<object, Float32Array[]>();

  function createBuffer(count: number, length: number, sampleRate: number): object {
    const channels: Float32Array[] = Array.from({ length: count }, () => new window.Float32Array(Math.trunc(length)));
    const buffer = recorder.createNumbered("Buffer", {
      length: Math.trunc(length),
      sampleRate,
      duration: Math.trunc(length) / sampleRate,
      numberOfChannels: count,
      getChannelData: (channel: number) => channels[channel | 0],
      copyToChannel: (samples: Float32Array, channel: number, start = 0) =>
        channels[channel].set(samples.subarray(0, length - start), start),
    });
    channelsOf.set(buffer, channels);
    return buffer;
  }

  function read({ name, members }: Handle, member: string): unknown {
    if (UNMODELLED.test(member)) observer.unmodelled(`WebAudio's ${member}`);
    switch (member) {
      case "currentTime":
        return clock.now / 1000;
      case "sampleRate":
        return SAMPLE_RATE;
      case "state":
        return "running";
      case "createBuffer":
        return createBuffer;
      case "value":
        observer.unmodelled("reading an AudioParam that was never set");
        return 1;
      case "resume":
      case "suspend":
      case "close":
        return () => window.Promise.resolve(recorder.recordCall(`${name}.${member}`, []));
      case "connect":
        return (...args: unknown[]) => {
          recorder.recordCall(`${name}.connect`, args);
          return args[0];
        };
      case "start":
        return (when = 0, ...args: unknown[]) => {
          const buffer = members.get("buffer");
          recorder.recordCall(`${name}.start`, [when, ...args, ...(buffer ? [buffer] : [])]);
        };
      default:
        return undefined;
    }
  }

  const recorder: Recorder = new Recorder({
    record(line) {
      if (/\.onended = |\.addEventListener\(/.test(line)) observer.unmodelled("WebAudio's events");
      observer.log(`audio ${line}`);
    },
    read,
    has: (member) =>
      /^(create[A-Z]\w+|destination|currentTime|sampleRate|resume|connect|start|stop|frequency|gain|buffer)$/.test(
        member,
      ),
    describe(value) {
      const channels = channelsOf.get(value);
      return channels && `${Reflect.get(value, "sampleRate")} Hz ${recorder.show(channels)}`;
    },
    unmodelled: (name) => observer.unmodelled(name),
  });

  function AudioBuffer({ numberOfChannels = 1, length, sampleRate }: AudioBufferOptions): object {
    return createBuffer(numberOfChannels, length, sampleRate);
  }
  const constructors = Object.fromEntries([...NODES, "AudioContext"].map((name) => [name, recorder.create(name)]));
  define(window, { ...constructors, AudioBuffer, webkitAudioContext: constructors.AudioContext });
}
