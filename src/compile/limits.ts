/** How large and how deeply nested a program may be. */
import { statSync } from "node:fs";
import { InputError, type Place } from "../support/errors.js";
import { displayPath } from "../support/files.js";

const MOST_MEBIBYTES = 4;
const MOST_BYTES = MOST_MEBIBYTES * 2 ** 20;

/** Throws an InputError that names the largest of a program's parts if together they are past the limit. */
export function checkSize(bytesByFile: ReadonlyMap<string, number>): void {
  const parts = [...bytesByFile].sort((a, b) => b[1] - a[1]);
  if (parts.reduce((total, [, bytes]) => total + bytes, 0) <= MOST_BYTES) return;
  const [file, bytes] = parts[0];
  throw new InputError({
    place: { file: displayPath(file) },
    cause: `The program is over the limit of ${MOST_MEBIBYTES} MiB, imports included. This file gives it ${bytes} bytes.`,
    fix: "Leave out code or data that the entry does not need.",
  });
}

/** Adds up the files of one program before each is read, so that a huge one is refused without being parsed. */
export class SizeLimit {
  private readonly bytesByFile = new Map<string, number>();

  admit(file: string): void {
    this.bytesByFile.set(file, statSync(file, { throwIfNoEntry: false })?.size ?? 0);
    checkSize(this.bytesByFile);
  }
}

export function tooDeep(place: Place): InputError {
  return new InputError({
    place,
    cause: "The code is nested too deeply here.",
    fix: "Move the inner parts into variables or functions of their own, or split a long chain into several statements.",
  });
}
