import { createRequire } from "node:module";
import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { Packer } from "roadroller";
import { describe, expect, test } from "vitest";
import { deflatePage } from "../../src/pack/containers/deflate-page.js";
import { twoInOne } from "../../src/pack/containers/two-in-one.js";
import { packScript } from "../../src/pack/index.js";
import { attributeText, literal } from "../../src/pack/literal.js";
import { mix, searchMixer } from "../../src/pack/mixing/index.js";
import { roadroll } from "../../src/pack/roadroller/index.js";
import { pack } from "../../src/project/pack.js";
import { unpackEntry } from "../../src/unpack/index.js";
import { texts } from "./texts.js";
import { fuzz, GAME, SPELLINGS, seedEntries } from "./unpack-entries.js";

const CALLS = "f(1);f(2);f(3)";
const CRUSHED = SPELLINGS.JSCrush;
const formats = (entry) => unpackEntry(entry).layers.map(({ format }) => format);

test.each(Object.entries(SPELLINGS))("reads %s, in a script, an element and a handler", (_, script) => {
  for (const entry of [
    script,
    `\uFEFF<canvas><script>${script}</script>`,
    `<body onload="${attributeText(script)}">`,
  ]) {
    expect(unpackEntry(Buffer.from(entry))).toMatchObject({ text: CALLS, layers: [{ around: [] }], notes: [] });
  }
});

test.each([
  [{ packer: "substitution" }, ["substitution"]],
  [{ packer: "substitution", html: "<body>" }, ["substitution"]],
  [{ packer: "none", target: "js13k" }, ["zip"]],
  [{ target: "demoscene" }, ["deflate page"]],
])("gives back the exact text of %j", async (settings, expected) => {
  const text = `${GAME};"é€😀\\\\"\n`;
  const { bytes } = await pack(text, { ...settings, effort: "quick" });
  expect(unpackEntry(bytes)).toMatchObject({ text, notes: [] });
  expect(formats(bytes)).toEqual(expected);
});

test("reads the mixing packer's script, in a page too", () => {
  const script = mix(`${GAME}€`, searchMixer(`${GAME}€`, { effort: "quick", seed: 1 }));
  expect(unpackEntry(`<script>${script}</script>`)).toMatchObject({ text: `${GAME}€`, layers: [{ format: "mixing" }] });
});

test("reads every form of the substitution decoder", async () => {
  for (const sample of fc.sample(texts, { seed: 2, numRuns: 60 })) {
    const { script, packer } = await packScript(sample, { packer: "substitution", effort: "quick", seed: 1 });
    if (packer !== "none") expect(unpackEntry(Buffer.from(script)).text).toBe(sample);
  }
});

describe("RegPack", () => {
  const { packer } = createRequire(import.meta.url)("regpack");
  const program = `t=0;setInterval(function(){${"c.fillRect(Math.sin(t),Math.cos(t),9,9);c.beginPath();c.lineTo(t++,Math.sin(t));".repeat(3)}},33)`;

  test.each([
    [{}, []],
    [{ useES6: false, reassignVars: true, varsNotReassigned: "c" }, []],
    [{ withMath: true }, ["with(Math)"]],
    [{ wrapInSetInterval: true, timeVariableName: "t" }, ["t=0", "setInterval(_,33)"]],
    [{ hash2DContext: true, contextVariableName: "c", contextType: 0 }, []],
  ])("every stage under %j", (options, around) => {
    const settings = { crushGainFactor: 2, crushLengthFactor: 1, crushCopiesFactor: 0, useES6: true, ...options };
    const stages = packer
      .runPacker(program, { varsNotReassigned: "", ...settings })
      .flatMap(({ contents, result }) => result.map(([, script]) => ({ script, contents })))
      .filter(({ script }) => script);
    expect(stages.length).toBeGreaterThan(1);
    for (const { script, contents } of stages) {
      expect(unpackEntry(script)).toMatchObject({ text: contents, layers: [{ around }] });
    }
  });
});

describe("Roadroller", () => {
  const made = (data, type, action, options) => {
    const { firstLine, secondLine } = new Packer([{ data, type, action }], {
      contextBits: 16,
      ...options,
    }).makeDecoder();
    return firstLine + secondLine;
  };
  const program = "alert(alert),'confirm';confirm(confirm,prompt,prompt)";

  test.each([
    {},
    { allowFreeVars: true },
    { numAbbreviations: 1, modelRecipBaseCount: 2, precision: 8 },
    { sparseSelectors: [0, 1, 1026], dynamicModels: 0, modelMaxCount: 200 },
  ])("the package's own output under %j", (options) => {
    const unpacked = unpackEntry(made(program, "js", "eval", options));
    expect(unpacked).toMatchObject({ text: program, layers: [{ format: "roadroller", around: [] }] });
  });

  test("a coder that starts from a stated number, as in Roadroller 2.0", () => {
    const script = made(program, "js", "eval");
    const [[opening, first], [, state]] = [/M='(.)/.exec(script), /;(\w)=\w\*64/.exec(script)];
    const stated = script.replace(opening, "M='").replace("for(;", `${state}=${first.charCodeAt(0) & 63};for(;`);
    expect(unpackEntry(stated).text).toBe(program);
  });

  test("a written page", () => {
    expect(unpackEntry(made("<p>€", "text", "write")).text).toBe("<p>€");
    expect(unpackEntry(made(`<script>${CRUSHED}</script>`, "text", "write")).text).toBe(CALLS);
  });

  test.each(["text", "deflated"])("our %s form, which is refused if damaged or endless", async (container) => {
    const text = `${GAME}"€"`;
    const { script, parameters } = await roadroll(text, { container });
    expect(unpackEntry(script).text).toBe(text);
    const abbreviated = await roadroll(text, { container, parameters: { ...parameters, abbreviations: 9 } });
    expect(unpackEntry(abbreviated.script).text).toBe(text);
    expect(() => unpackEntry(script.replace(/\]<(\d)/, "]<1$1"))).toThrow(/data is damaged/);
    expect(() => unpackEntry(script.replace(/for\(;e<\d+/, "for(;e<1e9"))).toThrow(/limit of \d+ characters times/);
  });
});

test("takes off nested layers, but not an eval that the author wrote", async () => {
  const twice = `eval(${literal(SPELLINGS["two in one"], "'")}.split("replace").join("replace"))`;
  const zip = zipSync({ "a.txt": new Uint8Array(1), "index.html": Buffer.from(`<script>${twice}</script>`) });
  expect(unpackEntry(zip).text).toBe(CALLS);
  expect(formats(zip)).toEqual(["zip", "substitution", "two-in-one"]);
  expect(unpackEntry(`eval('eval("a")')`).text).toBe('eval("a")');
});

test("takes markup that a program writes for its output, and not for a layer", async () => {
  const plain = "document.write('<p>hi')";
  expect(unpackEntry(plain)).toMatchObject({ text: plain, layers: [] });
  const program = `document.write("${"<td onclick=go()>X".repeat(20)}".replace(/X/g,"&nbsp;"))`;
  const { script } = await pack(program, { effort: "quick" });
  expect(script).not.toBe(program);
  expect(unpackEntry(script).text).toBe(program);
});

test("gives a text that is too deep to look into", () => {
  const text = `a${".b".repeat(20_000)}`;
  expect(unpackEntry(`eval(${literal(text, "'")})`).text).toBe(text);
});

test("reports the code around a decoder", () => {
  const preamble = "for(p in c)c[p[0]+p[6]]=c[p];";
  const { text, layers } = unpackEntry(`${preamble}${CRUSHED.replace("pop()", "pop(w=a.width)")},go()`);
  expect(text).toBe(CALLS);
  expect(layers[0].around).toEqual([preamble, "w=a.width", "go()"]);
});

test("finds a packed part amid longer code", () => {
  const { text, layers } = unpackEntry(`library(${JSON.stringify(GAME)});${twoInOne(GAME.slice(0, 300))}`);
  expect([text, layers[0].around.length]).toEqual([GAME.slice(0, 300), 1]);
});

test("reads line ends and encodings as a browser does", () => {
  const script = (token) => `_=\`a${token}b${token}--\`;for(G of\`${token}\`)with(_.split(G))_=join(pop());eval(_)`;
  expect(unpackEntry(script("\r\n")).text).toBe("a--b");
  expect(unpackEntry(Buffer.from(script("\xe9"), "latin1"))).toMatchObject({
    text: "a--b",
    notes: [expect.stringContaining("windows-1252")],
  });
  expect(unpackEntry(Buffer.from(`\uFEFF${script("€")}`, "utf16le")).text).toBe("a--b");
  expect(unpackEntry("eval('a\0b')").text).toBe("a\0b");
  expect(unpackEntry("<script>eval('a\0b')</script>").text).toBe("a\uFFFDb");
});

test.each([
  GAME,
  'setInterval("draw()",16);draw=()=>a.width++',
  'import a from "b";a()',
  `for(i=0;i<1e9;i++);setTimeout(f)`,
  `eval("a b".split(" ").join("+"));${GAME}`,
])("gives a script that is not packed as it stands (%#)", (script) => {
  expect(unpackEntry(script)).toEqual({ text: script, layers: [], notes: [] });
  expect(unpackEntry(`<p onclick=go()><script>${script}</script>`)).toEqual({ text: script, layers: [], notes: [] });
});

test.each([
  ["an unknown change", CRUSHED.replace("eval(_)", "_=f(_);eval(_)")],
  ["a change by a function", `g=()=>_+=1;${CRUSHED.replace("eval(_)", "g();eval(_)")}`],
  ["a change through the window", CRUSHED.replace("eval(_)", "self._+=1;eval(_)")],
  ["a patched built-in", `Array.prototype.pop=f;${CRUSHED}`],
  ["an unknown test", CRUSHED.replace("with", "if(a)with")],
  ["a replaced function", `${SPELLINGS["two in one"]};function unescape(){}`],
  ["an unknown split of a template", `_=\`${"ab".repeat(99)}\`;setTimeout(_.split(k).join(j))`],
  ["another packer", "eval(function(p,k){return p.replace(/\\w+/g,lookUp)}('0(1)','f|2'.split('|')))"],
])("gives no text after %s", (_, script) => {
  expect(() => unpackEntry(script)).toThrow(/not understood/);
});

test("never runs the entry", () => {
  expect(() => unpackEntry(`eval(''.constructor.constructor('globalThis.ran=1')())`)).toThrow(/not understood/);
  expect(unpackEntry("eval('globalThis.ran=1')").text).toBe("globalThis.ran=1");
  expect(globalThis).not.toHaveProperty("ran");
});

test("names the cause for what is no entry", () => {
  expect(() => unpackEntry(CRUSHED.slice(0, 9))).toThrow(/neither a script nor a page.*Unterminated string/);
  expect(() => unpackEntry(`<script>${CRUSHED.replace("B1", "\r")}</script>`)).toThrow(/does not parse/);
  expect(() => unpackEntry("<p>Hello")).toThrow(/no inline script/);
  expect(() => unpackEntry(zipSync({ "game/index.html": new Uint8Array(1) }))).toThrow(/no index.html/);
});

describe("a refusal names its limit", () => {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const nested = letters.map((token, index) => (letters[index - 1] ?? "0").repeat(9) + token).join("");

  test.each([
    ["a large file", " ".repeat(5e6), /4194304 bytes/],
    ["nested tokens", `for(_='${nested}z';G=/[a-z]/.exec(_);)with(_.split(G))_=join(shift());eval(_)`, /4194304 bytes/],
    ["doubling", "for(_='a';;)_+=_;eval(_)", /4194304 bytes/],
    ["a growing replacement", `eval('${"a".repeat(3000)}'.replace(/a/g,'${"$&".repeat(3000)}'))`, /4194304 bytes/],
    ["a loop that never ends", "for(_='a';G=/a/.exec(_););eval(_)", /\d+ steps/],
    ["a slow loop", `for(_='${"a".repeat(1e5)}';;)_=_.split('').join('');eval(_)`, /\d+ character operations/],
    ["a backtracking pattern", `for(_='${"a".repeat(99)}';G=/(a+)+b/.exec(_);)_=G;eval(_)`, /limit of .* one repeat/],
    [
      "a text that unpacks to itself",
      `_='_=Q#Q;eval(_.split(String.fromCharCode(81)).join(String.fromCharCode(39)).replace(/#/,_))';eval(_.split(String.fromCharCode(81)).join(String.fromCharCode(39)).replace(/#/,_))`,
      /32 layers/,
    ],
    ["deep markup", "<div>".repeat(1e5), /512 nested elements/],
    ["a zip bomb", zipSync({ "index.html": new Uint8Array(5e6) }, { level: 1 }), /4194304 bytes/],
  ])("%s", (_, entry, limit) => {
    expect(() => unpackEntry(entry)).toThrow(limit);
  });

  test("a deflate page that is a bomb", async () => {
    const page = Buffer.from(await deflatePage("", "1", { effort: "quick" }));
    const bomb = Buffer.concat([page.subarray(0, 5 + page[1]), deflateRawSync(Buffer.alloc(5e6))]);
    expect(() => unpackEntry(bomb)).toThrow(/4194304 bytes/);
  });
});

test("survives damaged entries, and agrees with the engine on those that it reads", async () => {
  const { refused, comparedWithEngine } = fuzz(await seedEntries(), 1000, 1);
  expect(refused).toBeGreaterThan(100);
  expect(comparedWithEngine).toBeGreaterThan(50);
});
