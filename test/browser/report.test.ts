import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { report } from "../../src/report/report.js";
import { DEFAULT_SEARCH } from "../report/page-data.js";
import { PAGE_PROJECT } from "../report/page-project.js";
import { Project } from "../temporary-project.js";
import { launchChromium } from "./chromium.js";

const NAME = "a | <b>b  & c";
const MARKUP = "</script><!--<img src=x onerror=document.title=1><script>";

const GAME = `export {};
function greet() {
  document.body.textContent = "${MARKUP}";
}
onkeydown = (event) => {
  event.preventDefault();
  localStorage.presses = Math.hypot(localStorage.getItem("presses") ?? 0, 0) + 1;
  document.body.textContent = [localStorage.presses, document.compatMode, origin];
};
greet();
if (innerWidth < 0)
  alert("never");
`;

let browser = null;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

async function open(source, settings, verify = false) {
  const project = new Project({
    "golf.config.json": { entries: { [NAME]: { source: "<i>main.js", ...settings } } },
    "<i>main.js": source,
    [`golfed/${NAME}.search.json`]: DEFAULT_SEARCH,
  });
  return show(project.root, verify);
}

async function show(cwd, verify) {
  const [{ file }] = await report({ cwd, verify, passes: false });
  const page = await browser.newPage();
  const [errors, requests] = [[], []];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
  const url = pathToFileURL(resolve(file)).href;
  onTestFinished(async () => {
    await page.close();
    expect([errors, requests]).toEqual([[], [url]]);
  });
  await page.goto(url);
  return page;
}

const marked = (page) => page.evaluate(() => [...CSS.highlights.get("picked")].map(String).join("…"));
const pickedLine = (page) => page.getByRole("option", { selected: true }).locator("code").textContent();
const tab = (page, name) => page.getByRole("tab", { name, exact: true });

test("links source and golfed code by mouse and by keyboard, and shows markup as text", async () => {
  const page = await open(GAME, { html: "<body>" }, true);
  await page.getByRole("option").filter({ hasText: "Math.hypot" }).click();
  expect(await marked(page)).toMatch(/localStorage\.presses=.*Math\.hypot\(localStorage\.getItem/);
  expect(await page.getByRole("status").textContent()).toMatch(/bytes .*<i>main\.js:7.*Math\.hypot/);

  await page.getByRole("region", { name: "Golfed code" }).getByText("prevent").click();
  expect(await pickedLine(page)).toBe("  event.preventDefault();");
  await page.keyboard.press("ArrowRight");
  expect(await pickedLine(page)).not.toContain("preventDefault");
  await page.keyboard.press("Escape");
  expect(await marked(page)).toBe("");

  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowUp");
  expect(await marked(page)).toContain("innerWidth");
  await tab(page, "Functions").click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("status").textContent()).toContain("onkeydown in");
  await page.keyboard.press("Shift+Tab");
  for (const _ of ["Dictionary", "Passes", "Unreplayed"]) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await pickedLine(page)).toBe('  alert("never");');

  expect([await page.title(), await page.locator("h1").innerText()]).toEqual(["a | <b>b & c: golf report", NAME]);
  expect(await page.getByRole("option").nth(2).textContent()).toContain(MARKUP);
  expect(await page.getByRole("region", { name: "Golfed code" }).textContent()).toContain("<img src=x");
  expect(await page.locator("img, i, h1 b").count()).toBe(0);

  const backgrounds = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    backgrounds.push(await page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor))));
  }
  expect([backgrounds[0] > 200, backgrounds[1] < 50]).toEqual([true, true]);
});

test("lists the files of a page, and says why it cannot play one with members", async () => {
  const { root } = new Project({ ...PAGE_PROJECT, "golfed/game.search.json": DEFAULT_SEARCH });
  const page = await show(root, false);
  await tab(page, "Files").click();
  expect((await page.locator("table.files code").allInnerTexts()).map((file) => basename(file)).sort()).toEqual([
    "1.json",
    "dot.svg",
    "game.js",
    "index.html",
    "style.css",
  ]);
  await tab(page, "Play").click();
  expect(await page.getByRole("tabpanel").innerText()).toContain("golf dev");
});

test("lists what was left, and leads to the line of its cause", async () => {
  const cause = "console.log(player);";
  const source = `const player = { remainingLives: 3 };\n${cause}\nonclick = () => alert(player.remainingLives--);`;
  const page = await open(source, { packer: "none" });
  await tab(page, "Left").click();
  await page.getByRole("row").filter({ hasText: "1 property name (remainingLives)" }).click();
  expect(await pickedLine(page)).toBe(cause);
});

test.each([
  [{ html: "<body>" }, "BackCompat"],
  [{ target: "js13k", html: "<!doctype html><body>" }, "CSS1Compat"],
  [{ target: "js1k" }, "CSS1Compat"],
])("plays the entry for %j in a sandbox", async (settings, mode) => {
  const page = await open(GAME, settings);
  await tab(page, "Play").click();
  await page.getByRole("button", { name: "Play" }).click();
  const body = page.frameLocator("iframe").locator("body");
  await expect.poll(() => body.textContent(), { timeout: 30_000 }).toBe(MARKUP);
  await body.click();
  // The frame has a process of its own, which gets the focus and the keys a moment later.
  await expect.poll(() => body.evaluate(() => document.hasFocus()), { timeout: 30_000 }).toBe(true);
  await page.keyboard.press("a");
  await page.keyboard.press("b");
  await expect.poll(() => body.textContent(), { timeout: 30_000 }).toBe(`2,${mode},null`);
  await page.keyboard.press("Tab");
  await expect.poll(() => page.evaluate(() => document.activeElement.tagName), { timeout: 30_000 }).not.toBe("IFRAME");
});
