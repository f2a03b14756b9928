import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, type BuildResult, build } from "../src/index.js";

const FOLDER = fileURLToPath(new URL("../test/samples/", import.meta.url));

/** The snapshot: each sample's script bytes at quick effort, and stock's. */
export const SIZES_FILE = join(FOLDER, "sizes.json");

export type Sizes = Record<string, { golf: number; stock: number }>;

/** Each sample's markup, by name. `untuned` marks those that no pass was written for. */
export const SAMPLES: Record<string, { html: string; untuned?: boolean }> = JSON.parse(
  readFileSync(join(FOLDER, "samples.json"), "utf8"),
);

/** The samples that golf is developed on. The benchmarks of the search, the packers and replay use only these. */
export const MARKUP = Object.fromEntries(Object.entries(SAMPLES).filter(([, { untuned }]) => !untuned));

export function sourceOf(name: string): string {
  return join(FOLDER, name, "main.ts");
}

/** `script` counts what the markup gained or lost as well, since stock's script runs after the markup as it was given. */
export type Sample = BuildResult & { script: number; entry: Buffer };

/** Builds a sample from no saved search, with the fallback off, and leaves no file behind. */
export async function buildSample(name: string, options: BuildOptions): Promise<Sample> {
  const cwd = mkdtempSync(join(tmpdir(), "golf-sample-"));
  try {
    const entries = [sourceOf(name)];
    const [result] = await build({ html: SAMPLES[name].html, cwd, entries, fallback: false, ...options });
    const entry = readFileSync(result.file);
    const growth = Buffer.byteLength(result.golfedHtml ?? result.html ?? "") - Buffer.byteLength(result.html ?? "");
    return { ...result, script: result.stages[result.stages.length - 1].bytes + growth, entry };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
