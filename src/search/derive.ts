/** From a template and its choices to bytes. Nothing here searches. */
import { type CostOptions, packScript, packWith, sizeOf } from "../pack/index.js";
import { Assignment } from "./assignment.js";
import type { Choices } from "./choices.js";
import { Program } from "./program.js";
import type { Template } from "./template.js";

export interface Derived {
  /** The program. */
  text: string;
  /** The program, packed if that pays. */
  script: string;
  /** The script's bytes, plus `nonAsciiCost` if it is not ASCII. */
  size: number;
  /** Why the program was not packed, where the reason is not just that packing does not pay. */
  warning?: string;
}

export interface Found extends Derived {
  choices: Choices;
}

export function render(template: Template, choices?: Choices): string {
  return new Assignment(new Program(template), choices).text();
}

/** The bytes that a search reported with these choices. */
export function derive(template: Template, choices: Choices, options: CostOptions): Derived {
  const text = render(template, choices);
  const { script, warning } = choices.dictionary
    ? packWith(text, choices.dictionary, options)
    : packScript(text, { ...options, effort: "quick", seed: 0 });
  return { text, script, size: sizeOf(script, options.nonAsciiCost), ...(warning && { warning }) };
}
