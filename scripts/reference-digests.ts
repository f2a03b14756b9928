// Records what a published game shows on the committed replays, for test/games/reference.test.ts.
// Run `npm run build` first.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { program } from "commander";
import { digestFile, digestPage, ROOT, replaysOf } from "../test/games/reference-digest.js";

/** A page is taken as it is. A script gets the page that Char Min Glee was published for: UTF-8, a body and jQuery. */
function readReference(path: string): Uint8Array {
  if (!path.endsWith(".js")) return readFileSync(path);
  const files = [createRequire(import.meta.url).resolve("jquery"), path];
  // jQuery probes for the network as it loads, which replay would otherwise name as not modelled.
  const scripts = ["XMLHttpRequest = undefined", ...files.map((file) => readFileSync(file, "utf8"))];
  return Buffer.from(`\uFEFF<body>${scripts.map((script) => `<script>${script}</script>`).join("")}`);
}

await program
  .name("npx tsx scripts/reference-digests.ts")
  .argument("<game>", "a folder in originals/")
  .argument("<reference>", "the published game: an HTML page, or a .js file to run under jQuery")
  .action(async (game: string, reference: string) => {
    try {
      if (!existsSync(join(ROOT, "originals", game, "replays"))) throw new Error(`originals/${game} has no replays.`);
      const digests = await digestPage(readReference(reference), replaysOf(game));
      writeFileSync(digestFile(game), `${JSON.stringify(digests, null, 2)}\n`);
      console.log(`Wrote ${digestFile(game)}`);
    } catch (error) {
      program.error((error as Error).message, { exitCode: 2 });
    }
  })
  .parseAsync();
