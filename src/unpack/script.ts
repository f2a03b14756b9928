import type { AnyNode, Program } from "acorn";
import { InputError } from "../support/errors.js";
import type { Budget } from "./budget.js";
import { type Found, Reader } from "./reader.js";
import { followAll } from "./statements.js";
import { isFunction, nameOf, visit } from "./syntax.js";

export type ScriptFormat = "substitution" | "mixing" | "roadroller" | "two-in-one" | "three-in-two" | "quoted";

/** One layer of packing, taken off a script. */
export interface Peeled {
  format: ScriptFormat;
  text: string;
  /** The text is written to the document, and not run. */
  isPage: boolean;
  /** The script's code besides its decoder. */
  around: string[];
}

/** A script that seems packed, in a way that is not understood. */
export interface Puzzle {
  reason: string;
}

const RUNS_TEXT = /^(?:eval|Function|setInterval|setTimeout|write)$/;

/** Amid longer code, a computed text counts as a packed part from this length. */
const SHORTEST_PART = 256;

interface Survey {
  runsText: boolean;
  /** It evaluates something as it starts, or it is mostly one string and has a way to run one. */
  seemsPacked: boolean;
}

function survey(program: Program, length: number): Survey {
  let [runsText, evaluates, evaluatesAtStart, decodes, longest] = [false, false, false, false, 0];
  visit(program, (node, ancestors) => {
    if (node.type === "TemplateElement" || node.type === "Literal") longest = Math.max(longest, node.end - node.start);
    const name = node.type === "Literal" ? "" : (nameOf(node) ?? "");
    decodes ||= /^(?:split|unescape|fromCharCode)$/.test(name);
    if (!RUNS_TEXT.test(name)) return;
    runsText = true;
    const parent = ancestors.at(-2) as AnyNode;
    const first = parent.type === "CallExpression" && parent.callee === node ? parent.arguments[0] : undefined;
    const isPlain = first?.type === "Literal" || (first?.type === "TemplateLiteral" && first.expressions.length === 0);
    if (name !== "eval" || isPlain) return;
    evaluates = true;
    evaluatesAtStart ||= !ancestors.some(isFunction);
  });
  return { runsText, seemsPacked: evaluatesAtStart || (runsText && (evaluates || decodes) && longest > length / 2) };
}

function formatOf({ applied }: Found, source: string): ScriptFormat {
  if (applied.has("roadroller")) return "roadroller";
  if (applied.has("escape") && applied.has("unescape"))
    return source.includes("$1%$3$2%") ? "three-in-two" : "two-in-one";
  return [".join", ".replace", ".replaceAll"].some((name) => applied.has(name)) ? "substitution" : "quoted";
}

/** The texts that a script unpacks, by its outermost layer. None if it is not packed. */
export function peelScript(source: string, program: Program, budget: Budget, isOutermost: boolean): Peeled[] | Puzzle {
  const { runsText, seemsPacked } = survey(program, source.length);
  if (!runsText) return [];
  const reader = new Reader(source, budget);
  try {
    followAll(program.body, reader);
  } catch (error) {
    // An ordinary program may well begin with a long loop.
    if (error instanceof InputError && !seemsPacked && !reader.applied.has(".join")) return [];
    throw error;
  }
  const { around, found, reason } = reader;
  const peeled = found.map((one) => ({
    format: formatOf(one, source),
    text: one.text,
    isPage: one.sink.endsWith("write"),
    around,
  }));
  const [inside, outside] = [found.map(({ text }) => text), around].map((texts) => texts.join("").length);
  // A program that runs some small string is not thereby packed, and inside a packed text `eval("…")` is its author's.
  const isPacked = peeled.some(({ format }) => format === "quoted")
    ? isOutermost && found.length === 1 && outside === 0
    : outside < source.length / 2 || outside <= inside || (isOutermost && inside >= SHORTEST_PART);
  if (found.length > 0 && isPacked) return peeled;
  return seemsPacked && reason !== undefined ? { reason } : [];
}
