import colors from "picocolors";
import { type BuildResult, count, type EntryResult } from "../build/results.js";
import type { Verdict } from "../replay/verdict.js";
import { alignColumns, signed } from "./table.js";

/** One entry's build: bytes after each stage, then headroom, the replay's verdict and what was written. */
export function formatBuild(result: BuildResult): string {
  const steps = [...result.stages, { name: "page", bytes: result.bytes }];
  const rows = steps.map(({ name, bytes }, index) => [
    name,
    String(bytes),
    index > 0 ? signed(bytes - steps[index - 1].bytes) : "",
  ]);
  const origin = result.searched ? "" : " from its saved search";
  const lines = [
    ...alignColumns(rows),
    `markup: ${result.html || "none"}`,
    `size: ${describeSize(result.bytes, result.budget)}`,
    `replay: ${describeVerdict(result.verdict)}`,
    result.written ? `wrote ${result.file}${origin}` : colors.red(`did not write ${result.file}`),
  ];
  return [colors.bold(result.name), ...lines.map((line) => `  ${line}`)].join("\n");
}

/** One line for an entry that `check` has looked at. */
export function formatCheck({ name, bytes, budget, verdict, failures }: EntryResult): string {
  const kinds = failures.map(({ kind }) => kind).join(", ");
  const status = kinds ? colors.red(kinds) : colors.green("ok");
  const details = bytes === undefined ? "" : `; ${describeSize(bytes, budget)}; replay: ${describeVerdict(verdict)}`;
  return `${colors.bold(name)}: ${status}${details}`;
}

function describeSize(bytes: number, budget?: number): string {
  const size = count(bytes, "byte");
  if (budget === undefined) return size;
  const headroom = bytes > budget ? colors.red(`${bytes - budget} over`) : colors.green(`${budget - bytes} to spare`);
  return `${size} of ${budget}, ${headroom}`;
}

function describeVerdict(verdict?: Verdict): string {
  if (!verdict) return colors.yellow("skipped");
  if (verdict.kind === "different") return colors.red("different");
  if (verdict.kind === "unjudged") return colors.yellow("could not be judged");
  const { replays, frames, clicks } = verdict;
  return `${colors.green("same")} on ${count(replays, "replay")} (${count(frames, "frame")}, ${count(clicks, "click")})`;
}
