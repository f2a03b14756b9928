const CONTEXT = 60;
const WIDTH = 200;
export const NOTHING = "(nothing more)";

/** Cuts a long line down to the part around `position`. */
function excerpt(line: string, position: number): string {
  const start = line.length > WIDTH ? Math.max(0, position - CONTEXT) : 0;
  return `${start > 0 ? "…" : ""}${line.slice(start, start + WIDTH)}${start + WIDTH < line.length ? "…" : ""}`;
}

/** The first index at which two sequences differ, up to the length of the shorter. -1 if there is none. */
export function firstDifference<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  for (let index = 0; index < Math.min(a.length, b.length); index++) if (a[index] !== b[index]) return index;
  return -1;
}

/** The first line on which two observations differ, from each. */
export function differingLines(observations: readonly string[][]): string[] {
  const [a, b] = observations.map((lines) => [...lines, NOTHING]);
  const index = Math.max(0, firstDifference(a, b));
  // Where one side only has a line more, the other's next line is not its counterpart.
  const [aIsShared, bIsShared] = [b.includes(a[index], index), a.includes(b[index], index)];
  const isMissing = (isShared: boolean, otherIsShared: boolean): boolean => isShared && !otherIsShared;
  return [isMissing(aIsShared, bIsShared) ? NOTHING : a[index], isMissing(bIsShared, aIsShared) ? NOTHING : b[index]];
}

/** Shows the first line on which two observations differ, one side above the other. */
export function showBothSides(labels: readonly string[], observations: readonly string[][]): string {
  const [a, b] = differingLines(observations);
  const position = firstDifference(`${a}\n`, `${b}\n`);
  const width = Math.max(...labels.map((label) => label.length)) + 1;
  return [a, b].map((line, side) => `  ${`${labels[side]}:`.padEnd(width)} ${excerpt(line, position)}`).join("\n");
}
