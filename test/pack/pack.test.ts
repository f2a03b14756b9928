import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MOST_BYTES, type PackOptions, packScript, packWith, sizeOf } from "../../src/pack/index.js";
import { roundTrips } from "../../src/pack/round-trip.js";
import { InputError } from "../../src/support/errors.js";
import { programOf } from "./browser-view.js";
import { texts } from "./texts.js";

const fixtures = new URL("fixtures/", import.meta.url);
const read = (name: string) => readFileSync(new URL(name, fixtures), "utf8").trimEnd();
const awkward = readdirSync(fixtures).filter((name) => name.endsWith(".js"));
const breakout = read("breakout.txt");
const padding = Array.from({ length: 12 }, (_, n) => `console.log("the total after round",${n});`).join("");

/** Each stem occurs only inside longer repeats, so its token is missing from the body. */
const onlyNested = [0, 1, 2, 3]
  .flatMap((round) =>
    ["quartz", "BLIMEY", "739515", "@#%&*?"].flatMap((stem, n) =>
      [`<<${n}${stem}>>`, `~${stem}${n}^^`].map(
        (word, side) => word + "ghjkvwxGHJKVWX"[(round * 3 + n + side * 5) % 14],
      ),
    ),
  )
  .join("");

const pack = (text: string, options: Partial<PackOptions> = {}) =>
  packScript(text, { packer: "substitution", effort: "quick", seed: 1, ...options });

function printed(script: string) {
  const lines: unknown[] = [];
  runInNewContext(script, { console: { log: (...values: unknown[]) => lines.push(values.join(" ")) } });
  return lines;
}

describe.each(awkward)("%s", (name) => {
  const text = read(name);

  test("prints the same when packed, and is no larger than under RegPack", async () => {
    const ours = await pack(text, { effort: text.length > 1000 ? "quick" : "normal" });
    expect(ours.warning).toBeUndefined();
    expect(printed(ours.script)).toEqual(printed(text));
    if (text.length > 1000) return;
    const theirs = await pack(text, { packer: "regpack" });
    expect(printed(theirs.script)).toEqual(printed(text));
    expect(sizeOf(ours.script)).toBeLessThanOrEqual(sizeOf(theirs.script));
  });
});

test("any text reaches eval intact through the HTML parser, by every form of decoder", async () => {
  const endings = new Set<string | undefined>();
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const { script, packing, warning } = await pack(text);
      expect(warning).toBeUndefined();
      expect(programOf(script, text)).toBe(text);
      expect(sizeOf((await packWith(text, packing, { packer: "substitution" })).script)).toBeLessThanOrEqual(
        sizeOf(script),
      );
      endings.add(/\.join`|;for\(. of|\.match`|&&join\(pop|&&join\(shift/.exec(script)?.[0].replace(/\(. of/, ""));
    }),
    { seed: 1, numRuns: 200, examples: [[onlyNested]] },
  );
  expect([...endings]).toEqual(expect.arrayContaining([".join`", ";for", ".match`", "&&join(pop", "&&join(shift"]));
});

test("a short text whose repeats do not nest gets the flat decoder, which assigns no global", async () => {
  const words = ["quartz", "BLIMEY", "739515", "@#%&*?", "jodhpurs"];
  const text = [..."acefgik"].map((mark, n) => words.map((_, at) => words[(at + n) % 5]).join(mark)).join("");
  const { script } = await pack(text);
  expect(script).toMatch(/^eval\(.*\.replace\(/s);
  const globals = { eval: (code: string) => code };
  expect(runInNewContext(script, globals)).toBe(text);
  expect(Object.keys(globals)).toEqual(["eval"]);
});

test("escaped characters are tokens once the others run out", async () => {
  const codes = [...Array(128).keys()].filter((code) => code !== 0 && code !== 13);
  const text = String.fromCharCode(...codes) + padding;
  const { script } = await pack(text);
  expect(programOf(script, text)).toBe(text);
  expect(script.length).toBeLessThan(text.length - 200);
});

test("a repeat may span the dictionary's separators, as RegPack's can", async () => {
  const text = [
    "abaaabaaaabaaaabaaaabbbbabaabbbbabaaabaaaabaaaabaaabaaaabaabbbbabaaabbbbabaaabaaaabaaaabaabbbbabaabb",
    "bbbbbbbbbbbbbbaabaaaabaaabaaabbbbaabaaaaaabaaaabaaaaabaaaaabaaabaaaabaaaabaaabbbbabaaaabaaaabbbbbbbb",
    "abaaabaaabbbbabaaaabaaabbbbbbbbaabaabbbbabaaaabaabbbbabaaaabaaaabaabbbb",
  ].join("");
  const ours = await pack(text, { effort: "normal" });
  expect(ours.packing.spanning).toBe(true);
  expect(programOf(ours.script, text)).toBe(text);
  expect(sizeOf(ours.script)).toBeLessThanOrEqual(sizeOf((await pack(text, { packer: "regpack" })).script));
  expect(await packWith(text, ours.packing, { packer: "substitution" })).toEqual(ours);
});

test("beats RegPack's best on a golfed game", async () => {
  const theirs = (await pack(breakout, { packer: "regpack" })).script;
  expect(theirs).toContain("eval(_)");
  expect(sizeOf((await pack(breakout)).script)).toBeLessThan(sizeOf(theirs) - 4);
});

test("a seed gives the same bytes, and a dictionary is a warm start even after an edit", async () => {
  const first = await pack(breakout);
  expect(await pack(breakout)).toEqual(first);
  const edited = breakout.replaceAll("fillRect", "strokeRect");
  const start = { dictionary: [...first.packing.dictionary, "", "x", "absent"] };
  const { script, packing } = await packWith(edited, start, { packer: "substitution" });
  expect(programOf(script, edited)).toBe(edited);
  expect(packing.dictionary.length).toBeGreaterThan(15);
  expect(packing.dictionary.filter((entry) => !edited.includes(entry))).toEqual([]);
});

test("leaves a text alone where packing does not pay, but quotes one that HTML would damage", async () => {
  expect((await pack("")).script).toBe("");
  expect((await pack("a=1")).script).toBe("a=1");
  expect((await pack(breakout, { packer: "none" })).script).toBe(breakout);
  expect((await pack('a="</script>"', { packer: "none" })).script).toBe('eval(`a="<\\/script>"`)');
});

test("never uses what RegPack gets wrong", async () => {
  const text = read("asi-newline.js");
  expect(await pack(text, { packer: "regpack" })).toMatchObject({
    script: text,
    warning: expect.stringMatching(/regpack/),
  });
});

test("the round trip refuses other text, a second eval, an error, and bytes that HTML changes", () => {
  expect(roundTrips("eval('a')", "a")).toBe(true);
  for (const script of ["eval('b')", "eval('a');eval('a')", "eval('a');b", "eval('a')\r"]) {
    expect(roundTrips(script, "a")).toBe(false);
  }
});

describe("the decoder's variables", () => {
  const assigned = async (text: string, options: Partial<PackOptions>) => {
    const globals = { eval() {} };
    runInNewContext((await pack(text, options)).script, globals);
    return Object.keys(globals).filter((name) => name !== "eval");
  };
  const everyLetter = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$"].join("+");

  test.each(["substitution", "regpack"] as const)("avoid reserved names and the page's under %s", async (packer) => {
    const names = await assigned(breakout, { packer, reserved: ["_"], html: "<canvas id=G>" });
    expect(names).toHaveLength(2);
    for (const name of ["_", "G"]) expect(names).not.toContain(name);
  });

  test("avoid a name written with an escape", async () => {
    expect(await assigned(`${breakout};\\u005f`, {})).not.toContain("_");
  });

  test("take a letter that the program reads only if told that it writes first", async () => {
    const text = `${everyLetter};${breakout}`;
    expect((await assigned(text, {})).map((name) => name.length)).toEqual([2, 2]);
    expect((await assigned(text, { writesBeforeReading: true })).map((name) => name.length)).toEqual([1, 1]);
  });
});

describe("declarations that eval would hide", () => {
  test.each([
    'let score=1;Function("return score")();',
    'const {score}=Math;setTimeout("score");',
    "class score{};document.write(`<a onclick=new(score)>`);",
    'let score;(0,eval)("score");',
    '"use strict";function score(){};b.setAttribute("onclick","score()");',
    'let score;isNaN.constructor("score++")();',
    '"use strict";var score=1;window.score++;',
    '"use strict";function score(){};this.score();',
    '"use strict";function score(){};for(const name of["score"])self[name]();',
    '"use strict";{var score=1};(root=>root.score++)(globalThis);',
  ])("leave %s unpacked", async (start) => {
    expect(await pack(start + padding)).toMatchObject({
      script: start + padding,
      warning: expect.stringMatching(/`score`/),
    });
  });

  test("include a strict variable that is the window's own", async () => {
    const { warning } = await pack(`"use strict";var onkeydown=alert;${padding}`);
    expect(warning).toMatch(/`window.onkeydown`. Remove the top-level "use strict"/);
  });

  test("include those that the page uses", async () => {
    expect((await pack(`let score;${padding}`, { html: "<a onclick=score++>" })).warning).toMatch(/`score`/);
  });

  test.each([
    'let score=1;console.log("score");',
    'let score=1;eval("score");',
    'var score=1;Function("return score")();',
    'let score=()=>"score";setInterval(score);',
    '{let score=1};Function("return score")();',
    'let score="score";new Promise(r=>setTimeout(r));',
    'let score="score";setTimeout(a.go.bind(a));',
    "var score=1,onkeydown=alert;window.score++;",
    '"use strict";var score;window.go=class{go(){this.score}};',
    '"use strict";var score;function f(){var self=this;self.score}',
  ])("do not stop %s", async (start) => {
    expect((await pack(start + padding)).script).toContain("eval(");
    expect((await pack(start + padding)).script.length).toBeLessThan(padding.length);
  });
});

test("packs long texts, even one long run, and refuses those over the limit", async () => {
  const program = Array.from({ length: 4000 }, (_, n) => `total+=step${n % 97}*${(n * n) % 1009};`).join("\n");
  for (const text of [program, "ab".repeat(30_000)]) {
    const { script } = await pack(text);
    expect(programOf(script, text)).toBe(text);
    expect(script.length).toBeLessThan(text.length / 3);
  }
  await expect(pack("a".repeat(2 ** 18 + 1), { packer: "roadroller" })).rejects.toThrow(/at most 262144/);
  await expect(pack("a".repeat(MOST_BYTES + 1))).rejects.toThrow(InputError);
  await expect(pack(program, { packer: "regpack" })).rejects.toThrow(/at most 16384/);
});
