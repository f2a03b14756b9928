import { resolve } from "node:path";
import { type Replay, readReplay, saveReplay, type Verdict, verifyPages } from "../replay/index.js";
import { displayPath } from "../support/files.js";
import { parseSettings, type Settings } from "./config.js";
import { checkMinCoverage, coverageFailures } from "./coverage.js";
import { type Judging, judgingOptions } from "./judging.js";
import { exitStatus, explainFault, type Failure, type OnProgress } from "./results.js";
import { openSides, type Side } from "./sides.js";

export interface VerifyOptions extends Pick<Settings, "target" | "html" | "assume" | "seed" | "effort">, Judging {
  /** The folder that paths count from. Default: the working directory. */
  cwd?: string;
  /** Replay files or replays, to play before the generated input. */
  replays?: readonly (string | Replay)[];
  /** Fails unless this share of the first side's code ran, from 0 to 1. */
  minCoverage?: number;
  /** True plays the same input in Chromium, whose verdict then counts, and `effort` defaults to quick. False never starts it. */
  browser?: boolean;
  /** The folder for a replay that shows a difference. Without it none is saved, and screenshots go to a temporary one. */
  saveIn?: string;
  onProgress?: OnProgress;
}

export interface VerifyResult {
  /** What the command exits with: 0 the same, 1 different or too little covered, 2 could not judge. */
  status: 0 | 1 | 2;
  verdict: Verdict;
  /** If Chromium judged: what jsdom had made of the pages. */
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

  const { verdict, jsdom } = await verifyPages(...pages, {
    ...judgingOptions(settings, pages[1].label, onProgress),
    replays,
    seed: settings.seed,
    effort: settings.effort ?? (browser ? "quick" : undefined),
    screenshots: saveIn === undefined ? undefined : resolve(root, saveIn),
  });
  if (verdict.kind !== "same" && verdict.replay && saveIn !== undefined) {
    const name = verdict.kind === "different" ? "mismatch" : "unjudged";
    verdict.saved = displayPath(saveReplay(resolve(root, saveIn), name, verdict.replay));
  }
  const failures: Failure[] =
    verdict.kind === "same"
      ? coverageFailures(pages[0].label, verdict, minCoverage)
      : [{ kind: verdict.kind, message: explainFault(verdict) }];
  return { status: exitStatus([{ failures }]), verdict, ...(jsdom && { jsdom }), failures };
}
