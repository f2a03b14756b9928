// Drives the built entries in a real Chromium. Shared by the browser tests and scripts/screenshots.ts.
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { Input } from "../../src/replay/index.js";

export { launchChromium } from "../../src/replay/chromium/launch.js";

export function entryFile(game: string): string {
  return join(process.env.GOLF_ENTRIES ?? join(import.meta.dirname, "../../golfed"), `${game}.html`);
}

/** Makes animation frames wait for `advance`, so that nothing depends on the machine's speed. Call it before loading. */
export async function holdFrames(page: Page): Promise<void> {
  await page.addInitScript("heldFrames = []; requestAnimationFrame = (callback) => heldFrames.push(callback)");
}

export async function advance(page: Page, frames: number): Promise<void> {
  await page.evaluate(`for (let n = 0; n < ${frames}; n++) for (const callback of heldFrames.splice(0)) callback()`);
}

/** Presses real keys as a replay does, up to the given frame. The page's frames must be held. */
export async function playKeys(page: Page, events: Input[], lastFrame: number): Promise<void> {
  let done = 0;
  for (const [frame, type, key] of events) {
    if (frame > lastFrame) break;
    await advance(page, frame - 1 - done);
    done = frame - 1;
    if (type === "keydown") await page.keyboard.down(String(key));
    if (type === "keyup") await page.keyboard.up(String(key));
  }
  await advance(page, lastFrame - done);
}

export interface Button {
  label: string;
  x: number;
  y: number;
}

/** The buttons as the browser laid them out, row by row. An empty row is a gap between two others. */
export function buttonRows(page: Page): Promise<Button[][]> {
  return page.evaluate(() => {
    const rows: Button[][] = [];
    let [row, previousTop] = [0, Number.NaN];
    for (const button of Array.from(document.querySelectorAll("button"))) {
      const { left, top, width, height } = button.getBoundingClientRect();
      if (top - previousTop > height / 2) row += 1 + Math.round((top - previousTop - height) / 18);
      previousTop = top;
      while (rows.length <= row) rows.push([]);
      rows[row].push({ label: button.textContent ?? "", x: left + width / 2, y: top + height / 2 });
    }
    return rows;
  });
}

/** Clicks a replay's buttons with the real mouse. */
export async function playButtons(page: Page, events: Input[]): Promise<void> {
  for (const event of events) {
    if (event[1] !== "button") continue;
    const { x, y } = (await buttonRows(page))[event[2]][event[3]];
    await page.mouse.click(x, y);
  }
}
