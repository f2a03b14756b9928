import { FRAME_MILLISECONDS } from "../../replay/shared/clock.js";
import type { Input, Replay } from "../../replay/shared/format.js";
import type { Action, Host, Mode } from "../host.js";
import type { DevState, View } from "../state.js";
import { ask } from "./api.js";
import { type Build, Builds } from "./builds.js";
import type { Controls, Phase } from "./controls.js";
import type { Problems } from "./problems.js";
import { Recording } from "./recording.js";
import { ReplayList } from "./replay-list.js";
import type { Stage } from "./stage.js";

/** How long loops may keep the game busy, and the factor by which a person can raise that. */
const PATIENCE = { seconds: 2, factor: 5 };
/** How long the readable build runs before the packed one may. */
const TRIAL_MILLISECONDS = 300;

const NO_BUILD: Build = { view: "readable", revision: "", program: "" };
const UNUSED = "golf build will replay it only if an entry in golf.config.json finds it.";
const OUTDATED = "The source has changed since this recording began, so it may play differently.";

function duration(frames: number): string {
  const seconds = Math.floor((frames * FRAME_MILLISECONDS) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Decides what the frame shows: which build, and whether it is played, recorded or watched. */
export class App {
  /** While there is one, nothing else may take the frame. */
  recording: Recording | undefined;

  private readonly builds = new Builds();
  private readonly replays = new ReplayList();
  private state: DevState | undefined;
  private build = NO_BUILD;
  private patience = PATIENCE.seconds;
  private host: Host = this.hostFor({ kind: "play" }, NO_BUILD);

  constructor(
    private readonly controls: Controls,
    private readonly stage: Stage,
    private readonly problems: Problems,
  ) {}

  update(state: DevState): void {
    const isOtherEntry = this.state?.name !== state.name;
    const { chosen } = this.replays;
    this.state = state;
    this.replays.update(state);
    if (this.recording) this.showControls();
    else if (isOtherEntry) this.play();
    else if (this.phase === "watching" && chosen !== this.replays.chosen) this.play(`${chosen} is gone.`);
    else this.catchUp();
  }

  act(action: Action): void {
    if (action === "switch") this.show(this.builds.wanted === "packed" ? "readable" : "packed");
    else if (action === "restart") this.restart();
    else if (this.recording) this.stopRecording("No file is written over: a name that is taken gets a number.");
    else this.startRecording();
  }

  show(view: View): void {
    if (this.recording) return;
    this.builds.want(view);
    this.restart();
  }

  play(message = "Saving a source reloads the game.", tone?: "warn"): void {
    this.recording = undefined;
    this.controls.say(message, tone);
    this.load({ kind: "play" });
  }

  async toggleWatching(): Promise<void> {
    if (this.phase === "watching") this.play();
    else await this.watch();
  }

  async chooseReplay(file: string): Promise<void> {
    this.replays.choose(file);
    if (this.phase === "watching") await this.watch();
  }

  async save(name: string): Promise<void> {
    const { recording } = this;
    if (!recording) return;
    const { entry, file, isUsed } = await recording.save(name).catch(({ message }: Error) => {
      throw new Error(`Not saved: ${message} Download keeps a copy.`);
    });
    if (recording !== this.recording) return;
    if (entry === this.state?.name) this.replays.choose(file);
    const saved = `Saved ${file}. ${isUsed ? "golf build will replay it." : UNUSED}`;
    if (this.isRecordingOutdated) this.play(`${saved} ${OUTDATED}`, "warn");
    else this.play(saved);
  }

  private get phase(): Phase {
    if (this.recording) return this.host.stop.signal.aborted ? "saving" : "recording";
    return this.host.mode.kind === "watch" ? "watching" : "playing";
  }

  private get isRecordingOutdated(): boolean {
    return this.state !== undefined && this.recording?.isOutdated(this.state) === true;
  }

  private get nextBuild(): Build {
    return this.state ? this.builds.choose(this.state) : NO_BUILD;
  }

  private restart(): void {
    if (!this.recording) this.load(this.host.mode);
  }

  /** Loads a newer build, if there is one. A save does not interrupt a recording. */
  private catchUp(): void {
    const { revision } = this.nextBuild;
    if (revision && revision !== this.build.revision && !this.recording) this.load(this.host.mode, false);
    else this.showControls();
  }

  private async watch(): Promise<void> {
    const name = this.replays.chosen;
    if (name === undefined) return;
    const replay = await ask<Replay>("replay", { name });
    if (this.recording || name !== this.replays.chosen) return;
    this.controls.say(name);
    this.load({ kind: "watch", replay });
  }

  private startRecording(): void {
    if (!this.state || !this.nextBuild.revision) return;
    this.recording = new Recording(this.state, this.stage.window);
    this.controls.say("Recording. Alt+R stops.");
    this.load({ kind: "record", replay: this.recording.replay });
  }

  private stopRecording(message: string, tone?: "warn"): void {
    const { controls } = this;
    this.host.stop.abort();
    this.showControls();
    controls.say(message, tone);
    // A game that has reloaded its page would keep the keys otherwise.
    window.focus();
    controls.saveName.focus();
    controls.saveName.select();
  }

  private load(mode: Mode, takesFocus = true): void {
    const build = this.nextBuild;
    const host = this.hostFor(mode, build);
    [this.build, this.host] = [build, host];
    this.problems.clearThrown();
    this.controls.clock.textContent = "";
    this.showControls();
    if (build.revision) void this.run(build, host, takesFocus);
    else this.stage.clear();
  }

  private async run(build: Build, host: Host, takesFocus: boolean): Promise<void> {
    await this.stage.load(build.view, host, takesFocus);
    await new Promise((resolve) => setTimeout(resolve, TRIAL_MILLISECONDS));
    if (host !== this.host) return;
    this.builds.ranWell(build);
    this.catchUp();
  }

  private showControls(): void {
    const { controls, builds, build } = this;
    controls.showReplays(this.replays.files, this.replays.chosen);
    controls.showPhase(this.phase, builds.wanted, this.nextBuild.revision !== "");
    controls.note(this.isRecordingOutdated ? OUTDATED : build.revision && builds.excuse(build));
  }

  private hostFor(mode: Mode, build: Build): Host {
    return {
      mode,
      stop: new AbortController(),
      patience: this.patience,
      onError: (cause, stack) => void this.problems.addThrown({ cause }, build.revision, stack),
      onEndless: (stack, isCall) => this.showEndless(build, stack, isCall),
      onDialog: (line) => this.controls.say(`Answered with Enter: ${line}`),
      onLeave: () => this.showLeaving(),
      onAction: (action) => this.act(action),
      onStep: (step) => this.showStep(mode, step),
    };
  }

  private showEndless(build: Build, stack: string, isCall: boolean): void {
    const longer = this.patience * PATIENCE.factor;
    const allow = (): void => {
      this.patience = longer;
      this.builds.forgive();
      this.restart();
    };
    const problem = {
      cause: `${isCall ? "The calls of this function" : "This loop"} had not ended after ${this.patience} seconds, so the game was stopped.`,
      fix: "Make it end, and save. If it is only slow, give it longer.",
      remedy: { label: `Allow ${longer} seconds`, run: allow },
    };
    void this.problems.addThrown(problem, build.revision, stack);
    this.builds.ranEndlessly(build);
    this.showControls();
  }

  private showLeaving(): void {
    const said = "The game tried to reload or leave its page, which a replay cannot follow.";
    if (this.recording) this.stopRecording(`${said} The recording ends here.`, "warn");
    else this.controls.say(said);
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
