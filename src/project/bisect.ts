/**
 * Finds by binary search the suspects that cause a fault. `isGood` is given a list to leave out, and must be true for
 * all of them and false for none. If the fault takes several suspects together, only the last of them is returned.
 */
export async function bisect<T>(suspects: readonly T[], isGood: (without: T[]) => Promise<boolean>): Promise<T[]> {
  const guilty: T[] = [];
  let first = 0;
  do {
    // Besides the guilty, leaving out all from `first` on cures the fault, and leaving out all from `bad` on does not.
    for (let bad = suspects.length; bad - first > 1; ) {
      const middle = (first + bad) >> 1;
      if (await isGood([...guilty, ...suspects.slice(middle)])) first = middle;
      else bad = middle;
    }
    guilty.push(suspects[first++]);
  } while (first < suspects.length && !(await isGood([...guilty])));
  return guilty;
}
