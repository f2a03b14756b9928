/** Finds, in the golfed code, what the passes had to leave. */
import type { SourceMap } from "../compile/source-map.js";
import type { Leftover } from "../passes/leftovers.js";
import type { Left } from "../project/leftovers.js";
import { displayPath } from "../support/files.js";
import { literalsIn } from "./literals.js";
import type { PassLog } from "./pass-log.js";
import type { Stretch } from "./types.js";

/** Where each piece of code that was set aside stands. `log` must have traced the run that gave `leftovers`. */
export function setAsideIn(code: string, leftovers: readonly Leftover[], log: PassLog): Map<Leftover, Stretch> {
  const declarations = [...(log.setAside?.declarations ?? [])];
  const expressions = [...(log.setAside?.expressions ?? [])];
  const headOf = (text = ""): string | undefined => /^(?:async\s+)?function[\s*]+([^\s(]+)/.exec(text)?.[1];
  const found = new Map<Leftover, Stretch>();
  // Each list is in the order of the source, as the leftovers are.
  for (const leftover of new Set(leftovers)) {
    if (leftover.kind !== "code") continue;
    const isDeclaration = declarations.length > 0 && headOf(leftover.text) === headOf(declarations[0]);
    const kept = (isDeclaration ? declarations : expressions).shift() ?? "";
    const start = code.indexOf(kept);
    if (kept && start >= 0) found.set(leftover, [start, start + kept.length]);
  }
  return found;
}

interface Program {
  code: string;
  leftovers: readonly Leftover[];
  setAside: ReadonlyMap<Leftover, Stretch>;
  /** Of the linked code. */
  map: SourceMap;
}

/** For each of `listed`, the code, names and strings that it kept. No two stretches of one overlap. */
export function stretchesLeft(listed: readonly Left[], { code, leftovers, setAside, map }: Program): Stretch[][] {
  if (listed.length === 0) return [];
  const [words, literals] = [[...code.matchAll(/[\w$]+/g)], literalsIn(code)];
  return listed.map(({ kind, cause, place, names }): Stretch[] => {
    if (kind === "program") return [[0, code.length]];
    const own = leftovers.filter((other) => {
      if (other.kind !== kind || other.cause !== cause) return false;
      const at = other.offset === undefined ? undefined : map.placeAt(other.offset);
      return at?.line === place?.line && (at && displayPath(at.file)) === place?.file;
    });
    const texts = new Set(own.map(({ text }) => text));
    const whole =
      kind === "code"
        ? [...setAside].filter(([leftover]) => own.includes(leftover)).map(([, stretch]) => stretch)
        : literals.filter(({ value }) => texts.has(String(value))).map(({ start, end }): Stretch => [start, end]);
    const kept = new Set(names);
    const mentions = words
      .filter(({ 0: word, index }) => kept.has(word) && !whole.some(([start, end]) => start <= index && index < end))
      .map(({ 0: word, index }): Stretch => [index, index + word.length]);
    return [...whole, ...mentions];
  });
}
