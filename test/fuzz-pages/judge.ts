/** One Chromium with one tab, which plays page after page. */
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../browser/chromium.js";
import type { Played, Session } from "./session.js";

/** Never fetched: the tab is given its page directly. Storage needs an origin. */
const HOME = "http://localhost/";
/** Only ends a page that never would. */
const HANG_MS = 20_000;

async function openTab(browser: Browser): Promise<Page> {
  const entryPoints = [join(import.meta.dirname, "player/main.ts")];
  const [player] = buildSync({ entryPoints, bundle: true, write: false, globalName: "player" }).outputFiles;
  const tab = await browser.newPage({ offline: true });
  const body = `<body><script>${player.text}</script>`;
  await tab.route(HOME, (route) => route.fulfill({ contentType: "text/html", body }));
  await tab.goto(HOME);
  return tab;
}

export class Judge {
  private browser?: Browser;
  private tab?: Page;

  async play(page: string, session: Session): Promise<Played> {
    this.browser ??= await launchChromium(["--host-resolver-rules=MAP * ~NOTFOUND"]);
    this.tab ??= await openTab(this.browser);
    const { tab } = this;
    const watchdog = setTimeout(() => tab.context().close(), HANG_MS);
    try {
      // As one string, since Playwright is slow to carry many.
      const call = `player.play(...${JSON.stringify([page, session])}).then(JSON.stringify)`;
      return JSON.parse(await tab.evaluate(call));
    } catch (error) {
      if (!tab.isClosed()) throw error;
      this.tab = undefined;
      return { views: [], error: "timed out" };
    } finally {
      clearTimeout(watchdog);
    }
  }

  async close(): Promise<void> {
    await this.browser?.close();
  }
}
