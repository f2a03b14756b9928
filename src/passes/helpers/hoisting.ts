import { commute } from "../../analysis/effects.js";
import { passageInto, statementOf } from "../../analysis/order.js";
import type { Node, Statement } from "../../syntax/ast.js";
import type { Context } from "../pass.js";

/** The statement before which some code can run instead of where it stands, if there is one. */
export function hoistingPoint(context: Context, node: Node, moved: readonly Node[]): Statement | undefined {
  const holder = statementOf(context, node);
  const passage = holder && passageInto(context, holder, node);
  return passage?.isCertain && commute(passage.effects, context.effects.of(...moved))
    ? (holder as Statement)
    : undefined;
}
