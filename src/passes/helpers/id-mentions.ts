/** Where a program's strings may name an id. */
import { TokenType } from "@csstools/css-tokenizer";
import { Use } from "../../analysis/use.js";
import { keyName, type Node, stringOf } from "../../syntax/ast.js";
import { literal } from "../../syntax/make.js";
import type { Context } from "../pass.js";
import { tokensOf } from "./formats/css-syntax.js";
import { fixedTextOf } from "./string-sources.js";
import { reachesOnly } from "./texts.js";

/** What may stand before an id that is named in a selector, a link or an attribute. */
const REFERENCE = `(?:#|\\b(?:id|name|form?|list|headers|\\w+(?:target|for)|aria-(?!label=)\\w+)\\s*=\\s*(?:["'](?:[^"']*\\s)?)?)`;

/** A sheet with another id in its selectors, or undefined if it may name the old one in some other way. */
export function withId(css: string, old: string, id: string): string | undefined {
  const names = (text: string): boolean => new RegExp(`#${old}(?![\\w-])`, "i").test(text);
  if (!names(css)) return css;
  // Such an id could as well be a colour.
  const tokens = /^[\da-f]+$/i.test(old) ? undefined : tokensOf(css);
  const parts = tokens?.map(([type, part]) => (type === TokenType.Hash && part === `#${old}` ? `#${id}` : part));
  return parts && (id === old || !parts.some(names)) ? parts.join("") : undefined;
}

/** Whether a text may be an id or its start, or hold it in a selector or an attribute. Prose does not count. */
function mayName(text: string, id: string): boolean {
  const [, mark, start] = new RegExp(`(${REFERENCE}|)([\\w-]*)$`).exec(text.toLowerCase()) as RegExpExecArray;
  const isStart = start !== "" && (mark === "" ? id.startsWith(text) : id.toLowerCase().startsWith(start));
  return isStart || new RegExp(`^${id}$|${REFERENCE}${id}(?![\\w-])`, "i").test(text);
}

/**
 * What puts another id in the program's own sheets. Undefined if a member, or a string that is not among the
 * `excused`, may name the old one.
 */
export function renaming(
  context: Context,
  old: string,
  id: string,
  excused: readonly Node[],
): (() => void) | undefined {
  const { scopes, uses } = context;
  const keys = [...scopes.ofType("MemberExpression"), ...scopes.ofType("Property")];
  // Of the members with its name, only one that is read can be the element.
  const isRead = (node: Node): boolean =>
    node.type === "Property"
      ? scopes.parentOf(node)?.type === "ObjectPattern"
      : node.type === "MemberExpression" && context.flow.valueOf(node.object).kinds !== 0;
  if (keys.some((node) => keyName(node) === old && isRead(node))) return undefined;
  const sheets = new Map<Node, string>();
  const terms = [...scopes.ofType("Literal"), ...scopes.ofType("TemplateLiteral").flatMap(({ quasis }) => quasis)];
  const texts = terms.map((term) => fixedTextOf(term) ?? "");
  // After one of these, any string may follow.
  const isOpen = texts.some((text) => text.endsWith("#"));
  for (const [index, term] of terms.entries()) {
    const text = texts[index];
    const isNamed = mayName(text, old) || (isOpen && text.toLowerCase().startsWith(old.toLowerCase()));
    const isWord = !text.includes("#") && reachesOnly(uses.of(term), Use.cssValues | Use.className);
    if (!isNamed || isWord || excused.includes(term)) continue;
    const isSheet = stringOf(term) !== undefined && reachesOnly(uses.of(term), Use.sheet);
    const sheet = isSheet ? withId(text, old, id) : undefined;
    if (sheet === undefined) return undefined;
    sheets.set(term, sheet);
  }
  return () => {
    for (const [node, sheet] of sheets) context.replace(node, literal(sheet));
  };
}

/** Whether the program throws if a look-up finds nothing, as it would if it named a global that is missing. */
export function isNeeded({ scopes, effects }: Context, lookUp: Node): boolean {
  const user = scopes.parentOf(lookUp);
  return user?.type === "MemberExpression" && user.object === lookUp && !user.optional && !effects.guarded.has(lookUp);
}
