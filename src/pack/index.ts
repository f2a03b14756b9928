/** The choice among packers. */
import type { Effort } from "../support/effort.js";
import { InputError } from "../support/errors.js";
import { LONE_SURROGATE, sizeOf } from "./bytes.js";
import { deflatedSize } from "./containers/deflate.js";
import type { Cost } from "./cost.js";
import { obstacleIn } from "./eval-safety/obstacles.js";
import type { Surroundings } from "./eval-safety/scope.js";
import { costBy } from "./guides.js";
import { survivesHtml } from "./literal.js";
import { LONGEST_FOR_SYNTAX } from "./mixing/syntax/index.js";
import type { PackerName } from "./names.js";
import { PACKERS, type Packed, type Packer, type Request, roadroller, substituted, substitution } from "./packers.js";
import type { Packing } from "./packing.js";
import { type Placement, placedSize } from "./placement.js";
import { MOST_FOR_ROADROLLER } from "./roadroller/index.js";
import { roundTrips } from "./round-trip.js";

export { sizeOf } from "./bytes.js";
export { deflatedSize } from "./containers/deflate.js";
export type { Cost } from "./cost.js";
export { type Guide, guidesFor } from "./guides.js";
export { roughMixedSize } from "./mixing/syntax/index.js";
export type { PackerName } from "./names.js";
export type { Packed } from "./packers.js";
export { type Packing, packingSchema } from "./packing.js";
export { type Placed, placedSize } from "./placement.js";

/** The longest text that is packed, in bytes. */
export const MOST_BYTES = 1 << 20;

/** More effort gains a packer less than this share, so one that is further behind after a quick try cannot win. */
const WITHIN_REACH = 1.06;

/** Past this length, substitution is the slowest packer and seldom the best, so it is tried only if it might win. */
const LONG_TEXT = 12_000;

/** Like deflate, substitution removes repeats, but it has no Huffman codes. Its script is at least this much larger. */
const SUBSTITUTION_OVER_DEFLATE = 1.2;

/** Roadroller's decoder is shorter than the syntax model's, which can decide it while the result is under this size. */
const MOST_FOR_SHORT_DECODER = 5000;

/** Everything besides the text and the packers' settings that decides a packed size. */
export interface CostOptions extends Surroundings, Placement {
  packer: PackerName;
  /** The most seconds that the mixing packer's decoder may take. The default grows with the text. */
  startup?: number;
  /** The text comes out of a decoder, so it already runs under `eval`. */
  wasEvaluated?: boolean;
  /** The script will stand in strict code, such as a module. */
  isInStrictCode?: boolean;
}

export interface PackOptions extends CostOptions {
  effort: Effort;
  seed: number;
  /** An earlier result to start from. The new one is no larger. */
  start?: Packing;
  onProgress?: Request["onProgress"];
}

interface Attempt {
  packer: Packer;
  packed: Packed;
  size: number;
}

/** Packs a text, searching for the packers' settings. */
export function packScript(text: string, { start = {}, ...options }: PackOptions): Promise<Packed> {
  return pack(text, options, async (packers) => {
    const request = { ...options, start };
    if (packers.length === 1 || options.effort === "quick") return attempt(text, packers, request);
    const quick = await attempt(text, packers, { ...request, effort: "quick" });
    const contenders = quick.filter(({ size }) => size <= WITHIN_REACH * quick[0].size).map(({ packer }) => packer);
    return [...quick, ...(await attempt(text, [...new Set(contenders)], request))];
  });
}

/** Packs a text with the packers that a packing has settings for, and no search. If none suits, they get a quick one. */
export function packWith(text: string, start: Packing, options: CostOptions): Promise<Packed> {
  return pack(text, options, async (packers) => {
    const settled = packers.filter(({ key }) => key && start[key]);
    const request = { ...options, effort: undefined, seed: 0, start };
    const attempts = await attempt(text, settled, request);
    return attempts.length > 0 ? attempts : attempt(text, packers, { ...request, effort: "quick" });
  });
}

/** The size of a text under a packer, for a search to work on. Substitution stands in for any that is no guide. */
export function costOf(text: Uint8Array, dictionary: readonly string[] | undefined, options: CostOptions): Cost {
  const { packer } = options;
  checkSize(text.length, packer);
  return costBy(packer === "none" || packer === "mixing" ? packer : "substitution", text, options, dictionary);
}

function checkSize(bytes: number, packer: PackerName): void {
  if (packer === "roadroller" && bytes > MOST_FOR_ROADROLLER) {
    const cause = `The script is ${bytes} bytes, and the roadroller packer takes at most ${MOST_FOR_ROADROLLER}.`;
    throw new InputError({ cause, fix: "Use --packer auto." });
  }
  if (bytes <= MOST_BYTES || packer === "none") return;
  throw new InputError({
    cause: `The script is ${bytes} bytes, and the packer takes at most ${MOST_BYTES}.`,
    fix: "Use --packer none.",
  });
}

function finalSize(packed: Packed, placement: Placement): number {
  return placement.isDeflated ? (packed.deflated ?? deflatedSize(packed.script)) : placedSize(packed, placement);
}

function bySize(a: Attempt, b: Attempt): number {
  return a.size - b.size;
}

/** What some packers make of a text, smallest first. */
async function attempt(text: string, packers: readonly Packer[], request: Request): Promise<Attempt[]> {
  /** Tries a slow packer last, and only if the others leave it a chance. */
  const ifItMightWin = async (slow: Packer, mightBeat: (size: number) => boolean): Promise<Attempt[]> => {
    const rest = packers.filter((packer) => packer !== slow);
    const others = await attempt(text, rest, request);
    if (others.length > 0 && !mightBeat(others[0].size)) return others;
    return [...(await attempt(text, [slow], request)), ...others].sort(bySize);
  };
  if (text.length > LONG_TEXT && packers.length > 1 && packers.includes(substitution)) {
    const floor = (request.isDeflated ? 1 : SUBSTITUTION_OVER_DEFLATE) * deflatedSize(text);
    return ifItMightWin(substitution, (size) => size >= floor);
  }
  if (packers.length > 1 && packers.includes(roadroller)) {
    return ifItMightWin(roadroller, (size) => size < MOST_FOR_SHORT_DECODER);
  }
  const attempts: Attempt[] = [];
  for (const packer of packers) {
    for (const packed of await packer.run(text, request)) {
      attempts.push({ packer, packed, size: finalSize(packed, request) });
    }
  }
  return attempts.sort(bySize);
}

function packersFor({ packer: name, isInStrictCode }: CostOptions, bytes: number): Packer[] {
  const allowed = PACKERS.filter(({ suitsStrictCode }) => suitsStrictCode || !isInStrictCode);
  return allowed.filter((packer) => (name === "auto" ? bytes >= packer.triedFrom : packer.name === name));
}

function standsAsItIs(text: string, { isFile, isPost }: Placement): boolean {
  if (isPost) return text.search(LONE_SURROGATE) < 0;
  // Should a script file be pasted into a page, its line ends change, and that changes no program.
  return survivesHtml(isFile ? text.replaceAll("\r", "\n") : text);
}

/** The smallest of some attempts that decodes to the text, or else the text itself. */
async function pack(
  text: string,
  options: CostOptions,
  attemptWith: (packers: Packer[]) => Promise<Attempt[]>,
): Promise<Packed> {
  checkSize(sizeOf(text), options.packer);
  if (options.packer === "mixing" && text.length > LONGEST_FOR_SYNTAX) {
    const cause = `The script is ${text.length} characters, and the mixing packer takes at most ${LONGEST_FOR_SYNTAX}.`;
    throw new InputError({ cause, fix: "Use --packer auto." });
  }
  const plain: Packed = { script: text, packer: "none", packing: {} };
  const canStand = standsAsItIs(text, options);
  if (canStand && options.packer === "none") return plain;

  const obstacle = !options.wasEvaluated && obstacleIn(text, options);
  if (obstacle) {
    const { reason, fix } = obstacle;
    if (canStand || options.isFile) return { ...plain, warning: `Not packed: ${reason}. ${fix}` };
    throw new InputError({ cause: `The script cannot stand in a page as it is, and ${reason}.`, fix });
  }

  const attempts = (await attemptWith(packersFor(options, sizeOf(text)))).filter(
    // Roadroller cannot be made quicker, so it may exceed the limit only if it was asked for.
    ({ packed: { startup = 0 } }) => options.packer !== "auto" || startup <= (options.startup ?? startup),
  );
  const toBeat = canStand ? finalSize(plain, options) : Number.POSITIVE_INFINITY;
  const paying = attempts.filter(({ size }) => size < toBeat).sort(bySize);
  const correct = paying.find(
    ({ packer, packed }) => packer.checksItself || roundTrips(packed.script, text, packer.alwaysEnds),
  );
  if (correct) return correct.packed;

  const fallback = canStand ? plain : substituted(text, [], options);
  if (!canStand && !roundTrips(fallback.script, text))
    throw new Error("The quoted script does not evaluate to its text.");
  if (paying.length === 0) return fallback;
  const warning = `Not packed: what the ${paying[0].packed.packer} packer made does not unpack to the script.`;
  return { ...fallback, warning };
}
