/** The calls that find elements by a selector, an id or a class. */
import type { Analysis } from "../../analysis/analysis.js";
import { isOnly, NUMERIC } from "../../analysis/flow/value.js";
import { isMethodCall, type Node } from "../../syntax/ast.js";
import { fixedTextOf, knownTextsOf, termsOf } from "./string-sources.js";

export const BY_SELECTOR = ["querySelector", "querySelectorAll", "closest", "matches"];
export const SEARCHING = [...BY_SELECTOR, "getElementById", "getElementsByClassName", "getElementsByTagName"];

/** The texts that an expression may be, with `0` for each number that is put into one. */
export function patternsOf(analysis: Analysis, node: Node): readonly string[] | undefined {
  const terms = termsOf(node)?.map(
    (term) => fixedTextOf(term) ?? (isOnly(analysis.flow.valueOf(term), NUMERIC) ? "0" : undefined),
  );
  return terms && !terms.includes(undefined) ? [terms.join("")] : knownTextsOf(analysis, node);
}

/** Whether a mention of a searching method is a call that goes only by tags, ids, classes and `data-` attributes. */
export function isPlainSearch(analysis: Analysis, member: Node): boolean {
  const call = analysis.scopes.parentOf(member);
  const [selector] = isMethodCall(call, ...SEARCHING) && call.callee === member ? call.arguments : [];
  const isPlain = (text: string): boolean =>
    /^(?:[\w\s.#,>-]|\[data-[\w-]+(?:=["']?[\w-]*["']?)?\])+$/.test(text) &&
    !/(?<![\w.#-])(?:script|style|head|body|html)\b/i.test(text);
  return (selector && patternsOf(analysis, selector)?.every(isPlain)) ?? false;
}
