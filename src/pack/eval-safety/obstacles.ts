/** Why some programs cannot be handed to `eval`. */
import { scriptIn } from "./reading.js";
import { hiddenByEval, type Surroundings } from "./scope.js";
import { isStrict, sharedWithWindow } from "./strict.js";

export interface Obstacle {
  reason: string;
  fix: string;
}

export const MODULE: Obstacle = {
  reason: "it is a module, which `eval` cannot run",
  fix: "Bundle it into a classic script first, or use golf build.",
};

export function isModule(text: string): boolean {
  return /\b(?:import|export|await)\b/.test(text) && !scriptIn(text) && scriptIn(text, "module") !== undefined;
}

/** Why a program would not behave the same under `eval`. */
export function obstacleIn(text: string, around: Surroundings): Obstacle | undefined {
  if (isModule(text)) return MODULE;
  const program = text.includes("use strict") ? scriptIn(text) : undefined;
  const strict = program && isStrict(program);
  const hidden = hiddenByEval(text, around);
  if (hidden !== undefined) {
    return {
      reason: `\`eval\` would hide the top-level \`${hidden}\` from code in strings or in the page`,
      fix: strict
        ? `Remove the top-level "use strict", and declare \`${hidden}\` with \`var\` or \`function\`.`
        : `Declare \`${hidden}\` with \`var\`.`,
    };
  }
  const shared = strict ? sharedWithWindow(program) : undefined;
  if (shared === undefined) return undefined;
  return {
    reason: `under \`eval\` the strict top-level \`${shared}\` would no longer be \`window.${shared}\``,
    fix: 'Remove the top-level "use strict".',
  };
}
