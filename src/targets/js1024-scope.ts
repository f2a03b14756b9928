/**
 * Until 2022, the js1024 shim ran an entry by `eval` inside a function, or inside a button's `onclick`. Since 2024 it
 * runs it in the global scope. These are the programs that can tell the difference.
 */
import type { Program } from "acorn";
import { outermostNodes, variablesOf } from "../pack/eval-safety/reading.js";
import { hiddenByEval } from "../pack/eval-safety/scope.js";
import { isStrict, sharedWithWindow } from "../pack/eval-safety/strict.js";
import { withParents } from "../syntax/nodes.js";

/** Common globals that neither a button nor the document has a member for. */
const WINDOW_ONLY = new Set(
  `alert atob btoa cancelAnimationFrame clearInterval clearTimeout confirm console crypto decodeURIComponent
  devicePixelRatio document encodeURIComponent escape globalThis innerHeight innerWidth isFinite isNaN localStorage
  navigator parseFloat parseInt performance prompt requestAnimationFrame screen self setInterval setTimeout
  speechSynthesis structuredClone top undefined unescape webkitAudioContext window`.split(/\s+/),
);

/** Of a button's and the document's members, only `id` is this short, and only `URL` and the constants have a capital. */
export function isClearOfButton(name: string): boolean {
  if (name.length <= 2) return name !== "id";
  return /^[A-Z]/.test(name) ? name !== "URL" && !name.includes("_") : WINDOW_ONLY.has(name);
}

/**
 * In a button's `onclick`, `this` is the button, and a bare name is looked up in the button and the document before the
 * window: `onkeydown=f` sets the button's handler. A local variable with such a name counts too, which is safe.
 */
export function noticesButton(program: Program): boolean {
  return (
    outermostNodes(program).some(({ type }) => type === "ThisExpression") ||
    withParents(program).some(([node]) => node.type === "Identifier" && !isClearOfButton(node.name))
  );
}

/**
 * Inside a function, a top-level `var` or `function` is local: `setInterval("draw()")` cannot see it, `var onclick=f`
 * sets no handler, and `var c=c` hides the shim's `c`.
 */
export function declaresGlobals(program: Program, text: string, shimGlobals: readonly string[]): boolean {
  return (
    sharedWithWindow(program) !== undefined ||
    hiddenByEval(text, { isInFunction: true }) !== undefined ||
    variablesOf(program).some((name) => shimGlobals.includes(name))
  );
}

/** As the body of a function, strict code has no `this`, and `#!` is no comment. */
export function canBeBody(program: Program, text: string): boolean {
  return !isStrict(program) && !text.startsWith("#!");
}
