import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";

const { dev }: typeof import("../src/index.js") = await import(new URL("../dist/index.js", import.meta.url).href);

/** Opens `golf dev` in `page` on a copy of the games and any other `files`. `work` may edit them, once it shows a size. */
export async function withLivePage(
  page: Page,
  { entry, files }: { entry: string; files?: Map<string, string> },
  work: (root: string) => Promise<void>,
): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), "golf-dev-"));
  for (const path of ["golf.config.json", "originals", "golfed"]) {
    cpSync(join(import.meta.dirname, "..", path), join(cwd, path), { recursive: true });
  }
  for (const [name, text] of files ?? []) writeFileSync(join(cwd, name), text);
  const server = await dev({ cwd, entry });
  try {
    page.setDefaultTimeout(300_000);
    await page.goto(server.url);
    await sized(page);
    await work(cwd);
  } finally {
    await server.close();
    rmSync(cwd, { recursive: true });
  }
}

/** Waits until the size shown is that of the program as it is now. */
export async function sized(page: Page): Promise<void> {
  await page.waitForFunction("document.querySelector('.figures:not(.stale) #size')?.textContent > 0");
}
