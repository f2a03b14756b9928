import { fileURLToPath, pathToFileURL } from "node:url";
import { decodedMappings, TraceMap } from "@jridgewell/trace-mapping";
import type { Metafile } from "esbuild";
import { withPlainLineEnds } from "../support/files.js";
import { LineIndex } from "../support/lines.js";
import type { Edit } from "./bundle.js";
import { type Mappings, placesIn, type Segment, type SourceFile, type SourcePlace } from "./source-map.js";
import type { Loaded, Sources } from "./sources.js";

export interface Bundle {
  code: string;
  /** The files that were read, from the entry's folder. */
  files: Metafile["inputs"];
  /** esbuild's source map, as JSON. Minified code has none. */
  map?: string;
  sources: Sources;
}

interface Source extends SourceFile {
  /** For a line and column as esbuild counts them. */
  placeOf(line: number, column: number): SourcePlace | undefined;
}

/** esbuild's source map, as it is once `edits` have been made to its output. */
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

function sourceOf(file: string, { text: seen, originOf }: Loaded): Source {
  const text = withPlainLineEnds(seen);
  const placeAt = placesIn({ file, text });
  const lines = new LineIndex(text, "script");
  return {
    file,
    text,
    placeOf(line, column) {
      const origin = originOf ? originOf({ line, column }) : { line, column };
      if (!origin) return undefined;
      const offset = lines.offsetOf(origin.line, origin.column);
      return offset < text.length ? placeAt(offset) : undefined;
    },
  };
}

function afterEdits(segments: readonly Segment[], edits: readonly Edit[]): Segment[] {
  const moved: Segment[] = [];
  let next = 0;
  let shift = 0;
  for (const { start, place } of segments) {
    for (; next < edits.length && edits[next].end <= start; next++) {
      const edit = edits[next];
      // What the linker puts at the head of a file's code does not belong to the file before.
      if (edit.path) moved.push({ start: edit.start + shift });
      shift += edit.text.length - (edit.end - edit.start);
    }
    if (next < edits.length && edits[next].start <= start) continue;
    while (moved.at(-1)?.start === start + shift) moved.pop();
    moved.push({ start: start + shift, place });
  }
  return moved;
}
