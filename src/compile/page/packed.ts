/** Takes the decoder off a finished entry's script, so that what it holds can be golfed. */
import { withEval } from "../../pack/endings.js";
import { unlessRefused } from "../../support/errors.js";
import { unlessTooDeep } from "../../syntax/depth.js";
import { Budget } from "../../unpack/budget.js";
import { unpackMixing } from "../../unpack/mixing.js";
import { peelScript } from "../../unpack/script.js";
import { parseScript } from "../../unpack/syntax.js";

export interface Opened {
  text: string;
  /** The text is markup that the script writes, and not code. */
  isPage: boolean;
}

function peel(script: string, budget: Budget): Opened | undefined {
  const mixed = unpackMixing(script, budget);
  if (mixed !== undefined) return { text: mixed, isPage: false };
  const program = parseScript(script, budget);
  const layers = program instanceof SyntaxError ? [] : peelScript(script, program, budget, true);
  if ("reason" in layers || layers.length !== 1) return undefined;
  // Code beside the decoder, such as `with(Math)` or a timer, changes what the text means.
  return layers[0].around.length === 0 ? layers[0] : undefined;
}

/** What a script runs or writes, if it does nothing else. */
export function unpacked(script: string): Opened | undefined {
  const budget = new Budget();
  const inside = (code: string): Opened | undefined => {
    const layer = peel(code, budget);
    return layer && !layer.isPage ? (inside(layer.text) ?? layer) : layer;
  };
  return unlessRefused(() => unlessTooDeep(() => inside(withEval(script))));
}
