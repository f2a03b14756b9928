// Every decoder and every target, in one launch of each browser.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { deflatePage } from "../../src/pack/containers/deflate-page.js";
import { threeInTwo, twoInOne } from "../../src/pack/containers/two-in-one.js";
import { packScript } from "../../src/pack/index.js";
import { mix } from "../../src/pack/mixing/index.js";
import { mixBySyntax } from "../../src/pack/mixing/syntax/index.js";
import { roadroll } from "../../src/pack/roadroller/index.js";
import { pack, targetOf } from "../../src/project/pack.js";
import { wrap } from "../../src/targets/markup.js";
import { TARGET_NAMES } from "../../src/targets/names.js";
import { VARIANTS } from "../pack/mixing-variants.js";
import { texts } from "../pack/texts.js";
import { BROWSERS, runPages, type TestPage } from "./run-pages.js";

const GAME = readFileSync(new URL("../pack/fixtures/breakout.txt", import.meta.url), "utf8");
const LONG_TEXT = readFileSync(createRequire(import.meta.url).resolve("jquery"), "utf8").slice(0, 12_000);
const AWKWARD = "'\"`\\${</script><!--\r\n\0é€😀";
const cases: (TestPage & { name: string; expected: unknown })[] = [];

/** The decoder runs, and what it hands to `eval` is kept. */
function decodes(name: string, script: string, text: string, inHandler = false) {
  expect(script, name).toContain("eval");
  cases.push({ name, body: wrap("<body><script>eval=text=>result=text</script>", script, inHandler), expected: text });
}

const FORMS = [".join`", ".replace(", ";for(G of", ".match`", "&&join(pop", "&&join(shift"];

async function substitution() {
  const missing = new Set(FORMS.flatMap((form) => [form, `${form} in a handler`]));
  const nested = [0, 1, 2, 3].map((round) =>
    ["quartz", "BLIMEY", "739515", "@#%&*?"].map(
      (stem, n) => `<<${n}${stem}>>${"ghjk"[round]}${round}~${stem}${n}^^${"vwxy"[(round + n) % 4]}${n ^ round}`,
    ),
  );
  for (const text of [nested.flat().join(""), ...fc.sample(texts, { seed: 1, numRuns: 200 })]) {
    for (const handlerSaving of missing.size > 0 ? [undefined, 200] : []) {
      const options = { packer: "substitution", effort: "quick", seed: 1, handlerSaving } as const;
      const { script, inHandler } = await packScript(text, options);
      const form = FORMS.find((part) => script.includes(part)) + (inHandler ? " in a handler" : "");
      if (missing.delete(form)) decodes(`substitution by ${form}`, script, text, inHandler);
    }
  }
  expect([...missing]).toEqual([]);
}

function mixing() {
  for (const [index, [name, model]] of Object.entries(VARIANTS).entries()) {
    const text = index % 2 ? GAME + AWKWARD : GAME;
    decodes(
      `mixing by ${name}`,
      mix(text, { model, base: 127 - index, spacing: 1 + 6 * (index % 2), floor: 9e6, width: 40 }),
      text,
    );
  }
}

function syntax() {
  for (const isDeflated of [false, true]) {
    for (const [kind, text] of Object.entries({ ASCII: LONG_TEXT, "any text": GAME + AWKWARD })) {
      const { script } = mixBySyntax(text, { effort: "quick", isDeflated });
      decodes(`mixing by syntax, of ${kind}${isDeflated ? ", for deflate" : ""}`, script, text);
    }
  }
}

async function roadroller() {
  for (const container of ["text", "deflated"] as const) {
    const { script, parameters } = await roadroll(GAME, { container });
    decodes(`Roadroller as ${container}`, script, GAME);
    const abbreviated = await roadroll(GAME + AWKWARD, { container, parameters: { ...parameters, abbreviations: 9 } });
    decodes(`Roadroller as ${container}, abbreviated`, abbreviated.script, GAME + AWKWARD);
  }
}

function posts() {
  const ascii = String.fromCharCode(...Array(128).keys());
  decodes("two in one", twoInOne(`${ascii}é€u`), `${ascii}é€u`);
  decodes("two in one, with an astral character", twoInOne(AWKWARD), AWKWARD);
  decodes("three in two", threeInTwo(GAME), GAME);
}

async function deflatePages() {
  const shown = "[document.body.innerText,document.compatMode,typeof URL,self.v,'é€😀']";
  for (const [name, markup, program, text, mode] of [
    ["in the global scope", "<p>hello", `var v=1;result=${shown}`, "hello", "BackCompat"],
    ["with a doctype", "<!doctype html><canvas></canvas>", `v=1;result=${shown}`, "", "CSS1Compat"],
    ["with no markup", "", `v=1;setTimeout(()=>result=${shown},50)`, "", "BackCompat"],
    ["that waits for load", '<p id="a">é', `v=1;onload=()=>result=${shown};"</script>"`, "é", "BackCompat"],
    ["with a top-level let", "<p>", `let w=1;setTimeout("v=w;result=${shown}")`, "", "BackCompat"],
  ]) {
    const body = await deflatePage(markup, program, { effort: "quick" });
    cases.push({ name: `a deflate page ${name}`, body, expected: [text, mode, "function", 1, "é€😀"] });
  }
}

/** Each target's program paints with what that target gives it, and is long enough for its own format to win. */
async function targets() {
  const flat = (context: string, end: string) =>
    `${context}.fillStyle="#0f0";${context}.fillRect(0,0,9,9);result=[...${context}.getImageData(4,4,1,1).data];${end}`;
  const long = `(${JSON.stringify(GAME)})`;
  const own = 'c.getContext("2d")';
  const programs = {
    html: [flat(own, long)],
    script: [flat(own, long)],
    js1024: [flat("c", `a.width+b.id+d.title+${long}`)],
    js1k: [flat("c", `a.width+b.id+${long}`)],
    // A browser with no graphics device has no WebGL to give.
    "js1k-webgl": [`g?.clear(0);result=a.width&&[0,255,0,255];${long}`],
    dwitter: [`if(t>.02)${flat("x", "c.id+R(S(t),C(t),T(t))").replace('"#0f0"', "R(0,255,0)")}`, "two-in-one"],
    tweet: [
      flat(
        own,
        `"${"sphinx of black quartz, judge my vow. PACK MY BOX WITH FIVE DOZEN LIQUOR JUGS; how vexingly quick daft zebras jump"}"`,
      ),
      "three-in-two",
    ],
    js13k: [flat(own, long), "zip"],
    demoscene: [flat(own, long), "deflate"],
  };
  const tries = [
    ...TARGET_NAMES.map((target) => ({ target })),
    ...["mixing", "roadroller"].map((packer) => ({ target: "js13k", packer })),
  ];
  for (const settings of tries) {
    const [program, format] = programs[settings.target];
    const html = targetOf(settings).shim ? undefined : "<canvas id=c>";
    const padded = settings.packer ? `${program};${JSON.stringify(LONG_TEXT)}` : program;
    const entry = await pack(padded, { ...settings, html, effort: "quick" });
    expect([entry.format, entry.packer], settings.target).toEqual([format, settings.packer ?? expect.any(String)]);
    const body = targetOf(settings).page(entry.bytes, html ?? "");
    const probe = "self.result?.[1] ? result : undefined";
    cases.push({ name: `the target ${Object.values(settings).join(" by ")}`, body, probe, expected: [0, 255, 0, 255] });
  }
}

beforeAll(async () => {
  for (const add of [substitution, mixing, syntax, roadroller, posts, deflatePages, targets]) await add();
});

test.each(BROWSERS)("every decoder and target runs in %s", async (browser) => {
  const outcomes = await runPages(browser, cases, 10_000);
  const byName = (valueAt: (index: number) => unknown) =>
    Object.fromEntries(cases.map(({ name }, index) => [name, valueAt(index)]));
  expect(byName((index) => outcomes[index].value)).toEqual(byName((index) => cases[index].expected));
});
