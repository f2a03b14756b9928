import type { Analysis } from "../../analysis/analysis.js";
import { FALSE } from "../../analysis/flow/value.js";
import { Use } from "../../analysis/uses.js";
import type { Expression, Fn, Node } from "../../syntax/ast.js";
import { contains, walkOwn } from "../../syntax/walk.js";

/** The expressions of a body that holds nothing else. */
function stepsOf({ body: { body } }: Fn): Expression[] | undefined {
  const steps = body.flatMap((node) => (node.type === "ExpressionStatement" ? node.expression : []));
  return steps.length === body.length ? steps : undefined;
}

/**
 * An arrow without braces returns its last step. That is harmless where nothing uses the result, and in an event
 * handler so long as it is never `false`, even by way of another arrow that has lost its braces.
 */
export class Results {
  private readonly handlers = new Set<Fn>();
  private readonly exposedGuards = new Set<Node>();

  constructor(private readonly analysis: Analysis) {
    for (const fn of analysis.scopes.functions) {
      const guards: Node[] = [];
      if (analysis.uses.ofResult(fn) !== Use.cancel) continue;
      if (!stepsOf(fn)?.every((step) => this.isNeverFalse(step, guards, new Set()))) continue;
      this.handlers.add(fn);
      for (const guard of guards) this.exposedGuards.add(guard);
    }
  }

  mayReturnAnyStep(fn: Fn): boolean {
    return this.handlers.has(fn) || (this.analysis.uses.ofResult(fn) === Use.none && stepsOf(fn) !== undefined);
  }

  /** Whether a step `a && b` may become a handler's result, and so must be written `a ? b : 0`. */
  isExposed(guard: Node): boolean {
    return this.exposedGuards.has(guard);
  }

  private isNeverFalse(step: Node, guards: Node[], seen: Set<Fn>): boolean {
    const { flow, uses } = this.analysis;
    const all = (nodes: Node[]): boolean => nodes.every((node) => this.isNeverFalse(node, guards, seen));
    if (step.type === "SequenceExpression") return all(step.expressions);
    if (step.type === "ConditionalExpression") return all([step.consequent, step.alternate]);
    if (step.type === "ChainExpression") return all([step.expression]);
    if (step.type === "LogicalExpression") {
      guards.push(step);
      return step.operator !== "??" && all([step.right]);
    }
    if (flow.valueOf(step).kinds & FALSE) return false;
    return [...(flow.activityOf(step)?.targets ?? [])].every((fn) => {
      if (seen.has(fn) || uses.ofResult(fn) & ~Use.cancel) return true;
      seen.add(fn);
      const steps = stepsOf(fn);
      return steps
        ? all(steps)
        : !contains(fn.body, (node) => node.type === "ReturnStatement" && !!node.argument, walkOwn);
    });
  }
}
