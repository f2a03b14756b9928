/** What `golf dev` leaves in its own folder for later. Everything works without it, so no failure here is an error. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { z } from "zod";
import { readText } from "../support/files.js";
import { unlessThrown } from "../support/unless-thrown.js";

export function readNote<Note>(file: string, schema: z.ZodType<Note>): Note | undefined {
  return unlessThrown(() => schema.parse(JSON.parse(readText(file))));
}

/** Only its owner can read it, and git ignores the whole folder. */
export function writeNote(file: string, note: object): void {
  unlessThrown(() => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(join(dirname(file), ".gitignore"), "*\n");
    writeFileAtomic.sync(file, JSON.stringify(note), { mode: 0o600, fsync: false });
  });
}
