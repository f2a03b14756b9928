import { resolve } from "node:path";
import { findChromium } from "../replay/chromium/launch.js";
import { type Replay, readReplay, saveReplay, type Verdict, verifyPages } from "../replay/index.js";
import { displayPath } from "../support/files.js";
import { parseSettings, type Settings } from "./config.js";
import { checkMinCoverage, coverageFailures } from "./coverage.js";
import { exitStatus, type Failure, type OnProgress } from "./results.js";
import { openSides, type Side } from "./sides.js";

export interface VerifyOptions extends Pick<Settings, "target" | "html" | "seed" | "effort"> {
  /** The folder that paths count from. Default: the working directory. */
  cwd?: string;
  /** Replay files or replays, to play before the generated input. */
  replays?: readonly (string | Replay)[];
  /** Fails unless this share of the first side's code ran, from 0 to 1. */
  minCoverage?: number;
  /** Plays the same input in Chromium, whose verdict then counts. `effort` defaults to quick. */
  browser?: boolean;
  /** The folder for a replay that shows a difference. Without it none is saved, and screenshots go to a temporary one. */
  saveIn?: string;
  onProgress?: OnProgress;
}

export interface VerifyResult {
  /** What the command exits with: 0 the same, 1 different or too little covered, 2 could not judge. */
  status: 0 | 1 | 2;
  verdict: Verdict;
  /** With `browser`: what jsdom made of the same input. */
  jsdom?: Verdict;
  /** Empty if the status is 0. */
  failures: Failure[];
}

/** Whether `b` behaves as `a` does, on recorded and generated input. Bad input throws an InputError. */
export async function verify(a: Side, b: Side, options: VerifyOptions = {}): Promise<VerifyResult> {
  const { minCoverage, browser, saveIn, onProgress } = options;
  const root = resolve(options.cwd ?? "");
  const settings = parseSettings(options);
  checkMinCoverage(minCoverage);

  const replays = options.replays?.map((replay) =>
    typeof replay === "string" ? readReplay(resolve(root, replay)) : replay,
  );
  const pages = await openSides([a, b], root, settings);

  const report =
    (stage: string) =>
    (done: number, total: number): void =>
      onProgress?.({ entry: pages[1].label, stage, fraction: done / total });
  // A missing browser is reported before any work is done.
  if (browser) findChromium();

  const verified = await verifyPages(...pages, {
    replays,
    seed: settings.seed,
    effort: settings.effort ?? (browser ? "quick" : undefined),
    onProgress: report("replay"),
  });
  let { verdict } = verified;
  if (browser) {
    const { BrowserJudge } = await import("../replay/chromium/compare.js");
    const screenshots = saveIn === undefined ? undefined : resolve(root, saveIn);
    const judge = await BrowserJudge.launch();
    verdict = await judge
      .review(...pages, verified, { replays, seed: settings.seed, screenshots, onProgress: report("Chromium") })
      .finally(() => judge.close());
  }
  if (verdict.kind !== "same" && verdict.replay && saveIn !== undefined) {
    const name = verdict.kind === "different" ? "mismatch" : "unjudged";
    verdict.saved = displayPath(saveReplay(resolve(root, saveIn), name, verdict.replay));
  }
  const failures: Failure[] =
    verdict.kind === "same"
      ? coverageFailures(pages[0].label, verdict, minCoverage)
      : [{ kind: verdict.kind, message: verdict.message }];
  return { status: exitStatus([{ failures }]), verdict, ...(browser && { jsdom: verified.verdict }), failures };
}
