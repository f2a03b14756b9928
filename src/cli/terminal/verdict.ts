import colors from "picocolors";
import { thrownWarnings } from "../../project/results.js";
import type { VerifyResult } from "../../project/verify.js";
import type { Verdict } from "../../replay/verdict.js";
import { count, percentage } from "../../support/words.js";

const MOST_EXCERPTS = 10;

/** A verdict in a few words. */
export function describeVerdict(verdict?: Verdict): string {
  if (!verdict) return colors.yellow("skipped");
  if (verdict.kind === "different") return colors.red("different");
  if (verdict.kind === "unjudged") return colors.yellow("could not be judged");
  const { replays, frames, clicks, coverage } = verdict;
  const played = `${count(replays, "replay")} (${count(frames, "frame")}, ${count(clicks, "click")})`;
  const reach = coverage ? `${percentage(coverage.share)} of the code ran` : "coverage could not be measured";
  return `${colors.green("same")} on ${played}; ${reach}`;
}

/** `[3, 4, 5, 9]` as `3-5, 9`. */
function ranges(lines: readonly number[]): string {
  const firsts = lines.filter((line, index) => lines[index - 1] !== line - 1);
  const lasts = lines.filter((line, index) => lines[index + 1] !== line + 1);
  return firsts.map((first, index) => (first === lasts[index] ? first : `${first}-${lasts[index]}`)).join(", ");
}

/** A line for each file with code that no replay reached, or for where the input behind a fault was saved. */
export function verdictDetails(verdict?: Verdict): string[] {
  if (verdict?.kind !== "same" && verdict?.saved) return [`saved the input as ${verdict.saved}`];
  if (!verdict || verdict.kind === "different" || !verdict.coverage) return [];
  const { unreplayed, excerpts } = verdict.coverage;
  const more = excerpts.length - MOST_EXCERPTS;
  return [
    ...Object.entries(unreplayed).map(([file, lines]) => `${file}:${ranges(lines)}`),
    ...excerpts.slice(0, MOST_EXCERPTS),
    ...(more > 0 ? [`${more} more, which --json lists`] : []),
  ].map((what) => `never ran: ${what}`);
}

function describeJudges(verdict: Verdict, jsdom?: Verdict): string[] {
  if (!jsdom) return [];
  if (jsdom.kind === verdict.kind) return ["judged in Chromium, and jsdom agrees"];
  const opinion = jsdom.kind === "same" ? ["It saw no difference."] : jsdom.message.split("\n");
  return ["judged in Chromium; jsdom does not agree:", ...opinion.map((line) => `  ${line}`)];
}

/** What `golf verify` found, apart from its failures. */
export function formatVerify({ verdict, jsdom }: VerifyResult): string {
  return [
    describeVerdict(verdict),
    ...describeJudges(verdict, jsdom),
    ...verdictDetails(verdict),
    ...thrownWarnings("The first page", jsdom ?? verdict),
  ].join("\n  ");
}
