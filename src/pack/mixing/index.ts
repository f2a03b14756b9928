/** The context-mixing packer: a model of the text, an ANS stream in ASCII, and a decoder of about 200 bytes. */

import type { Surroundings } from "../eval-safety/scope.js";
import type { Placement } from "../placement.js";
import { codedFor, perUnit } from "./ascii.js";
import { traitsOf } from "./model.js";
import { modelOf, scriptsFor } from "./script.js";
import type { MixerSettings, ModelSettings } from "./settings.js";
import { syntaxBits } from "./syntax/index.js";
import type { SyntaxSettings } from "./syntax/settings.js";

export { searchMixer } from "./search.js";
export { type MixerSettings, mixerSettings } from "./settings.js";

/** A script of plain ASCII that evaluates the text. Undefined if the settings do not suit the text. No search. */
export function mix(text: string, settings: MixerSettings, around: Surroundings & Placement = {}): string | undefined {
  return scriptsFor(text, settings.model, around)?.(settings);
}

/** About how long a model's decoder takes. */
export function secondsToUnmix(text: string, model: ModelSettings): number {
  const coded = codedFor(text);
  return modelOf(model, traitsOf(coded))?.seconds(coded.length) ?? 0;
}

/** What each UTF-16 unit of a text costs under the settings' model, in bits. */
export function mixerBits(
  text: string,
  settings: Pick<MixerSettings, "model"> | SyntaxSettings,
): Float64Array | undefined {
  if ("kind" in settings) return syntaxBits(text, settings);
  const coded = codedFor(text);
  const model = modelOf(settings.model, traitsOf(coded));
  const bits = model?.code(coded)?.bits;
  return bits && perUnit(text, model?.isForward ? bits.toReversed() : bits);
}
