/** The strings that a program's markup is joined from. */
import { elementsOf } from "../../analysis/elements.js";
import { isOnly, NUMERIC } from "../../analysis/flow/value.js";
import { isHostMember } from "../../analysis/host-uses.js";
import { isOnlyUsed, Use } from "../../analysis/use.js";
import { isMethodCall, keyName, type Member, type Node } from "../../syntax/ast.js";
import type { Context } from "../pass.js";
import { editCss } from "./formats/html-piece.js";
import { HOLES, holeFor, holesIn, type Token, tokensIn } from "./formats/html-tokens.js";
import { membersNamed } from "./sites.js";
import { feedOf, fixedTextOf, ingredientsOf, termsOf } from "./string-sources.js";
import { respellTerm } from "./texts.js";

/** A place where the program gives the browser markup. */
export interface Sink {
  /** The store or the call. */
  node: Node;
  element: Node;
  markup: Node;
  /** It takes the place of all that the element holds. */
  replaces: boolean;
}

/** A string, a template or a sum that starts and ends between tags, wherever it is used. */
export interface Piece {
  node: Node;
  text: string;
  tokens: Token[];
  holes: Node[];
  /** For each hole, texts with every special character that it may hold. Absent if only an assumption speaks for it. */
  fillings: (string[] | undefined)[];
  /** Where it is the whole of the markup. */
  sink?: Sink;
}

export interface Pieces {
  /** Those that nothing but the parser sees, and that may be spelled in another way. */
  free: Piece[];
  /** There is no other markup. */
  areAll: boolean;
}

/** Their contents are not parsed as markup. */
const RAW_TAG = /^(?:style|script|textarea|title|xmp|iframe|noembed|noframes|noscript|plaintext|template)$/;
const LONGEST_PIECE = 8000;

function sinkAt(context: Context, member: Member): Sink | undefined {
  const node = context.scopes.parentOf(member) as Node;
  if (!isHostMember(context.flow, member)) return undefined;
  const element = member.object;
  if (node.type === "AssignmentExpression" && node.left === member && /^\+?=$/.test(node.operator))
    return { node, element, markup: node.right, replaces: node.operator === "=" };
  const isCall = isMethodCall(node, "insertAdjacentHTML") && node.callee === member && node.arguments.length === 2;
  return isCall ? { node, element, markup: node.arguments[1], replaces: false } : undefined;
}

/** The holes in a tag or a sheet, each with the characters that would end what it stands in. */
function enclosedHoles(token: Token): [index: number, ending: RegExp][] {
  const within = (text: string, ending: RegExp): [number, RegExp][] => holesIn(text).map((index) => [index, ending]);
  if (token.kind === "sheet") return within(token.css, /</);
  if (token.kind !== "start") return [];
  return token.attributes.flatMap(({ name, quote, value = "" }) => [
    ...within(name, /[^\w\s-]/),
    ...within(value, quote ? new RegExp(quote) : /[\s>"']|^$/),
  ]);
}

/** Chromium has a quicker parser for tidy markup, which nests buttons where the usual one does not. */
function mayNestButtons({ tokens, fillings, sink }: Piece): boolean {
  let isOpen = false;
  for (const token of tokens) {
    const isButton = "tag" in token && token.tag.toLowerCase() === "button";
    const holdsButton = holesIn(token.source).some((hole) => fillings[hole]?.some((text) => /<button/i.test(text)));
    if (isOpen && (holdsButton || (isButton && token.kind === "start"))) return true;
    if (isButton) isOpen = token.kind === "start";
  }
  return isOpen && !sink;
}

class Gatherer {
  readonly pieces = new Map<Node, Piece>();
  /** What each expression that stands between tags is made of. */
  private readonly parts = new Map<Node, readonly Node[]>();
  private readonly others = new Map<Node, readonly Node[]>();
  private readonly passed: Node[] = [];
  /** After these, the parser may be anywhere. */
  private readonly unclear = new Set<Node>();
  /** These are not followed, and may hold tags. */
  hasForeign = false;

  constructor(private readonly context: Context) {}

  private isClosed(): boolean {
    this.hasForeign = true;
    return this.context.assumes("closed-text");
  }

  private pieceOf(node: Node, terms: Node[], sink?: Sink): Piece | undefined {
    const holes = terms.filter((term) => fixedTextOf(term) === undefined);
    const text = terms.map((term) => fixedTextOf(term) ?? holeFor(holes.indexOf(term))).join("");
    const tokens = text.length < LONGEST_PIECE && holesIn(text).length === holes.length && tokensIn(text);
    if (!tokens || (!sink && /<style>[^<]*$/.test(text))) return undefined;
    const piece = { node, text, tokens, holes, sink, fillings: holes.map((hole) => ingredientsOf(this.context, hole)) };
    const staysInside = ([hole, ending]: [number, RegExp]): boolean =>
      piece.fillings[hole]?.every((filling) => !ending.test(filling)) ??
      (ending.source.length === 1 && this.isClosed());
    return tokens.flatMap(enclosedHoles).every(staysInside) && !mayNestButtons(piece) ? piece : undefined;
  }

  private partsOf(node: Node, sink?: Sink): readonly Node[] | undefined {
    const terms = termsOf(node);
    if (terms) {
      const piece = this.pieceOf(node, terms, sink);
      if (piece) this.pieces.set(node, piece);
      return piece?.tokens.flatMap(({ kind, source }) =>
        kind === "text" ? holesIn(source).map((at) => piece.holes[at]) : [],
      );
    }
    const ingredients = ingredientsOf(this.context, node);
    if (ingredients?.every((text) => !text.includes("<"))) return [];
    const passed: Node[] = [];
    const feed = feedOf(this.context, node, passed);
    if (feed) {
      this.others.set(node, feed.others);
      this.passed.push(...passed);
    }
    return feed?.parts ?? (!ingredients && this.isClosed() ? [] : undefined);
  }

  visit(node: Node, sink?: Sink): void {
    if (this.parts.has(node)) return;
    const parts = this.partsOf(node, sink);
    this.parts.set(node, parts ?? []);
    if (!parts) this.unclear.add(node);
    for (const part of parts ?? []) this.visit(part);
  }

  private below(roots: readonly Node[]): Set<Node> {
    const seen = new Set(roots);
    for (const node of seen) for (const part of this.parts.get(node) ?? []) seen.add(part);
    return seen;
  }

  /** The expressions whose spelling something other than a parser between tags may see. */
  pinned(sinks: readonly Sink[]): Set<Node> {
    const isDropped = (node: Node): boolean => isOnlyUsed(this.context.uses.of(node), Use.test);
    const isFollowed = (node: Node): boolean => this.parts.has(node) || this.passed.includes(node) || isDropped(node);
    const spoilt = sinks.filter(
      ({ node, markup }) =>
        (node.type !== "CallExpression" && !isDropped(node)) ||
        [...this.below([markup])].some((it) => this.unclear.has(it)),
    );
    const leaking = [...this.others].filter(([, others]) => !others.every(isFollowed));
    return this.below([...spoilt.map(({ markup }) => markup), ...leaking.map(([node]) => node)]);
  }
}

/**
 * If every piece holds only whole tags, so does whatever is joined from them, in any order. Each can then be changed
 * by itself.
 */
export function markupPieces(context: Context): Pieces {
  const { scopes, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const members = membersNamed(context, "innerHTML", "insertAdjacentHTML");
  const mayBeRaw = ({ element, markup }: Sink): boolean => {
    const { tag } = elements.originOf(element) ?? {};
    if (tag || keyName(element) === "head") return RAW_TAG.test(tag ?? "");
    const isSheet = (text: string): boolean => text.replace(/<style>[^<]*/g, "").includes("{");
    const tags = [...elements.strings, ...environment.elements.map((it) => it.tag)].flatMap(
      (text) => text.match(/^\w+$|(?<=<)\w+/g) ?? [],
    );
    const mayBeSheet = ingredientsOf(context, markup)?.some(isSheet) ?? true;
    return tags.some((name) => RAW_TAG.test(name.toLowerCase()) && (name !== "style" || mayBeSheet));
  };
  const found = members.flatMap((member) => sinkAt(context, member) ?? []);
  const sinks = found.filter((sink) => !mayBeRaw(sink));
  const gatherer = new Gatherer(context);
  for (const sink of sinks) gatherer.visit(sink.markup, sink);
  const pinned = gatherer.pinned(sinks);
  const isSheet = ({ element }: Sink): boolean => elements.originOf(element)?.tag === "style";
  return {
    free: [...gatherer.pieces.values()].filter(({ node }) => !pinned.has(node)),
    areAll: pinned.size === 0 && !gatherer.hasForeign && sinks.length + found.filter(isSheet).length === members.length,
  };
}

/** Gives a piece another text with the same holes. One that would become empty, and so false, stays. */
export function respellPiece(context: Context, { node, text }: Piece, spelling: string): void {
  if (spelling === text || spelling === "" || holesIn(spelling).join() !== holesIn(text).join()) return;
  const texts = spelling.split(HOLES);
  let run = 0;
  for (const term of termsOf(node) ?? []) {
    if (fixedTextOf(term) === undefined) {
      run++;
      continue;
    }
    // The first of the texts between two holes takes all that stands there.
    const [next] = texts.splice(run, 1, "");
    respellTerm(context, term, next);
  }
}

/** Changes the CSS in a piece's sheets and `style` attributes. An edit must bring in no quote, space or bracket. */
export function editPieceCss(context: Context, piece: Piece, edit: (css: string) => string): void {
  const isNumber = (hole: number): boolean => isOnly(context.flow.valueOf(piece.holes[hole]), NUMERIC);
  const within = (source: string, css = ""): string => source.replace(css, () => editCss(css, isNumber, edit));
  const texts = piece.tokens.map((token) => {
    const style = token.kind === "start" ? token.attributes.find(({ name }) => name === "style") : undefined;
    if (style) return token.source.replace(style.source, () => within(style.source, style.value));
    return token.kind === "sheet" ? within(token.source, token.css) : token.source;
  });
  respellPiece(context, piece, texts.join(""));
}
