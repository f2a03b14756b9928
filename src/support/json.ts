import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import type { z } from "zod";
import { InputError, MERGE_CONFLICT, MERGE_MARKER, type Place, type Problem } from "./errors.js";
import { placeInText } from "./lines.js";
import { suggestion } from "./nearest.js";

const MAX_PROBLEMS = 10;
const MOST_DEPTH = 200;

const SYNTAX_FIXES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'Put keys and text in double quotes, as in "key": "text".',
  PropertyNameExpected: "Write a key in double quotes here.",
  ValueExpected: "Write a value here.",
  ColonExpected: "Put a colon between the key and its value.",
  CommaExpected: "Put a comma before this.",
  CloseBraceExpected: "Add the missing }.",
  CloseBracketExpected: "Add the missing ].",
  EndOfFileExpected: "Remove what follows the top-level value.",
  UnexpectedEndOfString: "Close the string on the line where it starts.",
  InvalidEscapeCharacter: "Write a backslash as \\\\, or use / in paths.",
};

/** Throws an InputError for what a parser would stumble on: merge markers, and more nesting than fits the stack. */
export function checkJsonText(text: string, file: string, mergeFix = MERGE_CONFLICT.fix): void {
  const marker = text.search(MERGE_MARKER);
  if (marker >= 0) throw new InputError({ place: placeInText(file, text, marker), ...MERGE_CONFLICT, fix: mergeFix });
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length; ) {
    scanner.scan();
    const first = text[scanner.getTokenOffset()];
    depth += Number(first === "[" || first === "{") - Number(first === "]" || first === "}");
    if (depth <= MOST_DEPTH) continue;
    const cause = `This JSON is nested more than ${MOST_DEPTH} levels deep.`;
    throw new InputError({ place: placeInText(file, text, scanner.getTokenOffset()), cause, fix: "Flatten it." });
  }
}

/**
 * Parses JSON as people save it (a BOM, CRLF, comments, trailing commas) and validates it.
 * Throws an InputError that gives the line, the key and the fix. `file` is only for messages.
 */
export function parseJson<Schema extends z.ZodType>(
  text: string,
  file: string,
  schema: Schema,
  mergeFix?: string,
): z.output<Schema> {
  const source = text.replace(/^\uFEFF/, "");
  const placeAt = (offset: number): Place => placeInText(file, source, offset);
  checkJsonText(source, file, mergeFix);

  const errors: ParseError[] = [];
  const root = parseTree(source, errors, { allowTrailingComma: true });
  // Later syntax errors mostly follow from the first.
  if (errors.length > 0 || !root) throw new InputError(syntaxProblem(errors[0], placeAt));

  const repeated = findRepeatedKey(root);
  if (repeated) {
    const cause = `The key ${JSON.stringify(repeated.value)} appears twice.`;
    throw new InputError({ place: placeAt(repeated.offset), cause, fix: "Remove or rename one of them." });
  }

  const result = schema.safeParse(getNodeValue(root), { error: listKnownKeys });
  if (result.success) return result.data;
  const problems = result.error.issues
    .flatMap((issue) => describeIssue(issue, root))
    .map(({ path, cause, fix }) => ({
      place: placeAt(offsetOf(root, path)),
      cause: path.length > 0 ? `${formatPath(path)}: ${cause}` : cause,
      fix,
    }));
  throw new InputError(...problems.slice(0, MAX_PROBLEMS));
}

function syntaxProblem({ error, offset }: ParseError, placeAt: (offset: number) => Place): Problem {
  const code = printParseErrorCode(error);
  const words = code.replace(/\B[A-Z]/g, " $&").toLowerCase();
  return { place: placeAt(offset), cause: `Not valid JSON: ${words}.`, fix: SYNTAX_FIXES[code] };
}

/** JSON parsers let the last of two equal keys win, which would hide the first without a word. */
function findRepeatedKey(node: Node): Node | undefined {
  const seen = new Set<string>();
  for (const child of node.children ?? []) {
    const key = child.type === "property" ? child.children?.[0] : undefined;
    if (key && seen.has(key.value)) return key;
    if (key) seen.add(key.value);
    const nested = findRepeatedKey(child);
    if (nested) return nested;
  }
  return undefined;
}

/** A finished issue has lost its schema, so the message of one about unknown keys carries the known ones. */
function listKnownKeys({ code, inst }: z.core.$ZodRawIssue): string | undefined {
  if (code !== "unrecognized_keys") return undefined;
  return Object.keys((inst as z.ZodObject).shape)
    .filter((key) => key !== "$schema")
    .join(", ");
}

type Path = (string | number)[];

function describeIssue(issue: z.core.$ZodIssue, root: Node): (Problem & { path: Path })[] {
  const path = issue.path as Path;
  if (issue.code === "unrecognized_keys") {
    const known = issue.message.split(", ");
    return issue.keys.map((key) => ({
      path: [...path, key],
      cause: "Unknown key.",
      fix: suggestion(key, known) ?? `Remove it, or use one of: ${issue.message}.`,
    }));
  }
  if (issue.code === "invalid_key") return [{ path, cause: issue.issues[0].message, fix: "Rename it." }];
  if (issue.code === "invalid_type") {
    const wanted = `${/^[aeiou]/.test(issue.expected) ? "an" : "a"} ${issue.expected}`
      .replace("an int", "a whole number")
      .replace("a record", "an object");
    return findNodeAtLocation(root, [...path])
      ? [{ path, cause: issue.message, fix: `Change it to ${wanted}.` }]
      : [{ path, cause: "This key is missing.", fix: `Add it, as ${wanted}.` }];
  }
  return [{ path, cause: issue.message }];
}

/** Where the key at `path` is, or the nearest thing that should have held it. */
function offsetOf(root: Node, path: Path): number {
  const node = findNodeAtLocation(root, [...path]);
  if (!node) return offsetOf(root, path.slice(0, -1));
  return node.parent?.type === "property" ? node.parent.offset : node.offset;
}

function formatPath(path: Path): string {
  return path.map((key, depth) => (typeof key === "number" ? `[${key}]` : depth > 0 ? `.${key}` : key)).join("");
}
