import type { Comment, Node, Program } from "acorn";
import { type Segment, SourceMap } from "./source-map.js";
import type { Parsed } from "./syntax.js";

export interface Edit {
  start: number;
  end: number;
  text: string;
  /** For an edit that removes the `// path/file.js` with which esbuild starts each file's code: that path. */
  path?: string;
}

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

/** Applies edits, which must be sorted by position and must not overlap. */
export function withEdits(bundle: string, edits: readonly Edit[]): string {
  const parts = edits.map(({ start, text }, index) => bundle.slice(edits[index - 1]?.end ?? 0, start) + text);
  return parts.join("") + bundle.slice(edits.at(-1)?.end ?? 0);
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

/** The map of some code once edits, which are in order, have been made to it. */
export function editedMap(map: SourceMap, edits: readonly Edit[]): SourceMap {
  const code = withEdits(map.code, edits);
  if (code === map.code) return map;
  return new SourceMap(code, () => ({ files: map.files, segments: afterEdits(map.segments, edits) }));
}

/** Moves the segments of a source map to where edits put their code. */
export function afterEdits(segments: readonly Segment[], edits: readonly Edit[]): Segment[] {
  const moved: Segment[] = [];
  let next = 0;
  let shift = 0;
  for (const { start, place } of segments) {
    for (; next < edits.length && edits[next].end <= start; next++) {
      const edit = edits[next];
      // End the previous file's last segment here, or it would take in the wrapper that esbuild writes for the next.
      if (edit.path) moved.push({ start: edit.start + shift });
      shift += edit.text.length - (edit.end - edit.start);
    }
    // What replaces a token comes from where that token did.
    const isGone = next < edits.length && (edits[next].text ? edits[next].start < start : edits[next].start <= start);
    if (isGone) continue;
    while (moved.at(-1)?.start === start + shift) moved.pop();
    moved.push({ start: start + shift, place });
  }
  return moved;
}
