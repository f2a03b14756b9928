import { buildSync } from "esbuild";
import { generateProgram } from "./generator/program.js";
import { formatOutcome, runReference, runVariant } from "./run.js";
import { exposingEngineErrors, shrinking } from "./shrink.js";

export interface Variant {
  label: string;
  code: string;
}

/** The compiler under test: the ways in which it might write a linked program. It may throw. */
export type Compiler = (linked: string, seed: number) => Variant[];

export interface Failure extends Variant {
  seed: number;
  linked: string;
  expected: string;
  actual: string;
}

/** The label of a failure in which the compiler threw. */
export const CRASH = "crash";

export function crashOf(error: unknown): Pick<Failure, "label" | "code" | "actual"> {
  return { label: CRASH, code: "", actual: error instanceof Error ? (error.stack ?? error.message) : String(error) };
}

export function linkedProgram(seed: number): string {
  const stdin = { contents: generateProgram(seed), loader: "ts" } as const;
  const options = { bundle: true, write: false, format: "esm", target: "esnext", logLevel: "silent" } as const;
  return buildSync({ stdin, ...options }).outputFiles[0].text;
}

/** What a program prints, or nothing if it does not run cleanly and so can judge no compiler. */
export function expectedOutput(linked: string): string | undefined {
  const outcome = runReference(exposingEngineErrors(linked));
  return outcome.error ? undefined : formatOutcome(outcome);
}

export function outputOf(code: string): string {
  return formatOutcome(runVariant(code));
}

/** Compares a program with each of its variants, or only with the one that has the label. */
export function check(linked: string, seed: number, compiler: Compiler, label?: string): Failure | "same" | "skipped" {
  const expected = expectedOutput(linked);
  if (expected === undefined) return "skipped";
  let variants: Variant[];
  try {
    variants = compiler(linked, seed);
  } catch (error) {
    return { seed, linked, expected, ...crashOf(error) };
  }
  for (const variant of variants) {
    if (label !== undefined && variant.label !== label) continue;
    const actual = outputOf(variant.code);
    if (actual !== expected) return { seed, linked, ...variant, expected, actual };
  }
  return "same";
}

/** The smallest program found that fails in the same variant. */
export function shrinkFailure(failure: Failure, compiler: Compiler): Failure {
  let smallest = failure;
  const candidates = shrinking(failure.linked);
  for (let next = candidates.next(); !next.done; next = candidates.next(smallest.linked === next.value)) {
    const result = check(next.value, failure.seed, compiler, failure.label);
    if (typeof result !== "string" && result.label === failure.label) smallest = result;
  }
  return smallest;
}

export function formatFailure({ seed, label, linked, code, expected, actual }: Failure): string {
  const sections = { program: linked.trimEnd(), golfed: code, expected, actual };
  const body = Object.entries(sections).map(([title, text]) => `--- ${title}\n${text}`);
  return [`=== seed ${seed}, variant ${label}`, ...body].join("\n");
}
