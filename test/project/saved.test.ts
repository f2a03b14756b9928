import { expect, test } from "vitest";
import { formatSavedSearch } from "../../src/project/saved";
import { BIN, Project } from "../temporary-project";

test("a saved search has lists of numbers on one line, and keeps its strings", () => {
  const saved = { version: 1, order: [2, 0, 1], words: ["[\n1,\n2]", "a"] };
  const text = formatSavedSearch(saved);
  expect(text).toContain('"order": [2, 0, 1],\n');
  expect(JSON.parse(text)).toEqual(saved);
});

test("a saved search with merge markers gets commands that mend it", () => {
  const file = "golfed/box.search.json";
  const project = new Project({
    "golf.config.json": { entries: { box: { source: "box.js", effort: "quick" } } },
    "box.js": "console.log(1)",
  });
  const git = (...args) => project.run("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args]);
  const commit = (digest) => {
    project.write({ [file]: { version: 1, digest } });
    git("add", ".");
    git("commit", "-m", digest);
  };
  git("init", "-b", "main");
  commit("base");
  git("checkout", "-b", "other");
  commit("theirs");
  git("checkout", "main");
  commit("ours");
  git("merge", "other");

  const { status, stderr } = project.golf("build");
  expect({ status, stderr }).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/box\.search\.json:3:1: .*conflict/),
  });
  const commands = stderr.match(/^ {4}\S.*/gm).join(" && ");
  const mended = project.run("sh", ["-c", `golf() { "$0" "${BIN}" "$@"; }; ${commands}`, process.execPath]);
  expect(mended.stdout, mended.stderr).toContain("wrote golfed/box.html");
  expect(project.read("box.search.json")).toContain("theirs");
});
