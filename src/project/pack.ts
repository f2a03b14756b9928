/** The packer alone: an exact text in, a contest's file out. */
import { parse } from "acorn";
import { isModule, MODULE } from "../pack/eval-safety/obstacles.js";
import type { PackOptions } from "../pack/index.js";
import { InputError } from "../support/errors.js";
import { markupFor, type Target, targetNamed, type Unit } from "../targets/index.js";
import { keepsScript } from "../targets/markup.js";
import { type PackedEntry, packEntry } from "../targets/pack-entry.js";
import { parseSettings, type Settings } from "./config.js";

export interface PackSettings extends Omit<Settings, "assume" | "keepNames" | "typeCheck" | "define"> {
  /** Globals that the decoder must leave alone, besides those that the text, the markup and the target have. */
  reserved?: readonly string[];
  /** Told as each packer starts, and how far it is if it knows. */
  onProgress?: PackOptions["onProgress"];
}

export interface PackResult
  extends Pick<PackedEntry, "bytes" | "size" | "script" | "packer" | "format" | "startup" | "warning"> {
  unit: Unit;
  budget?: number;
}

/** The default is `script`, or `html` if there is markup. */
export function targetOf({ target, html }: PackSettings): Target {
  return targetNamed(target ?? (html === undefined ? "script" : "html"));
}

/** Warns of a text that does not parse, which is likely to be the wrong file. Modules are reported elsewhere. */
function syntaxWarning(text: string, { shim }: Target): string | undefined {
  try {
    parse(text, { ecmaVersion: "latest", allowReturnOutsideFunction: shim?.perFrame });
    return undefined;
  } catch (error) {
    const { message } = error as Error;
    if (/stack/.test(message) || isModule(text)) return undefined;
    return `The text does not parse as JavaScript, so the entry will not run: ${message}. For TypeScript, use golf build.`;
  }
}

/** Packs a program without editing it. Throws an InputError for bad settings, or a text that is too long. */
export async function pack(text: string, { reserved, onProgress, ...options }: PackSettings = {}): Promise<PackResult> {
  const settings = parseSettings(options);
  const target = targetOf(settings);
  const { packer = "auto", effort = "normal", seed = 1, startup, budget = target.limit } = settings;
  if (target.extension !== ".js" && isModule(text)) {
    throw new InputError({ cause: "The text is a module, and the page runs a classic script.", fix: MODULE.fix });
  }
  // The script target writes no markup, so none is inferred for it.
  const html = target.name === "script" ? (settings.html ?? "") : markupFor(target, settings.html, text);
  const entry = await packEntry(target, text, { html, packer, effort, seed, startup, reserved, onProgress });
  if (target.extension !== ".js" && !entry.inHandler && !keepsScript(html, entry.script)) {
    const cause =
      "--html: Inside this markup's open <svg> or <math>, browsers would read part of the script as markup.";
    throw new InputError({ cause, fix: "Close that element." });
  }
  const { bytes, size, script, format } = entry;
  const warning = [syntaxWarning(text, target), entry.warning].filter(Boolean).join("\n") || undefined;
  return {
    bytes,
    size,
    unit: target.unit,
    budget,
    script,
    packer: entry.packer,
    format,
    startup: entry.startup,
    warning,
  };
}
