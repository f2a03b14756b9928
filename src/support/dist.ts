import { createRequire } from "node:module";

/** The path of a compiled module, for a thread, a process or a bundle. It is in `dist` even when tests load `src`. */
export function distFile(module: string): string {
  return createRequire(import.meta.url).resolve(`#dist/${module}`);
}
