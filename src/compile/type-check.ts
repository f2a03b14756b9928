import type { LinkOptions } from "./link-options.js";
import { createProgram, failOn, inputsOf, readTsconfig, withinStack } from "./program.js";
import { isTypeScript, type Root } from "./source-kinds.js";
import { ts } from "./typescript.js";

const SKIP = {
  cause: 'To build without checking types, pass --no-type-check, or set "typeCheck": false for the entry.',
};

/**
 * Checks the files that a program reaches, under the nearest tsconfig or strict defaults, and throws an InputError if
 * they have errors. Gives the files that it read.
 */
export function typeCheck(root: Root | readonly Root[], typings?: string, options: LinkOptions = {}): string[] {
  const roots = [root].flat().filter(({ file }) => isTypeScript(file));
  if (roots.length === 0) return [];
  const files = roots.map(({ file }) => file);
  // Where two files declare one global, the first wins.
  const program = createProgram([...(typings ? [typings] : []), ...files], readTsconfig(roots, options));
  const found = program
    .getSourceFiles()
    .flatMap((file) => withinStack(file, () => program.getSemanticDiagnostics(file)));
  failOn(ts.sortAndDeduplicateDiagnostics(found), undefined, SKIP);
  return inputsOf(program);
}
