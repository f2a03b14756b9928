import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { report } from "../src/report/report.js";

/** Opens an entry's report in `page`, and picks the source line that holds `text`. */
export async function openReport(page: Page, entry: string, text: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "golf-report-"));
  const output = join(folder, "report.html");
  try {
    await report({ cwd: join(import.meta.dirname, ".."), entries: [entry], output });
    await page.goto(pathToFileURL(output).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
  const line = page.getByRole("option").filter({ hasText: text });
  await line.click();
  await line.evaluate((view) => view.scrollIntoView({ block: "center" }));
  await page.mouse.move(0, 0);
}
