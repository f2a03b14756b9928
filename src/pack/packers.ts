/** Every packer, behind one interface. */
import type { Effort } from "../support/effort.js";
import { sizeOf } from "./bytes.js";
import { decoderVariables, type Surroundings } from "./eval-safety/scope.js";
import { deflatedScriptSize } from "./mixing/deflated-size.js";
import { mix, searchMixer, secondsToUnmix } from "./mixing/index.js";
import { LONGEST_FOR_ODDS } from "./mixing/odds.js";
import { LONGEST_FOR_SYNTAX, mixBySyntax } from "./mixing/syntax/index.js";
import type { PackerName } from "./names.js";
import type { Packing } from "./packing.js";
import type { Placed, Placement } from "./placement.js";
import { regpackCandidates } from "./regpack.js";
import { roadroll } from "./roadroller/index.js";
import { PREDICTIONS_A_SECOND } from "./roadroller/search.js";
import { searchDictionaries, substitute } from "./substitution/index.js";
import { spanningScript } from "./substitution/spanning.js";

export interface Packed extends Placed {
  /** Evaluates exactly the text, or is the text. It survives the HTML parser inside a script element. */
  script: string;
  /** The packer that made the script. */
  packer: Exclude<PackerName, "auto">;
  /** What gives the same script again with no search. */
  packing: Packing;
  /** About how many seconds the decoder takes, where that can be noticed. */
  startup?: number;
  /** About how many bytes the script deflates to, where a quick deflate would misjudge that. */
  deflated?: number;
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
  startup?: number;
  /** Told as a packer starts, and how far it is if it knows. */
  onProgress?: (packer: Packed["packer"], fraction?: number) => void;
}

export interface Packer {
  name: Exclude<PackerName, "auto" | "none">;
  /** Its part of a packing, if it has any settings. */
  key?: keyof Packing;
  /** `auto` tries it on texts of at least this many bytes. */
  triedFrom: number;
  /** Whether `run` has already put its scripts through their decoders. */
  checksItself?: true;
  /** Whether its decoders assign no global and use no `with`. */
  suitsStrictCode?: true;
  /** Whether its decoders end whatever their data. */
  alwaysEnds?: true;
  run(text: string, request: Request): Promise<Packed[]>;
}

/** The shortest script that the substitution packer makes with these entries, which may only quote the text. */
export function substituted(text: string, entries: readonly string[], around: Surroundings, saving = 0): Packed {
  const { dictionary, ...placed } = substitute(text, entries, decoderVariables(text, around), saving);
  return { ...placed, packer: "substitution", packing: { dictionary } };
}

export const substitution: Packer = {
  name: "substitution",
  key: "dictionary",
  alwaysEnds: true,
  triedFrom: 0,
  async run(text, request) {
    const { effort, seed, start, handlerSaving } = request;
    // Deflate finds the same repeats, and on a text this long the syntax model is far ahead of both.
    const isForSyntax = text.length > LONGEST_FOR_ODDS && text.length <= LONGEST_FOR_SYNTAX;
    if (effort && request.packer === "auto" && request.isDeflated && isForSyntax) return [];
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
  name: "mixing",
  key: "mixer",
  triedFrom: 600,
  async run(text, request) {
    const { effort, seed, startup, isDeflated } = request;
    const start = request.start.mixer && "model" in request.start.mixer ? request.start.mixer : undefined;
    request.onProgress?.("mixing");
    const mixer = effort ? searchMixer(text, { effort, seed, start, startup, isDeflated }) : start;
    const script = mixer && mix(text, mixer, request);
    if (!script) return [];
    const seconds = secondsToUnmix(text, mixer.model);
    if (seconds > (startup ?? seconds)) return [];
    const deflated = isDeflated && { deflated: deflatedScriptSize(script) };
    return [{ script, packer: "mixing", packing: { mixer }, startup: seconds, ...deflated }];
  },
};

/** On a shorter text, the syntax model's decoder costs more than it saves. */
const SHORTEST_FOR_SYNTAX = 3000;

const syntaxMixing: Packer = {
  name: "mixing",
  key: "mixer",
  triedFrom: SHORTEST_FOR_SYNTAX,
  suitsStrictCode: true,
  alwaysEnds: true,
  async run(text, { effort, seed, start: { mixer }, isDeflated, startup, onProgress }) {
    if (sizeOf(text) < SHORTEST_FOR_SYNTAX) return [];
    const start = mixer && "kind" in mixer ? mixer : undefined;
    if (!effort && !start) return [];
    const onStep = (fraction: number): void => onProgress?.("mixing", fraction);
    const mixed = mixBySyntax(text, { effort, seed, start, isDeflated, startup, onStep });
    if (!mixed) return [];
    const { script, settings, size, seconds } = mixed;
    return [
      {
        script,
        packer: "mixing",
        packing: { mixer: settings },
        startup: seconds,
        ...(isDeflated && { deflated: size }),
      },
    ];
  },
};

export const roadroller: Packer = {
  name: "roadroller",
  key: "roadroller",
  triedFrom: 2500,
  suitsStrictCode: true,
  checksItself: true,
  async run(text, { effort, seed, start, isDeflated, onProgress }) {
    const onStep = (fraction: number): void => onProgress?.("roadroller", fraction);
    const container = isDeflated ? "deflated" : "text";
    const rolled = await roadroll(text, { container, effort, seed, parameters: start.roadroller, onStep });
    if (!rolled) return [];
    const { script, parameters } = rolled;
    const startup = (text.length * parameters.sparseSelectors.length) / PREDICTIONS_A_SECOND;
    return [{ script, packer: "roadroller", packing: { roadroller: parameters }, startup }];
  },
};

const regpack: Packer = {
  name: "regpack",
  triedFrom: Number.POSITIVE_INFINITY,
  async run(text, request) {
    request.onProgress?.("regpack");
    const scripts = regpackCandidates(text, decoderVariables(text, request));
    return scripts.map((script) => ({ script, packer: "regpack", packing: {} }));
  },
};

export const PACKERS = [substitution, mixing, syntaxMixing, roadroller, regpack];
