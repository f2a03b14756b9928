import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sizeOf } from "../../src/pack/index.js";
import { choicesSchema, estimate, render } from "../../src/search/index.js";
import type { Template } from "../../src/search/template.js";
import { programOf } from "../pack/browser-view.js";
import { derive, search } from "./anneal.js";
import { brokenRules, lookalikes, plainRender, randomTemplate } from "./templates.js";

const options = { packer: "substitution", effort: "quick", seed: 1 } as const;
const empty = { names: [], choices: [], orders: [] };

test.each(["substitution", "regpack", "none"] as const)(
  "saved choices give back the bytes under %s",
  async (packer) => {
    const template = lookalikes(8);
    const { choices, ...found } = await search(template, { ...options, packer });
    const saved = choicesSchema.parse(JSON.parse(JSON.stringify(choices)));
    expect(await derive(template, saved, { packer })).toEqual(found);
    expect(programOf(found.script, found.text)).toBe(plainRender(template, saved));
    expect(found.script === found.text).toBe(packer === "none");
  },
);

test("makes lookalikes identical", async () => {
  const template = lookalikes(12);
  const { text, size } = await search(template, options);
  expect(new Set(text.match(/\(.*?}/g)).size).toBe(1);
  expect(size).toBeLessThan((await derive(template, {}, options)).size - 10);
});

test("one worker and two give the same bytes, and max is no larger than normal", async () => {
  const template = lookalikes(5);
  const one = await search(template, { ...options, effort: "normal", workers: 1 });
  expect(await search(template, { ...options, effort: "normal", workers: 2 })).toEqual(one);
  const tiny = lookalikes(1);
  const normal = await search(tiny, { ...options, effort: "normal" });
  expect((await search(tiny, { ...options, effort: "max" })).size).toBeLessThanOrEqual(normal.size);
});

test.each([1, 2])("an abort gives the best so far with %i workers", async (workers) => {
  const template = lookalikes(30);
  const before = (await derive(template, {}, options)).size;
  const controller = new AbortController();
  let reached = 0;
  const onProgress = ({ fraction, bestBytes }) => {
    reached = fraction;
    if (bestBytes < before - 5) controller.abort();
  };
  const found = await search(template, { ...options, effort: "max", workers, signal: controller.signal, onProgress });
  expect(reached).toBeLessThan(0.5);
  expect(found.size).toBeLessThan(before);
  expect((await derive(template, found.choices, options)).script).toBe(found.script);
});

test("is never worse than its start", async () => {
  const template = randomTemplate(5);
  const first = await search(template, options);
  for (const seed of [2, 3]) {
    expect((await search(template, { ...options, seed, start: first.choices })).size).toBeLessThanOrEqual(first.size);
  }
});

test("an estimate is repeatable, close to the real size, and keeps a warm start", async () => {
  const template = lookalikes(12);
  const first = estimate(template, { ...options, steps: 20_000 });
  expect(estimate(template, { ...options, steps: 20_000 })).toEqual(first);
  expect(Math.abs((await derive(template, first.choices, options)).size - first.size)).toBeLessThanOrEqual(2);
  expect(first.size).toBeLessThan(estimate(template, { ...options, steps: 0 }).size);
  expect(estimate(template, { ...options, steps: 0, start: first.choices }).size).toBeLessThanOrEqual(first.size);
});

test("weighs an escape against the cost of leaving ASCII", async () => {
  const root = { kind: "choice", choice: 0, options: ['a="é"', 'a="\\xe9"'] } as const;
  const template = { ...empty, root, choices: [{ key: "accent", group: "strings", count: 2 }] };
  expect(sizeOf((await search(template, options)).script)).toBe(6);
  expect((await search(template, { ...options, nonAsciiCost: 3 })).script).toBe('a="\\xe9"');
});

test("a template with nothing to decide is packed as it is", async () => {
  expect((await search({ ...empty, root: "" }, options)).script).toBe("");
  expect((await search({ ...empty, root: "a=1" }, { ...options, packer: "none" })).script).toBe("a=1");
});

describe("saved choices", () => {
  test("that belong to another template, or to none, give a legal program", () => {
    const nonsense = {
      names: { name0: "if", name1: "1", name2: "" },
      options: { choice0: 9, choice1: -1, choice2: 0.5 },
    };
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const template = randomTemplate(seed);
        const other = estimate(randomTemplate(seed + 1), { ...options, steps: 500 }).choices;
        for (const start of [other, nonsense]) {
          const { choices } = estimate(template, { ...options, steps: 0, start });
          expect(brokenRules(template, choices)).toEqual([]);
          expect(Object.values(choices.names).join("")).toMatch(/^[A-Za-z_$]{8}$/);
          expect(render(template, start)).toBe(plainRender(template, choices));
        }
      }),
      { seed: 4, numRuns: 60 },
    );
  });

  test("keep an order after items come and go", () => {
    const items = ["a", "b", "new", "c"];
    const orders = [{ key: "list", group: "statements", items, constraints: [] }];
    const template: Template = { ...empty, orders, root: { kind: "order", order: 0, items, separator: "," } };
    expect(render(template, { orders: { list: ["c", "gone", "b", "a"] } })).toBe("c,b,new,a");
  });
});

test("names are the fixed text's letters first, longer only when needed, and never reserved words", () => {
  const slots = [...Array(1200).keys()];
  const names = slots.map((slot) => ({
    key: `slot${slot}`,
    group: "variables",
    conflicts: slots.filter((other) => other !== slot),
    forbidden: new Set(),
  }));
  const root = [...slots, 7].map((name) => [{ kind: "name", name }, ","]);
  const given = render({ ...empty, names, root: [root, "'QQ'"] }).split(",");
  expect(given[7]).toBe("Q");
  expect(given.slice(0, 1200).filter((name) => name.length === 1)).toHaveLength(54);
  expect(() => new Function(`let ${given.slice(0, 1200)}`)).not.toThrow();
});
