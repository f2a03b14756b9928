import { InputError } from "../support/errors.js";
import { suggestion } from "../support/nearest.js";
import { defaultMarkup } from "./default-markup.js";
import { demoscene } from "./demoscene.js";
import { dwitter } from "./dwitter.js";
import { html } from "./html.js";
import { js1k, js1kWebgl } from "./js1k.js";
import { js13k } from "./js13k.js";
import { js1024 } from "./js1024.js";
import { TARGET_NAMES } from "./names.js";
import { script } from "./script.js";
import type { Target } from "./target.js";
import { tweet } from "./tweet.js";

export { TARGET_NAMES, type TargetName, type Unit } from "./names.js";
export type { EntryFile, Target } from "./target.js";

const TARGETS = [html, script, js1024, js1k, js1kWebgl, dwitter, tweet, js13k, demoscene];

/** Throws an InputError for a name that is no target's. */
export function targetNamed(name = "html"): Target {
  const target = TARGETS.find((candidate) => candidate.name === name);
  if (target) return target;
  const fix = `The targets are: ${TARGET_NAMES.join(", ")}. ${suggestion(name, TARGET_NAMES) ?? ""}`.trim();
  throw new InputError({ cause: `There is no target named ${JSON.stringify(name)}.`, fix });
}

/** What precedes a program: the shim's markup, or the user's, or else what the code evidently needs. */
export function markupFor(target: Target, given: string | undefined, code: string): string {
  if (!target.shim) return given ?? defaultMarkup(code);
  if (given === undefined || given === target.shim.markup) return target.shim.markup;
  throw new InputError({
    cause: `The ${target.name} target has its own page, and takes no markup.`,
    fix: 'Drop --html or the "html" key, or choose the html or script target.',
  });
}
