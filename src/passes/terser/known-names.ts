import { minify_sync as minify } from "terser";

const answers = new Map<string, boolean>();

/** Those of some property names that no browser and no built-in uses. terser keeps that list, and only shows it this way. */
export function unknownToBrowsers(names: readonly string[]): string[] {
  const fresh = names.filter((name) => !answers.has(name));
  if (fresh.length > 0) {
    const nameCache: { props?: { props: Record<string, string> } } = {};
    minify(fresh.map((name) => `this.${name}=0;`).join(""), {
      compress: false,
      mangle: { properties: true },
      nameCache,
    });
    for (const name of fresh) answers.set(name, `$${name}` in (nameCache.props?.props ?? {}));
  }
  return names.filter((name) => answers.get(name));
}

/** The names of one or two characters that some browser does use, such as `x` and `id`. */
export function shortBrowserNames(): string[] {
  const letters = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$"];
  const names = letters.flatMap((first) => ["", ...letters, ..."0123456789"].map((second) => first + second));
  const unknown = new Set(unknownToBrowsers(names));
  return names.filter((name) => !unknown.has(name));
}
