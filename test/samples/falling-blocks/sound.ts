const VOLUME = 0.2;

let audio: AudioContext | undefined;

export function beep(frequency: number, seconds: number): void {
  audio ??= new AudioContext();
  const oscillator = audio.createOscillator();
  const envelope = audio.createGain();
  const end = audio.currentTime + seconds;
  oscillator.type = "square";
  oscillator.frequency.value = frequency;
  envelope.gain.setValueAtTime(VOLUME, audio.currentTime);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start();
  oscillator.stop(end);
}
