import { loadPackage } from "../support/host.js";

export interface GlslToken {
  type: "whitespace" | "comment" | "symbol" | "bool" | "float" | "int" | "identifier" | "keyword";
  value: string;
}

/** shaderkit's tokenizer. Importing it would compile its sources, which stand in for its types, under our options. */
export function tokenizeGlsl(source: string): GlslToken[] {
  return loadPackage<{ tokenize(source: string): GlslToken[] }>("shaderkit").tokenize(source);
}
