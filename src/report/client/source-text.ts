import type { PageData, SourceLine } from "../types.js";

const LONGEST = 200;

/** Gives the start of a line's text, without its indentation. */
export function textsOf({ sources }: PageData): (line: SourceLine) => string {
  const files = new Map(sources.map(({ file, text }) => [file, text.split("\n")]));
  return ({ file, line }) => files.get(file)?.[line - 1]?.trim().slice(0, LONGEST) ?? "";
}
