/**
 * Each folder in fixtures/pages is a project with one entry, which a rewrite could break. Its `probe.mjs` plays the
 * golfed page through Playwright and must return what `expected.json` holds. There is no replay to fall back on.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { compile } from "../../src/compile/index.js";
import { recipeOf } from "../../src/project/pipeline.js";
import { render } from "../../src/search/index.js";
import { variantOf } from "../../src/search/variant.js";
import { wrap } from "../../src/targets/markup.js";
import { launchChromium } from "./chromium.js";

const CASES = join(import.meta.dirname, "fixtures/pages");
/** Never fetched: the tab is given its page directly. */
const HOME = "http://localhost/";

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

test.each(readdirSync(CASES))("%s behaves as its source does", async (name) => {
  const read = (file) => JSON.parse(readFileSync(join(CASES, name, file), "utf8"));
  const [entry] = Object.values(read("golf.config.json").entries);
  const recipe = recipeOf(entry, await compile(join(CASES, name, entry.source)));
  const { html, template } = variantOf(recipe, {}, false);
  const body = wrap(html, render(template));

  const page = await browser.newPage({ viewport: { width: 640, height: 480 }, offline: true });
  onTestFinished(() => page.close());
  page.setDefaultTimeout(10_000);
  await page.route(HOME, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(HOME);
  const { default: probe } = await import(join(CASES, name, "probe.mjs"));
  expect(await probe(page), body).toEqual(read("expected.json"));
});
