import { words } from "../../analysis/browser/words.js";
import { elementsOf } from "../../analysis/elements.js";
import { isOnly, NUMBER, PRIMITIVE } from "../../analysis/flow/value.js";
import { isHostMember } from "../../analysis/host-uses.js";
import { isOnlyUsed, Use } from "../../analysis/use.js";
import { groupBy } from "../../support/maps.js";
import {
  type Assignment,
  type Expression,
  isStore,
  keyName,
  type Member,
  type Node,
  stringOf,
} from "../../syntax/ast.js";
import { binary, identifier, literal } from "../../syntax/make.js";
import { attributesSetBy } from "../helpers/attribute-names.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { membersNamed } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** No element has a member with one of these names. */
const LETTERS = [..."ijnoqtuvw"];
/** These show an element's attributes, or copy them without its other members. */
const SEEING = words(`
  attributes getAttribute getAttributeNS getAttributeNames getAttributeNode hasAttribute hasAttributes removeAttribute
  toggleAttribute setAttributeNS innerHTML outerHTML getHTML XMLSerializer isEqualNode cloneNode importNode
  MutationObserver customElements`);

/** Whether something other than `dataset` may set or see a `data-` attribute. */
function hasOtherWays(context: Context): boolean {
  const { scopes, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const readBacks = new ReadBacks(context);
  const texts = [...elements.strings, ...(readBacks.pageSheets ?? ["data-"])];
  const setsData = (node: Node): boolean =>
    attributesSetBy(context, node)?.some((name) => name.startsWith("data-")) ?? true;
  return (
    readBacks.mayRead(SEEING) ||
    readBacks.foreignWords.has("dataset") ||
    elements.strings.has("dataset") ||
    scopes.ofType("Property").some((node) => keyName(node) === "dataset") ||
    // The ids of a form's controls are its members.
    elements.mayHave("form") ||
    elements.spells("link", "fetch", "XMLHttpRequest") ||
    texts.some((text) => /data-|\[$|<link|@import/i.test(text)) ||
    membersNamed(context, "setAttribute").some(setsData)
  );
}

/** The number in `"" + number`, if it gives the same number when the text is read as one. */
function numberIn({ flow }: Context, value: Expression): Expression | undefined {
  const isText = value.type === "BinaryExpression" && value.operator === "+" && stringOf(value.left) === "";
  const number = isText ? value.right : value;
  const known = flow.valueOf(number);
  return isOnly(known, NUMBER) && known.min >= 0 ? number : undefined;
}

/** `cell.dataset.row = row` and `cell.dataset.row` → `cell.i = "" + row` and `cell.i`, where nothing sees the attribute. */
export const dataMembers: Pass = {
  name: "data-members",
  description: "Keeps an element's data in members of its own, in place of its dataset",
  run(context) {
    const sets = membersNamed(context, "dataset");
    if (sets.length === 0) return;
    const { scopes, flow, uses, environment } = context;
    // A dataset that is kept in a variable is followed through that.
    const mentionsOf = (set: Node): readonly Node[] => {
      const store = scopes.parentOf(set);
      const variable = isStore(store) && context.isStep(store) ? scopes.variableOf(store.left) : undefined;
      return variable && scopes.definitionOf(variable) === store ? variable.reads : [set];
    };
    const mentions = sets.flatMap(mentionsOf);
    const fields = mentions.map((node) => scopes.parentOf(node) as Member);
    const storeOf = (field: Member): Assignment => scopes.parentOf(field) as Assignment;
    const isPlain = (field: Member, index: number): boolean => {
      if (field.type !== "MemberExpression" || field.object !== mentions[index] || field.optional) return false;
      if (!/^[a-z][a-zA-Z\d]*$/.test(keyName(field) ?? "") || (keyName(field) as string) in {}) return false;
      if (!scopes.isTarget(field)) return !scopes.isCallee(field);
      const store = storeOf(field);
      return store.operator === "=" && context.isStep(store) && isOnly(flow.valueOf(store.right), PRIMITIVE);
    };
    if (
      !sets.every((set) => isHostMember(flow, set) && !set.optional) ||
      !fields.every(isPlain) ||
      hasOtherWays(context)
    )
      return;
    const written = environment.elements.flatMap(({ attributes }) => attributes ?? "data-");
    const isWritten = (name: string): boolean =>
      written.some((other) => other === "data-" || other.replaceAll("-", "") === `data${name.toLowerCase()}`);
    const elements = elementsOf(scopes, environment.elements);
    const letters = LETTERS.filter((letter) => !elements.spells(letter));
    const groups = [...groupBy(fields, (field) => keyName(field) as string)];
    // Parsed data may have a `dataset` too.
    const isSet = (group: Member[]): boolean => group.some((field) => scopes.isTarget(field));
    const mayBeData = elements.spells("parse") && !sets.every((set) => flow.isA(set.object, "<Element>"));
    if (mayBeData || !groups.every(([, group]) => isSet(group))) return;
    if (groups.length > letters.length || groups.some(([name]) => isWritten(name))) return;
    for (const [index, [, group]] of groups.entries()) {
      const stores = group.filter((field) => scopes.isTarget(field)).map(storeOf);
      const numbers = stores.map(({ right }) => numberIn(context, right));
      const isCounted = group.every((field) => scopes.isTarget(field) || isOnlyUsed(uses.of(field), Use.number));
      for (const [at, store] of stores.entries()) {
        store.right = (isCounted && numbers[at]) || binary("+", literal(""), store.right);
        context.edited(store);
      }
      for (const field of group) context.replace(field, Object.assign(field, { property: identifier(letters[index]) }));
    }
    for (const set of sets) context.replace(set, set.object);
  },
};
