import { expandsTooFar, MOST_UNPACKED } from "../pack/limits.js";
import { unlessThrown } from "../support/unless-thrown.js";
import type { Budget } from "./budget.js";
import { Callback, toText, Unknown, type Value } from "./values.js";

const LONGEST_PATTERN = 1000;

/** What matches a fixed number of characters: an escape, a class or a plain character, perhaps with a small count. */
const ATOM = /(?:\\[^1-9k]|\[(?:\\.|[^\\\]])*\]|[^\\[()|*+?{])(?:\{(\d\d?)\})?/gs;

/** With each character as `a`: runs, perhaps in plain groups, and a repeat only at the end, where nothing can undo it. */
const LINEAR = /^(?:a|\(a+\))*(?:a[*+?])?$/;

/** How many characters a pattern may look at in one place. Refuses one that could backtrack. */
function widthOf({ source }: RegExp): number {
  const shape =
    source.length > LONGEST_PATTERN ? "?" : source.replace(ATOM, (_, count) => "a".repeat(Number(count ?? 1)));
  if (shape.length <= LONGEST_PATTERN && shape.split("|").every((branch) => LINEAR.test(branch))) return shape.length;
  throw new Unknown(`its pattern is past the limit of ${LONGEST_PATTERN} characters with one repeat, at the end`);
}

/** A pattern that is safe to match against `text`, and has been paid for. */
export function patternFor(value: Value, text: string, budget: Budget): RegExp {
  const source = value instanceof RegExp || value === undefined ? value : toText(value, budget);
  if (typeof source === "string") budget.list(source.length);
  const pattern = source instanceof RegExp ? source : unlessThrown(() => new RegExp(source ?? ""));
  if (!pattern) throw new Unknown("it has an invalid pattern");
  if (/[uv]/.test(pattern.flags) && /\\[pPq]|\[.*\[/s.test(pattern.source)) throw new Unknown("it uses Unicode sets");
  budget.list(pattern.source.length);
  budget.read(text.length * widthOf(pattern));
  return pattern;
}

/** What a replacement such as `$1%` gives for one match. */
function fill(replacement: string, [match, ...groups]: Value[], budget: Budget): string {
  if (/\$[`'<]|\$\d\d/.test(replacement)) throw new Unknown("its replacement uses more than `$&` and `$1` to `$9`");
  budget.write(replacement.length + (replacement.split("$").length - 1) * String(match).length);
  return replacement.replace(/\$([$&1-9])/g, (reference, name) => {
    if (name === "$" || name === "&") return name === "$" ? name : String(match);
    return Number(name) <= groups.length - 2 ? String(groups[name - 1] ?? "") : reference;
  });
}

/** `replace` or `replaceAll`, which stops as soon as its result is too long. */
export function replace(text: string, search: Value, by: Value, all: boolean, budget: Budget): string {
  const pattern = search instanceof RegExp ? patternFor(search, text, budget) : toText(search, budget);
  if (all && pattern instanceof RegExp && !pattern.global) throw new Unknown("its replaceAll would throw");
  const replacement = by instanceof Callback ? by : toText(by, budget);
  let length = 0;
  budget.read(text.length);
  const result = text[all ? "replaceAll" : "replace"](pattern, (...args) => {
    budget.list(8);
    const piece =
      typeof replacement === "string" ? fill(replacement, args, budget) : toText(replacement.call(args), budget);
    length += piece.length;
    if (length > MOST_UNPACKED) throw expandsTooFar();
    return piece;
  });
  budget.write(result.length);
  return result;
}
