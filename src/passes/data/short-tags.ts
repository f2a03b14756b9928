import type * as ES from "estree";
import type { Site } from "../../analysis/flow/sites.js";
import { isRecord } from "../../analysis/records.js";
import { isOnlyUsed, Use } from "../../analysis/use.js";
import { type Expression, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { array, literal } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

/** Marks a group of strings that must all stay as they are. */
const FIXED = "";

/** The objects that are only ever looked up by tags, with their literals. */
function findTables({ scopes, flow, uses }: Context): Map<Site, ES.ObjectExpression> {
  const tables = new Map<Site, ES.ObjectExpression>();
  for (const site of flow.sites) {
    const { node } = site;
    if (isRecord(node) && site.dynamic && !site.listed && !site.escaped) tables.set(site, node);
  }
  for (const site of flow.copies.flat()) tables.delete(site);
  for (const { node, receiver } of flow.accesses)
    if (scopes.parentOf(node)?.type !== "ObjectExpression" || node.type !== "Property")
      for (const site of receiver.sites) tables.delete(site);
  for (const node of scopes.nodes) {
    const isOpen =
      "computed" in node && node.computed && (node.type !== "MemberExpression" || uses.of(node.property) !== Use.tag);
    if (isOpen && node.type === "MemberExpression")
      for (const site of flow.valueOf(node.object).sites) tables.delete(site);
    else if (isOpen && scopes.parentOf(node)?.type === "ObjectPattern") return new Map();
  }
  return tables;
}

/** Texts that must get distinct numbers, because they can be compared or can key one table. */
function findGroups(context: Context, tables: Map<Site, ES.ObjectExpression>): Set<Set<string>> {
  const { scopes, flow, uses } = context;
  const groups = new Map<string, Set<string>>();
  const meet = (texts: readonly string[]): void => {
    const group = new Set(texts.flatMap((text) => [...(groups.get(text) ?? [text])]));
    for (const text of group) if (text !== FIXED) groups.set(text, group);
  };
  const textsOf = (node: Node): readonly string[] => flow.valueOf(node).texts ?? [];
  // A table that starts empty has no names of its own to bring its keys together.
  const lastKeys = new Map<Site, readonly string[]>();
  for (const node of scopes.nodes) {
    const text = stringOf(node);
    if (text !== undefined) meet(isOnlyUsed(uses.of(node), Use.tag | Use.test | Use.present) ? [text] : [text, FIXED]);
    else if (node.type === "MemberExpression" && node.computed && uses.of(node.property) === Use.tag) {
      const { sites } = flow.valueOf(node.object);
      const names = sites.flatMap((site) => (tables.has(site) ? [...site.fields.keys()] : FIXED));
      const keys = textsOf(node.property);
      meet([...names, ...sites.flatMap((site) => lastKeys.get(site) ?? []), ...keys]);
      for (const site of sites) lastKeys.set(site, keys);
    } else if (node.type === "BinaryExpression" && /^[!=]=/.test(node.operator))
      meet([...textsOf(node.left), ...textsOf(node.right)]);
    // A text that is worked out, rather than written, would not get its number.
    else if (/^(?:Unary|Binary)/.test(node.type) || (node.type === "AssignmentExpression" && node.operator === "+="))
      meet([...textsOf(node), FIXED]);
  }
  return new Set([...groups.values()].filter((group) => !group.has(FIXED)));
}

/** `state = "playing"; state === "over"` → `state = 0; state === 1`, and `{up: a, down: b}[way]` → `[a, b][way]`. */
export const shortTags: Pass = {
  name: "short-tags",
  description: "Replaces strings that are only compared, such as the names of states, with numbers",
  run(context) {
    const { scopes, uses } = context;
    const literals = scopes.ofType("Literal").filter((node) => stringOf(node) !== undefined);
    if (!literals.some((node) => uses.of(node) & Use.tag)) return;
    const tables = findTables(context);
    const numbers = new Map<string | undefined, number>();
    const usesOfText = new Map<string | undefined, number>();
    for (const node of literals) usesOfText.set(stringOf(node), (usesOfText.get(stringOf(node)) ?? 0) | uses.of(node));
    for (const group of findGroups(context, tables)) {
      const use = [...group].reduce((all, text) => all | (usesOfText.get(text) ?? 0), 0);
      // A string that is also tested for truth must not become 0.
      const first = use & Use.test ? 1 : 0;
      if (use & Use.tag) for (const [index, text] of [...group].entries()) numbers.set(text, first + index);
    }
    for (const node of literals)
      if (numbers.has(stringOf(node))) context.replace(node, literal(numbers.get(stringOf(node))));
    for (const table of tables.values()) {
      const items = table.properties as ES.Property[];
      const keys = items.map((item) => numbers.get(keyName(item)));
      if (items.length === 0 || !keys.every((key) => key !== undefined)) continue;
      for (const [index, item] of items.entries()) item.key = literal(keys[index]);
      context.edited(table);
      const isList = keys[0] < 2 && keys.every((key, index) => key === keys[0] + index);
      if (isList)
        context.replace(table, array([...(keys[0] ? [null] : []), ...items.map(({ value }) => value as Expression)]));
    }
  },
};
