import { bitOf } from "../../analysis/effects.js";
import { truthOf, UNDEFINED } from "../../analysis/flow/value.js";
import type { Variable } from "../../analysis/scopes.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import {
  type Call,
  canPause,
  type Expression,
  type Fn,
  isNamed,
  isUndefined,
  literalOf,
  type Node,
  type PlainCall,
} from "../../syntax/ast.js";
import { assign, statement } from "../../syntax/make.js";
import { targetsOf } from "../../syntax/names.js";
import { isSame } from "../../syntax/walk.js";
import { isStable } from "../helpers/copies.js";
import type { Context, Pass } from "../pass.js";

/** The argument that every call passes, if the function could as well work it out for itself. */
function sharedArgument(
  context: Context,
  fn: Fn,
  calls: PlainCall[],
  index: number,
  parameter: Variable,
): Expression | undefined {
  const { scopes, effects } = context;
  const isPassedOn = (call: PlainCall): boolean =>
    parameter.writes.length === 0 && isNamed(call.arguments[index], parameter.name);
  const others = calls.filter((call) => !isPassedOn(call));
  const first: Expression | undefined = others[0]?.arguments[index];
  if (!first || !others.every(({ arguments: given }) => given[index] && isSame(given[index], first))) return undefined;
  if (!fn.params.every(({ type }) => type === "Identifier") || fn.generator) return undefined;
  if (isStable(context, first, (variable) => scopes.isSingle(variable))) return first;
  const source = scopes.variableOf(first);
  if (!source || !scopes.isSingle(source) || context.outlives(parameter)) return undefined;
  // A function that passes the parameter on to itself needs the variable to keep its value all the while.
  if (others.length < calls.length && !canReadDirectly(context, fn, parameter, first)) return undefined;
  const isWritten = calls.some((call) => effects.of(...call.arguments.slice(index)).writes & bitOf(source));
  return isWritten ? undefined : first;
}

/** Whether a function can read a top-level variable wherever it now reads the parameter that is given that variable. */
function canReadDirectly({ scopes, effects }: Context, fn: Fn, parameter: Variable, given: Node): boolean {
  const source = scopes.variableOf(given);
  if (!source || parameter.writes.length > 0) return false;
  return scopes.isConstant(source) || (!canPause(fn) && !(effects.ofCalling(fn).writes & bitOf(source)));
}

/** Drops one parameter, if it can. Functions whose calls then get a new argument are added to `pending`. */
function dropParameter(context: Context, fn: Fn, calls: PlainCall[], pending: Set<Fn>): boolean {
  const { scopes, flow, effects } = context;
  for (const [index, node] of [...fn.params.entries()].reverse()) {
    const parameter = scopes.variableOf(node);
    if (!parameter || !context.isListed(parameter)) continue;
    const isUnread =
      parameter.reads.length === 0 && effects.isPure(...calls.flatMap((call) => call.arguments[index] ?? []));
    const shared = isUnread ? undefined : sharedArgument(context, fn, calls, index, parameter);
    if (!isUnread && !shared) continue;
    if (parameter.writes.some((write) => scopes.isInParameters(write) && scopes.ownerOf(write) === fn)) continue;
    fn.params.splice(index, 1);
    fn.locals.push(parameter.name);
    for (const call of calls) call.arguments.splice(index, 1);
    if (shared && canReadDirectly(context, fn, parameter, shared)) {
      for (const read of parameter.reads) {
        const [moved, callee] = [context.duplicate(shared), flow.targetOf(scopes.parentOf(read) as Node)];
        context.replace(read, moved);
        effects.noteMove(moved, scopes.ownerOf(fn));
        if (callee) pending.add(callee);
      }
    } else if (shared) {
      const moved = context.duplicate(shared);
      fn.body.body.unshift(statement(assign(parameter.name, moved)));
      context.edited(fn.body);
      effects.noteMove(moved, scopes.ownerOf(fn));
    }
    context.edited(fn);
    return true;
  }
  return false;
}

/** A default that every call overrides is dropped, and one that every call takes, or only one, is passed like any argument. */
function settleDefaults(context: Context, fn: Fn, calls: PlainCall[]): boolean {
  const { flow } = context;
  const last = fn.params.at(-1);
  if (
    last?.type === "AssignmentPattern" &&
    !fn.generator &&
    calls.every((call) => call.arguments.length < fn.params.length)
  ) {
    fn.params.pop();
    fn.locals.push(...targetsOf(last).map(({ name }) => name));
    fn.body.body.unshift(statement(assign(last.left, last.right)));
    context.edited(fn.body);
    return true;
  }
  const index = fn.params.findIndex((parameter, position) => {
    if (parameter.type !== "AssignmentPattern") return false;
    const others = calls.filter(
      ({ arguments: given }) => !given[position] || flow.valueOf(given[position]).kinds & UNDEFINED,
    );
    const canPass =
      literalOf(parameter.right) !== undefined && others.every((call) => call.arguments.length === position);
    return others.length === 0 || (canPass && (others.length === 1 || others.length === calls.length));
  });
  const parameter: Node | undefined = fn.params[index];
  if (parameter?.type !== "AssignmentPattern") return false;
  fn.params[index] = parameter.left;
  for (const call of calls) call.arguments[index] ??= context.duplicate(parameter.right);
  context.edited(fn);
  return true;
}

/** Settles every default and drops every parameter that it can, down whole chains of calls. Gives the functions changed. */
function shortenParameters(context: Context): Set<Fn> {
  const shortened = new Set<Fn>();
  const pending = new Set(context.scopes.functions);
  for (const fn of pending) {
    pending.delete(fn);
    for (let calls = context.callsOf(fn); calls?.length; calls = context.callsOf(fn)) {
      if (!settleDefaults(context, fn, calls) && !dropParameter(context, fn, calls, pending)) break;
      shortened.add(fn);
    }
  }
  return shortened;
}

/** Whether leaving out a call's last argument makes no difference. */
function isLastNeedless({ flow, effects, uses }: Context, call: Call, fn: Fn): boolean {
  const last = call.arguments.at(-1);
  if (!last || flow.siteOf(fn)?.dynamic !== false || fn.params.some(({ type }) => type === "RestElement")) return false;
  if (call.arguments.some(({ type }) => type === "SpreadElement") || !effects.isPure(last)) return false;
  const parameter = fn.params[call.arguments.length - 1];
  if (!parameter || isUndefined(last)) return true;
  const value = flow.valueOf(last);
  return parameter.type === "Identifier" && isOnlyUsed(uses.of(last), Use.test) && truthOf(value) === false;
}

/** `f = (ctx, unused) => …; f(context, 1)` → `f = () => …; f()`, and `set(key, false)` → `set(key)`. */
export const parameters: Pass = {
  name: "parameters",
  description: "Drops parameters that are unused or always the same, and last arguments that change nothing",
  run(context) {
    const { scopes, flow } = context;
    context.prepare("uses");
    context.prepare("effects");
    const shortened = shortenParameters(context);
    for (const fn of scopes.functions) {
      if (shortened.has(fn)) continue;
      for (const call of flow.callersOf(fn)) {
        const activity = flow.activityOf(call);
        if (call.type !== "CallExpression" || call.callee.type === "Super" || !activity || activity.callsOther)
          continue;
        while (activity.targets.every((target) => !shortened.has(target) && isLastNeedless(context, call, target))) {
          call.arguments.pop();
          context.edited(call);
        }
      }
      const parent = scopes.parentOf(fn);
      if (parent && "kind" in parent && parent.kind === "set") continue;
      const isUnmentioned = (last: Variable | undefined): boolean =>
        last?.reads.length === 0 && last.writes.length === 0;
      while (isUnmentioned(scopes.variableOf(fn.params.at(-1)))) {
        fn.params.pop();
        context.edited(fn);
      }
    }
  },
};
