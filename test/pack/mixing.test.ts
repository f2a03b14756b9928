import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { encode } from "../../src/pack/bytes.js";
import { deflate } from "../../src/pack/containers/deflate.js";
import { guidesFor, packingSchema, packScript, packWith } from "../../src/pack/index.js";
import { BITS_PER_BYTE, log2 } from "../../src/pack/mixing/bits.js";
import { MixingCost } from "../../src/pack/mixing/cost.js";
import { mix, mixerBits, mixerSettings, searchMixer } from "../../src/pack/mixing/index.js";
import { VOTES_SEED } from "../../src/pack/mixing/seeds.js";
import { LONGEST_FOR_VOTES, weightsOf } from "../../src/pack/mixing/votes.js";
import { roundTrips } from "../../src/pack/round-trip.js";
import { InputError } from "../../src/support/errors.js";
import { Random } from "../../src/support/random.js";
import { sum } from "../../src/support/sum.js";
import { unpackMixing } from "../../src/unpack/mixing.js";
import { VARIANTS } from "./mixing-variants.js";

const GAME = readFileSync(new URL("fixtures/breakout.txt", import.meta.url), "utf8");
const LIBRARY = readFileSync(createRequire(import.meta.url).resolve("jquery/dist/jquery.min.js"), "utf8").slice(200);
const AWKWARD = "'\"`\\${</script><!--\r\n\0\x7fé€😀\ud83d %41 %u0041 %%e9 100% true,1,a,true1,2";
const CODER = { base: 125, spacing: 3, floor: 3e6, width: 16 };
const VOTES = { ...CODER, model: VOTES_SEED };
const QUICK = { effort: "quick", seed: 1 } as const;

describe.each(Object.entries(VARIANTS))("%s", (_, model) => {
  test.each([
    ["a game", GAME.slice(0, 400)],
    ["awkward characters", AWKWARD + AWKWARD],
    ["percent signs in ASCII", "a%41+b%u0041"],
    ["one character", "~"],
    ["one character many times", "a".repeat(300)],
  ])("decodes and unpacks %s", (_, text) => {
    const script = mix(text, { ...CODER, model });
    expect([...script].filter((character) => character > "\x7f")).toEqual([]);
    expect(roundTrips(script, text)).toBe(true);
    expect(unpackMixing(script)).toBe(text);
  });

  test("assigns only names that the program and the page lack", () => {
    const text = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVW"].map((name) => `${name}()`).join();
    const globals = { eval: () => {} };
    const script = mix(text, { ...CODER, model }, { reserved: ["X", "_0"] });
    runInNewContext(script, globals);
    expect(Object.keys(globals).filter((name) => /^([a-zA-X]|_0)$/.test(name))).toEqual([]);
    expect(unpackMixing(script)).toBe(text);
  });

  test("throws its text where a shim swaps eval for throw", () => {
    expect(() => runInNewContext(mix("play()", { ...CODER, model }).replace("eval(", "throw("))).toThrow("play()");
  });

  test("unpacks a damaged stream as the engine would, or refuses it", () => {
    const random = new Random(1);
    const script = mix(GAME.slice(0, 80), { ...CODER, model });
    for (let trial = 0; trial < 6; trial++) {
      const at = script.indexOf("`") + 1 + random.below(50);
      const damaged = script.slice(0, at) + random.pick([..."abcXYZ"]) + script.slice(at + 1);
      try {
        const text = unpackMixing(damaged);
        if (text !== undefined) expect(roundTrips(damaged, text)).toBe(true);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  });
});

test("a wide beam needs fewer escapes than a single path, and comes close to the model", () => {
  const [narrow, wide] = [1, 1000].map((width) => mix(GAME, { ...VOTES, base: 127, spacing: 1, floor: 9e6, width }));
  expect(wide.length).toBeLessThan(narrow.length - 3);
  const stream = wide.lastIndexOf("`") - wide.indexOf("`") - 1;
  expect(stream).toBeLessThan((1.015 * sum(mixerBits(GAME, VOTES))) / BITS_PER_BYTE);
  expect(wide.length - stream).toBe(209);
});

test("spaced digits need almost no escape", () => {
  const text = LIBRARY.slice(0, 3000);
  const [plain, spaced] = [1, 29].map((spacing) =>
    mix(text, { model: VARIANTS.odds, base: 124, spacing, floor: 9e6, width: 100 }),
  );
  expect(spaced).toContain("charCodeAt()*29;");
  expect(spaced.length).toBeLessThan(plain.length - 5);
  expect(unpackMixing(spaced)).toBe(text);
  expect(roundTrips(spaced, text)).toBe(true);
});

test("digits in base 64 deflate to less than those that fill a byte", async () => {
  const text = LIBRARY.slice(0, 2048);
  const settings = searchMixer(text, { ...QUICK, isDeflated: true });
  expect(settings.base).toBe(64);
  const [narrow, wide] = [settings, searchMixer(text, QUICK)].map((found) => mix(text, found));
  const [smaller, larger] = await Promise.all([narrow, wide].map((script) => deflate(encode(script), "quick")));
  expect(smaller.length).toBeLessThan(larger.length);
  expect(roundTrips(narrow, text)).toBe(true);
  expect(unpackMixing(narrow)).toBe(text);
});

test("keeps its busiest variables local where globals are slow", () => {
  const text = LIBRARY.slice(0, 1300);
  const script = mix(text, VOTES, { hasSlowGlobals: true });
  expect(script).toMatch(/;let .=0,.=\d+;for/);
  expect(script).toHaveLength(mix(text, VOTES).length + 7);
  expect(roundTrips(script, text)).toBe(true);
  expect(unpackMixing(script)).toBe(text);
});

test("tells apart two groups that differ only where one backtracks", () => {
  const model = { ...VARIANTS.odds, pattern: "(?=(\\w*))(\\w*).." };
  expect(roundTrips(mix("aaaababaa", { ...CODER, model }), "aaaababaa")).toBe(true);
});

test("refuses a power that engines could round differently", () => {
  // 9 ** .5 is a whole number.
  expect(weightsOf({ ...VOTES_SEED, fade: 0.5, gain: 8 })).toBeUndefined();
  expect(weightsOf(VOTES_SEED)).toBeDefined();
});

test("a surprise after a long run still packs", () => {
  const text = `${"a=1;".repeat(1500)}~\x01${"a=1;".repeat(1500)}`;
  expect(unpackMixing(mix(text, searchMixer(text, QUICK)))).toBe(text);
});

test.each(["votes by a shift", "forward odds"])("the bits of an escaped character go to that character: %s", (name) => {
  const bits = mixerBits("aa€aaaaaa", { model: VARIANTS[name] });
  expect(bits).toHaveLength(9);
  expect(bits[2]).toBeGreaterThan(sum(bits) / 2);
});

test("log2 is close to the engine's", () => {
  for (const value of [1, 1.5, 127, 2 ** 30 - 1, 1e30]) expect(log2(value)).toBeCloseTo(Math.log2(value), 7);
});

describe("the search", () => {
  test("is repeatable, survives JSON, and never loses to its start", () => {
    const found = searchMixer(GAME, { effort: "normal", seed: 1 });
    expect(mixerSettings.parse(JSON.parse(JSON.stringify(found)))).toEqual(found);
    expect(searchMixer(GAME, QUICK)).toEqual(searchMixer(GAME, QUICK));
    const { length } = mix(GAME, found);
    expect(length).toBeLessThan(mix(GAME, searchMixer(GAME, QUICK)).length);
    expect(mix(GAME, searchMixer(GAME, { ...QUICK, start: found })).length).toBeLessThanOrEqual(length);
  });

  test("takes a faster decoder as the text grows", () => {
    const modelFor = (length: number) => searchMixer(LIBRARY.slice(0, length), QUICK).model;
    expect([1000, 4000, 9000].map(modelFor)).toMatchObject([{ kind: "votes" }, { hoists: false }, { hoists: true }]);
  });

  test("beats substitution by a tenth on 4 KB of a library", async () => {
    const text = LIBRARY.slice(0, 4000);
    const mixed = await packScript(text, { ...QUICK, packer: "mixing" });
    const substituted = await packScript(text, { ...QUICK, packer: "substitution" });
    expect(mixed.script.length).toBeLessThan(0.9 * substituted.script.length);
  });
});

describe("limits", () => {
  test("a text that is too long is refused by name", async () => {
    await expect(packScript("a".repeat(2 ** 18 + 1), { ...QUICK, packer: "mixing" })).rejects.toThrow(/at most 262144/);
  });

  test("settings that are unknown, or that no longer suit the text, are passed over", async () => {
    for (const model of [{ kind: "other" }, { ...VARIANTS.odds, pattern: "(a+)+" }, { ...VOTES_SEED, gain: 1e9 }]) {
      expect(packingSchema.parse({ mixer: { ...CODER, model } }).mixer).toBeUndefined();
    }
    expect(mix(GAME, { ...CODER, model: { ...VARIANTS.odds, pattern: "((.)" } })).toBeUndefined();
    const longer = LIBRARY.slice(0, LONGEST_FOR_VOTES + 1);
    expect((await packWith(longer, { mixer: VOTES }, { packer: "mixing" })).packing.mixer.model.kind).toBe("odds");
  });

  test("unpacking stops at the packer's own limit", () => {
    const script = mix("a".repeat(50), { ...CODER, model: VARIANTS.odds });
    const endless = script.replace(/`[^`]*`/, `\`${"a sphinx of black quartz".repeat(2000)}\``);
    expect(() => unpackMixing(endless)).toThrow(/past the limit/);
  });

  test("unpacking passes over a decoder that was edited", () => {
    const script = mix(GAME, VOTES);
    expect(unpackMixing(script.replace("eval(", "alert();eval("))).toBeUndefined();
    expect(unpackMixing(script.replace(">0;", ">1;"))).toBeUndefined();
  });
});

describe("the cost", () => {
  test("is within 1% of the real size", () => {
    const real = mix(GAME, searchMixer(GAME, QUICK)).length;
    expect(Math.abs(new MixingCost(encode(GAME)).size() - real)).toBeLessThan(0.01 * real);
  });

  test("follows any splices, commits and rollbacks exactly", () => {
    const random = new Random(1);
    const source = encode(`${GAME}é`);
    const cost = new MixingCost(source.subarray(0, 100));
    for (let trial = 0; trial < 200; trial++) {
      for (let splices = 1 + random.below(3); splices--; ) {
        const { textLength } = cost.undoBuffer;
        const start = random.pick([0, textLength, random.below(textLength), random.below(textLength)]);
        const [removed, added] = [0, 0].map(() => random.below(random.pick([2, 5, 60])));
        cost.splice(start, Math.min(textLength, start + removed), source, random.below(source.length - added), added);
        if (random.below(4) === 0) cost.size();
      }
      if (random.below(2)) cost.commit();
      else if (cost.size() > 0) cost.rollback();
      expect(cost.size()).toBe(new MixingCost(cost.undoBuffer.bytes.slice(0, cost.undoBuffer.textLength)).size());
    }
  });

  test("guides the search of all but short programs", () => {
    const guides = (text: string, options = {}) => guidesFor(encode(text), { packer: "auto", ...options });
    expect(guides(GAME)).toEqual(["substitution"]);
    expect(guides(GAME, { isDeflated: true })).toEqual(["mixing"]);
    expect(guides(LIBRARY.slice(0, 3000))).toEqual(["mixing"]);
  });
});
