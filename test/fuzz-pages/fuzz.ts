/** Golfs a generated page, compares it with its source in Chromium, and shrinks what differs. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Compiled } from "../../src/compile/compiled.js";
import { compile } from "../../src/compile/index.js";
import { golf } from "../../src/passes/index.js";
import { render } from "../../src/search/index.js";
import { templateOf } from "../../src/search/spell/index.js";
import { environmentOf, type Recipe, variantOf } from "../../src/search/variant.js";
import { Random } from "../../src/support/random.js";
import { wrap } from "../../src/targets/markup.js";
import { CRASH, crashOf, type Failure, formatFailure } from "../fuzz/fuzz.js";
import { shrinking } from "../fuzz/shrink.js";
import { decisionsOf, randomChoices, SUSPECTS, structureOf } from "../fuzz/variants.js";
import { generatePage } from "./generator/program.js";
import type { Judge } from "./judge.js";
import type { Played, Session } from "./session.js";

export interface Subject {
  seed: number;
  html: string;
  compiled: Compiled;
  session: Session;
}

/** A script, and the markup before it if that has changed. */
export interface Golfed {
  code: string;
  html?: string;
}

/** The compiler under test. It may throw. */
export type Golfer = (subject: Subject, without?: string[]) => Golfed;

export interface PageFailure extends Failure {
  /** With the steps up to the first that differs. */
  subject: Subject;
}

export async function subjectOf(seed: number): Promise<Subject> {
  const { source, file, html, session } = generatePage(seed);
  const folder = mkdtempSync(join(tmpdir(), "golf-fuzz-"));
  try {
    writeFileSync(join(folder, file), source);
    return { seed, html, session, compiled: await compile(join(folder, file)) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The passes and terser with the seed's decisions, in the usual spelling for one seed in four and else a random one. */
export const golfed: Golfer = ({ seed, html, compiled }, without = []) => {
  const recipe: Recipe = { compiled, html, packer: "auto", assume: [], without };
  const environment = { ...environmentOf(recipe), markup: html };
  const script = golf(compiled, { environment, assume: [], decide: decisionsOf(seed), without });
  const template = script ? templateOf(script, environment) : variantOf(recipe, {}, false).template;
  const code = render(template, seed % 4 === 0 ? undefined : randomChoices(template, new Random(seed)));
  return { code, html: script?.markup };
};

/** The page of some code. It is written into its frame as text, where a byte order mark would be shown. */
function pageOf(subject: Subject, { code, html = subject.html }: Golfed): string {
  return wrap(html, code).replace(/^\uFEFF/, "");
}

function textOf({ code, html }: Golfed): string {
  return html === undefined ? code : `${html}\n${code}`;
}

/** The parts of one view that the other lacks, each under the start of its line. */
function unlike(view: string[], other: string[]): string {
  const lines = view.flatMap((line, index) => {
    if (line === other[index] || (view.length !== other.length && other.includes(line))) return [];
    const [first, ...parts] = line.split("; ");
    return [first, ...parts.filter((part) => !other[index]?.split("; ").includes(part))].join("; ");
  });
  return lines.slice(0, 6).join("\n");
}

/** Plays golfed code for as long as the source ran without an error of the engine's own, which may be lost or moved. */
async function compare(judge: Judge, subject: Subject, source: Played, result: Golfed): Promise<PageFailure | "same"> {
  const upTo = (view: number): Session => ({ ...subject.session, steps: subject.session.steps.slice(0, view) });
  const { views, error } = await judge.play(pageOf(subject, result), upTo(source.views.length - 1));
  const at = source.views.findIndex((view, index) => view.join("\n") !== views[index]?.join("\n"));
  if (at < 0) return "same";
  const [expected, actual] = views[at]
    ? [unlike(source.views[at], views[at]), unlike(views[at], source.views[at])]
    : ["no error", String(error)];
  const { seed, compiled } = subject;
  const label = structureOf(seed);
  const code = textOf(result);
  return { seed, label, linked: compiled.linked, code, expected, actual, subject: { ...subject, session: upTo(at) } };
}

function playSource(judge: Judge, subject: Subject): Promise<Played> {
  return judge.play(pageOf(subject, { code: subject.compiled.plain }), subject.session);
}

/** A program that does not load cleanly can judge no compiler, and is skipped. */
export async function check(
  judge: Judge,
  subject: Subject,
  golfer = golfed,
): Promise<PageFailure | "same" | "skipped"> {
  const source = await playSource(judge, subject);
  if (source.views.length === 0) return "skipped";
  let result: Golfed;
  try {
    result = golfer(subject);
  } catch (error) {
    return { seed: subject.seed, linked: subject.compiled.linked, expected: "", subject, ...crashOf(error) };
  }
  return compare(judge, subject, source, result);
}

function withProgram(subject: Subject, linked: string): Subject {
  const plain = subject.compiled.isModule ? `(() => {"use strict";\n${linked}})()` : linked;
  return { ...subject, compiled: { ...subject.compiled, linked, plain } };
}

/** The fewest steps and the smallest program found that still fail. The markup stays as it is. */
export async function shrinkFailure(judge: Judge, failure: PageFailure, golfer = golfed): Promise<PageFailure> {
  let smallest = failure;
  const stillFails = async (subject: Subject): Promise<boolean> => {
    const result = await check(judge, subject, golfer);
    if (typeof result !== "string" && result.label === failure.label) smallest = result;
    return smallest === result;
  };
  for (const step of failure.subject.session.steps) {
    const { session } = smallest.subject;
    await stillFails({
      ...smallest.subject,
      session: { ...session, steps: session.steps.filter((one) => one !== step) },
    });
  }
  const candidates = shrinking(failure.linked);
  for (let next = candidates.next(); !next.done; ) {
    next = candidates.next(await stillFails(withProgram(smallest.subject, next.value)));
  }
  return smallest;
}

/** The passes without any one of which the page is right. With none, the fault is in the analysis or the spelling. */
export async function guiltyPass(judge: Judge, { subject, code }: PageFailure, golfer = golfed): Promise<string> {
  const source = await playSource(judge, subject);
  const guilty: string[] = [];
  for (const name of SUSPECTS) {
    const other = golfer(subject, [name]);
    if (textOf(other) !== code && (await compare(judge, subject, source, other)) === "same") guilty.push(name);
  }
  return guilty.join(", ") || "no single one";
}

export async function reportOf(judge: Judge, failure: PageFailure): Promise<string> {
  const { html, session, compiled } = failure.subject;
  return [
    formatFailure(failure),
    `--- markup, before a ${compiled.isModule ? "module" : "classic script"}\n${html}`,
    `--- session\n${JSON.stringify(session)}`,
    ...(failure.label === CRASH ? [] : [`--- guilty pass\n${await guiltyPass(judge, failure)}\n`]),
  ].join("\n");
}
