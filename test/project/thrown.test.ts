import { basename } from "node:path";
import { expect, test } from "vitest";
import { build, check, exitStatus, verify } from "../../src/index.js";
import { Project } from "../temporary-project.js";

test("build and check name the line on which the plain build throws, though the entry does the same", async () => {
  const project = new Project({
    "golf.config.json": { entries: { box: { source: "main.ts", effort: "quick" } } },
    "main.ts": 'import { pick } from "./pick";\nconsole.log(1);\nonkeydown = () => {\n  console.log(pick([]));\n};',
    "pick.ts":
      'export function pick(list: number[]) {\n  if (!list[0])\n    throw new Error("empty");\n  return list[0];\n}',
  });
  for (const run of [build, check]) {
    const results = await run({ cwd: project.root });
    expect(exitStatus(results)).toBe(0);
    expect(results[0].warnings).toEqual([
      expect.stringMatching(
        /pick\.ts:3: The plain build threw in replay .*: Error: empty\n {2}called from .*main\.ts:4$/,
      ),
    ]);
  }
});

test.each([
  ["an engine's error at load", "main.ts", "console.log(1);\ntry { throw 1; } catch {}\nif ((null as any).x) alert();"],
  ["a value with no stack", "main.js", 'console.log("</script>");\nsetTimeout(() => {\n  throw "up";\n}, 900);'],
  ["a rejection", "main.ts", "console.log(1);\n(async () => { await 0;\n  JSON.parse('{');\n})();"],
])("finds the line of %s", async (_, file, source) => {
  const { verdict } = await verify(file, file, { cwd: new Project({ [file]: source }).root, effort: "quick" });
  expect(verdict.thrown.source.map((place) => `${basename(place.file)}:${place.line}`)[0]).toBe(`${file}:3`);
});

test("a chain that is too long to measure is not taken for a crash", async () => {
  const { root } = new Project({ "main.js": `console.log(${"Math.PI + ".repeat(3000)}1)` });
  const { verdict } = await verify("main.js", "main.js", { cwd: root, effort: "quick" });
  expect([verdict.kind, verdict.coverage]).toEqual(["same", undefined]);
});
