/// <reference path="../pack/roadroller/package.d.ts" />
import { type AnyNode, parseExpressionAt } from "acorn";
import { AnsDecoder, type CodingOptions, DefaultModel, ResourcePool } from "roadroller";
import { remember } from "../support/remember.js";
import { unlessThrown } from "../support/unless-thrown.js";
import { pastLimit } from "./budget.js";
import { type Context, fold } from "./expressions.js";
import { Unknown } from "./values.js";

/** Characters times models: what Roadroller's twelve models take on 256 KiB. */
const MOST_PREDICTIONS = 12 << 18;
const MOST_CONTEXTS = 1 << 27;
/** The cost of one model's prediction of one character, in the budget's character operations. */
const PREDICTION_COST = 150;

export function isRoadrollerLoop(node: AnyNode, code: string): boolean {
  return node.type === "ForStatement" && code.length < 4000 && /\* ?997/.test(code) && code.includes("Math.exp");
}

const NAME = String.raw`[\w$]+`;
const NUMBER = String.raw`[\w$.*/<]+?`;

/** Where the decoder states each parameter. */
const PARTS = {
  length: `;${NAME}<([\\de]+);`,
  output: `;(${NAME})\\[${NAME}\\+\\+\\]=`,
  symbols: `=1;${NAME}<(128|256);`,
  learningRate: `,${NAME}/([\\de]+)\\)\\)`,
  probabilityBits: `\\*\\(${NAME}>>(\\d+)\\)`,
  maxCount: `\\]<([\\de]+)\\)\\+`,
  baseCount: `\\]<[\\de]+\\)\\+([\\d./e]+)\\)>>`,
  selectors: `=(?:['"](\\d*)['"]\\.split|(\\[[\\d,[\\]]+\\])\\.map)`,
  contexts: `\\),(${NUMBER})-1&`,
  base: `;${NAME}=${NAME}\\*(\\d+)[|+]`,
  state: `;(${NAME})=${NAME}\\*\\d+[|+]`,
  data: `(${NAME})\\.charCodeAt`,
  digit: `;${NAME}=${NAME}\\*\\d+[|+](.*\\.charCodeAt.*)\\);?$`,
};

function damaged(): Unknown {
  return new Unknown("its Roadroller data is damaged, or its model is not the package's");
}

function optionsOf(
  part: (name: keyof typeof PARTS) => string,
  number: (code: string) => number,
  code: string,
): CodingOptions {
  const selectors = part("selectors");
  const offsets = selectors.startsWith("[")
    ? [...selectors.slice(1).matchAll(/\[([\d,]*)\]/g)].map(([, list]) => list.split(",").filter(Boolean))
    : selectors.split("0").map((digits) => [...digits]);
  const options = {
    sparseSelectors: offsets.map((list) => list.reduce((mask, offset) => mask + 2 ** (Number(offset) - 1), 0)),
    inBits: Math.log2(Number(part("symbols"))),
    outBits: -Number(part("base")),
    precision: Number(part("probabilityBits")) - 1,
    contextBits: Math.log2(number(part("contexts"))),
    modelMaxCount: Number(part("maxCount")),
    modelRecipBaseCount: Math.round(1 / number(part("baseCount"))),
    recipLearningRate: Number(part("learningRate")),
    modelQuotes: code.includes("*129"),
  };
  const { sparseSelectors, outBits, precision, contextBits, modelMaxCount, modelRecipBaseCount, recipLearningRate } =
    options;
  const within = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  const valid =
    sparseSelectors.every((selector) => within(selector, 0, 2 ** 31 - 1)) &&
    within(sparseSelectors.length, 1, 64) &&
    within(-outBits, 64, 128) &&
    within(precision, 1, 21) &&
    within(contextBits, 1, Infinity) &&
    within(modelMaxCount, 1, 32767) &&
    within(modelRecipBaseCount, 1, Infinity) &&
    within(recipLearningRate, 1, Infinity);
  if (!valid) throw damaged();
  return options;
}

/** The coder ends in the state where the encoder began, with every digit read, only if each prediction was the encoder's. */
function decode(state: number, digits: number[], length: number, options: CodingOptions): number[] {
  const decoder = new AnsDecoder({ state, buf: digits }, options);
  while (decoder.state < decoder.renormLimit && decoder.offset < digits.length) {
    decoder.state = decoder.state * -options.outBits + digits[decoder.offset++];
  }
  // With a pool, the tables are touched only where they are used.
  const model = new DefaultModel({ ...options, resourcePool: new ResourcePool() });
  const codes: number[] = [];
  try {
    while (codes.length < length) {
      let code = 0;
      for (let left = options.inBits; left > 0; left--) {
        const bit = decoder.readBit(model.predict());
        model.update(bit);
        code = code * 2 + bit;
      }
      model.flushByte(code, options.inBits);
      codes.push(code);
    }
  } catch {
    throw damaged();
  }
  if (decoder.state !== decoder.renormLimit || decoder.offset !== digits.length) throw damaged();
  return codes;
}

/** Stands in for Roadroller's main loop: reads its parameters, and leaves the decoded characters in its list. */
export function readRoadrollerLoop(spaced: string, context: Context): void {
  const { scopes, budget } = context;
  const code = spaced.replace(/\s/g, "");
  const part = (name: keyof typeof PARTS): string => {
    const match = new RegExp(PARTS[name]).exec(code);
    if (!match) throw damaged();
    return match[1] ?? match[2];
  };
  const number = (text: string): number => {
    const expression = unlessThrown(() => parseExpressionAt(text, 0, { ecmaVersion: "latest" }));
    if (!expression) throw damaged();
    return Number(fold(expression, context));
  };
  const options = optionsOf(part, number, code);
  const [length, models] = [Number(part("length")), options.sparseSelectors.length];
  if (!(length * models <= MOST_PREDICTIONS)) throw pastLimit(`${MOST_PREDICTIONS} characters times models`);
  if (models * 2 ** options.contextBits > MOST_CONTEXTS) throw pastLimit(`${MOST_CONTEXTS} contexts in memory`);
  budget.read(length * models * PREDICTION_COST + 10_000_000);

  const data = scopes.read(part("data"));
  if (typeof data !== "string") throw damaged();
  const digit = part("digit");
  const digitOf = remember((character) => {
    if (character > "\x7f") throw damaged();
    return number(digit.replace(/[\w$]+\.charCodeAt\([\w$]+\+\+\)/, String(character.charCodeAt(0))));
  });
  // Roadroller 2.0 states where the coder starts, and 2.1 starts it at 0.
  const state = unlessThrown(() => number(part("state"))) || 0;
  scopes.write(part("output"), decode(state, data.split("").map(digitOf), length, options));
  for (const [name] of code.matchAll(/[\w$]+/g)) scopes.everRead.add(name);
  context.applied.add("roadroller");
}
