import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { golf } from "../../../src/passes/index.js";
import { render } from "../../../src/search/index.js";
import { templateOf } from "../../../src/search/spell/index.js";

const environment = { elements: [], reserved: [] };

/** What the golfed program prints, and how many globals it leaves. */
function run(linked) {
  const script = golf({ linked, isModule: true }, { environment, assume: [], decide: (_, usual) => usual });
  const printed = [];
  const window = { console: { log: (value) => printed.push(value) }, setTimeout: (task) => task() };
  runInNewContext(render(templateOf(script, environment)), window);
  return { printed, globals: Object.keys(window).length - 2 };
}

const sum = (size) => `
  let total = 0;
  for (let row = 0; row < ${size}; row++) for (let column = 1; column < ${size}; column += 2) total += row % column;
  console.log(total);`;

test("a small loop's variables become globals", () => {
  expect(run(`setTimeout(() => {${sum(4)}})`)).toEqual({ printed: [3], globals: 3 });
});

test("the inner variables of a loop that dominates a frame stay local", () => {
  const { printed, globals } = run(`setTimeout(() => {${sum(200)}})`);
  expect(printed).toEqual([893313]);
  expect(globals).toBe(1);
});

test("work at the start may be longer before its variables stay local", () => {
  expect(run(sum(200)).globals).toBe(3);
  expect(run(sum(1000)).globals).toBe(1);
});

test("a function is as hot as the loop that calls it", () => {
  const program = (rounds) => `
    const noise = (seed) => { const wave = Math.sin(seed) * 9; return wave * wave - Math.floor(wave) * wave; };
    setTimeout(() => { for (let step = 0; step < ${rounds}; step++) if (noise(step) > 99) console.log(noise(-step)); });`;
  expect(run(program(10)).globals - run(program(9000)).globals).toBe(2);
});
