import { expect, test } from "vitest";
import { encode } from "../../src/pack/bytes.js";
import { guidesFor } from "../../src/pack/index.js";
import { render } from "../../src/search/index.js";
import { runRounds } from "../../src/search/rounds.js";
import type { Template } from "../../src/search/template.js";

/** `(a,b)=>b+b+b` after a string of `padding` characters. */
function padded(padding: number): Template {
  const slot = (key: string, other: number) => ({ key, group: "locals", conflicts: [other], forbidden: new Set([]) });
  const [first, second] = [0, 1].map((name) => ({ kind: "name" as const, name }));
  return {
    root: [`"${"e".repeat(padding)}t";(`, first, ",", second, ")=>", second, "+", second, "+", second],
    names: [slot("first", 1), slot("second", 0)],
    choices: [],
    orders: [],
  };
}

/** Stands in for the threads. Every task gives the same size. */
function countingPool(size: number) {
  const tasks: string[] = [];
  const run = async (name: string) => {
    tasks.push(name);
    return { choices: {}, text: "x".repeat(5000), size };
  };
  return { tasks, isAborted: false, run };
}

test("a short text gives the best name to the most used variable, and a regular one names them in order", () => {
  expect(render(padded(10))).toMatch(/\(t,e\)=>e\+e\+e$/);
  expect(render({ ...padded(10), isRegular: true })).toMatch(/\(a,b\)=>b\+b\+b$/);
});

test("a text that Roadroller will pack is not guided by substitution, and is not searched", async () => {
  const template = padded(40_000);
  const [packer] = guidesFor(encode(render(template)), { packer: "auto" });
  const pool = countingPool(0);
  const { choices } = await runRounds(pool, template, { packer }, { effort: "normal", seed: 1 });
  expect(pool.tasks).toEqual([]);
  expect(choices).toEqual({});
});

test("a guide gives up after one round if it is far behind another", async () => {
  const tasksTaken = async (toBeat?: number) => {
    const pool = countingPool(1000);
    await runRounds(pool, padded(10), { packer: "substitution" }, { effort: "normal", seed: 1, toBeat });
    return pool.tasks.length;
  };
  expect(await tasksTaken(990)).toBe(await tasksTaken());
  expect(await tasksTaken(900)).toBeLessThan((await tasksTaken()) / 3);
});
