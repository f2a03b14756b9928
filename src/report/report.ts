import { resolve } from "node:path";
import { isCode } from "../compile/source-kinds.js";
import { loadConfig, overridden, parseSettings, type Settings } from "../project/config.js";
import { savedSearchFile } from "../project/layout.js";
import { leftoversOf } from "../project/leftovers.js";
import type { BuildOptions } from "../project/options.js";
import { writeOutput } from "../project/output.js";
import { deriveEntry, type Golfed, searchEntry } from "../project/pipeline.js";
import { entryPage, type Prepared, prepare, replayEntry } from "../project/prepare.js";
import { describePacking, type OnProgress, verdictFailures } from "../project/results.js";
import { savingsOf } from "../project/savings.js";
import { checkOnlyOne, selectEntries } from "../project/select.js";
import { measureCuts, type Way, waysOf } from "../project/ways.js";
import type { FindOptions } from "../search/best.js";
import { render } from "../search/index.js";
import { InputError } from "../support/errors.js";
import { displayPath } from "../support/files.js";
import { sum } from "../support/sum.js";
import { targetNamed } from "../targets/index.js";
import { costsOf } from "./costs.js";
import { filesOf } from "./files.js";
import { guardReport, reportFile } from "./output.js";
import { playablePage, reportPage } from "./page.js";
import { markupIn, placesOf } from "./places.js";
import { PassLog } from "./savings.js";
import { totalsOf } from "./totals.js";
import type { PageData, Report } from "./types.js";

/** Settings given here override the config's, as they do in a build. */
export interface ReportOptions extends Omit<Settings, "effort" | "seed">, Pick<BuildOptions, "cwd" | "entries"> {
  /** Writes the report here rather than in `golfed/reports`. Needs exactly one entry. */
  output?: string;
  /** False skips replay, and so the unreplayed lines. */
  verify?: boolean;
  onProgress?: OnProgress;
  /** Called as each report is written. */
  onResult?: (result: Report) => void;
}

/** Writes an HTML report of where each entry's bytes go. Bad input throws an InputError before anything is written. */
export async function report(options: ReportOptions = {}): Promise<Report[]> {
  const root = resolve(options.cwd ?? "");
  const overrides = parseSettings(options);
  const entries = selectEntries(root, loadConfig(root), options.entries ?? []);
  if (options.output !== undefined) checkOnlyOne(entries, "report");
  const jobs = new Map<string, Prepared>();
  for (const entry of entries) {
    const file = options.output === undefined ? reportFile(root, entry.name) : resolve(root, options.output);
    guardReport(root, file);
    if (jobs.has(file)) {
      const fix = "Report on them one at a time, with -o.";
      throw new InputError({ cause: `Two entries are named ${JSON.stringify(entry.name)}.`, fix });
    }
    jobs.set(file, await prepare(overridden(entry, overrides), savedSearchFile(root, entry.name), options.onProgress));
  }

  const reports: Report[] = [];
  for (const [file, job] of jobs) {
    const data = await gather(job, displayPath(file), options);
    const page = await reportPage(data);
    guardReport(root, file);
    writeOutput(file, page);
    reports.push(data.report);
    options.onResult?.(data.report);
  }
  return reports;
}

/** Those that a build has saved for this program, or else those that a quick one would find. */
async function waysFor({ entry, maps }: Prepared, traced: Golfed, onProgress?: OnProgress): Promise<Way[]> {
  const excess = traced.entry.size - (entry.budget ?? Number.POSITIVE_INFINITY);
  if (excess <= 0) return [];
  onProgress?.({ entry: entry.name, stage: "ways to fit" });
  const golfed = { ...traced, recipe: { ...traced.recipe, trace: undefined } };
  const { savings = savingsOf(golfed, "quick"), cuts = await measureCuts(golfed, "quick") } = golfed.saved;
  return waysOf({ ...golfed.saved, savings, cuts }, excess, maps.linked);
}

async function gather(job: Prepared, file: string, options: ReportOptions): Promise<PageData> {
  const { recipe, maps } = job;
  const { name, budget, seed = 1 } = job.entry;
  const { onProgress } = options;
  const onStep: FindOptions["onProgress"] = (step) => onProgress?.({ entry: name, ...step });
  const saved = job.saved ?? (await searchEntry(recipe, { effort: "quick", seed, onProgress: onStep })).saved;
  onProgress?.({ entry: name, stage: "trace" });
  const log = new PassLog(recipe);
  const golfed = await deriveEntry({ ...recipe, trace: log }, saved);
  const { entry, variant } = golfed;
  const target = targetNamed(recipe.target);
  const code = render(variant.template, saved.choices);
  const { characters, method, dictionary, nearRepeats, members, ...costs } = costsOf(entry, code, target);
  const { files } = maps.linked;
  const places = placesOf(golfed, code, maps, log);
  const written = recipe.compiled.site ? markupIn(code, places) : [];
  const markup = [
    ...costs.markup,
    ...written.map(({ start, end }) => ({ text: code.slice(start, end), costs: characters.slice(start, end) })),
  ];
  const around = {
    ...costs,
    markup: sum(markup.flatMap((part) => part.costs)),
    members: sum(members.map(({ size }) => size)),
  };
  const ofCode = written.reduce((rest, { start, end }) => rest.fill(0, start, end), [...characters]);
  const { owners, ownerAt, ...totals } = totalsOf(ofCode, around, places, files);
  const page = entryPage(recipe, "golfed page", entry.bytes);
  const verdict = options.verify === false ? undefined : await replayEntry(job, page, onProgress);
  const stale = `The saved search of ${name} was made for another source, settings or golf. Renew it with golf build, or give the options that it was built with.`;
  return {
    report: {
      name,
      file,
      target: target.name,
      unit: target.unit,
      size: entry.size,
      budget,
      packing: describePacking(entry),
      searched: !job.saved,
      ...totals,
      files: filesOf(job, totals.lines, markup, members),
      members,
      costMethod: method,
      dictionary,
      nearRepeats,
      savings: variant.template.origins && log.savings(entry, code, sum(characters)),
      ways: await waysFor(job, golfed, onProgress),
      leftovers: leftoversOf(golfed, maps.linked),
      verdict,
      warnings: [
        ...job.warnings,
        ...(golfed.current ? [] : [stale]),
        ...verdictFailures(name, verdict).map(({ message }) => message),
      ],
    },
    sources: files.map((source) => ({
      file: displayPath(source.file),
      text: source.text,
      isScript: isCode(source.file),
    })),
    code,
    costs: characters.map((cost) => Math.round(cost * 100)),
    owners,
    ownerAt,
    playable: members.length > 0 ? undefined : await playablePage(recipe, entry),
  };
}
