import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { compile } from "../../src/compile/index";
import { Project } from "../temporary-project";

function compileFiles(files, options = {}) {
  return compile(new Project(files).path(Object.keys(files)[0]), options);
}

function logsOf(code) {
  const logs = [];
  runInNewContext(code, { console: { log: (...values) => logs.push(...values) } });
  return logs;
}

const MIXED = {
  "main.ts": `import twice from "twice";
import level from "./level.json";
import shader from "./sky.frag";
import { used } from "./util.js";
export const shown: string = shader;
console.log(twice(level.width), shown, used());`,
  "util.ts": 'export const used = () => ({\n// a note\nkept: 1 }).kept;\nexport const unused = () => "dead";',
  "level.json": '{ "width": 21 }',
  "sky.frag": "void\nmain é",
  "package.json": '{ "type": "commonjs" }',
  "node_modules/twice/index.js": "module.exports = (n) => n * 2;",
};

describe("linking", () => {
  test("takes npm, JSON and text imports, and drops exports and unused code", async () => {
    const { plain, linked, isModule } = await compileFiles(MIXED);
    expect(logsOf(plain)).toEqual([42, "void\nmain é", 1]);
    expect(logsOf(linked)).toEqual(logsOf(plain));
    expect(linked).not.toMatch(/dead|a note|node_modules|main\.ts|require_main/);
    expect(isModule).toBe(true);
  });

  test("does not depend on the folder, a BOM or line ends", async () => {
    const resaved = Object.entries(MIXED).map(([file, text]) => [
      /node_modules|package/.test(file) ? file : `src/jeu été/${file}`,
      `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    ]);
    const moved = await compileFiles(Object.fromEntries(resaved));
    expect(moved.linked).toBe((await compileFiles(MIXED)).linked);
  });

  test("takes extensions in capitals", async () => {
    const files = {
      "GAME.TS": 'import sky from "./SKY.FRAG"; enum A { B = 2 } console.log(sky, A.B);',
      "MAIN.JS": 'import level from "./LEVEL.JSON"; import "./GAME.TS"; console.log(level);',
      "SKY.FRAG": "void",
      "LEVEL.JSON": "3",
    };
    const project = new Project(files);
    expect(logsOf((await compile(project.path("GAME.TS"))).plain)).toEqual(["void", 2]);
    expect(logsOf((await compile(project.path("MAIN.JS"))).plain)).toEqual(["void", 2, 3]);
  });

  test("the plain build of a module is strict and private", async () => {
    const source = "var own = 1; console.log(own, 'own' in globalThis, (function () { return this; })()); export {}";
    expect(logsOf((await compileFiles({ "main.js": source })).plain)).toEqual([1, false, undefined]);
  });

  test("a classic script passes through untouched", async () => {
    const source = 'with(Math)x=abs(-010);eval("console.log(x)") // import';
    expect(await compileFiles({ "main.js": source })).toMatchObject({ plain: source, linked: source, isModule: false });
  });

  test("the plain build is safe inside a script element", async () => {
    const { plain } = await compileFiles({ "main.js": 'console.log(String.raw`</SCRIPT>`, "<!--<script>\0")' });
    expect(plain).not.toMatch(/<\/script|<!--|\0/i);
    expect(logsOf(plain)).toEqual(["</SCRIPT>", "<!--<script>\0"]);
  });
});

describe("type checking", () => {
  const LOOSE = "export const twice = (n) => n * 2;";

  test("is strict by default, and can be skipped", async () => {
    await expect(compileFiles({ "main.ts": LOOSE })).rejects.toThrow(/main\.ts:1:23: Parameter 'n' implicitly/);
    await expect(compileFiles({ "main.ts": LOOSE }, { typeCheck: false })).resolves.toHaveProperty("isModule", true);
  });

  test("honours the nearest tsconfig, and ignores files that the entry does not reach", async () => {
    const { plain } = await compileFiles({
      "src/main.ts": 'import { twice } from "@/twice"; console.log(twice(2), typeof SHIM);',
      "src/twice.ts": LOOSE,
      "src/shim.d.ts": "declare const SHIM: number;",
      "src/broken.ts": "const n: number = '';",
      "tsconfig.json": '{ "compilerOptions": { "strict": false, "rootDir": "lib", "paths": { "@/*": ["./src/*"] }, } }',
    });
    expect(logsOf(plain)).toEqual([4, "undefined"]);
  });
});

test.each([
  [{ "main.js": "alert(import.meta.main)" }, /main\.js:1:7: .*no import\.meta/],
  [{ "main.js": "with (a) {\n  b(;\n}" }, /main\.js:2:5: Unexpected token/],
  [{ "main.js": 'import "./a.js";\nb(;' }, /main\.js:2:3: Unexpected token/],
  [{ "main.ts": '\nimport text from "./gone.txt"; alert(text);' }, /main\.ts:2:18: Could not resolve "\.\/gone\.txt"/],
  [{ "main.js": 'import "./sky.glsl";', "sky.glsl": "" }, /main\.js:1:8: .*does nothing/],
  [{ "main.js": 'import "https://example.com/a.js";' }, /main\.js:1:8: Cannot link/],
  [{ "main.ts": "", "tsconfig.json": '{\n"compilerOptions": { "strikt": true } }' }, /tsconfig\.json:2:\d+: Unknown/],
  [{ "main.js": Buffer.from("alert('é')", "latin1") }, /main\.js: This file is not UTF-8/],
])("explains %j", async (files, message) => {
  await expect(compileFiles(files)).rejects.toThrow(message);
});
