import { expect, test } from "vitest";
import { watchBuild } from "../../src/index.js";
import { GAME, STACK_FRAME } from "../cli/game.js";
import { Project } from "../temporary-project.js";

test("golf build --watch builds after each save, and outlives an error", async () => {
  const project = new Project(GAME);
  const command = project.start("build", "--watch", "--no-verify");
  await command.says(/Watching/);
  const first = project.read("golfed/square.html");
  project.edit("src/rules.ts", "= 7", "= ");
  await command.says(/rules\.ts:1:\d+: .*Watching/s);
  expect(project.read("golfed/square.html")).toBe(first);
  project.edit("src/rules.ts", "= ;", "= 7654321;");
  await command.says(/(Watching.*){3}/s);
  command.interrupt();

  const { stdout, stderr } = await command.ended;
  expect(project.read("golfed/square.html")).toContain("7654321");
  expect(stdout).toMatch(/\d+ bytes more than before the edit/);
  expect(stderr).not.toMatch(STACK_FRAME);
});

test("a file that a page lacks is taken in once it is there", async () => {
  const project = new Project({ "index.html": "<script src=late.js></script><script>console.log(1)</script>" });
  const command = project.start(
    "build",
    "index.html",
    "--watch",
    "--no-verify",
    "--packer",
    "none",
    "-o",
    "out.html",
    "--keep",
    "stages",
  );
  await command.says(/Watching/);
  project.write({ "late.js": "console.log(7654321)" });
  await command.says(/(Watching.*){2}/s);
  command.interrupt();
  const { stdout, stderr } = await command.ended;
  expect(project.read("out.html")).toContain("7654321");
  expect((stdout + stderr).match(/^Saved: .*/gm)).toEqual(["Saved: late.js"]);
});

test("a save abandons the build that it outdates", async () => {
  const project = new Project({ "box.js": "console.log(1111)" });
  const stop = new AbortController();
  const written = [];
  await watchBuild({
    cwd: project.root,
    entries: ["box.js"],
    verify: false,
    time: 3600,
    signal: stop.signal,
    onProgress: ({ stage }) => stage === "compile" && project.write({ "box.js": "console.log(2222)" }),
    onResult: (result) => written.push(result),
    onChange: () => stop.abort(),
  });
  expect([written, project.golfed()]).toEqual([[], {}]);
});

test("watching outlives an error that is not about the input", async () => {
  const project = new Project({ "box.js": "console.log(1)" });
  const stop = new AbortController();
  const errors = [];
  await watchBuild({
    cwd: project.root,
    entries: ["box.js"],
    signal: stop.signal,
    onProgress: () => {
      throw new RangeError("unforeseen");
    },
    onError: ({ message }) => errors.push(message),
    onIdle: () => stop.abort(),
  });
  expect(errors).toEqual([expect.stringContaining("A fault in golf: RangeError: unforeseen")]);
});
