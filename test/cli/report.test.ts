import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { build, report } from "../../src/index";
import { DEFAULT_SEARCH } from "../report/page-data";
import { Project } from "../temporary-project";

const STEPS = [...Array(12).keys()];
const MANY = [
  ...STEPS.map((n) => `function step${n}() { document.title += "${"abcdefghijkl".slice(0, n)}" + Math.random(); }`),
  `onclick = () => { ${STEPS.map((n) => `step${n}();`).join(" ")} };`,
  'if (innerWidth < 0)\n  alert("never");',
].join("\n");

test("reports on the built entry, prints ten functions, and changes nothing in golfed/", () => {
  const config = { entries: { "a | b": { source: "main.js", budget: 100, effort: "quick" } } };
  const project = new Project({ "golf.config.json": config, "main.js": MANY }, "jeu été");
  project.golf("build", "--no-verify");
  const before = project.golfed();
  const { status, stdout, stderr } = project.golf("report");
  expect([status, stderr.includes("Warning")]).toEqual([0, false]);
  expect(stdout).toContain(`size: ${before["golfed/a | b.html"].length} bytes of 100`);
  expect(stdout.match(/% +main\.js:\d+$/gm)).toHaveLength(10);
  expect(stdout).toMatch(/wrote golfed.reports.a \| b\.html, from the saved search/);
  expect(project.read("golfed/reports/a | b.html")).toContain('"unreplayed":{"main.js":[15]}');
  project.remove("golfed/reports");
  expect(project.golfed()).toEqual(before);
});

test("searches quickly where there is no saved search, and saves nothing", () => {
  const project = new Project({ "main.js": "alert(1)" });
  const { status, stdout } = project.golf("report", "main.js", "-o", "out.html", "--json", "--no-verify");
  expect(status).toBe(0);
  expect(JSON.parse(stdout).entries).toMatchObject([
    { name: "main", file: "out.html", searched: true, lines: [{ file: "main.js", line: 1, size: 8 }], warnings: [] },
  ]);
  expect(existsSync(project.path("golfed"))).toBe(false);
});

test("replaces an earlier report and nothing else", async () => {
  const project = new Project({
    "main.js": "alert(1)",
    "index.html": "<!doctype html>mine",
    "golfed/main.search.json": DEFAULT_SEARCH,
  });
  symlinkSync(project.path("golfed"), project.path("link"), "junction");
  const write = (output) => report({ cwd: project.root, entries: ["main.js"], verify: false, output });
  for (const file of ["index.html", "main.js", "golfed/main.search.json", "golfed/main.html", "link/new.html", "."]) {
    await expect(write(file)).rejects.toThrow(/Will not write a report here/);
  }
  expect([project.read("index.html"), project.read("main.js")]).toEqual(["<!doctype html>mine", "alert(1)"]);
  expect(Object.keys(project.golfed())).toEqual(["golfed/main.search.json"]);

  const [{ warnings }] = await write("out.html");
  expect(warnings).toEqual([expect.stringMatching(/saved search of main was made for another source/)]);
  project.write({ "main.js": "alert(31337)", "out.html": project.read("out.html").replaceAll("\n", "\r\n") });
  await write("out.html");
  expect(readFileSync(project.path("out.html"), "utf8")).toContain("31337");
});

test("-o takes one entry", async () => {
  const project = new Project({ "a.js": "", "b.js": "" });
  const options = { cwd: project.root, entries: ["a.js", "b.js"], output: "out.html" };
  await expect(report(options)).rejects.toThrow(/-o takes one entry.*golf report a -o/s);
});

test("--passes takes only the names of passes", async () => {
  const options = { cwd: new Project({ "a.js": "" }).root, entries: ["a.js"], passes: ["count-dwn"] };
  await expect(report(options)).rejects.toThrow(/No pass is named "count-dwn".*count-down/s);
});

test("finds the ways to fit that a build would, when the budget has dropped since the last", async () => {
  const source = `${MANY.split("\n").slice(9, 12).join("\n")}\nonclick = step9; onkeyup = step10; onblur = step11;`;
  const config = { entries: { game: { source: "main.js", effort: "quick", packer: "none" } } };
  const options = { cwd: new Project({ "golf.config.json": config, "main.js": source }).root, verify: false };
  await build(options);
  const [reported] = await report({ ...options, budget: 100, passes: false });
  const [built] = await build({ ...options, budget: 100 });
  expect(built.ways).not.toEqual([]);
  expect(reported.ways).toEqual(built.ways);
});
