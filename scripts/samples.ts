import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, type BuildResult, build, type Effort, report } from "../src/index.js";

const FOLDER = fileURLToPath(new URL("../test/samples/", import.meta.url));

/** The snapshot: each sample's script bytes at quick effort, and stock's. */
export const SIZES_FILE = join(FOLDER, "sizes.json");

export type Sizes = Record<string, { golf: number; stock: number }>;

/** Each sample's markup, by name. `later` marks the second eight, which were written after most of the passes. */
export const SAMPLES: Record<string, { html: string; later?: boolean }> = JSON.parse(
  readFileSync(join(FOLDER, "samples.json"), "utf8"),
);

/** The first samples. The benchmarks of the search, the packers and replay use only these. */
export const MARKUP = Object.fromEntries(Object.entries(SAMPLES).filter(([, { later }]) => !later));

export function sourceOf(name: string): string {
  return join(FOLDER, name, "main.ts");
}

/** `script` counts what the markup gained or lost as well, since stock's script runs after the markup as it was given. */
export type Sample = BuildResult & { script: number; entry: Buffer };

async function inEmptyFolder<T>(work: (cwd: string) => Promise<T>): Promise<T> {
  const cwd = mkdtempSync(join(tmpdir(), "golf-sample-"));
  try {
    return await work(cwd);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Builds a sample from no saved search, with the fallback off, and leaves no file behind. */
export function buildSample(name: string, options: BuildOptions): Promise<Sample> {
  return inEmptyFolder(async (cwd) => {
    const entries = [sourceOf(name)];
    const [result] = await build({ html: SAMPLES[name].html, cwd, entries, fallback: false, ...options });
    const entry = readFileSync(result.file);
    const growth = Buffer.byteLength(result.golfedHtml ?? result.html ?? "") - Buffer.byteLength(result.html ?? "");
    return { ...result, script: result.stages[result.stages.length - 1].bytes + growth, entry };
  });
}

/** How much larger an entry is without each pass that changes it, as `golf report` measures that. */
export function lossesWithoutEach(
  options: Pick<BuildOptions, "entries" | "html" | "assume">,
  effort: Effort,
): Promise<Map<string, number>> {
  return inEmptyFolder(async (cwd) => {
    await build({ ...options, cwd, effort, verify: false });
    const [{ savings }] = await report({ ...options, cwd, verify: false, passes: true });
    return new Map(savings?.passes.map(({ name, saving = 0 }) => [name, saving]));
  });
}
