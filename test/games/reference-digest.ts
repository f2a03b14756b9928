// Digests of what a page shows on a game's committed replays. Shared by the test and scripts/reference-digests.ts.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { parseReplay, type Replay } from "../../src/replay/index.js";
import { Runner } from "../../src/replay/process/runner.js";
import { countSteps, describeStep } from "../../src/replay/shared/steps.js";

export const ROOT = join(import.meta.dirname, "../..");

/** By replay: a short hash for each stretch of steps, several to a line. */
export type Digests = Record<string, string[]>;

const MAX_STRETCHES = 256;
const HASHES_PER_LINE = 16;

export function digestFile(game: string): string {
  return join(ROOT, "test/games/fixtures", `${game}.digests.json`);
}

export function replaysOf(game: string): Replay[] {
  const folder = join(ROOT, "originals", game, "replays");
  const files = readdirSync(folder).sort();
  return files.map((file) => parseReplay(readFileSync(join(folder, file), "utf8"), file));
}

/** Engines differ in the last bit of `Math.sin`, and chaotic water turns that into a different picture. */
function portableMath(): string {
  const contents = ["sin", "cos"].map((name) => `Math.${name} = require("@stdlib/math-base-special-${name}");`);
  const stdin = { contents: contents.join("\n"), resolveDir: ROOT };
  return buildSync({ stdin, bundle: true, write: false, format: "iife" }).outputFiles[0].text;
}

function stretchLength(replay: Replay): number {
  return Math.ceil(countSteps(replay) / MAX_STRETCHES);
}

function digest(hashes: Int32Array, length: number): string[] {
  const lines: string[][] = [];
  for (let start = 0; start < hashes.length; start += length) {
    if (start % (length * HASHES_PER_LINE) === 0) lines.push([]);
    const text = hashes.subarray(start, start + length).join();
    lines[lines.length - 1].push(createHash("sha256").update(text).digest("hex").slice(0, 6));
  }
  return lines.map((line) => line.join(" "));
}

/** Throws unless the page gets cleanly through every replay. */
export async function digestPage(bytes: Uint8Array, replays: Replay[]): Promise<Digests> {
  const runner = new Runner();
  const prelude = portableMath();
  const digests: Digests = {};
  try {
    for (const replay of replays) {
      const { hashes, report, failure } = await runner.run({ bytes, replay, prelude });
      const note = report
        ? (report.error ?? report.missed ?? report.unmodelled[0])
        : { step: hashes.length, text: failure };
      if (note) throw new Error(`Replay "${replay.name}" at ${describeStep(replay, note.step)}: ${note.text}`);
      digests[replay.name] = digest(hashes, stretchLength(replay));
    }
  } finally {
    runner.close();
  }
  return digests;
}

/** For each replay on which the digests differ, where they first do. */
export function differences(expected: Digests, actual: Digests, replays: Replay[]): string[] {
  return replays.flatMap((replay) => {
    const [a, b] = [expected, actual].map((digests) => (digests[replay.name] ?? []).join(" ").split(" "));
    const stretch = (a.length > b.length ? a : b).findIndex((_, index) => a[index] !== b[index]);
    if (stretch < 0) return [];
    const length = stretchLength(replay);
    const [from, to] = [stretch * length, (stretch + 1) * length - 1].map((step) => describeStep(replay, step));
    return [`Replay "${replay.name}" first differs from the published game between ${from} and ${to}`];
  });
}
