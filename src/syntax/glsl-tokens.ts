import { loadPackage } from "../support/host.js";

export interface GlslToken {
  type: "whitespace" | "comment" | "symbol" | "bool" | "float" | "int" | "identifier" | "keyword";
  value: string;
}

/** shaderkit's tokenizer. Importing it would compile its sources, which stand in for its types, under our options. */
export function tokenizeGlsl(source: string): GlslToken[] {
  return loadPackage<{ tokenize(source: string): GlslToken[] }>("shaderkit").tokenize(source);
}

/** A shader with a space for each comment, or undefined if a compiler might read it differently from the tokenizer. */
export function withoutComments(source: string): string | undefined {
  if (/[\\\u2028\u2029]|\/\*\/|\r(?!\n)|__LINE__/.test(source)) return undefined;
  // A version that is not on the first line must not move there: the shader would begin to compile.
  if (/\n[\s\S]*#\s*version\s+3/.test(source)) return undefined;
  return source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, " ");
}
