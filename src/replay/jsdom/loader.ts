import { setImmediate as drainMicrotasks } from "node:timers/promises";
import { runInContext } from "node:vm";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";
import type { DOMWindow } from "jsdom";
import type { Clock } from "../shared/clock.js";
import { define } from "../shared/define.js";
import { hasBinaryHeader } from "../shared/header.js";
import { SVG_NAMESPACE } from "../shared/snapshot/svg.js";
import { fire, implOf, reportError } from "./internals.js";
import { MarkupStream } from "./markup-stream.js";
import type { Observer } from "./observer.js";
import { codeToRun } from "./patches.js";

type Task = () => void | Promise<void>;

/** An image that loads another each time must not hold up `load` for ever. */
const MAX_ROUNDS = 10;

/** Loads a page in a browser's order: markup, scripts and their microtasks, `document.write`, and the load events. */
export class Loader {
  /** The header of a file that is also a deflate stream or a PNG, as the stray text that it makes. */
  header = "";
  /** Open while the file is being parsed, and again from a late `document.write` until `document.close`. */
  private stream: MarkupStream | undefined;
  private parsingFile = true;
  private readonly modules: Element[] = [];
  /** What `load` waits for. Undefined once it has fired. */
  private awaited: Task[] | undefined = [];

  constructor(
    private readonly window: DOMWindow,
    private readonly clock: Clock,
    private readonly observer: Observer,
  ) {
    const { document } = window;
    define(window.Document.prototype, {
      write: (...parts: unknown[]) => this.write(parts.map(String).join("")),
      writeln: (...parts: unknown[]) => this.write(`${parts.map(String).join("")}\n`),
      open: () => {
        if (!this.parsingFile) this.reopen();
        return document;
      },
      close: () => this.close(),
    });
    // jsdom's constructor would announce that its empty document has loaded.
    implOf(document).close = () => {};
  }

  /** Queues the arrival of something that the page's `load` event waits for, such as an image. */
  expect(task: Task): void {
    if (this.awaited) this.awaited.push(task);
    else this.clock.after(0, task);
  }

  /** A sheet that is replaced before it has loaded sends no event. */
  expectStyleSheet(style: HTMLStyleElement): void {
    const { sheet } = style;
    this.expect(() => {
      if (style.sheet === sheet) fire(style, "load");
    });
  }

  /** Takes the bytes as from a server that names no charset. Ends when nothing is left to do at time 0. */
  async load(bytes: Uint8Array): Promise<void> {
    const { document } = this.window;
    await drainMicrotasks();
    document.replaceChildren();
    const stream = new MarkupStream(document);
    this.stream = stream;
    const text = legacyHookDecode(bytes, sniffEncoding(bytes).toLowerCase());
    for (const script of stream.write(text)) await drainMicrotasks(this.run(script));
    if (hasBinaryHeader(text)) this.header = document.body?.firstChild?.nodeValue ?? "";
    stream.end();
    this.stream = undefined;
    this.parsingFile = false;
    for (const task of this.finishing()) {
      await task();
      await drainMicrotasks();
    }
    await this.clock.runFrame(0);
  }

  /** What follows the end of the markup. It stops if the page starts writing a new document. */
  private *finishing(): Generator<Task> {
    const { window } = this;
    const { document } = window;
    const become = (state: DocumentReadyState) => (): void => {
      implOf(document).readyState = state;
    };
    const steps = function* (this: Loader): Generator<Task> {
      yield become("interactive");
      for (const script of this.modules.splice(0)) yield () => this.runModule(script);
      yield () => fire(document, "DOMContentLoaded", { bubbles: true });
      yield () => document.querySelector<HTMLElement>("[autofocus]")?.focus();
      for (let round = 0; round < MAX_ROUNDS; round++) yield* this.awaited?.splice(0) ?? [];
      this.stopWaiting();
      yield become("complete");
      for (const svg of Array.from(document.getElementsByTagName("svg"))) yield () => fire(svg, "load");
      yield () => fire(window, "load");
      yield () => fire(window, "pageshow");
    };
    for (const task of steps.call(this)) {
      if (this.stream) return;
      yield task;
    }
  }

  private run(script: Element): void {
    if (script.namespaceURI === SVG_NAMESPACE) this.evaluate(script.textContent ?? "");
    else if (script.getAttribute("type")?.toLowerCase() === "module") this.modules.push(script);
    else if (!script.hasAttribute("nomodule")) implOf(script)._eval();
  }

  /** A module that imports and exports nothing is a strict async function. */
  private runModule(script: Element): void {
    const code = script.textContent ?? "";
    if (/\b(import|export)\b/.test(code)) this.observer.unmodelled("import and export");
    else this.evaluate(`(async function () { "use strict"; ${code}\n})()`);
  }

  private evaluate(code: string): void {
    try {
      runInContext(codeToRun(this.window, code), this.window, {
        filename: this.window.document.URL,
        displayErrors: false,
      });
    } catch (error) {
      reportError(this.window, error);
    }
  }

  private write(text: string): void {
    for (const script of (this.stream ?? this.reopen()).write(text)) this.run(script);
  }

  /** Writing to a finished document empties it, and takes away every listener. */
  private reopen(): MarkupStream {
    const { window } = this;
    const { document } = window;
    for (const target of [window, document, ...Array.from(document.getElementsByTagName("*"))]) {
      implOf(target)._eventListeners = Object.create(null);
      (target === window ? window : implOf(target))._initGlobalEvents?.();
    }
    document.replaceChildren();
    implOf(document).readyState = "loading";
    this.stopWaiting();
    this.stream = new MarkupStream(document);
    return this.stream;
  }

  private stopWaiting(): void {
    for (const task of this.awaited ?? []) this.clock.after(0, task);
    this.awaited = undefined;
  }

  private close(): void {
    if (this.parsingFile || !this.stream) return;
    this.stream.end();
    this.stream = undefined;
    for (const task of this.finishing()) task();
  }
}
