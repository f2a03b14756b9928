import { expect, test } from "vitest";
import { render } from "../../src/search/index.js";
import { Pool } from "../../src/search/pool.js";
import { sweep } from "../../src/search/sweep.js";
import { priceOf } from "../../src/search/sweep-spellings.js";
import { variantOf } from "../../src/search/variant.js";
import { execute } from "../passes/execute.js";

test("a sweep reverses a kind of rewrite that costs bytes, and the program does the same", async () => {
  const names = ["sin", "cos", "tan", "exp", "log", "abs"];
  const helpers = names.map(
    (name) => `const ${name} = (x) => Math.${name}(x) * Math.PI + Math.hypot(x, ${name.charCodeAt(1)}.25) / 7;`,
  );
  const calls = Array.from(
    { length: 60 },
    (_, n) => `console.log(${names[(n * n) % 6]}(Math.random()), ${names[n % 6]}(Math.random()));`,
  );
  const linked = helpers.join("") + calls.join("");
  const recipe = { compiled: { linked, plain: linked, isModule: true }, html: "", packer: "auto", assume: [] };
  const usual = variantOf(recipe, {}, false);
  const structure = Object.fromEntries([...usual.answers].map(([key, answer]) => [key, !answer]));
  const from = { structure, variant: variantOf(recipe, structure, false), choices: {} };
  const found = await Pool.with({ workers: 0 }, (pool) =>
    sweep(pool, recipe, from, () => ({ effort: "normal", seed: 1 })),
  );
  expect(found.structure).not.toEqual(structure);
  expect(priceOf(found.variant.template, found.choices)).toBeLessThan(priceOf(from.variant.template, {}));
  expect(execute(render(found.variant.template, found.choices))).toEqual(execute(linked));
});
