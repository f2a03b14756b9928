import type { Comment, Node, Program } from "acorn";
import type { Edit } from "../support/edits.js";
import type { Parsed } from "./syntax.js";

/**
 * The edits, in order, that remove from esbuild's output every trace of where the files are: the comments
 * that name them, and the keys of lazy modules' wrappers. Other comments go too, so that editing one changes nothing.
 */
export function cleaningEdits(bundle: string, { program, comments }: Parsed, paths: readonly string[]): Edit[] {
  return [
    ...comments
      .filter(({ value }) => !/^ @__(PURE|NO_SIDE_EFFECTS)__ $/.test(value))
      .map((comment) => removeComment(bundle, comment, paths)),
    ...wrapperKeys(program, paths).map(({ start, end }) => ({ start, end, text: "module" })),
  ].sort((a, b) => a.start - b.start);
}

function removeComment(bundle: string, { start, end, value }: Comment, paths: readonly string[]): Edit {
  const lineStart = bundle.lastIndexOf("\n", start) + 1;
  if (bundle[end] !== "\n" || bundle.slice(lineStart, start).trim()) return { start, end, text: "" };
  const path = lineStart === start && paths.includes(value.slice(1)) ? value.slice(1) : undefined;
  return { start: lineStart, end: end + 1, text: "", path };
}

/** The key in each `var require_x = __commonJS({ "path/x.js"(exports) {…} })`, and likewise for `__esm`. */
function wrapperKeys(program: Program, paths: readonly string[]): Node[] {
  return program.body
    .flatMap((statement) => (statement.type === "VariableDeclaration" ? statement.declarations : []))
    .flatMap(({ init }) => (init?.type === "CallExpression" ? init.arguments : []))
    .flatMap((argument) => (argument.type === "ObjectExpression" ? argument.properties : []))
    .flatMap((property) => (property.type === "Property" && property.method ? [property.key] : []))
    .filter((key) => key.type === "Literal" && paths.includes(String(key.value)));
}
