import { FRAME_MILLISECONDS } from "../../replay/shared/clock.js";
import type { Input, Replay } from "../../replay/shared/format.js";
import type { Action, Host, Mode } from "../host.js";
import type { DevState, SavedReplay, View } from "../state.js";
import { ask } from "./api.js";
import type { Controls } from "./controls.js";
import type { Problems } from "./problems.js";
import { ReplayList } from "./replay-list.js";
import type { Stage } from "./stage.js";

/** The version of the replay format that a recording is written in. */
const RECORDED_VERSION = 2;

function duration(frames: number): string {
  const seconds = Math.floor((frames * FRAME_MILLISECONDS) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Decides what the frame shows: which build, and whether it is played, recorded or watched. */
export class App {
  private state: DevState | undefined;
  private view: View = location.hash === "#packed" ? "packed" : "readable";
  private readonly replays = new ReplayList();
  private host: Host = this.hostFor({ kind: "play" });

  constructor(
    private readonly controls: Controls,
    private readonly stage: Stage,
    private readonly problems: Problems,
  ) {}

  /** Whether leaving the page would lose a recording. */
  get isRecording(): boolean {
    return this.host.mode.kind === "record";
  }

  update(state: DevState): void {
    const before = this.state;
    this.state = state;
    const { chosen } = this.replays;
    this.replays.update(state);
    // A save does not interrupt a recording. The new program is loaded afterwards.
    if (this.isRecording) return;
    if (before?.name !== state.name) this.play();
    else if (this.host.mode.kind === "watch" && chosen !== this.replays.chosen) this.play(`${chosen} is gone.`);
    else if (before.revisions[this.view] !== state.revisions[this.view]) this.load(this.host.mode, false);
    else this.showControls();
  }

  act(action: Action): void {
    if (action === "record") this.toggleRecording();
    else if (action === "switch") this.show(this.view === "packed" ? "readable" : "packed");
    else if (!this.isRecording) this.load(this.host.mode);
  }

  show(view: View): void {
    if (this.isRecording) return;
    this.view = view;
    history.replaceState(null, "", view === "packed" ? "#packed" : location.pathname);
    this.load(this.host.mode);
  }

  play(message = "Saving a source reloads the game."): void {
    this.load({ kind: "play" });
    this.controls.say(message);
  }

  async toggleWatching(): Promise<void> {
    if (this.host.mode.kind === "watch") this.play();
    else await this.watch();
  }

  async chooseReplay(file: string): Promise<void> {
    this.replays.choose(file);
    if (this.host.mode.kind === "watch") await this.watch();
  }

  async save(): Promise<void> {
    if (this.host.mode.kind !== "record") return;
    const { frames, seed, window, events } = this.host.mode.replay;
    const text = JSON.stringify({ version: RECORDED_VERSION, frames, seed, window, events });
    const { file, isUsed } = await ask<SavedReplay>("replay", { name: this.controls.saveName.value }, text);
    this.replays.choose(file);
    this.play(`Saved ${file}. ${isUsed ? "golf build will replay it." : "Give it to golf verify with --replay."}`);
  }

  private async watch(): Promise<void> {
    const name = this.replays.chosen;
    if (name === undefined) return;
    const replay = await ask<Replay>("replay", { name });
    if (this.isRecording || name !== this.replays.chosen) return;
    this.load({ kind: "watch", replay });
    this.controls.say(name);
  }

  private toggleRecording(): void {
    const { controls } = this;
    if (this.isRecording) {
      this.host.stop.abort();
      this.showControls();
      controls.say("No file is ever written over: a name that is taken gets a number.");
      controls.saveName.focus();
      controls.saveName.select();
    } else if (this.hasProgram) {
      const seed = Math.floor(Math.random() * 1e6);
      this.load({
        kind: "record",
        replay: { name: "recording", frames: 0, seed, window: this.stage.size, events: [] },
      });
      controls.say("Recording. Alt+R stops.");
    }
  }

  private get hasProgram(): boolean {
    const { state, view } = this;
    return state !== undefined && (view === "packed" ? state.packed !== undefined : state.revisions.readable > 0);
  }

  private load(mode: Mode, takesFocus = true): void {
    this.host = this.hostFor(mode);
    this.problems.clearThrown();
    this.controls.clock.textContent = "";
    this.showControls();
    if (this.hasProgram) this.stage.load(this.view, this.host, takesFocus);
    else this.stage.clear();
  }

  private showControls(): void {
    const { mode, stop } = this.host;
    const phases = {
      play: "playing",
      watch: "watching",
      record: stop.signal.aborted ? "saving" : "recording",
    } as const;
    this.controls.showReplays(this.replays.files, this.replays.chosen);
    this.controls.showPhase(phases[mode.kind]);
    for (const [view, button] of Object.entries(this.controls.views)) {
      button.setAttribute("aria-pressed", String(view === this.view));
    }
  }

  private hostFor(mode: Mode): Host {
    return {
      mode,
      stop: new AbortController(),
      onError: (text, stack) => void this.problems.addThrown(text, stack),
      onDialog: (line) => this.controls.say(`Answered with Enter: ${line}`),
      onAction: (action) => this.act(action),
      onStep: (step) => this.showStep(mode, step),
    };
  }

  private showStep(mode: Mode, step: number | Input): void {
    if (typeof step !== "number") {
      if (step[1] === "resize") this.stage.resize([step[2], step[3]]);
    } else if (mode.kind === "watch") {
      const { frames } = mode.replay;
      this.controls.clock.textContent = `frame ${step} of ${frames - 1}`;
    } else this.controls.clock.textContent = duration(step);
  }
}
