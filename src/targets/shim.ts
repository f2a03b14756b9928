/** What the contests' shims have in common. */
import { fileURLToPath } from "node:url";
import type { TargetName } from "./names.js";

export const HEAD = "<!doctype html><meta charset=utf-8>";

export function typingsOf(name: TargetName): string {
  return fileURLToPath(new URL(`../../typings/${name}.d.ts`, import.meta.url));
}
