import { type AnyNode, type Program, parse } from "acorn";
import type { Variables } from "./decoders.js";

/** What the caller knows about the globals around a program. */
export interface Surroundings {
  /** The program writes each of its own globals before reading it, so the decoder may leave a value in one. */
  writesBeforeReading?: boolean;
  /** Names that the decoder must not assign, such as element ids and a shim's variables. */
  reserved?: readonly string[];
  /** The markup around the script, whose inline handlers may use the program's declarations. */
  html?: string;
}

/** Every word of a text that could be a name, even in a string or behind an escape. */
export function wordsOf(text: string): Set<string> {
  const unescaped = text.replace(/\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{0*([\da-f]{1,4})\}|[nrtvf])/gi, (_, a, b, c) =>
    (a ?? b ?? c) ? String.fromCharCode(Number.parseInt(a ?? b ?? c, 16)) : " ",
  );
  return new Set([text, unescaped].flatMap((form) => form.match(/[\p{ID_Continue}$]+/gu) ?? []));
}

const LETTERS = [..."_GZYXWVUTSRQPONMLKJIHFEDCBAzyxwvutsrqponmlkjihgfedcba$"];

/** Two globals that the decoder can assign without the program noticing. */
export function decoderVariables(
  text: string,
  { writesBeforeReading, reserved = [], html = "" }: Surroundings,
): Variables {
  const taken = new Set([...reserved, ...wordsOf(html)]);
  const mentioned = wordsOf(text);
  const allowed = LETTERS.filter((name) => !taken.has(name));
  const names = allowed.filter((name) => !mentioned.has(name));
  if (writesBeforeReading) names.push(...allowed.filter((name) => mentioned.has(name)));
  for (let index = 0; names.length < 2; index++) {
    const name = `_${index.toString(36)}`;
    if (!taken.has(name) && !mentioned.has(name)) names.push(name);
  }
  return { text: names[0], token: names[1] };
}

function nodesOf(root: AnyNode, enter: (node: AnyNode) => boolean = () => true): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) {
    if (!enter(node)) continue;
    for (const child of Object.values(node).flat()) if (typeof child?.type === "string") nodes.push(child);
  }
  return nodes;
}

function namesIn(node: AnyNode): string[] {
  return nodesOf(node).flatMap((inner) => (inner.type === "Identifier" ? inner.name : []));
}

/** The top-level names that a script shares with the page, and that `eval` would keep to itself. */
function namesKeptByEval(program: Program): string[] {
  const strict = program.body.some((node) => node.type === "ExpressionStatement" && node.directive === "use strict");
  const declarations = strict ? nodesOf(program, (node) => !node.type.includes("Function")) : program.body;
  return declarations.flatMap((node) => {
    if (node.type === "VariableDeclaration" && (strict || node.kind !== "var")) {
      return node.declarations.flatMap(({ id }) => namesIn(id));
    }
    const named = node.type === "ClassDeclaration" || (strict && node.type === "FunctionDeclaration");
    return named && node.id ? node.id.name : [];
  });
}

const CODE_IN_MARKUP = /\bon[a-z]+\s*=|javascript:|<script|^script$/i;

/** Whether the program has a way to run a string in the global scope. */
function runsStrings(nodes: AnyNode[], strings: string[]): boolean {
  const functions = new Set<string>();
  const harmless = new Set<AnyNode>();
  const isFunction = (node?: AnyNode | null): boolean =>
    node?.type === "AssignmentExpression"
      ? isFunction(node.right)
      : !!node && (node.type.includes("Function") || (node.type === "Identifier" && functions.has(node.name)));
  for (const node of nodes) {
    if (node.type === "FunctionDeclaration" && node.id) functions.add(node.id.name);
    if (node.type === "VariableDeclarator" && isFunction(node.init)) functions.add(namesIn(node.id)[0]);
    if (node.type === "AssignmentExpression" && node.left.type === "Identifier" && isFunction(node.right)) {
      functions.add(node.left.name);
    }
  }
  for (const node of nodes) {
    if (node.type !== "CallExpression") continue;
    const callee = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
    if (callee.type !== "Identifier") continue;
    const directEval = callee.name === "eval" && callee === node.callee && !node.optional;
    if (directEval || isFunction(node.arguments[0])) harmless.add(callee);
  }
  const named = (pattern: RegExp): boolean =>
    nodes.some((node) => node.type === "Identifier" && pattern.test(node.name) && !harmless.has(node));
  return (
    named(/^(eval|Function|setTimeout|setInterval)$/) ||
    strings.some((string) => CODE_IN_MARKUP.test(string) || /\b(Function|setTimeout|setInterval)\b/.test(string)) ||
    (named(/^setAttribute/) && strings.some((string) => /^on/i.test(string)))
  );
}

/** A top-level name that code in the program's strings or in the page may use, and could not see under `eval`. */
export function hiddenByEval(text: string, { html = "" }: Surroundings): string | undefined {
  if (!/\b(let|const|class|use strict)\b/.test(text)) return undefined;
  let program: Program;
  try {
    program = parse(text, { ecmaVersion: "latest" });
  } catch {
    // Text that is not a script declares nothing.
    return undefined;
  }
  const kept = namesKeptByEval(program);
  if (kept.length === 0) return undefined;
  const nodes = nodesOf(program);
  const strings = nodes.flatMap((node) => {
    if (node.type === "TemplateElement") return node.value.cooked ?? node.value.raw;
    return node.type === "Literal" && typeof node.value === "string" ? node.value : [];
  });
  const code = [...(runsStrings(nodes, strings) ? strings : []), ...(CODE_IN_MARKUP.test(html) ? [html] : [])];
  const words = wordsOf(code.join(" "));
  return kept.find((name) => words.has(name));
}
