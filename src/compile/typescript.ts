import { createRequire } from "node:module";
import type TS from "typescript";
import { unlessTooDeep } from "../syntax/depth.js";

/** Required, not imported: an import makes Node scan all nine megabytes for exports first, which takes half a second. */
export const ts: typeof TS = createRequire(import.meta.url)("typescript");

/** Parses a file, or gives nothing if that overflows the stack. */
export function parseIfShallow(...args: Parameters<typeof ts.createSourceFile>): TS.SourceFile | undefined {
  const source = unlessTooDeep(() => ts.createSourceFile(...args));
  // The parser is a singleton that resets its state only at the end of a file, so let it finish an empty one.
  if (!source) ts.createSourceFile("empty.ts", "", ts.ScriptTarget.Latest);
  return source;
}
