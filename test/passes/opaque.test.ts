/** Sloppy classic scripts, whose names can be reached in ways that a module's cannot. */
import { readdirSync, readFileSync } from "node:fs";
import { JSDOM } from "jsdom";
import { describe, expect, test } from "vitest";
import { prepare } from "../../src/passes/index.js";
import { deriveEntry } from "../../src/project/pipeline.js";
import { environmentOf } from "../../src/search/variant.js";
import { Names } from "../../src/syntax/names.js";
import { execute } from "./execute.js";

const NO_CHOICES = { version: 1, digest: "", structure: {}, choices: { names: {}, options: {}, orders: {} } };

function recipeOf(text, html = "") {
  const compiled = { plain: text, linked: text, isModule: false };
  return { compiled, html, packer: "substitution", assume: [] };
}

function isAnalysed(text, html) {
  const recipe = recipeOf(text, html);
  return prepare(recipe.compiled, environmentOf(recipe), new Names()) !== undefined;
}

async function expectSamePrints(text, html) {
  const expected = execute(text, { html });
  expect(expected.join("\n")).toMatch(/^(?!uncaught)./);
  const { entry, stages } = await deriveEntry(recipeOf(text, html), NO_CHOICES);
  const script = JSDOM.fragment(Buffer.from(entry.bytes).toString()).querySelector("script").textContent;
  expect(execute(script, { html }), stages.at(-2).code).toEqual(expected);
}

describe("a script that no analysis can follow", () => {
  test.each([
    ["with", "var x = 1, o = { x: 2 }; with (o) x++; console.log(x, o.x)"],
    ["direct eval", "function f(secret) { return eval('secret + 1') } console.log(f(1))"],
    ["the Function constructor", "var total = 2; console.log(Function('return total')())"],
    ["a function's constructor", "var total = 2; console.log((() => 0).constructor('return total')())"],
    ["a timer given text", "function tick() { console.log('tick') } setTimeout('tick()')"],
    ["a variable read from the window", "var total = 2; console.log(window['to' + 'tal'])"],
    ["a variable read from this", "var total = 2; console.log(this.total)"],
    ["a variable that the window already has", "var name = 5; console.log(name + 1)"],
    ["a function declared in a block", "if (Math.random() < 2) { function f() { return 1 } } console.log(f())"],
    ["arguments tied to a parameter", "function f(a) { a = 2; return arguments[0] } console.log(f(1))"],
    ["a deleted global", "total = 1; delete total; console.log(typeof total)"],
    [
      "a handler written into the page",
      `function hit() { console.log("hit") } document.body.innerHTML = "<p onclick=hit()>"; document.body.firstChild.click()`,
      "<body>",
    ],
    ["a handler in the markup", `function hit() { console.log("hit") } p.click()`, "<p id=p onclick=hit()></p>"],
  ])("%s", async (_, text, html) => {
    expect(isAnalysed(text, html)).toBe(false);
    await expectSamePrints(text, html);
  });
});

describe("a script that the passes can follow", () => {
  test.each([
    ["implicit globals", "total = 0; for (i = 3; i--; ) total += i; console.log(total, i)"],
    ["an implicit global shared by recursive calls", "f = (n) => n ? (t = n, f(n - 1) + t) : 0; console.log(f(3))"],
    ["implicit globals in patterns and loops", "[a, b] = [1, 2]; for (k in { x: 1 }) console.log(a, b, k)"],
    ["an implicit global that is probed", "console.log(typeof total); total = 1; console.log(typeof total)"],
    ["a store to one of the window's names", "name = 5; console.log(name + 1)"],
    ["a var read before its store", "console.log(total); var total = 1; console.log(total)"],
    ["an element named by its id", "p.title = 5; console.log(p.title + 1)", "<p id=p></p>"],
  ])("%s", async (_, text, html) => {
    expect(isAnalysed(text, html)).toBe(true);
    await expectSamePrints(text, html);
  });
});

describe("a script with sloppy habits", () => {
  test.each([
    ["an implicit global read before it exists", "try { total } catch { console.log('missing') } total = 1"],
    ["a repeated parameter", "function f(a, a) { return a } console.log(f(1, 2), f(3, 4))"],
    ["a store to a function's own name", "console.log(typeof (function f() { f = 1; return f })())"],
    ["a store to undefined", "undefined = 1; NaN = 2; console.log(undefined, NaN)"],
    ["a function declared twice", "function f() { return 1 } console.log(f()); function f() { return 2 }"],
    ["octal literals and reserved words", "var let = 010, yield = '\\101'; console.log(let, yield)"],
    ["a store to a primitive's field", "s = 'a'; s.x = 1; console.log(s.x)"],
    ["an initialiser in a for-in", "for (var k = 5 in {}); console.log(k)"],
    ["a labelled function", "console.log(f()); l: function f() { return 1 }"],
    ["a strict function", "function f() { 'use strict'; try { (1).x = 1 } catch { return 'threw' } } console.log(f())"],
  ])("%s", (_, text) => expectSamePrints(text));
});

describe("an input that is awkward to pack", () => {
  const folder = new URL("../pack/fixtures/", import.meta.url);
  test.each(readdirSync(folder).filter((name) => name.endsWith(".js")))("%s", (name) =>
    expectSamePrints(readFileSync(new URL(name, folder), "utf8")),
  );
});
