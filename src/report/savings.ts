/** What each pass saves in packed bytes, from one run of the passes. */
import { deflateRawSync } from "node:zlib";
import { encode } from "../pack/bytes.js";
import { startingModel } from "../pack/substitution/index.js";
import { removeUnused } from "../passes/data/remove-unused.js";
import { PASSES, settle } from "../passes/index.js";
import { Context, type Settings, type Trace } from "../passes/pass.js";
import { render } from "../search/index.js";
import { LETTERS } from "../search/name-table.js";
import { templateOf } from "../search/spell/index.js";
import { environmentOf, type Recipe } from "../search/variant.js";
import { sum } from "../support/sum.js";
import type { Script, Unseen } from "../syntax/ast.js";
import { unlessTooDeep } from "../syntax/depth.js";
import { Names } from "../syntax/names.js";
import { print } from "../syntax/print.js";
import { clone } from "../syntax/walk.js";
import type { PackedEntry } from "../targets/pack-entry.js";
import { isDeflated } from "../targets/target.js";
import { inTenths, toTenth } from "./shares.js";
import type { Savings } from "./types.js";

/** Golfing the text after each pass takes a whole analysis. Past this many bytes of code, `squeezed` stands in. */
const LONGEST_SPELT = 20_000;

const DESCRIPTIONS = new Map([
  ...PASSES.map(({ name, description }) => [name, description] as const),
  ["terser", "Its general rewrites, between two rounds of the passes"],
  ["search", "Chooses names, spellings and orders that repeat"],
]);

/** The code with one-letter names and no spaces. It would not run, but compresses about as its golfed text would. */
function squeezed(script: Script): string {
  const letterOf = (name: string): string =>
    LETTERS[sum([...name].map((character) => character.charCodeAt(0))) % LETTERS.length];
  return print(script).replace(/\b(\w+)\$\d+|\s+/g, (_, stem?: string) => (stem ? letterOf(stem) : ""));
}

interface Gauge {
  measure: (text: string) => number;
  by: string;
}

/** A quick stand-in for the entry's own packer. */
function gaugeFor(entry: PackedEntry, isSpelt: boolean): Gauge {
  const { packer } = entry;
  if (packer === "none" && !isDeflated(entry)) return { measure: (text) => text.length, by: "counted" };
  if (isSpelt && !isDeflated(entry) && (packer === "substitution" || packer === "regpack")) {
    return { measure: (text) => startingModel(encode(text)).undoBuffer.total, by: "packed with a greedy dictionary" };
  }
  return { measure: (text) => deflateRawSync(text, { level: 9 }).length, by: "deflated" };
}

/** Keeps the program's text as each pass leaves it. */
export class PassLog implements Trace {
  /** The texts, as the entry holds them, of the code that the passes have set aside. */
  setAside: Pick<Unseen, "declarations" | "expressions"> | undefined;
  private readonly steps: { pass: string | undefined; text: string }[] = [];
  private readonly isSpelt: boolean;

  constructor(private readonly recipe: Recipe) {
    this.isSpelt = recipe.compiled.linked.length <= LONGEST_SPELT;
  }

  onChange(pass: string | undefined, script: Script): void {
    this.setAside = script.unseen;
    if (!this.isSpelt) this.note(pass, () => squeezed(script));
    else if (pass === undefined) {
      this.note(pass, () => this.spelt(script));
      this.note(removeUnused.name, () => this.spelt(this.swept(script)));
    } else if (pass !== removeUnused.name) this.note(pass, () => this.spelt(this.swept(script)));
  }

  /** `text` is the finished program, and `codeSize` what it takes of the entry. */
  savings(entry: PackedEntry, text: string, codeSize: number): Savings {
    const { measure, by } = gaugeFor(entry, this.isSpelt);
    const steps = this.isSpelt ? [...this.steps, { pass: "search", text }] : this.steps;
    const sizes = steps.map((step) => measure(step.text));
    const scale = codeSize / (sizes.at(-1) || codeSize || 1);
    const saved = new Map<string, number>();
    for (const [index, { pass }] of steps.entries()) {
      if (pass && index > 0) saved.set(pass, (saved.get(pass) ?? 0) + (sizes[index - 1] - sizes[index]) * scale);
    }
    const rounded = inTenths([...saved.values()]);
    const written = this.isSpelt
      ? "cleared of unused code, spelt in the default way"
      : "printed with short names and no spaces";
    return {
      method:
        `Each time a pass changed the program, the program was ${written} and ${by}. A pass's saving is the sum of ` +
        "its steps, scaled so that the finished program has its true size. A pass that only prepares the way for " +
        "others may show a loss.",
      start: toTenth(entry.size + sum(rounded)),
      passes: [...saved.keys()]
        .map((name, index) => ({ name, description: DESCRIPTIONS.get(name) ?? "", saving: rounded[index] }))
        .sort((a, b) => b.saving - a.saving),
    };
  }

  private note(pass: string | undefined, write: () => string): void {
    const text = unlessTooDeep(write);
    if (text !== undefined) this.steps.push({ pass, text });
  }

  private spelt(script: Script): string {
    return render(templateOf(script, environmentOf(this.recipe)));
  }

  /** A copy without dead code, so that the saving goes to the pass that made the code dead. */
  private swept(script: Script): Script {
    const [copy, names] = [clone(script), new Names()];
    names.avoid(copy);
    const settings: Settings = { assume: this.recipe.assume, decide: (_, usual) => usual };
    settle(new Context(copy, environmentOf(this.recipe), names, settings), [removeUnused]);
    return copy;
  }
}
