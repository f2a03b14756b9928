import { PARTS } from "../../analysis/browser/context-2d.js";
import { isOnPage } from "../../analysis/elements.js";
import { isOnly, NUMBER, NUMERIC } from "../../analysis/flow/value.js";
import { Frequency } from "../../analysis/frequency.js";
import { stepOf } from "../../analysis/order.js";
import {
  type Assignment,
  type Expression,
  isMethodCall,
  isStore,
  keyName,
  literalOf,
  type Node,
  numberOf,
} from "../../syntax/ast.js";
import { assign, identifier, literal, member, sequence } from "../../syntax/make.js";
import { canvasOf, fixedSizeOf, resizingsOf, SIDES, type Side } from "../helpers/canvas-sizes.js";
import { ContextStates } from "../helpers/context-states.js";
import { methodCalls } from "../helpers/sites.js";
import { findSoleContext, type SoleContext } from "../helpers/sole-context.js";
import type { Context, Pass } from "../pass.js";

/** A reset makes a new picture, which takes too long for an inner loop. */
const MOST_RESETS = 4;

/** Whether a length is at least a side of the canvas. */
function spans(context: Context, { canvas }: SoleContext, length: Expression, side: Side): boolean {
  const { scopes, flow } = context;
  const isSide = (node: Node): boolean =>
    node.type === "MemberExpression" &&
    keyName(node) === side &&
    canvasOf(context, node.object)?.source === canvas.source;
  if (isSide(length)) return true;
  const size = fixedSizeOf(context, canvas, side);
  if (!size || (size.store && scopes.ownerOf(length) === scopes.script)) return false;
  const value = flow.valueOf(length);
  if (size.pixels !== undefined) return isOnly(value, NUMBER) && value.min >= size.pixels && value.max < 2 ** 20;
  const variable = scopes.variableOf(length);
  const definition = scopes.isConstant(variable) ? scopes.definitionOf(variable) : undefined;
  if (!definition) return false;
  if (!size.store) return isSide(definition.right);
  // `w = c.width = innerWidth`, in any arrangement. A canvas takes a negative size for its default.
  const { right } = size.store;
  const isShared = definition.right === size.store || right === definition || scopes.variableOf(right) === variable;
  let core = definition.right;
  while (core === size.store || isStore(core)) core = (core as Assignment).right;
  return (
    isShared &&
    ((isOnly(value, NUMERIC) && value.min >= 0) ||
      (core.type === "Identifier" && /^inner(?:Width|Height)$/.test(core.name)))
  );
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
