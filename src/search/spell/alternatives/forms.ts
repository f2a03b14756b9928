/** The nodes that exist only as ways to write others. They share their operands with the program's own. */
import type * as ES from "estree";
import type { Call, Expression, Node } from "../../../syntax/ast.js";
import { binary } from "../../../syntax/make.js";

export interface Alternatives {
  group: string;
  /** The one that is usually shortest comes first. */
  forms: Node[];
}

/** Expressions that are run for their effects, in any order that those allow. */
export interface Run extends ES.SequenceExpression {
  /** Whether the last one gives a value that is used. */
  keepsLast: boolean;
  /** Whether its commas need parentheses. */
  isEnclosed: boolean;
}

/** One of the program's calls, with other steps among its arguments. */
export interface HostCall extends Call {
  original: Call;
  /** Follows the arguments that the callee reads. */
  extra?: Expression;
}

/** `a + b + c`, where neither order nor grouping changes the result. */
export interface Series extends ES.BinaryExpression {
  operands: Expression[];
}

export function runOf(steps: readonly Expression[], keepsLast: boolean, isEnclosed: boolean): Run {
  return { type: "SequenceExpression", expressions: [...steps], keepsLast, isEnclosed };
}

export function seriesOf(operator: ES.BinaryOperator, operands: Expression[]): Series {
  return { ...(binary(operator, operands[0], operands[1]) as ES.BinaryExpression), operands };
}

/** The operands of a tree of one operator, or none unless the node is the root of one with three or more. */
export function operandsOf(node: ES.BinaryExpression | ES.LogicalExpression, parent: Node | undefined): Expression[] {
  const isAlike = (part: Node | undefined): part is typeof node =>
    part?.type === node.type && part.operator === node.operator;
  const leaves = (part: Node): Expression[] =>
    isAlike(part) ? [...leaves(part.left), ...leaves(part.right)] : [part as Expression];
  const operands = isAlike(parent) ? [] : leaves(node);
  return operands.length > 2 ? operands : [];
}
