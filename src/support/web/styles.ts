import { readFileSync } from "node:fs";

/** The shared theme, then a page's own style sheet. `sheet` is its path in `src`, whose CSS ships as it is. */
export function pageStyles(sheet: string): string {
  return ["support/web/theme.css", sheet]
    .map((path) => readFileSync(new URL(`../../../src/${path}`, import.meta.url), "utf8"))
    .join("\n");
}
