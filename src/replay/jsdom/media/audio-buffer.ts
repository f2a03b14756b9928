import { EMPTY_HASH, mix, ROUNDING_OFFSET, showHash } from "../../shared/hash.js";
import type { Sounds } from "./sounds.js";

/** Samples count to 16 bits. The offset keeps round numbers away from the edge between two steps. */
export function showSamples(channels: Float32Array[]): string {
  let hash = EMPTY_HASH;
  for (const samples of channels) {
    for (let index = 0; index < samples.length; index++)
      hash = mix(hash, Math.floor(samples[index] * 32768 + ROUNDING_OFFSET));
  }
  return `${channels.length}×${channels[0].length} samples ${showHash(hash)}`;
}

/** An `AudioBuffer`. Pages fill it in place, so its samples are read when it is played. */
export class SampleBuffer {
  readonly #channels: Float32Array[];
  readonly #sampleRate: number;
  readonly #sounds: Sounds;
  #text: string | undefined;

  constructor(
    { numberOfChannels = 1, length, sampleRate }: AudioBufferOptions,
    sounds: Sounds,
    Samples: Float32ArrayConstructor,
  ) {
    const count = numberOfChannels >>> 0;
    if (!Number.isFinite(+sampleRate)) throw new TypeError("A buffer needs a sample rate.");
    if (count < 1 || count > 32 || length >>> 0 < 1 || sampleRate < 3000 || sampleRate > 768000) {
      throw new DOMException("The channels, length or sample rate is out of range.", "NotSupportedError");
    }
    this.#channels = Array.from({ length: count }, () => new Samples(length >>> 0));
    this.#sampleRate = Math.fround(sampleRate);
    this.#sounds = sounds;
  }

  static describe(buffer: SampleBuffer): string {
    buffer.#text ??= `${showSamples(buffer.#channels)} at ${buffer.#sampleRate} Hz`;
    return buffer.#text;
  }

  /** Says that the samples may have changed. */
  static touch(buffer: SampleBuffer): void {
    buffer.#text = undefined;
    buffer.#sounds.touch(buffer);
  }

  get length(): number {
    return this.#channels[0].length;
  }

  get duration(): number {
    return this.length / this.#sampleRate;
  }

  get sampleRate(): number {
    return this.#sampleRate;
  }

  get numberOfChannels(): number {
    return this.#channels.length;
  }

  getChannelData(...args: number[]): Float32Array {
    if (args.length === 0) throw new TypeError("getChannelData needs a channel.");
    const samples = this.#channels[args[0] >>> 0];
    if (!samples) throw new DOMException("There is no such channel.", "IndexSizeError");
    SampleBuffer.touch(this);
    return samples;
  }

  copyToChannel(source: Float32Array, channel: number, start = 0): void {
    if (source?.[Symbol.toStringTag] !== "Float32Array") throw new TypeError("copyToChannel needs a Float32Array.");
    const target = this.getChannelData(channel).subarray(start >>> 0);
    target.set(source.subarray(0, target.length));
  }

  copyFromChannel(target: Float32Array, channel: number, start = 0): void {
    target.set(this.getChannelData(channel).subarray(start >>> 0, (start >>> 0) + target.length));
  }
}
