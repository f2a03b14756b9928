import { Random } from "../../../support/random.js";
import { define } from "../../shared/define.js";

const SAMPLE_RATE = 44100;
/** Enough samples to hold a frame's. */
const WINDOW = 1024;
/** A context renders into memory, so it falls silent after this long. */
const MOST_SECONDS = 300;
/** Some entries make a context for every sound. Only the latest are heard. */
const MOST_CONTEXTS = 8;

// Taken before other modules wrap them: this rendering lasts for the whole replay, and must not be waited for.
const { startRendering, suspend, resume } = OfflineAudioContext.prototype;

interface Rendering {
  context: OfflineAudioContext;
  /** The clock's time when the context was made, in seconds. */
  born: number;
  channels: AnalyserNode[];
  started: boolean;
}

/** Gives the page audio contexts that render one frame at a time, and listens to them. */
export class Sound {
  private readonly renderings = new Set<Rendering>();
  private readonly samples = new Float32Array(WINDOW);
  private readonly weights: Float32Array;

  /** `now` and `end` are in seconds. */
  constructor(
    private readonly now: () => number,
    private readonly end: number,
  ) {
    const random = new Random(1);
    this.weights = this.samples.map(() => random.next() * 2 - 1);
    const construct = (_: unknown, [options]: AudioContextOptions[]): object => this.open(options?.sampleRate);
    define(window, { AudioContext: new Proxy(AudioContext, { construct }) });
  }

  /** Plays on to the present. Gives each channel's loudness, and a weighted sum of its samples, which changes with pitch and phase. */
  async listen(): Promise<number[]> {
    const mixed = [new Float32Array(WINDOW), new Float32Array(WINDOW)];
    for (const rendering of this.renderings) {
      if (!(await this.advance(rendering))) continue;
      rendering.channels.forEach((channel, side) => {
        channel.getFloatTimeDomainData(this.samples);
        for (let index = 0; index < WINDOW; index++) mixed[side][index] += this.samples[index];
      });
    }
    const measures = mixed.flatMap((samples) => [
      Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / WINDOW),
      samples.reduce((sum, sample, index) => sum + sample * this.weights[index], 0) / Math.sqrt(WINDOW),
    ]);
    return measures.some(Boolean) ? measures : [];
  }

  private open(sampleRate = SAMPLE_RATE): OfflineAudioContext {
    const { now, renderings } = this;
    const born = now();
    const context = new OfflineAudioContext(1, (Math.min(this.end - born, MOST_SECONDS) + 1) * sampleRate, sampleRate);
    const destination = new GainNode(context, { channelCount: 2, channelCountMode: "explicit" });
    const splitter = destination.connect(context.createChannelSplitter(2));
    const channels = [0, 1].map((side) => splitter.connect(new AnalyserNode(context, { fftSize: WINDOW }), side));
    const rendering = { context, born, channels: channels as AnalyserNode[], started: false };
    renderings.add(rendering);
    if (renderings.size > MOST_CONTEXTS) renderings.delete([...renderings][0]);
    define(context, {
      destination,
      state: "running",
      get currentTime() {
        return now() - born;
      },
      resume: async () => {},
      suspend: async () => {},
      close: async () => void renderings.delete(rendering),
    });
    return context;
  }

  private async advance(rendering: Rendering): Promise<boolean> {
    const { context, born, started } = rendering;
    const time = this.now() - born;
    const rendered: number = Reflect.get(BaseAudioContext.prototype, "currentTime", context);
    if (time <= rendered || time > MOST_SECONDS) return false;
    const suspended = suspend.call(context, time);
    rendering.started = true;
    Reflect.apply(started ? resume : startRendering, context, []);
    await suspended;
    return true;
  }
}
