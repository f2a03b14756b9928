import type { Analysis } from "../../../analysis/analysis.js";
import { isHarmless } from "../../../analysis/effects.js";
import { type Expression, type Fn, isLoop, isNamed, type Node } from "../../../syntax/ast.js";
import { childrenOf, contains } from "../../../syntax/walk.js";

/** Which code need not be short-circuited. */
export class Eagerness {
  private readonly cheapness = new Map<Fn, boolean>();

  constructor(private readonly analysis: Analysis) {}

  /** Whether some code may run where it used to be skipped: it cannot fail, be noticed or take long. */
  canRunAnyway(node: Expression, before: Expression): boolean {
    const { effects, liveness, scopes } = this.analysis;
    const own = effects.of(node);
    // If the other side always reads a member of a constant, that constant is not null, so a second read cannot throw.
    const isProbed = (name: string, side: Node): boolean =>
      side.type === "LogicalExpression" || side.type === "BinaryExpression" || side.type === "UnaryExpression"
        ? childrenOf(side)[side.type === "LogicalExpression" ? "every" : "some"]((part) => isProbed(name, part))
        : side.type === "MemberExpression" && isNamed(side.object, name);
    const mayFail = (part: Node): boolean => {
      const receiver =
        part.type === "MemberExpression" && !scopes.isCallee(part) ? scopes.variableOf(part.object) : undefined;
      if (!effects.ofOwn(part).mayFail) return false;
      const isKnown = receiver && scopes.isConstant(receiver) && isProbed(receiver.name, before);
      return !isKnown || !!this.analysis.flow.activityOf(part)?.targets.length;
    };
    return (
      isHarmless(own) &&
      !(own.mayFail && contains(node, mayFail)) &&
      !(own.reads & liveness.unproven) &&
      this.isCheap(node)
    );
  }

  private isCheap(root: Node): boolean {
    const { flow } = this.analysis;
    const isCheapFunction = (fn: Fn): boolean => {
      if (!this.cheapness.has(fn)) this.cheapness.set(fn, false).set(fn, !flow.isIndirect(fn) && this.isCheap(fn));
      return this.cheapness.get(fn) as boolean;
    };
    return !contains(root, (node) => {
      const activity = flow.activityOf(node);
      const isOnCollection =
        node.type === "CallExpression" &&
        node.callee.type === "MemberExpression" &&
        flow.valueOf(node.callee.object).sites.length > 0;
      return (
        isLoop(node) ||
        node.type === "SpreadElement" ||
        (isOnCollection && activity?.callsOther === true) ||
        ![...(activity?.targets ?? [])].every(isCheapFunction)
      );
    });
  }
}
