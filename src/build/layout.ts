import { join } from "node:path";

export const CONFIG_FILE = "golf.config.json";
export const OUTPUT_FOLDER = "golfed";
export const PAGE_EXTENSION = ".html";
export const STAGES_FOLDER = join(OUTPUT_FOLDER, "stages");

export function pageFile(root: string, name: string): string {
  return join(root, OUTPUT_FOLDER, name + PAGE_EXTENSION);
}

export function savedSearchFile(root: string, name: string): string {
  return join(root, OUTPUT_FOLDER, `${name}.search.json`);
}

/** Whether two names or paths are one file on some system: Windows and macOS ignore case. */
export function collide(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}
