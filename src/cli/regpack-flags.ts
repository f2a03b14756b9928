/** RegPack's command-line flags, so that `golf pack` can take its place in a pipeline. */
import { type Command, Option } from "commander";
import { InputError } from "../support/errors.js";

type Value = string | boolean;

const WEIGHTS = "golf searches for the dictionary, and needs no weights. For a longer search, use --effort max.";
const EDITS =
  "golf pack never edits the program. golf build renames variables and shortens calls, and checks the result.";

/** Flags that only affect size, and so can be ignored. Each has the note that is printed for it. */
const IGNORED: Record<string, string> = {
  crushGainFactor: WEIGHTS,
  crushLengthFactor: WEIGHTS,
  crushCopiesFactor: WEIGHTS,
  crushTiebreakerFactor: WEIGHTS,
  reassignVars: EDITS,
  hash2DContext: EDITS,
  hashWebGLContext: EDITS,
  hashAudioContext: EDITS,
  hashAllObjects: EDITS,
};

/** Flags that change what the program does, and so are refused. Each has its fix. */
const REFUSED: Record<string, string> = {
  withMath: "Write with(Math){…} around the program yourself, or leave the flag out if it always says Math.",
  wrapInSetInterval: "Call setInterval in the program yourself, and count its time variable there.",
};

/** These only qualify the flags above, or name globals that the decoder then leaves alone. */
const OTHERS = ["useES6", "contextType", "timeVariableName", "contextVariableName", "varsNotReassigned"];

const FLAGS = [...Object.keys(IGNORED), ...Object.keys(REFUSED), ...OTHERS];

export function addRegpackFlags(command: Command): void {
  for (const flag of FLAGS) {
    command.addOption(new Option(`--${flag} [value]`).hideHelp()).addOption(new Option(`--no-${flag}`).hideHelp());
  }
}

function isOn(value: Value | undefined): boolean {
  return value !== undefined && !/^(?:false|0|)$/.test(String(value));
}

/** What the flags among a command's options mean to golf. Throws an InputError for one that it cannot honour. */
export function readRegpackFlags(options: Record<string, Value | undefined>): { reserved: string[]; notes: string[] } {
  for (const [flag, fix] of Object.entries(REFUSED)) {
    if (isOn(options[flag])) throw new InputError({ cause: `--${flag}: golf pack never edits the program.`, fix });
  }
  if (options.useES6 !== undefined && !isOn(options.useES6)) {
    const cause = "--useES6: golf's decoders need ES2015 or later.";
    throw new InputError({ cause, fix: "Leave the flag out, or use RegPack for older browsers." });
  }
  const ignored = Object.keys(IGNORED).filter((flag) => isOn(options[flag]));
  const notes = [...new Set(ignored.map((flag) => IGNORED[flag]))].map((reason) => {
    const flags = ignored.filter((flag) => IGNORED[flag] === reason).map((flag) => `--${flag}`);
    return `Ignored ${flags.join(", ")}: ${reason}`;
  });
  const textOf = (flag: string): string => (typeof options[flag] === "string" ? options[flag] : "");
  const reserved = [...(textOf("varsNotReassigned").match(/[\w$]/g) ?? []), textOf("contextVariableName")];
  return { reserved: reserved.filter(Boolean), notes };
}
