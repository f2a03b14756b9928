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

/** A context that logs each paint with the state that it depends on, and with how many paints lie under it. */
function addCanvas(window, log): void {
  const first = { fillStyle: "#000", strokeStyle: "#000", lineWidth: 1, font: "10px sans-serif", shift: 0 };
  const size = { width: 300, height: 150 };
  let [saved, path, painted] = [[], [], 0];
  const paint = (...words) => log(...words, `moved ${context.shift}`, `over ${painted++}`);
  const wipeIfCovered = (x, y, width, height) => {
    if (x + context.shift <= 0 && y <= 0 && width >= size.width && height >= size.height) painted = 0;
  };
  const context = {
    ...first,
    fillRect(...box) {
      wipeIfCovered(...box);
      paint("fillRect", context.fillStyle, ...box.slice(0, 4).map(Number));
    },
    clearRect: wipeIfCovered,
    fillText: (text) => paint("fillText", context.fillStyle, context.font, String(text)),
    beginPath: () => void path.splice(0),
    lineTo: (x, y) => void path.push([x + context.shift, y]),
    closePath: () => void path.push("closed"),
    fill: () => paint("fill", context.fillStyle, String(path.filter(Array.isArray))),
    stroke: () => paint("stroke", context.strokeStyle, context.lineWidth, String(path)),
    translate: (x) => void Object.assign(context, { shift: context.shift + x }),
    arc: (x, y, radius, start, end, isAnticlockwise) =>
      log("arc", x, y, radius, start, isAnticlockwise ? -end : Math.min(end - start, 2 * Math.PI)),
    save: () => void saved.push({ ...context }),
    restore: () => void Object.assign(context, saved.pop()),
  };
  const { prototype } = window.HTMLCanvasElement;
  const webgl = { ARRAY_BUFFER: 34962, bindBuffer: (target) => log("bindBuffer", target), shaderSource() {} };
  prototype.getContext = (kind) => (String(kind) === "2d" ? context : webgl);
  for (const side of Object.keys(size)) {
    size[side] = Number(window.document.querySelector("canvas")?.getAttribute(side) ?? size[side]);
    const set = (pixels) => {
      [size[side], saved, path, painted] = [pixels, [], [], 0];
      Object.assign(context, first);
    };
    Object.defineProperty(prototype, side, { get: () => size[side], set });
  }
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
