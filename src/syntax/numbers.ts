/** The literals for a number that is not negative, shortest first. */
export function numberSpellings(value: number): string[] {
  if (!Number.isFinite(value)) return [String(value)];
  const [mantissa, exponent] = value.toExponential().split("e");
  const digits = mantissa.replace(".", "");
  const spellings = new Set([
    String(value).replace(/^0\./, ".").replace("e+", "e"),
    `${digits}e${Number(exponent) - digits.length + 1}`,
    ...(Number.isSafeInteger(value) ? [`0x${value.toString(16)}`] : []),
  ]);
  return [...spellings].sort((a, b) => a.length - b.length);
}
