import { join } from "node:path";
import type { Target } from "../targets/index.js";

export const CONFIG_FILE = "golf.config.json";
export const OUTPUT_FOLDER = "golfed";
export const SAVED_SEARCH_EXTENSION = ".search.json";
export const STAGES_FOLDER = join(OUTPUT_FOLDER, "stages");
export const DEV_FOLDER = join(OUTPUT_FOLDER, "dev");

export function entryFile(root: string, name: string, { extension }: Target): string {
  return join(root, OUTPUT_FOLDER, name + extension);
}

export function savedSearchFile(root: string, name: string): string {
  return join(root, OUTPUT_FOLDER, name + SAVED_SEARCH_EXTENSION);
}

/** Whether two names or paths are one file on some system: Windows and macOS ignore case. */
export function collide(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}
