/** Every element of a page, with all that the program does to its classes and its style. */
import { MAKING, PARSING } from "../../analysis/browser/tree.js";
import { elementsOf, isOnPage, type Origin } from "../../analysis/elements.js";
import { HOST, UNDEFINED } from "../../analysis/flow/value.js";
import { stepOf } from "../../analysis/order.js";
import {
  type Assignment,
  type Expression,
  isMethodCall,
  isNamed,
  isStore,
  keyName,
  type Member,
  type Node,
  stringOf,
} from "../../syntax/ast.js";
import { contains, walkOwn } from "../../syntax/walk.js";
import type { Context } from "../pass.js";
import { classesIn } from "./class-lists.js";
import { sourceOf } from "./element-sources.js";
import { propertyOf } from "./formats/css-properties.js";
import { attributesIn } from "./formats/page.js";
import { ReadBacks } from "./read-backs.js";
import { membersNamed } from "./sites.js";

/** `classList.add(name)`, `remove(name)` or `toggle(name, state)`. */
export interface Flip {
  call: Expression;
  element: Expression;
  names: string[];
  state: Expression | boolean;
}

/** One of the page's elements, or all that one call of `createElement` makes. */
export interface Styled {
  source: Origin["source"];
  tag: string;
  id?: string;
  /** Its first classes, and the step that gives them to a new element. */
  classes: string[];
  opening?: Expression;
  /** Every other `className = …`, each of a string or a choice among strings. */
  stores: Assignment[];
  flips: Flip[];
  /** The properties that the program may set in its style. */
  properties: string[];
}

const STYLING = ["className", "classList", "style", "attributeStyleMap"];
/** Members that a new element's set-up may use without its looks being asked for. */
const BLIND = /^(?:append|appendChild|body|innerText|textContent|type|title|on[a-z]+)$/;

/** The strings that an expression chooses among, or undefined if it may give anything else. */
export function choicesOf(node: Node): Node[] | undefined {
  if (node.type !== "ConditionalExpression") return stringOf(node) === undefined ? undefined : [node];
  const [first, second] = [node.consequent, node.alternate].map(choicesOf);
  return first && second && [...first, ...second];
}

function flipAt(context: Context, member: Member): Flip | undefined {
  const { scopes, flow, effects } = context;
  const call = scopes.parentOf(scopes.parentOf(member) as Node);
  if (!isMethodCall(call, "add", "remove", "toggle") || call.callee.object !== member) return undefined;
  const isToggle = keyName(call.callee) === "toggle";
  const names = call.arguments.slice(0, isToggle ? 1 : undefined).map((name) => stringOf(name) ?? "");
  const state = isToggle ? call.arguments[1] : keyName(call.callee) === "add";
  if (!context.isStep(call) || !effects.isPure(member.object) || !names.every((name) => /^[\w-]+$/.test(name)))
    return undefined;
  // With no state, or an undefined one, the result depends on the class that is there.
  if (typeof state !== "boolean") {
    if (call.arguments.length !== 2 || flow.valueOf(state).kinds & UNDEFINED || !effects.isPure(state))
      return undefined;
  }
  return { call, element: member.object as Expression, names, state };
}

/** Takes the step that gives a new element its first classes, before anything can have seen it, out of its lists. */
function findOpening(context: Context, styled: Styled): void {
  const { scopes } = context;
  const definition = scopes.parentOf(styled.source as Node);
  const start = isStore(definition) && stepOf(context, definition);
  if (!start) return;
  const isIt = (element: Node): boolean => scopes.variableOf(element) === scopes.variableOf(definition.left);
  const mayLook = (node: Node): boolean =>
    node.type === "MemberExpression"
      ? !BLIND.test(keyName(node) ?? "")
      : /Call|New|Tagged|Await|Yield/.test(node.type) && !isMethodCall(node, "append", "appendChild");
  for (const step of start.list.slice(start.list.indexOf(start.step) + 1)) {
    if (step.type !== "ExpressionStatement") return;
    const store = styled.stores.find((node) => node === step.expression && isIt((node.left as Member).object));
    const flip = styled.flips.find(({ call, element }) => call === step.expression && isIt(element));
    const text = flip?.state === true ? flip.names.join(" ") : stringOf(store?.right);
    if (text !== undefined) {
      styled.classes = classesIn(text);
      styled.opening = step.expression;
      styled.stores = styled.stores.filter((other) => other !== store);
      styled.flips = styled.flips.filter((other) => other !== flip);
    }
    if (text !== undefined || contains(step, mayLook, walkOwn)) return;
  }
}

/** Undefined if an element may be made, or a class or a style used, in any other way. */
export function styledElements(context: Context, markup: string): Styled[] | undefined {
  const { scopes, flow, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const readBacks = new ReadBacks(context);
  if (elements.spells(...PARSING, "createElementNS", "attributeStyleMap")) return undefined;
  const blank = (): Pick<Styled, "stores" | "flips" | "properties"> => ({ stores: [], flips: [], properties: [] });
  const attributes = attributesIn(markup);
  const all = environment.elements.map((source, index): Styled => {
    const { tag, id } = source;
    return { source, tag, id, classes: classesIn(attributes[index].get("class") ?? ""), ...blank() };
  });
  for (const member of membersNamed(context, "createElement")) {
    const source = scopes.parentOf(member);
    if (!isMethodCall(source, "createElement") || !isNamed(member.object, "document")) return undefined;
    const tag = stringOf(source.arguments[0])?.toLowerCase();
    if (!tag) return undefined;
    all.push({ source, tag, classes: [], ...blank() });
  }
  for (const node of [...scopes.ofType("MemberExpression"), ...scopes.ofType("Property")]) {
    const isMember = node.type === "MemberExpression";
    if (isMember ? !(flow.valueOf(node.object).kinds & HOST) : scopes.parentOf(node)?.type !== "ObjectPattern")
      continue;
    if (!readBacks.keysOf(node)?.some((name) => STYLING.includes(name) || name === "createElement")) continue;
    if (!isMember || node.computed) return undefined;
    if (keyName(node) === "createElement") continue;
    const source = sourceOf(context, node.object);
    const styled = all.find((other) => other.source === source);
    const parent = scopes.parentOf(node) as Node;
    if (keyName(node) === "style") {
      const isSet = parent.type === "MemberExpression" && scopes.isTarget(parent) && scopes.isPlainTarget(parent);
      const property = isSet && propertyOf(keyName(parent) ?? "");
      if (!property || property === "all") return undefined;
      for (const other of styled ? [styled] : all) other.properties.push(property);
    } else if (keyName(node) === "className") {
      const isSet = parent.type === "AssignmentExpression" && parent.operator === "=" && parent.left === node;
      if (!styled || !isSet || !context.isStep(parent) || !choicesOf(parent.right)) return undefined;
      styled.stores.push(parent);
    } else {
      const flip = flipAt(context, node);
      if (!styled || !flip) return undefined;
      styled.flips.push(flip);
    }
  }
  for (const styled of all) if (!isOnPage(styled.source)) findOpening(context, styled);
  return all;
}

/** Whether the program may make elements that `styledElements` does not list. They have neither an id nor a class. */
export function makesUnlisted({ scopes, environment }: Context): boolean {
  const elements = elementsOf(scopes, environment.elements);
  return elements.spells(...MAKING, "createCaption", "createTHead", "createTBody", "createTFoot");
}
