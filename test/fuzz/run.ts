import { promiseHooks } from "node:v8";
import { constants, createContext, Script } from "node:vm";
import { Random } from "../../src/support/random.js";
import { describe } from "./describe.js";
import { addAwkwardGlobals, Timers } from "./window.js";

export interface Outcome {
  /** One line for each `console.log`. */
  lines: string[];
  /** What ended or spoiled the run: an uncaught exception, a timeout or too much output. */
  error?: string;
}

const MOST_LINES = 2000;
const MOST_TASKS = 500;
const REFERENCE_TIMEOUT_MS = 250;
const VARIANT_TIMEOUT_MS = 750;

const TASK = Symbol.for("task");
const runTask = new Script('this[Symbol.for("task")]()');
// Made inside the context, so that the handlers run on its own microtask queue.
const rejectionWatcher = new Script("(promises, report) => promises.forEach((one) => one.catch((e) => report(e)))");
const hideFunctionText = new Script("Function.prototype.toString = () => { throw new TypeError('source text') }");

function run(code: string, timeout: number, prepare: (global: Record<string, unknown>) => void): Outcome {
  const outcome: Outcome = { lines: [] };
  const fail = (error: unknown): void => {
    outcome.error ??= describe(error);
  };
  const log = (...values: unknown[]): void => {
    if (outcome.lines.length < MOST_LINES) outcome.lines.push(values.map((value) => describe(value)).join(" "));
    else fail("too much output");
  };

  const global = createContext(constants.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });
  const random = new Random(1);
  const timers = new Timers();
  global.Math.random = (): number => random.next();
  Object.assign(global, { console: { log }, reportError: fail });
  timers.install(global);
  prepare(global);
  const perform = (task: () => void): void => {
    Reflect.set(global, TASK, task);
    runTask.runInContext(global, { timeout });
  };

  const promises: Promise<unknown>[] = [];
  const stopCollecting = promiseHooks.onInit((promise) => promises.push(promise));
  try {
    new Script(code).runInContext(global, { timeout });
    for (let task = timers.next(), count = 0; task && !outcome.error; task = timers.next()) {
      if (++count > MOST_TASKS) fail("too many timers");
      else perform(task);
    }
  } catch (error) {
    fail(error);
  } finally {
    stopCollecting();
  }
  // Generated programs reject no promise. A rejection left unhandled would end this process.
  if (promises.length > 0) {
    const watch = rejectionWatcher.runInContext(global);
    try {
      perform(() => watch(promises, fail));
    } catch (error) {
      fail(error);
    }
  }
  return outcome;
}

/** Runs linked code as the module that it is. Reading the window's names or a function's text is an error here. */
export function runReference(linked: string): Outcome {
  return run(`(function () { "use strict";\n${linked}\n})()`, REFERENCE_TIMEOUT_MS, (global) => {
    hideFunctionText.runInContext(global);
  });
}

/** Runs compiled code as a page's classic script. */
export function runVariant(code: string): Outcome {
  return run(code, VARIANT_TIMEOUT_MS, addAwkwardGlobals);
}

export function formatOutcome({ lines, error }: Outcome): string {
  return [...lines, ...(error ? [`failed: ${error}`] : [])].join("\n");
}
