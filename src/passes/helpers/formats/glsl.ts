/** GLSL as a list of words: which of them may be renamed, and the shortest way to write them down. */
import { tokenizeGlsl, withoutComments } from "../../../syntax/glsl-tokens.js";
import { numberSpellings } from "../../../syntax/numbers.js";
import { HOLE } from "./hole.js";

export interface Word {
  /** A directive is one word, without its line breaks. A field follows a dot. */
  kind: "name" | "field" | "directive" | "float" | "other";
  text: string;
}

export interface Shader {
  words: Word[];
  /** Names that must stay, whatever other shaders there are. */
  fixed: Set<string>;
  /** Names that other shaders, or the program, may know it by. */
  shared: Set<string>;
  /** Whether the preprocessor may change which call a bracket belongs to, or what a constructor's name means. */
  hidesCalls: boolean;
}

const STORAGE = /^(?:uniform|attribute|varying|in|out|invariant)$/;
const CONSTRUCTOR = /^(?:vec|mat)[234]$/;
/** Before version 300, a function of the shader's own may have such a name. */
const NEWER_CONSTRUCTOR = /^mat[234]x[234]$/;
/** Names that a compiler defines or refuses. The tokenizer's list lacks some of the texture functions. */
const RESERVED = /^(?:gl_|_?webgl_|texture(?:[23]D|Cube))|__/i;

export const namesIn = (text: string): string[] => text.match(/\b[A-Za-z_]\w*/g) ?? [];

function wordsOf(source: string): Word[] | undefined {
  const code = withoutComments(source);
  if (code === undefined) return undefined;
  // A hole must be a number of its own, or start one: `x-${n}` may mean `x--1`, and `light${n}` any of several names.
  if (new RegExp(`[A-Za-z_]\\w*${HOLE}|-${HOLE}|${HOLE}[A-Za-z_]`).test(code)) return undefined;
  const words: Word[] = [];
  for (const [index, piece] of code.split(/^[ \t]*(#.*)/m).entries()) {
    if (index % 2 === 1) {
      words.push({ kind: "directive", text: piece.trim().replace(/\s+/g, " ") });
      continue;
    }
    const tokens = tokenizeGlsl(piece);
    if (tokens.map(({ value }) => value).join("") !== piece) return undefined;
    for (const { type, value } of tokens) {
      const named = words.at(-1)?.text === "." ? "field" : "name";
      const kind = type === "identifier" ? named : type === "float" ? "float" : "other";
      if (type !== "whitespace") words.push({ kind, text: value });
    }
  }
  return words;
}

function isBalanced(directive: string): boolean {
  let rest = directive.replace(/[^(){}]/g, "");
  while (/\(\)|\{\}/.test(rest)) rest = rest.replace(/\(\)|\{\}/g, "");
  return rest === "";
}

/** Undefined for a text that is not understood. */
export function readShader(source: string): Shader | undefined {
  const words = wordsOf(source);
  if (!words) return undefined;
  const [fixed, shared, defined, called] = [new Set(["main"]), new Set<string>(), new Set<string>(), new Set<string>()];
  // What each open bracket holds. The names in a layout, a struct or a block of uniforms are not variables.
  const open: ("code" | "other")[] = [];
  let isShared = false;
  let isStruct = false;
  let hidesDeclarations = false;
  let hidesCalls = false;
  let parentheses = 0;
  for (const [index, { kind, text }] of words.entries()) {
    const [before, after] = [words[index - 1], words[index + 1]];
    parentheses += Number(text === "(") - Number(text === ")");
    if (kind === "directive") {
      hidesCalls ||= parentheses > 0 || !isBalanced(text) || /^# ?define (?:vec|mat)\d/.test(text);
      for (const name of namesIn(text)) fixed.add(name);
      hidesDeclarations ||= /^# ?define (?:\w+\(|.*(?:[.{}]$|\b(?:struct|layout)\b))/.test(text);
      hidesDeclarations ||= namesIn(text).some((name) => STORAGE.test(name));
    } else if (text === "(" || text === "{") {
      const holdsOther = text === "(" ? before?.text === "layout" : isStruct || isShared;
      open.push(holdsOther ? "other" : "code");
      isStruct = false;
    } else if (text === ")" || text === "}") open.pop();
    else if (kind === "name") {
      // A name before another is a type's, and a name before a brace is a struct's or a block's.
      if (open.includes("other") || RESERVED.test(text) || after?.kind === "name" || after?.text === "{")
        fixed.add(text);
      if (isShared) shared.add(text);
      if (after?.text === "(") (open.length === 0 && /^\w|]/.test(before?.text ?? "") ? defined : called).add(text);
    } else if (text === "struct") isStruct = true;
    else if (open.length === 0) isShared = text !== ";" && (isShared || STORAGE.test(text));
  }
  // A function that the shader does not define belongs to an extension.
  for (const name of called) if (!defined.has(name)) fixed.add(name);
  // Brackets do not match where each branch of an `#if` opens or closes its own.
  const count = (bracket: string): number => words.filter(({ text }) => text === bracket).length;
  if (hidesDeclarations || hidesCalls || count("{") !== count("}")) for (const { text } of words) fixed.add(text);
  return { words, fixed, shared, hidesCalls };
}

/** `0.50` → `.5`, `1.0` → `1.`, and `1` where a constructor converts it anyway. */
function spellFloat(text: string, isConverted: boolean): string {
  const value = Number(text);
  if (!Number.isFinite(value) || text.includes(HOLE)) return text;
  const spellings = numberSpellings(value)
    .filter((spelling) => !spelling.startsWith("0x"))
    // An integer need not hold more than ten bits.
    .map((spelling) => (/[.e]/.test(spelling) || (isConverted && value < 256) ? spelling : `${spelling}.`));
  return [...spellings, text].reduce((best, spelling) => (spelling.length < best.length ? spelling : best));
}

function wouldJoin(before: string, after: string): boolean {
  // A hole may be filled with a negative number.
  if (after.startsWith(HOLE) && before.endsWith("-")) return true;
  const pair = before.slice(-1) + after[0];
  return (
    /^\w\w$|^([-+&|^<>=])\1$|^\/[/*]$|^[-+*/%<>=!&|^]=$/.test(pair) || (/^[\d.].*\.$/.test(before) && /^\w/.test(after))
  );
}

export function writeShader({ words, hidesCalls }: Shader, renamed: ReadonlyMap<string, string>): string {
  const isNewer = /^# ?version 3/.test(words[0].text);
  const isConstructor = (name = ""): boolean => CONSTRUCTOR.test(name) || (isNewer && NEWER_CONSTRUCTOR.test(name));
  let source = "";
  let last = "";
  const callers: string[] = [];
  for (const [index, { kind, text }] of words.entries()) {
    if (kind === "directive") {
      source += `${source === "" || source.endsWith("\n") ? "" : "\n"}${text}\n`;
      last = "";
      continue;
    }
    if (text === "(" || text === "[") callers.push(text === "(" ? last : text);
    if (text === ")" || text === "]") callers.pop();
    const start = words[index - 1]?.text === "-" && Number(text) !== 0 ? index - 2 : index - 1;
    const isArgument = /^[(,]$/.test(words[start]?.text ?? "") && /^[,)]$/.test(words[index + 1]?.text ?? "");
    const isConverted = isArgument && !hidesCalls && isConstructor(callers.at(-1));
    const word = kind === "float" ? spellFloat(text, isConverted) : (kind === "name" && renamed.get(text)) || text;
    source += wouldJoin(last, word) ? ` ${word}` : word;
    last = word;
  }
  return source;
}
