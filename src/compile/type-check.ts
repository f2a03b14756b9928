import { createProgram, failOn, inputsOf, readTsconfig, withinStack } from "./program.js";
import { ts } from "./typescript.js";

/**
 * Checks the files that `entry` reaches, under the nearest tsconfig or strict defaults, and throws an InputError if
 * they have errors. Gives the files that it read.
 */
export function typeCheck(entry: string, typings?: string): string[] {
  const { options, declarations } = readTsconfig(entry);
  // Where two files declare one global, the first wins.
  const roots = [...(typings ? [typings] : []), entry, ...declarations];
  const program = createProgram(roots, options);
  const found = program
    .getSourceFiles()
    .flatMap((file) => withinStack(file, () => program.getSemanticDiagnostics(file)));
  failOn(ts.sortAndDeduplicateDiagnostics(found));
  return inputsOf(program);
}
