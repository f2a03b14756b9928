import colors from "picocolors";
import { thrownWarnings } from "../../project/results.js";
import type { VerifyResult } from "../../project/verify.js";
import type { Coverage, Same, Verdict } from "../../replay/verdict.js";
import { count, percentage } from "../../support/words.js";

const MOST_EXCERPTS = 10;

/** A verdict in a few words. */
export function describeVerdict(verdict?: Verdict): string {
  if (!verdict) return colors.yellow("skipped");
  const judge = verdict.judge === "Chromium" ? " in Chromium" : "";
  if (verdict.kind === "different") return colors.red("different") + judge;
  if (verdict.kind === "unjudged") return colors.yellow("could not be judged");
  const { replays, recorded = 0, frames, clicks, coverage } = verdict;
  const played = `${recorded} recorded and ${count(replays - recorded, "generated replay")} (${count(frames, "frame")}, ${count(clicks, "click")})`;
  const reach = coverage ? `${percentage(coverage.share)} of the code ran` : "coverage could not be measured";
  return `${colors.green("same")}${judge} on ${played}; ${reach}`;
}

/** `[3, 4, 5, 9]` as `3-5, 9`. */
function ranges(lines: readonly number[]): string {
  const firsts = lines.filter((line, index) => lines[index - 1] !== line - 1);
  const lasts = lines.filter((line, index) => lines[index + 1] !== line + 1);
  return firsts.map((first, index) => (first === lasts[index] ? first : `${first}-${lasts[index]}`)).join(", ");
}

/** What limits a "same", besides its coverage. */
function describeLimits({ checkedInBrowser, unchecked = [], outOfTime }: Same): string[] {
  return [
    ...(checkedInBrowser ? [`checked in Chromium: ${checkedInBrowser.join(", ")}`] : []),
    ...unchecked.map((what) => `not checked: ${what}`),
    ...(outOfTime ? ["generated input ran out of time; --replay-seconds allows more"] : []),
  ];
}

/** What was not checked and which code no replay reached, or where the input behind a fault was saved. */
export function verdictDetails(verdict?: Verdict): string[] {
  if (verdict?.kind === "same") return [...describeLimits(verdict), ...describeUnreplayed(verdict)];
  if (verdict?.saved) return [`saved the input as ${verdict.saved}`];
  return verdict?.kind === "unjudged" ? describeUnreplayed(verdict) : [];
}

function describeUnreplayed(verdict: { coverage?: Coverage }): string[] {
  if (!verdict.coverage) return [];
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
  if (verdict.kind === "unjudged" && jsdom.kind === "unjudged") return [];
  if (jsdom.kind === verdict.kind) return ["jsdom agrees"];
  const opinion = jsdom.kind === "same" ? ["It saw no difference."] : jsdom.message.split("\n");
  return [
    `jsdom ${jsdom.kind === "unjudged" ? "could not judge" : "does not agree"}:`,
    ...opinion.map((line) => `  ${line}`),
  ];
}

/** What `golf verify` found, apart from its failures. */
export function formatVerify({ verdict, jsdom }: VerifyResult): string {
  return [
    describeVerdict(verdict),
    ...describeJudges(verdict, jsdom),
    ...verdictDetails(verdict),
    ...thrownWarnings("The first page", jsdom?.thrown && (verdict.kind !== "same" || verdict.thrown) ? jsdom : verdict),
  ].join("\n  ");
}
