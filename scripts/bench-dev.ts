// Times `golf dev` in Chromium: from a save to the reloaded game, and to the first packed size.
// Usage: npx tsx scripts/bench-dev.ts [SAVES] [--lines LINES]. Run `npm run build` first: this measures dist/.
// It edits Splash Dash, or with --lines a generated js13k game of that length.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { launchChromium } from "../src/replay/chromium/launch.js";
import { sized, withLivePage } from "./dev-copy.js";
import { generateGame } from "./large-program/game.js";

/** So short that each save interrupts the search of the one before. */
const PAUSE_MILLISECONDS = 2000;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { lines: { type: "string" } } });
const saves = Number(positionals[0] ?? 7);
const config = { entries: { large: { source: "main.ts", target: "js13k" } } };
const generated = values.lines ? generateGame(Number(values.lines)) : undefined;
generated?.set("golf.config.json", JSON.stringify(config));
const [entry, edited] = generated ? ["large", "main.ts"] : ["splash-dash", "originals/splash-dash/main.ts"];
const times = { "reloaded game": [] as number[], "first packed size": [] as number[] };

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 800, height: 500 } });
  await withLivePage(page, { entry, files: generated }, async (root) => {
    const source = join(root, edited);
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
