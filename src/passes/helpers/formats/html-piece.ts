/** The shortest spelling of a piece of markup, whatever whole pieces stand around it and in its holes. */
import { words } from "../../../analysis/browser/words.js";
import { shortenDeclarations, shortenSheet } from "./css.js";
import { HOLE } from "./hole.js";
import { type Attribute, HOLES, holesIn, type Token } from "./html-tokens.js";

export const BLOCKS = words("div p h1 h2 h3 h4 h5 h6 ul ol li section article header footer main nav aside");
const VOID = words("br hr img input");
/** At the very end, the end tags of these only close what the end would. */
const CONTAINERS = words(`${[...BLOCKS].join(" ").replace(" p ", " ")} span button label form table tbody tr td svg g`);

/** Just inside the start or the end of a block or a button, or just outside a block. */
export type Edge = "start" | "end" | "outside";

export interface Setting {
  /** A run of white space is as good as one space, or as one line break if it has one and `keepsBreaks` is set. */
  collapses: boolean;
  keepsBreaks: boolean;
  /** The edges of the piece's elements at which white space does not show. */
  trims: readonly Edge[];
  /** The same for the block that the piece fills, if it is all that one holds. */
  trimsOwn: readonly Edge[];
  /** Nothing reads the text of sheets, or of `style` attributes. */
  sheets: boolean;
  styles: boolean;
  /** Nothing follows the piece. */
  isLast: boolean;
  /** What a hole may hold: a number, a word that is not empty, text with no tags, or any whole markup. */
  kindOf(hole: number): "number" | "word" | "text" | "markup";
  /** Whether a hole is always a number, or one whole value of CSS. */
  isValue(hole: number): boolean;
}

/** Changes CSS in which a number can stand for each hole. */
export function editCss(css: string, isValue: (hole: number) => boolean, edit: (css: string) => string): string {
  const holes = css.match(HOLES) ?? [];
  if (!holesIn(css).every(isValue)) return css;
  const texts = edit(css.replace(HOLES, HOLE)).split(HOLE);
  return texts.length === holes.length + 1 ? texts.map((text, index) => text + (holes[index] ?? "")).join("") : css;
}

function writeAttribute({ name, quote, value, source }: Attribute, setting: Setting): string {
  const spelt = source.trimStart().slice(0, name.length);
  const short =
    name === "style" && setting.styles && value ? editCss(value, setting.isValue, shortenDeclarations) : value;
  if (short === undefined) return spelt;
  const isWord =
    /^[^\s"'<>=`]+$/.test(short) && holesIn(short).every((hole) => /number|word/.test(setting.kindOf(hole)));
  return `${spelt}=${isWord ? short : quote + (quote ? short : value) + quote}`;
}

function writeStart(token: Token & { kind: "start" }, setting: Setting): string {
  const { tag, attributes } = token;
  if (attributes.some(({ name }) => holesIn(name).length > 0))
    return `<${tag}${attributes.map(({ source }) => source.replace(/^\s+/, " ")).join("")}${token.isSelfClosed ? " /" : ""}>`;
  const hasSlash = token.isSelfClosed && !VOID.has(tag);
  let text = `<${tag}`;
  for (const attribute of attributes) text += (/["']$/.test(text) ? "" : " ") + writeAttribute(attribute, setting);
  // A slash straight after a bare value would be part of it.
  return `${text}${hasSlash ? (/["']$/.test(text) || attributes.length === 0 ? "/" : " /") : ""}>`;
}

/** Tags that end an open one of their own kind, and the tags between the two that keep them from doing so. */
const RIVALS: [kind: RegExp, shield: RegExp][] = [
  [/^h[1-6]$/, /./],
  [/^li$/, /^[ou]l$/],
  [/^d[dt]$/, /^dl$/],
  [/^t[dh]$/, /^table$/],
  [/^tr$/, /^table$/],
];

function endsAnother(tag: string, open: readonly string[]): boolean {
  const [kind, shield] = RIVALS.find(([pattern]) => pattern.test(tag)) ?? [];
  return !!kind?.test(open.findLast((other) => kind.test(other) || shield?.test(other)) ?? "");
}

/** The place of the start tag of each end tag, as far as the tags nest neatly. */
function pairsOf(tokens: readonly Token[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const [open, starts]: [string[], number[]] = [[], []];
  for (const [index, token] of tokens.entries()) {
    if (token.kind === "start" && !VOID.has(token.tag) && !token.isSelfClosed) {
      if (endsAnother(token.tag, open)) break;
      open.push(token.tag);
      starts.push(index);
    } else if (token.kind === "end") {
      if (open.pop() !== token.tag) break;
      pairs.set(index, starts.pop() as number);
    }
  }
  return pairs;
}

/** The parser opens these again at the next text, even a space, if a block ends while they are open. */
const FORMATTING = /^(?:a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)$/;

export function leavesFormattingOpen(tokens: readonly Token[]): boolean {
  return tokens.some(
    (token, index) =>
      token.kind === "start" && FORMATTING.test(token.tag) && ![...pairsOf(tokens.slice(index)).values()].includes(0),
  );
}

export function shortenPiece(tokens: readonly Token[], setting: Setting): string {
  const pairs = pairsOf(tokens);
  const isPlain = (token: Token): boolean =>
    token.kind === "text" && holesIn(token.source).every((hole) => setting.kindOf(hole) !== "markup");
  const holdsOnlyText = (end: number): boolean => tokens.slice((pairs.get(end) ?? end) + 1, end).every(isPlain);
  const holdsNoBlock = (end: number): boolean =>
    tokens
      .slice((pairs.get(end) ?? end) + 1, end)
      .every((it) => isPlain(it) || ("tag" in it && /^(?:b|i|em|strong|span|br)$/.test(it.tag)));
  /** Whether white space does not show beside a token. `inner` is the kind of tag that would have it inside. */
  const hidesSpace = (index: number, inner: "start" | "end"): boolean => {
    const token = tokens[index];
    if (!token) return setting.trimsOwn.includes(inner);
    if (!("tag" in token) || (token.kind === "end" && !pairs.has(index))) return false;
    if (token.kind === "end" && token.tag === "p" && !holdsNoBlock(index)) return false;
    return token.kind === inner
      ? (BLOCKS.has(token.tag) || token.tag === "button") && setting.trims.includes(inner)
      : BLOCKS.has(token.tag) && setting.trims.includes("outside");
  };
  const texts = tokens.map((token, index) => {
    if (token.kind === "start") return writeStart(token, setting);
    if (token.kind === "sheet" && setting.sheets) {
      const css = editCss(token.css, setting.isValue, (text) => shortenSheet(text, true));
      return token.source.replace(token.css, () => css);
    }
    if (token.kind !== "text" || !setting.collapses) return token.source;
    const collapsed = token.source.replace(/[ \t\n]+/g, (run) =>
      run.includes("\n") && (setting.keepsBreaks || !run.includes(" ")) ? "\n" : " ",
    );
    const text = hidesSpace(index - 1, "start") ? collapsed.replace(/^[ \n]/, "") : collapsed;
    return hidesSpace(index + 1, "end") ? text.replace(/(?<!<)[ \n]$/, "") : text;
  });
  let next: Token | undefined;
  for (const [index, token] of [...tokens.entries()].reverse()) {
    const isAtEnd = setting.isLast && !next;
    if (token.kind === "sheet" && isAtEnd) texts[index] = texts[index].replace(/<\/style>$/, "");
    if (token.kind === "end" && pairs.has(index)) {
      const following = next?.kind === "start" ? next.tag : "";
      const isImplied =
        token.tag === "p" ? BLOCKS.has(following) && following !== "li" : token.tag === "li" && following === "li";
      if (isAtEnd ? CONTAINERS.has(token.tag) || holdsOnlyText(index) : isImplied && holdsOnlyText(index))
        texts[index] = "";
    }
    if (texts[index]) next = token;
  }
  return texts.join("");
}
