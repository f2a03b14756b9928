import { expect, test } from "vitest";
import { verifyPages } from "../../src/replay/index.js";
import { describeAsset } from "../../src/replay/jsdom/assets.js";
import { play } from "../../src/replay/jsdom/play.js";
import { keyOf } from "../../src/replay/shared/snapshot/selectors.js";
import { page, replay, watch } from "./helpers.js";
import { AUTHORED, packed, png } from "./sites.js";

const LINKS = `g = document.createElement("canvas").getContext("webgl"); g.linkProgram(g.createProgram())`;

async function shown({ bytes, files }) {
  const { lines, unmodelled } = await play({ bytes, files, replay: replay(1), explain: 0 }, () => {});
  return [...lines, ...unmodelled.map(({ text }) => text)];
}

test("a project equals its entry, and coverage names its files", async () => {
  const { verdict } = await verifyPages(AUTHORED, packed(), { effort: "quick", browser: false });
  expect([verdict.kind, verdict.message]).toEqual(["same", undefined]);
  expect(verdict.coverage.unreplayed).toEqual({ "js/the first.js": [12] });
});

test("scripts run in a browser's order, and all has loaded by frame 0", async () => {
  expect(await shown(AUTHORED)).toContain('title "first,last,module404é"');
});

test.each(["sprite", "background", "picture"])("a change to the pixels of the %s shows", async (name) => {
  expect(await shown(packed({ [name]: png(2, 254) }))).not.toEqual(await shown(packed()));
});

test.each([
  [
    "names of classes in the console",
    "<script>console.log(new class «Player|a» { hp = 1; f = function «draw|b»() {} })</script>",
  ],
  [
    "the window in the console",
    "<script>«score|a» = 1; console.log(window, { view: window, hero: new class «Player|b» { hp = 1 } })</script>",
  ],
  ["a font's spelling", `<p style='font-weight:«bold|700»;font-family:«"Comic Sans"|Comic Sans»'>a`],
  ["white space around items", "<div style=display:flex>« |»<b>« |»a« |»</b>« |»<b>b</b></div>"],
])("not compared: %s", async (_, both) => {
  const [a, b] = await Promise.all(["$1", "$2"].map((side) => watch(both.replace(/«(.*?)\|(.*?)»/g, side))));
  expect(a.hashes).toEqual(b.hashes);
});

test("an SVG file counts by its markup, without comments and indentation", () => {
  const svg = (inside, before = "") => describeAsset(Buffer.from(`${before}<svg>${inside}</svg>`));
  expect(svg("\r\n <!-- a -->\r\n <g />", '\ufeff<?xml version="1.0"?>\n')).toBe(svg("<g/>"));
  expect(svg("<text><a>a</a> <a>b</a></text>")).not.toBe(svg("<text><a>a</a><a>b</a></text>"));
});

test("a script that is added later loads, and a missing one fails", async () => {
  const add = `for (const src of ["a.js", "b.js"]) document.head.append(Object.assign(document.createElement("script"),
    { src, onload: () => document.title += "+", onerror: () => document.title += "-" })); document.title = "0"`;
  expect(await shown(page("a", `<script>${add}</script>`, { "a.js": "document.title += 1" }))).toEqual([
    'title "01+-"',
  ]);
});

test("a page that came without the files that it needs gets no verdict from a browser either", async () => {
  const lone = page("a", "Hi<script src=game.js></script>");
  const { verdict } = await verifyPages(lone, lone, { effort: "quick" });
  expect(verdict).toMatchObject({ kind: "unjudged", judge: "jsdom", message: expect.stringContaining("game.js") });
});

test("generated input stops when the time budget is spent, and recorded input does not", async () => {
  const game = page("a", "<script>onkeydown = (e) => document.title = e.key</script>Hi");
  const { verdict, replays } = await verifyPages(game, game, { replays: [replay(500)], budgetSeconds: 1e-9 });
  expect(verdict).toMatchObject({ kind: "same", outOfTime: true });
  expect(replays.map(({ frames }) => (frames < 40 ? "short" : frames))).toEqual([500, "short"]);
});

test("loading has an allowance of its own", async () => {
  const [quick, endless] = [page("a", "Hi"), page("b", "Hi<script>for (;;);</script>")];
  const { verdict } = await verifyPages(quick, endless, { stallSeconds: 99, loadSeconds: 3 });
  expect(verdict).toMatchObject({ kind: "unjudged", message: expect.stringMatching(/^b ran out of time \(3 s/) });
});

test("with no browser, same names what it did not check, and counts recorded replays apart", async () => {
  const site = (css) =>
    page("a", `<link rel=stylesheet href=//fonts.invalid/a><style>p{${css}}</style><p>Hi<script>${LINKS}</script>`, {});
  const progress = [];
  const options = { effort: "quick", replays: [replay(3)], onProgress: (done, total) => progress.push(done / total) };
  const { verdict } = await verifyPages(site("color: red"), site("color:red"), options);
  expect(verdict).toMatchObject({ kind: "same", judge: "jsdom", recorded: 1 });
  expect(verdict.unchecked.join("\n")).toMatch(/network\n.*style sheets.*\nshaders.*never compiled\n.*markup/);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});

test("a rule that the page changes shows", async () => {
  const changing = (code) => `<style>b{color:red}</style><p>a<script>setTimeout(()=>{${code}},9)</script>`;
  const { lines } = await watch(changing("document.styleSheets[0].cssRules[0].selectorText='p'"), replay(2));
  expect(lines.join()).toContain("color:#ff0000");
});

test.each([
  ["ul > li.On:first-child", ".on"],
  ["a[href] #b", "#b"],
  ["p:not(.a)", "p"],
  [".a :is(.b, .c)", undefined],
  [".a *", undefined],
  [".é", undefined],
  [".a\\:b", undefined],
])("an element that matches %s must have the name %s", (selector, key) => {
  expect(keyOf(selector)).toBe(key);
});
