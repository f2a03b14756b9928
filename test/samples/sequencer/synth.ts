export interface Voice {
  label: string;
  wave: OscillatorType;
  midiNote: number;
  decay?: number;
  pitchDrop?: boolean;
}

const DEFAULT_DECAY = 0.3;
const SILENCE = 0.001;

const midiToFrequency = (note: number) => 440 * 2 ** ((note - 69) / 12);

export class Synth {
  readonly #context = new AudioContext();
  readonly #master = this.#context.createGain();

  constructor(volume: number) {
    this.#master.gain.value = volume;
    this.#master.connect(this.#context.destination);
  }

  get now() {
    return this.#context.currentTime;
  }

  async wake() {
    if (this.#context.state === "suspended") {
      await this.#context.resume();
    }
  }

  play({ wave, midiNote, decay = DEFAULT_DECAY, pitchDrop = false }: Voice, when: number) {
    const oscillator = this.#context.createOscillator();
    const envelope = this.#context.createGain();
    const frequency = midiToFrequency(midiNote);
    const end = when + decay;

    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(frequency, when);
    if (pitchDrop) {
      oscillator.frequency.exponentialRampToValueAtTime(frequency / 4, end);
    }
    envelope.gain.setValueAtTime(1, when);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);

    oscillator.connect(envelope).connect(this.#master);
    oscillator.start(when);
    oscillator.stop(end);
  }
}
