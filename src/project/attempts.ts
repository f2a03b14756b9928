/** Gets an entry that replays the same: from a saved search, or by searching, and if that differs, with fewer passes. */
import { randomInt } from "node:crypto";
import { isSuspect, type Verdict } from "../replay/verdict.js";
import type { FindOptions } from "../search/best.js";
import type { Recipe } from "../search/variant.js";
import { displayPath } from "../support/files.js";
import { blame, describeBlame, describeDropped } from "./blame.js";
import { draftFile, dropDraft, smallerDraft } from "./draft.js";
import type { Job } from "./jobs.js";
import { asksForSearch, type BuildOptions } from "./options.js";
import { deriveEntry, entryFor, type Golfed, searchEntry } from "./pipeline.js";
import { entryPage, replayEntry, withValues } from "./prepare.js";
import type { SavedSearch } from "./saved.js";
import { searchFor } from "./timed.js";
import { withBestValues } from "./values.js";

/** An entry, whether it took a search, and replay's verdict on it. */
export interface Attempt {
  golfed: Golfed;
  searched: boolean;
  verdict?: Verdict;
}

export class Attempts {
  readonly warnings: string[] = [];
  /** The file whose search was kept, if it came from `--merge` or from `golf dev`. */
  mergedFrom?: string;
  /** The passes that this build found to change the program's behaviour. */
  private readonly blamed: string[] = [];

  constructor(
    /** With the values that have been chosen for its constants. */
    public job: Job,
    private readonly options: BuildOptions,
  ) {}

  /** Tries until an entry replays the same or no pass is to blame, and gives the last entry tried. */
  async run(): Promise<Attempt> {
    let attempt = await this.first();
    for (let next = await this.fallBack(attempt); next; next = await this.fallBack(attempt)) attempt = next;
    const inherited = attempt.golfed.saved.without?.filter((name) => !this.blamed.includes(name)) ?? [];
    this.warnings.push(...describeDropped(displayPath(this.job.file), inherited));
    return attempt;
  }

  report(stage: string): void {
    this.options.onProgress?.({ entry: this.job.entry.name, stage });
  }

  private async first(): Promise<Attempt> {
    const wantsSearch = asksForSearch(this.options);
    const merged = await this.merge();
    const { job, options } = this;
    if (merged && !wantsSearch) return merged;
    const saved = merged?.golfed.saved ?? (job.saved && this.allowed(job.saved));
    const { golfed, searched } = await entryFor(job.recipe, {
      saved,
      wantsSearch,
      retriesPasses: options.verify !== false,
      onDerive: () => this.report("derive"),
      search: (recipe, start) => this.search(recipe, start, options.time),
    });
    const own = searched ? await this.withBestValues(golfed) : golfed;
    return (await this.draftBelow(own)) ?? this.judge(own, searched);
  }

  /** What `golf dev` found for this very program, if that is smaller and replay finds no fault in it. */
  private async draftBelow(own: Golfed): Promise<Attempt | undefined> {
    const { job } = this;
    const { ownSavedFile } = job;
    const draft = ownSavedFile && smallerDraft(ownSavedFile, own);
    if (!draft) return undefined;
    this.report("derive");
    this.job = await withValues(job, draft.values);
    const golfed = await deriveEntry(this.job.recipe, this.allowed(draft));
    const attempt = golfed.current ? await this.judge(golfed, false) : undefined;
    const file = displayPath(draftFile(ownSavedFile));
    if (attempt && !isSuspect(attempt.verdict)) {
      this.mergedFrom = file;
      return attempt;
    }
    if (attempt) {
      this.passOver(file);
      dropDraft(ownSavedFile);
    }
    this.job = job;
    return undefined;
  }

  private passOver(file: string): void {
    this.warnings.push(`Passed over ${file}: replay did not find that its page behaves the same.`);
  }

  private async withBestValues(golfed: Golfed): Promise<Golfed> {
    const { job } = this;
    const found = await withBestValues(golfed, {
      recipeWith: async (values) => {
        this.report("constants");
        return (await withValues(job, values)).recipe;
      },
      search: (recipe, start) => this.search(recipe, start),
      effort: job.entry.effort ?? "normal",
      signal: this.options.signal,
    });
    if (found !== golfed) this.job = await withValues(job, found.saved.values);
    return found;
  }

  private allowed(saved: SavedSearch): SavedSearch {
    return this.options.fallback === false ? { ...saved, without: undefined } : saved;
  }

  /** Rebuilds the entry from each saved search, and keeps the smallest that replays the same. Its own wins a tie. */
  private async merge(): Promise<Attempt | undefined> {
    const { saved, rivals } = this.job;
    if (rivals.length === 0) return undefined;
    this.report("derive");
    const runs = [...(saved ? [{ file: undefined, saved }] : []), ...rivals];
    const candidates = await Promise.all(
      runs.map(async (run) => {
        const job = await withValues(this.job, run.saved.values);
        return { file: run.file, job, golfed: await deriveEntry(job.recipe, this.allowed(run.saved)) };
      }),
    );
    candidates.sort((a, b) => a.golfed.entry.size - b.golfed.entry.size);
    // The entry's own saved search has no `file`.
    const judged: (Attempt & { file?: string; job: Job })[] = [];
    for (const { file, job, golfed } of candidates) {
      this.job = job;
      const attempt = await this.judge(golfed, false);
      judged.push({ file, job, ...attempt });
      if (attempt.verdict?.kind === "same") break;
    }
    const winner =
      judged.find(({ verdict }) => verdict?.kind === "same") ??
      judged.find(({ verdict }) => verdict?.kind === "unjudged" && !isSuspect(verdict)) ??
      judged[0];
    for (const { file = "the entry's own saved search" } of judged.slice(0, judged.indexOf(winner))) {
      this.passOver(file);
    }
    for (const { file, golfed } of candidates) {
      if (file && !golfed.current) this.warnings.push(`${file} was made for another source, settings or golf.`);
    }
    this.mergedFrom = winner.file;
    this.job = winner.job;
    return winner;
  }

  private search(recipe: Recipe, start: FindOptions["start"], seconds?: number): Promise<Golfed> {
    const { workers, signal, cancel, onProgress } = this.options;
    const { name, effort = "normal", seed = 1 } = this.job.entry;
    const onStep: FindOptions["onProgress"] = (step) => onProgress?.({ entry: name, ...step });
    const find = { effort, seed, start, signal, cancel, workers, onProgress: onStep };
    this.report("search");
    if (seconds === undefined) return searchEntry(recipe, find);
    // The seed is random unless given: with the config's, a second `--time` run would repeat the first one's tries.
    return searchFor(seconds, recipe, { ...find, seed: this.options.seed ?? randomInt(2 ** 32) });
  }

  private async judge(golfed: Golfed, searched: boolean): Promise<Attempt> {
    this.options.cancel?.throwIfAborted();
    if (this.options.verify === false) return { golfed, searched };
    const page = entryPage(this.job.recipe, "golfed page", golfed.entry.bytes);
    return { golfed, searched, verdict: await replayEntry(this.job, page, this.options.onProgress) };
  }

  /** Builds again without the passes that made an attempt differ, if any did. */
  private async fallBack({ golfed, verdict }: Attempt): Promise<Attempt | undefined> {
    const { fallback, signal } = this.options;
    if (!isSuspect(verdict) || !verdict.replay) return undefined;
    if (fallback === false || signal?.aborted) return undefined;
    const found = await blame(golfed, verdict.replay, this.job.entry, () => this.report("bisect"));
    if (!found) return undefined;
    this.blamed.push(...found.passes);
    this.warnings.push(describeBlame(displayPath(this.job.file), found, verdict.message));
    const without = [...(golfed.saved.without ?? []), ...found.passes];
    return this.judge(await this.search({ ...this.job.recipe, without }, golfed.saved), true);
  }
}
