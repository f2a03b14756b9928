/** CSS properties, as a style object and as a declaration name them. */
import { loadPackage } from "../../../support/host.js";
import { parseCss } from "./css-syntax.js";

/** `fontSize` → `font-size` */
export function dashed(member: string): string {
  return member.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** The same, or undefined for a name that is an ordinary member of a style object. */
export function propertyOf(member: string): string | undefined {
  const property = dashed(member);
  const { lexer } = loadPackage<typeof import("css-tree")>("css-tree");
  return /^[a-z][A-Za-z]*$/.test(member) && lexer.getProperty(property) ? property : undefined;
}

/** The declaration that does what `style.member = value` does. */
export function declarationOf(member: string, value: string): string | undefined {
  // Such a value ends where it seems to. A blank one would remove the property, and a priority would spoil it.
  if (!/\w/.test(value) || /[;!{}]/.test(value) || !parseCss(value)) return undefined;
  const property = propertyOf(member);
  return property && `${property}:${value}`;
}

/** `font-size` → `fontSize` */
export function memberOf(property: string): string {
  return property.replace(/-([a-z])/g, (_, letter) => letter.toUpperCase());
}

/** Whether a value is right for a property by the standard's grammar, which leaves out `var()`. */
export function isValueOf(property: string, value: string): boolean {
  return !loadPackage<typeof import("css-tree")>("css-tree").lexer.matchProperty(property, value).error;
}

/** The grammar allows these, but some browsers do not. */
const RARE_WORDS = /(?<![\w-])(?:-[a-z]|_|hand\b|run-in|ruby|flow\b|math|progid|invert|blink|\w+-error)/i;

/** Whether every browser takes a value: it is valid, and uses no function or word that some may lack. */
export function isSureValue(property: string, value: string): boolean {
  const rest = value.replace(
    /\b(?:rgba?|hsla?|calc|translate[XY]?|rotate|scale|blur|brightness|linear-gradient)\(/g,
    "",
  );
  return !rest.includes("(") && !RARE_WORDS.test(value) && isValueOf(property, value);
}

/** Properties that start with different words, and yet share a shorthand or stand for each other. */
const FAMILIES = [
  /^(?:inset|top|right|bottom|left)$/,
  /^(?:font|line)$/,
  /^(?:grid|gap|row|columns?)$/,
  /^(?:place|align|justify)$/,
  /^(?:width|height|inline|block|min|max|logical)$/,
  /^(?:white|text)$/,
  /^(?:word|overflow)$/,
  /^(?:page|break)$/,
  /^(?:vertical|alignment|baseline)$/,
];

/** Whether setting one property may change the other. */
export function mayOverlap(a: string, b: string): boolean {
  const [first, second] = [a, b].map((property) => property.replace(/^-[a-z]+-/, "").split("-")[0]);
  return first === second || FAMILIES.some((family) => family.test(first) && family.test(second));
}
