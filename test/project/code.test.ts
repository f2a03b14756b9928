import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { build } from "../../src/project/build";
import { golfCode } from "../../src/project/code";
import { Project } from "../temporary-project";

const RINGS = readFileSync(join(import.meta.dirname, "fixtures/rings.js"), "utf8");
const TYPED =
  "enum Side { Left = 3 }\nexport const draw = (size: number) => c.fillRect(Side.Left, 0, size, 9);\ndraw(a.width);";

test.each([
  ["main.js", `\uFEFF${RINGS.replaceAll("\n", "\r\n")}`, { html: "<canvas id=c>" }],
  [
    "main.js",
    "const twice = (x) => x * 2;\nonclick = (event) => alert(twice(event.x));\nexport {};",
    { target: "js13k" },
  ],
  ["main.ts", TYPED, { target: "js1024" }],
])("gives the bytes and the choices that a build writes: %s %#", async (name, code, settings) => {
  const project = new Project({ [name]: code });
  const options = { ...settings, effort: "quick", seed: 2 };
  await build({ ...options, cwd: project.root, entries: [name], verify: false });
  const { "golfed/main.search.json": saved, ...entries } = project.golfed();
  const result = await golfCode(code, { ...options, name });
  expect([Buffer.from(result.bytes)]).toEqual(Object.values(entries));
  expect(JSON.parse(saved.toString())).toMatchObject(result.saved);
});

test.each(["auto", "mixing", "roadroller"])("its choices give the entry again with no search: %s", async (packer) => {
  const code = `console.log(${JSON.stringify(RINGS.repeat(packer === "auto" ? 1 : 4))})`;
  const first = await golfCode(code, { packer, effort: "quick" });
  const again = await golfCode(code, { packer, saved: JSON.parse(JSON.stringify(first.saved)) });
  expect(first.packer).not.toBe("none");
  expect([again.searched, ...again.bytes]).toEqual([false, ...first.bytes]);
});

test.each([
  ["let a = ;", {}, /^main\.js:1:9: Unexpected token/],
  ['import "./package.json";', {}, /^main\.js:1:8: .*cannot import/],
  ['import { z } from "zod";\nalert(z);', { name: "game.ts" }, /^game\.ts:1:19: Cannot find module 'zod'/],
  ['const lives: number = "three";', { name: "game.ts" }, /^game\.ts:1:7: Type 'string'/],
  ["1", { name: "game.py" }, /must be a \.ts or \.js/],
  ["1", { target: "js2k" }, /"js2k" is not one of/],
  ["1", { saved: { version: 2 } }, /newer golf/],
  [" ".repeat(5 << 20), {}, /limit of 4 MiB/],
])("refuses bad input %#", async (code, options, message) => {
  await expect(golfCode(code, options)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
});
