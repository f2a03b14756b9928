import type { AnyNode, Program } from "acorn";
import { nodesOf } from "../../syntax/nodes.js";
import type { Variables } from "../substitution/decoders.js";
import { CODE_IN_MARKUP, namesDeclared, namesIn, scriptIn, stringsIn, wordsOf } from "./reading.js";
import { borrowable } from "./reusable-globals.js";
import { isStrict } from "./strict.js";

/** What the caller knows about the globals around a program. */
export interface Surroundings {
  /** The program writes each of its own globals before reading it, so the decoder may leave a value in one. */
  writesBeforeReading?: boolean;
  /** Names that the decoder must not assign, such as element ids and a shim's variables. */
  reserved?: readonly string[];
  /** The markup around the script, whose inline handlers may use the program's declarations. */
  html?: string;
}

const LETTERS = [..."_GZYXWVUTSRQPONMLKJIHFEDCBAzyxwvutsrqponmlkjihgfedcba$"];

/** Globals that a decoder can assign without the program noticing, shortest first. */
export function spareNames(
  text: string,
  { writesBeforeReading, reserved = [], html = "" }: Surroundings,
  count: number,
): string[] {
  const taken = new Set([...reserved, ...wordsOf(html)]);
  const mentioned = wordsOf(text);
  const allowed = LETTERS.filter((name) => !taken.has(name));
  const names = allowed.filter((name) => !mentioned.has(name));
  if (names.length < count) {
    const used = allowed.filter((name) => mentioned.has(name));
    names.push(...(writesBeforeReading ? used : borrowable(text, used)));
  }
  for (let index = 0; names.length < count; index++) {
    const name = `_${index.toString(36)}`;
    if (!taken.has(name) && !mentioned.has(name)) names.push(name);
  }
  return names.slice(0, count);
}

export function decoderVariables(text: string, around: Surroundings): Variables {
  const [first, second] = spareNames(text, around, 2);
  return { text: first, token: second };
}

/** The top-level names that a script shares with the page, and that `eval` would keep to itself. */
function namesKeptByEval(program: Program, isInFunction: boolean): string[] {
  const keepsAll = isInFunction || isStrict(program);
  const declarations = keepsAll ? nodesOf(program, (node) => !node.type.includes("Function")) : program.body;
  return declarations.flatMap((node) => {
    const named = node.type === "ClassDeclaration" || (keepsAll && node.type === "FunctionDeclaration");
    if (named && node.id) return node.id.name;
    return [...namesDeclared(node, "lexical"), ...(keepsAll ? namesDeclared(node, "var") : [])];
  });
}

function callsMethod(node: AnyNode, name: string): boolean {
  const callee =
    node.type === "CallExpression" ? node.callee : node.type === "TaggedTemplateExpression" ? node.tag : null;
  if (callee?.type !== "MemberExpression") return false;
  return callee.property.type === "Identifier" && callee.property.name === name;
}

/** Whether the program has a way to run a string in the global scope. */
function runsStrings(nodes: AnyNode[], strings: string[]): boolean {
  const functions = new Set<string>();
  const harmless = new Set<AnyNode>();
  const isFunction = (node?: AnyNode | null): boolean =>
    node?.type === "AssignmentExpression"
      ? isFunction(node.right)
      : !!node &&
        (node.type.includes("Function") ||
          callsMethod(node, "bind") ||
          (node.type === "Identifier" && functions.has(node.name)));
  for (const node of nodes) {
    if (node.type === "FunctionDeclaration" && node.id) functions.add(node.id.name);
    if (node.type === "VariableDeclarator" && isFunction(node.init)) functions.add(namesIn(node.id)[0]);
    if (node.type === "AssignmentExpression" && node.left.type === "Identifier" && isFunction(node.right)) {
      functions.add(node.left.name);
    }
    if (node.type === "NewExpression" && node.callee.type === "Identifier" && node.callee.name === "Promise") {
      const [executor] = node.arguments;
      if (executor && "params" in executor) for (const name of executor.params.flatMap(namesIn)) functions.add(name);
    }
  }
  for (const node of nodes) {
    if (node.type !== "CallExpression") continue;
    const callee = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
    if (callee.type !== "Identifier") continue;
    const directEval = callee.name === "eval" && callee === node.callee && !node.optional;
    const [first] = node.arguments;
    // Only an attribute such as `onclick`, `href` or `srcdoc` holds code, and the last two show that in their strings.
    const setsData = callee.name === "setAttribute" && first?.type === "Literal" && !/^on/i.test(String(first.value));
    if (directEval || setsData || isFunction(first)) harmless.add(callee);
  }
  const named = (pattern: RegExp): boolean =>
    nodes.some((node) => node.type === "Identifier" && pattern.test(node.name) && !harmless.has(node));
  return (
    named(/^(eval|Function|setTimeout|setInterval)$/) ||
    nodes.some((node) => callsMethod(node, "constructor")) ||
    strings.some((string) => CODE_IN_MARKUP.test(string) || /\b(Function|setTimeout|setInterval)\b/.test(string)) ||
    (named(/^setAttribute/) && strings.some((string) => /^on/i.test(string)))
  );
}

/** Spares most texts a parse. An escape could spell any of the words. */
const MAY_RUN_STRINGS = /\b(eval|Function|constructor|set(Timeout|Interval|Attribute\w*))\b|\\|["'`][sS][cC][rR]/;

/** A top-level name that code in the program's strings or in the page may use, and could not see under `eval`. */
export function hiddenByEval(
  text: string,
  { html = "", isInFunction = false }: Surroundings & { isInFunction?: boolean },
): string | undefined {
  if (!isInFunction && !/\b(let|const|class|use strict)\b/.test(text)) return undefined;
  if (!MAY_RUN_STRINGS.test(text) && !CODE_IN_MARKUP.test(`${text} ${html}`)) return undefined;
  const program = scriptIn(text);
  if (!program) return undefined;
  const kept = namesKeptByEval(program, isInFunction);
  if (kept.length === 0) return undefined;
  const nodes = nodesOf(program);
  const strings = stringsIn(nodes);
  const code = [...(runsStrings(nodes, strings) ? strings : []), ...(CODE_IN_MARKUP.test(html) ? [html] : [])];
  const words = wordsOf(code.join(" "));
  return kept.find((name) => words.has(name));
}
