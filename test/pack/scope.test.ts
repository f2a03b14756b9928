import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { hiddenByEval, spareNames } from "../../src/pack/eval-safety/scope.js";

const others = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$"];
const spare = (text: string) => spareNames(text, { reserved: others }, 1)[0];

/** What a program ends with, in a page where `_` is unset and in one where a decoder has left something in it. */
const outcomes = (text: string) => [{}, { _: "left over" }].map((globals) => runInNewContext(text, globals));

test.each([
  "_=1;_",
  "a=_=1,_",
  "for(_=0;_<3;)_++",
  "var _=1;(()=>_)()",
  "(_=>typeof _)()",
  "(()=>{var _;return typeof _})()",
  "{let _;typeof _}",
  "'_'",
  "Math._",
])("a decoder may use _ for %s", (text) => {
  const [clean, dirty] = outcomes(text);
  expect(dirty).toBe(clean);
  expect(spare(text)).toBe("_");
});

test.each([
  "typeof _",
  "typeof \\u005f",
  "var _;_",
  "{var _;_}",
  "_=typeof _",
  "if(0)_=1;typeof _",
  "0&&(_=1);typeof _",
  "var _;_||=1",
  "a=f();_=1;a;function f(){return typeof _}",
  "f=()=>typeof _;a=f();_=1;a",
  "((a=typeof _)=>{var _;return a})()",
  "(({a=typeof _})=>a)({})",
  "(_=>0)();typeof _",
  "(_=>Function('return typeof _')())()",
  "(_=>this._)()",
  "let _=1;this._",
  "globalThis['_']",
  "eval('typeof _')",
])("a decoder leaves _ alone for %s", (text) => {
  const [clean, dirty] = outcomes(text);
  expect(dirty).not.toBe(clean);
  expect(spare(text)).toBe("_0");
});

test.each([
  ['"id"', undefined],
  ['"onclick"', "a"],
  ["name", "a"],
])("setAttribute(%s) may run a string that needs %s", (name, hidden) => {
  expect(hiddenByEval(`let a;b.setAttribute(${name},"a()");name="onclick"`, {})).toBe(hidden);
});

test("a longer name avoids those in the text", () => {
  expect(spareNames("_+_0+_2", { reserved: others }, 2)).toEqual(["_1", "_3"]);
});
