import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pack } from "../../src/index.js";
import { zipFiles } from "../../src/pack/containers/zip.js";
import { openSides } from "../../src/project/sides.js";
import { targetNamed } from "../../src/targets/index.js";
import { replay } from "../replay/helpers.js";
import { coverageOf } from "../replay/measuring.js";
import { Project } from "../temporary-project";

const PAINT = 'c.getContext("2d").fillRect(1, 2, 30, 40);';

const open = (files, sides, settings = {}) => openSides(sides, new Project(files).root, settings);
const startOf = ({ bytes }) => Buffer.from(bytes).toString().split("<script>")[0];

test.each([
  ["the other page", { "b.html": "<canvas id=c width=9><script>1</script>" }, "b.html", "<canvas id=c width=9>"],
  ["the config", { "golf.config.json": { entries: { a: { source: "a.js", html: "<p>" } } } }, "a.js", "<p>"],
  ["its code", {}, "a.js", "<canvas id=c>"],
])("a script takes its markup from %s", async (_, files, other, markup) => {
  const [a] = await open({ "a.js": PAINT, ...files }, ["a.js", other]);
  expect(startOf(a)).toBe(markup);
});

test("a packed script is unpacked to find what it needs", async () => {
  const { script } = await pack(PAINT.repeat(9), { packer: "substitution", effort: "quick" });
  expect(script).not.toContain(PAINT.repeat(2));
  expect((await open({ "a.js": script }, ["a.js", "a.js"])).map(startOf)).toEqual(["<canvas id=c>", "<canvas id=c>"]);
});

test.each([
  ["a.js", "html", "\uFEFFvar é;\r\nif (é)\r\n  é = 2;\r\n"],
  ["a.js", "js1024", "var n;\nif (n)\n  n = 2;\n"],
  ["a.js", "dwitter", "var n;\nif (t < 0)\n  n = 2;\n"],
  ["a.ts", "dwitter", "declare const t: number;\nif (t < 0)\n  console.log(t);\n"],
  ["a.ts", "html", 'console.log("</script>");\nif (innerWidth < 0)\n  console.log(1);\n'],
])("coverage of %s for %s is by the file's own lines", async (file, target, text) => {
  const [page] = await open({ [file]: text }, [file, file], { target });
  const { unreplayed, excerpts, total, ran } = await coverageOf(page, [replay(3)]);
  expect({ lines: Object.values(unreplayed), excerpts, missed: total - ran }).toEqual({
    lines: [[3]],
    excerpts: [],
    missed: 1,
  });
  expect(total).toBeLessThanOrEqual(4);
});

test("a first script hears the keyboard in js1024's shim, though it has a word that would put an entry behind a button", async () => {
  const code = 'onkeydown = () => { document.title = "play"; };';
  const [a, b] = await open({ "a.js": code, "b.js": code }, ["a.js", "b.js"], { target: "js1024" });
  expect(a.bytes).toEqual(targetNamed("js1024").plainPage(code, ""));
  expect(b.bytes).not.toEqual(a.bytes);
});

test.each([
  ["its markup", { "index.html": "<p>é★" }],
  ["a script", { "index.html": "<p><script src=a.js></script>", "a.js": 'document.body.append("é★")' }],
])("a zip with undeclared UTF-8 in %s is read as build reads it, on either side", async (_, files) => {
  const { root } = new Project({});
  writeFileSync(join(root, "a.zip"), await zipFiles(Object.entries(files), "quick"));
  expect((await openSides(["a.zip", "a.zip"], root, {})).map(startOf)).toEqual(
    Array(2).fill(`\uFEFF${files["index.html"]}`),
  );
});

test.each(["<meta charset=utf-8><p>é", "<p>&eacute;"])("undeclared UTF-8 is not excused by %s", async (first) => {
  expect((await open({ "a.html": first, "b.html": "<p>é" }, ["a.html", "b.html"])).map(startOf)).toEqual([
    first,
    "<p>é",
  ]);
});
