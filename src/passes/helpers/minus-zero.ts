import type { Analysis } from "../../analysis/analysis.js";
import { BELOW_ZERO } from "../../analysis/flow/value.js";
import type { Node } from "../../syntax/ast.js";

/** Whether a number may be -0, which adding 0 would turn into 0. */
export function mayBeMinusZero({ flow }: Pick<Analysis, "flow">, node: Node): boolean {
  const { min, max } = flow.valueOf(node);
  const isBitwise = "operator" in node && /^(?:[~&|^]|<<|>>>?)$/.test(node.operator);
  return !isBitwise && min < 0 && max >= BELOW_ZERO;
}
