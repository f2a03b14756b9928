import { describe, expect, test } from "vitest";
import { build, check, exitStatus } from "../../src/index.js";
import { Project } from "../temporary-project";
import { GAME } from "./game";

let golfed: object;

/** The game with its entry in place. It is built once. */
async function builtGame() {
  const project = new Project({ ...GAME, ...golfed });
  if (!golfed) expect(exitStatus(await build({ cwd: project.root, verify: false }))).toBe(0);
  golfed = project.golfed();
  return project;
}

function failedCheck(project, ...args) {
  const before = project.golfed();
  const { status, stderr } = project.golf("check", ...args);
  expect({ status, stderr }).toMatchObject({ status: 1 });
  expect(project.golfed()).toEqual(before);
  return stderr;
}

/** The same through the library, which saves starting the command and its replay's processes. */
async function failures(project, options = {}) {
  const before = project.golfed();
  const results = await check({ cwd: project.root, ...options });
  expect(exitStatus(results)).toBe(1);
  expect(project.golfed()).toEqual(before);
  return results[0].failures.map(({ message }) => message).join("\n");
}

describe("golf check", () => {
  test("passes on a fresh build", async () => {
    expect((await builtGame()).golf("check")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/square: ok.*same/),
    });
  });

  test("a changed constant shows the frame and both sides", async () => {
    const project = await builtGame();
    project.edit("src/rules.ts", "STEP = 7", "STEP = 33");
    const message = failedCheck(project);
    expect(message).toContain("square.html is stale");
    expect(message).toMatch(/frame 4\b/i);
    expect(message).toMatch(/\b43\b/);
    expect(message).toMatch(/\b17\b/);
  });

  test("a dropped key handler shows the frame of the key", async () => {
    const project = await builtGame();
    project.edit("src/main.ts", 'addEventListener("keydown", () => { x += STEP; });', "");
    expect(await failures(project)).toMatch(/behaves differently.*frame 4\b/is);
  });

  test("a page that was edited is stale, though it behaves the same", async () => {
    const project = await builtGame();
    project.write({ "golfed/square.html": `${project.read("golfed/square.html")}\n` });
    const message = await failures(project);
    expect(message).toMatch(/square\.html is stale: .*Run golf build/);
    expect(message).not.toContain("behaves differently");
  });

  test("one byte over budget fails", async () => {
    const project = await builtGame();
    project.edit("golf.config.json", "900", `${golfed["golfed/square.html"].length - 1}`);
    expect(failedCheck(project, "--no-verify")).toContain("square.html is 1 byte over budget");
  });

  test.each(["square.html", "square.search.json"])("a missing %s fails", async (file) => {
    const project = await builtGame();
    project.remove(`golfed/${file}`);
    expect(await failures(project, { verify: false })).toContain(`${file} is missing`);
  });
});
