/** The context-mixing packer: a model of the text, an ANS stream in ASCII, and a decoder of about 200 bytes. */

import type { Surroundings } from "../eval-safety/scope.js";
import type { Placement } from "../placement.js";
import { codedFor, needsEscapes, perUnit } from "./ascii.js";
import { traitsOf } from "./model.js";
import { LONGEST_FOR_ODDS } from "./odds.js";
import { modelOf, scriptsFor } from "./script.js";
import type { MixerSettings } from "./settings.js";

export { searchMixer } from "./search.js";
export { type MixerSettings, mixerSettings } from "./settings.js";

/** A script of plain ASCII that evaluates the text. Undefined if the settings do not suit the text. No search. */
export function mix(text: string, settings: MixerSettings, around: Surroundings & Placement = {}): string | undefined {
  return scriptsFor(text, settings.model, around)?.(settings);
}

/** Why the packer cannot take a text, if that is for its length. */
export function tooLongToMix(text: string): string | undefined {
  const { length } = codedFor(text);
  if (length <= LONGEST_FOR_ODDS) return undefined;
  const counted = needsEscapes(text) ? " once those outside ASCII are escaped" : "";
  return `The script is ${length} characters${counted}, and the mixing packer takes at most ${LONGEST_FOR_ODDS}.`;
}

/** What each UTF-16 unit of a text costs under the settings' model, in bits. */
export function mixerBits(text: string, { model }: Pick<MixerSettings, "model">): Float64Array | undefined {
  const coded = codedFor(text);
  const coding = modelOf(model, traitsOf(coded))?.code(coded);
  return coding && perUnit(text, coding.bits);
}
