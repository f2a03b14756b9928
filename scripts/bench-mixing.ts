// How long the mixer's scripts take to start, in milliseconds, beside what `golf` expects: the short models on the
// longest text that each accepts, and the syntax model beside Roadroller. Each figure is the best of three runs.
// Usage: npx tsx scripts/bench-mixing.ts [FILE…]
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type Input, Packer } from "roadroller";
import { mix, mixerBits, secondsToUnmix } from "../src/pack/mixing/index.js";
import { LONGEST_FOR_ODDS } from "../src/pack/mixing/odds.js";
import { ODDS_SEEDS, VOTES_SEED } from "../src/pack/mixing/seeds.js";
import type { ModelSettings } from "../src/pack/mixing/settings.js";
import { mixBySyntax } from "../src/pack/mixing/syntax/index.js";
import { BROWSERS, runPages } from "../test/browser/run-pages.js";

const JQUERY = readFileSync(new URL("../node_modules/jquery/dist/jquery.min.js", import.meta.url), "utf8").slice(200);
const SHAPED = ODDS_SEEDS[1];
const MODELS: Record<string, ModelSettings> = {
  votes: VOTES_SEED,
  odds: SHAPED,
  "hoisted odds": { ...SHAPED, hoists: true },
};
const RUNS = 3;
const TIMER = "<script>start=performance.now();eval=text=>result=[text,performance.now()-start]</script>";

interface Case {
  name: string;
  /** Absent where the packer respells it. */
  text?: string;
  script: string;
  seconds?: number;
}

function atItsLimit([name, model]: [string, ModelSettings]): Case {
  let length = 0;
  for (let step = 1 << 14; step >= 64; step /= 2) {
    if (length + step <= LONGEST_FOR_ODDS && mixerBits(JQUERY.slice(0, length + step), { model })) length += step;
  }
  const text = JQUERY.slice(0, length);
  const script = mix(text, { model, base: 126, spacing: 1, floor: 9e6, width: 8 }) as string;
  return { name, text, script, seconds: secondsToUnmix(text, model) };
}

function besideRoadroller(name: string, text: string): Case[] {
  const mixed = mixBySyntax(text, { effort: "quick", isDeflated: true });
  assert.ok(mixed);
  const { firstLine, secondLine } = new Packer([{ data: text, type: "js", action: "eval" } as Input], {}).makeDecoder();
  return [
    { ...mixed, name: `syntax, ${name}`, text },
    { name: `Roadroller, ${name}`, script: firstLine + secondLine },
  ];
}

const files = process.argv.slice(2);
const cases = files.length
  ? files.flatMap((file) => besideRoadroller(basename(file), readFileSync(file, "utf8")))
  : [...Object.entries(MODELS).map(atItsLimit), ...besideRoadroller("jQuery", JQUERY.slice(0, 45_000))];
const rows = cases.map(({ name, text, seconds }): Record<string, unknown> => {
  return { name, characters: text?.length, expected: seconds && Math.round(1000 * seconds) };
});
for (const browser of BROWSERS) {
  const pages = cases.map(({ script }) => ({ body: `${TIMER}<script>${script}</script>` }));
  const outcomes = await runPages(browser, Array.from({ length: RUNS }, () => pages).flat(), 60_000);
  for (const [index, { text }] of cases.entries()) {
    const runs = outcomes.filter((_, at) => at % cases.length === index).map(({ value }) => value as [string, number]);
    if (text) for (const [decoded] of runs) assert.equal(decoded, text);
    rows[index][browser] = Math.round(Math.min(...runs.map(([, milliseconds]) => milliseconds)));
  }
}
console.table(rows);
