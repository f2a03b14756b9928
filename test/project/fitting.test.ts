import { expect, test } from "vitest";
import { build, check, formatBuild, formatReport, golfCode, report, verify } from "../../src/index.js";
import { Project } from "../temporary-project.js";

const GAME = `
/** @golf +-10% */
const GRAVITY = 0.3725;
/** @golf +-8 */
const COLOUR = "#fd0203";
const RADIUS = 12.34567;
const context = c.getContext("2d");
let height = 0, speed = 0;
function drawStars() {
  for (let star = 0; star < 40; star++) context.fillRect((star * 97) % 300, Math.sin(star + height) * 70 + 70, 1, 1);
}
function bounce() {
  return height > 140 ? -speed : speed;
}
setInterval(() => {
  speed = bounce() + GRAVITY;
  height += speed;
  context.clearRect(0, 0, 300, 150);
  context.fillStyle = COLOUR;
  context.fillRect(140, height, RADIUS, 9);
  drawStars();
}, 20);`;

const projectOf = (source, settings = {}) =>
  new Project({
    "golf.config.json": {
      entries: { ball: { source: "ball.js", html: "<canvas id=c>", effort: "quick", ...settings } },
    },
    "ball.js": source,
  });
const UNMARKED = GAME.replace(/\/\*\*.*/g, "");

test("the search chooses marked constants, says so, and every command agrees", async () => {
  const project = projectOf(GAME);
  const cwd = project.root;
  const [built] = await build({ cwd });
  const [unmarked] = await build({ cwd: projectOf(UNMARKED).root, verify: false });
  expect(built.marks.map(({ value }) => value)).toEqual([0.4, "red"]);
  expect(built.size).toBeLessThanOrEqual(unmarked.size - 7);
  expect(built.verdict.kind).toBe("same");
  expect(formatBuild(built)).toMatch(/chose: GRAVITY = 0\.4, for 0\.3725 .*ball\.js:3/);
  expect(project.read("ball.js")).toBe(GAME);

  expect(await check({ cwd, verify: false })).toMatchObject([{ failures: [] }]);
  expect(await build({ cwd, verify: false })).toMatchObject([{ searched: false, size: built.size }]);
  expect((await verify("ball.js", "golfed/ball.html", { cwd, effort: "quick" })).verdict.kind).toBe("same");

  project.edit("ball.js", "+-10%", "+-1%");
  expect(await check({ cwd, verify: false })).toMatchObject([{ failures: [{ kind: "stale" }] }]);
  const [narrowed] = await build({ cwd, verify: false });
  expect(narrowed.marks[0].value).toBe(0.37);
});

test("the library chooses too, and its saved choices give the same bytes", async () => {
  const options = { html: "<canvas id=c>", workers: 0 };
  const first = await golfCode(GAME, { ...options, effort: "quick" });
  expect(first.saved.values).toEqual({ GRAVITY: 0.4, COLOUR: "red" });
  expect(await golfCode(GAME, { ...options, saved: first.saved })).toMatchObject({
    searched: false,
    bytes: first.bytes,
  });
});

test("over budget, each way to fit saves about what is said, and none is applied", async () => {
  const project = projectOf(UNMARKED, { budget: 200 });
  const [over] = await build({ cwd: project.root, verify: false });
  expect(project.read("golfed/ball.html")).toContain("12.34567");
  const way = (start) => over.ways.find(({ what }) => what.startsWith(start));
  expect(way("RADIUS")).toMatchObject({ kind: "constant", what: "RADIUS 12.34567 → 12", place: { line: 6 } });
  expect(way("drawStars")).toMatchObject({ kind: "function", place: { line: 9 } });
  expect(way("bounce")).toBeUndefined();
  expect(formatBuild(over)).toMatch(/ways to fit.*\n(.*\n)* +\d+ {2}delete drawStars .*ball\.js:9/);

  const [without] = await build({ cwd: projectOf(UNMARKED.replace("  drawStars();", "")).root, verify: false });
  expect(Math.abs(over.size - without.size - way("drawStars").saving)).toBeLessThanOrEqual(3);
  expect(without.ways).toEqual([]);

  const [reported] = await report({ cwd: project.root, verify: false });
  expect(reported.ways).toEqual(over.ways);
  expect(formatReport(reported)).toContain("delete drawStars");
});
