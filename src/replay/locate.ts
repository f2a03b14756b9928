/** Finds the source lines behind something that the first page did. */
import type { Place } from "../support/errors.js";
import { programIn, scriptIn } from "./cover/places.js";
import { where } from "./judge.js";
import type { Note } from "./process/protocol.js";
import type { RunnerPair } from "./runner-pair.js";
import type { Replay } from "./shared/format.js";
import type { Case } from "./shrink.js";
import type { Thrown } from "./verdict.js";

const LINE_FEED = 10;
const MOST_PLACES = 3;

/** The code that makes `line` of a step's description, and then its callers. It takes another run. */
export async function locate(runners: RunnerPair, { replay, step }: Case, line: string): Promise<Place[]> {
  const [page] = runners.pages;
  // On a page of one line, its number says nothing.
  if (!page.program && !page.files && !page.bytes.subarray(0, -1).includes(LINE_FEED)) return [];
  const { report } = await runners.run(0, { replay, explain: step, locate: line });
  const places = (report?.origin ?? []).flatMap(
    ({ code, offset }) => (programIn(page, code) ?? scriptIn(page, code))?.placeAt(offset) ?? [],
  );
  return [...new Map(places.map((place) => [`${place.file}:${place.line}`, place])).values()].slice(0, MOST_PLACES);
}

/** Finds the source of an error that the first page did not catch. */
export async function locateThrow(runners: RunnerPair, replay: Replay, { step, text }: Note): Promise<Thrown> {
  const source = await locate(runners, { replay, step }, `uncaught ${text}`);
  return { error: text, when: where(replay, step), source };
}
