/** Chooses the scripts that become the program: the longest stretch, in the order that they run, that can be one script. */
import { isStrict } from "../../pack/eval-safety/strict.js";
import { writing } from "../../targets/markup.js";
import { SourceMap } from "../source-map.js";
import type { Element } from "./document.js";
import { Merger } from "./merge.js";
import { isOrdered, mayPauseParser, type PageScript, reasonToStay } from "./scripts.js";

export interface Choice {
  /** In the order that they run. */
  merged: PageScript[];
  /** Why each other script of the project is left in place. */
  reasons: Map<PageScript, string>;
}

export interface PageFacts {
  /** All of the page's code and styles. */
  seenBy: string;
  /** The globals that its elements define. */
  names: ReadonlySet<string>;
  /** Whether the parser waits for a file between two elements, or after the first. */
  pausesBetween(first: Element, second?: Element): boolean;
}

type Code = NonNullable<PageScript["code"]>;

/** A module runs when `readyState` has just become "interactive", which only some can tell. */
function readsState({ map }: Code): boolean {
  return /\breadyState\b/.test(map.code) && /["'`](?:loading|interactive)/.test(map.code);
}

function asStatement(code: Code, waits: boolean): (SourceMap | string)[] {
  const body = ['() => {\n"use strict";\n', code.map, "\n}"];
  return waits
    ? ['document.addEventListener("readystatechange", ', ...body, ", { once: true });"]
    : ["(", ...body, ")();"];
}

function mergerFor(scripts: readonly PageScript[], { names }: PageFacts): Merger {
  const classics = scripts.flatMap(({ isModule, code }) => (isModule || !code ? [] : code.program));
  return new Merger(classics.length > 0 && classics.every(isStrict), (name) => names.has(name));
}

export function chooseProgram(scripts: readonly PageScript[], facts: PageFacts): Choice {
  const order = scripts.filter(isOrdered).toSorted((a, b) => Number(a.isDeferred) - Number(b.isDeferred));
  const reasons = new Map<PageScript, string>();
  const runs: PageScript[][] = [[]];
  let merger = mergerFor(order, facts);
  let isLate = false;
  for (const script of order) {
    const { code, isDeferred, isModule, element } = script;
    const run = runs[runs.length - 1];
    const last = run.at(-1);
    const followsWaiting = !isModule && run.some((other) => other.isModule && readsState(other.code as Code));
    const reason =
      reasonToStay(script, facts.seenBy) ??
      (isLate || followsWaiting ? "it must run after a deferred script that is not part of the program" : undefined);
    if (!code || reason) {
      if (reason) reasons.set(script, reason);
      isLate ||= isDeferred;
      runs.push([]);
      continue;
    }
    if (!last) merger = mergerFor(order, facts);
    const isPaused =
      last &&
      !last.isDeferred &&
      (mayPauseParser(last) || facts.pausesBetween(last.element, isDeferred ? undefined : element));
    const obstacle = isPaused ? "the page waits for a file before it" : isModule ? undefined : merger.add(code);
    if (!obstacle) run.push(script);
    else {
      reasons.set(script, obstacle);
      merger = mergerFor(order, facts);
      // The program runs before any deferred script that is left.
      isLate = isDeferred && last?.isDeferred === true;
      runs.push(isLate || (!isModule && merger.add(code)) ? [] : [script]);
    }
  }
  const lengthOf = (run: PageScript[]): number => run.reduce((sum, { code }) => sum + (code?.map.code.length ?? 0), 0);
  const merged = runs.reduce((best, run) => (lengthOf(run) > lengthOf(best) ? run : best));
  for (const script of order) {
    if (merged.includes(script)) reasons.delete(script);
    else if (script.code && !reasons.has(script))
      reasons.set(script, "a script or a file that must stay stands between it and the program");
  }
  return { merged, reasons };
}

/** The code of some scripts as one, with `after[n]` written after the nth. */
export function joinScripts(
  merged: readonly PageScript[],
  after: readonly string[],
  first: string,
  facts: PageFacts,
): { map: SourceMap; isModule: boolean } {
  const isModule = merged.length > 0 && merged.every((script) => script.isModule);
  const waits = merged.some((script) => script.isModule && readsState(script.code as Code));
  const only = merged.length === 1 ? merged[0].code : undefined;
  if (isModule && only && !waits) return { map: SourceMap.join([first, only.map, "\n"]), isModule };
  const merger = mergerFor(merged, facts);
  if (first) merger.addStatement(first);
  for (const [index, script] of merged.entries()) {
    const code = script.code as Code;
    if (script.isModule) merger.addStatement(...asStatement(code, waits));
    else merger.add(code);
    if (after[index]) merger.addStatement(writing(after[index]));
  }
  return { map: merger.joined, isModule };
}
