/** Follows a colour to the styles and attributes that the analysis of uses does not reach. */
import type { AnyNode } from "acorn";
import type { Analysis } from "../../analysis/analysis.js";
import { takesColours } from "../../analysis/text-uses.js";
import { Use } from "../../analysis/use.js";
import { isMethodCall, keyName, type Node, staticCallArguments, stringOf } from "../../syntax/ast.js";
import { assignedRecords } from "../helpers/assigned-records.js";
import { reachesOnly } from "../helpers/texts.js";
import { type Step, stepsFrom } from "./destinations.js";
import type { Source } from "./source.js";

type Fields = ReadonlyMap<Node | undefined, string>;

const PAINT = /^(?:fill|stroke|stop-color)$/;
const BEFORE_COLOUR =
  /(?:^|[\s;{"'])(?:(?:[a-z-]*color|background|border|fill|stroke)\s*:(?:[^;{}<>]*\s)?|(?:fill|stroke)=["'])$/;

function choicesIn(node: Node): Node[] {
  return node.type === "ConditionalExpression" ? [node.consequent, node.alternate].flatMap(choicesIn) : [node];
}

/** The values of the records that are assigned to a style, each with its member's name. */
export function styleFieldsOf(analysis: Analysis): Fields {
  const records = assignedRecords(analysis).flatMap(({ isStyle, records: all }) => (isStyle ? all : []));
  const fields = records.flatMap(({ properties }) => properties);
  return new Map(fields.flatMap((field) => choicesIn(field.value).map((node) => [node, keyName(field) as string])));
}

/** Whether a record is given to a function that only lists it, and sets attributes. */
function holdsAttributes({ scopes, flow }: Analysis, record: Node): boolean {
  const call = scopes.parentOf(record);
  const fn = call?.type === "CallExpression" ? flow.targetOf(call) : undefined;
  if (call?.type !== "CallExpression" || !fn) return false;
  const parameter = fn.params[(call.arguments as Node[]).indexOf(record)];
  const reads = scopes.variableOf(parameter?.type === "AssignmentPattern" ? parameter.left : parameter)?.reads ?? [];
  const isListed = (read: Node): boolean => {
    const user = scopes.parentOf(read) as Node;
    const isIndexed = user.type === "MemberExpression" && isMethodCall(scopes.parentOf(user), "setAttribute");
    return isIndexed || user.type === "ForInStatement" || !!staticCallArguments(user, "Object", "entries");
  };
  const sets = scopes
    .ofType("CallExpression")
    .some((it) => isMethodCall(it, "setAttribute") && scopes.isWithin(it, fn));
  return sets && reads.length > 0 && reads.every(isListed);
}

function isPainted(analysis: Analysis, node: Node, fields: Fields): boolean {
  const { scopes, uses } = analysis;
  if (scopes.isTarget(node)) return false;
  if (reachesOnly(uses.of(node), Use.cssValues) || takesColours(fields.get(node) ?? "")) return true;
  const parent = scopes.parentOf(node);
  if (isMethodCall(parent, "setAttribute")) return PAINT.test(stringOf(parent.arguments[0]) ?? "");
  if (parent?.type === "Property")
    return PAINT.test(keyName(parent) ?? "") && holdsAttributes(analysis, scopes.parentOf(parent) as Node);
  if (parent?.type !== "TemplateLiteral") return false;
  const index = (parent.expressions as Node[]).indexOf(node);
  const [before, after] = parent.quasis.slice(index).map(({ value }) => value.cooked ?? "");
  const isCss =
    /<[a-z]|\{/.test(parent.quasis.map(({ value }) => value.raw).join("")) ||
    reachesOnly(uses.of(parent), Use.declarations);
  const isEnded = /^[\s;"'}]/.test(after) || (after === "" && index === parent.expressions.length - 1);
  return isCss && isEnded && BEFORE_COLOUR.test(before);
}

/** The reads of a palette's items, if it is only ever indexed and measured. */
function itemsOf({ scopes }: Analysis, list: Node): Step[] {
  const store = scopes.parentOf(list);
  const reads = store?.type === "AssignmentExpression" ? scopes.variableOf(store.left)?.reads : undefined;
  return (reads ?? [list]).flatMap((read): Step[] => {
    const user = scopes.parentOf(read);
    if (user?.type !== "MemberExpression" || user.object !== read) return ["exact"];
    return user.computed ? [user] : keyName(user) === "length" ? [] : ["exact"];
  });
}

/** Whether a string only ever becomes a whole colour, in a style or in an attribute of an SVG element. */
export function isOnlyPainted(source: Source, text: AnyNode, fields: Fields): boolean {
  const { analysis } = source;
  const seen = new Set<Step>([source.twinOf(text) ?? "exact"]);
  for (const step of seen) {
    if (typeof step === "string") return false;
    if (isPainted(analysis, step, fields)) continue;
    const parent = analysis.scopes.parentOf(step) as Node;
    if ("operator" in parent && !/^(?:=|\?\?|\|\||&&)$/.test(parent.operator)) return false;
    for (const next of parent.type === "ArrayExpression" ? itemsOf(analysis, parent) : stepsFrom(analysis, step))
      seen.add(next);
  }
  return true;
}
