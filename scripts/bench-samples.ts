// The script bytes of each sample program beside stock's, as a Markdown table.
// Usage: npx tsx scripts/bench-samples.ts [--effort EFFORT] [--verify] [--snapshot] [NAME…]
// --snapshot measures at quick effort and rewrites test/samples/sizes.json. Run `npm run build` first.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Effort } from "../src/support/effort.js";
import { buildSample, MARKUP, SIZES_FILE, type Sizes } from "./samples.js";

/** The passes were first written for this one, so it does not count towards the mean. */
const TUNED_FOR = "breakout";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { effort: { type: "string" }, verify: { type: "boolean" }, snapshot: { type: "boolean" } },
});
const effort = (values.snapshot ? "quick" : (values.effort ?? "normal")) as Effort;
const names = positionals.length > 0 && !values.snapshot ? positionals : Object.keys(MARKUP);
const printRow = (...cells: unknown[]): void => console.log(`| ${cells.join(" | ")} |`);

printRow("Sample", "Stock", `golf, ${effort}`, "Ratio");
printRow(":--", "--:", "--:", "--:");
const sizes: Sizes = {};
for (const name of names) {
  const { script, stock, failures } = await buildSample(name, { effort, compare: true, verify: !!values.verify });
  if (!stock?.regpack) throw new Error(`${name} is too long for RegPack.`);
  sizes[name] = { golf: script, stock: stock.regpack };
  printRow(name, stock.regpack, script, (script / stock.regpack).toFixed(3));
  for (const { message } of failures) console.error(message);
  if (failures.length > 0) process.exitCode = 1;
}

const logs = names.filter((name) => name !== TUNED_FOR).map((name) => Math.log(sizes[name].golf / sizes[name].stock));
if (logs.length > 0) {
  const mean = Math.exp(logs.reduce((sum, log) => sum + log) / logs.length);
  printRow(`Geometric mean, without ${TUNED_FOR}`, "", "", mean.toFixed(3));
}
if (values.snapshot) writeFileSync(SIZES_FILE, `${JSON.stringify(sizes, null, 2)}\n`);
