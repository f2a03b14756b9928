// Times `golf dev` on Splash Dash in Chromium: from a save to the reloaded game, and to the first packed size.
// Usage: npx tsx scripts/bench-dev.ts [SAVES]
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../src/replay/chromium/launch.js";
import { sized, withLivePage } from "./dev-copy.js";

/** So short that each save interrupts the search of the one before. */
const PAUSE_MILLISECONDS = 2000;

const saves = Number(process.argv[2] ?? 7);
const times = { "reloaded game": [] as number[], "first packed size": [] as number[] };

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 800, height: 500 } });
  await withLivePage(page, "splash-dash", async (root) => {
    const source = join(root, "originals/splash-dash/main.ts");
    const text = readFileSync(source, "utf8");
    for (let save = 1; save <= saves; save++) {
      await sleep(PAUSE_MILLISECONDS);
      // The edited program speaks after its first frame.
      const ran = page.waitForEvent("console", (message) => message.text() === `save ${save}`);
      const start = performance.now();
      writeFileSync(source, `${text}\nconsole.log("save ${save}");\n`);
      await ran;
      times["reloaded game"].push(Math.round(performance.now() - start));
      await sized(page);
      times["first packed size"].push(Math.round(performance.now() - start));
    }
  });
} finally {
  await browser.close();
}
for (const [what, all] of Object.entries(times)) {
  console.log(`Save to ${what}: median ${all.toSorted((a, b) => a - b)[all.length >> 1]} ms, of ${all.join(", ")}`);
}
