/** Trees that are too deep to recurse through, such as a chain of a thousand `else if`s. */
import type { Node } from "./ast.js";
import { forEachChild } from "./walk.js";

/** Within this, the analysis fits Node's stack, and its time stays in proportion. */
const MOST_DEPTH = 500;

export function isTooDeep(root: Node, most = MOST_DEPTH): boolean {
  let isDeeper = most <= 0;
  forEachChild(root, (child) => (isDeeper ||= isTooDeep(child, most - 1)));
  return isDeeper;
}

/** The result of some work, or undefined if it overflows the stack: a pass can nest what was flat, like early returns. */
export function unlessTooDeep<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (/^(?:Maximum call stack size|Not enough stack space)/.test((error as Error).message)) return undefined;
    throw error;
  }
}
