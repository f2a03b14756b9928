import type { Program } from "acorn";
import type { DOMWindow } from "jsdom";
import { LineIndex } from "../../support/lines.js";
import type { CodePlace } from "../process/protocol.js";
import { PREFIX, rewrite } from "./inserts.js";

export const THROW = `${PREFIX}Throw`;
const SCRIPT = `${PREFIX}Script`;
const FRAME = new RegExp(`\\${SCRIPT}(\\d+):(\\d+):(\\d+)\\)?$`, "gm");

/** Finds where an uncaught error came from: by its stack trace, or by the `throw` of a value that has none. */
export class ThrowTracer {
  private readonly scripts: string[] = [];
  private readonly statements: CodePlace[] = [];
  private lastThrow?: { value: unknown; place: CodePlace };
  private uncaught?: { value: unknown };

  /** `isSought` is asked just before each error is reported. The last that it accepts is the one traced. */
  constructor(
    window: DOMWindow,
    private readonly isSought: () => boolean,
  ) {
    window.addEventListener("error", ({ error }) => this.hear(error));
    process.prependListener("unhandledRejection", this.hear);
  }

  /** What the rewritten code calls with the value of each `throw`. */
  readonly onThrow = (statement: number, value: unknown): unknown => {
    this.lastThrow = { value, place: this.statements[statement] };
    return value;
  };

  /** Adds no line, and gives the script a name for stack traces to show. */
  transform(code: string, program: Program): string {
    const marked = rewrite(code, program, (node, inserts) => {
      if (node.type !== "ThrowStatement") return;
      inserts.wrap(node.argument, ` ${THROW}(${this.statements.push({ code, offset: node.start }) - 1},(`, "))");
    });
    return `${marked}\n//# sourceURL=${SCRIPT}${this.scripts.push(code) - 1}`;
  }

  /** The place of the error, and then its callers. */
  finish(): CodePlace[] {
    process.off("unhandledRejection", this.hear);
    if (!this.uncaught) return [];
    const { value } = this.uncaught;
    const frames = [...String(Object(value).stack).matchAll(FRAME)].map(([, script, line, column]) => {
      const code = this.scripts[Number(script)];
      const { starts } = new LineIndex(code, "script");
      // What was inserted may push a column past the end of its line.
      const end = (starts[Number(line)] ?? code.length) - 1;
      return { code, offset: Math.min(starts[Number(line) - 1] + Number(column) - 1, end) };
    });
    return frames.length === 0 && this.lastThrow && this.lastThrow.value === value ? [this.lastThrow.place] : frames;
  }

  private readonly hear = (value: unknown): void => {
    if (this.isSought()) this.uncaught = { value };
  };
}
