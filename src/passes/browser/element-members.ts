import { ELEMENT } from "../../analysis/browser/interfaces.js";
import { HOST, isOnly, PRIMITIVE, STRING, UNDEFINED } from "../../analysis/flow/value.js";
import { isHostMember } from "../../analysis/host-uses.js";
import { hasDistinctNames, isRecord } from "../../analysis/records.js";
import { isMethodCall, isNamed, keyName, type Node, staticCallArguments, stringOf } from "../../syntax/ast.js";
import { assign, identifier, literal, member, sequence } from "../../syntax/make.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { hasMember, membersNamed, methodCalls } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** Attributes of every HTML element that a property sets to the very same text. */
const REFLECTED: ReadonlyMap<string, string> = new Map([
  ["class", "className"],
  ["id", "id"],
  ["title", "title"],
]);
/** Beyond this, naming the element for each property costs more than `Object.assign` does. */
const MOST_ASSIGNED = 6;

function isHtmlElement({ flow }: Context, node: Node): boolean {
  return isOnly(flow.valueOf(node), HOST) && flow.isA(node, ELEMENT);
}

/** Whether the text of a value surely has no line break. */
function isOneLine(context: Context, node: Node, seen = new Set<Node>()): boolean {
  const { scopes, flow } = context;
  const value = flow.valueOf(node);
  if (!isOnly(value, PRIMITIVE)) return false;
  if (value.texts) return !value.texts.some((text) => /[\r\n]/.test(text));
  if (seen.has(node)) return true;
  seen.add(node);
  const isPart = (part: Node): boolean => isOneLine(context, part, seen);
  if (node.type === "BinaryExpression") return isPart(node.left) && isPart(node.right);
  if (node.type === "ConditionalExpression") return isPart(node.consequent) && isPart(node.alternate);
  const definition = scopes.definitionOf(scopes.variableOf(node));
  return definition !== undefined && isPart(definition.right);
}

/** `textContent` → `innerText`, everywhere or nowhere, since a mixture packs worse than either. */
function shortenTextStores(context: Context): void {
  if (!hasMember(context, "textContent")) return;
  const { scopes, flow } = context;
  const members = scopes.nodes.filter((node) => keyName(node) === "textContent");
  const isEqual = (node: Node): boolean => {
    const store = scopes.parentOf(node);
    if (store?.type !== "AssignmentExpression" || store.left !== node || store.operator !== "=") return false;
    // Only `textContent` takes undefined for nothing.
    if (flow.valueOf(store.right).kinds & UNDEFINED) return false;
    return isHostMember(flow, node) && isHtmlElement(context, node.object) && isOneLine(context, store.right);
  };
  if (members.length === 0 || !members.every(isEqual) || flow.isOwnName("innerText")) return;
  for (const node of members) context.replace(node, Object.assign(node, { property: identifier("innerText") }));
}

function shorten(context: Context, node: Node): Node | undefined {
  const { scopes, flow, effects } = context;
  if (keyName(node) === "cssText" && isHostMember(flow, node) && keyName(node.object) === "style") {
    const store = scopes.parentOf(node);
    const isSet = store?.type === "AssignmentExpression" && store.left === node && store.operator === "=";
    return isSet && isHostMember(flow, node.object) && isHtmlElement(context, node.object.object)
      ? node.object
      : undefined;
  }
  if (node.type !== "CallExpression" || !context.isStep(node)) return undefined;
  if (isMethodCall(node, "replaceChildren") && node.arguments.length === 0 && !scopes.isInChain(node)) {
    const isPlain = isHostMember(flow, node.callee) && isHtmlElement(context, node.callee.object);
    return isPlain ? assign(member(node.callee.object, "textContent"), literal("")) : undefined;
  }
  if (isMethodCall(node, "setAttribute") && isHostMember(flow, node.callee) && !scopes.globals.has("Symbol")) {
    const value = node.arguments[1];
    const [inner, more] = value?.type === "CallExpression" && isNamed(value.callee, "String") ? value.arguments : [];
    if (inner && !more && inner.type !== "SpreadElement")
      return Object.assign(node, { arguments: [node.arguments[0], inner] });
  }
  if (isMethodCall(node, "setAttribute") && node.arguments.length === 2 && isHtmlElement(context, node.callee.object)) {
    const attribute = stringOf(node.arguments[0]) ?? "";
    // A style that is set as a property is spelled afresh in its attribute.
    const name =
      attribute === "style" && !new ReadBacks(context).ofAttribute("style") ? "style" : REFLECTED.get(attribute);
    const isText = isOnly(flow.valueOf(node.arguments[1]), STRING);
    return name && isText ? assign(member(node.callee.object, name), node.arguments[1]) : undefined;
  }
  const [target, source, more] = staticCallArguments(node, "Object", "assign") ?? [];
  if (more || !isRecord(source) || target.type !== "Identifier") return undefined;
  const { reads, writes, throws } = effects.of(source);
  if (!isHtmlElement(context, target) || writes || throws || reads & flow.outside) return undefined;
  // A handler that one store fires could change what a later one reads.
  if (reads && flow.activityOf(node)?.callsEscaped) return undefined;
  const names = source.properties.map((item) => keyName(item) as string);
  if (names.length > MOST_ASSIGNED || !hasDistinctNames(source)) return undefined;
  if (!names.every((name) => /^[a-z]\w*$/i.test(name)) || effects.guarded.has(node)) return undefined;
  return sequence(
    source.properties.map(({ value }, index) => assign(member(context.duplicate(target), names[index]), value)),
  );
}

/** `style.cssText =` → `style =`, `setAttribute("id", x)` → `id = x`, `Object.assign(c, {width: 9})` → `c.width = 9`. */
export const elementMembers: Pass = {
  name: "element-members",
  description: "Sets an element's text, style and attributes in the shortest way that does the same",
  run(context) {
    const candidates = [
      ...membersNamed(context, "cssText"),
      ...methodCalls(context, "setAttribute", "assign", "replaceChildren"),
    ];
    if (candidates.length > 0) context.prepare("effects");
    if (candidates.some((node) => isMethodCall(node, "setAttribute"))) context.prepare("uses");
    shortenTextStores(context);
    context.rewriteEach(candidates, [], (node) => shorten(context, node));
  },
};
