/** Small faults, put into a plain build by rule and drawn by lot. */
import { basename } from "node:path";
import { type AnyNode, parse } from "acorn";
import { full } from "acorn-walk";
import type { Page } from "../../src/replay/index.js";
import { Random } from "../../src/support/random.js";
import { pageOf, type Subject } from "./subjects.js";

export interface Mutant {
  /** The program, the place in its source and the change. */
  id: string;
  page: Page;
  /** Where the change is in the plain build. */
  offset: number;
}

interface Change {
  start: number;
  end: number;
  text: string;
}

const SWAPS: Record<string, string[]> = {
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["*"],
  "**": ["*"],
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "===": ["!=="],
  "!==": ["==="],
  "&&": ["||"],
  "||": ["&&"],
  "+=": ["-="],
  "-=": ["+="],
  "*=": ["/="],
  "/=": ["*="],
};

/** Moves a string's last letter or digit on by one, and adds a letter to a string that has none. */
function misspelled(text: string): string {
  const next = (character: string): string => ((Number.parseInt(character, 36) + 1) % 36).toString(36);
  return /[a-z\d]/i.test(text) ? text.replace(/[a-z\d](?=[^a-z\d]*$)/i, next) : `${text}x`;
}

function changesOf(node: AnyNode, code: string): Change[] {
  const replace = ({ start, end }: AnyNode, text: string): Change[] => [{ start, end, text }];
  const textOf = ({ start, end }: AnyNode): string => code.slice(start, end);
  switch (node.type) {
    case "Literal": {
      const { value } = node;
      if (typeof value === "number") {
        return replace(node, String(Number.isInteger(value) ? value + 1 : Number((value * 1.1).toPrecision(12))));
      }
      if (typeof value === "boolean") return replace(node, String(!value));
      return typeof value === "string" && value !== "use strict"
        ? replace(node, JSON.stringify(misspelled(value)))
        : [];
    }
    case "BinaryExpression":
    case "LogicalExpression":
    case "AssignmentExpression": {
      const start = code.indexOf(node.operator, node.left.end);
      return (SWAPS[node.operator] ?? []).map((text) => ({ start, end: start + node.operator.length, text }));
    }
    case "UpdateExpression":
      return replace(node, textOf(node).replace(node.operator, node.operator === "++" ? "--" : "++"));
    case "UnaryExpression":
      return node.operator === "!" || node.operator === "-" ? replace(node, textOf(node).slice(1)) : [];
    case "IfStatement":
    case "ConditionalExpression":
      return [...replace(node.test, "true"), ...replace(node.test, "false")];
    case "ExpressionStatement":
      return node.directive ? [] : replace(node, ";");
    default:
      return [];
  }
}

function parses(code: string): boolean {
  try {
    return Boolean(parse(code, { ecmaVersion: "latest" }));
  } catch {
    return false;
  }
}

/** Every change that the rules allow is as likely to be drawn as any other. A larger count only adds to the list. */
export function mutantsOf({ entry, page: { program } }: Subject, count: number, seed: number): Mutant[] {
  const { code } = program;
  const changes: Change[] = [];
  full(parse(code, { ecmaVersion: "latest" }), (node) => void changes.push(...changesOf(node as AnyNode, code)));
  const random = new Random(seed);
  const mutants = new Map<string, Mutant>();
  while (mutants.size < count && changes.length > 0) {
    const [{ start, end, text }] = changes.splice(random.below(changes.length), 1);
    const place = program.placeAt(start);
    const mutated = code.slice(0, start) + text + code.slice(end);
    if (!place || !parses(mutated)) continue;
    const [before, after] = [code.slice(start, end), text].map((part) => part.replace(/\s+/g, " ").slice(0, 40));
    const id = `${entry.name}/${basename(place.file)}:${place.line}:${place.column} ${before} → ${after}`;
    mutants.set(id, { id, offset: start, page: pageOf(entry, "mutant", mutated) });
  }
  return [...mutants.values()];
}
