import type TS from "typescript";
import { isCode } from "./source-kinds.js";
import type { SourceFile } from "./source-map.js";
import { parseIfShallow, ts } from "./typescript.js";

/** A named function or a class, from offset `start` to `end` of its file. */
export interface Definition {
  name: string;
  start: number;
  end: number;
}

/** A node's text, shortened to one line. */
function labelOf(node: TS.Node, source: TS.SourceFile): string {
  return node.getText(source).replace(/\s+/g, " ").slice(0, 40);
}

/** What holds a function or a class that has no name of its own: a variable, a property or an assignment. */
function holderOf({ parent }: TS.Node): TS.Node | undefined {
  if (ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken) return parent.left;
  const holds = ts.isVariableDeclaration(parent) || ts.isPropertyAssignment(parent) || ts.isPropertyDeclaration(parent);
  return holds ? parent.name : undefined;
}

/** Such as `addEventListener("keydown", …)`. */
function callbackName({ parent }: TS.Node, source: TS.SourceFile): string | undefined {
  if (!ts.isCallExpression(parent)) return undefined;
  const callee = ts.isPropertyAccessExpression(parent.expression) ? parent.expression.name : parent.expression;
  const [first] = parent.arguments;
  return `${labelOf(callee, source)}(${first && ts.isStringLiteral(first) ? `${labelOf(first, source)}, ` : ""}…)`;
}

/** A file's functions and classes, outer ones first. A callback inside a function counts as part of that function. */
export function outlineOf({ file, text }: SourceFile): Definition[] {
  if (!isCode(file)) return [];
  const source = parseIfShallow(file, text, ts.ScriptTarget.Latest, true);
  if (!source) return [];
  const definitions: Definition[] = [];
  // Golfed code nests too deeply for recursion.
  const pending: [node: TS.Node, outer?: string][] = [[source]];
  for (const [node, outer] of pending) {
    let name: string | undefined;
    if (ts.isClassLike(node) || (ts.isFunctionLike(node) && "body" in node && node.body)) {
      const label = node.name ?? holderOf(node);
      if (label) name = labelOf(label, source);
      else if (ts.isConstructorDeclaration(node)) name = "constructor";
      else if (!outer) name = callbackName(node, source);
      if (name && outer) name = `${outer}.${name}`;
      const start = Math.min(node.getStart(source), label?.getStart(source) ?? node.end);
      if (name) definitions.push({ name, start, end: node.end });
    }
    node.forEachChild((child) => void pending.push([child, name ?? outer]));
  }
  return definitions;
}
