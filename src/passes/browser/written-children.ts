import { CLIMBING, INSERTING } from "../../analysis/browser/tree.js";
import { words } from "../../analysis/browser/words.js";
import { elementsOf, isOnPage, mayBeSame } from "../../analysis/elements.js";
import type { PageElement } from "../../analysis/environment.js";
import { isOnly, NUMERIC, STRING } from "../../analysis/flow/value.js";
import { Frequency } from "../../analysis/frequency.js";
import { stepOf } from "../../analysis/order.js";
import {
  type Call,
  type Expression,
  isMethodCall,
  isNamed,
  isStore,
  keyName,
  type Node,
  numberOf,
  stemOf,
  stringOf,
} from "../../syntax/ast.js";
import { assign, block, call, conditional, literal, member, statement } from "../../syntax/make.js";
import { concatenation, declarationsOf } from "../helpers/declarations.js";
import { mayMove, ownMarkup } from "../helpers/own-markup.js";
import { SEARCHING } from "../helpers/searches.js";
import { hasMember, type MethodCall, methodCalls } from "../helpers/sites.js";
import { isText } from "../helpers/start-up.js";
import { ingredientsOf } from "../helpers/string-sources.js";
import { writtenAt } from "../helpers/written-names.js";
import type { Context, Pass } from "../pass.js";

/** The parser makes each of these just as `createElement` does, inside any of the parents. */
const CHILDREN = words("div span p li button b h1 h2 h3");
const PARENTS = words("body div span p ul ol main section");

/** What a new element is given before and after it is placed. */
interface Child {
  classes: (string | Expression)[];
  styles: [member: string, value: Expression][];
  style?: Expression;
  text?: Expression;
  placing?: MethodCall;
}

/** Whether a value may be worked out at any of the steps, and means the same in markup. */
function isPlain(context: Context, value: Node, special: RegExp): boolean {
  const { flow, effects } = context;
  if (!effects.isPure(value) || effects.of(value).reads & flow.outside) return false;
  return (
    isOnly(flow.valueOf(value), STRING | NUMERIC) &&
    !!ingredientsOf(context, value)?.every((text) => !special.test(text))
  );
}

/** Notes what a statement does to the element, and says whether markup can do the same. */
function note(context: Context, child: Child, step: Node, isIt: (node: Node) => boolean): boolean {
  const { flow, effects } = context;
  const [only, more] =
    step.type === "IfStatement" && !step.alternate ? (step.consequent as { body: Node[] }).body : [step];
  const node = only?.type === "ExpressionStatement" && !more ? only.expression : undefined;
  if (isMethodCall(node, "add") && keyName(node.callee.object) === "classList" && node.arguments.length === 1) {
    const name = stringOf(node.arguments[0]) ?? "";
    const test = step.type === "IfStatement" ? step.test : undefined;
    if (test && (!effects.isPure(test) || effects.of(test).reads & flow.outside)) return false;
    child.classes.push(test ? conditional(test, literal(` ${name}`), literal("")) : ` ${name}`);
    return /^[\w-]+$/.test(name) && isIt((node.callee.object as { object: Node }).object);
  }
  if (only !== step) return false;
  if (isMethodCall(node, "append", "appendChild", "prepend") && !child.placing) {
    child.placing = node as MethodCall;
    return node.arguments.length === 1 && isIt(node.arguments[0]) && node.callee.object.type === "Identifier";
  }
  if (node?.type !== "AssignmentExpression" || node.operator !== "=" || node.left.type !== "MemberExpression")
    return false;
  const { left, right } = node;
  const name = keyName(left) ?? "";
  if (!isPlain(context, right, isText(name) ? /[<&\0\r\n]/ : /["<&\0\r]/)) return false;
  if (left.object.type === "MemberExpression") {
    const isFirst = !child.style && child.styles.every(([other]) => other !== name);
    child.styles.push([name, right]);
    return isFirst && keyName(left.object) === "style" && isIt(left.object.object);
  }
  if (isText(name)) child.text = right;
  else if (name === "className") child.classes = [right];
  else if (name === "style" && child.styles.length === 0) child.style = right;
  else return false;
  return isIt(left.object);
}

/** Whether nothing can hold, or keep a state in, what an element has inside, apart from the focus and a selection. */
function mayBeRebuilt(context: Context, placing: MethodCall): boolean {
  const { scopes, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const parent = placing.callee.object;
  const origin = elements.originOf(parent);
  if (!origin || origin.tag === "body" || keyName(placing.callee) === "prepend" || mayMove(context)) return false;
  const index = environment.elements.indexOf(origin.source as PageElement);
  if (isOnPage(origin.source) && environment.elements.some((element) => element.parent === index)) return false;
  const fills = (other: MethodCall): boolean =>
    other !== placing && other.arguments.length > 0 && mayBeSame(origin, elements.originOf(other.callee.object));
  const writes = (node: Node): boolean =>
    keyName(node) === "innerHTML" && stringOf((scopes.parentOf(node) as { right?: Node }).right) !== "";
  // Each store parses all the children again, which in a loop or on every frame would soon be slow.
  const isSlow = (timer: Node): boolean =>
    (numberOf((scopes.parentOf(timer) as Partial<Call>).arguments?.[1]) ?? 0) >= 200;
  const timers = ["setInterval", "setTimeout", "requestAnimationFrame"].flatMap(
    (name) => scopes.globals.get(name) ?? [],
  );
  const isAlone = new Frequency(context).runsOf(placing) <= 1 && !scopes.loopOf(placing) && timers.every(isSlow);
  return (
    isAlone &&
    !methodCalls(context, ...INSERTING, "insertAdjacentHTML").some(fills) &&
    !scopes.ofType("MemberExpression").some(writes) &&
    methodCalls(context, ...SEARCHING).every((search) => elements.lookedUp(search)) &&
    !elements.spells(...[...CLIMBING].filter((name) => name !== "body"))
  );
}

function writeChild(context: Context, made: MethodCall): boolean {
  const { scopes, environment } = context;
  const tag = made.arguments.length === 1 ? (stringOf(made.arguments[0]) ?? "") : "";
  const definition = scopes.parentOf(made);
  const variable = isStore(definition) ? scopes.variableOf(definition.left) : undefined;
  const first = definition && stepOf(context, definition);
  if (!CHILDREN.has(tag) || !isNamed(made.callee.object, "document") || !variable || !first) return false;
  if (scopes.definitionOf(variable) !== definition || first.step === definition) return false;
  const start = first.list.indexOf(first.step);
  const steps = first.list.slice(start + 1, start + 1 + variable.reads.length);
  const child: Child = { classes: [], styles: [] };
  const isIt = (node: Node): boolean => scopes.variableOf(node) === variable;
  if (steps.length < variable.reads.length || !steps.every((step) => note(context, child, step, isIt))) return false;
  const { classes, styles, text, placing } = child;
  const parent = placing?.callee.object;
  const parentTag =
    parent && (elementsOf(scopes, environment.elements).originOf(parent) ?? writtenAt(context, parent))?.tag;
  const style = styles.length > 0 ? declarationsOf(context, styles) : child.style;
  if (!placing || !parent || !PARENTS.has(parentTag ?? "") || (styles.length > 0 && !style)) return false;
  // Classes that are added one by one are spelled in another way.
  if (elementsOf(scopes, environment.elements).reads("className")) return false;
  if (ownMarkup(context, "walks") === undefined) return false;
  const isRebuilt = mayBeRebuilt(context, placing) && context.assumes("rebuilt-page");
  if (!context.decide(`write ${tag} ${stemOf(variable.name)}`, methodCalls(context, "createElement").length === 1))
    return false;
  const markup = concatenation([
    `<${tag}`,
    ...(classes.length > 0 ? [' class="', ...classes, '"'] : []),
    ...(style ? [' style="', style, '"'] : []),
    ">",
    text ?? "",
  ]);
  const place = literal(keyName(placing.callee) === "prepend" ? "afterbegin" : "beforeend");
  const next = isRebuilt
    ? assign(member(parent, "innerHTML"), markup, "+=")
    : call(member(parent, "insertAdjacentHTML"), place, markup);
  context.replace(first.step, statement(next));
  for (const step of steps) context.replace(step, block([]));
  return true;
}

/**
 * `e = document.createElement("li"); e.className = kind; e.textContent = text; log.append(e)` →
 * `log.insertAdjacentHTML("beforeend", '<li class="' + kind + '">' + text)`, where nothing keeps the element and no
 * text has a character that the parser would take for markup. By consent, that is `log.innerHTML += …`.
 */
export const writtenChildren: Pass = {
  name: "written-children",
  description: "Writes an element that is only given classes, styles and text, and then appended, as markup",
  run(context) {
    if (!hasMember(context, "append", "appendChild", "prepend")) return;
    methodCalls(context, "createElement").some((made) => writeChild(context, made));
  },
};
