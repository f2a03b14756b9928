import type { Verdict } from "../replay/verdict.js";
import { InputError } from "../support/errors.js";
import { percentage } from "../support/words.js";
import type { Failure } from "./results.js";

export function checkMinCoverage(minimum: number | undefined, replays = true): void {
  if (minimum === undefined) return;
  if (!(minimum >= 0 && minimum <= 1)) {
    throw new InputError({ cause: "--min-coverage: Give a share from 0 to 1." });
  }
  if (!replays) throw new InputError({ cause: "--min-coverage is measured by replay.", fix: "Drop --no-verify." });
}

export function coverageFailures(label: string, verdict: Verdict | undefined, minimum = 0): Failure[] {
  if (verdict?.kind !== "same" || minimum === 0) return [];
  if (!verdict.coverage) return [{ kind: "unjudged", message: `The coverage of ${label} could not be measured.` }];
  const { share } = verdict.coverage;
  if (share >= minimum) return [];
  const message = `Only ${percentage(share)} of ${label} ran, and --min-coverage asks for ${percentage(minimum)}.`;
  return [{ kind: "uncovered", message: `${message} Add a replay that reaches the rest.` }];
}
