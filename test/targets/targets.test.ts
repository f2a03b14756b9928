import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { compile } from "../../src/compile/index";
import { build } from "../../src/project/build";
import { check } from "../../src/project/check";
import { markupFor, TARGET_NAMES, targetNamed } from "../../src/targets/index";
import { replay, watch } from "../replay/helpers";
import { Project } from "../temporary-project";
import { pack, REPEATS } from "./helpers";

/** The command line's tests cover html. */
const SAMPLES = {
  script: { program: "page", file: "game.js" },
  js1024: { program: "js1024", file: "game.js", budget: 1024 },
  js1k: { program: "js1k", file: "game.js", budget: 1024 },
  "js1k-webgl": { program: "js1k-webgl", file: "game.js", budget: 1024 },
  dwitter: { program: "dwitter", file: "game.js", budget: 140, format: "two-in-one" },
  tweet: { program: "tweet", file: "game.js", budget: 280, format: "three-in-two" },
  js13k: { program: "page", file: "game.zip", budget: 13_312, format: "zip" },
  demoscene: { program: "page", file: "game.html", budget: 4096 },
};

test.each(TARGET_NAMES.filter((name) => name !== "html"))(
  "a program for %s builds, fits and behaves the same",
  async (name) => {
    const { program, file, budget, format } = SAMPLES[name];
    const source = fileURLToPath(new URL(`programs/${program}.ts`, import.meta.url));
    const project = new Project({
      "golf.config.json": { entries: { game: { source, target: name, effort: "quick" } } },
    });
    const options = { cwd: project.root, workers: 1, verify: false };
    const [built] = await build(options);
    const [target, entry] = [targetNamed(name), readFileSync(project.path(`golfed/${file}`))];
    expect(built).toMatchObject({
      target: name,
      budget,
      size: target.count(entry),
      failures: [],
      ...(format && { format }),
    });
    if (format) expect(await check(options)).toMatchObject([{ size: built.size, failures: [] }]);

    const played = replay(8, [[3, "click", 50, 60]]);
    const { plain } = await compile(source, { typeCheck: false });
    const expected = await watch(target.plainPage(plain, built.html), played);
    expect(expected.error).toBeUndefined();
    expect(new Set(expected.hashes).size).toBeGreaterThan(1);
    expect((await watch(target.page(entry, built.html), played)).hashes).toEqual(expected.hashes);
  },
);

test.each([
  ["script", "é😀", 6],
  ["dwitter", "aé😀あ", 4],
  ["tweet", "aé\u10ff—", 4],
  ["tweet", "\u1100あ😀", 6],
  ["tweet", "e\u0301", 1],
  ["tweet", "a.style=1", 25],
  ["tweet", "a .style=_.top", 14],
  ["tweet", "👨‍👩‍👧‍👦🇫🇷👍🏽", 6],
  ["tweet", "🧑‍🚀", 2],
  ["dwitter", "a\r\nb", 3],
])("%s counts %j as %i", (name, text, size) => {
  expect(targetNamed(name).count(Buffer.from(text))).toBe(size);
});

test("another library opens the js13k zip", async () => {
  const files = unzipSync((await pack("js13k", "alert(1)")).bytes);
  expect(Buffer.from(files["index.html"]).toString()).toBe("<script>alert(1)</script>");
});

test("only demoscene makes a page that needs a server, and it says so", async () => {
  const text = readFileSync(new URL("programs/ripples.ts", import.meta.url), "utf8");
  const [demo, page] = [await pack("demoscene", text), await pack("html", text)];
  expect(demo).toMatchObject({ format: "deflate", warning: expect.stringContaining("needs a web server") });
  expect(demo.size).toBeLessThan(page.size);
  expect(Buffer.from(page.bytes).includes("fetch")).toBe(false);
  expect((await pack("demoscene", "alert(1)")).warning).toBeUndefined();
});

test("a post holds no control character that its program lacks", async () => {
  for (const name of ["tweet", "dwitter"]) {
    expect(Buffer.from((await pack(name, REPEATS)).bytes).toString()).not.toMatch(/\p{Cc}/u);
  }
});

test("check calls a damaged zip stale", async () => {
  const project = new Project({
    "golf.config.json": { entries: { game: { source: "main.js", target: "js13k", effort: "quick" } } },
    "main.js": "alert(1)",
  });
  await build({ cwd: project.root, workers: 1, verify: false });
  project.write({ "golfed/game.zip": "PK" });
  expect(await check({ cwd: project.root })).toMatchObject([{ failures: [{ kind: "stale" }] }]);
});

test("text that is not a script gets no markup", () => {
  expect(markupFor(targetNamed("js13k"), undefined, "a=(")).toBe("");
});

describe("bad input", () => {
  const files = { "main.ts": "x.fillRect(0, 0, 9, 9);", "old.js": "c.fillRect(0, 0, 9, 9)" };
  test.each([
    [{ target: "js1k", html: "<p>", entries: ["old.js"] }, /js1k target has its own page/],
    [{ target: "dweeter" }, /Did you mean "dwitter"\?/],
    [{ target: "js1024" }, /main\.ts:1:1: Cannot find name 'x'/],
    [{ target: "js1k", output: "out.ts", entries: ["old.js"] }, /this entry is a \.js file/],
  ])("%j is refused, and nothing is written", async (options, message) => {
    const project = new Project(files);
    await expect(build({ cwd: project.root, entries: ["main.ts"], ...options })).rejects.toThrow(message);
    expect(project.golfed()).toEqual({});
  });

  test("a script is never written over its source", async () => {
    const project = new Project({ "main.js": "alert(1)" });
    const options = { cwd: project.root, entries: ["main.js"], target: "script", output: "main.js" };
    await expect(build(options)).rejects.toThrow(/one of the program's sources/);
  });
});
