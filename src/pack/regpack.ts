import { InputError } from "../support/errors.js";
import { loadPackage } from "../support/host.js";
import { unlessThrown } from "../support/unless-thrown.js";
import { sizeOf } from "./bytes.js";
import type { Variables } from "./substitution/decoders.js";

interface RegPack {
  runPacker(text: string, options: object): { result: [size: number, script: string][] }[];
}

export type Weights = readonly [gain: number, length: number, copies: number];

/** The first is RegPack's default. */
export const REGPACK_WEIGHTS: readonly Weights[] = [
  [2, 1, 0],
  [1, 0, 0],
  [1, 1, 0],
  [1, 0, 1],
  [2, 0, 1],
  [4, 1, 0],
  [3, 1, 1],
  [0, 1, 0],
  [4, 1, 2],
];

/** RegPack's time grows faster than the square of the text. */
const MOST_BYTES = 16_384;

/** Gives RegPack's decoder, which is all that lies outside its packed string, other variables. */
function withVariables(script: string, { text, token }: Variables): string {
  const parts = /^((?:for\()?)_(=.*;(?:for\()?)[Gi]((?: of| in|=\/).*)$/s.exec(script);
  if (!parts) return script;
  const ending = parts[3].replace(/(\.exec\(_\);\))?with\(_\.split\(.*$/s, (tail) =>
    tail.replace(/\b[_Gi]\b/g, (name) => (name === "_" ? text : token)),
  );
  return parts[1] + text + parts[2] + token + ending;
}

/** What the `regpack` package makes of a text, shortest first. Some may be wrong: check before use. */
export function regpackCandidates(text: string, variables: Variables, weights = REGPACK_WEIGHTS): string[] {
  if (sizeOf(text) > MOST_BYTES) {
    throw new InputError({
      cause: `The script is ${sizeOf(text)} bytes, and the regpack packer takes at most ${MOST_BYTES}.`,
      fix: "Use --packer substitution.",
    });
  }
  const { packer } = loadPackage<{ packer: RegPack }>("regpack");
  const scripts = weights.flatMap(([crushGainFactor, crushLengthFactor, crushCopiesFactor]) => {
    const options = { reassignVars: false, crushGainFactor, crushLengthFactor, crushCopiesFactor };
    // RegPack throws on some texts, such as those with a lone surrogate.
    const runs = unlessThrown(() => packer.runPacker(text, options)) ?? [];
    return runs.flatMap(({ result }) => result.map(([, script]) => script));
  });
  return [...new Set(scripts)]
    .filter(Boolean)
    .map((script) => withVariables(script, variables))
    .sort((a, b) => sizeOf(a) - sizeOf(b));
}
