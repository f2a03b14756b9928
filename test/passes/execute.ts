/** Runs a script, and gives what it printed. */
import { inspect } from "node:util";
import { constants, createContext, runInContext } from "node:vm";
import { JSDOM, VirtualConsole } from "jsdom";
import { Random } from "../../src/support/random.js";
import { addAwkwardGlobals, Timers } from "../fuzz/window.js";

export interface Surroundings {
  /** With markup, the script runs in jsdom, and drawing on a canvas prints a line. */
  html?: string;
  /** A script to run once the program has, such as one that sends it events. */
  afterwards?: string;
}

/** Only ends a program that a faulty rewrite has made endless. */
const HANG_MS = 5000;

function addCanvas(window, log): void {
  const saved = [];
  const context = {
    fillStyle: "#000",
    fillRect: (...box) => log("fillRect", context.fillStyle, ...box.map(Number)),
    arc: (x, y, radius, start, end, isAnticlockwise) =>
      log("arc", x, y, radius, start, isAnticlockwise ? -end : Math.min(end - start, 2 * Math.PI)),
    save: () => void saved.push(context.fillStyle),
    restore: () => void Object.assign(context, { fillStyle: saved.pop() }),
  };
  const { prototype } = window.HTMLCanvasElement;
  const webgl = { ARRAY_BUFFER: 34962, bindBuffer: (target) => log("bindBuffer", target), shaderSource() {} };
  prototype.getContext = (kind) => (String(kind) === "2d" ? context : webgl);
  Object.defineProperty(prototype, "width", { get: () => 300, set: () => (context.fillStyle = "#000") });
}

/** jsdom has no `innerText`. This one is right for primitives. */
function addInnerText(window): void {
  Object.defineProperty(window.HTMLElement.prototype, "innerText", {
    set(value) {
      const lines = String(value === null ? "" : value).split("\n");
      this.replaceChildren(...lines.flatMap((line) => [window.document.createElement("br"), line]).slice(1));
    },
  });
}

export function execute(code: string, { html, afterwards = "" }: Surroundings = {}): string[] {
  const lines: string[] = [];
  const show = (value) => (typeof value === "function" ? "function" : inspect(value, { depth: 5, breakLength: 200 }));
  const log = (...values) => void lines.push(values.map(show).join(" "));
  const fail = (error) => void lines.push(`uncaught ${error?.name ?? error}`);

  const virtualConsole = new VirtualConsole().on("jsdomError", (error) => fail(error.cause ?? error));
  const dom = html === undefined ? undefined : new JSDOM(html, { runScripts: "dangerously", virtualConsole });
  const global =
    dom?.getInternalVMContext() ?? createContext(constants.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });
  const run = (text) => runInContext(text, global, { timeout: HANG_MS });
  const random = new Random(1);
  const timers = new Timers();
  if (dom) {
    addCanvas(dom.window, log);
    addInnerText(dom.window);
  } else addAwkwardGlobals(global);
  timers.install(global);
  const { setTimeout } = global;
  global.setTimeout = (task, ...rest) => setTimeout(typeof task === "string" ? () => run(task) : task, ...rest);
  global.console = { log };
  run("Math").random = () => random.next();

  try {
    run(code);
    run(afterwards);
    for (let task = timers.next(); task && lines.length < 1000; task = timers.next()) {
      task();
      run("// Runs the promise jobs that the task queued.");
    }
  } catch (error) {
    fail(error);
  }
  dom?.window.close();
  return lines;
}

/** Linked code as a script with a module's semantics. */
export function asModule(linked: string): string {
  return `(function () { "use strict";\n${linked}\n})()`;
}
