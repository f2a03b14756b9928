// Everything that reaches behind jsdom's public interface. package.json holds jsdom to one minor version for it.
import { createRequire } from "node:module";
// Its modules require each other in circles, and load properly only from its main one.
import "jsdom";
import type { DOMWindow } from "jsdom";
import type { Parser, ParserOptions, TreeAdapter, TreeAdapterTypeMap } from "parse5";

const require = createRequire(createRequire(import.meta.url).resolve("jsdom"));

/** The object that does the work behind one that a page holds. */
// biome-ignore lint/suspicious/noExplicitAny: jsdom publishes no types for its insides
export type Impl = any;

const idl = require("./generated/idl/utils.js");
const events = require("./jsdom/living/helpers/events.js");
const parse5: { Parser: typeof Parser } = require("parse5");

export const implOf: (wrapper: object) => Impl = idl.implForWrapper;
export const wrapperOf: <Wrapper>(impl: Impl) => Wrapper = idl.wrapperForImpl;

/** Tells `onerror` and then the console of an error that nothing caught. */
export const reportError: (
  window: DOMWindow,
  error: unknown,
) => void = require("./jsdom/living/helpers/runtime-script-errors.js");

/** A module by its path in jsdom's `living` folder. */
export function jsdomModule(path: string): Impl {
  return require(`./jsdom/living/${path}.js`);
}

/** Sends an event as the browser's own. The window's `load` is the one whose target is the document. */
export function fire(target: object, type: string, init: EventInit = {}): void {
  const impl = implOf(target);
  events.fireAnEvent(type, impl, undefined, init, type === "load" && !("nodeType" in impl));
}

/** The prototype behind one of jsdom's classes, such as `nodes/HTMLImageElement`. */
export function implPrototype(path: string): Impl {
  return jsdomModule(`${path}-impl`).implementation.prototype;
}

type Tree = TreeAdapterTypeMap<Impl, Impl, Impl, Impl, Impl, Impl>;

/** A parser that builds this document, and that can be fed a piece at a time. */
export function createParser(
  document: Document,
  adapt: (adapter: TreeAdapter<Tree>) => void,
  onScript: (script: Impl) => void,
): Parser<Tree> {
  const { Parser } = parse5;
  // jsdom does not export its tree adapter, but hands one to `parse`.
  const { parse } = Parser;
  Parser.parse = (_, options) => options;
  const impl = implOf(document);
  const options: Required<ParserOptions<Tree>> = require("./jsdom/browser/parser/html.js").parseIntoDocument("", impl);
  Parser.parse = parse;
  adapt(options.treeAdapter);
  return Reflect.construct(Parser, [options, impl, null, onScript]);
}
