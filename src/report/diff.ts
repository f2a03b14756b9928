import type { Diff, SizeChange } from "../build/diff.js";
import { alignColumns, signed } from "./table.js";

export function formatDiffTable(diff: Diff): string {
  return diff.entries.length === 0 ? nothingToCompare(diff.ref) : alignColumns(rowsOf(diff, String)).join("\n");
}

/** A table for a pull request comment or a job summary. */
export function formatDiffMarkdown(diff: Diff): string {
  if (diff.entries.length === 0) return nothingToCompare(escapeMarkdown(diff.ref));
  const [heading, ...rows] = rowsOf(diff, escapeMarkdown);
  return [heading, [":--", "--:", "--:", "--:"], ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function nothingToCompare(ref: string): string {
  return `There are no entries in golfed/, now or at ${ref}.`;
}

function rowsOf({ ref, entries }: Diff, asText: (text: string) => string): string[][] {
  return [
    ["Entry", asText(ref), "Now", "Change"],
    ...entries.map((entry) => [asText(entry.name), `${entry.before ?? "-"}`, `${entry.after ?? "-"}`, changeOf(entry)]),
  ];
}

function changeOf({ before, after, change }: SizeChange): string {
  if (before === null) return "new";
  return after === null ? "removed" : signed(change);
}

/** A backslash makes any ASCII punctuation literal. A hyphen means nothing inside a line, so it stays readable. */
function escapeMarkdown(text: string): string {
  return text.replace(/[!-,./:-@[-`{-~]/g, "\\$&").replace(/[\r\n]/g, " ");
}
