import type * as ES from "estree";
import { Use } from "../../analysis/uses.js";
import { awaitsResult, isFunction, isLoop, isUndefined, type Statement } from "../../syntax/ast.js";
import { isReturn, type Jump, jumpsOutOf, withoutJumps } from "../../syntax/control.js";
import { block, statement } from "../../syntax/make.js";
import { contains, sizeOf } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

/** A packer charges a byte or two for each repeat, so a few short ones cost less than `if`, `else` and `return` do. */
const MOST_COPIED = 48;

const isContinue = (jump: Jump): boolean => jump.type === "ContinueStatement" && !jump.label;

function keepEffects(jump: Jump): Statement[] {
  return jump.type === "ReturnStatement" && jump.argument ? [statement(jump.argument)] : [];
}

/** Some statements without the jumps to their end, if that needs no more than a few short copies. */
function fallingThrough(
  context: Context,
  steps: Statement[],
  isWanted: (jump: Jump) => boolean,
): Statement[] | undefined {
  let copied = 0;
  const copy = (rest: Statement[]): Statement[] | undefined => {
    copied += sizeOf(block(rest));
    const isPlain = rest.every((step) => step.type === "ExpressionStatement" && !contains(step, isFunction));
    return isPlain && copied <= MOST_COPIED && context.decide("copy tails", true)
      ? rest.map((step) => context.duplicate(step))
      : undefined;
  };
  return withoutJumps(steps, isWanted, keepEffects, copy);
}

function withoutLabel(context: Context, { label, body }: ES.LabeledStatement): Statement | undefined {
  const isBreak = (jump: Jump): boolean => jump.type === "BreakStatement" && jump.label?.name === label.name;
  const steps = body.type === "BlockStatement" ? fallingThrough(context, body.body, isBreak) : undefined;
  return steps && block(steps);
}

/**
 * `if (done) return; rest()` → `if (!done) rest()`, and the same for `continue` and for a `break` out of a labelled
 * block. A short rest may go into several arms.
 */
export const earlyExits: Pass = {
  name: "early-exits",
  description: "Turns continue, breaks out of blocks, and returns whose value is not used, into branches",
  run(context) {
    const { scopes, uses } = context;
    const bodies = scopes.nodes.filter((node) => isFunction(node) || isLoop(node) || node.type === "LabeledStatement");
    context.rewriteEach(bodies, [], (node) => {
      if (node.type === "LabeledStatement") return withoutLabel(context, node);
      if (awaitsResult(node)) return;
      const isWanted = isLoop(node) ? isContinue : isReturn;
      const jumps = jumpsOutOf(node.body).filter(isWanted);
      const givesValue = jumps.some((jump) => "argument" in jump && jump.argument && !isUndefined(jump.argument));
      if (jumps.length === 0 || (isFunction(node) && givesValue && uses.ofResult(node) !== Use.none)) return;
      const body = fallingThrough(context, node.body.body, isWanted);
      if (!body) return;
      node.body = { ...node.body, body };
      return node;
    });
  },
};
