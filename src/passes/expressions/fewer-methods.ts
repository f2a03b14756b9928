import { isHarmless } from "../../analysis/effects.js";
import { joinAll, NAN, truthOf, UNDEFINED } from "../../analysis/flow/value.js";
import { negation } from "../../analysis/negation.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import { type Expression, hasSpread, returnedExpression } from "../../syntax/ast.js";
import { call, member, not, returning, unary } from "../../syntax/make.js";
import { callbackOf } from "../helpers/callbacks.js";
import { hasMember, type MethodCall, membersNamed, methodCalls } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** Gives a way to write a call with another method, or nothing. The way may change the call's parts. */
type Rule = (context: Context, node: MethodCall, to: string) => (() => Expression) | undefined;

function isTested({ uses }: Context, node: MethodCall): boolean {
  return isOnlyUsed(uses.of(node), Use.test);
}

/** `find` visits holes, which the others skip, and a callback that changes nothing makes none. */
const searches: Rule = (context, node, to) => {
  const { flow, effects } = context;
  const test = callbackOf(context, node);
  const { sites } = flow.valueOf(node.callee.object);
  const findsTruthy = truthOf(joinAll(sites.map(({ elements }) => elements.value))) === true;
  if (!test || !findsTruthy || !isTested(context, node) || sites.some(({ sparse }) => sparse)) return undefined;
  return isHarmless(effects.ofCalling(test)) ? () => call(member(node.callee.object, to), test) : undefined;
};

/** `a.every(x => f(x))` → `!a.some(x => !f(x))` */
const opposite: Rule = (context, node, to) => {
  const test = callbackOf(context, node);
  if (!test || !returnedExpression(test)) return undefined;
  return () => {
    test.body.body = [returning(negation(context.flow, returnedExpression(test) as Expression, true).expression)];
    return not(call(member(node.callee.object, to), test));
  };
};

/** `indexOf` finds neither NaN nor a hole. */
const byIndex: Rule = (context, node, to) => {
  const { flow } = context;
  const [wanted, extra] = node.arguments;
  if (!wanted || extra || hasSpread([wanted]) || !flow.isOwnArray(node.callee.object)) return undefined;
  return isTested(context, node) && !(flow.valueOf(wanted).kinds & (NAN | UNDEFINED))
    ? () => unary("~", call(member(node.callee.object, to), wanted))
    : undefined;
};

const RULES: [from: string, to: string, rule: Rule][] = [
  ["every", "some", opposite],
  ["find", "some", searches],
  ["some", "find", searches],
  ["includes", "indexOf", byIndex],
];

/**
 * `a.every(f) && b.some(g)` → `!a.some(x => !f(x)) && b.some(g)`. A packer charges most for a word's first use, so a
 * method is given up only if that takes its name out of the program, for one that is there already.
 */
export const fewerMethods: Pass = {
  name: "fewer-methods",
  description: "Uses one array method in place of two that can give the same answers",
  run(context) {
    for (const [from, to, rule] of RULES) {
      const calls = methodCalls(context, from);
      if (calls.length === 0 || !hasMember(context, to) || calls.length < membersNamed(context, from).length) continue;
      const ways = calls.map((node) => (context.scopes.isInChain(node) ? undefined : rule(context, node, to)));
      if (!ways.every((way) => way !== undefined) || !context.decide(`${to} for ${from}`, calls.length < 3)) continue;
      for (const [index, way] of ways.entries()) context.replace(calls[index], way());
      return;
    }
  },
};
