// The report's figures, its explanations, and its scrolling and focus, on reports that are made once for all tests.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { build, report } from "../../src/index.js";
import { DEFAULT_SEARCH } from "../report/page-data.js";
import { Project } from "../temporary-project.js";
import { launchChromium } from "./chromium.js";
import { chromiumUser, firefoxUser } from "./user.js";

const GAME = `export {};
const STEP = 7;
const LEAP = STEP * 3;
const UNUSED = 5;
let height = 0;
function greet() {
  alert("to be or not, that is the question; to be or not, that is the question? to be or not! to be or not." + innerWidth);
}
function climb() {
  height += LEAP;
}
onkeydown = (event) => {
  climb();
  parent.postMessage(event.key + height, "*");
};
onclick = greet;
onfocus = () => parent.postMessage("focus", "*");
`;

const TWINS = `console.log("Quick zephyrs blow, vexing daft Jim", innerWidth);
console.log("Quick zephyrs blow, vexing daft Jim", innerHeight);`;

/** Its comments wrap, and its dearest lines are at the ends of the pane's blocks, where a guessed height is most wrong. */
const LONG = Array.from({ length: 600 }, (_, n) => {
  const comment = `// ${"a remark that goes on ".repeat(n % 13)}`;
  return `${comment}\nalert("${"x".repeat(n % 100 === 47 ? 60 + n / 50 : 9)}${n}");`;
}).join("\n");

const PASS = "inline-functions";
const PATIENCE = { timeout: 30_000 };
const endings = [];
const [users, reports] = [{}, {}];
let page = null;
let built = null;

function projectOf(source, settings, saved) {
  const config = { entries: { game: { source: "game.js", effort: "quick", ...settings } } };
  const files = { "golf.config.json": config, "game.js": source, ...(saved && { "golfed/game.search.json": saved }) };
  return new Project(files, "project", (end) => endings.push(end)).root;
}

const GAME_SETTINGS = { html: "<body>", packer: "substitution", budget: 180 };

beforeAll(async () => {
  const browser = await launchChromium();
  endings.push(() => browser.close());
  page = await browser.newPage();
  users.chromium = chromiumUser(page);
  users.firefox = await firefoxUser((end) => endings.push(end));
  const cwd = projectOf(GAME, GAME_SETTINGS);
  [built] = await build({ cwd, verify: false });
  [reports.game] = await report({ cwd, verify: false, passes: [PASS] });
  [reports.twins] = await report({
    cwd: projectOf(TWINS, { target: "js13k", packer: "none" }, DEFAULT_SEARCH),
    verify: false,
  });
  const long = projectOf(LONG, { packer: "none", budget: 1000 }, DEFAULT_SEARCH);
  [reports.long] = await report({ cwd: long });
});

afterAll(async () => {
  for (const end of endings.reverse()) await end();
});

const urlOf = (name) => pathToFileURL(resolve(reports[name].file)).href;

async function open(name, tab) {
  await users.chromium.visit(urlOf(name), 1400);
  await page.getByRole("tab", { name: tab }).click();
}

const rowsOf = (kind) => page.locator(`table.${kind} tbody tr`);
const cellsOf = (rows) => rows.evaluateAll((all) => all.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
const status = () => page.locator(".picked").textContent();
const line = (text) => page.locator(".line", { hasText: text });

test("a pass saves what a real build without it loses", async () => {
  const cwd = projectOf(GAME, { ...GAME_SETTINGS, budget: 999 }, { ...DEFAULT_SEARCH, without: [PASS] });
  const [without] = await build({ cwd, verify: false });
  await open("game", "Passes");
  const [[saving, name], ...others] = await cellsOf(rowsOf("passes"));
  expect([without.without, name]).toEqual([[PASS], expect.stringContaining(PASS)]);
  expect(Number(saving)).toBeGreaterThan(2);
  expect(Math.abs(without.size - built.size - Number(saving))).toBeLessThanOrEqual(2);
  expect(new Set(others.map(([figure]) => figure))).toEqual(new Set(["not measured"]));
});

test("a pass that lengthens the code, but shortens the entry, shows a gain", async () => {
  const output = resolve(projectOf("", {}), "report.html");
  const options = { entries: ["splash-dash"], output, verify: false, passes: ["repeat-functions"] };
  [reports.splash] = await report({ cwd: resolve(import.meta.dirname, "../.."), ...options });
  await open("splash", "Passes");
  const [[saving, name]] = await cellsOf(rowsOf("passes"));
  expect([Number(saving) > 0, name]).toEqual([true, expect.stringContaining("repeat-functions")]);
});

test("lists the build's ways to fit", async () => {
  await open("game", "To fit");
  const rows = await cellsOf(rowsOf("ways"));
  expect(built.ways).not.toEqual([]);
  expect(rows.map(([saving, way]) => [Number(saving), way.replace(/^\w+ /, "")])).toEqual(
    built.ways.map(({ saving, what }) => [saving, what]),
  );
});

test("a repeat's count is what a click marks, its spaces show, and a near miss has a saving", async () => {
  await open("game", "Dictionary");
  const { dictionary, nearRepeats } = reports.game;
  expect([dictionary.some(({ uses, occurrences }) => uses < occurrences), nearRepeats.length > 0]).toEqual([
    true,
    true,
  ]);
  const rows = rowsOf("repeats");
  for (const [index, [saving, occurs, text]] of (await cellsOf(rows)).entries()) {
    await rows.nth(index).click();
    expect(Number(saving)).toBeGreaterThanOrEqual(index < dictionary.length ? 0 : 1);
    expect(await status()).toContain(` ${occurs} occurrences`);
    const marked = await page.evaluate(() => [...CSS.highlights.get("picked")].map(String));
    expect(marked).toEqual(new Array(Number(occurs)).fill(text));
  }
  const signs = await rows
    .locator(".blank")
    .evaluateAll((all) => all.map((blank) => getComputedStyle(blank, "::before").content));
  const spaces = [...dictionary, ...nearRepeats].flatMap(({ text }) => text.match(/ /g) ?? []);
  expect([spaces.length > 0, signs]).toEqual([true, spaces.map(() => '"·"')]);
});

test("ranks the dearest lines, and has its legends in the page", async () => {
  await open("game", "Lines");
  const rows = await cellsOf(rowsOf("lines"));
  expect(rows[0]).toEqual([expect.any(String), expect.stringContaining("to be or not"), "game.js:7"]);
  expect(rows.map(([size]) => Number(size))).toEqual(reports.game.lines.map(({ size }) => size).sort((a, b) => b - a));
  expect(await page.locator("header").innerText()).toMatch(/decoder [\d.]+ unpacks the script/);
  expect(await page.locator(".legend").innerText()).toMatch(/bytes for each character.*0\.25.*1\.25\+/s);
  expect(await page.locator("[title]").count()).toBe(0);
});

test("says where a folded constant went", async () => {
  await open("game", "Lines");
  await line("const UNUSED").click();
  expect(await status()).toContain("Nothing uses UNUSED");
  await line("const STEP").click();
  expect(await status()).toMatch(/^Folded .*STEP was folded into, and is paid for by, game\.js:10$/);
  await page.locator(".picked button").click();
  expect(await page.locator(".line[aria-selected]").textContent()).toContain("height += LEAP");
});

test("says why one of two twin lines costs more", async () => {
  await open("twins", "Lines");
  const [dear, cheap] = reports.twins.lines.toSorted((a, b) => b.size - a.size);
  expect(dear.size).toBeGreaterThan(2 * cheap.size);
  await rowsOf("lines").first().click();
  expect(await status()).toContain(`Its twin game.js:${cheap.line} costs ${cheap.size.toFixed(1)}.`);
  expect(await status()).toContain("This line pays for what they share");
});

test("for a long program, does only the quick work, and draws only what is in view", async () => {
  await open("long", "Lines");
  const { verdict, savings, warnings } = reports.long;
  expect([verdict, savings.passes.filter(({ saving }) => saving !== undefined)]).toEqual([undefined, []]);
  expect(warnings).toContainEqual(expect.stringContaining("Run golf build to measure the ways to fit"));
  expect(await rowsOf("lines").count()).toBe(100);
  const drawn = () =>
    page
      .locator(".line")
      .evaluateAll((all) => all.filter((view) => view.checkVisibility({ contentVisibilityAuto: true })).length);
  await expect.poll(drawn, PATIENCE).toBeGreaterThan(0);
  expect(await drawn()).toBeLessThanOrEqual(300);
});

/** Smooth scrolling and late layout take some frames. */
async function settle() {
  for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
}

describe.each([
  ["chromium", 375],
  ["chromium", 1400],
  ["firefox", 500],
  ["firefox", 1400],
])("in %s, %i pixels wide", (browser, width) => {
  test("each jump to a line, the first too, leaves it in sight", async () => {
    const user = users[browser];
    await user.visit(urlOf("long"), width);
    for (const row of [1, 4, 2]) {
      await user.click(`table.lines tbody tr:nth-child(${row}) td`);
      await user.run(settle);
      const inSight = await user.run(() => {
        const view = document.querySelector(".line[aria-selected]");
        const { left, top, bottom } = view.getBoundingClientRect();
        return [top + 3, bottom - 3].map((y) => view.contains(document.elementFromPoint(left + 20, y)));
      });
      expect(inSight).toEqual([true, true]);
    }
  });

  test("keys do not scroll the game away, and Tab leads out of it and back in", async () => {
    const user = users[browser];
    const heard = () => user.run(() => document.body.dataset.heard);
    const focused = () => user.run(() => document.activeElement.textContent);
    const edges = () =>
      user.run(() => {
        const { top, bottom } = document.querySelector("iframe").getBoundingClientRect();
        return { top, bottom, room: innerHeight };
      });
    let presses = 0;
    const play = async (...keys) => {
      await expect.poll(heard, PATIENCE).toBe("focus");
      for (const key of keys) {
        await user.press(key);
        await expect.poll(heard, PATIENCE).toBe(`${key}${21 * ++presses}`);
        await user.run(settle);
        expect(await edges()).toEqual(start);
      }
    };

    await user.visit(urlOf("game"), width);
    await user.run(() => addEventListener("message", ({ data }) => document.body.setAttribute("data-heard", data)));
    await user.click('[role="tab"]:last-child');
    await user.click(".controls button");
    const start = await edges();
    expect([start.top >= 0, start.bottom - start.top > 300, start.bottom <= start.room]).toEqual([true, true, true]);
    await play("ArrowUp", "ArrowDown");

    await user.press("Tab");
    await expect.poll(focused, PATIENCE).toBe("Restart");
    await user.press("Shift+Tab");
    await play("a");
    await user.click('[role="tab"]:last-child');
    await user.press("Tab");
    await play("b");
  });
});
