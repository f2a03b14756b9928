import { inspect } from "node:util";
import type { Note, Report } from "../process/protocol.js";
import { EMPTY_HASH, mixText } from "../shared/hash.js";
import { ENGINE_ERRORS } from "../shared/output.js";

/** What a call to an API that jsdom lacks looks like: `x.name is not a function`. Missing globals name themselves. */
const MISSING_API = /\.\w{4,} is not a (function|constructor)/;
/** A page may write a new style sheet on every frame. */
const MOST_TEXTS = 100;

/** Collects what happens during one step that leaves no trace on the page: output, sounds and errors. */
export class Observer {
  readonly report: Report = { observed: false, unmodelled: [], unchecked: [], texts: [], lines: [] };
  step = 0;
  /** Whether this step is to be described, and not only hashed. */
  explaining = false;
  hash = EMPTY_HASH;

  begin(step: number, explaining: boolean): void {
    this.step = step;
    this.explaining = explaining;
    this.hash = EMPTY_HASH;
  }

  log(line: string, compared = line): void {
    this.report.observed = true;
    this.compare(line, compared);
  }

  /** As `log`, but it does not count as a sign that the page works. Only `compared` decides whether two pages agree. */
  compare(line: string, compared = line): void {
    this.hash = mixText(this.hash, compared);
    if (this.explaining) this.report.lines.push(line);
  }

  uncaught(thrown: unknown): void {
    const { name, message, code } = Object(thrown);
    if (typeof code === "string" && code.startsWith("ERR_VM_DYNAMIC_IMPORT")) this.unmodelled("import and export");
    const text = typeof name === "string" && typeof message === "string" ? `${name}: ${message}` : inspect(thrown);
    this.report.error ??= this.note(text);
    this.compare(`uncaught ${text}`, ENGINE_ERRORS.has(name) ? name : text);
    if (ENGINE_ERRORS.has(name) && MISSING_API.test(message)) this.report.missingApi ??= this.note(text);
  }

  unmodelled(name: string): void {
    const { unmodelled } = this.report;
    if (!unmodelled.some(({ text }) => text === name)) unmodelled.push(this.note(name));
  }

  unchecked(name: string): void {
    if (!this.report.unchecked.includes(name)) this.report.unchecked.push(name);
  }

  text(look: Report["texts"][number]["look"], text: string): void {
    const { texts } = this.report;
    const hash = mixText(EMPTY_HASH, look + text);
    if (texts.length < MOST_TEXTS && !texts.some((known) => known.hash === hash))
      texts.push({ look, hash, step: this.step });
  }

  missed(target: string): void {
    this.report.missed ??= this.note(target);
    this.log(target);
  }

  private note(text: string): Note {
    return { step: this.step, text };
  }
}
