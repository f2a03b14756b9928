import type { AnyNode } from "acorn";
import { isOnly, STRING } from "../../analysis/flow/value.js";
import { keyName } from "../../syntax/ast.js";
import { assignedRecords } from "../helpers/assigned-records.js";
import { matchesIn, pieceOf, respelt, stringsOf } from "./css-strings.js";
import { propertyOf, type Source } from "./source.js";
import type { Change, Trade } from "./trade.js";

const LABEL = /^(?:aria-[a-z]+|aria[A-Z]\w+|role|title)$/;
/** With these, a program or a rule may go by a label. */
const READS_LABELS =
  /\.attributes\b|\b(?:(?:get|has)Attribute\w*|outerHTML|MutationObserver|attr\()|\[\s*(?:aria|role|title)|<link|@import/;
const IN_TAG = /(?<=<[a-z][^<>]*)\s(?:aria-[a-z]+|role)=(?:"[^"<>]*"|'[^'<>]*')|(?<=<[a-z][^<>]*)\stitle="[^"<>\0]*"/g;

/** A title that varies may be the only place where a score or an item's name is shown. */
function isIdle(source: Source, name: string | undefined, value: AnyNode): boolean {
  const given = source.valueOf(value);
  return LABEL.test(name ?? "") && (name !== "title" || (isOnly(given, STRING) && given.texts?.length === 1));
}

function withoutCalls(source: Source): Change[] {
  return source.methodCalls("setAttribute").flatMap((call) => {
    const [name, value, more] = call.arguments;
    if (!value || more || name.type !== "Literal" || !isIdle(source, String(name.value), value)) return [];
    const isPlain = source.isStatement(call) && source.valueOf(call.callee.object).sites.length === 0;
    return isPlain ? [source.rewrite(call, "void (", call.callee.object, ", ", value, ")")] : [];
  });
}

function withoutStores(source: Source): Change[] {
  const stores = source.ofType("AssignmentExpression").filter(({ left }) => LABEL.test(propertyOf(left) ?? ""));
  const isOfTab = ({ left }: { left: AnyNode }): boolean => source.textOf(left) === "document.title";
  return stores.flatMap((store) => {
    const { left, right, operator } = store;
    if (left.type !== "MemberExpression" || operator !== "=" || !source.isStatement(store)) return [];
    if (!isIdle(source, propertyOf(left), right)) return [];
    // A tab's title that changes tells the player something.
    const isFixed = stores.filter(isOfTab).length === 1;
    const object = source.twinOf(left.object);
    const isLabel = isOfTab(store) ? isFixed : object && source.analysis.flow.isA(object, "<Element>");
    return isLabel ? [source.rewrite(store, "void (", left.object, ", ", right, ")")] : [];
  });
}

/** The fields of the records that hold an element's properties, or its attributes if one of those is plainly a label. */
function withoutFields(source: Source): Change[] {
  const assigned = assignedRecords(source.analysis)
    .filter(({ target }) => source.analysis.flow.isA(target, "<Element>"))
    .flatMap(({ records }) => records.map((record) => source.originalOf(record)));
  return source.ofType("ObjectExpression").flatMap((record) => {
    const fields = record.properties.filter((field) => field.type === "Property");
    const names = fields.map((field) => keyName(field as never));
    if (!assigned.includes(record) && !names.some((name) => name?.startsWith("aria-"))) return [];
    return fields.flatMap((field, index) => {
      if (!isIdle(source, names[index], field.value) || !source.isPure(field.value)) return [];
      const next = record.properties[record.properties.indexOf(field) + 1];
      return [[{ start: field.start, end: next?.start ?? record.end - 1, text: "" }]];
    });
  });
}

function withoutAttributes(source: Source): Change[] {
  if (!/\b(?:innerHTML|insertAdjacentHTML)\b/.test(source.code)) return [];
  return stringsOf(source).flatMap((node) => {
    const holes = node.type === "TemplateLiteral" ? node.expressions : [];
    return matchesIn(pieceOf(source, node), IN_TAG).flatMap((piece) => {
      const edit = respelt(piece, "");
      const inside = holes.filter(({ start }) => edit.start < start && start < edit.end);
      return inside.every((hole) => source.isPure(hole)) ? [[edit]] : [];
    });
  });
}

/** Drops `aria-…`, `role`, fixed tooltips and a fixed title for the tab, however the program sets them. */
export const noLabels: Trade = {
  name: "no-labels",
  hint: /\b(?:aria|role\b|title\b)/,
  find(source, { html }) {
    const isRead = (node: AnyNode): boolean => LABEL.test(propertyOf(node) ?? "") && !source.isStored(node);
    if (
      READS_LABELS.test(source.code + html) ||
      source.takesApart(LABEL) ||
      source.ofType("MemberExpression").some(isRead)
    )
      return [];
    return [...withoutCalls(source), ...withoutStores(source), ...withoutFields(source), ...withoutAttributes(source)];
  },
};
