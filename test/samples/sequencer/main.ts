import { Synth, type Voice } from "./synth";

interface Track {
  voice: Voice;
  pattern: string;
}

const STEPS = 8;
const BEATS_PER_MINUTE = 120;
const STEP_MS = 60_000 / BEATS_PER_MINUTE / 2;
const LATENCY = 0.05;

const TRACKS: Track[] = [
  { voice: { label: "G", wave: "triangle", midiNote: 79 }, pattern: "---x---x" },
  { voice: { label: "E", wave: "triangle", midiNote: 76 }, pattern: "-x----x-" },
  { voice: { label: "C", wave: "triangle", midiNote: 72 }, pattern: "x---x---" },
  { voice: { label: "Bass", wave: "sawtooth", midiNote: 36, decay: 0.5 }, pattern: "x--x-x--" },
  { voice: { label: "Kick", wave: "sine", midiNote: 50, decay: 0.2, pitchDrop: true }, pattern: "x-x-x-x-" },
];

let synth: Synth | undefined;
let timer: number | null = null;
let currentStep = 0;

const table = document.createElement("table");
table.style.cssText = "font-family: sans-serif; border-collapse: collapse; margin-bottom: 8px;";

const rows = TRACKS.map(({ voice, pattern }) => {
  const row = table.insertRow();
  row.insertCell().textContent = voice.label;
  const steps = [...pattern].map((symbol) => {
    const checkbox = document.createElement("input");
    checkbox.type = "checkbox";
    checkbox.checked = symbol === "x";
    const cell = row.insertCell();
    cell.append(checkbox);
    return { cell, checkbox };
  });
  return { voice, steps };
});

const playButton = document.createElement("button");
playButton.textContent = "Play";

const tick = () => {
  for (const { voice, steps } of rows) {
    steps.forEach(({ cell }, index) => {
      cell.style.background = index === currentStep ? "gold" : "";
    });
    if (steps[currentStep].checkbox.checked) {
      synth?.play(voice, synth.now + LATENCY);
    }
  }
  currentStep = (currentStep + 1) % STEPS;
};

playButton.addEventListener("click", async () => {
  // Browsers only allow audio to start from a user gesture.
  synth ??= new Synth(0.25);
  await synth.wake();

  if (timer === null) {
    currentStep = 0;
    timer = window.setInterval(tick, STEP_MS);
  } else {
    window.clearInterval(timer);
    timer = null;
  }
  playButton.textContent = timer === null ? "Play" : "Stop";
});

document.body.append(table, playButton);
