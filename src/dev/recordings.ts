import { relative, resolve, sep } from "node:path";
import { globSync } from "tinyglobby";
import { type Entry, loadConfig } from "../project/config.js";
import { parseReplay } from "../replay/file-format.js";
import { readReplay, saveReplay } from "../replay/files.js";
import type { Replay } from "../replay/shared/format.js";
import { InputError } from "../support/errors.js";
import type { SavedReplay } from "./state.js";
import { replayFolder } from "./watcher.js";

/** Many scripts write vowels as marks on a letter, and some need joiners between letters. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Join_Control} _-]{0,59}$/u;
/** Windows takes these for devices, whatever extension follows. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *$/i;

/** An entry's replay files: the only files that the live page can have read or written. */
export class Recordings {
  constructor(
    private readonly root: string,
    private readonly entry: Entry,
  ) {}

  list(): string[] {
    const beside = globSync("*.json", { cwd: replayFolder(this.entry), absolute: true });
    return [...new Set([...this.entry.replays, ...beside].map((file) => this.nameOf(file)))].sort();
  }

  /** `name` is one of those listed. */
  read(name: string): Replay {
    if (!this.list().includes(name)) throw new InputError({ cause: `${this.entry.name} has no replay ${name}.` });
    return readReplay(resolve(this.root, name));
  }

  /** Never writes over a file. */
  save(name: string, text: string): SavedReplay {
    if (!NAME.test(name) || DEVICE.test(name)) {
      const fix = "Use up to 60 letters, digits, spaces, hyphens and underscores.";
      throw new InputError({ cause: `${JSON.stringify(name)} cannot be a replay's name.`, fix });
    }
    const replay = parseReplay(text, "the recording");
    const configured = (): Entry[] => loadConfig(this.root).filter(({ source }) => source === this.entry.source);
    // A broken config must be found before the file is written, not after.
    configured();
    const file = this.nameOf(saveReplay(replayFolder(this.entry), name.trim(), replay));
    return { file, isUsed: configured().some(({ replays }) => replays.some((used) => this.nameOf(used) === file)) };
  }

  private nameOf(file: string): string {
    return relative(this.root, file).replaceAll(sep, "/");
  }
}
