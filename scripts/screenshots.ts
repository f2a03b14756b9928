// Photographs the built entries in Chromium, part of the way through their replays, the live page and the report,
// for docs/images/. Usage: npx tsx scripts/screenshots.ts [NAME…]. Run `npm run build` first.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Input } from "../src/replay/index.js";
import { entryFile, holdFrames, launchChromium, playButtons, playKeys } from "../test/browser/chromium.js";
import { ROOT, replaysOf } from "../test/games/reference-digest.js";
import { withLivePage } from "./dev-copy.js";
import { openReport } from "./report-shot.js";

interface Shot {
  game: string;
  replay: string;
  screen: BrowserContextOptions;
  play: (page: Page, events: Input[]) => Promise<void>;
}

const SHOTS: Shot[] = [
  {
    game: "splash-dash",
    replay: "win",
    screen: { viewport: { width: 720, height: 450 } },
    play: (page, events) => playKeys(page, events, 250),
  },
  {
    game: "char-min-glee",
    replay: "levels-1-to-11",
    screen: { viewport: { width: 240, height: 150 }, deviceScaleFactor: 3 },
    play: (page, events) => playButtons(page, events.slice(0, 16)),
  },
];

async function photograph(page: Page, name: string): Promise<void> {
  const path = join(ROOT, "docs/images", `${name}.png`);
  await page.screenshot({ path });
  console.log(`Wrote ${path}`);
}

/** Just after an edit. */
function photographLivePage(page: Page): Promise<void> {
  return withLivePage(page, { entry: "splash-dash" }, async (root) => {
    const source = join(root, "originals/splash-dash/main.ts");
    writeFileSync(source, `${readFileSync(source, "utf8")}document.title = "Splash";\n`);
    await page.waitForSelector("#change:not(:empty)");
    await photograph(page, "dev");
  });
}

const isWanted = (name: string): boolean => process.argv.length < 3 || process.argv.includes(name);

const browser = await launchChromium();
try {
  for (const { game, replay, screen, play } of SHOTS.filter(({ game }) => isWanted(game))) {
    const page = await browser.newPage(screen);
    await holdFrames(page);
    await page.goto(pathToFileURL(entryFile(game)).href);
    await play(page, replaysOf(game).find(({ name }) => name === replay)?.events ?? []);
    await page.mouse.move(0, 0);
    await photograph(page, game);
  }
  if (isWanted("dev")) await photographLivePage(await browser.newPage({ viewport: { width: 900, height: 520 } }));
  if (isWanted("report")) {
    const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
    await openReport(page, "splash-dash", "const bob =");
    await photograph(page, "report");
  }
} finally {
  await browser.close();
}
