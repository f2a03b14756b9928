// Which browsers have what, by MDN's compatibility data.
import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import globals from "globals";
import { descendsFrom, INTERFACES, type Member } from "./definitions.js";

const { api, browsers, javascript }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

const BROWSERS = ["chrome", "chrome_android", "firefox", "safari", "safari_ios"] as const;
/** The oldest browsers that an entry is meant for. docs/passes.md names them. */
const OLDEST = "2022-01-01";

/** When a browser that has a feature under its own name first had it. */
function firstRelease(feature: Identifier | undefined, browser: BrowserName): string | undefined {
  const statements = [feature?.__compat?.support[browser] ?? []].flat();
  const plain = statements.filter((it) => it.version_added && !it.prefix && !it.alternative_name && !it.flags);
  if (plain.every((it) => it.version_removed)) return undefined;
  const { releases } = browsers[browser];
  return plain.flatMap((it) => releases[String(it.version_added).replace("≤", "")]?.release_date ?? []).sort()[0];
}

function isSupported(feature: Identifier | undefined): boolean {
  return BROWSERS.every((browser) => (firstRelease(feature, browser) ?? OLDEST) < OLDEST);
}

/** Whether every browser has a member, on every page. */
export function isEverywhere(owner: string, { name, standard, definition, isSecure }: Member): boolean {
  // The data has no constants. This one was added to the first version of WebGL late.
  if (definition.type === "const") return standard.startsWith("webgl") && name !== "RGBA8";
  return !isSecure && isSupported(api[owner]?.[name] ?? (owner === "Window" ? api[name] : undefined));
}

/** Whether the standards keep a member only for old pages. */
export function isDeprecated(owner: string, { name }: Member): boolean {
  return api[owner]?.[name]?.__compat?.status?.deprecated ?? false;
}

/** Whether at most one engine has an interface. */
export function isExperimental(name: string): boolean {
  return (["chrome", "firefox", "safari"] as const).filter((browser) => firstRelease(api[name], browser)).length < 2;
}

function namesIn(feature: Identifier | undefined): string[] {
  return Object.entries(feature ?? {}).flatMap(([key, value]) => {
    const name = key.replace(/^(.*)_event$/, (_, type: string) => `on${type.toLowerCase()}`);
    if (/[_@]/.test(name) && !/^[A-Z]/.test(name)) return [];
    const statements = Object.values((value as Identifier).__compat?.support ?? {}).flat();
    const others = statements.flatMap(({ prefix, alternative_name: other }) =>
      prefix && !name.startsWith("on") ? prefix + name[0].toUpperCase() + name.slice(1) : (other ?? []),
    );
    return [name, ...others].filter((word) => /^\w+$/.test(word));
  });
}

/** The members that some browser gives an interface and no standard does. */
export function unspecifiedMembers(owner: string): string[] {
  const related = [...INTERFACES.values()].filter(({ name }) => descendsFrom(owner, name) || descendsFrom(name, owner));
  const specified = new Set(related.flatMap(({ members }) => members.map(({ name }) => name)));
  return Object.keys(api[owner] ?? {}).filter((name) => /^[a-z][^_]*$/.test(name) && !specified.has(name));
}

export function globalNames(): string[] {
  const window = INTERFACES.get("Window")?.members.map(({ name }) => name) ?? [];
  const all = [...namesIn(api as Identifier), ...namesIn(api.Window), ...namesIn(javascript.builtins), ...window];
  return all.filter((name) => !(name in globals.browser) && !(name in globals.builtin)).sort();
}
