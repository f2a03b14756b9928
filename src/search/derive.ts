/** From a template and its choices to bytes. Nothing here searches. */
import { type CostOptions, type Placed, packScript, packWith, placedSize } from "../pack/index.js";
import { Assignment } from "./assignment.js";
import type { Choices } from "./choices.js";
import { Program } from "./program.js";
import type { Template } from "./template.js";

export interface Derived extends Placed {
  /** The program. */
  text: string;
  /** The program, packed if that pays. */
  script: string;
  /** The bytes that the script adds to a page with an empty script element. */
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
  const { dictionary: _, ...packed } = choices.dictionary
    ? packWith(text, choices.dictionary, options)
    : packScript(text, { ...options, effort: "quick", seed: 0 });
  return { text, ...packed, size: placedSize(packed, options) };
}
