/**
 * The suspects that must be left out for `isGood` to hold, none of them needlessly. It must hold when all are left
 * out, and not when none is. Where a fault needs several suspects, the last of them is blamed.
 */
export async function bisect<T>(suspects: readonly T[], isGood: (without: T[]) => Promise<boolean>): Promise<T[]> {
  const guilty: T[] = [];
  let first = 0;
  do {
    // It is good without the guilty and every suspect from `first` on, and bad without only those from `bad` on.
    for (let bad = suspects.length; bad - first > 1; ) {
      const middle = (first + bad) >> 1;
      if (await isGood([...guilty, ...suspects.slice(middle)])) first = middle;
      else bad = middle;
    }
    guilty.push(suspects[first++]);
  } while (first < suspects.length && !(await isGood([...guilty])));
  return guilty;
}
