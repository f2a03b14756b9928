/** What a project's own files say about how it is built with Vite. None of them is run. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { readText } from "../../support/files.js";
import type { Assets } from "./index.js";

/** Each overrides those before it. */
const ENV_FILES = [".env", ".env.local", ".env.production", ".env.production.local"];

/** `import.meta.env` in a production build. An entry can be served from any folder, so its base is relative. */
export function importMetaEnv(assets?: Assets): Record<string, unknown> {
  const folders = assets ? [...new Set([assets.site.root, assets.site.folder])] : [];
  const files = folders.flatMap((folder) => ENV_FILES.map((name) => join(folder, name))).filter(existsSync);
  for (const file of files) assets?.inputs.add(file);
  const all: Record<string, string> = Object.assign({}, ...files.map((file) => parseEnv(readText(file))));
  // `$NAME` and `${NAME}` stand for another variable of these files, and `\$` for a dollar sign.
  const expanded = (name: string, outer: string[]): string =>
    (outer.includes(name) ? "" : (all[name] ?? "")).replace(
      /\\\$|\$\{(\w+)(?::?-([^}]*))?\}|\$([a-z_]\w*)/gi,
      (match, braced, fallback = "", bare) =>
        match === "\\$" ? "$" : expanded(braced ?? bare, [...outer, name]) || fallback,
    );
  const own = Object.keys(all).filter((name) => name.startsWith("VITE_"));
  const builtIn = { BASE_URL: "./", DEV: false, MODE: "production", PROD: true, SSR: false };
  return { ...builtIn, ...Object.fromEntries(own.map((name) => [name, expanded(name, [])])) };
}

/** As in Vite, `%VITE_TITLE%` in a page stands for that variable. */
export function withVariables(markup: string, assets: Assets): string {
  const env = usesVite(assets) ? importMetaEnv(assets) : {};
  return markup.replace(/%([A-Z]\w+)%/g, (written, name) => String(env[name] ?? written));
}

export function usesVite({ site: { root, folder } }: Assets): boolean {
  return [root, folder].some((top) => {
    const manifest = join(top, "package.json");
    const hasConfig = ["js", "mjs", "cjs", "ts", "mts", "cts"].some((end) =>
      existsSync(join(top, `vite.config.${end}`)),
    );
    return hasConfig || (existsSync(manifest) && /"vite"\s*:/.test(readText(manifest)));
  });
}
