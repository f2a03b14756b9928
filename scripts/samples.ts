import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, type BuildResult, build } from "../src/index.js";

const SAMPLES = fileURLToPath(new URL("../test/samples/", import.meta.url));

/** The snapshot: each sample's script bytes at quick effort, and stock's. */
export const SIZES_FILE = join(SAMPLES, "sizes.json");

export type Sizes = Record<string, { golf: number; stock: number }>;

/** The markup of each sample, by name. */
export const MARKUP: Record<string, { html: string }> = JSON.parse(readFileSync(join(SAMPLES, "samples.json"), "utf8"));

/** `script` counts what the markup gained or lost as well, since stock's script runs after the markup as it was given. */
export type Sample = BuildResult & { script: number; entry: Buffer };

/** Builds a sample from no saved search, with the fallback off, and leaves no file behind. */
export async function buildSample(name: string, options: BuildOptions): Promise<Sample> {
  const cwd = mkdtempSync(join(tmpdir(), "golf-sample-"));
  try {
    const entries = [join(SAMPLES, name, "main.ts")];
    const [result] = await build({ ...MARKUP[name], cwd, entries, fallback: false, ...options });
    const entry = readFileSync(result.file);
    const growth = Buffer.byteLength(result.golfedHtml ?? result.html ?? "") - Buffer.byteLength(result.html ?? "");
    return { ...result, script: result.stages[result.stages.length - 1].bytes + growth, entry };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
