import type { VerifyPagesOptions } from "../replay/verify.js";
import type { Settings } from "./config.js";
import type { OnProgress } from "./results.js";

/** The settings that say who replays an entry, and for how long. */
export type Judging = Pick<Settings, "browser" | "replaySeconds" | "stallSeconds" | "loadSeconds">;

/** Those settings as `verifyPages` takes them, with its progress reported under an entry's name. */
export function judgingOptions(
  { browser, replaySeconds, stallSeconds, loadSeconds }: Judging,
  entry: string,
  onProgress?: OnProgress,
): VerifyPagesOptions {
  return {
    browser,
    budgetSeconds: replaySeconds,
    stallSeconds,
    loadSeconds,
    onProgress: (done, total, judge) =>
      onProgress?.({ entry, stage: judge === "jsdom" ? "replay" : "replay in Chromium", fraction: done / total }),
  };
}
