import { createProgram, failOn, inputsOf, readTsconfig, withinStack } from "./program.js";
import type { Root } from "./source-kinds.js";
import { ts } from "./typescript.js";

/**
 * Checks the files that a program reaches, under the nearest tsconfig or strict defaults, and throws an InputError if
 * they have errors. Gives the files that it read.
 */
export function typeCheck(root: Root, typings?: string): string[] {
  // Where two files declare one global, the first wins.
  const program = createProgram([...(typings ? [typings] : []), root.file], readTsconfig(root));
  const found = program
    .getSourceFiles()
    .flatMap((file) => withinStack(file, () => program.getSemanticDiagnostics(file)));
  failOn(ts.sortAndDeduplicateDiagnostics(found));
  return inputsOf(program);
}
