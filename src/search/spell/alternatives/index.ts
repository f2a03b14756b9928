/** Other ways to write an expression. Each shares its operands with the original, and means the same where it stands. */
import type * as ES from "estree";
import type { Analysis } from "../../../analysis/analysis.js";
import { isOnly, STRING } from "../../../analysis/flow/value.js";
import { MIRRORED } from "../../../analysis/negation.js";
import { Use } from "../../../analysis/uses.js";
import { isExpression, isUndefined, type Node } from "../../../syntax/ast.js";
import { array, binary, literal, member } from "../../../syntax/make.js";
import type { Results } from "../results.js";
import { ofAssignment, ofIncrement, ofMathCall, ofOperation, ofTruncation } from "./arithmetic.js";
import { ofComparison } from "./comparisons.js";
import { Conditions } from "./conditions.js";
import { type Alternatives, type Run, runOf } from "./forms.js";
import { Runs } from "./runs.js";
import { ofConcatenation } from "./texts.js";

export class Variator {
  private readonly conditions: Conditions;
  private readonly runs: Runs;

  constructor(
    private readonly analysis: Analysis,
    private readonly results: Results,
  ) {
    this.conditions = new Conditions(analysis);
    this.runs = new Runs(analysis);
  }

  alternativesOf(node: Node): Alternatives {
    return this.find(node) ?? { group: "", forms: [node] };
  }

  private find(node: Node): Alternatives | undefined {
    const { analysis, conditions } = this;
    const { uses, scopes, flow } = analysis;
    if (node.type === "SequenceExpression") return this.runs.alternativesOf(this.asRun(node));
    if (node.type === "BinaryExpression" && MIRRORED[node.operator]) return ofComparison(analysis, node);
    // The rest depend on where a node stands, which is known only of the program's own.
    if (!isExpression(node) || !scopes.parentOf(node) || scopes.isTarget(node)) return undefined;
    const isUnused = uses.of(node) === Use.none;
    switch (node.type) {
      case "BinaryExpression":
        if (node.operator === "in" || node.operator === "instanceof") return undefined;
        return node.operator === "+" && isOnly(flow.valueOf(node), STRING)
          ? ofConcatenation(analysis, node)
          : ofOperation(analysis, node);
      case "LogicalExpression":
        if (scopes.isCallee(node) || node.operator === "??") return undefined;
        return isUnused ? conditions.ofGuard(node, this.results.isExposed(node)) : conditions.ofCondition(node);
      case "ConditionalExpression":
        return conditions.ofBranches(node);
      case "UnaryExpression":
        return isUndefined(node)
          ? { group: "undefined", forms: [member(literal(0), literal(0)), member(array([]), literal(0)), node] }
          : ofTruncation(analysis, node);
      case "CallExpression":
        return ofMathCall(analysis, node);
      case "UpdateExpression":
        return isUnused ? ofIncrement(analysis, node) : undefined;
      case "AssignmentExpression":
        return ofAssignment(analysis, node);
      case "Identifier":
        return node.name === "Infinity"
          ? { group: "numbers", forms: [binary("/", literal(1), literal(0))] }
          : undefined;
      default:
        return undefined;
    }
  }

  private asRun(node: ES.SequenceExpression | Run): Run {
    if ("keepsLast" in node) return node;
    const { uses, scopes } = this.analysis;
    const isEnclosed = !scopes.parentOf(node)?.type.endsWith("Statement");
    return runOf(node.expressions, uses.of(node) !== Use.none, isEnclosed);
  }
}
