import type { PageData, SourceLine } from "../types.js";

const LONGEST = 200;

/** A file's name, with as many of its folders as tell it from the other sources. */
export function shortPath({ sources }: PageData, file: string): string {
  const isShared = (end: string): boolean => sources.some((other) => other.file !== file && other.file.endsWith(end));
  const ends = [...file.matchAll(/[\\/]/g)].map(({ index }) => file.slice(index));
  return ends.findLast((end) => !isShared(end))?.slice(1) ?? file;
}

/** Gives the start of a line's text, without its indentation. */
export function textsOf({ sources }: PageData): (line: SourceLine) => string {
  const files = new Map(sources.map(({ file, text }) => [file, text.split("\n")]));
  return ({ file, line }) => files.get(file)?.[line - 1]?.trim().slice(0, LONGEST) ?? "";
}
