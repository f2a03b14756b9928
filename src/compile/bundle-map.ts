import { fileURLToPath, pathToFileURL } from "node:url";
import { decodedMappings, TraceMap } from "@jridgewell/trace-mapping";
import type { Metafile } from "esbuild";
import { withPlainLineEnds } from "../support/files.js";
import { LineIndex } from "../support/lines.js";
import type { Edit } from "./bundle.js";
import { type Mappings, placesIn, type Segment, type SourceFile, type SourceMap } from "./source-map.js";
import type { Loaded, Sources } from "./sources.js";

export interface Bundle {
  code: string;
  /** The files that were read, from the entry's folder. */
  files: Metafile["inputs"];
  /** esbuild's source map, as JSON. Minified code has none. */
  map?: string;
  sources: Sources;
}

/** Decodes esbuild's source map, and shifts it to match the bundle after `edits`. */
export function bundleMappings(bundle: Bundle, edits: readonly Edit[], folder: string): Mappings {
  const map = new TraceMap(bundle.map as string);
  const sources = map.sources.map((name, index) => {
    const url = new URL(name ?? "", pathToFileURL(`${folder}/`));
    const file = url.protocol === "file:" ? fileURLToPath(url) : url.href;
    return sourceOf(file, bundle.sources.loaded.get(file) ?? { text: map.sourcesContent?.[index] ?? "" });
  });
  const lines = new LineIndex(bundle.code, "script");
  const segments = decodedMappings(map).flatMap((row, line) =>
    row.map(([column, source, sourceLine = 0, sourceColumn = 0]): Segment => {
      const place = source === undefined ? undefined : sources[source].placeOf(sourceLine, sourceColumn);
      // esbuild starts a statement's segment at its indentation.
      let start = lines.offsetOf(line, column);
      while (bundle.code[start] === " ") start++;
      return { start, place };
    }),
  );
  return { files: sources.map(({ file, text }) => ({ file, text })), segments: afterEdits(segments, edits) };
}

/** A file's text, and a function from a line and column of what esbuild was given to a place in that text. */
function sourceOf(file: string, { text: seen, originOf }: Loaded): SourceFile & Pick<SourceMap, "placeOf"> {
  const text = withPlainLineEnds(seen);
  const placeAt = placesIn({ file, text });
  const lines = new LineIndex(text, "script");
  const placeOf: SourceMap["placeOf"] = (line, column) => {
    const origin = originOf ? originOf({ line, column }) : { line, column };
    const offset = origin ? lines.offsetOf(origin.line, origin.column) : text.length;
    return offset < text.length ? placeAt(offset) : undefined;
  };
  return { file, text, placeOf };
}

function afterEdits(segments: readonly Segment[], edits: readonly Edit[]): Segment[] {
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
    if (next < edits.length && edits[next].start <= start) continue;
    while (moved.at(-1)?.start === start + shift) moved.pop();
    moved.push({ start: start + shift, place });
  }
  return moved;
}
