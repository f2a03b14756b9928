/**
 * An operation is as precise as its most precise operand, and a literal has no precision. So a variable can lift the
 * arithmetic that it takes part in, which its value in its place would not. Phones show this, and desktops do not.
 */

const COARSE = /^(?:lowp|[iu]?sampler\w+)$/;
const INTEGER = /^(?:u?int|[iu]vec[234])$/;
export const FLOATING = /^(?:float|vec[234]|mat[234](?:x[234])?)$/;
const MEDIUM_BUILT_INS = ["gl_PointCoord", "gl_FragColor", "gl_FragData"];

const declaredAs = (tokens: readonly string[], type: RegExp): string[] =>
  tokens.filter((token, at) => type.test(tokens[at - 1]) && /^\w/.test(token));

/** Whether all of the shader's own floats are at least as precise as a local is. */
export function hasOnePrecision(tokens: readonly string[]): boolean {
  const statements = [...tokens.keys()].filter((at) => tokens[at] === "precision");
  return (
    statements.every((at) => !tokens.slice(0, at).includes("{")) &&
    statements.filter((at) => tokens[at + 2] === "float").length <= 1 &&
    !tokens.some((token, at) => COARSE.test(token) || (token === "mediump" && tokens[at - 1] !== "precision"))
  );
}

/** The names that are less precise than a local float: a fragment shader's integers, and some built-in variables. */
export function coarseNames(tokens: readonly string[], isNewer: boolean): Set<string> {
  const sets = (words: string): boolean => tokens.join(" ").includes(`precision ${words} ;`);
  if (sets("mediump float")) return new Set();
  const hasCoarseIntegers = sets("mediump int") || (sets("highp float") && !sets("highp int"));
  const integers = hasCoarseIntegers ? declaredAs(tokens, INTEGER) : [];
  return new Set([...MEDIUM_BUILT_INS, ...(isNewer ? [] : ["gl_FragCoord"]), ...integers]);
}

/** Whether a value takes the precision of one of the shader's own floats. A test hands on none. */
export function hasOwnPrecision(tokens: readonly string[], value: readonly string[], coarse: Set<string>): boolean {
  const floats = declaredAs(tokens, FLOATING).filter((name) => !coarse.has(name));
  return (
    value.some((token) => floats.includes(token)) &&
    !value.some((token) => /^(?:\?|[<>]=?|[=!]=|b(?:ool|vec\d))$/.test(token))
  );
}
