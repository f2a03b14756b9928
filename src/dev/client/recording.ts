import { formatReplay } from "../../replay/shared/file-text.js";
import type { Replay } from "../../replay/shared/format.js";
import { element } from "../../support/web/element.js";
import type { DevState, SavedReplay } from "../state.js";
import { ask } from "./api.js";

/** Play that is in no file yet. */
export class Recording {
  readonly replay: Replay;

  /** `start` is the state in which it began. */
  constructor(
    private readonly start: DevState,
    window: Replay["window"],
  ) {
    this.replay = { name: "recording", frames: 0, seed: Math.floor(Math.random() * 1e6), window, events: [] };
  }

  /** Whether the entry is no longer the program that was played. */
  isOutdated({ name, program, isUnlinked }: DevState): boolean {
    return name === this.start.name && (isUnlinked || (program !== "" && program !== this.start.program));
  }

  /** It goes to its own entry, though another tab may have switched the server to another. */
  async save(name: string): Promise<SavedReplay & { entry: string }> {
    const entry = this.start.name;
    return { entry, ...(await ask<SavedReplay>("replay", { name, entry }, this.text())) };
  }

  /** Needs no server. */
  download(name: string): void {
    const href = URL.createObjectURL(new Blob([this.text()], { type: "application/json" }));
    element("a", { href, download: `${name.trim() || "play"}.json` }).click();
  }

  private text(): string {
    // It may have been stopped before the game loaded.
    return formatReplay({ ...this.replay, frames: this.replay.frames || 1 });
  }
}
