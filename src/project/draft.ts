/** The search behind the size that `golf dev` shows. It lies beside the saved search, which only a build may change. */
import { rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import { unlessThrown } from "../support/unless-thrown.js";
import { readNote, writeNote } from "./dev-notes.js";
import { DEV_FOLDER } from "./layout.js";
import type { Golfed } from "./pipeline.js";
import { type SavedSearch, savedSearchSchema } from "./saved.js";

const draftSchema = savedSearchSchema.extend({ size: z.number() });

export function draftFile(savedFile: string): string {
  return join(dirname(savedFile), basename(DEV_FOLDER), basename(savedFile));
}

export function writeDraft(savedFile: string, { saved, entry }: Golfed): void {
  writeNote(draftFile(savedFile), { ...saved, size: entry.size });
}

export function dropDraft(savedFile: string): void {
  unlessThrown(() => rmSync(draftFile(savedFile)));
}

/**
 * The draft, if it gave a smaller entry than this one, and without any pass that replay has blamed. It may be of an
 * earlier program.
 */
export function smallerDraft(savedFile: string, { entry, saved }: Golfed): SavedSearch | undefined {
  const draft = readNote(draftFile(savedFile), draftSchema);
  const isSafe = saved.without?.every((pass) => draft?.without?.includes(pass)) ?? true;
  return draft && isSafe && draft.size < entry.size ? savedSearchSchema.parse(draft) : undefined;
}
