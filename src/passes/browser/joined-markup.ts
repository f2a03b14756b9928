import { elementsOf, type Origin } from "../../analysis/elements.js";
import { isOnly, NUMERIC, STRING } from "../../analysis/flow/value.js";
import { type Expression, isMethodCall, type Node, stringOf } from "../../syntax/ast.js";
import { binary, literal } from "../../syntax/make.js";
import { ChangedEdges } from "../helpers/changed-edges.js";
import { JOINS_LINES } from "../helpers/formats/html.js";
import { BLOCKS, type Edge, leavesFormattingOpen, type Setting, shortenPiece } from "../helpers/formats/html-piece.js";
import { markupPieces, type Piece, respellPiece } from "../helpers/markup-pieces.js";
import { ReadBacks, TEXT_NODE_FINDERS } from "../helpers/read-backs.js";
import { textAddedToSheets } from "../helpers/sheet-parts.js";
import { hasMember, membersNamed } from "../helpers/sites.js";
import { knownTextsOf } from "../helpers/string-sources.js";
import { isCssValue } from "../helpers/texts.js";
import { whiteSpaceOf } from "../helpers/white-space.js";
import type { Context, Pass } from "../pass.js";

function kindOf(context: Context, { holes, fillings }: Piece, hole: number): ReturnType<Setting["kindOf"]> {
  if (isOnly(context.flow.valueOf(holes[hole]), NUMERIC)) return "number";
  if (knownTextsOf(context, holes[hole])?.every((text) => /^[\w#.-]+$/.test(text))) return "word";
  return fillings[hole]?.every((text) => !text.includes("<")) ? "text" : "markup";
}

/** Whether the program may notice that a space is gone, if only by testing an element's text or comparing it with a word. */
function seesEdges(context: Context, readBacks: ReadBacks): boolean {
  return (
    readBacks.mayRead([...TEXT_NODE_FINDERS, "hasChildNodes"]) ||
    membersNamed(context, "textContent", "innerHTML").some((node) => !context.scopes.isTarget(node))
  );
}

/** `["<p>", a].join(" ")` → `"<p>" + " " + a`, if the list is all the markup, and all text. */
function joinList(context: Context, store: Node | undefined): boolean {
  const call = store?.type === "AssignmentExpression" ? store.right : undefined;
  if (!isMethodCall(call, "join") || call.callee.object.type !== "ArrayExpression") return false;
  const separator = call.arguments.length === 1 ? stringOf(call.arguments[0]) : undefined;
  const items = call.callee.object.elements;
  const isText = (item: Node | null): item is Expression =>
    !!item && item.type !== "SpreadElement" && isOnly(context.flow.valueOf(item), STRING);
  if (separator === undefined || items.length === 0 || !items.every(isText)) return false;
  context.replace(
    call,
    items.reduce((sum, item) => binary("+", binary("+", sum, literal(separator)), item)),
  );
  return true;
}

/**
 * `` `<ul class="a">\n  ${rows.map((row) => `<li>\n  ${row}\n</li>`).join("")}\n</ul>` `` →
 * `` `<ul class=a>${rows.map((row) => `<li>${row}</li>`).join("")}` ``. Every piece holds whole tags, so no edit
 * depends on what it is joined to.
 */
export const joinedMarkup: Pass = {
  name: "joined-markup",
  description: "Drops the indentation, quotes and end tags that change nothing from markup that is joined from pieces",
  run(context) {
    if (!hasMember(context, "innerHTML", "insertAdjacentHTML")) return;
    if (membersNamed(context, "innerHTML").some((node) => joinList(context, context.scopes.parentOf(node)))) return;
    const { free } = markupPieces(context);
    if (free.length === 0) return;
    const elements = elementsOf(context.scopes, context.environment.elements);
    const readBacks = new ReadBacks(context, { ignoresAdding: true });
    const { collapses, trims } = whiteSpaceOf(context, readBacks);
    const needsSpaces = seesEdges(context, readBacks) || free.some(({ tokens }) => leavesFormattingOpen(tokens));
    const edges = needsSpaces ? [] : trims;
    const changed = new ChangedEdges(context);
    const trimsOf = (block: Origin | undefined): Edge[] => edges.filter((edge) => !changed.has(block, edge));
    const shared = {
      collapses: collapses && !readBacks.ofText(),
      keepsBreaks: [...elements.strings].some((text) => JOINS_LINES.test(text)),
      trims: trimsOf(undefined),
      sheets: !readBacks.ofSheets() && textAddedToSheets(context, readBacks) !== "anywhere",
      styles: !readBacks.ofStyles(),
    } as const;
    const spellings = free.map((piece) => {
      const holder = piece.sink?.replaces ? elements.originOf(piece.sink.element) : undefined;
      return shortenPiece(piece.tokens, {
        ...shared,
        isLast: piece.sink !== undefined,
        trimsOwn: BLOCKS.has(holder?.tag ?? "") || holder?.tag === "body" ? trimsOf(holder) : [],
        kindOf: (hole) => kindOf(context, piece, hole),
        isValue: (hole) => isCssValue(context, piece.holes[hole]),
      });
    });
    for (const [index, piece] of free.entries())
      if (spellings[index].length < piece.text.length) respellPiece(context, piece, spellings[index]);
  },
};
