import { createReadStream, mkdirSync, readFileSync } from "node:fs";
import { dirname, relative } from "node:path";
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

/** Makes a file's folder and then calls `write`. Throws an InputError if either fails. */
export function writeWith(file: string, write: () => void): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    write();
  } catch (error) {
    throw fileError("write", file, error);
  }
}

/** What messages call a file, where `-` is standard input. */
export function inputName(file: string): string {
  return file === "-" ? "standard input" : displayPath(file);
}

/** The bytes of a file, or of standard input for `-`. Reading stops as soon as there are more than `limit`. */
export async function readInput(file: string, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > limit) break;
    }
  } catch (error) {
    throw fileError("read", file, error);
  }
  if (length <= limit) return Buffer.concat(chunks);
  throw new InputError({ place: { file: inputName(file) }, cause: `This is over the limit of ${limit} bytes.` });
}

/** The exact text in a file's UTF-8 bytes. A BOM is no part of it. */
export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError({
      place: { file: inputName(file) },
      cause: "This file is not UTF-8 text.",
      fix: "Save it as UTF-8.",
    });
  }
}

/** A UTF-8 file's text, with no BOM and with LF line ends, so that how it was saved cannot change an entry. */
export function readText(file: string): string {
  return withPlainLineEnds(decodeText(readBytes(file), file));
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
