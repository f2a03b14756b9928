import type TS from "typescript";
import { createProgram, failOn, readTsconfig, withinStack } from "./program.js";
import { ts } from "./typescript.js";

/**
 * Checks the files that `entry` reaches, under the nearest tsconfig or strict defaults, and throws an InputError if
 * they have errors. The program returned always tells nullable types apart, whatever the tsconfig says.
 */
export function typeCheck(entry: string, typings?: string): TS.Program {
  const { options, declarations } = readTsconfig(entry);
  // Where two files declare one global, the first wins.
  const roots = [...(typings ? [typings] : []), entry, ...declarations];
  const program = createProgram(roots, options);
  const found = program
    .getSourceFiles()
    .flatMap((file) => withinStack(file, () => program.getSemanticDiagnostics(file)));
  failOn(ts.sortAndDeduplicateDiagnostics(found));
  const knowsNull = options.strictNullChecks ?? options.strict;
  return knowsNull ? program : createProgram(roots, { ...options, strictNullChecks: true });
}
