/** One class of `AudioNode`, by its name without "Node". */
export interface Kind {
  /** The context's method that makes one, if it is not `create` and the name. */
  factory?: string;
  /** The properties that the factory's arguments set. */
  takes?: string[];
  /** Initial values. */
  params?: Record<string, number>;
  /** Initial values. A list holds the words that are allowed, the initial one first. */
  properties?: Record<string, number | boolean | null | string[]>;
  isSource?: boolean;
}

const FILTERS = "lowpass highpass bandpass lowshelf highshelf peaking notch allpass".split(" ");
const PLACE = { positionX: 0, positionY: 0, positionZ: 0, orientationX: 1, orientationY: 0, orientationZ: 0 };

export const COMMON_PROPERTIES: Kind["properties"] = {
  channelCount: 2,
  channelCountMode: ["max", "clamped-max", "explicit"],
  channelInterpretation: ["speakers", "discrete"],
};

export const KINDS: Record<string, Kind> = {
  Oscillator: {
    isSource: true,
    params: { frequency: 440, detune: 0 },
    properties: { type: ["sine", "square", "sawtooth", "triangle"] },
  },
  AudioBufferSource: {
    factory: "createBufferSource",
    isSource: true,
    params: { playbackRate: 1, detune: 0 },
    properties: { buffer: null, loop: false, loopStart: 0, loopEnd: 0 },
  },
  ConstantSource: { isSource: true, params: { offset: 1 } },
  Gain: { params: { gain: 1 } },
  Delay: { takes: ["maxDelayTime"], params: { delayTime: 0 }, properties: { maxDelayTime: 1 } },
  BiquadFilter: { params: { frequency: 350, detune: 0, Q: 1, gain: 0 }, properties: { type: FILTERS } },
  IIRFilter: { takes: ["feedforward", "feedback"], properties: { feedforward: null, feedback: null } },
  Convolver: { properties: { buffer: null, normalize: true } },
  WaveShaper: { properties: { curve: null, oversample: ["none", "2x", "4x"] } },
  StereoPanner: { params: { pan: 0 } },
  Panner: {
    params: PLACE,
    properties: {
      panningModel: ["equalpower", "HRTF"],
      distanceModel: ["inverse", "linear", "exponential"],
      refDistance: 1,
      maxDistance: 10000,
      rolloffFactor: 1,
      coneInnerAngle: 360,
      coneOuterAngle: 360,
      coneOuterGain: 0,
    },
  },
  DynamicsCompressor: { params: { threshold: -24, knee: 30, ratio: 12, attack: 0.003, release: 0.25 } },
  ChannelMerger: { takes: ["numberOfInputs"], properties: { numberOfInputs: 6 } },
  ChannelSplitter: { takes: ["numberOfOutputs"], properties: { numberOfOutputs: 6 } },
  Analyser: { properties: { fftSize: 2048, minDecibels: -100, maxDecibels: -30, smoothingTimeConstant: 0.8 } },
  ScriptProcessor: { takes: ["bufferSize", "inputs", "outputs"], properties: { bufferSize: 0, inputs: 2, outputs: 2 } },
  AudioDestination: { properties: { maxChannelCount: 2 } },
};
