import type { Analysis } from "../../analysis/analysis.js";
import type { Variable } from "../../analysis/scopes.js";
import { canPause, isFunction, type Node } from "../../syntax/ast.js";
import { isFrameCall } from "../../syntax/frame.js";

/**
 * Whether a variable of a dweet is never needed after its frame, so that all frames can share one. Frames do not
 * overlap, so only a closure can take it into a later one: one that escapes or pauses, or one that such a closure
 * or a lasting variable holds.
 */
export function endsWithFrame({ scopes, flow }: Analysis, { owner, declaration, captured }: Variable): boolean {
  if (declaration !== owner || !isFrameCall(scopes.parentOf(owner))) return false;
  const mayLast = (node: Node): boolean => node !== owner && isFunction(node) && (canPause(node) || flow.escapes(node));
  const carriesOver = (variable: Variable): boolean =>
    scopes.isSingle(variable)
      ? flow.valueOfVariable(variable).sites.length > 0
      : [...variable.reads, ...variable.writes].some((mention) => [...scopes.ancestorsOf(mention)].some(mayLast));
  return !captured || ![...scopes.variables.values()].some(carriesOver);
}
