/** The result of some work, or undefined if it throws, as a parser does on a text that it cannot read. */
export function unlessThrown<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
