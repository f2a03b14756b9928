import { type CssNode, generate, walk } from "css-tree";
import { isMethodCall, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { elementsOf } from "../../syntax/elements.js";
import { literal } from "../../syntax/make.js";
import { Use } from "../../syntax/uses.js";
import type { Context, Pass } from "../pass.js";
import { parseCss } from "./formats/css.js";
import { reachesOnly, shorterNames, sourcesOf } from "./texts.js";

/** Lower case only: a page with no doctype matches classes in either case. */
const LETTERS = "etaoinrslcdpmhugbfyvxwkjqz";
/** Other ways to set a class, to search by one, or to bring in a style sheet. */
const OTHER_WAYS = `getElementsByClassName querySelectorAll matches closest setAttribute setAttributeNS innerHTML
  outerHTML insertAdjacentHTML write writeln insertRule adoptedStyleSheets createElementNS assign`.split(/\s+/);

const classesIn = (text: string): string[] => text.toLowerCase().match(/\S+/g) ?? [];

/** Every expression that the program uses as a class, or undefined if it may have another way with classes. */
function sinksOf({ scopes, flow, environment }: Context): Node[] | undefined {
  const page = environment.elements;
  const elements = elementsOf(scopes, page);
  const hasOwn = page.some(
    ({ tag, attributes }) => /^(?:style|link|script)$/.test(tag) || attributes?.includes("class") !== false,
  );
  if (hasOwn || elements.mentions(...OTHER_WAYS) || elements.reads("className")) return undefined;
  const sinks: Node[] = [];
  for (const node of scopes.nodes) {
    const name = keyName(node);
    const parent = scopes.parentOf(node) as Node;
    if (name === "querySelector" && !elements.lookedUp(parent)) return undefined;
    if (isMethodCall(node, "createElement") && flow.valueOf(node.arguments[0]).texts?.includes("link") !== false)
      return undefined;
    if (name === "className") {
      if (parent.type !== "AssignmentExpression" || parent.left !== node) return undefined;
      sinks.push(parent.right);
    } else if (name === "classList") {
      const call = scopes.parentOf(parent);
      if (!isMethodCall(call, "add", "remove", "toggle", "contains", "replace") || call.callee.object !== node)
        return undefined;
      sinks.push(...call.arguments.slice(0, keyName(parent) === "toggle" ? 1 : undefined));
    }
  }
  return sinks;
}

/** The selectors of classes in a sheet, or undefined if it may also match them in another way. */
function selectorsOf(sheet: CssNode | undefined): { name: string }[] | undefined {
  if (!sheet || /\[\s*class|attr\(|@import|\\/i.test(generate(sheet))) return undefined;
  const selectors: { name: string }[] = [];
  let isClear = true;
  walk(sheet, (node) => {
    if (node.type === "ClassSelector") selectors.push(node);
    if (node.type === "Raw" && /\.[a-z_-]/i.test(node.value)) isClear = false;
  });
  return isClear ? selectors : undefined;
}

/** `".tile{…}"` and `className = "tile"` → `".e{…}"` and `className = "e"` */
export const classNames: Pass = {
  name: "class-names",
  description: "Renames the classes that only the program's own style sheets and strings know",
  run(context) {
    const { scopes } = context;
    if (!scopes.nodes.some((node) => /^class(?:Name|List)$/.test(keyName(node) ?? ""))) return;
    const sinks = sinksOf(context);
    const sources = sinks && sourcesOf(context, sinks, Use.className);
    if (!sources) return;
    const { uses } = context;
    const fixed = new Set([...sources.pinned].flatMap(classesIn));
    const sheets: { node: Node; tree: CssNode; selectors: { name: string }[] }[] = [];
    const otherTexts: string[] = [];
    for (const node of scopes.nodes) {
      if (node.type === "TemplateLiteral") otherTexts.push(...node.quasis.map(({ value }) => value.raw));
      const text = stringOf(node);
      if (text === undefined) continue;
      const tree = reachesOnly(uses.of(node), Use.sheet) ? parseCss(text, "stylesheet") : undefined;
      const selectors = selectorsOf(tree);
      if (tree && selectors) sheets.push({ node, tree, selectors });
      else otherTexts.push(text);
    }
    // Any other string may be, or begin, a part of a sheet that is not followed.
    if (otherTexts.some((text) => /\[\s*class|@import|(?:^|[\s{},>])\.$/i.test(text))) return;
    const prefixes = otherTexts.flatMap((text) => text.toLowerCase().match(/(?<=\.)[a-z_-][\w-]*/g) ?? []);
    const mentions = [
      ...[...sources.free.values()].flatMap((text) => text.match(/\S+/g) ?? []),
      ...sheets.flatMap(({ selectors }) => selectors.map(({ name }) => name)),
    ];
    for (const name of mentions) {
      const lower = name.toLowerCase();
      const hasTwin = mentions.some((other) => other !== name && other.toLowerCase() === lower);
      if (hasTwin || prefixes.some((prefix) => lower.startsWith(prefix))) fixed.add(lower);
    }
    const free = mentions.filter((name) => !fixed.has(name.toLowerCase()));
    const taken = new Set([...fixed, ...prefixes, ...mentions.map((name) => name.toLowerCase())]);
    const renamed = shorterNames(free, taken, LETTERS);
    if (renamed.size === 0) return;
    for (const [node, text] of sources.free)
      context.replace(node, literal(text.replace(/\S+/g, (name) => renamed.get(name) ?? name)));
    for (const { node, tree, selectors } of sheets) {
      for (const selector of selectors) selector.name = renamed.get(selector.name) ?? selector.name;
      context.replace(node, literal(generate(tree)));
    }
  },
};
