import { fileURLToPath, pathToFileURL } from "node:url";
import { decodedMappings, TraceMap } from "@jridgewell/trace-mapping";
import type { Metafile } from "esbuild";
import type { Edit } from "../support/edits.js";
import { withPlainLineEnds } from "../support/files.js";
import { LineIndex } from "../support/lines.js";
import { afterEdits, type Mappings, placesIn, type Segment, type SourceFile, type SourceMap } from "./source-map.js";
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
    const path = url.protocol === "file:" ? fileURLToPath(url) + url.search : url.href;
    const loaded = bundle.sources.loaded.get(path) ?? { text: map.sourcesContent?.[index] ?? "" };
    return sourceOf(loaded.file ?? path, loaded);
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
  // A file may be several modules, and an image has no text.
  const files = new Map(sources.filter(({ text }) => text).map(({ file, text }) => [file, { file, text }]));
  return { files: [...files.values()], segments: afterEdits(segments, edits) };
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
