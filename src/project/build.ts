import { statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { saveReplay } from "../replay/files.js";
import { isSuspect, type Verdict } from "../replay/verdict.js";
import { displayPath } from "../support/files.js";
import { count } from "../support/words.js";
import { targetNamed } from "../targets/index.js";
import { Attempts } from "./attempts.js";
import { coverageFailures } from "./coverage.js";
import { type Job, planJobs } from "./jobs.js";
import { keepStages } from "./keep.js";
import { leftoversOf } from "./leftovers.js";
import type { BuildOptions } from "./options.js";
import { writeOutput } from "./output.js";
import { type BuildResult, budgetFailures, thrownWarnings, verdictFailures } from "./results.js";
import { formatSavedSearch } from "./saved.js";
import { savingsOf } from "./savings.js";
import { measureCuts, waysOf } from "./ways.js";

/** Golfs, replays and writes entries. Bad input throws an InputError before anything is written. */
export async function build(options: BuildOptions = {}): Promise<BuildResult[]> {
  const jobs = await planJobs(options);
  const hasWarnings = jobs.some(({ warnings }) => warnings.length > 0);
  options.onInputs?.(
    jobs.flatMap(({ inputs }) => inputs),
    hasWarnings,
  );
  const results: BuildResult[] = [];
  for (const job of jobs) {
    const result = await runJob(job, options);
    results.push(result);
    const skipped = options.signal?.aborted ? jobs.slice(results.length).map(({ entry }) => entry.name) : [];
    if (skipped.length > 0) result.warnings.push(`Stopped before building ${skipped.join(", ")}.`);
    options.onResult?.(result);
    if (skipped.length > 0) break;
  }
  return results;
}

async function runJob(planned: Job, options: BuildOptions): Promise<BuildResult> {
  const attempts = new Attempts(planned, options);
  const { golfed, searched, verdict } = await attempts.run();
  const { job } = attempts;
  const { name, budget, effort = "normal" } = job.entry;
  const file = displayPath(job.file);
  options.cancel?.throwIfAborted();
  const target = targetNamed(job.entry.target);
  const { bytes, size, packer, format, startup, warning } = golfed.entry;
  const { site } = job.recipe.compiled;
  const written = !isSuspect(verdict);
  const saved = { ...golfed.saved };
  if (saved.digest === job.saved?.digest) {
    saved.savings ??= job.saved.savings;
    saved.cuts ??= job.saved.cuts;
  }
  if (written && (searched || attempts.mergedFrom) && !saved.savings && !options.signal?.aborted) {
    attempts.report("assumptions");
    saved.savings = await savingsOf(golfed, effort);
  }
  const excess = size - (budget ?? size);
  if (written && excess > 0 && !saved.cuts) {
    attempts.report("ways to fit");
    saved.cuts = await measureCuts(golfed, effort, options.signal);
    options.cancel?.throwIfAborted();
  }

  const kept = job.stagesFolder ? keepStages(job.stagesFolder, name, golfed.stages) : undefined;
  if (written) {
    if (job.savedFile) writeOutput(job.savedFile, formatSavedSearch(saved));
    writeOutput(job.file, bytes);
  } else if (verdict.replay) {
    verdict.saved = displayPath(saveReplay(resolve(options.cwd ?? ""), `${name}.mismatch`, verdict.replay));
  }
  const compares = options.compare && !options.signal?.aborted;
  if (compares) attempts.report("compare");
  return {
    name,
    file,
    target: target.name,
    bytes: bytes.length,
    size,
    unit: target.unit,
    budget,
    html: target.shim || site?.page ? undefined : job.recipe.html,
    golfedHtml: site?.page || golfed.variant.html === job.recipe.html ? undefined : golfed.variant.html,
    members: site?.members && Object.keys(site.members),
    packer,
    format,
    startup,
    stages: golfed.stages.map((stage) => ({
      name: stage.name,
      bytes: Buffer.byteLength(stage.code),
      size: target.count(Buffer.from(stage.code)),
    })),
    searched,
    written,
    verdict,
    failures: [
      ...verdictFailures(file, verdict),
      ...coverageFailures(name, verdict, options.minCoverage),
      ...budgetFailures(file, size, target.unit, budget),
    ],
    warnings: [
      ...thrownWarnings("The plain build", verdict),
      ...joinWarnings(job, verdict),
      ...job.warnings,
      ...attempts.warnings,
      ...growthWarnings(job, file, bytes.length),
      ...(warning ? [`${file}: ${warning}`] : []),
    ],
    without: saved.without ?? [],
    savings: saved.savings ?? {},
    marks: job.recipe.compiled.marks ?? [],
    ways: excess > 0 ? waysOf(saved, excess, job.maps.linked) : [],
    leftovers: leftoversOf(golfed, job.maps.linked),
    stock: compares ? await (await import("./stock.js")).stockSizes(job.entry.source, job.recipe.compiled) : undefined,
    kept,
    mergedFrom: attempts.mergedFrom,
  };
}

/** Says so if the source is itself an entry of this kind, and no larger than the one that was built. */
function growthWarnings({ entry, inputs, recipe }: Job, file: string, bytes: number): string[] {
  const extension = extname(entry.source).toLowerCase().replace(/htm$/, "html");
  if (inputs.length > 1 || extension !== targetNamed(entry.target).extension) return [];
  const given = statSync(entry.source).size;
  if (bytes < given || (extension === ".js" && recipe.compiled.isModule)) return [];
  const sizes = `${count(bytes, "byte")} against ${given}`;
  return [`${file} is not smaller than ${displayPath(entry.source)}: ${sizes}. Keep that, or try a higher --effort.`];
}

/** In a page, an error ends only its own script. */
function joinWarnings({ recipe }: Job, verdict?: Verdict): string[] {
  if (!recipe.compiled.site?.page?.isJoined || verdict?.kind === "same" || !verdict?.thrown) return [];
  // An error that could be foreseen is caught and reported where it happens.
  if (recipe.compiled.linked.includes("reportError(error)")) return [];
  return [
    "The page's scripts are one in the entry, so an error as they load also stops the scripts and markup after it.",
  ];
}
