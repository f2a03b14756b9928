import colors from "picocolors";
import type { Report, SizedLeft } from "../../report/types.js";
import { sum } from "../../support/sum.js";
import { count } from "../../support/words.js";
import type { Unit } from "../../targets/names.js";
import { describeSize } from "./entries.js";
import { describeLeftovers } from "./leftovers.js";
import { alignColumns } from "./table.js";
import { describeWays } from "./ways.js";

const MOST_FUNCTIONS = 10;
const MOST_FILES = 5;

function describeFiles({ files }: Report): string {
  const named = files.slice(0, MOST_FILES).map(({ file, size }) => `${file} ${size}`);
  return [...named, ...(files.length > MOST_FILES ? [`${files.length - MOST_FILES} more`] : [])].join(", ");
}

function describeShare(leftovers: readonly SizedLeft[], unit: Unit): string {
  const sizes = leftovers.flatMap(({ size }) => size ?? []);
  return sizes.length > 0 ? `taking ${count(Math.round(sum(sizes)), unit)}` : "not measured";
}

/** One entry's size, its parts, and the ten functions that cost the most. */
export function formatReport(report: Report): string {
  const { size, unit, budget, parts } = report;
  const dearest = report.functions.slice(0, MOST_FUNCTIONS);
  const rows = alignColumns([
    ["function", `${unit}s`, "share"],
    ...dearest.map((fn) => [fn.name, fn.size.toFixed(1), `${Math.round((100 * fn.size) / (size || 1))}%`]),
  ]);
  const lines = [
    `size: ${describeSize(size, unit, budget)}`,
    `parts: ${parts.map((part) => `${part.name} ${part.size}`).join(", ")}`,
    ...(report.files.length > 1 ? [`files: ${describeFiles(report)}`] : []),
    colors.dim(rows[0]),
    ...dearest.map(({ file, line }, index) => `${rows[index + 1]}  ${colors.dim(`${file}:${line}`)}`),
    ...describeWays(report.ways, unit),
    ...describeLeftovers(report.leftovers, unit, (some) => describeShare(some, unit)),
    `wrote ${report.file}, from ${report.searched ? "a quick search" : "the saved search"}`,
  ];
  return [colors.bold(report.name), ...lines.map((line) => `  ${line}`)].join("\n");
}
