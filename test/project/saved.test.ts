import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../src/compile/index";
import { deriveEntry, recipeOf, searchEntry } from "../../src/project/pipeline";
import { formatSavedSearch, readSavedSearch } from "../../src/project/saved";
import { BIN, Project } from "../temporary-project";

test("a saved search has lists of numbers on one line, and keeps its strings", () => {
  const saved = { version: 1, order: [2, 0, 1], words: ["[\n1,\n2]", "a"] };
  const text = formatSavedSearch(saved);
  expect(text).toContain('"order": [2, 0, 1],\n');
  expect(JSON.parse(text)).toEqual(saved);
});

test("a saved search that release 0.1.0 wrote opens whole, and is a warm start", async () => {
  const file = join(import.meta.dirname, "fixtures/rings.search.json");
  const saved = readSavedSearch(file);
  expect(saved).toEqual(JSON.parse(readFileSync(file, "utf8")));

  const recipe = recipeOf({ html: "<canvas id=c>" }, await compile(join(import.meta.dirname, "fixtures/rings.js")));
  const warm = await deriveEntry(recipe, saved);
  const cold = await deriveEntry(recipe, { ...saved, choices: {} });
  expect(warm.entry.size).toBeLessThan(cold.entry.size);
  // A search that is stopped at once has nothing but its start.
  const stopped = await searchEntry(recipe, { effort: "quick", seed: 1, start: saved, signal: AbortSignal.abort() });
  expect(stopped.entry.size).toBe(warm.entry.size);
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
