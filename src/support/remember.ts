const LIMIT = 20_000;

/** Keeps a pure function's results. It forgets them all when there are too many, so that memory stays flat. */
export function remember<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as Result;
    if (results.size >= LIMIT) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}
