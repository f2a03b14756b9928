import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { type BuildOptions, build, check, formatBuild, type Progress } from "../../src/index.js";
import { GAME } from "../cli/game";
import { Project } from "../temporary-project";

const SAVED = "golfed/square.search.json";
let searchedFiles: Record<string, Buffer>;

async function buildIn(project: Project, options: BuildOptions = {}) {
  const [result] = await build({ cwd: project.root, workers: 1, ...options });
  return result;
}

/** The game after a search, which is made once. */
async function searchedGame() {
  const project = new Project({ ...GAME, ...searchedFiles });
  if (!searchedFiles) await buildIn(project, { verify: false });
  searchedFiles = project.golfed();
  return project;
}

/** The game with a saved search that is current and poor: it has made no choices. */
async function poorGame() {
  const project = await searchedGame();
  const saved = JSON.parse(project.read(SAVED));
  project.write({ "unsearched.json": { ...saved, choices: { dictionary: [] } } });
  project.remove("golfed");
  await buildIn(project, { merge: ["unsearched.json"] });
  return project;
}

describe("time", () => {
  test("improves on the saved search in rounds, and never makes it worse", async () => {
    const project = await poorGame();
    const before = project.golfed()["golfed/square.html"].length;
    const stop = new AbortController();
    const best: number[] = [];
    const onProgress = ({ stage, bestBytes }: Progress) => {
      if (bestBytes) best.push(bestBytes);
      if (stage.includes("round 2")) stop.abort();
    };
    const improved = await buildIn(project, { time: 3600, seed: 1, signal: stop.signal, onProgress });
    expect(improved).toMatchObject({ written: true, verdict: { kind: "same" } });
    expect(improved.bytes).toBeLessThan(before);
    expect(Math.abs(best[best.length - 1] - improved.bytes)).toBeLessThanOrEqual(3);

    const brief = await buildIn(project, { time: 0.001, verify: false });
    expect(brief.bytes).toBeLessThanOrEqual(improved.bytes);
    expect(await check({ cwd: project.root, verify: false })).toMatchObject([{ failures: [] }]);
  });
});

describe.skipIf(process.platform === "win32")("Ctrl-C", () => {
  test("keeps the best result so far, replayed, and leaves later entries alone", async () => {
    const project = new Project(GAME);
    project.edit("golf.config.json", "\n  }\n}", ', "later": { "source": "src/main.ts" } } }');
    const run = project.start("build", "--time", "1h", "--workers", "1");
    await run.says(/square: search.*best \d+ bytes/);
    run.interrupt();
    const stderr = expect.stringContaining("Stopped before building later");
    expect(await run.ended).toMatchObject({ status: 0, stdout: expect.stringContaining("replay: same on"), stderr });
    expect(readdirSync(project.path("golfed")).sort()).toEqual(["square.html", "square.search.json"]);
    expect(await check({ cwd: project.root, entries: ["square"], verify: false })).toMatchObject([{ failures: [] }]);
  });

  test("during a replay is not taken for a difference, and a second one quits with nothing written", async () => {
    const project = new Project({
      "slow.js": "setInterval(() => console.log(Math.random()), 16);",
      "golf.config.json": { entries: { slow: { source: "slow.js", effort: "quick" } } },
      "replays/long.json": { version: 1, frames: 1_000_000 },
    });
    const run = project.start("build");
    await run.says(/slow: replay [1-9]/);
    run.interrupt();
    await run.says(/Ctrl-C again.*slow: replay [1-9]/s);
    run.interrupt();
    expect(await run.ended).toMatchObject({ signal: "SIGINT", stdout: "" });
    expect(project.golfed()).toEqual({});
  });
});

describe("merge", () => {
  test("keeps the smallest, whichever side it is on", async () => {
    const project = await poorGame();
    project.write({ "runs/1.json": searchedFiles[SAVED] });
    const merged = await buildIn(project, { merge: ["unsearched.json", "runs/1.json"] });
    expect(merged).toMatchObject({ searched: false, mergedFrom: expect.stringMatching(/1\.json$/) });
    expect(merged.warnings).toEqual([expect.stringMatching(/unsearched\.json was made for another/)]);
    expect(project.golfed()).toEqual(searchedFiles);

    expect(await buildIn(project, { merge: ["unsearched.json"] })).toMatchObject({ mergedFrom: undefined });
    expect(project.golfed()).toEqual(searchedFiles);
  });

  test("passes over a smaller search whose page behaves differently", async () => {
    const project = new Project({
      "golf.config.json": { entries: { big: { source: "big.js", assume: ["int32"] } } },
      "big.js": "console.log(Math.trunc(Math.random() * 1e15));",
      "replays/idle.json": { version: 1, frames: 1 },
      "wrong.json": { version: 1, digest: "" },
      "right.json": { version: 1, digest: "", without: ["arithmetic"] },
    });
    const merged = await buildIn(project, { merge: ["wrong.json", "right.json"] });
    expect(merged).toMatchObject({ mergedFrom: expect.stringMatching(/right\.json$/), verdict: { kind: "same" } });
    expect(merged.warnings[0]).toMatch(/Passed over .*wrong\.json/);
  });
});

describe("what golf dev has found", () => {
  test("is kept if it is smaller, and only for the same program", async () => {
    const project = await poorGame();
    const draft = { ...JSON.parse(searchedFiles[SAVED].toString()), size: searchedFiles["golfed/square.html"].length };
    const file = "golfed/dev/square.search.json";
    const poor = project.golfed();
    for (const useless of ["{", { ...draft, digest: "another" }, { ...draft, size: 9999 }]) {
      project.write({ [file]: useless });
      await buildIn(project, { verify: false });
      expect(project.golfed()).toEqual(poor);
    }
    project.write({ [file]: draft });
    expect(formatBuild(await buildIn(project, { verify: false }))).toMatch(/from .*dev.square\.search\.json/);
    expect(project.golfed()).toEqual(searchedFiles);
  });

  test("is passed over if its page behaves differently, also by a later build with no replay", async () => {
    const project = new Project({
      "golf.config.json": { entries: { big: { source: "big.js", assume: ["int32"], effort: "quick" } } },
      "big.js": "console.log(Math.trunc(Math.random() * 1e15));",
      "replays/idle.json": { version: 1, frames: 1 },
    });
    const { size } = await buildIn(project, { verify: false });
    const saved = JSON.parse(project.read("golfed/big.search.json"));
    project.write({
      "golfed/dev/big.search.json": { ...saved, size },
      "right.json": { version: 1, digest: "", without: ["arithmetic"] },
    });
    project.remove("golfed/big.search.json");
    await buildIn(project, { merge: ["right.json"] });
    const right = project.read("golfed/big.html");
    await buildIn(project, { verify: false });
    expect(project.read("golfed/big.html")).toBe(right);

    project.remove("golfed/big.search.json");
    project.write({ "golfed/dev/big.search.json": { ...saved, size: 1 } });
    const built = await buildIn(project);
    expect(built).toMatchObject({ mergedFrom: undefined, verdict: { kind: "same" } });
    expect(built.warnings[0]).toMatch(/Passed over .*dev.big\.search\.json/);
    expect(readdirSync(project.path("golfed/dev"))).toEqual([]);
  });
});

test("keep writes each stage formatted, and compare measures stock tools", async () => {
  const project = await searchedGame();
  project.write({ "steps/square.stage9-old.js": "", "steps/notes.js": "" });
  const result = await buildIn(project, { keep: "steps", compare: true, verify: false });
  const files = result.stages.map(({ name }, index) => `square.stage${index + 1}-${name}.js`);
  expect(readdirSync(project.path("steps")).sort()).toEqual(["notes.js", ...files]);
  expect(project.read(`steps/${files[1]}`)).toMatch(/ = .*\n.*\w, .*\n/s);
  expect(result.stock.terser).toBeLessThan(result.stages[0].bytes);
  expect(result.stock.regpack).toBeGreaterThan(result.stages.at(-1).bytes);
  expect(formatBuild(result)).toContain(`RegPack ${result.stock.regpack}`);
});

test("the stage table says when the search skipped terser", async () => {
  const project = await searchedGame();
  project.write({ [SAVED]: { version: 1, digest: "", structure: { terser: false } } });
  expect(formatBuild(await buildIn(project, { verify: false }))).toMatch(/terser +skipped: .*\n +search/);
});
