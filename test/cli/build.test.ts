import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { build, exitStatus } from "../../src/index.js";
import { Project } from "../temporary-project";
import { GAME, PAINT, STACK_FRAME } from "./game";

const QUICK = ["--effort", "quick"];
const OLD = { "golfed/square.html": Buffer.from("old") };

describe("golf build", () => {
  test("writes a verified entry, then derives the same bytes without searching", () => {
    const project = new Project(GAME);
    const first = project.golf("build");
    expect(first).toMatchObject({ status: 0 });
    const golfed = project.golfed();
    const bytes = golfed["golfed/square.html"].length;
    expect(Object.keys(golfed)).toEqual(["golfed/square.html", "golfed/square.search.json"]);
    expect(project.read("golfed/square.html")).toMatch(/^\uFEFF?<canvas id=c><script>.*<\/script>$/s);
    expect(first.stdout).toMatch(/linked +\d+/);
    expect(first.stdout).toContain(`${bytes} bytes of 900, ${900 - bytes} to spare`);
    expect(first.stdout).toContain("replay: same on");

    const [again] = JSON.parse(project.golf("build", "square", "--json").stdout).entries;
    expect(again).toMatchObject({ bytes, searched: false, verdict: { kind: "same" }, failures: [] });
    expect(project.golfed()).toEqual(golfed);

    const [reseeded] = JSON.parse(project.golf("build", "--seed", "2", "--no-verify", "--json").stdout).entries;
    expect(reseeded.searched).toBe(true);
    expect(reseeded.bytes).toBeLessThanOrEqual(bytes);
  });

  test("gives the same files for a project saved on Windows in an awkward folder", async () => {
    const clean = new Project(GAME);
    const awkward = new Project(GAME, "mes jeux (été) [1]");
    awkward.edit("golf.config.json", '"effort": "quick"', '"effort": "quick", // rapide\n');
    for (const file of Object.keys(GAME)) {
      awkward.write({ [file]: `\uFEFF${awkward.read(file).replaceAll("\n", "\r\n")}` });
    }
    expect(exitStatus(await build({ cwd: clean.root, verify: false }))).toBe(0);
    expect(awkward.golf("build")).toMatchObject({ status: 0, stdout: expect.stringContaining("replay: same on") });
    expect(awkward.golfed()).toEqual(clean.golfed());
  });

  test("builds one file with no config, and fails one byte over budget but still writes", () => {
    const project = new Project({ "art/box.js": PAINT });
    expect(project.golf("build", "art/box.js", ...QUICK)).toMatchObject({ status: 0 });
    expect(project.read("golfed/box.html")).toMatch(/^<canvas id=c><script>/);
    const bytes = project.golfed()["golfed/box.html"].length;
    expect(project.golf("build", "art/box.js", "--no-verify", "--budget", `${bytes}`)).toMatchObject({ status: 0 });

    project.remove("golfed/box.html");
    const over = project.golf("build", "art/box.js", "--no-verify", "--budget", `${bytes - 1}`);
    expect(over).toMatchObject({ status: 1, stderr: expect.stringContaining("box.html is 1 byte over budget") });
    expect(project.golfed()["golfed/box.html"]).toHaveLength(bytes);
  });

  test("-o writes that file alone", () => {
    const project = new Project({ "box.js": PAINT });
    const run = project.golf("build", "box.js", "-o", "out/my page.html", "--html", "<p>é", "--no-verify", ...QUICK);
    expect(run).toMatchObject({ status: 0 });
    expect(project.read("out/my page.html")).toMatch(/^\uFEFF<p>é<script>/);
    expect(project.golfed()).toEqual({});
  });

  test("an entry that behaves differently replaces nothing", () => {
    const showsItsOwnText = `function   spaced  (  ) {   }\nc.getContext("2d").fillText(String(spaced), 9, 9);`;
    const project = new Project({ "square.js": showsItsOwnText, ...OLD });
    const run = project.golf("build", "square.js", ...QUICK);
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("behaves differently") });
    expect(project.golfed()).toEqual(OLD);
  });

  test("says why a script was not packed", () => {
    const project = new Project({ "go.js": `let name = "${"la ".repeat(200)}"; setTimeout("alert(" + "name)");` });
    const run = project.golf("build", "go.js", "--no-verify", ...QUICK);
    expect(run).toMatchObject({ status: 0, stderr: expect.stringMatching(/Warning: .*go\.html: Not packed/) });
  });

  test("an entry that cannot be judged is written, with exit 2", () => {
    const project = new Project({ "quiet.js": "var unseen = Math.random();" });
    const run = project.golf("build", "quiet.js", ...QUICK);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("could not be judged") });
    expect(project.golfed()).toHaveProperty(["golfed/quiet.html"]);
  });
});

describe("bad input exits 2 and leaves golfed/ untouched", () => {
  function expectRefusal(project, args, message) {
    const before = project.golfed();
    const { status, stderr } = project.golf("build", ...args);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(STACK_FRAME);
    expect(status).toBe(2);
    expect(project.golfed()).toEqual(before);
  }

  test("a type error in a later entry", () => {
    const config = { entries: { square: { source: "box.js" }, second: { source: "bad.ts" } } };
    const files = { "golf.config.json": config, "box.js": PAINT, "bad.ts": '\nconst lives: number = "3";', ...OLD };
    expectRefusal(new Project(files), [], /bad\.ts:2:7: Type 'string' is not assignable to type 'number'/);
  });

  test.each([
    [
      "a missing source",
      ["golf.config.json", "src/main.ts", "src/gone.ts"],
      /config\.json:4:7: .*no file src\/gone\.ts/,
    ],
    ["a missing import", ["src/main.ts", "./rules", "./gone"], /main\.ts:1:\d+: Cannot find module '\.\/gone'/],
    ["a misspelt key", ["golf.config.json", "budget", "budgte"], /config\.json:6:7: entries\.square\.budgte: Unknown/],
    ["a bad replay", ["src/replays/step.json", '"frames": 10', '"frames": "10"'], /step\.json:3:3: frames/],
  ])("%s", (_name, edit, message) => {
    const project = new Project({ ...GAME, ...OLD });
    project.edit(...edit);
    expectRefusal(project, [], message);
  });

  test.each([
    [["gone.ts"], /gone\.ts: Cannot read this file: no such file/],
    [["circle"], /no entry named "circle"\.\s+The entries are: square/],
    [["--packer", "zip"], /--packer: "zip" is not one of: auto, substitution/],
    [["--budget", "1k"], /Give a whole number/],
    [["--time", "10"], /Give a number and a unit/],
    [["--workers", "0"], /--workers: Give a whole number above 0/],
    [["--merge", "golf.config.json"], /golf\.config\.json:\d+:\d+: /],
    [["square.js", "-o", "a.html", "--keep", "square.js"], /square\.js: Will not keep stages here/],
    [["square.js"], /square\.html: .*belongs to the entry "square"/],
    [["square.js", "-o", "square.js"], /one of the program's sources/],
    [["square.js", "-o", "src/rules.ts"], /named like a source/],
    [["square.js", "-o", "src"], /not an ordinary file/],
    [["square", "square.js", "-o", "both.html"], /-o takes one entry/],
  ])("golf build %j", (args, message) => {
    expectRefusal(new Project({ ...GAME, ...OLD, "square.js": PAINT }), args, message);
  });

  test("-o through a link to an imported file", () => {
    const project = new Project({ "main.js": 'import text from "./art/a.html"; alert(text)', "art/a.html": "<p>" });
    symlinkSync(project.path("art"), project.path("link"), "junction");
    expectRefusal(project, ["main.js", "-o", "link/a.html"], /one of the program's sources/);
    expect(project.read("art/a.html")).toBe("<p>");
  });

  test("no config", () => {
    expectRefusal(new Project(), [], /no golf\.config\.json in this folder/);
  });
});
