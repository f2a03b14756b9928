/** The ways to fit, as `golf build` lists them. */
import type { Golfed } from "../project/pipeline.js";
import type { Prepared } from "../project/prepare.js";
import type { OnProgress } from "../project/results.js";
import { savingsOf } from "../project/savings.js";
import { measureCuts, type Way, waysOf } from "../project/ways.js";

interface Request {
  /** Whether the entry is the one that a build has saved. Any other gets only a quick measurement. */
  isBuilt: boolean;
  /** Whether the program is too long to golf again for each way. */
  isLong: boolean;
  onProgress?: OnProgress;
}

/** Those that a build has saved, or else those that it would find. Undefined if they are left for a build to measure. */
export async function waysFor({ entry, maps }: Prepared, golfed: Golfed, request: Request): Promise<Way[] | undefined> {
  const { isBuilt, isLong, onProgress } = request;
  const excess = golfed.entry.size - (entry.budget ?? Number.POSITIVE_INFINITY);
  if (excess <= 0) return [];
  const saved = { ...golfed.saved };
  if (!saved.cuts) {
    if (isLong) return undefined;
    onProgress?.({ entry: entry.name, stage: "ways to fit" });
    const effort = isBuilt ? (entry.effort ?? "normal") : "quick";
    if (!isBuilt) saved.savings = await savingsOf(golfed, effort);
    saved.cuts = await measureCuts(golfed, effort);
  }
  return waysOf(saved, excess, maps.linked);
}
