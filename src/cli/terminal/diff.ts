import type { Diff, SizeChange } from "../../project/diff.js";
import { alignColumns, signed } from "./table.js";

export function formatDiffTable(diff: Diff): string {
  return diff.entries.length === 0 ? nothingToCompare(diff.ref) : alignColumns(rowsOf(diff, String)).join("\n");
}

/** A table for a pull request comment or a job summary, and a line for each entry that grew too much. */
export function formatDiffMarkdown(diff: Diff): string {
  if (diff.entries.length === 0) return nothingToCompare(escapeMarkdown(diff.ref));
  const [heading, ...rows] = rowsOf(diff, escapeMarkdown);
  const alignments = heading.map((_, column) => (column === 0 ? ":--" : "--:"));
  const table = [heading, alignments, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
  return [table, ...(diff.failures ?? []).map((failure) => `**Failed:** ${escapeMarkdown(failure)}`)].join("\n\n");
}

function nothingToCompare(ref: string): string {
  return `There are no entries in golfed/, now or at ${ref}.`;
}

function rowsOf({ ref, entries }: Diff, asText: (text: string) => string): string[][] {
  const rows = [
    ["Entry", asText(/^[\da-f]{40,}$/.test(ref) ? ref.slice(0, 7) : ref), "Now", "Change", "Budget"],
    ...entries.map((entry) => [
      labelOf(entry, asText),
      `${entry.before ?? "-"}`,
      `${entry.after ?? "-"}`,
      changeOf(entry),
      headroomOf(entry),
    ]),
  ];
  return entries.some(({ budget }) => budget !== undefined) ? rows : rows.map((row) => row.slice(0, -1));
}

function labelOf({ name, renamedFrom, unit }: SizeChange, asText: (text: string) => string): string {
  const notes = [renamedFrom && `was ${asText(renamedFrom)}`, unit && `in ${unit}s`].filter(Boolean);
  return notes.length > 0 ? `${asText(name)} (${notes.join(", ")})` : asText(name);
}

function changeOf({ before, after, change }: SizeChange): string {
  if (before === null) return "new";
  return after === null ? "removed" : signed(change);
}

function headroomOf({ after, budget }: SizeChange): string {
  if (after === null || budget === undefined) return "-";
  return after > budget ? `${after - budget} over ${budget}` : `${budget - after} under ${budget}`;
}

/** A backslash makes any ASCII punctuation literal. A hyphen means nothing inside a line, so it stays readable. */
function escapeMarkdown(text: string): string {
  return text.replace(/[!-,./:-@[-`{-~]/g, "\\$&").replace(/[\r\n]/g, " ");
}
