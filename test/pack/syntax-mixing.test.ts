import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { packingSchema, packScript, packWith } from "../../src/pack/index.js";
import { literal } from "../../src/pack/literal.js";
import { mixerBits } from "../../src/pack/mixing/index.js";
import { COLUMNS, field, GUESS, isField } from "../../src/pack/mixing/syntax/fields.js";
import { mixBySyntax } from "../../src/pack/mixing/syntax/index.js";
import { seedFor } from "../../src/pack/mixing/syntax/seeds.js";
import { sum } from "../../src/support/sum.js";
import { unpackEntry } from "../../src/unpack/index.js";
import { evaluatedBy } from "./browser-view.js";

const JQUERY = readFileSync(createRequire(import.meta.url).resolve("jquery/dist/jquery.min.js"), "utf8");
const LONG = `f=${JSON.stringify(JQUERY.slice(100, 17_000))}`;
const SHORT = JQUERY.slice(100, 1500);
const ZIPPED = { packer: "auto", isDeflated: true } as const;
const QUICK = { ...ZIPPED, effort: "quick", seed: 1 } as const;
const START = seedFor(20, 0);

test("auto beats Roadroller by a twentieth, and its saved settings give the same script", async () => {
  const packed = await packScript(LONG, QUICK);
  const rolled = await packScript(LONG, { ...QUICK, packer: "roadroller" });
  expect(packed.packer).toBe("mixing");
  expect(packed.deflated).toBeLessThan(0.95 * 0.75 * rolled.script.length);
  for (const { packing, script } of [packed, rolled]) {
    const saved = packingSchema.parse(JSON.parse(JSON.stringify(packing)));
    expect((await packWith(LONG, saved, ZIPPED)).script).toBe(script);
  }
});

test("a shorter start-up is kept to, and costs bytes", () => {
  const [usual, brief] = [undefined, 0.1].map((startup) =>
    mixBySyntax(LONG, { effort: "quick", isDeflated: true, startup }),
  );
  expect(usual.seconds).toBeGreaterThan(0.1);
  expect(brief.seconds).toBeLessThanOrEqual(0.1);
  expect(brief.size).toBeGreaterThan(usual.size);
  expect(mixBySyntax(SHORT, { effort: "quick", startup: 1e-6 })).toBeUndefined();
});

test("the odds model keeps to a start-up too", async () => {
  const options = { packer: "mixing", effort: "quick", seed: 1 } as const;
  const text = JQUERY.slice(100, 2900);
  expect((await packScript(text, options)).startup).toBeGreaterThan(0.1);
  expect((await packScript(text, { ...options, startup: 0.1 })).startup).toBeLessThanOrEqual(0.1);
});

test("the decoder leaves no global, hides its variables from the program, and runs in strict code", () => {
  const letters = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const { script } = mixBySyntax(`[${letters.map((name) => `typeof ${name}`)}].join()`, { start: START });
  const globals = {};
  expect(runInNewContext(`"use strict";${script}`, globals)).toBe(letters.map(() => "undefined").join());
  expect(globals).toEqual({});
  expect(script).not.toMatch(/Math\.|\*\*[^']*\)\(/);
});

test("every field means the same to the encoder and the decoder, even where brackets do not balance", () => {
  const fields = COLUMNS.flatMap((column) => [1, 3, 6].map((entries) => field(column, entries))).filter(isField);
  const text = `)]}a,b;${SHORT.slice(0, 500)}}}}}}}}}}"é😀\x7f\0\ud800${SHORT.slice(0, 200)}constructor`;
  for (const half of [fields.slice(0, 30), fields.slice(30)]) {
    const start = { ...START, contexts: [[], ...half.map((code) => [code])] };
    const { script } = mixBySyntax(text, { start, startup: 9 });
    expect(evaluatedBy(script)).toBe(text);
    expect(unpackEntry(script).text).toBe(text);
  }
});

test("a surprise after a long run can be coded", () => {
  const text = `${"\x7e".repeat(4000)}\0${"\0".repeat(4000)}\uffff`;
  expect(evaluatedBy(mixBySyntax(text, { start: START, startup: 9 }).script)).toBe(text);
});

test("the characters' costs add up to the data", () => {
  const { script } = mixBySyntax(SHORT, { start: START, isDeflated: true });
  const data = script.slice(script.lastIndexOf("('") + 2, -3);
  expect(Math.abs(sum(mixerBits(SHORT, START)) / 6 - data.length)).toBeLessThan(5);
});

test("unpack refuses damaged data, and a length past the limit", () => {
  const { script } = mixBySyntax(SHORT, { start: START, isDeflated: true });
  expect(() => unpackEntry(`${script.slice(0, -99)}${script.slice(-98)}`)).toThrow(/damaged/);
  expect(() => unpackEntry(script.replace("length<1400", "length<99999999"))).toThrow(/limit/);
});

test("saved settings that no decoder can follow are passed over", () => {
  for (const change of [
    { contexts: [], selectors: 0 },
    { contexts: [[GUESS], [], [], []] },
    { contexts: [[97], [], [], []] },
    { curve: 0.25 },
  ]) {
    expect(packingSchema.parse({ mixer: { ...START, ...change } }).mixer).toBeUndefined();
  }
});

test("a literal holds nothing that a browser could take for a switch of encoding", () => {
  const text = "\x1b$B\x1b(J";
  expect(literal(text, "`")).toBe("`\x1b\\$B\x1b\\(J`");
  expect(runInNewContext(literal(text, "`"))).toBe(text);
});
