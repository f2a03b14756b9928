import { expect, test } from "vitest";
import { Random } from "../../src/support/random";
import { dwitter } from "../../src/targets/dwitter";
import { packEntry } from "../../src/targets/pack-entry";
import { linkedProgram } from "../fuzz/fuzz";
import { framesOf, golfedDweets, withLastingVariables } from "./frames";

function expectSame(body, seed, isModule) {
  const expected = framesOf(body);
  expect(expected).not.toMatch(/^failed|^$/);
  const dweets = golfedDweets(body, seed, isModule);
  expect(dweets).not.toEqual([]);
  for (const dweet of dweets) expect(framesOf(dweet), dweet).toBe(expected);
}

test.each([
  ["a variable is fresh on each frame", "let n; if (t > 0.7) n = 5; console.log(n); n = 7; console.log(n);"],
  ["an undeclared one lasts", "if (!t) total = 1; total *= 3; for (let i = 0; i < 2; i++) console.log(total + i);"],
  ["a closure keeps its own frame's variables", "const n = t * 2; setTimeout(() => console.log(n, t));"],
  ["a lasting function keeps its frame's time", "if (!t) first = () => t; console.log(first(), t);"],
  ["and its variables", "const n = Math.random(); if (!t) kept = [() => n]; console.log(kept[0](), n);"],
  ["a paused function keeps them", "const n = Math.random(); (async () => { await 0; console.log(n); })();"],
  [
    "so does a function that a closure holds",
    "const n = Math.random(); function f(i) { if (i) f(i - 1); console.log(n); } f(1); setTimeout(() => f(2));",
  ],
  ["a record lasts", "if (!t) ball = { x: 0, step: 2 }; ball.x += ball.step; console.log(ball.x);"],
  ["a class's method changes what lasts", "if (!t) n = 0; class A { m() { n++; } } [new A].at(0).m(); console.log(n);"],
  ["the program has a t of its own", "const t = Math.random(); setTimeout(() => console.log(t));"],
  ["the program assigns t", "t *= 4; console.log(Math.sin(t), S(t));"],
  ["the program has an S of its own", "const S = (n) => n + Math.sin(n); console.log(S(t), S(2), Math.sin(t));"],
])("%s", (_, linked) => {
  // The linker makes top-level declarations with var, which a parameter named t allows.
  const body = linked.replace(/^const /, "var ");
  for (const seed of [0, 1]) expectSame(body, seed, true);
});

test("a helper that dies with its frame needs no declaration", () => {
  const body = "var n = Math.random(); function f(i) { if (i) { f(i - 1); console.log(n, i); } } f(2); f(1);";
  expectSame(body, 0, true);
  expect(golfedDweets(body, 0)[0]).not.toContain("var");
});

test("a dweet that is golfed already keeps its lasting globals", () => {
  expectSame("t?n+=2:n=0;for(i=3;i--;)console.log(k=i*n,k+t)", 0, false);
});

test.each([2, 3])("generated program %i runs the same on every frame", (seed) => {
  const linked = linkedProgram(seed);
  expectSame(seed > 2 ? withLastingVariables(linked) : linked, seed, true);
});

const pack = (text, packer = "auto") => packEntry(dwitter, text, { html: "", packer, effort: "quick", seed: 1 });
const random = new Random(1);
const noise = Array.from({ length: 178 }, () => String.fromCharCode(48 + random.below(43))).join("");
const longest = `console.log(t)//${noise}`;

test("194 characters fit, and still see t", async () => {
  const { size, format, bytes } = await pack(longest);
  expect({ size, format }).toEqual({ size: 140, format: "two-in-one" });
  expect(framesOf(Buffer.from(bytes).toString())).toBe(framesOf(longest));
});

test("a body that returns, or a named packer, is not packed two in one", async () => {
  const returning = `if(t)return;${longest}`;
  expect(Buffer.from((await pack(returning)).bytes).toString()).toBe(returning);
  expect((await pack(longest, "none")).size).toBe(194);
});
