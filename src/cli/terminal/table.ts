/** Lines of aligned columns: the first to the left, the others, which hold numbers, to the right. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(width(column)) : cell.padStart(width(column))))
      .join("  ")
      .trimEnd(),
  );
}

export function signed(change: number): string {
  return change > 0 ? `+${change}` : String(change);
}
