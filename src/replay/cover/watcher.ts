import type { Program } from "acorn";
import type { DOMWindow } from "jsdom";
import { unlessTooDeep } from "../../syntax/depth.js";
import { type Hooks, hooksOf } from "../jsdom/patches.js";
import type { Report } from "../process/protocol.js";
import type { Step } from "../shared/steps.js";
import { HOOKS, PREFIX, parseLeniently } from "./inserts.js";
import { MOST_SCRIPTS } from "./step-counts.js";

/** Watches a page from inside, by rewriting its code just before it runs. The page's markup stays as it is. */
export abstract class Watcher {
  /** The code that the page has run or was about to, in order. */
  private readonly rewritten = new Map<string, string>();
  /** Whether some code was too deep to rewrite, and so ran unwatched. */
  protected missedCode = false;

  constructor(protected readonly window: DOMWindow) {
    const evaluate = window.eval;
    const follow = (code: unknown): unknown => (typeof code === "string" ? this.rewrite(code) : code);
    this.expose(HOOKS.code, follow);
    this.expose(HOOKS.evaluator, (value: unknown) =>
      value === evaluate ? (code: unknown) => evaluate(follow(code) as string) : value,
    );
    (hooksOf.get(window) as Hooks).rewrite = (code) => this.rewrite(code);
  }

  afterStep(_step: Step): void {}

  /** Adds what it found to the report. */
  abstract finish(report: Report): void;

  protected abstract transform(code: string, program: Program): string;

  /** A constant global that no `for…in` finds. */
  protected expose(name: string, value: unknown): void {
    Object.defineProperty(this.window, name, { value });
  }

  protected rewrite(code: string): string {
    const known = this.rewritten.get(code);
    if (known !== undefined) return known;
    if (this.rewritten.size >= MOST_SCRIPTS || code.includes(PREFIX)) return code;
    const program = parseLeniently(code);
    const transformed = program ? unlessTooDeep(() => this.transform(code, program)) : code;
    this.missedCode ||= transformed === undefined;
    const result = transformed ?? code;
    this.rewritten.set(code, result);
    return result;
  }
}
