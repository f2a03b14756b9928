// Measures the search: size against effort, steps a second, and the gain of each kind of move and spelling.
// Usage: npx tsx scripts/bench-search.ts [--effort EFFORT] [--only sizes|speed|moves] [--cheap] [NAME…]
// --effort is the highest to run (default normal). --cheap takes quick effort and one short run for each move.
// Run `npm run build` first.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { compile } from "../src/compile/index.js";
import type { Annealer } from "../src/pack/anneal.js";
import { stockSizes } from "../src/project/stock.js";
import { findBest } from "../src/search/best.js";
import { Chain } from "../src/search/chain.js";
import { judge } from "../src/search/derive.js";
import { WEIGHTS, type Weights } from "../src/search/moves.js";
import { scheduleOf } from "../src/search/plans.js";
import { Program } from "../src/search/program.js";
import type { Template } from "../src/search/template.js";
import { type Recipe, type Variant, variantOf } from "../src/search/variant.js";
import { EFFORTS, type Effort } from "../src/support/effort.js";
import { MARKUP } from "./samples.js";

type Entry = { source: string; html: string; assume?: Recipe["assume"] };

const pathOf = (file: string): string => fileURLToPath(new URL(`../${file}`, import.meta.url));
const GAMES: Record<string, Entry> = JSON.parse(readFileSync(pathOf("golf.config.json"), "utf8")).entries;
const SAMPLES = Object.entries(MARKUP).map(([name, { html }]) => [
  name,
  { html, source: `test/samples/${name}/main.ts` },
]);
const ENTRIES: Record<string, Entry> = { ...GAMES, ...Object.fromEntries(SAMPLES) };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    effort: { type: "string" },
    only: { type: "string" },
    cheap: { type: "boolean" },
  },
});
const efforts = EFFORTS.slice(0, EFFORTS.indexOf((values.effort ?? (values.cheap ? "quick" : "normal")) as Effort) + 1);
const [SEEDS, STEPS] = values.cheap ? [[1], 30_000] : [[1, 2, 3], 150_000];

const printRow = (...cells: unknown[]): void => console.log(`| ${cells.join(" | ")} |`);
const mean = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number) / numbers.length;

function printHead(first: string, ...others: string[]): void {
  console.log();
  printRow(first, ...others);
  printRow(":--", ...others.map(() => "--:"));
}

function secondsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

async function recipeOf(name: string): Promise<Recipe> {
  const { source, html, assume = [] } = ENTRIES[name];
  return { compiled: await compile(pathOf(source)), html, assume, packer: "substitution" };
}

function anneal({ template, cost }: Variant, seed: number, steps: number, weights?: Weights): Annealer {
  const chain = new Chain(new Program(template), { start: {}, seed, schedule: scheduleOf(steps, 1), cost, weights });
  chain.annealer.run();
  return chain.annealer;
}

async function measureSizes(names: string[]): Promise<void> {
  const highest = efforts[efforts.length - 1];
  printHead("Program", "terser + RegPack", "No search", ...efforts, "Gain", `Seconds at ${highest}`);
  for (const name of names) {
    const recipe = await recipeOf(name);
    const { terser, regpack: stock = terser } = await stockSizes(pathOf(ENTRIES[name].source), recipe.compiled);
    const plain = variantOf(recipe, {}, false);
    const sizes = [(await judge(plain.template, {}, plain.cost)).size];
    let seconds = 0;
    for (const effort of efforts) {
      const start = process.cpuUsage();
      const { structure, choices } = await findBest(recipe, { effort, seed: 1 });
      seconds = secondsSince(start);
      const { template, cost } = variantOf(recipe, structure, false);
      sizes.push((await judge(template, choices, cost)).size);
    }
    const gain = 100 - (100 * sizes[sizes.length - 1]) / sizes[0];
    printRow(name, stock, ...sizes, `${gain.toFixed(1)}%`, seconds.toFixed(0));
  }
}

function measureSpeed(names: string[], variants: Variant[]): void {
  printHead("Program", "Steps a second");
  for (const [index, variant] of variants.entries()) {
    anneal(variant, 1, STEPS);
    const start = process.cpuUsage();
    const { steps } = anneal(variant, 1, 4 * STEPS);
    printRow(names[index], Math.round(steps / secondsSince(start) / 1000) * 1000);
  }
}

/** The template with every choice of a group held at its first option. */
function withoutGroup(template: Template, group: string): Template {
  return {
    ...template,
    choices: template.choices.map((choice) => (choice.group === group ? { ...choice, count: 1 } : choice)),
  };
}

function measureMoves(names: string[], variants: Variant[]): void {
  const sizeOf = (variant: Variant, weights?: Weights): number =>
    mean(SEEDS.map((seed) => anneal(variant, seed, STEPS, weights).best));
  const usual = variants.map((variant) => sizeOf(variant));
  const printLoss = (label: string, sizes: number[]): void =>
    printRow(label, ...sizes.map((size, index) => (size - usual[index]).toFixed(1)));
  printHead("Bytes lost without", ...names);
  for (const kind of Object.keys(WEIGHTS))
    printLoss(
      `move: ${kind}`,
      variants.map((variant) => sizeOf(variant, { ...WEIGHTS, [kind]: 0 })),
    );
  for (const group of new Set(variants.flatMap(({ template }) => template.choices.map((choice) => choice.group))))
    printLoss(
      `spelling: ${group}`,
      variants.map((variant) => sizeOf({ ...variant, template: withoutGroup(variant.template, group) })),
    );
}

const wants = (part: string): boolean => (values.only ?? part) === part;
const chosen = (usual: object): string[] => (positionals.length > 0 ? positionals : Object.keys(usual));
if (wants("sizes")) await measureSizes(chosen(ENTRIES));
if (wants("speed") || wants("moves")) {
  const variants: Variant[] = [];
  for (const name of chosen(GAMES)) variants.push(variantOf(await recipeOf(name), {}, false));
  if (wants("speed")) measureSpeed(chosen(GAMES), variants);
  if (wants("moves")) measureMoves(chosen(GAMES), variants);
}
