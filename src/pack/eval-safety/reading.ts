/** Looking into a program's text, with no analysis. */
import { type AnyNode, type Program, parse } from "acorn";
import { unlessThrown } from "../../support/unless-thrown.js";
import { nodesOf } from "../../syntax/nodes.js";

export const CODE_IN_MARKUP = /\bon[a-z]+\s*=|javascript:|<script|^script$/i;

/** Every word of a text that could be a name, even in a string or behind an escape. */
export function wordsOf(text: string): Set<string> {
  const unescaped = text.replace(/\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{0*([\da-f]{1,4})\}|[nrtvf])/gi, (_, a, b, c) =>
    (a ?? b ?? c) ? String.fromCharCode(Number.parseInt(a ?? b ?? c, 16)) : " ",
  );
  return new Set([text, unescaped].flatMap((form) => form.match(/[\p{ID_Continue}$]+/gu) ?? []));
}

/** The tree of a text, or nothing if the text is not a script, or not a module if that is asked for. */
export function scriptIn(text: string, sourceType: "script" | "module" = "script"): Program | undefined {
  return unlessThrown(() => parse(text, { ecmaVersion: "latest", sourceType }));
}

/** The nodes that share the top level's `this`. */
export function outermostNodes(program: Program): AnyNode[] {
  return nodesOf(program, (node) => !/^(Function|ClassBody)/.test(node.type));
}

/** The names that a program declares with `var` outside any function. */
export function variablesOf(program: Program): string[] {
  return nodesOf(program, (node) => !node.type.includes("Function")).flatMap((node) => namesDeclared(node, "var"));
}

/** The names in a declaration with `var`, or in one with any other keyword. None for any other node. */
export function namesDeclared(node: AnyNode, kind: "var" | "lexical"): string[] {
  if (node.type !== "VariableDeclaration" || (node.kind === "var") !== (kind === "var")) return [];
  return node.declarations.flatMap(({ id }) => namesIn(id));
}

export function namesIn(node: AnyNode): string[] {
  return nodesOf(node).flatMap((inner) => (inner.type === "Identifier" ? inner.name : []));
}

export function stringsIn(nodes: AnyNode[]): string[] {
  return nodes.flatMap((node) => {
    if (node.type === "TemplateElement") return node.value.cooked ?? node.value.raw;
    return node.type === "Literal" && typeof node.value === "string" ? node.value : [];
  });
}
