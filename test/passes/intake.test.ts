/** Classic scripts, whose names can be reached in ways that a module's cannot. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { JSDOM } from "jsdom";
import { describe, expect, test } from "vitest";
import { compile } from "../../src/compile/index.js";
import { prepare } from "../../src/passes/intake/index.js";
import { deriveEntry } from "../../src/project/pipeline.js";
import { render } from "../../src/search/index.js";
import { environmentOf, variantOf } from "../../src/search/variant.js";
import { Names } from "../../src/syntax/names.js";
import { execute } from "./execute.js";

const NO_CHOICES = { version: 1, digest: "", structure: {}, choices: { names: {}, options: {}, orders: {} } };

function recipeOf(text, html = "") {
  const compiled = { plain: text, linked: text, isModule: false };
  return { compiled, html, packer: "substitution", assume: [] };
}

/** What the passes leave: "program", "code", and the names that they keep. */
function leftOf(text, html) {
  const recipe = recipeOf(text, html);
  const left = [];
  const onLeft = ({ kind, names = [] }) => left.push(...(kind === "names" ? [] : [kind]), ...names);
  prepare(recipe.compiled, new Names(), { environment: environmentOf(recipe), onLeft });
  return left.join(" ");
}

async function golfed(text, html) {
  const expected = execute(text, { html });
  expect(expected.join("\n")).toMatch(/^(?!uncaught)./);
  const { entry, stages, variant } = await deriveEntry(recipeOf(text, html), NO_CHOICES);
  const script = JSDOM.fragment(Buffer.from(entry.bytes).toString()).querySelector("script:last-of-type").textContent;
  // The passes may have moved some of the program into the markup.
  expect(execute(script, { html: html && variant.html }), stages.at(-2).code).toEqual(expected);
  return stages.at(-2).code;
}

const SPARE = "var spareValue = Math.random(); console.log(spareValue * spareValue);\n";

describe("a script that the passes follow whole", () => {
  test.each([
    ["strict code", "'use strict'; var total = 2; function show() { console.log(total) } show()"],
    [
      "the this of strict code",
      "'use strict'; function f() { let total = typeof this; return [total, total] } console.log(f())",
    ],
    ["a timer given a name", "const tick = () => console.log(1); setTimeout(tick, 100)"],
    ["a timer given text", "function tick() { console.log('tick') } (tick => setTimeout('tick()'))(1)"],
    ["the Function constructor", "var total = 2; console.log(Function('more', 'return total + more')(1))"],
    ["eval of an expression", "function f(total) { return eval('total + 1') } console.log(f(1))"],
    ["a variable as a member of the window", "var total = 2; window.total++; console.log(self.total, total)"],
    ["a variable read from this", "var total = 2; console.log(this.total, (() => this.total)())"],
    ["a variable with a default", "var total = window.total || { lives: 1 }; console.log(total.lives)"],
    [
      "a helper that may be there already",
      "var total = (this && this.total) || function () { console.log(1) }; total()",
    ],
    ["a variable that is looked for first", "function f() { console.log(self.total) } f(); var total = 1; f()"],
    [
      "a var that a call through the window reads early",
      "function f() { console.log(total) } window.f(); var total = 1; f()",
    ],
    [
      "a var that a handler reads early",
      "onclick = function () { console.log(total) }; document.body.click(); var total = 1; document.body.click()",
      "<body>",
    ],
    [
      "a var that an outer function reads early",
      "var h; function g() { h() } function f() { h = function () { console.log(total) }; g(); var total = 1; g() } f()",
    ],
    ["a let beside the window's member", "let total = 2; window.total = 3; console.log(total, window.total)"],
    ["state on the window", "console.log(window.total); window.total = { lives: 1 }; console.log(total.lives)"],
    ["a function in a block", "if (Math.random() < 2) { function total() { return 1 } } console.log(total())"],
    ["a function in a block that is skipped", "if (Math.random() > 2) { function total() {} } console.log(total)"],
    ["a function in a block beside a let", "let f = 1; { function f() {} console.log(typeof { f }.f) } console.log(f)"],
    ["a function in a case", "switch (1) { case 0: function f() {} case 1: console.log(typeof f) } console.log(f)"],
    ["a function as a branch", "if (Math.random() < 2) function f() { return 1 } console.log(f())"],
    ["a strict function in a block", "'use strict'; { function total() {} } console.log(typeof window.total)"],
    ["a labelled function", "console.log(f()); l: function f() { return 1 }"],
    ["a repeated parameter", "function f(a, a) { return a } console.log(f(1, 2), f(3, 4))"],
    [
      "arguments that are only read",
      "function f(a) { return a + arguments[1] + arguments.length } console.log(f(1, 2))",
    ],
    [
      "prototypes",
      `var total = 5; function Score() { this.total = 1 }
      Score.prototype.add = function () { return ++this.total }; console.log(new Score().add(), total)`,
    ],
    ["implicit globals", "total = 0; for (i = 3; i--; ) total += i; console.log(total, i)"],
    ["an implicit global shared by recursive calls", "f = (n) => n ? (t = n, f(n - 1) + t) : 0; console.log(f(3))"],
    ["implicit globals in patterns and loops", "[a, b] = [1, 2]; for (k in { x: 1 }) console.log(a, b, k)"],
    ["an implicit global that is probed", "console.log(typeof total); total = 1; console.log(typeof total)"],
    ["an implicit global beside a try", "total = 1; try { console.log(total) } catch {}"],
    ["a var read before its store", "console.log(total); var total = 1; console.log(total)"],
    [
      "a variable named like its element",
      "var total = document.body.firstChild; console.log(total.id.length)",
      "<p id=total>",
    ],
  ])("%s", async (_, text, html) => {
    expect(leftOf(text, html)).toBe("");
    expect(await golfed(text, html)).not.toMatch(/(?<![.])total/);
  });
});

describe("a script keeps only what can be reached", () => {
  test.each([
    ["with", "code x o", "var x = 1, o = { x: 2 }; with (o) x++; console.log(x, o.x)"],
    ["with in a function", "code y", "let y = 1; function f(o) { with (o) return x + y } console.log(f({ x: 2 }))"],
    ["tied arguments", "code", "function f(a) { a = 2; return arguments[0] } console.log(f(1))"],
    ["arguments.callee", "code", "console.log((function (n) { return n ? arguments.callee(n - 1) + 1 : 0 })(2))"],
    ["a store to a function's own name", "code", "console.log(typeof (function f() { f = 1; return f })())"],
    ["a store to a constant", "code", "function f() { const a = 1; try { a = 2 } catch {} return a } console.log(f())"],
    ["a function's text", "code", "const work = (x) => x * 2, text = '(' + work + ')'; console.log(text.length > 5)"],
    ["a function's constructor", "total", "var total = 2; console.log((() => 0).constructor('return total')())"],
    [
      "a timer given built text",
      "tick",
      "function tick(n) { console.log(n) } setTimeout('tick(' + Math.random() + ')')",
    ],
    [
      "a member of the window by prefix",
      "level1",
      "var level1 = 2; console.log(window['level' + (Math.random() + 1 | 0)])",
    ],
    ["the window under another name", "total", "var total = 2; (function (w) { console.log(w.total) })(window)"],
    ["the this of a plain call", "total", "var total = 2; function f() { return this.total } console.log(f())"],
    ["members given to the window", "total", "var total = 1; Object.assign(window, { total: 2 }); console.log(total)"],
    [
      "members given to it under another name",
      "total",
      "var total = 1; ((w) => Object.assign(w, { total: 2 }))(window); console.log(total)",
    ],
    [
      "the window as the holder of a handler",
      "total",
      "var total = 1; onclick = (e) => e.currentTarget.total++; document.body.click(); console.log(total)",
      "<body>",
    ],
    [
      "the window as a target",
      "total",
      "var total = 1; onclick = (e) => e.target.total++; dispatchEvent(new Event('click')); console.log(total)",
      "<body>",
    ],
    [
      "the this of a method that is taken by a pattern",
      "total",
      "var total = 1, o = { f() { this.total = 2 } }; JSON.stringify(o); var { f } = o; f(); console.log(total)",
    ],
    ["a deleted global", "total", "total = 1; delete total; console.log(typeof total)"],
    [
      "a global that is looked for",
      "total",
      "console.log('total' in window); total = 1; console.log('total' in window)",
    ],
    [
      "Math's members as globals",
      "",
      `const f = (n) => n ? f(n - 1) : E; for (const k of Object.getOwnPropertyNames(Math)) window[k] = Math[k];
      console.log(f(2), abs(-1))`,
    ],
    [
      "a handler written into the page",
      "hit",
      `const hit = () => console.log("hit"); document.body.innerHTML = "<p onclick=hit()>"; document.body.firstChild.click()`,
      "<body>",
    ],
    [
      "the this of a function that only a handler calls",
      "start total",
      "var total = 2; function start() { console.log(this.total) } document.body.firstChild.click()",
      "<body><p onclick=start()>",
    ],
    [
      "a member of the window that a handler's argument names",
      "go level1",
      "var level1 = 2; function go(n) { console.log(window['level' + n]) } document.body.firstChild.click()",
      "<body><p onclick=go(1)>",
    ],
    [
      "the this of a function that a kept one gives",
      "make total",
      `var total = 2; function make() { return function () { console.log(this.total) } } document.body.firstChild.click()`,
      "<body><p onclick=make()()>",
    ],
    [
      "a var that the markup reads early",
      "show",
      "function show() { console.log(total) } p.click(); var total = 1; p.click()",
      "<p id=p onclick=show()>",
    ],
    [
      "a handler whose name is put together",
      "level1 levelEnd",
      `function level1() { console.log(1) } function levelEnd() { console.log(2) }
      for (const n of [1, "End"]) { document.body.innerHTML = '<p onclick="level' + n + '()">'; document.body.firstChild.click() }`,
      "<body>",
    ],
    [
      "a handler that is put together",
      "hit",
      `const hit = () => console.log("hit"), add = (name) => document.body.innerHTML = \`<p onclick="\${name}()">\`;
      add("hit"); document.body.firstChild.click()`,
      "<body>",
    ],
    ["a handler in the markup", "n", "let n = 0; p.click(); console.log(n)", "<p id=p onclick=n++></p>"],
    [
      "a handler that removes an element",
      "",
      "setTimeout(() => console.log(document.getElementById('p'))); document.getElementById('p').click()",
      "<p id=p onclick=this.remove()></p>",
    ],
  ])("%s", async (_, left, text, html) => {
    expect(leftOf(SPARE + text, html)).toBe(left);
    expect(await golfed(SPARE + text, html)).not.toContain("spareValue");
  });

  test.each([
    [
      "eval",
      "code total",
      "let total = 1; function f(text) { let more = 2; return eval(text) } console.log(f('total + more'))",
    ],
    [
      "indirect eval",
      "total",
      "let total = 1; { let a = Math.random(); (0, eval)(unescape('a%3D%62%3D%63%3D%74otal')); console.log(a, b) }",
    ],
    [
      "any member of the window",
      "total",
      "var total = 2; let more = 1; console.log(window[unescape('%74otal')], more)",
    ],
    [
      "eval in a bundle",
      "code total f",
      "(() => { var total = 1; const f = (text) => eval(text); console.log(f('total')) })()",
    ],
  ])("which is all of the top level for %s", async (_, left, text) => {
    expect(leftOf(text)).toBe(left);
    await golfed(text);
  });
});

test("one obstacle in a bundle sets aside only its own statement", async () => {
  const text = `(() => { ${SPARE} var y = 1; function f(o) { with (o) return x + y } console.log(f({ x: 2 })) })()`;
  expect(leftOf(text)).toBe("code y");
  expect(await golfed(text)).not.toContain("spareValue");
});

describe("a script that no pass can follow", () => {
  test.each([
    ["variables declared inside a with", "with (Math) { var x = abs(-1) } console.log(x)"],
    [
      "a reachable let that hides one of the window's names",
      "let name = 5; setTimeout('console.log(name + ' + Math.random() + ')')",
    ],
    ["an initialiser in a for-in", "for (var k = 5 in {}); console.log(k)"],
    ["octal literals and reserved words", "var let = 010; yield = '\\101'; with ({}) console.log(let, yield)"],
  ])("%s", async (_, text) => {
    expect(leftOf(text)).toMatch(/^program/);
    await golfed(text);
  });
});

describe("a script with sloppy habits", () => {
  test.each([
    ["a variable that the window already has", "var name = 5; console.log(name + 1)"],
    ["a var that keeps the window's value", "var Math, isNaN = isNaN || 1; console.log(Math.abs(-1), isNaN(1))"],
    ["a store to one of the window's names", "name = 5; console.log(name + 1)"],
    ["an element named by its id", "p.title = 5; console.log(p.title + 1)", "<p id=p></p>"],
    ["an implicit global read before it exists", "try { total } catch { console.log('missing') } total = 1"],
    ["a store to undefined", "undefined = 1; NaN = 2; console.log(undefined, NaN)"],
    ["a function declared twice", "function f() { return 1 } console.log(f()); function f() { return 2 }"],
    ["a store to a primitive's field", "s = 'a'; s.x = 1; console.log(s.x)"],
    ["self as a variable", "var n = 2; console.log(self.n); self = { n: 1 }; console.log(self.n, n)"],
    ["a callback's this", "var n = 5; [1].forEach(function () { this.n = 1 }); console.log(n)"],
    ["a method that loses its object", "var n = 5, { m } = { m() { this.n = 1 } }; m(); console.log(n)"],
    ["a copy of the window", "var n = 1; console.log({ ...globalThis }.n)"],
    ["a test for the window's member", "var n = 1; console.log(window.hasOwnProperty('n'))"],
    [
      "a strict function of the window",
      "window.f = function () { 'use strict'; return !this }; console.log(window.f(), f())",
    ],
    [
      "a strict method of a primitive",
      "'use strict'; String.prototype.q = function () { return typeof this }; console.log('a'.q())",
    ],
    [
      "a function in a block that is named like the error",
      "try { throw 1 } catch (f) { { function f() {} } console.log(f) }",
    ],
    ["a deleted variable", "function f() { var a = 1; return [delete a, a] } console.log(f())"],
  ])("%s", (_, text, html) => golfed(text, html));
});

describe("an input that is awkward to pack", () => {
  const folder = new URL("../pack/fixtures/", import.meta.url);
  test.each(readdirSync(folder).filter((name) => name.endsWith(".js")))("%s", (name) =>
    golfed(readFileSync(new URL(name, folder), "utf8")),
  );
});

test.each(["breakout", "fireworks", "sliding-puzzle"])(
  "%s as a script is golfed as far as the module",
  async (name) => {
    const samples = join(import.meta.dirname, "../samples");
    const { html } = JSON.parse(readFileSync(join(samples, "samples.json"), "utf8"))[name];
    const module = await compile(join(samples, name, "main.ts"), { typeCheck: false });
    const lengthOf = (compiled) => render(variantOf({ ...recipeOf("", html), compiled }, {}, false).template).length;
    const script = recipeOf(`"use strict";${module.linked}`).compiled;
    expect(lengthOf(script) / lengthOf(module)).toBeLessThan(1.01);
  },
);
