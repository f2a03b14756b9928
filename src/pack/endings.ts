/** Every decoder ends in `eval(text)`. These are the other endings that a contest's page can call for. */
import type { AnyNode, CallExpression } from "acorn";
import { scriptIn } from "./eval-safety/reading.js";

/** The escape keeps the letters "eval" out of the script, and `?.` runs the text in the global scope. */
const GLOBAL_EVAL = "ev\\u0061l?.";

/** In a string, `\a` is just `a`. */
const HIDDEN_EVAL = "ev\\al";

export interface Ending {
  /** The text's top-level `var` and `function` declarations must be the window's. */
  isGlobal: boolean;
  /** A word for the script to hold, which does nothing. */
  word?: string;
}

function lastExpression(script: string): AnyNode | undefined {
  const last = scriptIn(script)?.body.at(-1);
  return last?.type === "ExpressionStatement" ? last.expression : undefined;
}

function isCallOf(node: AnyNode | undefined, name: string): node is CallExpression {
  const callee = node?.type === "CallExpression" && node.arguments.length === 1 ? node.callee : undefined;
  return callee?.type === "Identifier" && callee.name === name;
}

function argumentIn(script: string, { arguments: [{ start, end }] }: CallExpression): string {
  return script.slice(start, end);
}

/**
 * `…;eval(_)` → `…;Function(_)()`. The text then runs clear of the scope that the decoder is in, and the script no
 * longer holds the letters "eval". A decoder has those nowhere else but in its strings.
 */
export function withoutEval(decoder: string, { isGlobal, word }: Ending): string {
  const call = lastExpression(decoder);
  if (!isCallOf(call, "eval")) throw new Error("The decoder does not end in eval.");
  const text = argumentIn(decoder, call);
  const ending = isGlobal
    ? `${GLOBAL_EVAL}(${text})${word ? `//${word}` : ""}`
    : `Function(${text})${word ? `\`${word}\`` : "()"}`;
  return (decoder.slice(0, call.start) + ending).replaceAll("eval", HIDDEN_EVAL);
}

function runningCall(node: AnyNode | undefined): AnyNode | undefined {
  if (node?.type === "SequenceExpression") {
    const [call, value, ...others] = node.expressions;
    return others.length === 0 && /^(Identifier|Literal)$/.test(value.type) && isCallOf(call, "eval")
      ? call
      : undefined;
  }
  if (node?.type === "ChainExpression") return isCallOf(node.expression, "eval") ? node.expression : undefined;
  const callee = node?.type === "TaggedTemplateExpression" ? node.tag : node?.type === "CallExpression" && node.callee;
  return callee && isCallOf(callee, "Function") ? callee : undefined;
}

/** The inverse of `withoutEval`, which also drops the value from `eval(_),G`. Any other script stays as it is. */
export function withEval(script: string): string {
  // Spares most scripts a parse.
  if (!/\)(?:\(\)|`\w+`|,[\w$]+|,"")\s*$/.test(script) && !script.includes(GLOBAL_EVAL)) return script;
  const last = lastExpression(script);
  const call = runningCall(last);
  if (!last || call?.type !== "CallExpression") return script;
  return `${script.slice(0, last.start)}eval(${argumentIn(script, call)})`.replaceAll(HIDDEN_EVAL, "eval");
}
