// The sets of texts that the benchmark packs.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { unpackEntry } from "../../src/unpack/index.js";
import { corpus, type Input } from "../corpus.js";
import { tunedInputs } from "../tuned.js";

const ROOT = new URL("../../", import.meta.url);
const GENERATED = 10;

/** The program in a file, which may be a page and may be packed. */
export function inputFrom(path: string): Input {
  return { name: basename(path), text: unpackEntry(readFileSync(path)).text.trimEnd() };
}

/** The two games as committed, the model-golfed Breakout, and each sample golfed at quick effort. */
async function samples(): Promise<Input[]> {
  const { buildSample, MARKUP } = await import("../samples.js");
  const games = readdirSync(new URL("golfed/", ROOT)).filter((name) => name.endsWith(".html"));
  const files = [...games.map((name) => `golfed/${name}`), "test/pack/fixtures/breakout.txt"];
  const inputs = files.map((path) => inputFrom(fileURLToPath(new URL(path, ROOT))));
  for (const name of Object.keys(MARKUP)) {
    const { entry } = await buildSample(name, { effort: "quick", packer: "substitution", verify: false });
    inputs.push({ name, text: unpackEntry(entry).text });
  }
  return inputs;
}

export const SETS: Record<string, () => Promise<Input[]>> = {
  corpus,
  samples,
  generated: async () => tunedInputs(GENERATED),
};
