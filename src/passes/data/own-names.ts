import type * as ES from "estree";
import { elementsOf } from "../../analysis/elements.js";
import type { Site } from "../../analysis/flow/sites.js";
import { isOnly, PRIMITIVE, STRING } from "../../analysis/flow/value.js";
import { groupBy } from "../../support/maps.js";
import { isIdentifierName, keyName, type Node, OWN_PREFIX, staticCallArguments, stringOf } from "../../syntax/ast.js";
import { markName, mentionsOfNames } from "../helpers/property-names.js";
import type { Context, Pass } from "../pass.js";
import { unknownToBrowsers } from "../terser/known-names.js";

/** The names of keys, which a program finds in events and looks up in its own tables. */
const KEY_CODE =
  /^(?:Key[A-Z]|(?:Digit|F)\d+|(?:Arrow|Numpad|Page|Shift|Control|Alt|Meta).*|Space|Enter|Escape|Tab|Backspace)$/;

/** The expressions whose names the program lists, looks up at run time or serialises. */
function inspected({ scopes, flow }: Context): { shallow: Node[]; deep: Node[] } {
  const given = (object: string, ...names: string[]): Node[] =>
    scopes
      .ofType("CallExpression")
      .flatMap((call) => names.flatMap((name) => staticCallArguments(call, object, name)?.[0] ?? []));
  const isByName = (node: ES.MemberExpression): boolean =>
    node.computed && !isOnly(flow.valueOf(node.property), PRIMITIVE & ~STRING);
  const shallow = [
    ...given("Object", "keys", "entries", "getOwnPropertyNames"),
    ...scopes.ofType("ForInStatement").map(({ right }) => right),
    ...scopes.ofType("MemberExpression").flatMap((node) => (isByName(node) ? node.object : [])),
  ];
  return { shallow, deep: given("JSON", "stringify") };
}

/** The names that evidently show, whatever the author has promised. */
function shownNames(context: Context): Set<string> {
  const { scopes, flow, environment } = context;
  const { shallow, deep } = inspected(context);
  // What a member of an escaped object holds is not known, so take all that any member of that name is given.
  const sitesOf = (node: Node): readonly Site[] => [
    ...flow.valueOf(node).sites,
    ...flow.sites.flatMap(({ escaped, fields }) => (escaped && fields.get(keyName(node) ?? "")?.value.sites) || []),
  ];
  const serialised = new Set(deep.flatMap(sitesOf));
  for (const { fields, elements } of serialised)
    for (const { value } of [...fields.values(), elements]) for (const site of value.sites) serialised.add(site);
  const sites = [...serialised, ...shallow.flatMap(sitesOf)];
  // The members of these become attributes, stored items and globals.
  const isStore = (node: Node): boolean =>
    /^(?:dataset|localStorage|sessionStorage)$/.test(node.type === "Identifier" ? node.name : (keyName(node) ?? "")) ||
    /^(?:window|<Storage>)$/.test(flow.valueOf(node).tag ?? "");
  return new Set([
    ...sites.flatMap(({ fields, methods }) => [...fields.keys(), ...methods.keys()]),
    ...scopes.ofType("MemberExpression").flatMap((node) => (isStore(node.object) && keyName(node)) || []),
    ...elementsOf(scopes, environment.elements).textWords,
    ...scopes.globals.keys(),
    ...environment.reserved,
    ...(environment.keptNames ?? []),
  ]);
}

/** The strings that may start or end a name that is put together, as "on" does in `this["on" + type]`. */
function affixes({ scopes }: Context): string[] {
  const terms = scopes
    .ofType("BinaryExpression")
    .flatMap(({ operator, left, right }) => (operator === "+" ? [left, right] : []));
  const parts = scopes.ofType("TemplateLiteral").flatMap(({ quasis }) => quasis.map(({ value }) => value.raw));
  return [...new Set([...terms.map((term) => stringOf(term) ?? ""), ...parts])].filter((text) => /^\w{2,}$/.test(text));
}

/** `enemy.health` → `enemy.h` on every object at once, where the analysis has lost track of which objects have the name. */
export const ownNames: Pass = {
  name: "own-names",
  description:
    "Lets every property name that is not the browser's be shortened, and drops such methods if nothing names them",
  run(context) {
    const { scopes, flow, script } = context;
    if (script.unseen?.isUnknown || !flow.sites.some(({ escaped, kind }) => escaped && /object|instance/.test(kind)))
      return;
    const mentions = groupBy(mentionsOfNames(context), keyName);
    const isRead = (node: Node): boolean =>
      node.type === "MemberExpression"
        ? !scopes.isTarget(node) || !scopes.isPlainTarget(node)
        : scopes.parentOf(node)?.type === "ObjectPattern";
    const isDeclaredOnly = (node: Node): boolean => node.type === "MethodDefinition";
    const shown = shownNames(context);
    // A name that is only read comes from outside, and one that is only given a value is read by other means.
    const candidates = [...mentions].flatMap(([name = "", nodes]) => {
      const isUsed = nodes.some(isRead) && !nodes.every(isRead) && !name.startsWith(OWN_PREFIX) && name.length > 1;
      const isFree = isIdentifierName(name) && !shown.has(name) && !KEY_CODE.test(name) && name !== "constructor";
      return isFree && (isUsed || nodes.every(isDeclaredOnly)) ? name : [];
    });
    const ends = affixes(context);
    const isBuilt = (name: string): boolean => ends.some((text) => name.startsWith(text) || name.endsWith(text));
    const own = unknownToBrowsers(candidates.filter((name) => !isBuilt(name)));
    if (own.length === 0 || !context.assumes("own-names")) return;
    for (const name of own) {
      const nodes = mentions.get(name) ?? [];
      const isUnused = nodes.every(isDeclaredOnly);
      for (const node of nodes) {
        const holder = scopes.parentOf(node) as Node;
        if (isUnused && holder.type === "ClassBody") holder.body = holder.body.filter((item) => item !== node);
        else markName(node);
      }
    }
    context.edited(script);
  },
};
