import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll } from "vitest";
import { launchChromium } from "./chromium.js";

/**
 * One tab for a file's tests, since a new one costs three times what a new document does. Gives a function that empties
 * the tab and returns it, with no listeners or routes. Storage stays, so this is for pages that use none.
 */
export function sharedTab(options: BrowserContextOptions = {}): () => Promise<Page> {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await browser.newPage(options);
  });
  afterAll(() => browser?.close());
  return async () => {
    page.removeAllListeners("console").removeAllListeners("pageerror");
    await page.goto("about:blank");
    await page.unrouteAll();
    return page;
  };
}
