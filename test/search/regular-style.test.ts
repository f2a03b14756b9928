import { expect, test } from "vitest";
import { findBest } from "../../src/search/best.js";
import { finish } from "../../src/search/finish.js";
import { render } from "../../src/search/index.js";
import { variantOf } from "../../src/search/variant.js";
import { Random } from "../../src/support/random.js";
import { execute } from "../passes/execute.js";

/** Generated: functions that each call earlier ones, and are called from two places. */
function longProgram() {
  const random = new Random(1);
  const number = () => random.pick([2, 3, 7, 1000, 0.5, 12]);
  const functions = Array.from({ length: 130 }, (_, n) => {
    const earlier = () => (n ? `step${n - 1 - random.below(Math.min(n, 6))}` : "Math.abs");
    return `function step${n}(value) {
      if (value > ${number()} || ++calls % 3) return value / ${number()};
      const first = ${earlier()}(value ${random.pick(["+", "*", "-"])} ${number()});
      console.log(first, first % ${number()});
      const second = ${earlier()}(first * ${number()});
      return second * second + ${number()};
    }`;
  });
  const uses = functions.map((_, n) => `console.log(step${n}(Math.random()), step${n}(calls % 2));`);
  return `let calls = 0; ${functions.join("\n")} ${uses.join("\n")}`;
}

const linked = longProgram();
const recipe = {
  compiled: { linked, plain: linked, isModule: true },
  html: "",
  packer: "auto",
  assume: [],
  target: "js13k",
};

const regular = await findBest(recipe, { effort: "quick", seed: 1, workers: 0 });

test("a long program is longer in the regular style, packs smaller, and does the same", async () => {
  const short = await finish(recipe, variantOf(recipe, { regular: false }, false), {}, { effort: "quick", seed: 1 });
  expect(regular.text).toMatch(/PC=\(a,b\)=>/);
  expect(regular.text.length).toBeGreaterThan(short.text.length);
  expect(regular.entry.size).toBeLessThan(short.entry.size);
  expect(execute(regular.text)).toEqual(execute(linked));
});

test("a packer that pays for length gets short names", () => {
  expect(render(variantOf({ ...recipe, packer: "none" }, {}, false).template)).not.toContain("PB=");
});

test("its saved choices hold no names, and give the same entry again", async () => {
  const { choices, variant, entry } = regular;
  expect(choices.names).toBeUndefined();
  expect((await finish(recipe, variant, choices)).entry.bytes).toEqual(entry.bytes);
});
