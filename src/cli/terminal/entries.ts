import { dirname } from "node:path";
import colors from "picocolors";
import { ASSUMPTIONS } from "../../passes/assumptions.js";
import { type BuildResult, describePacking, describeStartup, type EntryResult } from "../../project/results.js";
import { count } from "../../support/words.js";
import type { Unit } from "../../targets/names.js";
import { describeLeftovers } from "./leftovers.js";
import { alignColumns, signed } from "./table.js";
import { describeVerdict, verdictDetails } from "./verdict.js";
import { describeMarks, describeWays } from "./ways.js";

/** One entry's build: bytes after each stage, then headroom, the replay's verdict and what was written. */
export function formatBuild(result: BuildResult): string {
  const lines = [
    ...stageTable(result),
    ...(result.target === "html" ? [] : [`target: ${result.target}`]),
    ...(result.html === undefined ? [] : [`markup: ${result.html || "none"}`]),
    ...(result.golfedHtml === undefined ? [] : [`golfed markup: ${result.golfedHtml}`]),
    ...(result.members ? [`files: index.html, ${result.members.join(", ")}`] : []),
    `packer: ${describePacking(result)}`,
    ...describeStartup(result),
    `size: ${describeSize(result.size, result.unit, result.budget)}`,
    ...describeStock(result),
    ...describeMarks(result.marks),
    ...(result.ways.length > 0 ? describeWays(result.ways, result.unit) : describeSavings(result)),
    ...describeLeftovers(result.leftovers, result.unit),
    `replay: ${describeVerdict(result.verdict)}`,
    ...verdictDetails(result.verdict),
    ...(result.kept ? [`kept ${count(result.kept.length, "stage")} in ${dirname(result.kept[0])}`] : []),
    result.written
      ? `wrote ${result.file}${describeOrigin(result)}${result.verdict?.kind === "same" ? "" : colors.yellow(" (unverified)")}`
      : colors.red(`did not write ${result.file}`),
  ];
  return [colors.bold(result.name), ...lines.map((line) => `  ${line}`)].join("\n");
}

function stageTable({ stages, size, target, without }: BuildResult): string[] {
  const steps = [...stages, { name: target === "html" ? "page" : "entry", size }];
  const lines = alignColumns(
    steps.map((step, index) => [
      step.name,
      String(step.size),
      index > 0 ? signed(step.size - steps[index - 1].size) : "",
    ]),
  );
  if (stages.some(({ name }) => name === "terser")) return lines;
  const reason = without.includes("terser") ? "replay blamed it" : "the entry packs smaller without it";
  const search = stages.findIndex(({ name }) => name === "search");
  return lines.toSpliced(search, 0, `terser  skipped: ${reason}`);
}

function describeStock({ stock, stages }: BuildResult): string[] {
  if (!stock) return [];
  const ours = stages[stages.length - 1].bytes;
  const packed = stock.regpack === undefined ? "too long for RegPack" : `RegPack ${stock.regpack}`;
  const ratio = (ours / (stock.regpack ?? stock.terser)).toFixed(2);
  return [`stock: terser ${stock.terser}, ${packed}; this script is ${ours}, or ${ratio} of that`];
}

function describeSavings({ savings, unit }: BuildResult): string[] {
  return Object.entries(ASSUMPTIONS)
    .filter(([name]) => savings[name] > 0)
    .map(([name, promise]) => `--assume ${name} would save about ${count(savings[name], unit)}: ${promise}`);
}

function describeOrigin({ searched, mergedFrom }: BuildResult): string {
  if (mergedFrom) return `${searched ? ", searching on" : ""} from ${mergedFrom}`;
  return searched ? "" : " from its saved search";
}

/** One line for an entry that `check` has looked at, and then the code that never ran. */
export function formatCheck({ name, size, unit, budget, verdict, failures }: EntryResult): string {
  const kinds = failures.map(({ kind }) => kind).join(", ");
  const status = kinds ? colors.red(kinds) : colors.green("ok");
  const details =
    size === undefined ? "" : `; ${describeSize(size, unit, budget)}; replay: ${describeVerdict(verdict)}`;
  return [`${colors.bold(name)}: ${status}${details}`, ...verdictDetails(verdict)].join("\n  ");
}

export function describeSize(size: number, unit: Unit, budget?: number): string {
  if (budget === undefined) return count(size, unit);
  const headroom = size > budget ? colors.red(`${size - budget} over`) : colors.green(`${budget - size} to spare`);
  return `${count(size, unit)} of ${budget}, ${headroom}`;
}
