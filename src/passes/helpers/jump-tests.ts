/** Turning statements that may jump into an expression that does what they do, and is truthy if they would have jumped. */
import { type Expression, literalOf, type Node, numberOf, type Statement, statementsOf } from "../../syntax/ast.js";
import { type Jump, jumpsOutOf, toExpression } from "../../syntax/control.js";
import { conditional, literal, logical, not, returning, sequence } from "../../syntax/make.js";
import { isSame } from "../../syntax/walk.js";
import type { Context } from "../pass.js";
import { arrayLoop, asMethodCall } from "./array-loops.js";

/** Nothing changes until this is called, so a pass can still give up. */
export type MakeTest = () => Expression;

/** One of the jumps out of a statement, if they all go to the same place with the same constant, or with no value. */
export function soleJump(node: Node): Jump | undefined {
  const [first, ...others] = jumpsOutOf(node);
  const isConstant = first && (first.type !== "ReturnStatement" || !first.argument || literalOf(first.argument));
  return isConstant && others.every((other) => isSame(other, first)) ? first : undefined;
}

function choice(test: Expression, yes: Expression, no: Expression): Expression {
  if (numberOf(yes) === 1) return numberOf(no) === 0 ? test : logical("||", test, no);
  if (numberOf(no) === 0) return logical("&&", test, yes);
  return numberOf(yes) === 0 ? logical("&&", not(test), no) : conditional(test, yes, no);
}

function testOfOne(context: Context, node: Statement, jumps: readonly Node[]): MakeTest | undefined {
  if (jumps.includes(node)) return () => literal(1);
  if (node.type === "IfStatement") {
    const [yes, no] = [node.consequent, node.alternate].map((side) => testOf(context, statementsOf(side) ?? [], jumps));
    return yes && no && (() => choice(node.test, yes(), no()));
  }
  const found = arrayLoop(context, node);
  const inner = found && testOf(context, found.loop.body.body, jumps);
  return inner && (() => asMethodCall(found, "some", [returning(inner())]));
}

/** The test for some statements, if they are only expressions, branches, loops over arrays and the given jumps. */
export function testOf(context: Context, steps: readonly Statement[], jumps: readonly Node[]): MakeTest | undefined {
  const index = steps.findIndex((step) => jumpsOutOf(step).length > 0);
  const before = index < 0 ? steps : steps.slice(0, index);
  const prelude = before.length > 0 ? toExpression(before, false) : sequence([]);
  const own = index < 0 ? (): Expression => literal(0) : testOfOne(context, steps[index], jumps);
  const after = index < 0 || jumps.includes(steps[index]) ? [] : steps.slice(index + 1);
  const rest = after.length > 0 ? testOf(context, after, jumps) : own;
  if (!prelude || !own || !rest) return undefined;
  return () =>
    sequence([...(before.length > 0 ? [prelude] : []), after.length > 0 ? logical("||", own(), rest()) : own()]);
}
