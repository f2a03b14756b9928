import type { Leftover } from "../leftovers.js";
import type { Pass } from "../pass.js";
import { keptProperties } from "./properties.js";
import { keptTexts } from "./texts.js";

/** Changes nothing. It runs as a pass, and so shares the analysis that the last one made. */
export function reportLeftovers(linked: string, onLeft: (leftover: Leftover) => void): Pass {
  return {
    name: "leftovers",
    description: "Says which properties keep their names, and which strings stay as written",
    run(context) {
      for (const leftover of [...keptProperties(context), ...keptTexts(context, linked)]) onLeft(leftover);
    },
  };
}
