import { describe, expect, test } from "vitest";
import { Project } from "../project";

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

  test("outside a repository exits 2", () => {
    expect(new Project().golf("diff")).toMatchObject({ status: 2, stderr: expect.stringContaining("git repository") });
  });
});
