/** The syntax model's decoder. `fields.ts`, `mixer.ts` and `coder.ts` say the same at length. */
import { literal } from "../../literal.js";
import { numeral } from "../numeral.js";
import { CERTAINTY, LEAST_RANGE } from "./coder.js";
import { ESCAPED, LEAD, type Stream } from "./coding.js";
import { FIELD_STEP, SEPARATOR } from "./fields.js";
import { ROW_CELLS, SMALLEST_SQUARE, SQUARINGS, setCells } from "./mixer.js";
import type { SyntaxSettings } from "./settings.js";

export interface Frame extends Stream {
  cells: number;
  /** The text has characters past 126. */
  isWide: boolean;
}

/** Up to the next number that is one digit and an exponent. Cells that are never touched take no memory. */
export function roundedUp(cells: number): number {
  const unit = Number(`1e${String(cells).length - 1}`);
  return Math.ceil(cells / unit) * unit;
}

/** The letters are those of the decoder's keywords, in an order that deflates well. */
const [cells, at, index, sum, character, roots, counters, selector, error, bracket, range, offset] = "Agatrcswiefd";
const [symbol, word, text, free, key, table, data, read, characters, tokens, level, items] = "hvlopFuynSCm";
/** These could share letters with those above, but a variable that keeps to one type is faster. So is `|0`. */
const [field, list, bit] = "xbk";

/** Leaves each context's tree in `roots`. A key starts with the context's number, so none is a member of every object. */
function findContexts({ contexts }: SyntaxSettings): string {
  const fields = literal(contexts.map((codes) => String.fromCharCode(...codes, SEPARATOR)).join(""), "`");
  const lists = `[${characters},${tokens},${level},${bracket}[4],${items},${bracket},${bracket}[5]]`;
  return [
    `for(${field} of${fields})if(${field}=${field}.charCodeAt(),${field}-${SEPARATOR})`,
    `for(${list}=${lists}[${field}%7];${field}>0;${field}-=${FIELD_STEP})${key}+=${list}?.[${field}%3],${list}=${list}?.[3];`,
    `else ${key}=${roots}.push(${at}=${table}[${key}]||=${free}-=8)+".",${bracket}[2]=${cells}[${at}+7];`,
  ].join("");
}

/** Reads one bit into `bit`, and learns from it. The mixer's inputs are the first cells. */
function readBit(settings: SyntaxSettings, { digits }: Frame): string {
  const { contexts, selectors, bitSelectors } = settings;
  const constant = (name: keyof SyntaxSettings): string => numeral(settings[name] as number);
  const inputs = 2 * contexts.length;
  const cell = (place: number | string): string => `${cells}[${at}+${place}]`;
  const [average, input] = [`${cells}[${at}]`, `${cells}[${index}]`];
  const eachInput = `${index}=0;${index}<${inputs};${index}++)`;
  const chooser = `(${selector}<${bitSelectors}?${counters}:${roots})[${selector}]`;
  const eachSet = `for(${selector}=${selectors};${selector}--;)for(${at}=(${cells}[${chooser}+6]||=${free}-=${setCells(settings)})|0,`;
  const counted = `${error}*${error}+${constant("share")}`;
  return [
    `for(${sum}=${eachInput}${at}=${counters}[${index}]|0,`,
    `${counters}[${index}+${contexts.length}]=${cell(3)}*${ROW_CELLS}+${index}*8+${ROW_CELLS},`,
    `${input}=${cell(2)}+${average}/(${constant("curve")}-${average}*${average});`,
    `${eachSet}${eachInput}${sum}+=${input}*(${cell(index)}+${constant("weight")});`,
    `for(${sum}=1-${sum}/${1 << SQUARINGS},${index}=0;${index}<${SQUARINGS};${index}++)${sum}*=${sum};`,
    `for(;${range}<${numeral(LEAST_RANGE)};${range}*=${digits.base})`,
    `${offset}=${offset}*${digits.base}+${digits.reading(`${data}.charCodeAt(${read}++)`)};`,
    `${sum}=${range}/(${CERTAINTY}+${sum})|1,${bit}=${offset}<${sum}|0,${error}=${bit}-${sum}/${range},`,
    `${bit}?${range}=${sum}:(${range}-=${sum},${offset}-=${sum});`,
    `if(${error}*${error}>${SMALLEST_SQUARE.toExponential()})`,
    `${eachSet}${sum}=${error}*${constant("rate")}/(${constant("patience")}+(${cell(inputs)}+=${error}*${error})),`,
    `${eachInput}${cell(index)}+=${input}*${sum};`,
    `for(${eachInput}${at}=${counters}[${index}]|0,${sum}=${cell(1)}=${cell(1)}*${constant("memory")}+${counted},`,
    `${cell(2)}+=${error}/(${constant("damping")}+${sum}),`,
    `${average}+=(${bit}-.5-${average})*(${counted})/(${constant("prior")}+${sum}),`,
    `${cell(3)}=(${cell(3)}*2&15)+${bit}+1,${counters}[${index}]=${cell(`4+${bit}`)}||=${free}-=8`,
  ].join("");
}

/** Adds the character to the text and to the lists. */
function takeCharacter(): string {
  const is = (pattern: string): string => `/[${pattern}]/.test(${character})`;
  const push = (onto: string): string =>
    `${onto}=[${character},${word}+${character},(${word}&&${characters}[1])+${character},${onto}]`;
  return [
    `for(${at} of ${roots})${cells}[${at}+7]=${symbol};`,
    `${text}+=${character}=String.fromCharCode(${symbol}),${is("\\w$")}?${word}+=${character}:(`,
    `/[,;{]/.test(${tokens}?.[0])&&(${push(items)}),${push(tokens)},${push(level)},${word}="",`,
    `${bracket}[0]+=${is(",")},${bracket}[1]^=${is("\"'`")},`,
    `${is("([{")}&&(${bracket}=[0,0,0,${bracket},${level},${items}]),`,
    `${is(")\\]}")}&&([,,,${bracket}=${bracket},${level},${items}]=${bracket})),`,
    `${characters}=[${character},${word}?${character}*0:${character},${word},${characters}]`,
  ].join("");
}

/**
 * A script of plain ASCII that hands the text to `eval`. Every variable is a parameter, so none is a global, the
 * program sees none, and the tables are freed before it starts. The data is last, where deflate gives it its own block.
 */
export function scriptOf(settings: SyntaxSettings, frame: Frame): string {
  const unset = [
    data,
    at,
    index,
    sum,
    character,
    roots,
    counters,
    selector,
    error,
    symbol,
    characters,
    tokens,
    level,
    items,
    field,
    list,
    bit,
  ];
  const set = `${free}=${numeral(frame.cells)},${cells}=new Float32Array(${free}),${table}={},${bracket}=[],${range}=1,${offset}=0,${read}=0,${word}="",${key}="${settings.contexts.length}.",${text}=""`;
  const isUnfinished = `${symbol}<4e4${frame.isWide ? `||${symbol}>${ESCAPED - 1}&${symbol}<4e9` : ""}`;
  return [
    `eval(((${unset},${set})=>{for(;${roots}=[],${text}.length<${frame.length};){${findContexts(settings)}`,
    `for(${counters}=[...${roots}],${symbol}=${LEAD};${isUnfinished};${symbol}+=${symbol}+${bit}){${readBit(settings, frame)}}`,
    `${takeCharacter()}}return ${text}})(${literal(frame.data, frame.digits.quote)}))`,
  ].join("");
}
