/** Recovers the text of a script of the syntax model. The script is only read: the decoding is the model's own. */
import { type Token, tokenizer, tokTypes } from "acorn";
import { damaged } from "../pack/mixing/model.js";
import { DEFLATED_DIGITS, TEXT_DIGITS } from "../pack/mixing/syntax/coder.js";
import { decodeStream } from "../pack/mixing/syntax/coding.js";
import { SEPARATOR } from "../pack/mixing/syntax/fields.js";
import { LONGEST_FOR_SYNTAX } from "../pack/mixing/syntax/index.js";
import { type Frame, scriptOf } from "../pack/mixing/syntax/script.js";
import { type SyntaxSettings, syntaxSettings } from "../pack/mixing/syntax/settings.js";
import { unlessThrown } from "../support/unless-thrown.js";
import { type Budget, pastLimit } from "./budget.js";

const OPENING = /^eval\(\(\((?:\w,)+\w=\w+,\w=new Float32Array/;
const LONGEST_DECODER = 3000;
/** The cost of one context's prediction of one bit, in the budget's character operations. */
const PREDICTION_COST = 4;

/** Where the decoder states each number. */
const NUMBERS: Record<Exclude<keyof SyntaxSettings, "kind" | "contexts"> | "cells" | "length", RegExp> = {
  cells: /=(\w+),\w=new/,
  length: /length<(\d+)/,
  selectors: /for\(\w=(\d);\w--/,
  bitSelectors: /\[\(\w<(\d)/,
  curve: /\/\(([\d.]+)-/,
  weight: /\+\w\]\+([\d.]+)\)/,
  rate: /\*([\d.]+)\/\(/,
  patience: /\/\(([\d.]+)\+\(/,
  memory: /\+1\]\*([\d.]+)/,
  share: /\w\*\w\+([\d.]+)\)\//,
  damping: /\+=\w\/\(([\d.]+)/,
  prior: /\)\/\(([\d.]+)\+\w\)/,
};

/** Undefined for a script that this model did not write. Throws an `InputError` if it is damaged or expands too far. */
export function unpackSyntaxMixing(script: string, budget: Budget): string | undefined {
  if (!OPENING.test(script)) return undefined;
  const tokens: (Token & { value?: string })[] =
    unlessThrown(() => [...tokenizer(script, { ecmaVersion: "latest" })]) ?? [];
  const list = tokens.find(({ type }) => type === tokTypes.template);
  const data = tokens.findLast(({ type }) => type === tokTypes.template || type === tokTypes.string);
  if (!list || !data || data.start > LONGEST_DECODER) return undefined;
  const decoder = script.slice(0, list.start) + script.slice(list.end, data.start);
  const numbers = Object.entries(NUMBERS).map(([name, pattern]) => [name, Number(pattern.exec(decoder)?.[1])]);
  const { cells, length, ...stated } = Object.fromEntries(numbers);
  const contexts = (list.value ?? "")
    .split(String.fromCharCode(SEPARATOR))
    .slice(0, -1)
    .map((codes) => [...codes].map((code) => code.charCodeAt(0)));
  const { data: settings } = syntaxSettings.safeParse({ kind: "syntax", contexts, ...stated });
  const digits = data.type === tokTypes.string ? DEFLATED_DIGITS : TEXT_DIGITS;
  const frame: Frame = { data: data.value ?? "", digits, length, cells, isWide: decoder.includes("<4e9") };
  // A wrong guess gives another script, and is found out by that.
  if (!settings || scriptOf(settings, frame) !== script) return undefined;
  if (length > LONGEST_FOR_SYNTAX) throw pastLimit(`${LONGEST_FOR_SYNTAX} characters`);
  const text = decodeStream(settings, frame, () => budget.read(PREDICTION_COST * contexts.length));
  if (text === undefined) throw damaged();
  return text;
}
