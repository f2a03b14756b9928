import type * as ES from "estree";
import { mayBeObject, UNDEFINED } from "../../analysis/flow/value.js";
import {
  awaitsResult,
  type Expression,
  type Fn,
  isFunction,
  isLoop,
  isMethodCall,
  type Loop,
  literalOf,
  type Node,
  type PlainCall,
  returnedExpression,
  type Statement,
  stemOf,
} from "../../syntax/ast.js";
import {
  canComplete,
  isPlainFunction,
  isReturn,
  type Jump,
  jumpsOutOf,
  toExpression,
  usesContext,
  withoutJumps,
} from "../../syntax/control.js";
import { array, assign, block, identifier, literal, returning, sequence, statement } from "../../syntax/make.js";
import { bindingsOf } from "../../syntax/names.js";
import { contains, sizeOf, transform, walk } from "../../syntax/walk.js";
import { fitsAt } from "../helpers/copies.js";
import { hoistingPoint } from "../helpers/hoisting.js";
import { ownMarkup } from "../helpers/own-markup.js";
import type { Context, Pass } from "../pass.js";

/** A function that has grown past this many nodes waits for the next run. Else a chain of calls takes quadratic time. */
const LARGEST_GROWN = 1000;

/** The steps that give a function's parameters their arguments. */
function bindArguments(context: Context, fn: Fn, call: PlainCall): Expression[] {
  const early: Expression[] = [];
  const late: Expression[] = [];
  for (const [index, parameter] of fn.params.entries()) {
    const given: Expression | undefined = call.arguments[index];
    if (parameter.type === "RestElement") {
      early.push(assign(parameter.argument, array(call.arguments.slice(index))));
      return [...early, ...late];
    }
    const target = parameter.type === "AssignmentPattern" ? parameter.left : parameter;
    if (!given)
      late.push(assign(target, parameter.type === "AssignmentPattern" ? parameter.right : literal(undefined)));
    else if (target.type === "Identifier") early.push(assign(target, given));
    else {
      const whole = context.declare("argument", call);
      early.push(assign(whole, given));
      late.push(assign(target, identifier(whole)));
    }
  }
  return [...early, ...call.arguments.slice(fn.params.length), ...late];
}

/** Whether a plain `break` in a node's place would leave this loop. */
function breaksOutOf(loop: Loop, node: Node): boolean {
  let isFound = false;
  walk(loop.body, (part) => {
    isFound ||= part === node;
    return !isLoop(part) && part.type !== "SwitchStatement";
  });
  return isFound;
}

/** A function's body as statements that fall through, with `result` given each returned value. */
function withoutReturns(context: Context, fn: Fn, result: string | undefined): Statement[] {
  const give = (jump: Jump): Statement[] => {
    const value = (jump as ES.ReturnStatement).argument;
    return result ? [statement(assign(result, value ?? literal(undefined)))] : value ? [statement(value)] : [];
  };
  const body = result && canComplete(fn.body) ? [...fn.body.body, returning()] : fn.body.body;
  const nested = withoutJumps(body, isReturn, give);
  if (nested) return nested;
  // The last return needs no jump. Nothing in the body reads the result, so a constant can be stored before it all.
  const last = body.at(-1);
  // A `finally` can call a return off, which would leave its value behind.
  const mayResume = contains(fn, ({ type }) => type === "TryStatement");
  const isConstant = !mayResume && last?.type === "ReturnStatement" && (!last.argument || literalOf(last.argument));
  const first = isConstant ? give(last) : [];
  const steps = last?.type === "ReturnStatement" ? [...body.slice(0, -1), ...(isConstant ? [] : give(last))] : body;
  const returns = new Set<Node>(jumpsOutOf(block(steps)));
  const end = steps.at(-1) as Statement;
  const endsInLoop = isLoop(end) && [...returns].every((jump) => breaksOutOf(end, jump));
  const label = endsInLoop ? null : identifier(context.names.fresh("done"));
  const leave = (node: Node): Node | undefined =>
    returns.has(node) ? block([...give(node as Jump), { type: "BreakStatement", label }]) : undefined;
  const whole = transform(block(steps), leave);
  return [...first, label ? { type: "LabeledStatement", label, body: whole } : whole];
}

type Placement = { kind: "expression" } | { kind: "step" | "tail" | "before" | "awaited"; holder: Statement };

/**
 * `await f()` → `…body…; await 0`. The caller goes on one turn after the body ends either way, unless the body gives
 * something with a `then`, or throws where that can be seen.
 */
function awaitedPlacement({ scopes, flow, effects }: Context, fn: Fn, parent: Node): Placement | undefined {
  const holder = parent.type === "AwaitExpression" ? scopes.parentOf(parent) : undefined;
  const result = flow.siteOf(fn)?.result.value;
  const mayBeCaught = effects.guarded.size > 0 || scopes.ofType("ThrowStatement").length > 0;
  const isPlain = result && !mayBeObject(result) && !mayBeCaught;
  return isPlain && holder?.type === "ExpressionStatement" ? { kind: "awaited", holder } : undefined;
}

function placementOf(context: Context, fn: Fn, call: PlainCall): Placement | undefined {
  const { scopes, flow } = context;
  if (scopes.isInParameters(call) || scopes.isInChain(call) || (scopes.isCallee(call) && !returnedExpression(fn)))
    return undefined;
  if (scopes.isCallee(call) && returnedExpression(fn)?.type !== "ArrowFunctionExpression") return undefined;
  const mayTakeDefault = (parameter: Node, index: number): boolean =>
    parameter.type === "AssignmentPattern" &&
    index < call.arguments.length &&
    (flow.valueOf(call.arguments[index]).kinds & UNDEFINED) !== 0;
  if (fn.params.some(mayTakeDefault)) return undefined;
  // Variables that closures keep are made afresh by the loop's body, which its head cannot see.
  const loop = scopes.loopOf(call);
  if (loop && !scopes.isWithin(call, loop.body) && contains(fn, (node) => node !== fn && isFunction(node)))
    return undefined;
  const parent = scopes.parentOf(call) as Node;
  if (fn.async) return awaitedPlacement(context, fn, parent);
  if (parent.type === "ExpressionStatement") return { kind: "step", holder: parent };
  if (parent.type === "ReturnStatement" && !awaitsResult(scopes.ownerOf(call))) return { kind: "tail", holder: parent };
  const holder = returnedExpression(fn) ? undefined : hoistingPoint(context, call, [call]);
  if (holder) return { kind: "before", holder };
  return toExpression(fn.body.body, true) ? { kind: "expression" } : undefined;
}

function inline(context: Context, fn: Fn, call: PlainCall, placement: Placement): void {
  const { scopes } = context;
  const captured = new Set<string>();
  walk(fn, (node) => {
    if (node === fn || !isFunction(node)) return true;
    walk(node, (part) => void (part.type === "Identifier" && captured.add(part.name)));
    return false;
  });
  for (const name of [...bindingsOf(fn).map((binding) => binding.name), ...fn.locals]) {
    ((captured.has(name) && scopes.loopOf(call)) || scopes.ownerOf(call)).locals.push(name);
  }
  const steps = bindArguments(context, fn, call);
  if (placement.kind === "expression") {
    context.replace(call, sequence([...steps, toExpression(fn.body.body, true) as Expression]));
    return;
  }
  const { kind, holder } = placement;
  const result = kind === "before" ? context.declare("result", call) : undefined;
  const body = kind === "tail" ? [...fn.body.body, returning()] : withoutReturns(context, fn, result);
  if (result) context.replace(call, identifier(result));
  if (kind === "awaited") body.push(statement({ type: "AwaitExpression", argument: literal(0) }));
  context.replace(holder, block([...steps.map(statement), ...body, ...(result ? [holder] : [])]));
}

function isUsuallySmaller(fn: Fn, calls: number): boolean {
  const size = sizeOf(fn.body);
  // A body with no parameters repeats exactly, which costs the packer less than a function does.
  return fn.params.length === 0 ? size * (calls - 1) <= 60 && !contains(fn, isLoop) : size <= 4 + fn.params.length;
}

/** Whether a function makes an element, and the markup could take the place of all its calls but one. */
function buildsPage(context: Context, fn: Fn, calls: readonly PlainCall[]): boolean {
  const { scopes } = context;
  const later = calls.filter((call) => scopes.ownerOf(call) !== scopes.script || scopes.loopOf(call));
  const has = (...names: string[]): boolean => contains(fn, (node) => isMethodCall(node, ...names));
  const isSetUp = later.length <= 1 && calls.length > 2 && fn.params.length > 0;
  return isSetUp && has("createElement") && has("append", "appendChild") && ownMarkup(context) !== undefined;
}

function inlineAll(context: Context, isRepeated: boolean): void {
  const { scopes, flow } = context;
  context.prepare("effects");
  /** Functions that have been copied with the function around them, so that the analysis does not list all their calls. */
  const spoilt = new Set<Node>();
  const grown = new Set<Node>();
  for (const fn of scopes.functions) {
    if (grown.has(fn) && sizeOf(fn) > LARGEST_GROWN) continue;
    const parent = scopes.parentOf(fn);
    const variable = parent?.type === "AssignmentExpression" ? scopes.variableOf(parent.left) : undefined;
    const calls = flow.exclusiveCallsOf(fn);
    const isMovable = isPlainFunction({ ...fn, async: false });
    if (!calls?.length || calls.length > 1 !== isRepeated || !isMovable || usesContext(fn) || spoilt.has(fn)) continue;
    if (variable) {
      if (!scopes.isConstant(variable) || !context.isListed(variable) || variable.reads.length !== calls.length)
        continue;
      if (!calls.every((call) => scopes.variableOf(call.callee) === variable) || !context.isStep(parent as Node))
        continue;
    } else if (calls[0].callee !== fn || [...scopes.ancestorsOf(fn)].some((outer) => spoilt.has(outer))) continue;
    if (calls.some((call) => scopes.isWithin(call, fn) || !seesTheSame(context, fn, call))) continue;
    if (!calls.every((call) => fitsAt(context, call, fn))) continue;
    const placements = calls.map((call) => placementOf(context, fn, call));
    if (placements.includes(undefined)) continue;
    if (calls.length === 1) {
      grown.add(scopes.ownerOf(calls[0]));
      if (variable) context.remove(parent as Expression);
      inline(context, fn, calls[0], placements[0] as Placement);
      continue;
    }
    // Each place in the code has its own array of a tagged template's strings, which a tag may use as a key.
    if (contains(fn, ({ type }) => type === "TaggedTemplateExpression")) continue;
    const usual = isUsuallySmaller(fn, calls.length) || buildsPage(context, fn, calls);
    if (!context.decide(`inline ${stemOf(variable?.name ?? "")}`, usual)) continue;
    // The definition stays until nothing names it, as one copy may leave the next call impossible to inline.
    walk(fn, (node) => void (isFunction(node) && spoilt.add(node)));
    for (const call of calls) {
      const placement = placementOf(context, fn, call);
      if (placement) inline(context, context.duplicate(fn), call, placement);
    }
  }
}

/** `f = a => a * 2; g(f(x))` → `g((a = x, a * 2))`. Later passes take the temporary out. */
export const inlineFunctions: Pass = {
  name: "inline-functions",
  description: "Puts a function's body in place of its only call",
  run: (context) => inlineAll(context, false),
};

/** Copies hide that they are one thing, so this waits until the other passes have done what they can. */
export const repeatFunctions: Pass = {
  name: "repeat-functions",
  description: "Puts a copy of a function's body in place of each call, if that packs smaller",
  run: (context) => inlineAll(context, true),
};

/**
 * Whether every variable that a function takes from around it can be named at a call. The code of a class is strict,
 * so there a store cannot create a global.
 */
function seesTheSame({ scopes }: Context, fn: Fn, call: Node): boolean {
  const turnsStrict = scopes.isStrict(call) && !scopes.isStrict(fn);
  return !contains(fn, (node) => {
    if (turnsStrict && node.type === "Identifier" && scopes.globals.has(node.name)) return scopes.isTarget(node);
    const variable = scopes.variableOf(node);
    return (
      variable?.kind === "block" && !scopes.isWithin(variable.declaration, fn) && !scopes.isVisible(variable, call)
    );
  });
}
