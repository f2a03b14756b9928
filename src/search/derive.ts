/** From a template and its choices to bytes. Nothing here searches. */
import { encode } from "../pack/bytes.js";
import { type CostOptions, costOf, packWith, placedSize } from "../pack/index.js";
import { Assignment } from "./assignment.js";
import type { Choices } from "./choices.js";
import { Program } from "./program.js";
import type { Template } from "./template.js";

export interface Judged {
  /** The program. */
  text: string;
  /** The bytes that the script adds to a page with an empty script element. */
  size: number;
  choices: Choices;
}

export function render(template: Template, choices?: Choices): string {
  return new Assignment(new Program(template), choices).text();
}

/** The size that choices give. The mixer's is its cost model's, and no whole number: packing would take too long. */
export async function judge(template: Template, choices: Choices, options: CostOptions): Promise<Judged> {
  const text = render(template, choices);
  if (options.packer === "mixing") return { choices, text, size: costOf(encode(text), undefined, options).size() };
  return { choices, text, size: placedSize(await packWith(text, choices, options), options) };
}
