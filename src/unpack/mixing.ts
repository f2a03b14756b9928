/** Recovers the text of one of this packer's scripts. The script is only read: the decoding is the models' own. */
import { type Token, tokenizer, tokTypes } from "acorn";
import { type Model, reversed } from "../pack/mixing/model.js";
import { type Frame, modelOf, scriptOf } from "../pack/mixing/script.js";
import { mixerSettings } from "../pack/mixing/settings.js";
import { unlessThrown } from "../support/unless-thrown.js";
import { Budget } from "./budget.js";
import { unpackSyntaxMixing } from "./syntax-mixing.js";

const OPENING = /^(?:[\w$]+=){3,4}\[\];for\([\w$]+ of`/;
const BUILT_IN = new Set([
  "of",
  "let",
  "charCodeAt",
  "String",
  "fromCharCode",
  "exec",
  "map",
  "split",
  "eval",
  "unescape",
]);
/** No script of this packer is as long. */
const LONGEST_SCRIPT = 1 << 18;
const LONGEST_DECODER = 1000;
/** The cost of decoding one character, in the budget's character operations. */
const CHARACTER_COST = 4000;

/** Guesses the model from the numbers in a decoder. A wrong guess gives another script, and is found out by that. */
function modelIn(decoder: string): Model | undefined {
  const numberAt = (pattern: RegExp): number => Number(pattern.exec(decoder)?.[1]);
  const regex = /[)=]\/([^/]*)\|\/(s?)\.exec/.exec(decoder);
  const shapes = /\.split\([^/]*\/(.*?)\/[\])]/.exec(decoder)?.[1].split("/,/");
  const tapered = numberAt(/=1-[\w$]+\+([\d.]+)/);
  const shift = numberAt(/<<(\d)/);
  const guess = regex
    ? {
        kind: "odds",
        pattern: regex[1],
        shapes: shapes ?? [],
        lastShaped: numberAt(/>(\d)\|\|/) || 0,
        prior: numberAt(/\?\?=\[?([\d.]+)/),
        growth: tapered ? "tapered" : /-[\w$]+\*/.test(decoder) ? "squared" : "plain",
        reward: tapered || numberAt(/\]\+=([\d.]+)/),
        hoists: decoder.includes("{}"),
        forward: /\+=[\w$]+=String/.test(decoder),
      }
    : {
        kind: "votes",
        fade: numberAt(/\*\*([\d.]+)/),
        gain: shift ? 1 << shift : numberAt(/\|\|(\d+)/),
        shifts: shift > 0,
        least: numberAt(/\|(\d)\);/),
      };
  const { data } = mixerSettings.shape.model.safeParse(guess);
  const [lowest, size] = [numberAt(/=(\d+);/), numberAt(/=(\d+);for/) - 1];
  const isAlphabet = size > 0 && lowest + size <= 127;
  return data && (regex || isAlphabet) ? modelOf(data, { lowest, size, hasLines: regex?.[2] === "s" }) : undefined;
}

function decode(model: Model, { digits, base, spacing, floor }: Frame): string {
  const read = model.reader();
  let [text, state] = ["", 0];
  for (const digit of digits) {
    state = state * base + digit.charCodeAt(0) * spacing;
    while (state > floor) {
      const [code, left] = read(state, text);
      text = String.fromCharCode(code) + text;
      state = left;
    }
  }
  return model.isForward ? reversed(text) : text;
}

/** Undefined for a script that this packer did not write. Throws an `InputError` for one that expands too far. */
export function unpackMixing(source: string, budget = new Budget()): string | undefined {
  const script = source.trim();
  if (!OPENING.test(script)) return unpackSyntaxMixing(script, budget);
  if (script.length > LONGEST_SCRIPT) return undefined;
  const tokens: (Token & { value?: string })[] =
    unlessThrown(() => [...tokenizer(script, { ecmaVersion: "latest" })]) ?? [];
  const template = tokens.find(({ type }) => type === tokTypes.template);
  if (!template || script.length - (template.end - template.start) > LONGEST_DECODER) return undefined;
  const decoder = script.slice(template.end);
  const words = tokens.flatMap(({ type, value = "" }) => (type === tokTypes.name && !BUILT_IN.has(value) ? value : []));
  const [base, spacing, floor] = /\*(\d+)\+[^*;]+\*?(\d*);[^>]+>([\de]+)/.exec(decoder)?.slice(1).map(Number) ?? [];
  const guess = { base, spacing: spacing || 1, floor, width: 1 };
  const { data: coder } = mixerSettings.omit({ model: true }).safeParse(guess);
  const model = modelIn(decoder);
  if (!coder || !model) return undefined;
  const unescapes = decoder.includes("unescape(");
  const declares = decoder.includes("let ");
  const frame = { ...coder, names: [...new Set(words)], digits: template.value ?? "", unescapes, declares };
  if (scriptOf(model, frame) !== script) return undefined;
  const text = decode(model, frame);
  budget.read(CHARACTER_COST * text.length);
  return unescapes ? unescape(text) : text;
}
