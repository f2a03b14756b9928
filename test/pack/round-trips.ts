import assert from "node:assert/strict";
import fc from "fast-check";
import { type DefaultTreeAdapterTypes as Html, parseFragment } from "parse5";
import { threeInTwo, twoInOne } from "../../src/pack/containers/two-in-one.js";
import { packScript } from "../../src/pack/index.js";
import { attributeText } from "../../src/pack/literal.js";
import { mix, mixerSettings } from "../../src/pack/mixing/index.js";
import { changed } from "../../src/pack/mixing/moves.js";
import { ODDS_SEEDS, VOTES_SEED } from "../../src/pack/mixing/seeds.js";
import { DEFLATED_BASE, type ModelSettings } from "../../src/pack/mixing/settings.js";
import { mixBySyntax } from "../../src/pack/mixing/syntax/index.js";
import { changed as changedSyntax } from "../../src/pack/mixing/syntax/moves.js";
import { SEED_SIZES, seedFor } from "../../src/pack/mixing/syntax/seeds.js";
import { syntaxSettings } from "../../src/pack/mixing/syntax/settings.js";
import { roadroll } from "../../src/pack/roadroller/index.js";
import { Random } from "../../src/support/random.js";
import { unpackMixing } from "../../src/unpack/mixing.js";
import { evaluatedBy, throughHtml } from "./browser-view.js";
import { VARIANTS } from "./mixing-variants.js";
import { texts } from "./texts.js";

function throughAttribute(script: string) {
  const markup = Buffer.from(`<a onclick="${attributeText(script)}">`).toString();
  return (parseFragment(markup).childNodes[0] as Html.Element).attrs[0].value;
}

/** A stretch of the text, since short texts meet as many awkward characters in less time. One in fifty is whole. */
function stretchOf(text: string, random: Random, longest = 100) {
  const length = 1 + random.below(longest);
  const start = random.below(Math.max(0, text.length - length) + 1);
  return random.below(50) ? text.slice(start, start + length) : text;
}

interface Trial {
  /** What the decoder should give back. */
  text: string;
  /** The script as a browser reads it. Undefined if the packer declined. */
  script?: string;
}

export const TRIALS: Record<string, (text: string, random: Random) => Promise<Trial>> = {
  async substitution(whole, random) {
    const text = stretchOf(whole, random, 800);
    const handlerSaving = random.below(4) ? 0 : 7;
    const packed = await packScript(text, { packer: "substitution", effort: "quick", seed: 1, handlerSaving });
    assert.equal(packed.warning, undefined);
    const script = packed.inHandler ? throughAttribute(packed.script) : throughHtml(packed.script);
    if (packed.packer === "none") assert.equal(script, text);
    return { text, script: packed.packer === "none" ? undefined : script };
  },

  async mixing(whole, random) {
    const text = stretchOf(whole, random);
    let model: ModelSettings = random.below(2) ? VOTES_SEED : random.pick([...ODDS_SEEDS, ...Object.values(VARIANTS)]);
    while (random.below(3)) model = mixerSettings.shape.model.safeParse(changed(model, random)).data ?? model;
    const coder = {
      base: random.pick([DEFLATED_BASE, 124, 125, 126, 127]),
      spacing: random.pick([1, 3, 17]),
      floor: random.pick([1e6, 3e6, 9e6]),
    };
    const script = mix(text, { model, ...coder, width: 8 });
    return { text, script: script && throughHtml(script) };
  },

  async syntax(whole, random) {
    // Each decoder is new code, which an engine runs slowly at first.
    const text = stretchOf(whole, random, 24).slice(0, 400);
    let start = seedFor(random.pick(SEED_SIZES), random.below(30_000));
    while (random.below(8)) start = syntaxSettings.safeParse(changedSyntax(start, random)).data ?? start;
    const script = mixBySyntax(text, { start, isDeflated: random.below(2) > 0, startup: 9 })?.script;
    // It declines only an empty text, and the unpacker's model must agree with the decoder too.
    assert.equal(script && unpackMixing(script), text || undefined);
    return { text, script: script && throughHtml(script) };
  },

  async roadroller(whole, random) {
    const text = Buffer.from(stretchOf(whole, random)).toString();
    const rolled = await roadroll(text, { container: random.below(2) ? "text" : "deflated" });
    // It declines a script that fails its own check, and only a leading byte order mark excuses that.
    assert.equal(rolled === undefined, text.startsWith("\ufeff"));
    return { text, script: rolled && throughHtml(rolled.script) };
  },

  async "two-in-one"(whole, random) {
    const text = stretchOf(whole, random);
    const script = random.pick([twoInOne, threeInTwo])(text);
    return { text, script: script && throughHtml(script) };
  },
};

/** Packs generated texts until `count` have come back through the packer's real decoder. Returns how many it declined. */
export async function fuzzPacker(packer: string, count: number, seed: number) {
  const random = new Random(seed);
  let declined = 0;
  for (let batch = 0, decoded = 0; decoded < count; batch++) {
    for (const whole of fc.sample(texts, { numRuns: Math.min(200, count - decoded), seed: seed * 1e6 + batch })) {
      try {
        const { text, script } = await TRIALS[packer](whole, random);
        if (script) assert.equal(evaluatedBy(script), text);
        if (script) decoded++;
        else declined++;
      } catch (cause) {
        throw new Error(`${packer} failed on ${JSON.stringify(whole)}`, { cause });
      }
    }
    assert.ok(declined <= count + 20, `${packer} declines most texts`);
  }
  return declined;
}
