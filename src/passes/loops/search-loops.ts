import { commute } from "../../analysis/effects.js";
import { isWholeWithin, truthOf } from "../../analysis/flow/value.js";
import { countingLoop } from "../../analysis/loops.js";
import {
  canPause,
  isFunction,
  isNamed,
  isUndefined,
  keyName,
  type Loop,
  type Node,
  type Statement,
  statementsOf,
  stemOf,
} from "../../syntax/ast.js";
import { isReturn, type Jump, jumpsOutOf } from "../../syntax/control.js";
import { assign, block, branch, identifier, literal, logical, returning, statement } from "../../syntax/make.js";
import { arrayLoop, asMethodCall } from "../helpers/array-loops.js";
import { soleJump, testOf } from "../helpers/jump-tests.js";
import { nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** A loop may count on idly once it has found what it looks for, if its bounds are no further from 0 than this. */
const FURTHEST = 100;

/** `for (x of a) if (c) return x` → `return a.find(x => c)`, where the function gives nothing otherwise, or no `x` is falsy. */
function toFind(context: Context, loop: Loop): Statement | undefined {
  const { scopes, flow } = context;
  const jumps = jumpsOutOf(loop);
  const found = jumps.every(isReturn) ? arrayLoop(context, loop) : undefined;
  if (found?.pattern.type !== "Identifier" || found.variables[0].writes.length > 1) return undefined;
  const { name } = found.pattern;
  const items = jumps.map((jump) => ("argument" in jump ? jump.argument : undefined));
  const test = items.every((item) => isNamed(item, name)) && testOf(context, loop.body.body, jumps);
  const holder = scopes.parentOf(loop) as Node;
  const siblings: Node[] = statementsOf(holder) ?? [];
  const next = siblings[siblings.indexOf(loop) + 1];
  const isLast = next ? next.type === "ReturnStatement" : isFunction(scopes.parentOf(holder));
  const otherwise = next?.type === "ReturnStatement" && !isUndefined(next.argument) ? next.argument : undefined;
  const isTruthy = items.every((item) => item && truthOf(flow.valueOf(item)));
  if (!test || !isLast || (otherwise && !isTruthy) || !context.decide(`find ${stemOf(name)}`, true)) return undefined;
  const search = asMethodCall(found, "find", [returning(test())]);
  if (next) context.remove(next as Statement);
  return returning(otherwise ? logical("||", search, otherwise) : search);
}

/** `for (x of a) if (c) return 1` → `if (a.some(x => c)) return 1` */
function toSome(context: Context, loop: Loop, jump: Jump): Statement | undefined {
  const found = arrayLoop(context, loop);
  const test = found && testOf(context, [loop], jumpsOutOf(loop));
  return test && context.decide(`some ${stemOf(found.variables[0].name)}`, true) ? branch(test(), [jump]) : undefined;
}

/** Whether going through the rest of a loop's rounds without its body is quick, cannot fail, and changes nothing that is read. */
function canIdle(context: Context, node: Node, whole: Loop): node is Loop {
  const { scopes, flow, effects } = context;
  const found = countingLoop(scopes, node);
  if (!found?.start || !found.limit || !/^(?:<=?\+\+|>=?--)$/.test(`${found.comparison}${found.step}`)) return false;
  const { counter, start, limit } = found;
  if (counter.kind !== "local" || context.outlives(counter)) return false;
  if (!counter.reads.every((read) => scopes.isWithin(read, node))) return false;
  const isNear = (bound: Node): boolean =>
    isWholeWithin(flow.valueOf(bound), -FURTHEST, FURTHEST) ||
    (node === whole &&
      bound.type === "MemberExpression" &&
      keyName(bound) === "length" &&
      flow.isOwnArray(bound.object));
  const bounds = effects.of(start.right, limit);
  return (
    [start.right, limit].every(isNear) &&
    effects.isPure(start.right, limit) &&
    !bounds.mayFail &&
    commute(bounds, effects.of(node === whole ? whole.body : node))
  );
}

/** `for (i…) if (c) return 1` → `found = 0; for (i…) found = found || c; if (found) return 1` */
function toFlag(context: Context, whole: Loop, jump: Jump): Statement | undefined {
  if (!canIdle(context, whole, whole)) return undefined;
  let inner = whole;
  for (let [only, other] = inner.body.body; !other && only?.type === "ForStatement"; [only, other] = inner.body.body) {
    if (!canIdle(context, only, whole)) return undefined;
    inner = only;
  }
  const test = testOf(context, inner.body.body, jumpsOutOf(whole));
  if (!test || !context.decide("search with a flag", true)) return undefined;
  const flag = context.declare("found", whole);
  inner.body = block([statement(assign(flag, logical("||", identifier(flag), test())))]);
  return block([statement(assign(flag, literal(0))), whole, branch(identifier(flag), [jump])]);
}

/**
 * A loop that returns what it has found cannot be an expression, and needs a label to be inlined. These forms run the
 * same tests in the same order, stop testing at the same point, and only then jump.
 */
export const searchLoops: Pass = {
  name: "search-loops",
  description: "Turns a loop that returns once it finds something into some, find or a flag",
  run(context) {
    const { scopes } = context;
    const isSearch = (node: Node): boolean => {
      const owner = scopes.ownerOf(node);
      const isLabelled = scopes.parentOf(node)?.type === "LabeledStatement";
      return jumpsOutOf(node).length > 0 && !isLabelled && !(isFunction(owner) && canPause(owner));
    };
    const loops = nodesOf(context, "ForOfStatement", "ForStatement").filter(isSearch) as Loop[];
    const done: Node[] = [];
    // Outer loops come first, and take the ones inside them along.
    context.rewriteEach(loops.reverse(), ["effects"], (loop) => {
      if (done.some((outer) => scopes.isWithin(loop, outer))) return undefined;
      const jump = soleJump(loop);
      const result = jump ? (toSome(context, loop, jump) ?? toFlag(context, loop, jump)) : toFind(context, loop);
      if (result) done.push(result);
      return result;
    });
  },
};
