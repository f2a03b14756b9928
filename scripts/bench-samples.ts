// The script bytes of each sample program beside stock's, as a Markdown table.
// Usage: npx tsx scripts/bench-samples.ts [--effort EFFORT] [--assume NAME]… [--verify | --without-each] [NAME…]
//        npx tsx scripts/bench-samples.ts --snapshot
// --without-each prints the bytes that are lost without each pass instead.
// --snapshot measures at quick effort and rewrites test/samples/sizes.json. Run `npm run build` first.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { parseSettings, type Settings } from "../src/project/config.js";
import { buildSample, lossesWithoutEach, SAMPLES, SIZES_FILE, type Sizes, sourceOf } from "./samples.js";

/** The passes were first written for this one, so it does not count towards a mean. */
const TUNED_FOR = "breakout";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    effort: { type: "string" },
    assume: { type: "string", multiple: true },
    verify: { type: "boolean" },
    "without-each": { type: "boolean" },
    snapshot: { type: "boolean" },
  },
});
if (values.snapshot && (values.assume || values.effort || values["without-each"] || positionals.length > 0)) {
  throw new Error("--snapshot measures every sample, at quick effort and with no assumption.");
}
const unknown = positionals.find((name) => !Object.hasOwn(SAMPLES, name));
if (unknown) throw new Error(`There is no sample called ${unknown}.`);
const { effort = values.snapshot ? "quick" : "normal", assume } = parseSettings(values as Settings);
const names = positionals.length > 0 ? positionals : Object.keys(SAMPLES);

const printRow = (...cells: unknown[]): void => console.log(`| ${cells.join(" | ")} |`);
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

async function printSizes(): Promise<Sizes> {
  const sizes: Sizes = {};
  const printMean = (label: string, group: string[]): void => {
    const logs = group
      .filter((name) => name !== TUNED_FOR)
      .map((name) => Math.log(sizes[name].golf / sizes[name].stock));
    if (logs.length > 0) printRow(`Geometric mean, ${label}`, "", "", Math.exp(sum(logs) / logs.length).toFixed(3));
  };
  const first = names.filter((name) => !SAMPLES[name].later);
  const later = names.filter((name) => SAMPLES[name].later);

  printRow("Sample", "Stock", ["`golf`", effort, ...(assume ?? [])].join(", "), "Ratio");
  printRow(":--", "--:", "--:", "--:");
  for (const [label, group] of Object.entries({ "first eight": first, "second eight": later })) {
    for (const name of group) {
      const options = { effort, assume, compare: true, verify: !!values.verify };
      const { script, stock, failures } = await buildSample(name, options);
      if (!stock?.regpack) throw new Error(`${name} is too long for RegPack.`);
      sizes[name] = { golf: script, stock: stock.regpack };
      printRow(name, stock.regpack, script, (script / stock.regpack).toFixed(3));
      for (const { message } of failures) console.error(message);
      if (failures.length > 0) process.exitCode = 1;
    }
    printMean(label, group);
  }
  if (first.length > 0 && later.length > 0) printMean(`all but ${TUNED_FOR}`, names);
  return sizes;
}

/** A row for each pass, the most valuable first. A cell is empty where the pass changes nothing. */
async function printLosses(): Promise<void> {
  const columns: Map<string, number>[] = [];
  for (const name of names)
    columns.push(await lossesWithoutEach({ entries: [sourceOf(name)], html: SAMPLES[name].html, assume }, effort));
  const totalOf = (pass: string): number => sum(columns.map((losses) => losses.get(pass) ?? 0));
  const passes = [...new Set(columns.flatMap((losses) => [...losses.keys()]))];

  printRow("Bytes lost without", ...names, "Total");
  printRow(":--", ...names.map(() => "--:"), "--:");
  for (const pass of passes.sort((a, b) => totalOf(b) - totalOf(a))) {
    printRow(pass, ...columns.map((losses) => losses.get(pass) ?? ""), totalOf(pass));
  }
}

if (values["without-each"]) {
  await printLosses();
} else {
  const sizes = await printSizes();
  if (values.snapshot) writeFileSync(SIZES_FILE, `${JSON.stringify(sizes, null, 2)}\n`);
}
