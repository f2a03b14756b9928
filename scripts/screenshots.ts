// Photographs the built entries in Chromium, part of the way through their replays, for docs/images/.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Input } from "../src/replay/index.js";
import { entryFile, holdFrames, launchChromium, playButtons, playKeys } from "../test/browser/chromium.js";
import { ROOT, replaysOf } from "../test/games/reference-digest.js";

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

const browser = await launchChromium();
try {
  for (const { game, replay, screen, play } of SHOTS) {
    const page = await browser.newPage(screen);
    await holdFrames(page);
    await page.goto(pathToFileURL(entryFile(game)).href);
    await play(page, replaysOf(game).find(({ name }) => name === replay)?.events ?? []);
    await page.mouse.move(0, 0);
    const path = join(ROOT, "docs/images", `${game}.png`);
    await page.screenshot({ path });
    console.log(`Wrote ${path}`);
  }
} finally {
  await browser.close();
}
