import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { compile } from "../../src/compile/index";
import { InputError } from "../../src/support/errors";
import { Project } from "../temporary-project";

/** The ways in which a text reaches the compiler. Each puts it in a file named `bad`. */
const ROUTES = {
  TypeScript: (text) => [{ "bad.ts": text }, true],
  "TypeScript with no type check": (text) => [{ "main.ts": 'import "./bad";', "bad.ts": text }, false],
  "a script": (text) => [{ "bad.js": text }, true],
  "an imported module": (text) => [{ "main.js": 'import "./bad.js";', "bad.js": text }, true],
};

function compileFiles(files, typeCheck = false) {
  return compile(new Project(files).path(Object.keys(files)[0]), { typeCheck });
}

async function problemOf(files, typeCheck = false) {
  const error = await compileFiles(files, typeCheck).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.problems[0];
}

const nested = (open, inside, close, levels = 3000) => `${open.repeat(levels)}${inside}${close.repeat(levels)}`;

describe.each(Object.entries(ROUTES))("in %s", (_, route) => {
  test.each([
    ["a bad regular expression", "alert(/(a/);", /Invalid regular expression/],
    ["using", "{ using a = null; }", /`using`/],
    ["using at the top level", "using a = null; alert(a);", /`using`/],
    ["import.meta", "alert(import.meta);", /no import\.meta/],
    ["a missing last brace", "if (origin) { alert(1);\n\n", /'}' expected|ends too soon/],
    ["nested arrays", `alert(${nested("[", "", "]")});`, /nested too deeply/],
    ["nested templates", `alert(${nested("`${", "1", "}`")});`, /nested too deeply/],
    ["nested arrows", `alert(${nested("() => ", "1", "")});`, /nested too deeply/],
  ])("%s gets its line, a cause and a fix", async (_, text, cause) => {
    const [files, typeCheck] = route(`alert("é");\n${text}`);
    expect(await problemOf(files, typeCheck)).toEqual({
      place: { file: expect.stringMatching(/bad\.[jt]s$/), line: 2, column: expect.any(Number) },
      cause: expect.stringMatching(cause),
      fix: expect.any(String),
    });
  });

  test("a huge source is refused before it is parsed", async () => {
    const [files, typeCheck] = route("not code ".repeat(500_000));
    const { place, cause } = await problemOf(files, typeCheck);
    expect(`${place.file}: ${cause}`).toMatch(/bad\.[jt]s: .*limit of 4 MiB/);
  });
});

test.each([
  ["@sealed class A {}", /neither decorators/],
  ["class A { accessor x = 1; }", /neither decorators/],
  ['import defer * as a from "./a.js";', /import defer/],
  ['import a from "./a.json" assert { type: "json" };', /assertions/],
  ['import a from "./a.css" with { type: "css" }; alert(a);', /type attribute/],
  ['import("./gone.js");', /Could not resolve/],
  ['import a from "./deep.json"; alert(a);', /nested more than/],
  ["<<<<<<< HEAD\n", /merge conflict/],
])("JavaScript with %j gets a cause and a fix", async (text, cause) => {
  const problem = await problemOf({ "main.js": text, "a.css": "p{}", "deep.json": nested("[", "", "]") });
  expect(problem).toMatchObject({ place: { line: 1 }, cause: expect.stringMatching(cause), fix: expect.any(String) });
});

test("an error that only linking finds is placed in the TypeScript, and in a package", async () => {
  const main = 'interface Gone {\n}\n\n  import { no } from "./a";\nalert(no);';
  expect((await problemOf({ "main.ts": main, "a.ts": "export const yes = 1;" })).place).toMatchObject({
    line: 4,
    column: 12,
  });
  const { place } = await problemOf({ "main.js": 'import "kit";', "node_modules/kit/index.js": "\nalert(/(a/);" });
  expect(place).toMatchObject({ file: expect.stringMatching(/index\.js$/), line: 2 });
});

test("imports count towards the limit, and a package by what is linked of it", async () => {
  const text = "x".repeat(3 * 2 ** 20);
  const kit = { "node_modules/kit/index.js": `export const a = "${text}", b = "${text}", small = 1;` };
  const texts = {
    "main.js": 'import a from "./a.txt"; import b from "./b.txt"; alert(a + b);',
    "a.txt": text,
    "b.txt": text,
  };
  expect((await problemOf(texts)).cause).toMatch(/limit of 4 MiB/);
  expect((await problemOf({ "main.js": 'import { a, b } from "kit"; alert(a + b);', ...kit })).cause).toMatch(/4 MiB/);
  expect((await compileFiles({ "main.js": 'import { small } from "kit"; alert(small);', ...kit })).linked).toMatch(
    /small/,
  );
});

test("long chains in TypeScript are not too deep", async () => {
  const source = `const n = Number("7"); let sum = ${"n + ".repeat(3000)}0; ${"if (n < 0) sum = 0; else ".repeat(1000)} alert(sum);`;
  const shown = [];
  runInNewContext((await compileFiles({ "main.ts": source })).plain, { alert: (value) => shown.push(value) });
  expect(shown).toEqual([21_000]);
});

describe("eval in a module", () => {
  const other = { "other.js": "export const shared = 1, unmentioned = 2; alert(shared);" };

  test.each([
    ["shared", 'import "./other.js"; const shared = 3;'],
    ["alias", 'import { shared as alias } from "./other.js"; alert(alias);'],
    ["unmentioned", 'import { unmentioned } from "./other.js";'],
  ])("is refused the name %s, which linking changes", async (name, head) => {
    const { place, cause } = await problemOf({ "main.js": `${head}\nalert(eval("1 + ${name}"));`, ...other });
    expect([place.line, cause]).toEqual([2, expect.stringContaining(`the name ${name},`)]);
  });

  test("sees the names that stay", async () => {
    const main =
      'import { shared } from "./other.js"; const { own } = { own: shared * 5 }; alert(eval("own + shared"));';
    const shown = [];
    runInNewContext((await compileFiles({ "main.js": main, ...other })).plain, { alert: (value) => shown.push(value) });
    expect(shown).toEqual([1, 6]);
  });
});
