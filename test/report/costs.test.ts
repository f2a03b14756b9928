import { constants, deflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { formatReport } from "../../src/cli/terminal/report";
import { deflatePage } from "../../src/pack/containers/deflate-page";
import { ZIP_BYTES, zipPage } from "../../src/pack/containers/zip";
import { BITS_PER_BYTE } from "../../src/pack/mixing/bits";
import { mix, mixerBits, searchMixer } from "../../src/pack/mixing/index";
import { roadroll } from "../../src/pack/roadroller/index";
import { costsOf } from "../../src/report/costs";
import { deflateBits } from "../../src/report/deflate-bits";
import { regpackBytes, roadrollerBits } from "../../src/report/expansion";
import { dataLiteral } from "../../src/report/literals";
import { playablePage } from "../../src/report/page";
import { inTenths } from "../../src/report/shares";
import { explainSubstitution } from "../../src/report/substitution";
import { sum } from "../../src/support/sum.js";
import { targetNamed } from "../../src/targets/index";
import { wrap } from "../../src/targets/markup";
import { reportOn } from "./page-data";

const markupOf = ({ markup }) => Math.round(1e6 * sum(markup.flatMap(({ costs }) => costs))) / 1e6;
const tenthsOf = (items, key = "size") => sum(items.map((item) => Math.round(10 * item[key])));

const WORDS = "zero one two three four five six seven eight nine ten eleven twelve é😀 ".repeat(2).split(" ");
const WORDY = WORDS.map((word, index) => `console.log("${word} & more", Math.random() * ${index}, innerWidth);`).join(
  "\n",
);
const DWEET = `export {};
c.width |= 0;
for (let i = 0; i < 99; i++) x.fillRect(960 + S(i + t) * i * 9, 540 + C(i * 3 - t) * i * 5, 19 + T(i), 17);
x.fillText("Quick brown fox, jump over my lazy dog", 123, 456);`;

test.each([
  ["html", "substitution", "substitution", ["decoder", "markup"], { html: "<body>" }],
  ["html", "none", "none", ["markup"]],
  ["html", "regpack", "regpack", ["decoder", "markup"]],
  ["html", "roadroller", "roadroller", ["decoder", "markup"]],
  ["js1k", "substitution", "substitution", ["decoder"]],
  ["js13k", "none", "zip", ["markup", "container"]],
  ["dwitter", "auto", "two-in-one", ["container"], {}, DWEET],
  [
    "tweet",
    "auto",
    "three-in-two",
    ["container"],
    {},
    `alert("${WORDS.slice(0, 13).join("_")}${DWEET.replace(/[\n"]/g, "")}")`,
  ],
])("costs add up for %s packed by %s", async (target, packer, packing, around, options = {}, source = WORDY) => {
  const text = packer === "roadroller" ? source.repeat(3) : source;
  const { report, costs, code } = await reportOn({ "main.js": text }, { target, packer, ...options });
  const { size, parts, lines, functions } = report;
  expect(report.packing).toBe(packing);
  expect(parts.map(({ name }) => name)).toEqual(["source", ...around]);
  expect(parts.every((part) => part.size > 0)).toBe(true);
  expect(tenthsOf(parts)).toBe(10 * size);
  expect([tenthsOf(lines), tenthsOf(functions)]).toEqual([tenthsOf([parts[0]]), tenthsOf([parts[0]])]);
  expect(costs).toHaveLength(code.length);
  expect(Math.abs(sum(costs) / 100 - parts[0].size)).toBeLessThan(code.length / 200 + 0.1);
  expect(/evenly/.test(report.costMethod)).toBe(/-in-/.test(packing));
  if (target === "js13k") expect(parts.at(-1).size).toBe(ZIP_BYTES);
});

const totalOf = ({ container, markup, decoder, characters }) =>
  container + markupOf({ markup }) + decoder + sum(characters);

test("a deflate page's bootstrap and markup are exact, and it plays with no server", async () => {
  const html = "<canvas id=c>";
  const bytes = Buffer.from(await deflatePage(html, WORDY, { effort: "quick" }));
  const entry = { bytes, html, size: bytes.length, script: WORDY, packer: "none", packing: {}, format: "deflate" };
  const costs = costsOf(entry, WORDY, targetNamed("demoscene"));
  expect([markupOf(costs), costs.decoder]).toEqual([html.length, 0]);
  expect(bytes.toString("latin1", 0, costs.container + markupOf(costs))).toMatch(/then\(eval\)\)">?$/);
  expect(totalOf(costs)).toBeCloseTo(bytes.length);
  const page = Buffer.from(await playablePage({ target: "demoscene", html }, entry), "base64").toString();
  expect(page).toContain(`${html}<script>${WORDY}</script>`);
});

test("Roadroller's decoder in a zip costs about what it takes deflated", async () => {
  const { script } = await roadroll(WORDY, { container: "deflated" });
  const bytes = await zipPage(wrap("", script), "quick");
  const entry = { bytes, html: "", size: bytes.length, script, packer: "roadroller", packing: {}, format: "zip" };
  const costs = costsOf(entry, WORDY, targetNamed("js13k"));
  const { start, end } = dataLiteral(script);
  const deflated = deflateRawSync(script.slice(0, start) + script.slice(end)).length;
  expect(Math.abs(costs.decoder / deflated - 1)).toBeLessThan(0.15);
  expect(totalOf(costs)).toBeCloseTo(bytes.length);
});

test("under the mixing packer a character costs its bits", () => {
  const mixer = searchMixer(WORDY, { effort: "quick", seed: 1 });
  const script = mix(WORDY, mixer);
  const entry = {
    bytes: Buffer.from(script),
    html: "",
    size: script.length,
    script,
    packer: "mixing",
    packing: { mixer },
  };
  const costs = costsOf(entry, WORDY, targetNamed("script"));
  const bits = mixerBits(WORDY, mixer);
  for (const at of [0, 30, 1000]) expect(costs.characters[at] / (bits[at] / BITS_PER_BYTE)).toBeCloseTo(1, 1);
  expect(totalOf(costs)).toBeCloseTo(script.length);
});

test("an unpacked line costs its own bytes", async () => {
  const { report } = await reportOn({ "main.js": 'alert("é😀€");\nblur()' }, { html: "<p>", packer: "none" });
  expect(report.lines.map(({ size }) => size)).toEqual([Buffer.byteLength('alert("é😀€"),'), "blur()".length]);
  expect(report.parts[1]).toEqual({ name: "markup", size: Buffer.byteLength("\uFEFF<p><script></script>") });
});

describe("substitution", () => {
  const explain = (text, entries) => explainSubstitution(text, entries, false, Buffer.byteLength);

  test("shares each entry among its uses, through other entries", () => {
    const [inner, outer] = ["abcdefgh", "<abcdefghijklmnopqrstuvwxyz>"];
    const { costs, dictionary } = explain(`${outer}1${outer}2${inner}é`, [inner, outer]);
    const innerUse = 1 + (8 + 1) / 2;
    const outerUse = 1 + (20 + innerUse + 1) / 2;
    expect(sum(costs.slice(0, outer.length))).toBeCloseTo(outerUse);
    expect(sum(costs.slice(-9, -1))).toBeCloseTo(innerUse);
    expect(sum(costs)).toBeCloseTo(Buffer.byteLength("O1O2Ié" + "O<Iijklmnopqrstuvwxyz>" + "Iabcdefgh"));
    expect(dictionary).toEqual([
      { text: outer, occurrences: 2, uses: 2, saving: 18, withOneMore: 38, starts: [0, 29] },
      { text: inner, occurrences: 3, uses: 2, saving: 5, withOneMore: 12, starts: [1, 30, 58] },
    ]);
  });

  test("lists the repeats that break even, at their full length", () => {
    expect(explain("xyz1xyz2ab3ab4ab5cd6cd7", []).nearRepeats).toEqual([
      { text: "xyz", occurrences: 2, uses: 2, saving: 0, withOneMore: 2, starts: [0, 4] },
      { text: "ab", occurrences: 3, uses: 3, saving: 0, withOneMore: 1, starts: [8, 11, 14] },
    ]);
  });
});

describe("the packers' own costs", () => {
  const phrase = "requestAnimationFrame(update,120);";
  const text = `${WORDY}${phrase.repeat(6)}`;
  const bytes = Buffer.from(text);

  test("a fixed deflate block's bits are its bytes', its header's, its end's and its padding", () => {
    const stream = deflateRawSync(bytes, { strategy: constants.Z_FIXED });
    const bits = deflateBits(stream);
    expect([bits.length, Math.ceil((3 + Math.round(sum(bits)) + 7) / 8)]).toEqual([bytes.length, stream.length]);
  });

  test("a stored byte costs eight bits", () => {
    expect(deflateBits(deflateRawSync(bytes, { level: 0 }))).toEqual([...bytes].fill(8));
  });

  test("deflate makes a repeat far cheaper than its first use", () => {
    const bits = deflateBits(deflateRawSync(bytes)).slice(-6 * phrase.length);
    expect(sum(bits.slice(-phrase.length))).toBeLessThan(sum(bits.slice(0, phrase.length)) / 10);
  });

  test("Roadroller's bits are those of its data, six to a character", async () => {
    const { script, parameters } = await roadroll(text, { container: "deflated" });
    const { start, end } = dataLiteral(script);
    const bits = roadrollerBits(text, parameters);
    expect(bits).toHaveLength(text.length);
    // The literal also has quotes, an assignment and the coder's first state.
    expect(Math.abs(end - start - sum(bits) / 6)).toBeLessThan(15);
  });

  test("a RegPack entry is shared among its uses", () => {
    const script = 'for(_="1A2AAabcdef";G=/[A]/.exec(_);)with(_.split(G))_=join(pop());eval(_)';
    const [one, ...rest] = regpackBytes(script, "1abcdef2abcdef");
    expect([one, sum(rest.slice(0, 6))]).toEqual([1, expect.closeTo(1 + (6 + 1) / 2)]);
  });
});

test("rounding keeps the total", () => {
  expect(inTenths([1 / 3, 1 / 3, 1 / 3])).toEqual([0.3, 0.4, 0.3]);
});

test("what was left has the size that it takes of the entry", async () => {
  const source = `const player = { remainingLives: 3 };
console.log(player);
onclick = () => alert(player.remainingLives--);
onkeyup = function () { with (Math) alert(  random()   +   "a long enough text"   +   random()  ); };`;
  const { report, code, left } = await reportOn({ "main.js": source }, { packer: "none" });
  const texts = left.map((stretches) => stretches.map((stretch) => code.slice(...stretch)).join(""));
  expect(texts).toContain("remainingLives".repeat(2));
  expect(texts).toContainEqual(expect.stringContaining('with(Math)alert(random()+"a long enough text"'));
  expect(report.leftovers.map(({ size }) => size)).toEqual(texts.map(({ length }) => length));
  expect(formatReport(report)).toContain("(remainingLives), taking 28 bytes");
});
