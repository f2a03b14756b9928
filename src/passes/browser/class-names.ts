import { type CSSToken, TokenType } from "@csstools/css-tokenizer";
import { words } from "../../analysis/browser/words.js";
import { elementsOf } from "../../analysis/elements.js";
import { HOST, isOnly, STRING } from "../../analysis/flow/value.js";
import { Use } from "../../analysis/uses.js";
import { isMethodCall, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { assignedBy, assignedRecords } from "../helpers/assigned-records.js";
import { attributesSetBy } from "../helpers/attribute-names.js";
import { CLASS, classesIn, joinWays, type Part, pinnedIn, waysOf } from "../helpers/class-lists.js";
import { tokensOf } from "../helpers/formats/css-syntax.js";
import { holesIn } from "../helpers/formats/html-tokens.js";
import { markupPieces, type Piece, respellPiece } from "../helpers/markup-pieces.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { BY_SELECTOR, isPlainSearch, patternsOf } from "../helpers/searches.js";
import { hasMember, methodCalls } from "../helpers/sites.js";
import { fixedTextOf, termsOf } from "../helpers/string-sources.js";
import { reachesOnly, respellTerm, shorterNames, sourcesOf } from "../helpers/texts.js";
import type { Context, Pass } from "../pass.js";

/** Lower case only: a page with no doctype matches classes in either case. */
const LETTERS = "etaoinrslcdpmhugbfyvxwkjqz";
/** Other ways to set a class, to search by one, or to bring in a style sheet. */
const OTHER_WAYS = words(`
  getElementsByClassName webkitMatchesSelector setAttributeNS setAttributeNode toggleAttribute outerHTML setHTML
  setHTMLUnsafe parseHTML parseHTMLUnsafe parseFromString createContextualFragment responseXML contentDocument
  contentWindow execCommand write writeln adoptedStyleSheets createElementNS`);
/** These are followed, where the program names them plainly. */
const KNOWN_WAYS = words(`${BY_SELECTOR.join(" ")} setAttribute assign innerHTML insertAdjacentHTML`);
/** A sheet with one of these brings in more rules, or may have a dot before a name that is not a class. */
const OTHER_NAMES = /@(?:import|layer)|view-transition|--[\w-]*\s*:[^;}]*\.[a-z_-]/i;

/** Whether the page, or a member other than `className` and `classList`, may have to do with classes. */
function hasOtherWays(context: Context, readBacks: ReadBacks): boolean {
  const { scopes, flow, environment } = context;
  const page = environment.elements;
  const elements = elementsOf(scopes, page);
  const isOther = (node: Node): boolean => {
    const name = keyName(node) ?? "";
    const parent = scopes.parentOf(node) as Node;
    if (node.type === "Property") return KNOWN_WAYS.has(name);
    if (BY_SELECTOR.includes(name)) return !elements.lookedUp(parent) && !isPlainSearch(context, node);
    if (name === "setAttribute") return attributesSetBy(context, node)?.includes("class") ?? true;
    if (name === "assign") return !assignedBy(context, parent);
    if (isMethodCall(node, "createElement") && node.arguments.length > 0)
      return flow.valueOf(node.arguments[0]).texts?.some((tag) => /^(?:link|script)$/i.test(tag)) !== false;
    if (node.type !== "MemberExpression" || !node.computed || !(flow.valueOf(node.object).kinds & HOST)) return false;
    return (
      readBacks.keysOf(node)?.some((key) => /^class/.test(key) || OTHER_WAYS.has(key) || KNOWN_WAYS.has(key)) !== false
    );
  };
  return (
    page.some(({ tag, attributes }) => /^(?:style|script)$/.test(tag) || attributes?.includes("class") !== false) ||
    elements.mentions(...OTHER_WAYS) ||
    readBacks.mayRead(OTHER_WAYS) ||
    ["classList", ...KNOWN_WAYS].some((name) => readBacks.foreignWords.has(name)) ||
    !!readBacks.ofAttribute("class") ||
    scopes.nodes.some(isOther)
  );
}

/** Every expression that the program uses as a class, or undefined if some mention of classes is not a plain use. */
function sinksOf(context: Context): Node[] | undefined {
  const { scopes } = context;
  const records: Node[] = assignedRecords(context).flatMap((assigned) => assigned.records);
  const sinks: Node[] = [];
  for (const node of scopes.nodes) {
    const name = keyName(node);
    const parent = scopes.parentOf(node) as Node;
    if (name === "className" && node.type === "Property" && records.includes(parent)) sinks.push(node.value);
    else if (name === "className") {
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

/** The strings that are style sheets, or undefined if the program may make rules from anything else. */
function sheetsOf(context: Context, readBacks: ReadBacks, pieces: readonly Piece[]): Set<Node> | undefined {
  const { scopes, flow, uses, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const sheets = new Set<Node>();
  for (const node of scopes.ofType("Literal")) {
    const text = reachesOnly(uses.of(node), Use.sheet) ? stringOf(node) : undefined;
    if (text !== undefined && !OTHER_NAMES.test(text) && tokensOf(text)) sheets.add(node);
  }
  const texts = new Set([...sheets].map(stringOf));
  const takesOtherText = (node: Node): boolean => {
    if (node.type !== "MemberExpression" || elements.originOf(node.object)?.tag !== "style") return false;
    const store = scopes.parentOf(node);
    if (/^(?:id|media|type|disabled|remove)$/.test(keyName(node) ?? "")) return false;
    const value = store?.type === "AssignmentExpression" && store.left === node && flow.valueOf(store.right);
    return !value || !isOnly(value, STRING) || !value.texts?.every((text) => texts.has(text));
  };
  // Every rule has a brace, however its string reaches a sheet.
  const mayBeRule = (text: string | undefined): boolean => /\{|@import/i.test(text ?? "");
  const written = new Set(pieces.flatMap(({ node }) => termsOf(node) ?? []));
  const terms = [...scopes.ofType("Literal"), ...scopes.ofType("TemplateLiteral").flatMap(({ quasis }) => quasis)];
  const tokens = pieces.flatMap((piece) => piece.tokens);
  const hasOtherRules =
    terms.some((term) => !sheets.has(term) && !written.has(term) && mayBeRule(fixedTextOf(term))) ||
    tokens.some((token) =>
      token.kind === "sheet"
        ? holesIn(token.css).length > 0 || OTHER_NAMES.test(token.css) || !tokensOf(token.css)
        : token.kind === "start" &&
          (/^link$/i.test(token.tag) || token.attributes.some(({ name }) => /^on/.test(name))),
    );
  const isSeen = (sheets.size > 0 || tokens.some(({ kind }) => kind === "sheet")) && readBacks.ofSheets();
  return hasOtherRules || isSeen || scopes.nodes.some(takesOtherText) ? undefined : sheets;
}

function isSelector([type]: CSSToken, index: number, tokens: readonly CSSToken[]): boolean {
  let before = index - 1;
  while (tokens[before]?.[0] === TokenType.Comment) before--;
  return type === TokenType.Ident && tokens[before]?.[1] === ".";
}

function selectedBy(css: string): string[] {
  return (tokensOf(css) ?? []).filter(isSelector).map(([, name]) => name);
}

/** The parts of each value that a `class` attribute in a piece may have. */
function waysIn(context: Context, { tokens, holes, fillings }: Piece): (Part[][] | undefined)[] {
  const attributes = tokens.flatMap((token) => (token.kind === "start" ? token.attributes : []));
  return attributes.map(({ name, value = "" }) => {
    // A hole among the attributes may name this one.
    if (holesIn(name).some((hole) => fillings[hole]?.some((text) => /cl|ss/i.test(text)) ?? true)) return undefined;
    if (name !== "class") return [];
    const steps = (value.match(/[\ue000-\uf8ff]|[^\ue000-\uf8ff]+/g) ?? []).map((text) =>
      holesIn(text).length > 0 ? waysOf(context, holes[holesIn(text)[0]]) : [[{ text, isFree: true }]],
    );
    return value.includes("&") ? undefined : joinWays(steps);
  });
}

/** All the texts that are classes. One that comes through a variable or a field is a part by itself. */
function classWays(context: Context, sinks: readonly Node[], pieces: readonly Piece[]): Part[][] | undefined {
  const isInPlace = (node: Node): boolean =>
    /^(?:Literal|TemplateLiteral|(?:Binary|Conditional)Expression)$/.test(node.type);
  const passed = sourcesOf(
    context,
    sinks.filter((sink) => !isInPlace(sink)),
    Use.className,
  );
  const found = [
    ...sinks.filter(isInPlace).map((sink) => waysOf(context, sink)),
    ...pieces.flatMap((piece) => waysIn(context, piece)),
  ];
  if (!passed || !found.every((ways) => ways !== undefined)) return undefined;
  return [
    ...found.flat(),
    ...[...passed.free].map(([term, text]) => [{ text, term, isFree: true }]),
    ...[...passed.pinned].map((text) => [{ text, isFree: false }]),
  ];
}

/** `".tile{…}"` and `className = "tile"` → `".e{…}"` and `className = "e"`, and likewise in selectors and markup. */
export const classNames: Pass = {
  name: "class-names",
  description: "Renames the classes that only the program's own style sheets, selectors and markup know",
  run(context) {
    if (!hasMember(context, "className", "classList", "innerHTML", "insertAdjacentHTML", "assign")) return;
    const readBacks = new ReadBacks(context, { ignoresAdding: true });
    const sinks = hasOtherWays(context, readBacks) ? undefined : sinksOf(context);
    const markup = sinks && markupPieces(context);
    const pieces = markup?.free ?? [];
    const ways = sinks && markup?.areAll && classWays(context, sinks, pieces);
    const sheets = ways && sheetsOf(context, readBacks, pieces);
    if (!sheets) return;
    const selectors = methodCalls(context, ...BY_SELECTOR).map((call) => call.arguments[0]);
    const styles = [...sheets, ...selectors.filter((node) => stringOf(node) !== undefined)];
    const inPieces = pieces.flatMap(({ tokens }) =>
      tokens.flatMap((token) => (token.kind === "sheet" ? token.css : [])),
    );
    const parts = ways.flat().filter(({ isFree }) => isFree);
    const mentions = [
      ...parts.flatMap(({ text }) => classesIn(text)),
      ...[...styles.map((node) => stringOf(node) as string), ...inPieces].flatMap(selectedBy),
    ];
    const computed = selectors.flatMap((node) => (styles.includes(node) ? [] : (patternsOf(context, node) ?? [])));
    // A missing value sets a class too.
    const pinned = [...ways.flatMap(pinnedIn), ...computed.flatMap(selectedBy), "null", "undefined"];
    const fixed = new Set(pinned.map((name) => name.toLowerCase()));
    const stems = [...fixed].flatMap((name) => /^[^0]*(?=0)/.exec(name) ?? []);
    for (const name of mentions) {
      const lower = name.toLowerCase();
      const mayBeCounted = stems.some(
        (stem) => lower.startsWith(stem) && /^(?:[\d-]|nan|inf)/.test(lower.slice(stem.length)),
      );
      if (mayBeCounted || mentions.some((other) => other !== name && other.toLowerCase() === lower)) fixed.add(lower);
    }
    const free = mentions.filter((name) => !fixed.has(name.toLowerCase()));
    const letters = [...LETTERS].filter((letter) => !stems.includes(letter)).join("");
    const renamed = shorterNames(free, new Set([...fixed, ...mentions.map((name) => name.toLowerCase())]), letters);
    if (renamed.size === 0) return;
    const rename = (name: string): string => renamed.get(name) ?? name;
    const inCss = (css: string): string =>
      (tokensOf(css) ?? [])
        .map((token, index, all) => (isSelector(token, index, all) ? rename(token[1]) : token[1]))
        .join("");
    for (const piece of pieces) {
      const texts = piece.tokens.map((token) => {
        if (token.kind === "sheet") return token.source.replace(token.css, () => inCss(token.css));
        const sources = (token.kind === "start" ? token.attributes : []).map(({ name, source }) =>
          name === "class" ? source.replace(/(?<==.*)[^\s"'\ue000-\uf8ff]+/gs, rename) : source,
        );
        const old = token.kind === "start" ? token.attributes.map(({ source }) => source).join("") : "";
        return token.source.replace(old, () => sources.join(""));
      });
      respellPiece(context, piece, texts.join(""));
    }
    for (const [term, text] of new Map(parts.map((part) => [part.term, part.text])))
      if (term) respellTerm(context, term, text.replace(CLASS, rename));
    for (const node of styles) respellTerm(context, node, inCss(stringOf(node) as string));
  },
};
