import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { formatDiffMarkdown } from "../../src/cli/terminal/diff";
import { diff } from "../../src/project/diff";
import { Project } from "../temporary-project";

function commit(project, repository = ".") {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Build"]]) {
    expect(project.run("git", ["-C", repository, ...args])).toMatchObject({ status: 0 });
  }
}

function changedProject() {
  const project = new Project({
    "golfed/grown.html": "12345",
    "golfed/grown.search.json": "{}",
    "golfed/gone.html": "123",
    "golfed/même jeu.html": "é",
  });
  // The project is a folder inside the repository, as in a monorepo.
  commit(project, "..");
  project.remove("golfed/gone.html");
  project.write({ "golfed/grown.html": "1234567", "golfed/fresh.html": "1" });
  return project;
}

describe("golf diff", () => {
  test("reports grown, unchanged, new and removed entries", () => {
    const project = changedProject();
    expect(JSON.parse(project.golf("diff", "--json").stdout).entries).toEqual([
      { name: "fresh", before: null, after: 1, change: 1 },
      { name: "gone", before: 3, after: null, change: -3 },
      { name: "grown", before: 5, after: 7, change: 2 },
      { name: "même jeu", before: 2, after: 2, change: 0 },
    ]);
    expect(project.golf("diff")).toMatchObject({ status: 0, stdout: expect.stringMatching(/grown +5 +7 +\+2/) });
    expect(project.golf("diff", "--markdown").stdout).toContain("| gone | 3 | - | removed |");
  });

  test("compares with an earlier ref", () => {
    const project = changedProject();
    commit(project, "..");
    expect(project.golf("diff").stdout).toMatch(/grown +7 +7 +0/);
    expect(project.golf("diff", "HEAD~1").stdout).toMatch(/grown +5 +7 +\+2/);
  });

  test.each(["no-such-branch", "--all"])("the unknown ref %s exits 2", (ref) => {
    const run = changedProject().golf("diff", "--", ref);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(`no commit "${ref}"`) });
  });

  test("--max-growth fails only on an entry that grew by more", () => {
    const project = changedProject();
    project.write({ "golfed/fresh.html": "a new entry is not growth" });
    expect(diff({ cwd: project.root, maxGrowth: 2 }).failures).toEqual([]);
    const message = "grown grew by 2 bytes";
    expect(project.golf("diff", "--markdown", "--max-growth", "1")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`**Failed:** ${message}`),
      stderr: expect.stringContaining(message),
    });
  });

  test("follows renames and changes of target, and counts as each target does", () => {
    const project = new Project({
      "golf.config.json": { entries: { old: { source: "a.ts" } } },
      "golfed/old.html": "12345",
      "golfed/moved.html": "same bytes",
      "golfed/zipped.html": "123456",
      "golfed/dweet.js": "😀😀",
      "golfed/dweet.search.json": { target: "dwitter" },
    });
    commit(project);
    project.remove("golfed/old.html");
    project.remove("golfed/moved.html");
    project.write({
      "golf.config.json": '\uFEFF{ "entries": { "a|b": { "source": "a.ts", "budget": 6 }, } } // renamed',
      "golfed/a|b.html": "1234567",
      "golfed/placed.html": "same bytes",
      "golfed/zipped.zip": Buffer.from([0, 255, 13, 10]),
      "golfed/zipped.search.json": { target: "js13k" },
      "golfed/dweet.js": "😀ab",
    });
    expect(formatDiffMarkdown(diff({ cwd: project.root })).split("\n")).toEqual([
      "| Entry | HEAD | Now | Change | Budget |",
      "| :-- | --: | --: | --: | --: |",
      "| a\\|b (was old) | 5 | 7 | +2 | 1 over 6 |",
      "| dweet (in characters) | 2 | 3 | +1 | 137 under 140 |",
      "| placed (was moved) | 10 | 10 | 0 | - |",
      "| zipped | 6 | 4 | -2 | 13308 under 13312 |",
    ]);
  });

  test("a shallow clone compares with what it has, and says how to get the rest", () => {
    const project = new Project({ "golfed/game.html": "1" });
    commit(project);
    project.write({ "golfed/game.html": "12" });
    commit(project);
    project.run("git", ["clone", "--depth=1", pathToFileURL(project.root).href, "clone"]);
    const cwd = project.path("clone");
    expect(diff({ cwd }).entries).toMatchObject([{ before: 2, after: 2 }]);
    expect(() => diff({ cwd, ref: "HEAD^" })).toThrow(/shallow.*--deepen=1/s);
    project.run("git", ["-C", "clone", "fetch", "--deepen=1"]);
    expect(diff({ cwd, ref: "HEAD^" }).entries).toMatchObject([{ before: 1, after: 2 }]);
  });

  test("outside a repository exits 2", () => {
    expect(new Project().golf("diff")).toMatchObject({ status: 2, stderr: expect.stringContaining("git repository") });
  });
});
