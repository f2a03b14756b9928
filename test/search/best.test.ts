import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { findBest } from "../../src/search/best.js";
import { finish } from "../../src/search/finish.js";
import { render } from "../../src/search/index.js";
import { type Recipe, variantOf } from "../../src/search/variant.js";
import { derive } from "./anneal.js";

const linked = `
  const show = (x) => console.log("the value of this sample is", Math.sin(x), Math.cos(x));
  onclick = (event) => { show(event.x); };
  onkeyup = (event) => { show(event.x); };
  onwheel = (event) => { show(event.x); };
  onresize = (event) => { show(event.x); };`;
const compiled = { linked, plain: linked, isModule: true };
const recipe: Recipe = { compiled, html: "", packer: "substitution", assume: [] };
const options = { effort: "normal", seed: 1 } as const;

async function sizeOf({ structure, choices }) {
  const { template, cost } = variantOf(recipe, structure, false);
  return (await derive(template, choices, cost)).size;
}

test("no worker and two find the same entry, and its variant comes with it", async () => {
  const here = await findBest(recipe, { ...options, workers: 0 });
  const { entry, ...found } = await findBest(recipe, { ...options, workers: 2 });
  expect(here).toMatchObject(found);
  expect([...here.entry.bytes]).toEqual([...entry.bytes]);
  expect(here.variant).toEqual(variantOf(recipe, here.structure, true));
});

test("leaves a bad structure, and drops decisions that no longer exist", async () => {
  const start = { structure: { "inline show": true, "inline gone": true }, choices: {} };
  const found = await findBest({ ...recipe, packer: "none" }, { ...options, start });
  expect(found.structure).toEqual({});
});

test.each(["before it starts", "structure", "search"])("an abort gives a solution: %s", async (when) => {
  const controller = new AbortController();
  if (when === "before it starts") controller.abort();
  const stages = [];
  const onProgress = ({ stage }) => {
    stages.push(stage);
    if (stage === when) controller.abort();
  };
  const start = { structure: {}, choices: {} };
  const found = await findBest(recipe, { ...options, effort: "max", start, signal: controller.signal, onProgress });
  expect(stages.indexOf(when)).toBe(stages.length - 1);
  expect(await sizeOf(found)).toBeLessThanOrEqual(await sizeOf(start));
});

test.each(["html", "js13k", "demoscene", "dwitter", "tweet"] as const)(
  "the choices of an entry that no packer shrinks give the same bytes again: %s",
  async (target) => {
    const short = "console.log(Math.random())";
    const given: Recipe = { ...recipe, compiled: { ...compiled, linked: short, plain: short }, packer: "auto", target };
    const { variant, choices, entry } = await findBest(given, { effort: "quick", seed: 1 });
    expect(entry.packer).toBe("none");
    expect((await finish(given, variant, choices)).entry).toEqual(entry);
  },
);

test.each([true, false])("the last stage is the unsearched text, with terser or not: %s", (terser) => {
  const { stages, template } = variantOf(recipe, { terser }, true);
  expect(stages.map(({ name }) => name)).toEqual(["linked", "passes", ...(terser ? ["terser"] : [])]);
  expect(stages.at(-1).code).toBe(render(template));
});

test("more effort never enlarges a long program", async () => {
  const require = createRequire(import.meta.url);
  const library = readFileSync(require.resolve("jquery/dist/jquery.slim.min.js"), "utf8");
  const strings = library.match(/.{1,60}/g).slice(0, 300);
  const code = strings.map((text, index) => `const part${index} = Math.random() + ${JSON.stringify(text)};`).join("");
  const long = `${code} onclick = () => console.log(${strings.map((_, index) => `part${index}`)})`;
  const given: Recipe = {
    ...recipe,
    compiled: { ...compiled, linked: long, plain: long },
    packer: "none",
    target: "js13k",
  };
  const quick = await findBest(given, { effort: "quick", seed: 1 });
  const unsearched = await finish(given, quick.variant, {});
  expect(quick.text.length).toBeGreaterThan(20_000);
  expect(quick.entry.size).toBeLessThanOrEqual(unsearched.entry.size);
  expect((await findBest(given, { effort: "normal", seed: 1 })).entry.size).toBeLessThanOrEqual(quick.entry.size);
});

test("a script that is smaller as its author wrote it stays so, and the passes get another try after a change", async () => {
  const scriptOf = (text): Recipe => ({
    ...recipe,
    packer: "none",
    compiled: { linked: text, plain: text, isModule: false },
  });
  const found = await findBest(scriptOf("onclick=e=>e.x?alert`a`:open(e,e.x,e.y,e)"), {
    effort: "quick",
    seed: 1,
    start: { structure: { passes: false }, choices: {} },
  });
  expect(found.structure).toEqual({ passes: false });
  const changed = await findBest(scriptOf("const unused = 1, text = 'a'; alert(text)"), {
    effort: "quick",
    seed: 1,
    start: found,
  });
  expect(changed.text).toMatch(/^alert\(.a.\)$/);
});
