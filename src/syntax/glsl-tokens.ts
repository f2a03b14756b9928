import { createRequire } from "node:module";

export interface GlslToken {
  type: "whitespace" | "comment" | "symbol" | "bool" | "float" | "int" | "identifier" | "keyword";
  value: string;
}

/** shaderkit's tokenizer. Importing it would compile its sources, which stand in for its types, under our options. */
export const tokenizeGlsl: (source: string) => GlslToken[] = createRequire(import.meta.url)("shaderkit").tokenize;
