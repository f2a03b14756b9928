/** Every packer, behind one interface. */
import type { Effort } from "../support/effort.js";
import { sizeOf } from "./bytes.js";
import { decoderVariables, type Surroundings } from "./eval-safety/scope.js";
import { mix, searchMixer } from "./mixing/index.js";
import { LONGEST_FOR_ODDS } from "./mixing/odds.js";
import type { PackerName } from "./names.js";
import type { Packing } from "./packing.js";
import type { Placed, Placement } from "./placement.js";
import { regpackCandidates } from "./regpack.js";
import { MOST_FOR_ROADROLLER, roadroll } from "./roadroller/index.js";
import { searchDictionaries, substitute } from "./substitution/index.js";
import { spanningScript } from "./substitution/spanning.js";

export interface Packed extends Placed {
  /** Evaluates exactly the text, or is the text. It survives the HTML parser inside a script element. */
  script: string;
  /** The packer that made the script. */
  packer: Exclude<PackerName, "auto">;
  /** What gives the same script again with no search. */
  packing: Packing;
  /** Why the text was not packed, where the reason is not just that packing does not pay. */
  warning?: string;
}

export interface Request extends Surroundings, Placement {
  /** The packer that was asked for. */
  packer: PackerName;
  /** Without one, a packer uses `start` as it is. */
  effort?: Effort;
  seed: number;
  start: Packing;
  /** Told as a packer starts, and how far it is if it knows. */
  onProgress?: (packer: Packed["packer"], fraction?: number) => void;
}

export interface Packer {
  /** Its part of a packing, if it has any settings. */
  key?: keyof Packing;
  /** `auto` tries it on texts of at least this many bytes. */
  triedFrom: number;
  /** Whether `run` has already put its scripts through their decoders. */
  checksItself?: true;
  /** Whether its decoders end whatever their data. */
  alwaysEnds?: true;
  run(text: string, request: Request): Promise<Packed[]>;
}

/** The shortest script that the substitution packer makes with these entries, which may only quote the text. */
export function substituted(text: string, entries: readonly string[], around: Surroundings, saving = 0): Packed {
  const { dictionary, ...placed } = substitute(text, entries, decoderVariables(text, around), saving);
  return { ...placed, packer: "substitution", packing: { dictionary } };
}

const substitution: Packer = {
  key: "dictionary",
  alwaysEnds: true,
  triedFrom: 0,
  async run(text, request) {
    const { effort, seed, start, handlerSaving } = request;
    // Deflate finds the same repeats, and on a text this long Roadroller is far ahead of both.
    const isForRoadroller = text.length > LONGEST_FOR_ODDS && sizeOf(text) <= MOST_FOR_ROADROLLER;
    if (effort && request.packer === "auto" && request.isDeflated && isForRoadroller) return [];
    request.onProgress?.("substitution");
    const earlier = start.dictionary;
    const found = effort ? searchDictionaries(text, effort, seed, earlier) : [];
    const savings = handlerSaving ? [0, handlerSaving] : [0];
    const plain = [...(earlier ? [earlier] : []), ...found].flatMap((entries) =>
      savings.map((saving) => substituted(text, entries, request, saving)),
    );
    const spans = start.spanning || (effort && effort !== "quick");
    return spans ? [...plain, ...spanning(text, plain, request)] : plain;
  },
};

/** What repeats across separators make of the shortest of some results, if they gain. */
function spanning(text: string, results: Packed[], around: Surroundings): Packed[] {
  const [best] = results.filter(({ inHandler }) => !inHandler).sort((a, b) => sizeOf(a.script) - sizeOf(b.script));
  const { dictionary = [] } = best.packing;
  const script = spanningScript(text, dictionary, decoderVariables(text, around), sizeOf(best.script));
  return script ? [{ ...best, script, packing: { dictionary, spanning: true } }] : [];
}

const mixing: Packer = {
  key: "mixer",
  triedFrom: 600,
  async run(text, request) {
    const { effort, seed, start } = request;
    request.onProgress?.("mixing");
    const mixer = effort ? searchMixer(text, { effort, seed, start: start.mixer }) : start.mixer;
    const script = mixer && mix(text, mixer, request);
    return script ? [{ script, packer: "mixing", packing: { mixer } }] : [];
  },
};

const roadroller: Packer = {
  key: "roadroller",
  triedFrom: 2500,
  checksItself: true,
  async run(text, { effort, seed, start, isDeflated, onProgress }) {
    const onStep = (fraction: number): void => onProgress?.("roadroller", fraction);
    const container = isDeflated ? "deflated" : "text";
    const rolled = await roadroll(text, { container, effort, seed, parameters: start.roadroller, onStep });
    return rolled ? [{ script: rolled.script, packer: "roadroller", packing: { roadroller: rolled.parameters } }] : [];
  },
};

const regpack: Packer = {
  triedFrom: Number.POSITIVE_INFINITY,
  async run(text, request) {
    request.onProgress?.("regpack");
    const scripts = regpackCandidates(text, decoderVariables(text, request));
    return scripts.map((script) => ({ script, packer: "regpack", packing: {} }));
  },
};

export const PACKER_NAMED: Record<Exclude<PackerName, "auto" | "none">, Packer> = {
  substitution,
  mixing,
  roadroller,
  regpack,
};
