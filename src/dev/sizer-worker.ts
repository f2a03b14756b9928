/** The thread that type-checks, golfs and searches. It lives on between saves, so its code stays warm. */
import { parentPort } from "node:worker_threads";
import type { Entry } from "../project/config.js";
import { smallerDraft, writeDraft } from "../project/draft.js";
import { adaptEntry, asStart, deriveEntry, type Golfed, searchEntry } from "../project/pipeline.js";
import { entryPage, prepare, withValues } from "../project/prepare.js";
import type { SavedSearch } from "../project/saved.js";
import { type Choosing, withBestValues } from "../project/values.js";
import type { Site } from "../replay/site.js";
import type { FindOptions } from "../search/best.js";
import type { Recipe } from "../search/variant.js";
import { InputError, type Problem } from "../support/errors.js";
import { coreCount } from "../support/host.js";
import { fingerprint } from "./fingerprint.js";

export interface Order {
  id: number;
  entry: Entry;
  savedFile?: string;
}

export type Finding =
  | { kind: "started" }
  | { kind: "checked"; inputs: string[] }
  | { kind: "packed"; size: number; site: Site; isFinal: boolean }
  | { kind: "progress"; fraction: number }
  | { kind: "failed"; problems: readonly Problem[] };

const NO_CHOICES: SavedSearch = { version: 1, digest: "", structure: {}, choices: {} };
const PROGRAMS_KEPT = 50;

/** The best choices for each recent program, so that undoing an edit brings its size back. */
const known = new Map<string, { saved: SavedSearch; isFinal: boolean }>();
/** The choices that were used last, and the saved search that they grew from. */
let latest: { origin: string; saved: SavedSearch } | undefined;
let running: AbortController | undefined;

async function measure(
  { entry, savedFile }: Order,
  signal: AbortSignal,
  send: (found: Finding) => void,
): Promise<void> {
  const prepared = await prepare({ ...entry, replays: [] }, savedFile);
  const { recipe, inputs, saved = NO_CHOICES } = prepared;
  send({ kind: "checked", inputs });
  if (signal.aborted) return;

  const { effort = "normal", seed = 1 } = entry;
  const origin = JSON.stringify([entry.name, saved.digest]);
  const key = fingerprint([origin, recipe, effort, seed]);
  const keep = (golfed: Golfed, isFinal: boolean): void => {
    if (signal.aborted) return;
    latest = { origin, saved: golfed.saved };
    known.set(key, { saved: golfed.saved, isFinal });
    if (known.size > PROGRAMS_KEPT) known.delete([...known.keys()][0]);
    if (savedFile) writeDraft(savedFile, golfed);
    const { size, bytes } = golfed.entry;
    send({ kind: "packed", size, site: entryPage(golfed.recipe, entry.name, bytes), isFinal });
  };

  const recipeWith = async (values: SavedSearch["values"]): Promise<Recipe> => {
    if (!recipe.compiled.marks) return recipe;
    send({ kind: "started" });
    return (await withValues(prepared, values).finally(() => send({ kind: "checked", inputs }))).recipe;
  };
  const derive = async (from: SavedSearch): Promise<Golfed> =>
    deriveEntry(from === saved ? recipe : await recipeWith(from.values), from);

  const before = known.get(key);
  const start = before?.saved ?? (latest?.origin === origin ? latest.saved : saved);
  let best: Golfed = await derive(start);
  // An earlier run may have found something smaller, which no build has kept yet.
  const draft = start === saved && savedFile && smallerDraft(savedFile, best);
  const resumed = draft && (await derive(draft));
  if (resumed && resumed.entry.size < best.entry.size) best = resumed;
  const isSettled = before?.isFinal || best.saved.digest === saved.digest;
  if (!isSettled && !signal.aborted) best = await adaptEntry(best);
  keep(best, isSettled);
  if (isSettled) return;

  for (const leg of new Set(["quick", effort] as const)) {
    if (signal.aborted) return;
    const isFinal = leg === effort;
    const onProgress: FindOptions["onProgress"] = ({ stage, fraction }) => {
      if (isFinal) send({ kind: "progress", fraction: (fraction + Number(stage === "search")) / 2 });
    };
    // One core is left for the game.
    const options = { effort: leg, seed, cancel: signal, workers: Math.max(1, coreCount() - 1), onProgress };
    const search: Choosing["search"] = (varied, from) => searchEntry(varied, { ...options, start: from });
    const found = await search(best.recipe, asStart(best));
    if (found.entry.size <= best.entry.size) best = found;
    best = await withBestValues(best, { recipeWith, search, effort: leg, signal });
    keep(best, isFinal);
  }
}

/** One order at a time, so that no step of an outdated one holds up the compiling of the next. */
let queue = Promise.resolve();

parentPort?.on("message", (order: Order | undefined) => {
  running?.abort();
  if (!order) return;
  running = new AbortController();
  const { signal } = running;
  const send = (finding: Finding): void => parentPort?.postMessage({ id: order.id, finding });
  queue = queue.then(async () => {
    if (signal.aborted) return;
    send({ kind: "started" });
    await measure(order, signal, send).catch((error: unknown) => {
      if (error === signal.reason) return;
      if (!(error instanceof InputError)) throw error;
      send({ kind: "failed", problems: error.problems });
    });
  });
});
