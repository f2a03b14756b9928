import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/**
 * Bundles some modules of a game in originals/. Each call of the result runs them afresh with the given globals, and
 * gives all their exports. A module in `external` comes from the global `require`.
 */
export function bundleGame(game, modules, external = []) {
  const resolveDir = fileURLToPath(new URL(`../../originals/${game}`, import.meta.url));
  const contents = modules.map((name) => `export * from "./${name}.ts";`).join("");
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir },
    bundle: true,
    format: "cjs",
    external,
    write: false,
  });
  const code = `"use strict";${outputFiles[0].text};return module.exports`;
  return (globals) => new Function("module", ...Object.keys(globals), code)({}, ...Object.values(globals));
}
