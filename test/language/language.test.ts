/** Each file in fixtures/ tempts a rewrite to change what it prints. One with an `export` is a module. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../src/compile/index.js";
import { minifyOnly } from "../../src/passes/terser/index.js";
import { recipeOf } from "../../src/project/pipeline.js";
import { render } from "../../src/search/index.js";
import { variantOf } from "../../src/search/variant.js";
import { Random } from "../../src/support/random.js";
import { randomChoices } from "../fuzz/variants.js";
import { asModule, execute } from "../passes/execute.js";

const FOLDER = join(import.meta.dirname, "fixtures");

test.each(readdirSync(FOLDER))("%s prints what its source does", async (name) => {
  const file = join(FOLDER, name);
  const compiled = await compile(file);
  const source = readFileSync(file, "utf8");
  const printed = execute(compiled.isModule ? asModule(source.replace("export {};", "")) : source);
  expect(printed.join("\n")).toMatch(/^(?!uncaught)./);

  const recipe = recipeOf({ target: "script" }, compiled);
  const { template, answers } = variantOf(recipe, {}, false);
  const contrary = variantOf(recipe, Object.fromEntries([...answers].map(([key, usual]) => [key, !usual])), false);
  for (const code of [
    render(template),
    render(contrary.template, randomChoices(contrary.template, new Random(1))),
    minifyOnly(compiled.plain).code,
  ]) {
    expect(execute(code), code).toEqual(printed);
  }
});

test("terser alone shortens local names and joins declarations", () => {
  const { code } = minifyOnly(
    '"use strict"; function move(speed) { var near = true; var far = speed; return [near, far] }',
  );
  expect(code).toMatch(/^"use strict";function move\((\w)\){var (\w)=!0,(\w)=\1;return\[\2,\3\]}$/);
});

test("terser alone still shortens names where it must not compress", () => {
  expect(minifyOnly("async function* waves(count) { return count }").code).toMatch(/waves\((\w)\){return \1}$/);
  expect(minifyOnly("if (debug) { async function show(menu) {} }").code).toMatch(
    /^if\(debug\){async function \w+\(\w\){}}$/,
  );
});
