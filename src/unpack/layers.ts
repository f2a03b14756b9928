import { withEval } from "../pack/endings.js";
import { InputError } from "../support/errors.js";
import { unlessTooDeep } from "../syntax/depth.js";
import { Budget, pastLimit } from "./budget.js";
import { unpackMixing } from "./mixing.js";
import { pageCode } from "./page.js";
import { type Peeled, peelScript, type ScriptFormat } from "./script.js";
import { parseScript } from "./syntax.js";

const CHECK_FILE =
  "Check that the file is complete, and that no editor has changed its control characters or line ends.";

const MOST_LAYERS = 32;

export interface Layer {
  format: ScriptFormat | "zip" | "deflate page";
  /** The size of what it holds. */
  bytes: number;
  /** Code beside the decoder that is no part of the text, such as `with(Math)` or `setInterval(_,16)`. */
  around: string[];
}

/** Takes off one layer after another, and keeps a record of them. */
export class Peeler {
  readonly layers: Layer[] = [];
  readonly notes: string[] = [];
  readonly budget = new Budget();
  /** How many of the layers are scripts. */
  private scripts = 0;

  add(format: Layer["format"], contents: string | Uint8Array, around: string[] = []): void {
    if (this.layers.push({ format, bytes: Buffer.byteLength(contents), around }) > MOST_LAYERS) {
      throw pastLimit(`${MOST_LAYERS} layers`);
    }
  }

  /** The innermost text of a script, or undefined if it is not packed. */
  script(given: string): string | undefined {
    const source = this.scripts === 0 ? withEval(given) : given;
    const mixed = unpackMixing(source, this.budget);
    if (mixed !== undefined) return this.inside({ format: "mixing", text: mixed, isPage: false, around: [] });
    const program = parseScript(source, this.budget);
    if (program instanceof SyntaxError) return undefined;
    const peeled = peelScript(source, program, this.budget, this.scripts === 0);
    if ("reason" in peeled) {
      if (this.scripts === 0) throw new NotUnderstood(peeled.reason);
      this.notes.push(`The text may be packed again, in a way that is not understood: ${peeled.reason}.`);
      return undefined;
    }
    if (peeled.every((layer) => this.isOutput(layer))) return undefined;
    return this.together(peeled.map((layer, index) => this.inside(index ? { ...layer, around: [] } : layer)));
  }

  /** The innermost texts of a page's packed scripts, or undefined if it has none. */
  page(html: string): string | undefined {
    const pieces = pageCode(html, this.budget);
    const results = pieces.map(({ code }) => this.scriptAmongOthers(code));
    const texts = results.filter((result) => typeof result === "string");
    if (texts.length === 0) {
      const puzzle = results.find((result) => result instanceof InputError);
      if (puzzle) throw puzzle;
      return undefined;
    }
    const others = pieces.length - texts.length;
    if (others > 0) this.notes.push(`Left out: ${others} more of the page's scripts and handlers.`);
    return this.together(texts);
  }

  /** The code that a page runs as it loads, if it has any. */
  plainPage(html: string): string | undefined {
    const scripts = pageCode(html, this.budget).flatMap(({ code, starts }) => (starts ? code : []));
    for (const script of scripts) {
      const error = parseScript(script, this.budget);
      if (error instanceof SyntaxError)
        throw new InputError({ cause: `A script in this page does not parse: ${error.message}.`, fix: CHECK_FILE });
    }
    return scripts.length > 0 ? this.together(scripts) : undefined;
  }

  /** Markup that starts no code is what a program shows, unless the entry itself is a decoder of it. */
  private isOutput({ format, text, isPage }: Peeled): boolean {
    if (!isPage || (format !== "quoted" && this.scripts === 0)) return false;
    return !pageCode(text, this.budget).some(({ starts }) => starts);
  }

  /** A shim's own use of `eval` must not stand in the way of the entry beside it. */
  private scriptAmongOthers(code: string): string | InputError | undefined {
    try {
      return this.script(code);
    } catch (error) {
      if (error instanceof NotUnderstood) return error;
      throw error;
    }
  }

  private inside({ format, text, isPage, around }: Peeled): string {
    this.add(format, text, around);
    this.scripts++;
    try {
      const inner = unlessTooDeep(() => (isPage ? this.page(text) : this.script(text)) ?? text);
      if (inner === undefined) this.notes.push("The text is nested too deeply to tell whether it is packed again.");
      return inner ?? text;
    } finally {
      this.scripts--;
    }
  }

  private together(texts: string[]): string {
    if (texts.length > 1)
      this.notes.push(`The entry has ${texts.length} texts, given in order with \`;\` on a line between.`);
    return texts.join("\n;\n");
  }
}

class NotUnderstood extends InputError {
  constructor(reason: string) {
    super({ cause: `This seems to be packed, but its decoder is not understood: ${reason}.`, fix: CHECK_FILE });
  }
}
