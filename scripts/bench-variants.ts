// Whether replay raises false alarms on harmless variants: random spellings, names and orders of the search's templates.
// Usage: npx tsx scripts/bench-variants.ts [--each 19] [--seed 1] [--effort quick] [NAME…]
import { parseArgs } from "node:util";
import { compile } from "../src/compile/index.js";
import { recipeOf } from "../src/project/pipeline.js";
import { Runner } from "../src/replay/process/runner.js";
import { render } from "../src/search/index.js";
import { variantOf } from "../src/search/variant.js";
import type { Effort } from "../src/support/effort.js";
import { Random } from "../src/support/random.js";
import { randomChoices } from "../test/fuzz/variants.js";
import { Standard } from "./mutation/standard.js";
import { ENTRIES, openSubject, pageOf } from "./mutation/subjects.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    each: { type: "string", default: "19" },
    seed: { type: "string", default: "1" },
    effort: { type: "string", default: "quick" },
  },
});

const runner = new Runner();
let [variants, alarms] = [0, 0];
for (const entry of ENTRIES.filter(({ name }) => positionals.length === 0 || positionals.includes(name))) {
  const standard = new Standard(runner, (await openSubject(entry)).page);
  await standard.explore([], 1, values.effort as Effort);
  const { template } = variantOf(recipeOf(entry, await compile(entry.source)), {}, false);
  const random = new Random(Number(values.seed));
  const texts = new Set(
    Array.from({ length: Number(values.each) }, () => render(template, randomChoices(template, random))),
  );
  for (const text of texts) {
    const verdict = await standard.judge(pageOf(entry, "variant", text));
    variants++;
    if (verdict === "same") continue;
    alarms++;
    console.log(`${verdict}: ${text}`);
  }
  console.log(`${entry.name}: ${texts.size} variants on ${standard.frames} frames`);
}
runner.close();
console.log(`${alarms} false alarms on ${variants} variants`);
process.exitCode = Number(alarms > 0);
