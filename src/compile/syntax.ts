/** Parses JavaScript, and turns the parser's errors into messages with a place and a fix. */
import { type AnyNode, type Comment, type Options, type Program, parse, type Token } from "acorn";
import { InputError, MERGE_CONFLICT, MERGE_MARKER, type Place, type Problem } from "../support/errors.js";
import { displayPath } from "../support/files.js";
import { placeInText } from "../support/lines.js";
import { withParents } from "../syntax/nodes.js";
import { tooDeep } from "./limits.js";

/** Gives the place in the user's files of an offset in the code. */
export type PlaceAt = (offset: number) => Place;

type Reading = Omit<Options, "ecmaVersion">;
type ParseFailure = SyntaxError & { pos: number };

export const BAD_PATTERN = {
  cause: "Invalid regular expression:",
  fix: "Correct the pattern. A character that is meant literally, such as ( or *, takes a backslash.",
};

export const ENDS_EARLY = "The file ends too soon.";

const USING = {
  cause: "golf does not compile `using` declarations.",
  fix: "Declare it with const, and dispose of it in a finally block.",
};

/** Syntax that acorn rejects and other tools accept. Each pattern is matched against the code up to the error. */
const UNPARSED: [RegExp, Omit<Problem, "place">][] = [
  [
    /@$|\baccessor\s+\S$/,
    {
      cause: "Browsers have neither decorators nor `accessor` fields.",
      fix: "Move this class to a .ts file, where golf compiles them.",
    },
  ],
  [
    /\bimport\s+(defer|source)\s+\S$/,
    { cause: "golf cannot link `import defer` or `import source`.", fix: "Use an ordinary import, or import()." },
  ],
  [
    /\bfrom\s*(["']).*\1\s*a$/,
    { cause: "Import assertions are no longer JavaScript.", fix: "Write `with` in place of `assert`." },
  ],
];

export interface Parsed {
  program: Program;
  comments: Comment[];
}

export function tryParse(code: string, reading: Reading): Parsed | ParseFailure {
  const comments: Comment[] = [];
  try {
    return { program: parse(code, { ecmaVersion: "latest", ...reading, onComment: comments }), comments };
  } catch (error) {
    return error as ParseFailure;
  }
}

/** Tries each set of parser options in turn, such as script and then module. Throws an InputError if all fail. */
export function parseCode(code: string, placeAt: PlaceAt, ...readings: Reading[]): Parsed {
  const failures: [ParseFailure, Reading][] = [];
  for (const reading of readings) {
    const result = tryParse(code, reading);
    if (!(result instanceof Error)) return result;
    failures.push([result, reading]);
  }
  // Report the error of the try that got furthest, which is likely to be what the author meant.
  const [furthest] = failures.sort(([a], [b]) => b.pos - a.pos);
  throw syntaxError(code, ...furthest, placeAt);
}

/** For code that is a file's own text. */
export function placesOfFile(file: string, text: string): PlaceAt {
  return (offset) => placeInText(displayPath(file), text, offset);
}

function syntaxError(code: string, { message, pos }: ParseFailure, reading: Reading, placeAt: PlaceAt): InputError {
  const place = placeAt(pos);
  if (message.startsWith("Not enough stack space")) return tooDeep(place);
  const line = code.slice(code.lastIndexOf("\n", pos) + 1).split("\n", 1)[0];
  if (MERGE_MARKER.test(line)) return new InputError({ place, ...MERGE_CONFLICT });
  if (pos >= code.trimEnd().length) return new InputError({ place, ...earlyEnd(code, reading, placeAt) });
  const upToError = code.slice(Math.max(0, pos - 80), pos + 1);
  const known = UNPARSED.find(([ending]) => ending.test(upToError));
  const cause = message.replace(/ \(\d+:\d+\)$/, "");
  if (cause.startsWith(BAD_PATTERN.cause)) return new InputError({ place, ...BAD_PATTERN, cause });
  if (cause.startsWith("Using declaration")) return new InputError({ place, ...USING });
  return new InputError({ place, cause, ...known?.[1] });
}

function earlyEnd(code: string, reading: Reading, placeAt: PlaceAt): Omit<Problem, "place"> {
  const open: Token[] = [];
  const onToken = (token: Token): void => {
    if (/^(\$?\{|[([])$/.test(token.type.label)) open.push(token);
    else if (/^[)\]}]$/.test(token.type.label)) open.pop();
  };
  tryParse(code, { ...reading, onToken });
  const last = open.at(-1);
  const fix = last
    ? `Close the ${last.type.label} that opens on line ${placeAt(last.start).line}.`
    : "Finish its last statement.";
  return { cause: ENDS_EARLY, fix };
}

function refusalOf(node: AnyNode): Omit<Problem, "place"> | undefined {
  if (node.type === "VariableDeclaration" && node.kind.endsWith("using")) return USING;
  // acorn gives a regular expression no value if this version of Node cannot compile it.
  if (node.type === "Literal" && node.regex && !node.value) {
    const fix = "Write it without modifiers such as (?i:…) and without repeated group names, or use a newer Node.";
    return {
      cause: `Node ${process.versions.node}, which replays the entry, cannot run this regular expression.`,
      fix,
    };
  }
  return undefined;
}

/** Throws an InputError if the program has valid syntax that golf cannot build. */
export function refuseUnsupported(program: Program, placeAt: PlaceAt): void {
  for (const [node] of withParents(program)) {
    const refusal = refusalOf(node);
    if (refusal) throw new InputError({ place: placeAt(node.start), ...refusal });
  }
}
