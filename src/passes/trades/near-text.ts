import type { AnyNode, AssignmentExpression } from "acorn";
import { CONTEXT_2D } from "../../analysis/browser/interfaces.js";
import { constantOf } from "../../analysis/flow/value.js";
import { isRatio } from "./plain-pixels.js";
import { isFunctionNode, propertyOf, type Source } from "./source.js";
import type { Change, Trade } from "./trade.js";

/** How far the usual baseline lies below each of these, as a share of the font's size. */
const DROPS = new Map(Object.entries({ top: 0.8, middle: 0.3, alphabetic: 0, bottom: -0.2 }));
/** A larger font could be off by more than two pixels. */
const LARGEST = 48;
const DRAWING = /^(?:fill|stroke)Text$/;

function storesOf(source: Source, ...names: string[]): AssignmentExpression[] {
  return source.ofType("AssignmentExpression").filter(({ left }) => names.includes(propertyOf(left) ?? ""));
}

function textOf(source: Source, store: AssignmentExpression | undefined): string {
  const isPlain = store?.operator === "=" && source.isPure(store.right) && source.isStatement(store);
  return String((isPlain && constantOf(source.valueOf(store.right))?.value) || "");
}

/** The store whose setting surely holds at a call: the last before it in its function, or the only one, made at the start. */
function storeAt(source: Source, call: AnyNode, name: string): AssignmentExpression | undefined {
  const stores = storesOf(source, name);
  const resets = [
    ...source.methodCalls("restore", "reset"),
    ...storesOf(source, "width", "height"),
    ...source
      .ofType("UpdateExpression")
      .filter(({ argument }) => /^(?:width|height)$/.test(propertyOf(argument) ?? "")),
  ];
  const ownCalls = source.ofType("CallExpression", "NewExpression").filter((node) => {
    const twin = source.twinOf(node);
    return !twin || source.analysis.flow.isCall(twin);
  });
  const changes = [...stores, ...resets, ...ownCalls, ...source.ofType("AwaitExpression", "YieldExpression")];
  const holds = (store: AnyNode): boolean => {
    const block = source.parentOf(source.parentOf(store));
    let step: AnyNode | undefined = call;
    while (step && !isFunctionNode(step) && source.parentOf(step) !== block) step = source.parentOf(step);
    if (!step || isFunctionNode(step) || step.start < store.end || !/^(?:Block|Program)/.test(block?.type ?? ""))
      return false;
    const { end } = step;
    return !changes.some(
      (node) =>
        store.end <= node.start &&
        node.end <= end &&
        !(call.start < node.start && node.end < call.end && isAside(node)),
    );
  };
  const isAside = (node: AnyNode): boolean => {
    const twin = source.twinOf(node);
    const { effects, flow } = source.analysis;
    return twin !== undefined && !(effects.of(twin).writes & flow.outside);
  };
  const [first, more] = stores;
  const isForGood =
    first &&
    !more &&
    source.parentOf(source.parentOf(first))?.type === "Program" &&
    resets.every((node) => node.end < first.start && !source.ownerOf(node)) &&
    [call, ...ownCalls].every(
      (node) => node.start > first.start || source.ownerOf(node) || (node !== call && isAside(node)),
    );
  return isForGood ? first : stores.find(holds);
}

/** Whether a pixel of the text may cover more of the canvas, so that the error in its place would grow as well. */
function mayMagnify(source: Source): boolean {
  const keepsSize = (factor: AnyNode): boolean =>
    isRatio(source, factor) || Math.abs(source.numberAt(factor) ?? 2) <= 1;
  return source
    .methodCalls("scale", "transform", "setTransform")
    .some((call) => !call.arguments.slice(0, 4).every(keepsSize));
}

/** `textBaseline = "middle"; fillText(text, x, y)` → `fillText(text, x, y + 5)`, if that can be done for all text. */
function withoutBaselines(source: Source): Change {
  const stores = storesOf(source, "textBaseline");
  if (!stores.every((store) => DROPS.has(textOf(source, store))) || mayMagnify(source)) return [];
  const calls = source.methodCalls("fillText", "strokeText");
  // Every call must be in plain sight, and so must every change of size, which resets the font and the baseline.
  const mentions = source.ofType("MemberExpression").filter((node) => DRAWING.test(propertyOf(node) ?? ""));
  const hasOthers = mentions.length > calls.length || source.takesApart(DRAWING);
  if (hasOthers || /["'`](?:width|height)["'`]/.test(source.code)) return [];
  const moves = calls.map((call) => {
    const share = DROPS.get(textOf(source, storeAt(source, call, "textBaseline")));
    const size = Number(/^[a-z ]*(\d+)px /.exec(textOf(source, storeAt(source, call, "font")))?.[1]);
    const y = call.arguments.some(({ type }) => type === "SpreadElement") ? undefined : call.arguments[2];
    if (share === undefined || !(size <= LARGEST) || !y || !source.isNumeric(y)) return [];
    return source.rewrite(y, "((", y, `) + ${Math.round(share * size)})`);
  });
  return moves.every((move) => move.length > 0)
    ? [...moves.flat(), ...stores.flatMap((store) => source.rewrite(store, "void 0"))]
    : [];
}

/** `textAlign = "left"` changes nothing where text runs from the left, and is never set in another way. */
function withoutAlignment(source: Source): Change {
  const stores = storesOf(source, "textAlign");
  return stores.every((store) => textOf(source, store) === "left")
    ? stores.flatMap((store) => source.rewrite(store, "void 0"))
    : [];
}

/** Places a canvas's text by the usual baseline and alignment. */
export const nearText: Trade = {
  name: "near-text",
  hint: /\btext(?:Baseline|Align)\b/,
  find(source, { html }) {
    const settings = source
      .ofType("MemberExpression")
      .filter((node) => /^(?:textBaseline|textAlign|font)$/.test(propertyOf(node) ?? ""));
    const isOfCanvas = (node: AnyNode & { object: AnyNode }): boolean =>
      source.isStored(node) && source.isPure(node.object) && source.valueOf(node.object).tag === CONTEXT_2D;
    const isUnseen = /\b(?:rtl|measureText|assign)\b|["'`](?:text(?:Baseline|Align)|(?:fill|stroke)Text)["'`]/.test(
      source.code + html,
    );
    if (isUnseen || source.methodCalls("getContext").length !== 1 || !settings.every(isOfCanvas)) return [];
    return [storesOf(source, "textBaseline").length > 0 ? withoutBaselines(source) : [], withoutAlignment(source)];
  },
};
