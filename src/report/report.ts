import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isCode } from "../compile/source-kinds.js";
import { loadConfig, overridden, parseSettings, type Settings } from "../project/config.js";
import { savedSearchFile } from "../project/layout.js";
import { leftoversOf } from "../project/leftovers.js";
import type { BuildOptions } from "../project/options.js";
import { writeOutput } from "../project/output.js";
import { deriveEntry, searchEntry } from "../project/pipeline.js";
import { entryPage, type Prepared, prepare, replayEntry, withValues } from "../project/prepare.js";
import { describePacking, type OnProgress, verdictFailures } from "../project/results.js";
import type { SavedSearch } from "../project/saved.js";
import { checkOnlyOne, selectEntries } from "../project/select.js";
import { type Choosing, withBestValues } from "../project/values.js";
import type { FindOptions } from "../search/best.js";
import { render } from "../search/index.js";
import { Pool } from "../search/pool.js";
import { InputError } from "../support/errors.js";
import { displayPath } from "../support/files.js";
import { sum } from "../support/sum.js";
import { targetNamed } from "../targets/index.js";
import { constantsOf } from "./constants.js";
import { costsOf } from "./costs.js";
import { filesOf } from "./files.js";
import { setAsideIn, stretchesLeft } from "./left.js";
import { guardReport, reportFile } from "./output.js";
import { playablePage, reportPage } from "./page.js";
import { PassLog } from "./pass-log.js";
import { markupIn, placesOf } from "./places.js";
import { checkPassNames, savingsOfPasses, sizeWithNoPass } from "./savings.js";
import { costOf, toTenth } from "./shares.js";
import { totalsOf } from "./totals.js";
import type { PageData, Report } from "./types.js";
import { waysFor } from "./ways.js";

/** Settings given here override the config's, as they do in a build. */
export interface ReportOptions extends Omit<Settings, "effort" | "seed">, Pick<BuildOptions, "cwd" | "entries"> {
  /** Writes the report here rather than in `golfed/reports`. Needs exactly one entry. */
  output?: string;
  /** Whether to replay, which finds the unreplayed lines. Default: unless the program is long. */
  verify?: boolean;
  /** Whether to measure what each pass saves, or the names of those to measure. Default: if the program is short. */
  passes?: boolean | string[];
  onProgress?: OnProgress;
  /** Called as each report is written. */
  onResult?: (result: Report) => void;
}

/** For more characters of golfed code than this, replay or the ways to fit take several times as long as all the rest. */
const LONG = 8000;
/** Each pass that is measured costs a run of all the others, so for more characters than this it has to be asked for. */
const LONGEST_MEASURED = 2500;
/** Up to this length of linked code, a thread takes longer to start than it saves. */
const LONGEST_WITHOUT_THREADS = 3000;

/** Writes an HTML report of where each entry's bytes go. Bad input throws an InputError before anything is written. */
export async function report(options: ReportOptions = {}): Promise<Report[]> {
  const root = resolve(options.cwd ?? "");
  const overrides = parseSettings(options);
  if (Array.isArray(options.passes)) checkPassNames(options.passes);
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
    const workers = job.recipe.compiled.linked.length <= LONGEST_WITHOUT_THREADS ? 0 : undefined;
    const data = await Pool.with({ workers }, (pool) => gather(job, displayPath(file), options, pool));
    const page = await reportPage(data);
    guardReport(root, file);
    writeOutput(file, page);
    reports.push(data.report);
    options.onResult?.(data.report);
  }
  return reports;
}

/** What a quick build would choose. */
async function quickSearch(job: Prepared, onProgress?: OnProgress): Promise<SavedSearch> {
  const { name, seed = 1 } = job.entry;
  const onStep: FindOptions["onProgress"] = (step) => onProgress?.({ entry: name, ...step });
  const search: Choosing["search"] = (recipe, start) =>
    searchEntry(recipe, { effort: "quick", seed, start, onProgress: onStep });
  const recipeWith: Choosing["recipeWith"] = async (values) => (await withValues(job, values)).recipe;
  return (await withBestValues(await search(job.recipe, undefined), { recipeWith, search, effort: "quick" })).saved;
}

async function gather(prepared: Prepared, file: string, options: ReportOptions, pool: Pool): Promise<PageData> {
  const { onProgress } = options;
  const saved = prepared.saved ?? (await quickSearch(prepared, onProgress));
  const job = prepared.saved ? prepared : await withValues(prepared, saved.values);
  const { recipe, maps } = job;
  const { name, budget } = job.entry;
  onProgress?.({ entry: name, stage: "trace" });
  const log = new PassLog();
  const [start, traced] = await Promise.all([
    options.passes === false ? undefined : sizeWithNoPass(pool, recipe, saved),
    // Tracing keeps this thread busy, so the pool gets its task first.
    setImmediate().then(() => deriveEntry({ ...recipe, trace: log }, saved, false)),
  ]);
  const golfed = { ...traced, recipe: { ...traced.recipe, trace: undefined } };
  const { entry, variant } = golfed;
  const target = targetNamed(recipe.target);
  const code = render(variant.template, saved.choices);
  const { characters, method, dictionary, nearRepeats, members, ...costs } = costsOf(entry, code, target);
  const { files } = maps.linked;
  const setAside = setAsideIn(code, variant.leftovers, log);
  const places = placesOf(golfed, code, maps, setAside);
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
  const isLong = code.length > LONG;
  const { verify = !isLong, passes = code.length <= LONGEST_MEASURED } = options;
  const onShare = (fraction: number): void => onProgress?.({ entry: name, stage: "passes", fraction });
  const savings =
    variant.template.origins && (await savingsOfPasses(pool, golfed, { ran: log.passes, passes, start, onShare }));
  const verdict = verify ? await replayEntry(job, page, onProgress) : undefined;
  const listed = leftoversOf(golfed, maps.linked);
  const left = stretchesLeft(listed, { code, leftovers: variant.leftovers, setAside, map: maps.linked });
  const leftovers = listed.map((leftover, index) => ({
    ...leftover,
    size: left[index].length > 0 ? toTenth(costOf(characters, left[index])) : undefined,
  }));
  const ways = await waysFor(job, golfed, { isBuilt: job.saved !== undefined && golfed.current, isLong, onProgress });
  const unmeasured = `Run golf build to measure the ways to fit ${name}, which is slow for a program this long. The report then shows them too.`;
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
      dictionary: dictionary.map(({ starts, ...repeat }) => repeat),
      nearRepeats: nearRepeats.map(({ starts, ...repeat }) => repeat),
      savings,
      ways: ways ?? [],
      leftovers,
      verdict,
      warnings: [
        ...job.warnings,
        ...(golfed.current ? [] : [stale]),
        ...(ways ? [] : [unmeasured]),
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
    starts: {
      dictionary: dictionary.map(({ starts }) => starts),
      nearRepeats: nearRepeats.map(({ starts }) => starts),
    },
    left,
    constants: constantsOf(files, totals.lines),
    playable: members.length > 0 ? undefined : await playablePage(recipe, entry),
  };
}
