import { PARTS } from "../../analysis/browser/context-2d.js";
import { isOnPage, type Origin } from "../../analysis/elements.js";
import { isOnly, NUMBER, NUMERIC } from "../../analysis/flow/value.js";
import { Frequency } from "../../analysis/frequency.js";
import { stepOf } from "../../analysis/order.js";
import type { Variable } from "../../analysis/scopes.js";
import {
  type Assignment,
  type Expression,
  isMethodCall,
  isNamed,
  isStore,
  keyName,
  literalOf,
  type Node,
  numberOf,
} from "../../syntax/ast.js";
import { assign, identifier, literal, member, sequence } from "../../syntax/make.js";
import { contains, isSame } from "../../syntax/walk.js";
import { canvasOf, fixedSizeOf, keepsSize, resizingsOf, SIDES, type Side } from "../helpers/canvas-sizes.js";
import { ContextStates } from "../helpers/context-states.js";
import { methodCalls } from "../helpers/sites.js";
import { findSoleContext, type SoleContext } from "../helpers/sole-context.js";
import type { Context, Pass } from "../pass.js";

/** A reset makes a new picture, which takes too long for an inner loop. */
const MOST_RESETS = 4;

/** The store to a side that gives it the value of a variable's store, before any call can see the two differ. */
function twinOf(context: Context, write: Assignment, resizes: readonly Node[]): Node | undefined {
  const { scopes } = context;
  const chained = [write.right, scopes.parentOf(write) as Node].find((node) => resizes.includes(node));
  if (chained) return chained === write.right || (chained as Assignment).right === write ? chained : undefined;
  const at = stepOf(context, write);
  for (const step of at?.list.slice(at.list.indexOf(at.step) + 1) ?? []) {
    const store = step.type === "ExpressionStatement" ? step.expression : step;
    const mayCall = contains(store, (node) => node.type === "CallExpression" || context.flow.isCall(node));
    if (store.type !== "AssignmentExpression" || mayCall) return undefined;
    if (resizes.includes(store)) return isSame(store.right, write.left) ? store : undefined;
    if (contains(store, (node) => isSame(node, write.left) && scopes.isTarget(node))) return undefined;
  }
  return undefined;
}

/** Whether a variable and a side are only ever set together, as in `w = c.width = innerWidth`. */
function mirrors(context: Context, canvas: Origin, variable: Variable, side: Side): boolean {
  const { scopes, flow } = context;
  const targets = resizingsOf(context, canvas, side).filter((target) => !keepsSize(context, target));
  const resizes = targets.map((target) => scopes.parentOf(target) as Assignment);
  // A canvas takes a negative size for its default.
  const isSize = (node: Expression): boolean =>
    node.type === "AssignmentExpression" && node.operator === "="
      ? isSize(node.right)
      : isNamed(node, "innerWidth") ||
        isNamed(node, "innerHeight") ||
        (isOnly(flow.valueOf(node), NUMERIC) && flow.valueOf(node).min >= 0);
  const twins = variable.writes.map((name) => {
    const write = scopes.parentOf(name);
    return isStore(write) && isSize(write.right) ? twinOf(context, write, resizes) : undefined;
  });
  const isPaired = twins.every(Boolean) && resizes.every((store) => store.operator === "=" && twins.includes(store));
  return scopes.isSingle(variable) && isPaired;
}

/** Whether a length is at least a side of the canvas. */
function spans(context: Context, { canvas }: SoleContext, length: Expression, side: Side): boolean {
  const { scopes, flow } = context;
  const isSide = (node: Node): boolean =>
    node.type === "MemberExpression" &&
    keyName(node) === side &&
    canvasOf(context, node.object)?.source === canvas.source;
  const variable = scopes.variableOf(length);
  if (isSide(length) || (variable && mirrors(context, canvas, variable, side))) return true;
  const size = fixedSizeOf(context, canvas, side);
  if (!size || (size.store && scopes.ownerOf(length) === scopes.script)) return false;
  const value = flow.valueOf(length);
  if (size.pixels !== undefined) return isOnly(value, NUMBER) && value.min >= size.pixels && value.max < 2 ** 20;
  return !size.store && isSide(scopes.resolve(length));
}

function coversCanvas(context: Context, sole: SoleContext, call: Node, name: string): boolean {
  if (!isMethodCall(call, name) || call.arguments.length !== 4 || !sole.operations.has(call)) return false;
  const [left, top, ...lengths] = call.arguments;
  const isWhole = SIDES.every((side, index) => spans(context, sole, lengths[index], side));
  return numberOf(left) === 0 && numberOf(top) === 0 && isWhole && context.effects.isPure(...lengths);
}

/** The steps that a reset could replace: a clear of the whole canvas, or the choice of black just before it is filled. */
function findClears(context: Context, sole: SoleContext): Expression[] {
  const blacks = [...sole.operations].flatMap(([node, { name, resets }]) => {
    const at = name === "fillStyle" && resets ? stepOf(context, node) : undefined;
    const next = at?.list[at.list.indexOf(at.step) + 1];
    const isFilled = next?.type === "ExpressionStatement" && coversCanvas(context, sole, next.expression, "fillRect");
    return isFilled && literalOf((node as Assignment).right) ? (node as Assignment) : [];
  });
  const clears = methodCalls(context, "clearRect").filter((node) => coversCanvas(context, sole, node, "clearRect"));
  return [...clears, ...blacks].filter((node) => context.isStep(node));
}

/** The store that resets the canvas. It repeats one that the program has, which packs well, and adds no attribute. */
function resetOf(context: Context, { canvas, canvasName }: SoleContext, at: Node): Expression | undefined {
  const { source } = canvas;
  const { store, pixels } = fixedSizeOf(context, canvas, "width") ?? {};
  const hasWidth =
    (isOnPage(source) && (!!context.environment.shim || !!source.attributes?.includes("width"))) ||
    resizingsOf(context, canvas, "width").length > 0;
  if (!canvasName || !hasWidth) return undefined;
  const width = member(identifier(canvasName), "width");
  const isSet = store && pixels && context.scopes.ownerOf(at) !== context.script;
  return isSet ? assign(width, literal(pixels)) : assign(width, literal(0), "|=");
}

/** The settings that must be made again after a reset, or undefined if it would lose state that cannot be. */
function settingsLost(context: Context, { operations }: SoleContext, node: Node): Assignment[] | undefined {
  const tried = ContextStates.of(context, operations, { node, parts: PARTS });
  const states = ContextStates.of(context, operations);
  if (!tried || !states?.isReached(node) || states.withinSave.has(node)) return undefined;
  const isClear = node.type === "CallExpression";
  const isChanged = (part: string): boolean => states.sourcesAt(node, part).some(Boolean);
  if (isChanged("transform") || isChanged("clip")) return undefined;
  const lost = PARTS.filter((part) => isChanged(part) && tried.isSeen(node, part) && (isClear || part !== "fillStyle"));
  // A setting that is made once, and is read only after the clear, can be made there instead.
  const stores = lost.flatMap((part) => {
    const [store, ...others] = states.sourcesAt(node, part);
    const isAlone = others.length === 0 && store?.type === "AssignmentExpression" && !tried.isSeen(store, part);
    const isConstant = isAlone && literalOf(store.right) && operations.get(store)?.value !== undefined;
    return isConstant && context.isStep(store) ? store : [];
  });
  // The black fill hides the old picture only if nothing else is set.
  return stores.length === lost.length && (isClear || lost.every((part) => /^(?:font|text|line|stroke)/.test(part)))
    ? stores
    : undefined;
}

/** `x.clearRect(0, 0, c.width, c.height)` → `c.width |= 0`, where no setting, path or transform outlives the clear. */
export const canvasResets: Pass = {
  name: "canvas-resets",
  description: "Clears a canvas by setting its width, where the state that this resets is set again",
  run(context) {
    const sole = methodCalls(context, "clearRect", "fillRect").length > 0 ? findSoleContext(context) : undefined;
    if (!sole) return;
    const frequency = new Frequency(context);
    for (const node of findClears(context, sole)) {
      const reset = resetOf(context, sole, node);
      const settings = reset && frequency.runsOf(node) <= MOST_RESETS ? settingsLost(context, sole, node) : undefined;
      if (!reset || !settings || !context.decide("reset canvas", true)) continue;
      for (const store of settings) context.remove(store);
      // One at a time, since each changes what the others find.
      context.replace(node, sequence([reset, ...settings]));
      return;
    }
  },
};
