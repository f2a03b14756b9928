import { basename } from "node:path";
import { runInNewContext } from "node:vm";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { expect, test } from "vitest";
import { compile } from "../../src/compile/index";
import { inlineSafe } from "../../src/compile/inline.js";
import { Project } from "../temporary-project";

const FILES = {
  "main.ts": `import twice from "twice";
import { far } from "./a b#c%41.js";
import level from "./level.json";
import shader from "./sky.frag";
type Unused = "é\u2028";
const table = {
  // a note that esbuild keeps
  first: /* another */ 1001,
  /* 😀 */ second: ["😀é", 1002],
};
console.log(String.raw\`a
\u2028b\`, twice(1003), table, far, level, shader);`,
  "a b#c%41.js": "export const far = [1004,\n  1005];",
  "level.json": '{\n  "width": 1006\n}',
  "sky.frag": "void\nmain",
  "node_modules/twice/index.js": "// lazy\nmodule.exports = (n) => n * 1007;",
};

const resaved = (files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [file, `\uFEFF${text.replaceAll("\n", "\r\n")}`]));

function compileFiles(files) {
  return compile(new Project(files, "jeu été").path(Object.keys(files)[0]), { typeCheck: false });
}

function where(map, text) {
  const { file, line, column } = map.placeAt(map.code.indexOf(text));
  return `${basename(file)}:${line}:${column}`;
}

test.each([
  ["clean files", FILES],
  ["files with a BOM and CRLF", resaved(FILES)],
])("maps linked and plain code to %s", async (_, files) => {
  const { maps, linked, plain } = await compileFiles(files);
  expect([maps.linked.code, maps.plain.code]).toEqual([linked, plain]);
  for (const map of [maps.linked, maps.plain]) {
    expect(["1001", "1002", "1003", "1004", "1005", "1006", "1007", '"void'].map((text) => where(map, text))).toEqual([
      "main.ts:8:24",
      "main.ts:9:28",
      "main.ts:12:12",
      "a b#c%41.js:1:21",
      "a b#c%41.js:2:3",
      "level.json:2:12",
      "index.js:2:29",
      "sky.frag:1:1",
    ]);
    expect(map.placeAt(map.code.indexOf("__commonJS"))).toBeUndefined();
    expect(map.files.map(({ text }) => text).sort()).toEqual(Object.values(FILES).sort());
  }
});

test.each([
  ["main.js", '// first\nvar text = "</script>";\n  null.x;'],
  ["main.ts", "// first\nvar text = String.raw`<!--`;\n  null.x;"],
])("leads from a stack trace to %s, though the code travels as a string", async (file, source) => {
  const { plain, maps } = await compileFiles(resaved({ [file]: source }));
  const positionIn = (script) => {
    const stack = runInNewContext(`try { ${script} } catch (error) { error.stack }`);
    return /:(\d+):(\d+)\)?$/.exec(stack.split("\n")[1]).slice(1).map(Number);
  };
  expect(plain).toMatch(/^\(0,eval\)/);
  expect(maps.plain.placeOf(...positionIn(plain))).toMatchObject({ line: 3, column: 8 });

  const script = inlineSafe(maps.plain.annotated("plain.js", basename));
  const [line, column] = positionIn(script);
  const map = new TraceMap(Buffer.from(/base64,([\w+/=]+)/.exec(script)[1], "base64").toString());
  expect(script).not.toContain("</script");
  expect(originalPositionFor(map, { line, column: column - 1 })).toMatchObject({ source: file, line: 3, column: 7 });
  expect(map.sourcesContent).toEqual([source]);
});

test("a statement in a block starts on its own line", async () => {
  const { maps } = await compileFiles({ "main.ts": "if (name) {\n  focus();\n\n    blur();\n}" });
  expect(["focus", "blur"].map((text) => where(maps.linked, text))).toEqual(["main.ts:2:3", "main.ts:4:5"]);
});

test("a package's broken source map is passed over", async () => {
  const { maps } = await compileFiles({
    "main.js": 'import "odd";',
    "node_modules/odd/index.js": "alert(1001)\n//# sourceMappingURL=index.js.map",
    "node_modules/odd/index.js.map": "{ not JSON",
  });
  expect(where(maps.linked, "1001")).toBe("index.js:1:7");
});

test("posting a compiled program to a worker copies no map", async () => {
  const compiled = await compileFiles(FILES);
  expect(compiled.maps.linked.segments.length).toBeGreaterThan(0);
  expect(structuredClone(compiled).maps).toEqual({ plain: {}, linked: {} });
});
