import type { Effort } from "../../support/effort.js";
import { survivesHtml } from "../literal.js";
import type { Container } from "./encoder.js";
import type { RoadrollerParameters } from "./parameters.js";
import { searchParameters } from "./search.js";

/** The longest text that Roadroller is given, in bytes. */
export const MOST_FOR_ROADROLLER = 1 << 18;

export interface RoadrollerOptions {
  container: Container;
  /** Leave it out to pack with `parameters` and no search. */
  effort?: Effort;
  seed?: number;
  /** An earlier result, which a search starts from. */
  parameters?: RoadrollerParameters;
  /** Told the share of the search that is done. */
  onStep?: (fraction: number) => void;
}

export interface Roadrolled {
  /** ASCII that hands exactly the text to a plain `eval(`, assigns no global, and survives a script element. */
  script: string;
  parameters: RoadrollerParameters;
}

/** Runs only the decoder. A context of its own would make each use of `Math` many times slower. */
function decodes(script: string, text: string): boolean {
  let evaluated: unknown;
  new Function("eval", script)((code: unknown) => (evaluated = code));
  return evaluated === text && survivesHtml(script);
}

/** Packs a text with Roadroller. Undefined for one that is empty or too long, or that UTF-8 decoding would change. */
export async function roadroll(text: string, options: RoadrollerOptions): Promise<Roadrolled | undefined> {
  const bytes = new TextEncoder().encode(text);
  if (!text || bytes.length > MOST_FOR_ROADROLLER || new TextDecoder().decode(bytes) !== text) return undefined;
  const { container, effort, seed = 1, parameters: earlier, onStep } = options;
  const { Encoder } = await import("./encoder.js");
  const encoder = new Encoder(text, container);
  const parameters =
    earlier && !effort ? earlier : searchParameters(encoder, text.length, effort ?? "quick", seed, earlier, onStep);
  const script = encoder.script(parameters);
  return decodes(script, text) ? { script, parameters } : undefined;
}
