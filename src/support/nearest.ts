import { closest, distance } from "fastest-levenshtein";

/** `Did you mean "budget"?`, if one of the names is near enough to a word to be what was meant. */
export function suggestion(word: string, names: readonly string[]): string | undefined {
  const typed = word.toLowerCase();
  const name = names.length > 0 ? closest(typed, [...names]) : undefined;
  const isNear = name !== undefined && distance(typed, name) <= Math.max(2, name.length / 3);
  return isNear ? `Did you mean ${JSON.stringify(name)}?` : undefined;
}
