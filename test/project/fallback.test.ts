import { expect, test } from "vitest";
import { type BuildOptions, build, check, exitStatus, formatBuild } from "../../src/index.js";
import { Project } from "../temporary-project";

/** It promises that Math.trunc gets 32-bit numbers, and does not keep the promise. */
const LIAR = {
  "golf.config.json": { entries: { stars: { source: "stars.js", assume: ["int32"], effort: "quick" } } },
  "stars.js": `addEventListener("keydown", (event) => console.log(Math.trunc(event.keyCode * 1e10 + Math.random())));`,
  "replays/key.json": { version: 1, frames: 4, events: [[2, "keydown", "KeyA"]] },
};

async function buildIn(project: Project, options: BuildOptions = {}) {
  const [result] = await build({ cwd: project.root, workers: 1, ...options });
  return result;
}

test("a guilty pass is named, dropped, remembered, and tried again after an edit", async () => {
  const project = new Project(LIAR);
  const { status, stderr } = project.golf("build");
  expect(stderr).toMatch(/Warning: .*stars\.html is built without the pass "arithmetic".*frame 2.*assumption "int32"/s);
  expect(status).toBe(0);
  const golfed = project.golfed();
  expect(JSON.parse(project.read("golfed/stars.search.json"))).toMatchObject({ version: 1, without: ["arithmetic"] });

  const warnings = [expect.stringContaining('"arithmetic"')];
  expect(await check({ cwd: project.root })).toMatchObject([{ failures: [], warnings, verdict: { kind: "same" } }]);
  const warm = await buildIn(project, { verify: false });
  expect(warm).toMatchObject({ searched: false, warnings });
  expect(project.golfed()).toEqual(golfed);

  const strict = await buildIn(project, { fallback: false });
  expect(strict).toMatchObject({ written: false, without: [], verdict: { kind: "different" } });
  expect(exitStatus([strict])).toBe(1);
  expect(project.golfed()).toEqual(golfed);

  project.edit("stars.js", "1e10", "1e11");
  expect(await buildIn(project, { verify: false })).toMatchObject({ searched: true, without: ["arithmetic"] });
  project.edit("stars.js", "1e11", "10");
  expect(await buildIn(project)).toMatchObject({ without: [], warnings: [], failures: [] });
  expect(project.read("golfed/stars.html")).not.toContain("trunc");
});

test("the build says what an unused assumption would save, and remembers it", async () => {
  const project = new Project({ "stars.js": LIAR["stars.js"] });
  const options = { entries: ["stars.js"], verify: false };
  const plain = await buildIn(project, { ...options, effort: "quick" });
  const warm = await buildIn(project, options);
  const assuming = await buildIn(project, { ...options, effort: "quick", assume: ["int32"] });

  expect(Object.keys(plain.savings)).toEqual(["int32"]);
  expect(Math.abs(plain.savings.int32 - (plain.bytes - assuming.bytes))).toBeLessThanOrEqual(2);
  expect(formatBuild(plain)).toContain(`--assume int32 would save about ${plain.savings.int32} bytes`);
  expect(warm).toMatchObject({ searched: false, savings: plain.savings });
  expect(assuming.savings).toEqual({});
});

test("an entry that hangs where its source does not is never written", async () => {
  const project = new Project({ "golf.config.json": LIAR["golf.config.json"], "stars.js": "console.log(1)" });
  await buildIn(project, { verify: false });
  const golfed = project.golfed();
  project.write({
    "stars.js": "onkeyup = (e) => { while (Math.trunc(e.which * 1e10 + Math.random()) < 1e10); console.log(1) }",
  });
  const result = await buildIn(project, { fallback: false, stallSeconds: 0.5 });
  expect(result).toMatchObject({ written: false, verdict: { kind: "unjudged", onlySecondHung: true } });
  expect(result.failures[0].message).toMatch(/0\.5 s of processor time.*--stall-seconds/s);
  expect(project.golfed()).toEqual(golfed);
});
