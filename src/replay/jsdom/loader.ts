import { setImmediate as drainMicrotasks } from "node:timers/promises";
import { runInContext, Script } from "node:vm";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";
import type { DOMWindow } from "jsdom";
import { unlessThrown } from "../../support/unless-thrown.js";
import { AS_MODULE } from "../cover/places.js";
import type { Clock } from "../shared/clock.js";
import { define } from "../shared/define.js";
import { hasBinaryHeader } from "../shared/header.js";
import { SVG_NAMESPACE } from "../shared/snapshot/svg.js";
import type { Resource } from "../site.js";
import { fire, type Impl, implOf, jsdomModule, reportError, wrapperOf } from "./internals.js";
import { sheetText } from "./linked-sheets.js";
import { MarkupStream } from "./markup-stream.js";
import type { Observer } from "./observer.js";
import { codeToRun } from "./patches.js";
import type { Resources } from "./resources.js";

type Task = () => void | Promise<void>;

/** An image that loads another each time must not hold up `load` for ever. */
const MAX_ROUNDS = 10;

function isModule(script: Element): boolean {
  return script.getAttribute("type")?.toLowerCase() === "module";
}

/** Loads a page in a browser's order: markup, scripts and their microtasks, `document.write`, and the load events. */
export class Loader {
  /** The header of a file that is also a deflate stream or a PNG, as the stray text that it makes. */
  header = "";
  /** Open while the file is being parsed, and again from a late `document.write` until `document.close`. */
  private stream: MarkupStream | undefined;
  private parsingFile = true;
  private encoding = "utf-8";
  /** Modules, and scripts with `defer` or `async`. They run when the markup has ended. */
  private readonly deferred: Element[] = [];
  /** What `load` waits for. Undefined once it has fired. */
  private awaited: Task[] | undefined = [];

  constructor(
    private readonly window: DOMWindow,
    private readonly clock: Clock,
    private readonly resources: Resources,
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
    implOf(document)._resourceLoader.fetch = (address: string, { element }: Impl) =>
      this.request(address, wrapperOf(element));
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

  /** jsdom would pass over a module that the page's code adds. */
  noticeScript(script: Element): void {
    if (isModule(script) && !implOf(script)._parserInserted) this.observer.unmodelled("a module added by a script");
  }

  /** Takes the bytes as from a server that names no charset. Ends when nothing is left to do at time 0. */
  async load(bytes: Uint8Array): Promise<void> {
    const { document } = this.window;
    await drainMicrotasks();
    document.replaceChildren();
    const stream = new MarkupStream(document);
    this.stream = stream;
    this.encoding = sniffEncoding(bytes).toLowerCase();
    const text = legacyHookDecode(bytes, this.encoding);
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
      for (const script of this.deferred.splice(0)) yield () => this.runDeferred(script);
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
    else if (isModule(script)) this.deferred.push(script);
    else if (script.hasAttribute("nomodule")) return;
    else if (script.matches("[src][defer], [src][async]")) this.deferred.push(script);
    else implOf(script)._eval();
  }

  private runDeferred(script: Element): void {
    const address = script.getAttribute("src");
    if (!isModule(script)) implOf(script)._eval();
    else if (address === null) this.runModule(script.textContent ?? "");
    else this.withFile(script, address, ({ bytes }) => this.runModule(new TextDecoder().decode(bytes)));
  }

  /** A module that imports and exports nothing is a strict async function. */
  private runModule(code: string): void {
    const wrapped = AS_MODULE.before + code + AS_MODULE.after;
    const isLinked =
      /\b(import|export)\b/.test(code) && (/\bimport\s*\(/.test(code) || !unlessThrown(() => new Script(wrapped)));
    if (isLinked) this.observer.unmodelled("import and export");
    else this.evaluate(wrapped);
  }

  /** Answers jsdom's request for a classic script or a sheet. */
  private request(address: string, element: Element): void {
    const impl = implOf(element);
    if (element.localName === "script") {
      const encoding = /^utf-?8$/i.test(element.getAttribute("charset") ?? "") ? "utf-8" : this.encoding;
      const run = (): void =>
        this.withFile(element, address, ({ bytes }) => impl._innerEval(legacyHookDecode(bytes, encoding), address));
      if (impl._parserInserted) run();
      else this.expect(run);
    } else if (element.localName === "link") this.link(element, address);
  }

  /** The sheet applies at once, as scripts that follow it in the markup wait for it. */
  private link(element: Element, address: string): void {
    const { addStyleSheet, createStyleSheetForElement, removeStyleSheet } = jsdomModule("css/helpers/stylesheets");
    const impl = implOf(element);
    const resource = this.resources.read(address);
    const css = resource ? sheetText(resource, address, this.encoding) : "";
    if (impl.sheet) removeStyleSheet(impl.sheet, impl);
    if (/@import\b/i.test(css)) this.observer.unmodelled("@import");
    else addStyleSheet(createStyleSheetForElement(css, impl, address), impl);
    this.expect(() => fire(element, resource ? "load" : "error"));
  }

  private withFile(script: Element, address: string, run: (resource: Resource) => void): void {
    const resource = this.resources.read(address);
    if (resource) run(resource);
    fire(script, resource ? "load" : "error");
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
    for (const script of (this.stream ?? this.reopen()).write(text)) {
      // A browser holds back the rest of the markup, and lets the script that wrote it go on.
      if (script.hasAttribute("src")) this.observer.unmodelled("a written <script src>");
      this.run(script);
    }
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
