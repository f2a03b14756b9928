import { resolve } from "node:path";
import { type Entry, loadConfig, overridden, parseSettings, type Settings } from "../project/config.js";
import { savedSearchFile } from "../project/layout.js";
import { selectConfigured, selectEntries } from "../project/select.js";
import type { Site } from "../replay/site.js";
import { asInputError, InputError, type Problem } from "../support/errors.js";
import { targetNamed } from "../targets/index.js";
import { withExcerpt } from "./excerpt.js";
import { fingerprint } from "./fingerprint.js";
import { linkReadable, type Readable } from "./readable.js";
import { Recordings } from "./recordings.js";
import { Sizer } from "./sizer.js";
import type { Finding } from "./sizer-worker.js";
import type { DevState } from "./state.js";
import { Watcher } from "./watcher.js";

/** Settings given here override the config's. */
export interface SessionOptions extends Settings {
  /** The folder that holds the config and `golfed/`. Default: the working directory. */
  cwd?: string;
  /** A name from the config, or the path of a source. Default: the first configured entry. */
  entry?: string;
}

const UNBUILT = { program: "", isUnlinked: false, revisions: { readable: "", packed: "" }, packed: undefined };

/** One entry as it is now on disk: its two pages, its size and its problems. Close it when done. */
export class Session {
  readonly root: string;
  state: DevState;
  readable?: Readable;
  packedSite?: Site;
  recordings!: Recordings;

  private readonly settings: Settings;
  private readonly watcher: Watcher;
  private readonly sizer = new Sizer((finding) => void this.hear(finding));
  private wanted: string | undefined;
  /** Counts refreshes, so that a slow one cannot undo a later one. */
  private turn = 0;
  /** What tells one program from another, for the one that is being measured and the one that was last packed. */
  private programs = { measuring: "", packed: "" };
  private previousSize: number | undefined;

  /** Throws an InputError if there is no such entry. Later problems go into the state. */
  constructor(
    options: SessionOptions,
    private readonly onState: (state: DevState) => void,
  ) {
    this.root = resolve(options.cwd ?? "");
    this.settings = parseSettings(options);
    this.wanted = options.entry;
    this.state = { ...this.readEntry().facts, ...UNBUILT, isCurrent: false, problems: [] };
    this.watcher = new Watcher(
      this.root,
      () => void this.refresh(),
      (error) => this.show(error.problems),
    );
  }

  /** Reads everything again. It resolves when the readable page is ready, and the size follows. */
  async refresh(): Promise<void> {
    const turn = ++this.turn;
    // The game comes first, and an outdated search would compete with it.
    this.sizer.cancel();
    try {
      const { entry, savedFile, facts } = this.readEntry();
      if (facts.name !== this.state.name) {
        this.packedSite = this.readable = undefined;
        this.state = { ...this.state, ...UNBUILT };
        this.programs.packed = "";
      }
      this.state = { ...this.state, ...facts };
      await Promise.all([this.watcher.addEntries([entry]), this.watcher.add(savedFile ? [savedFile] : [])]);
      const readable = await linkReadable(entry);
      await this.watcher.add(readable.inputs);
      if (turn !== this.turn) return;

      this.readable = readable;
      this.watcher.wantsNewFiles = readable.hasWarnings;
      this.programs.measuring = fingerprint([readable.program, { ...entry, replays: [], budget: 0 }]);
      this.sizer.measure({ entry, savedFile }, readable.length);
      const { measuring, packed } = this.programs;
      this.update({
        program: readable.program,
        isUnlinked: false,
        revisions: { readable: readable.served, packed: measuring === packed ? packed : "" },
        isCurrent: measuring === packed,
        progress: undefined,
        problems: [],
      });
    } catch (error) {
      if (turn !== this.turn) return;
      this.state = { ...this.state, isUnlinked: true };
      await this.fail(asInputError(error));
    }
  }

  async select(name: string): Promise<void> {
    if (!this.state.names.includes(name)) throw new InputError({ cause: `There is no entry named ${name}.` });
    this.wanted = name;
    await this.refresh();
  }

  /** A recording outlasts a switch to another entry. */
  recordingsOf(name: string): Recordings {
    if (name === this.state.name) return this.recordings;
    return new Recordings(this.root, selectConfigured(loadConfig(this.root), [name])[0]);
  }

  async close(): Promise<void> {
    this.turn++;
    await Promise.all([this.watcher.close(), this.sizer.close()]);
  }

  private readEntry(): {
    entry: Entry;
    savedFile?: string;
    facts: Pick<DevState, "name" | "names" | "target" | "unit" | "budget" | "aspect" | "replays">;
  } {
    const configured = loadConfig(this.root);
    const [found] = selectEntries(this.root, configured, this.wanted === undefined ? [] : [this.wanted]);
    const entry = overridden(found, this.settings);
    const { name: target, unit, limit, shim } = targetNamed(entry.target);
    const { name, budget = limit } = entry;
    const names = configured.includes(found) ? configured.map((other) => other.name) : [name];
    const isShadowed = !configured.includes(found) && configured.some((other) => other.name === name);
    this.recordings = new Recordings(this.root, found);
    return {
      entry,
      savedFile: isShadowed ? undefined : savedSearchFile(this.root, name),
      facts: { name, names, target, unit, budget, aspect: shim?.aspect, replays: this.recordings.list() },
    };
  }

  private async hear(finding: Finding): Promise<void> {
    if (finding.kind === "checked") {
      this.watcher.mended();
      await this.watcher.add(finding.inputs);
    } else if (finding.kind === "failed") await this.fail(new InputError(...finding.problems));
    else if (finding.kind === "packed") this.showPacked(finding);
    else if (finding.kind === "progress") {
      const progress = Math.floor(finding.fraction * 20) / 20;
      if (progress !== this.state.progress) this.update({ progress });
    }
  }

  /** A smaller page for the same program is no new revision: it must not interrupt play. */
  private showPacked({ size, site, isFinal }: Finding & { kind: "packed" }): void {
    const { programs, state } = this;
    if (programs.packed !== programs.measuring) this.previousSize = state.packed?.size;
    programs.packed = programs.measuring;
    this.packedSite = site;
    this.update({
      revisions: { ...state.revisions, packed: programs.packed },
      packed: { size, change: this.previousSize === undefined ? undefined : size - this.previousSize, isFinal },
      isCurrent: true,
      progress: undefined,
    });
  }

  private async fail(error: InputError): Promise<void> {
    const { turn } = this;
    await this.watcher.broke(error);
    if (turn === this.turn) this.show(error.problems);
  }

  private show(problems: readonly Problem[]): void {
    this.update({ problems: problems.map(withExcerpt), isCurrent: false, progress: undefined });
  }

  private update(changes: Partial<DevState>): void {
    this.state = { ...this.state, ...changes };
    this.onState(this.state);
  }
}
