/** Chooses the scripts that become the program: the longest stretch, in the order that they run, that can be one script. */
import { isStrict } from "../../pack/eval-safety/strict.js";
import { SourceMap } from "../source-map.js";
import type { Element } from "./document.js";
import { Foresight, type Loading, type Scene } from "./loading.js";
import { canGuard, GUARD, Merger, type Part } from "./merge.js";
import {
  type Code,
  isOrdered,
  mayPauseParser,
  type PageScript,
  type Reason,
  readsState,
  reasonToStay,
} from "./scripts.js";

export interface Choice {
  /** In the order that they run. */
  merged: PageScript[];
  /** Why each other script of the project is left in place. */
  reasons: Map<PageScript, Reason>;
  loadings: Map<PageScript, Loading>;
}

export interface PageFacts {
  /** All of the page's code and styles. */
  seenBy: string;
  /** The globals that its elements define. */
  names: ReadonlySet<string>;
  /** Whether the parser waits for a file between two elements, or after the first. */
  pausesBetween(first: Element, second?: Element): boolean;
  /** What there is when the parser has come to an element, or to the end. */
  sceneAt(element?: Element): Scene;
  /** Whether any markup but end tags follows an element. */
  isFollowed(element: Element): boolean;
}

const PUT_FIRST = "Put that first.";
const REASONS = {
  late: ["it must run after a deferred script that is not part of the program", "Put that last."],
  paused: ["the page waits for a file before it", PUT_FIRST],
  parted: ["a script or a file that must stay stands between it and the program", PUT_FIRST],
  callback: ["a promise's callback runs between it and the script before it", "Call that code directly."],
  leavesCallback: ["it leaves a promise's callback to run before the next script", "Call that code directly."],
} satisfies Record<string, Reason>;

/** A module in a function of its own. With `waits`, it runs when `readyState` has become what a module finds. */
function asStatement(code: Code, waits: boolean, mayThrow: boolean): Part[] {
  const body = ['() => {\n"use strict";\n', code.map, "\n}"];
  if (waits) return ['document.addEventListener("readystatechange", ', ...body, ", { once: true });"];
  return mayThrow ? [GUARD[0], "(", ...body, ")();", GUARD[1]] : ["(", ...body, ")();"];
}

function mergerFor(scripts: readonly PageScript[], { names }: PageFacts): Merger {
  const classics = scripts.flatMap(({ isModule, code }) => (isModule || !code ? [] : code.program));
  return new Merger(classics.length > 0 && classics.every(isStrict), (name) => names.has(name));
}

function loadingsOf(order: readonly PageScript[], facts: PageFacts): Map<PageScript, Loading> {
  const foresight = new Foresight();
  const loadings = new Map<PageScript, Loading>();
  for (const script of order) {
    const { code, element, isDeferred } = script;
    if (code) loadings.set(script, foresight.next(code, facts.sceneAt(isDeferred ? undefined : element)));
    else foresight.skip();
  }
  return loadings;
}

export function chooseProgram(scripts: readonly PageScript[], facts: PageFacts): Choice {
  const order = scripts.filter(isOrdered).toSorted((a, b) => Number(a.isDeferred) - Number(b.isDeferred));
  const reasons = new Map<PageScript, Reason>();
  const loadings = loadingsOf(order, facts);
  /** A script whose error cannot be caught in the program would stop all that follows it. */
  const reasonOfError = (script: PageScript): Reason | undefined => {
    const { code, element, isModule, isDeferred } = script;
    const throwing = loadings.get(script)?.throwing;
    const isLast = script === order.at(-1) && (isDeferred || !facts.isFollowed(element));
    if (!code || !throwing || isModule || isLast || canGuard(code.program, throwing)) return undefined;
    return [`it throws as it loads, in line ${code.map.placeAt(throwing.start)?.line}`, "Correct that statement."];
  };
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
      reasonOfError(script) ??
      (isLate || followsWaiting ? REASONS.late : undefined);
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
    const followsCallback = last && loadings.get(last)?.leavesCallback;
    if (followsCallback) reasons.set(last, REASONS.leavesCallback);
    // The program writes the scripts that follow it, and no callback runs until it has ended.
    if (followsCallback && !isDeferred) runs.length = 0;
    const gap = isPaused ? REASONS.paused : followsCallback ? REASONS.callback : undefined;
    const obstacle = gap ?? (isModule ? undefined : merger.add(code));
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
    else if (script.code && !reasons.has(script)) reasons.set(script, REASONS.parted);
  }
  return { merged, reasons, loadings };
}

/** The code of some scripts as one, with the statement `after[n]` after the nth. */
export function joinScripts(
  { merged, loadings }: Choice,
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
    const throwing = index < merged.length - 1 || after[index] ? loadings.get(script)?.throwing : undefined;
    if (script.isModule) merger.addStatement(...asStatement(code, waits, !!throwing));
    else merger.add(code, throwing && canGuard(code.program, throwing) ? throwing : undefined);
    if (after[index]) merger.addStatement(after[index]);
  }
  return { map: merger.joined, isModule };
}
