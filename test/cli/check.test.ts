import { describe, expect, test } from "vitest";
import { Project } from "../temporary-project";
import { GAME } from "./game";

let golfed: object;

/** The game with its entry in place. It is built once. */
function builtGame() {
  const project = new Project({ ...GAME, ...golfed });
  if (!golfed) expect(project.golf("build", "--no-verify")).toMatchObject({ status: 0 });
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

describe("golf check", () => {
  test("passes on a fresh build", () => {
    expect(builtGame().golf("check")).toMatchObject({ status: 0, stdout: expect.stringMatching(/square: ok.*same/) });
  });

  test("a changed constant shows the frame and both sides", () => {
    const project = builtGame();
    project.edit("src/rules.ts", "STEP = 7", "STEP = 33");
    const message = failedCheck(project);
    expect(message).toContain("square.html is stale");
    expect(message).toMatch(/frame 4\b/i);
    expect(message).toMatch(/\b43\b/);
    expect(message).toMatch(/\b17\b/);
  });

  test("a dropped key handler shows the frame of the key", () => {
    const project = builtGame();
    project.edit("src/main.ts", 'addEventListener("keydown", () => { x += STEP; });', "");
    expect(failedCheck(project)).toMatch(/behaves differently.*frame 4\b/is);
  });

  test("a page that was edited is stale, though it behaves the same", () => {
    const project = builtGame();
    project.write({ "golfed/square.html": `${project.read("golfed/square.html")}\n` });
    const message = failedCheck(project);
    expect(message).toMatch(/square\.html is stale: .*Run golf build/);
    expect(message).not.toContain("behaves differently");
  });

  test("one byte over budget fails", () => {
    const project = builtGame();
    project.edit("golf.config.json", "900", `${golfed["golfed/square.html"].length - 1}`);
    expect(failedCheck(project, "--no-verify")).toContain("square.html is 1 byte over budget");
  });

  test.each(["square.html", "square.search.json"])("a missing %s fails", (file) => {
    const project = builtGame();
    project.remove(`golfed/${file}`);
    expect(failedCheck(project, "--no-verify")).toContain(`${file} is missing`);
  });
});
