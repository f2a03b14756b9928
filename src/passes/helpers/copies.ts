/** Which expressions can be copied to other places. */

import { bitOf, isHarmless } from "../../analysis/effects.js";
import type { Variable } from "../../analysis/scopes.js";
import { type Expression, isFunction, literalOf, type Node } from "../../syntax/ast.js";
import { usesContext } from "../../syntax/control.js";
import { isTooDeep } from "../../syntax/depth.js";
import { contains, walk } from "../../syntax/walk.js";
import type { Context } from "../pass.js";

/** Whether an expression gives the same value whenever it is evaluated, and names only what `canName` allows. */
export function isStable(context: Context, node: Expression, canName: (variable: Variable) => boolean): boolean {
  const { scopes, effects } = context;
  if (contains(node, isFunction) || usesContext(node)) return false;
  let constants = 0n;
  walk(node, (part) => {
    const variable = scopes.variableOf(part);
    if (variable && scopes.isConstant(variable) && canName(variable)) constants |= bitOf(variable);
  });
  const own = effects.of(node);
  return isHarmless(own) && !own.allocates && (own.reads & ~constants) === 0n;
}

/** A name, or a literal so short that repeating it costs no more than a name does. */
export function isTrivial(node: Node): boolean {
  const known = literalOf(node);
  return node.type === "Identifier" || (known !== undefined && String(known.value).length < 8);
}

/** Folding a long chain of definitions into one expression would take quadratic time, and nest beyond what can be analysed. */
const MOST_NESTING = 120;

/** Whether some code can be put in a node's place without nesting too deeply. */
export function fitsAt({ scopes }: Context, place: Node, code: Node): boolean {
  return isTrivial(code) || !isTooDeep(code, MOST_NESTING - [...scopes.ancestorsOf(place)].length);
}
