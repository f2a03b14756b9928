/** Keeps a pure function's results. It forgets them all when there are too many, so that memory stays flat. */
export function remember<Result>(compute: (text: string) => Result, limit = 20_000): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as Result;
    if (results.size >= limit) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}
