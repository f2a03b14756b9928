import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "./errors.js";

/** What messages call a file: its path from the working directory. */
export function displayPath(file: string): string {
  return relative(process.cwd(), file) || ".";
}

/** Restates a failure of the file system as something that the user can put right. */
export function fileError(action: "read" | "write", file: string, error: unknown): InputError {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
  return new InputError({ place: { file: displayPath(file) }, cause: `Cannot ${action} this file: ${reason}.` });
}

export function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw fileError("read", file, error);
  }
}

/** A UTF-8 file's text, with no BOM and with LF line ends, so that how it was saved cannot change an entry. */
export function readText(file: string): string {
  const bytes = readBytes(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new InputError({
      place: { file: displayPath(file) },
      cause: "This file is not UTF-8 text.",
      fix: "Save it as UTF-8.",
    });
  }
}
