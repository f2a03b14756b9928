// Whether jsdom's verdict is Chromium's: on each sample against its entry, and on mutants. See docs/browser.md.
// Usage: npx tsx scripts/agreement.ts [--mutants 30] [--seed 1] [--frames N] [--only samples|mutants] [NAME…]
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { BrowserJudge } from "../src/replay/chromium/compare.js";
import { comparePages, type Page, type Replay, verifyPages } from "../src/replay/index.js";
import { cutAtFrame } from "../src/replay/shared/steps.js";
import { mutantsOf } from "./mutation/mutants.js";
import { ENTRIES, openSubject } from "./mutation/subjects.js";
import { buildSample, MARKUP } from "./samples.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    mutants: { type: "string", default: "30" },
    seed: { type: "string", default: "1" },
    frames: { type: "string", default: "Infinity" },
    only: { type: "string" },
  },
});

const judge = await BrowserJudge.launch();
const tally = new Map<string, number>();

/** What `golf verify` generates for a page at quick effort, with each replay cut alike to fit `--frames`. */
async function inputFor(page: Page): Promise<Replay[]> {
  const { replays } = await verifyPages(page, page, { effort: "quick", browser: false });
  const share = Math.min(1, Number(values.frames) / replays.reduce((sum, { frames }) => sum + frames, 0));
  return replays.map((replay) => cutAtFrame(replay, Math.ceil(replay.frames * share)));
}

async function compare(group: string, name: string, expected: Page, actual: Page, replays: Replay[]): Promise<void> {
  const start = performance.now();
  const first = await comparePages(expected, actual, replays);
  const second = await judge.compare(expected, actual, replays);
  const outcome = `jsdom ${first.kind}, Chromium ${second.kind}`;
  tally.set(`${group}: ${outcome}`, (tally.get(`${group}: ${outcome}`) ?? 0) + 1);
  const frames = second.kind === "same" ? `${second.frames} frames, ` : "";
  console.log(`${name}: ${outcome} (${frames}${Math.round((performance.now() - start) / 1000)} s)`);
  // An entry that both call different is a fault too.
  if (first.kind === second.kind && (group === "mutants" || first.kind === "same")) return;
  process.exitCode = 1;
  for (const verdict of [first, second]) if ("message" in verdict) console.log(verdict.message);
}

async function entryOf(sample: string): Promise<Page> {
  const folder = mkdtempSync(join(tmpdir(), "golf-agreement-"));
  try {
    const output = join(folder, "entry.html");
    await buildSample(sample, { effort: "quick", verify: false, output });
    return { label: "entry", bytes: readFileSync(output) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

try {
  for (const [index, entry] of ENTRIES.entries()) {
    const { name } = entry;
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    const subject = await openSubject(entry);
    const replays = await inputFor(subject.page);
    if (name in MARKUP && values.only !== "mutants")
      await compare("samples", name, subject.page, await entryOf(name), replays);
    // Dealt out like cards.
    const share = values.only === "samples" ? 0 : Math.ceil((Number(values.mutants) - index) / ENTRIES.length);
    for (const { id, page } of mutantsOf(subject, share, Number(values.seed))) {
      await compare("mutants", id, subject.page, page, replays);
    }
  }
} finally {
  await judge.close();
}
for (const [outcome, count] of [...tally].sort()) console.log(`${outcome}: ${count}`);
