import { words } from "../../analysis/browser/words.js";
import { elementsOf, isOnPage } from "../../analysis/elements.js";
import { type Expression, isMethodCall, isStore, keyName, type Member, type Node, stringOf } from "../../syntax/ast.js";
import { assign, conditional, identifier, literal, member, sequence } from "../../syntax/make.js";
import { classesIn } from "../helpers/class-lists.js";
import { isSureValue, mayOverlap, memberOf } from "../helpers/formats/css-properties.js";
import { attributesIn, withAttribute, withSheet } from "../helpers/formats/page.js";
import { cascade, type Rule, simpleRules, writeDeclarations } from "../helpers/formats/simple-sheet.js";
import { mayHaveSheet, mayMove, ownMarkup } from "../helpers/own-markup.js";
import { isText, startUpChanges } from "../helpers/start-up.js";
import { choicesOf, makesUnlisted, type Styled, styledElements } from "../helpers/styled-elements.js";
import type { Context, Pass } from "../pass.js";

/** Every browser has these, so storing one always undoes the last store. */
const SWITCHED = words(`
  color background background-color border border-color outline box-shadow visibility display opacity transform filter
  scale rotate translate font-weight text-decoration cursor`);
/** About what it takes to make a `<style>` and put it in the page. */
const INSTALLING = 55;

/** The page's only sheet, which is there before anything is shown or measured. */
interface Sheet {
  text: string;
  /** Its place in the markup, or else the steps that make it. */
  index?: number;
  steps: Expression[];
}

/** The changes to make, and about how many bytes they add. */
interface Plan {
  markup: string | undefined;
  edits: (() => void)[];
  growth: number;
}

function soleSheet(context: Context): Sheet | undefined {
  const { scopes, environment } = context;
  const inPage = environment.elements.filter(({ tag }) => tag === "style");
  const tags = scopes.ofType("Literal").filter((node) => /^style$/i.test(stringOf(node) ?? ""));
  if (inPage.length + tags.length !== 1) return undefined;
  if (inPage.length === 1) {
    const [{ text = "", attributes }] = inPage;
    return attributes?.length ? undefined : { text, index: environment.elements.indexOf(inPage[0]), steps: [] };
  }
  const made = scopes.parentOf(tags[0]);
  const definition = made && scopes.parentOf(made);
  if (!isMethodCall(made, "createElement") || !isStore(definition) || !context.isStep(definition)) return undefined;
  const changes = startUpChanges(context).filter(({ isStep }) => isStep);
  const store = changes.find(({ element, name }) => element === made && isText(name))?.node;
  // Only the head is sure to keep it.
  const placing = changes.find(
    ({ element, children }) =>
      isOnPage(element) && element.tag === "head" && children.length === 1 && children[0] === made,
  );
  if (store?.type !== "AssignmentExpression" || !placing || scopes.variableOf(definition.left)?.reads.length !== 2)
    return undefined;
  const text = stringOf(store.right);
  if (text === undefined || (keyName(store.left) === "innerText" && /[\r\n]/.test(text))) return undefined;
  return { text, steps: [definition, store, placing.node as Expression] };
}

/** Whether the sheet may leave the page, with the head or with whatever else holds it. */
function mayLeave({ scopes, environment }: Context, { index, steps }: Sheet): boolean {
  const elements = elementsOf(scopes, environment.elements);
  const heads = scopes.ofType("MemberExpression").filter((node) => keyName(node) === "head");
  if (elements.spells("documentElement", "open") || heads.length > (steps.length > 0 ? 1 : 0)) return true;
  const page = environment.elements;
  const body = page.findIndex(({ tag }) => tag === "body");
  const isNamed = page.slice(0, body < 0 ? undefined : body).some(({ id }) => id);
  const isFound = scopes.ofType("CallExpression").some((call) => {
    const found = elements.lookedUp(call);
    return found && (body < 0 || page.indexOf(found) < body);
  });
  return isNamed || isFound || (index !== undefined && body >= 0 && index > body);
}

/** Each class that comes and goes becomes stores of the properties that it decides. */
function planFlips(context: Context, plan: Plan, { classes, flips }: Styled, rules: readonly Rule[]): boolean {
  const switched = [...new Set(flips.flatMap(({ names }) => names))];
  const fixed = classes.filter((name) => !switched.includes(name));
  const decidedBy = (name: string): string[] => {
    const own = rules.filter((rule) => rule.classes.includes(name));
    return [...new Set(cascade(own, [...fixed, ...switched]).map(([property]) => property))];
  };
  const all = cascade(rules, [...fixed, ...switched]);
  const decided = switched.flatMap(decidedBy);
  const isAlone = (property: string): boolean =>
    SWITCHED.has(property) &&
    decided.indexOf(property) === decided.lastIndexOf(property) &&
    all.every(([other, value]) => (other === property ? isSureValue(other, value) : !mayOverlap(other, property)));
  if (!decided.every(isAlone)) return false;
  for (const { call, element, names, state } of flips) {
    const stores = names.flatMap((name) =>
      decidedBy(name).map((property) => {
        const [on, off] = [[...fixed, name], fixed].map(
          (present) => cascade(rules, present).findLast(([other]) => other === property)?.[1] ?? "",
        );
        plan.growth += `e.style.${property}="${on}"`.length + (typeof state === "boolean" ? 0 : off.length + 4);
        return (): Expression =>
          assign(
            member(member(context.duplicate(element), "style"), memberOf(property)),
            typeof state === "boolean"
              ? literal(state ? on : off)
              : conditional(context.duplicate(state), literal(on), literal(off)),
          );
      }),
    );
    plan.growth -= 'e.classList.add("e")'.length;
    plan.edits.push(() => context.replace(call, sequence(stores.map((store) => store()))));
  }
  return true;
}

/** Gives an element its first style: in the markup, or as soon as it is made. */
function planStart(context: Context, plan: Plan, { source, opening }: Styled, style: string): boolean {
  if (isOnPage(source)) {
    const index = context.environment.elements.indexOf(source);
    const attributes = attributesIn(plan.markup as string)[index];
    const whole = [style, attributes.get("style")].filter(Boolean).join(";");
    if (attributes.has("class")) plan.markup = withAttribute(plan.markup as string, index, "class");
    if (style) plan.markup &&= withAttribute(plan.markup, index, "style", whole);
    return plan.markup !== undefined;
  }
  if (opening) plan.edits.push(() => context.remove(opening));
  if (!style) return true;
  const definition = context.scopes.parentOf(source);
  if (!isStore(definition) || !context.isStep(definition)) return false;
  plan.growth += style.length + (opening ? -5 : 'e.style="",'.length);
  const store = assign(member(identifier(definition.left.name), "style"), literal(style));
  plan.edits.push(() => context.replace(definition, sequence([assign(definition.left, definition.right), store])));
  return true;
}

function planElement(context: Context, plan: Plan, styled: Styled, sheet: readonly Rule[]): boolean {
  const { source, tag, id, classes, stores, flips, properties } = styled;
  const rules = sheet.filter((rule) => (rule.tag ?? tag) === tag && (rule.id ?? id) === id);
  const styleOf = (names: readonly string[]): string => writeDeclarations(cascade(rules, names));
  // An inline property that the program clears would have let the sheet's show again.
  const possible = cascade(rules, [...classes, ...flips.flatMap(({ names }) => names)]);
  if (possible.some(([property]) => properties.some((other) => mayOverlap(property, other)))) return false;
  const hasOwnStyle = isOnPage(source) && source.attributes?.includes("style");
  if (stores.length + flips.length > 0 && hasOwnStyle) return false;
  // Dragging an element's corner sets its size in its style too.
  const isResizable = tag === "textarea" || rules.some((rule) => rule.declarations.some(([name]) => name === "resize"));
  if (stores.length > 0 && (isResizable || flips.length + properties.length > 0)) return false;
  for (const store of stores) {
    plan.edits.push(() => context.replace(store.left, member((store.left as Member).object as Expression, "style")));
    for (const choice of choicesOf(store.right) as Node[]) {
      const style = styleOf(classesIn(stringOf(choice) as string));
      plan.growth += style.length - 4;
      plan.edits.push(() => context.replace(choice, literal(style)));
    }
  }
  return planFlips(context, plan, styled, rules) && planStart(context, plan, styled, styleOf(classes));
}

/** With no doctype, classes and ids match in either case. */
function dependsOnCase(rules: readonly Rule[], all: readonly Styled[]): boolean {
  const names = new Set([
    ...[...rules, ...all].flatMap(({ id, classes }) => [id ?? "", ...classes]),
    ...all.flatMap(({ flips }) => flips.flatMap(({ names: flipped }) => flipped)),
    ...all.flatMap(({ stores }) =>
      stores.flatMap(({ right }) => choicesOf(right) ?? []).flatMap((node) => classesIn(stringOf(node) ?? "")),
    ),
  ]);
  return new Set([...names].map((name) => name.toLowerCase())).size < names.size;
}

/**
 * `".tile{color:red}.tile.on{color:tan}"`, `e.className = "tile"` and `e.classList.toggle("on", x)` →
 * `e.style = "color:red"` and `e.style.color = x ? "tan" : "red"`, with no sheet. Every element and every change of its
 * classes is known, so the cascade can be worked out here.
 */
export const inlineStyles: Pass = {
  name: "inline-styles",
  description: "Turns a style sheet with simple selectors, and its classes, into inline styles",
  run(context) {
    const markup = mayHaveSheet(context) ? ownMarkup(context, "nothing") : undefined;
    const sheet = markup !== undefined && !mayMove(context) && soleSheet(context);
    const rules = sheet && !mayLeave(context, sheet) && simpleRules(sheet.text);
    const all = rules && styledElements(context, markup);
    if (!all || dependsOnCase(rules, all)) return;
    // A line break in `innerText` makes an element too, and so does the `length` of a `<select>`.
    const isUnlisted = (tag: string): boolean =>
      /^(?:br|option|script|style|body)$/.test(tag)
        ? tag !== "body" || !all.some((styled) => styled.tag === tag)
        : /^(?:t[rdh]|tbody|thead|tfoot|caption|img|audio)$/.test(tag) && makesUnlisted(context);
    if (rules.some(({ tag }) => tag && isUnlisted(tag))) return;
    const plan: Plan = { markup, edits: [], growth: sheet.steps.length > 0 ? -sheet.text.length - INSTALLING : 0 };
    if (!all.every((styled) => planElement(context, plan, styled, rules))) return;
    const next = sheet.index === undefined ? plan.markup : withSheet(plan.markup as string, sheet.index);
    if (next === undefined || !context.decide("inline styles", plan.growth + next.length < markup.length)) return;
    for (const edit of plan.edits) edit();
    for (const step of sheet.steps) context.remove(step);
    context.setMarkup(next);
  },
};
