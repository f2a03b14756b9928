import { readFileSync } from "node:fs";
import { join } from "node:path";
import { constants, createContext, runInContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { recipeOf, searchEntry } from "../../src/project/pipeline";
import { distFile } from "../../src/support/dist";

const linked = readFileSync(join(import.meta.dirname, "fixtures/rings.js"), "utf8");
const compiled = { linked, plain: linked, isModule: false };

/** The core as a web page would have it. The bundle fails if anything in it imports one of Node's modules. */
async function webCore() {
  const webHost = {
    name: "web-host",
    setup(bundler) {
      bundler.onResolve({ filter: /\/support\/host\.js$/ }, () => ({ path: distFile("support/web-host.js") }));
      // Zopfli's WebAssembly loader exports itself only where it finds Node.
      bundler.onLoad({ filter: /libzopfli\.js$/ }, ({ path }) => ({
        contents: `${readFileSync(path, "utf8")};module.exports = Module`,
      }));
      // Zopfli and Roadroller ask for these only under Node.
      bundler.onResolve({ filter: /^(fs|path|perf_hooks)$/ }, ({ importer }) =>
        /zopfli|roadroller/.test(importer) ? { external: true } : null,
      );
    },
  };
  const { outputFiles } = await build({
    entryPoints: [distFile("project/pipeline.js")],
    bundle: true,
    platform: "browser",
    globalName: "core",
    plugins: [webHost],
    write: false,
    logLevel: "silent",
  });
  const page = { console, crypto, setTimeout, structuredClone, TextDecoder, TextEncoder, window: {}, document: {} };
  return runInContext(`${outputFiles[0].text};core`, Object.assign(createContext(constants.DONT_CONTEXTIFY), page));
}

test("the core runs with nothing of Node's, and gives the same entries", async () => {
  const core = await webCore();
  for (const settings of [{}, { target: "js13k" }]) {
    const options = { effort: "quick", seed: 1 };
    const there = await core.searchEntry(core.recipeOf(settings, compiled), options);
    const here = await searchEntry(recipeOf(settings, compiled), options);
    expect([...there.entry.bytes]).toEqual([...here.entry.bytes]);
    expect(there.saved.digest).toBe(here.saved.digest);
  }
});
