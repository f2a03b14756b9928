import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { displayPath, fileError, readText } from "../support/files.js";
import { unlessThrown } from "../support/unless-thrown.js";
import { parseReplay } from "./file-format.js";
import { formatReplay } from "./shared/file-text.js";
import type { Replay } from "./shared/format.js";

/** Throws an InputError that names the line if the file is not a replay. */
export function readReplay(file: string): Replay {
  return parseReplay(readText(file), displayPath(file));
}

/**
 * Writes a replay into `folder` as `NAME.json`, or `NAME-2.json` and so on if that is taken, and gives the path.
 * It never writes over a file. One that already holds this very replay is used again.
 */
export function saveReplay(folder: string, name: string, replay: Replay): string {
  const text = formatReplay(replay);
  for (let number = 1; ; number++) {
    const file = join(folder, `${name}${number > 1 ? `-${number}` : ""}.json`);
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, text, { flag: "wx" });
      return file;
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code !== "EEXIST" || syscall !== "open") throw fileError("write", file, error);
      if (unlessThrown(() => readFileSync(file, "utf8")) === text) return file;
    }
  }
}
