export const words = (text: string): ReadonlySet<string> => new Set(text.match(/\S+/g));

/** A table written as `key:value` words. */
export const pairs = (text: string): ReadonlyMap<string, string> =>
  new Map([...words(text)].map((word) => word.split(":") as [string, string]));
