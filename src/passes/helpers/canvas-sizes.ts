/** Where a program sets the size of a canvas, and what that size is. */
import type { Analysis } from "../../analysis/analysis.js";
import { isA, isKnownTag, tagOfElement } from "../../analysis/browser/interfaces.js";
import { elementsOf, isOnPage, mayBeSame, type Origin } from "../../analysis/elements.js";
import { HOST, NUMBER } from "../../analysis/flow/value.js";
import { passageInto } from "../../analysis/order.js";
import {
  type Assignment,
  type Expression,
  isMethodCall,
  keyName,
  type Member,
  type Node,
  numberOf,
} from "../../syntax/ast.js";
import { isSame } from "../../syntax/walk.js";
import type { Context } from "../pass.js";
import { membersNamed } from "./sites.js";

export type Side = "width" | "height";
export const SIDES: readonly Side[] = ["width", "height"];
export const CANVAS = tagOfElement("canvas");

const DEFAULT_SIZE = { width: 300, height: 150 };
/** With these, a program can set a size, or see that it is set, without naming it as a member. */
const INDIRECT = `setAttribute setAttributeNS removeAttribute removeAttributeNS toggleAttribute attributes
  getAttributeNode setAttributeNode assign Reflect MutationObserver transferControlToOffscreen`.split(/\s+/);

/** Whether every change to the size of a canvas is a plain store to `width` or `height`. */
export function seesAllResizing({ scopes, flow, environment }: Context): boolean {
  const elements = elementsOf(scopes, environment.elements);
  const mayBeSide = (node: Member): boolean => {
    if (!node.computed || !scopes.isTarget(node) || !mayBeCanvas(flow, node.object)) return false;
    const key = flow.valueOf(node.property);
    return key.texts?.some((text) => text in DEFAULT_SIZE) !== false || key.sites.length > 0 || !!(key.kinds & HOST);
  };
  const { unseen } = scopes.script;
  const isUnseen =
    environment.hasOtherScripts ||
    unseen?.isUnknown ||
    [...SIDES, ...INDIRECT].some((word) => unseen?.codeWords.includes(word));
  return !isUnseen && !elements.spells(...INDIRECT) && !scopes.ofType("MemberExpression").some(mayBeSide);
}

function mayBeCanvas(flow: Context["flow"], node: Node): boolean {
  const { kinds, tag } = flow.valueOf(node);
  return (kinds & HOST) !== 0 && (!isKnownTag(tag) || isA(CANVAS, tag));
}

/** The one element that an expression stands for, looking through `context.canvas`. */
export function canvasOf(context: Analysis, node: Node): Origin | undefined {
  const { scopes, environment } = context;
  if (node.type === "MemberExpression" && keyName(node) === "canvas") {
    const made = scopes.resolve(node.object as Expression);
    return isMethodCall(made, "getContext") ? canvasOf(context, made.callee.object) : undefined;
  }
  const origin = elementsOf(scopes, environment.elements).originOf(node);
  if (!origin || isOnPage(origin.source)) return origin;
  return scopes.ownerOf(origin.source) === scopes.script && !scopes.loopOf(origin.source) ? origin : undefined;
}

/** The members that are stored to and may be a side of this canvas. */
export function resizingsOf(context: Context, canvas: Origin, ...sides: Side[]): Member[] {
  const { scopes, flow } = context;
  return membersNamed(context, ...sides).filter(
    (node) =>
      scopes.isTarget(node) && mayBeCanvas(flow, node.object) && mayBeSame(canvas, canvasOf(context, node.object)),
  );
}

/** `c.width += 0` and `c.width = c.width` only clear a canvas. */
export function keepsSize({ scopes, effects }: Context, target: Member): boolean {
  const store = scopes.parentOf(target);
  if (store?.type !== "AssignmentExpression") return false;
  if (store.operator === "=") return isSame(store.right, target) && effects.isPure(store.right);
  return /^[-+|^]=$/.test(store.operator) && numberOf(store.right) === 0;
}

/** Whether a node runs once as the script starts, and none of the program's functions can run unless it has. */
function runsAtStart(context: Context, node: Node): boolean {
  const { scopes, flow } = context;
  if (scopes.ownerOf(node) !== scopes.script || scopes.loopOf(node)) return false;
  const earlier = scopes.nodes.slice(0, scopes.nodes.indexOf(node));
  const isOnTop = (other: Node): boolean => scopes.ownerOf(other) === scopes.script;
  if (earlier.some((other) => flow.isCall(other) && isOnTop(other))) return false;
  const passage = passageInto(context, scopes.script, node);
  // A guard may throw first, if no function has been handed out by then.
  const isInert = (other: Node): boolean => !isOnTop(other) || !flow.valueOf(other).sites.some((it) => it.escaped);
  return !!passage?.isCertain && (!passage.effects.throws || earlier.every(isInert));
}

export interface Size {
  /** The store that gives a canvas the size, unless it has that from the start. Only code at the top level can run before it. */
  store?: Assignment;
  /** The size, if it is a known number. */
  pixels?: number;
}

/** What is known of a side that never changes once it is set, or undefined if it may. */
export function fixedSizeOf(context: Context, canvas: Origin, side: Side): Size | undefined {
  const { scopes, environment } = context;
  const targets = resizingsOf(context, canvas, side).filter((target) => !keepsSize(context, target));
  const stores = targets.map((target) => scopes.parentOf(target) as Node);
  if (!stores.every((store): store is Assignment => "operator" in store && store.operator === "=")) return undefined;
  const pixelsOf = ({ right }: Assignment): number | undefined => {
    const { kinds, min, max, whole } = context.flow.valueOf(right);
    return kinds === NUMBER && min === max && whole && min > 0 && max < 2 ** 15 ? min : undefined;
  };
  const { source } = canvas;
  const isGiven = isOnPage(source) && (!!environment.shim || !!source.attributes?.includes(side));
  const first = isGiven ? source.size?.[side] : DEFAULT_SIZE[side];
  if (stores.every((store) => first !== undefined && pixelsOf(store) === first)) return { pixels: first };
  const store = stores.find(
    (it, index) => canvasOf(context, targets[index].object)?.source === source && runsAtStart(context, it),
  );
  const pixels = store && pixelsOf(store);
  const isKept = stores.length === 1 || (pixels !== undefined && stores.every((other) => pixelsOf(other) === pixels));
  return store && isKept ? { store, pixels } : undefined;
}
