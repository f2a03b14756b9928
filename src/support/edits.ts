export interface Edit {
  start: number;
  end: number;
  text: string;
  /** For an edit that removes the `// path/file.js` with which esbuild starts each file's code: that path. */
  path?: string;
}

/** Applies edits, which must be sorted by position and must not overlap. */
export function withEdits(code: string, edits: readonly Edit[]): string {
  const parts = edits.map(({ start, text }, index) => code.slice(edits[index - 1]?.end ?? 0, start) + text);
  return parts.join("") + code.slice(edits.at(-1)?.end ?? 0);
}
