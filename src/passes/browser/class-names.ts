import { type CSSToken, TokenType } from "@csstools/css-tokenizer";
import { words } from "../../analysis/browser/words.js";
import { elementsOf } from "../../analysis/elements.js";
import { HOST, isOnly, STRING } from "../../analysis/flow/value.js";
import { Use } from "../../analysis/uses.js";
import { isMethodCall, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { literal } from "../../syntax/make.js";
import { tokensOf } from "../helpers/formats/css-syntax.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { hasMember } from "../helpers/sites.js";
import { reachesOnly, shorterNames, sourcesOf } from "../helpers/texts.js";
import type { Context, Pass } from "../pass.js";

/** Lower case only: a page with no doctype matches classes in either case. */
const LETTERS = "etaoinrslcdpmhugbfyvxwkjqz";
/** Other ways to set a class, to search by one, or to bring in a style sheet. */
const OTHER_WAYS = words(`
  getElementsByClassName querySelectorAll matches webkitMatchesSelector closest setAttribute setAttributeNS
  setAttributeNode toggleAttribute innerHTML outerHTML insertAdjacentHTML setHTML setHTMLUnsafe parseHTML
  parseHTMLUnsafe parseFromString createContextualFragment responseXML contentDocument contentWindow execCommand write
  writeln adoptedStyleSheets createElementNS assign`);
/** A sheet with one of these brings in more rules, or may have a dot before a name that is not a class. */
const OTHER_NAMES = /@(?:import|layer)|view-transition|--[\w-]*\s*:[^;}]*\.[a-z_-]/i;
const CLASS = /[^ \t\n\f\r]+/g;

const classesIn = (text: string): string[] => text.match(CLASS) ?? [];

/** Whether the page, or a member other than `className` and `classList`, may have to do with classes. */
function hasOtherWays({ scopes, flow, environment }: Context, readBacks: ReadBacks): boolean {
  const page = environment.elements;
  const elements = elementsOf(scopes, page);
  const isOther = (node: Node): boolean => {
    if (keyName(node) === "querySelector") return !elements.lookedUp(scopes.parentOf(node) as Node);
    if (isMethodCall(node, "createElement"))
      return flow.valueOf(node.arguments[0]).texts?.some((tag) => /^(?:link|script)$/i.test(tag)) !== false;
    if (node.type !== "MemberExpression" || !node.computed || !(flow.valueOf(node.object).kinds & HOST)) return false;
    return readBacks.keysOf(node)?.some((key) => /^class|^query/.test(key) || OTHER_WAYS.has(key)) !== false;
  };
  return (
    page.some(({ tag, attributes }) => /^(?:style|script)$/.test(tag) || attributes?.includes("class") !== false) ||
    elements.mentions(...OTHER_WAYS) ||
    readBacks.mayRead(OTHER_WAYS) ||
    ["classList", "querySelector"].some((name) => readBacks.foreignWords.has(name)) ||
    !!readBacks.ofAttribute("class") ||
    scopes.nodes.some(isOther)
  );
}

/** Every expression that the program uses as a class, or undefined if some mention of classes is not a plain use. */
function sinksOf({ scopes }: Context): Node[] | undefined {
  const sinks: Node[] = [];
  for (const node of scopes.nodes) {
    const name = keyName(node);
    const parent = scopes.parentOf(node) as Node;
    if (name === "className") {
      if (parent.type !== "AssignmentExpression" || parent.left !== node || parent.operator !== "=") return undefined;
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

/** The tokens of each string that is a style sheet, or undefined if the program may make rules from anything else. */
function sheetsOf(context: Context, readBacks: ReadBacks): Map<Node, CSSToken[]> | undefined {
  const { scopes, flow, uses, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const sheets = new Map<Node, CSSToken[]>();
  for (const node of scopes.ofType("Literal")) {
    const text = reachesOnly(uses.of(node), Use.sheet) ? stringOf(node) : undefined;
    const tokens = text === undefined || OTHER_NAMES.test(text) ? undefined : tokensOf(text);
    if (tokens) sheets.set(node, tokens);
  }
  const texts = new Set([...sheets.keys()].map(stringOf));
  const takesOtherText = (node: Node): boolean => {
    if (node.type !== "MemberExpression" || elements.originOf(node.object)?.tag !== "style") return false;
    const store = scopes.parentOf(node);
    if (/^(?:id|media|type|disabled|remove)$/.test(keyName(node) ?? "")) return false;
    const value = store?.type === "AssignmentExpression" && store.left === node && flow.valueOf(store.right);
    return !value || !isOnly(value, STRING) || !value.texts?.every((text) => texts.has(text));
  };
  // Every rule has a brace, however its string reaches a sheet.
  const mayBeRule = (text: string | undefined): boolean => /\{|@import/i.test(text ?? "");
  const hasOtherRules =
    scopes.ofType("Literal").some((node) => !sheets.has(node) && mayBeRule(stringOf(node))) ||
    scopes.ofType("TemplateLiteral").some(({ quasis }) => quasis.some(({ value }) => mayBeRule(value.cooked ?? "")));
  const isSeen = sheets.size > 0 && readBacks.ofSheets();
  return hasOtherRules || isSeen || scopes.nodes.some(takesOtherText) ? undefined : sheets;
}

function isSelector([type]: CSSToken, index: number, tokens: readonly CSSToken[]): boolean {
  let before = index - 1;
  while (tokens[before]?.[0] === TokenType.Comment) before--;
  return type === TokenType.Ident && tokens[before]?.[1] === ".";
}

/** `".tile{…}"` and `className = "tile"` → `".e{…}"` and `className = "e"` */
export const classNames: Pass = {
  name: "class-names",
  description: "Renames the classes that only the program's own style sheets and strings know",
  run(context) {
    if (!hasMember(context, "className", "classList")) return;
    const readBacks = new ReadBacks(context);
    const sinks = hasOtherWays(context, readBacks) ? undefined : sinksOf(context);
    const sources = sinks && sourcesOf(context, sinks, Use.className);
    const sheets = sources && sheetsOf(context, readBacks);
    if (!sheets) return;
    const mentions = [
      ...[...sources.free.values()].flatMap(classesIn),
      ...[...sheets.values()].flatMap((tokens) => tokens.filter(isSelector).map(([, name]) => name)),
    ];
    // A missing value sets a class too.
    const fixed = new Set([...sources.pinned, "null undefined"].flatMap((text) => classesIn(text.toLowerCase())));
    for (const name of mentions) {
      const lower = name.toLowerCase();
      if (mentions.some((other) => other !== name && other.toLowerCase() === lower)) fixed.add(lower);
    }
    const free = mentions.filter((name) => !fixed.has(name.toLowerCase()));
    const renamed = shorterNames(free, new Set([...fixed, ...mentions.map((name) => name.toLowerCase())]), LETTERS);
    if (renamed.size === 0) return;
    const rename = (name: string): string => renamed.get(name) ?? name;
    for (const [node, text] of sources.free) context.replace(node, literal(text.replace(CLASS, rename)));
    for (const [node, tokens] of sheets) {
      const texts = tokens.map((token, index) => (isSelector(token, index, tokens) ? rename(token[1]) : token[1]));
      context.replace(node, literal(texts.join("")));
    }
  },
};
