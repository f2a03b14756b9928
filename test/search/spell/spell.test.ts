/** Each file in fixtures/ is awkward syntax. No pass runs, so the speller sees it as it was written. */
import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { prepare } from "../../../src/passes/intake/index.js";
import { render } from "../../../src/search/index.js";
import { templateOf } from "../../../src/search/spell/index.js";
import { Random } from "../../../src/support/random.js";
import { Names } from "../../../src/syntax/names.js";
import { parseProgram } from "../../../src/syntax/parse.js";
import { randomChoices } from "../../fuzz/variants.js";
import { asModule, execute } from "../../passes/execute.js";

const SPELLINGS = 40;
const folder = new URL("fixtures/", import.meta.url);
const environment = { elements: [], reserved: [] };

function templateFor(linked) {
  return templateOf(prepare({ linked, isModule: true }, new Names(), { environment: environment }), environment);
}

test.each(readdirSync(folder))("every spelling of %s prints the same", (name) => {
  const linked = readFileSync(new URL(name, folder), "utf8");
  const expected = execute(asModule(linked));
  expect(expected).not.toEqual([]);
  expect(expected.join("\n")).not.toMatch(/^uncaught/m);

  const template = templateFor(linked);
  const random = new Random(1);
  const spellings = new Set([render(template)]);
  for (let count = 0; count < SPELLINGS; count++) spellings.add(render(template, randomChoices(template, random)));
  expect(spellings.size).toBeGreaterThan(SPELLINGS / 2);
  for (const code of spellings) {
    expect(() => parseProgram(code), code).not.toThrow();
    expect(execute(code), code).toEqual(expected);
  }
});

test.each([
  ["f((a * b) + (c))", "f(a*b+c)"],
  ["f((a + b) * c)", "f((a+b)*c)"],
  ["f(a + +b, a + -b)", "f(a+ +b,a+-b)"],
  ["f(typeof (a), typeof [a])", "f(typeof a,typeof[a])"],
  ["if (a) { throw b; }", "if(a)throw b"],
  ["f(new A(), 0.5, 1000)", "f(new A,.5,1e3)"],
])("%s has no needless character", (source, shortest) => {
  expect(render(templateFor(source))).toBe(shortest);
});

test("no spelling lets a handler return false by way of another function", () => {
  const template = templateFor(`
    let held = 0;
    const press = (event) => { event.key == "a" && (held = 1); };
    onkeydown = (event) => { press(event); };
    onkeyup = () => console.log(held);`);
  const random = new Random(1);
  for (let count = 0; count < SPELLINGS; count++) {
    const code = render(template, randomChoices(template, random));
    expect(runInNewContext(`${code};onkeydown({key:"b"})`), code).not.toBe(false);
  }
});

test.each([
  ["let a=0,b=0;const g=()=>f(a,b);h(()=>{c&&(a++,b++,g())})", /&&\w\(\w\+\+,\w\+\+\)/],
  ["let a;h(()=>{a=0;g(1)});const g=x=>f(x,a);h(()=>{a=1;g(1)})", /\w\(\w=1\)/],
  ["f(Math.sin(Math.random())-15>0)", /\)>15\)/],
])("%s is first spelt the short way", (source, pattern) => {
  expect(render(templateFor(source))).toMatch(pattern);
});
