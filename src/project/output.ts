import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../support/errors.js";
import { displayPath, writeWith } from "../support/files.js";
import { collide } from "./layout.js";

/** A file that a build must not write over, and why not. */
export interface Protected {
  file: string;
  reason: string;
}

/** Throws an InputError unless `file` is a safe place for a file of the kind that `extension` names. */
export function guardOutput(file: string, extension: string, protectedFiles: readonly Protected[]): void {
  const real = followLinks(file);
  const isLikeSource = /\.([cm]?[jt]sx?|json)$/i.test(real) && !real.endsWith(extension);
  const reason =
    protectedFiles.find((other) => collide(followLinks(other.file), real))?.reason ??
    // The name is checked too, since a file that holds only types may be missing from the protected ones.
    (isLikeSource ? `it is named like a source, and this entry is a ${extension} file` : undefined) ??
    (existsSync(real) && !statSync(real).isFile() ? "it is not an ordinary file" : undefined);
  if (!reason) return;
  throw new InputError({
    place: { file: displayPath(file) },
    cause: `Will not write an entry here: ${reason}.`,
    fix: `Choose another file with -o, such as -o entry${extension}.`,
  });
}

/** The real path of a file that may not exist yet. */
export function followLinks(file: string): string {
  if (existsSync(file)) return realpathSync(file);
  return dirname(file) === file ? file : join(followLinks(dirname(file)), basename(file));
}

/** Atomic, and synchronous so that nothing comes between the writes of a page and its saved search. */
export function writeOutput(file: string, contents: Uint8Array | string): void {
  writeWith(file, () => writeFileAtomic.sync(file, Buffer.from(contents)));
}
