import { createServer } from "node:http";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../../src/replay/chromium/launch.js";
import { FACTS } from "../replay/browser-facts.js";

let served: Buffer;
const server = createServer((request, response) =>
  request.url === "/"
    ? response.writeHead(200, { "content-type": "text/html" }).end(served)
    : response.writeHead(404).end(),
);
let browser: Browser;
let page: Page;
let lines: string[] = [];

beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  browser = await launchChromium(["--enable-unsafe-swiftshader", "--autoplay-policy=no-user-gesture-required"]);
  page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  await page.addInitScript("L=(...values)=>console.log(values.map(String).join(' '))");
  page.on("console", (message) => message.type() === "log" && lines.push(message.text()));
  page.on("pageerror", (error) => lines.push(error.name));
});

afterAll(async () => {
  await browser?.close();
  server.close();
});

test.each(Object.entries(FACTS))("Chromium agrees: %s", async (_, [html, expected]) => {
  served = Buffer.from(html);
  lines = [];
  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: "commit" });
  // Two frames after the page has loaded, or has begun to rewrite itself, anything unexpected has had its chance.
  await page.waitForFunction(
    "performance.timing.loadEventStart || performance.timing.domComplete || performance.now() > 500",
  );
  await page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
  await expect.poll(() => lines.join("|"), { timeout: 2000, interval: 10 }).toBe(expected);
});
