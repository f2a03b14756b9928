import { pathToFileURL } from "node:url";
import { addSegment, GenMapping, setSourceContent, toEncodedMap } from "@jridgewell/gen-mapping";
import { parse } from "acorn";
import { scriptIn } from "../pack/eval-safety/reading.js";
import { type Edit, withEdits } from "../support/edits.js";
import { LineIndex, lastAtMost } from "../support/lines.js";

export interface SourceFile {
  /** The real path. */
  file: string;
  /** With no BOM, and with LF line ends. */
  text: string;
}

/** A place in one of a map's files. Lines and columns count from 1, and `offset` from 0. */
export interface SourcePlace {
  file: string;
  line: number;
  column: number;
  offset: number;
}

/** The code from `start` up to the next segment comes from `place`, or from the linker if there is none. */
export interface Segment {
  start: number;
  place?: SourcePlace;
}

export interface Mappings {
  files: readonly SourceFile[];
  /** In order of `start`. Nearly every token starts one. */
  segments: readonly Segment[];
}

/**
 * Leads from compiled code back to the user's files. It is worked out when first asked, and all its fields are
 * private, so posting one to a worker copies nothing.
 */
export class SourceMap {
  readonly #code: string;
  readonly #load: () => Mappings;
  #mappings?: Mappings;
  #starts?: number[];

  constructor(code: string, load: () => Mappings) {
    this.#code = code;
    this.#load = load;
  }

  /** The text that offsets and lines count in. Where `inlineSafe` made a string of it, this is what `eval` gets. */
  get code(): string {
    return this.#code;
  }

  get files(): readonly SourceFile[] {
    return this.#loaded().files;
  }

  get segments(): readonly Segment[] {
    return this.#loaded().segments;
  }

  placeAt(offset: number): SourcePlace | undefined {
    this.#starts ??= this.segments.map(({ start }) => start);
    return this.segments[lastAtMost(this.#starts, offset)]?.place;
  }

  /** For a line and column of the code as a stack trace gives them, from 1. */
  placeOf(line: number, column: number): SourcePlace | undefined {
    return this.placeAt(new LineIndex(this.code, "script").offsetOf(line - 1, column - 1));
  }

  /** The map of the same code between two pieces of text that come from no file. */
  between(before: string, after: string): SourceMap {
    return SourceMap.join([before, this, after]);
  }

  /** The same map, with other names for its files. */
  renamed(rename: (file: string) => string): SourceMap {
    return new SourceMap(this.code, () => {
      const names = new Map(this.files.map(({ file }) => [file, rename(file)]));
      const moved = <T extends { file: string }>(item: T): T => ({ ...item, file: names.get(item.file) });
      return {
        files: this.files.map(moved),
        segments: this.segments.map(({ start, place }) => ({ start, place: place && moved(place) })),
      };
    });
  }

  /** The map of the code once edits, which are in order, have been made to it. */
  edited(edits: readonly Edit[]): SourceMap {
    const code = withEdits(this.code, edits);
    if (code === this.code) return this;
    return new SourceMap(code, () => ({ files: this.files, segments: afterEdits(this.segments, edits) }));
  }

  /** The map of a part of the code. */
  slice(from: number, to: number): SourceMap {
    return new SourceMap(this.code.slice(from, to), () => ({
      files: this.files,
      segments: this.segments.flatMap(({ start, place }) =>
        from <= start && start < to ? { start: start - from, place } : [],
      ),
    }));
  }

  /** The map of some code put end to end. A string comes from no file. */
  static join(parts: readonly (SourceMap | string)[]): SourceMap {
    const texts = parts.map((part) => (typeof part === "string" ? part : part.code));
    return new SourceMap(texts.join(""), () => {
      const files = new Map<string, SourceFile>();
      const segments: Segment[] = [];
      let offset = 0;
      for (const [index, part] of parts.entries()) {
        if (typeof part !== "string") {
          for (const source of part.files) files.set(source.file, source);
          for (const { start, place } of part.segments) segments.push({ start: start + offset, place });
        } else if (part && offset > 0) segments.push({ start: offset });
        offset += texts[index].length;
      }
      return { files: [...files.values()], segments };
    });
  }

  /** The code with a standard source map in it for a browser's debugger. Stack traces call it `name`. */
  annotated(name: string, nameOf = (file: string): string => pathToFileURL(file).href): string {
    const map = new GenMapping();
    const names = new Map(this.files.map(({ file }) => [file, nameOf(file)]));
    for (const { file, text } of this.files) setSourceContent(map, names.get(file) as string, text);
    const lines = new LineIndex(this.code, "script");
    for (const { start, place } of this.segments) {
      const { line, column } = lines.positionOf(start);
      if (place) addSegment(map, line, column, names.get(place.file) as string, place.line - 1, place.column - 1);
      else addSegment(map, line, column);
    }
    const encoded = Buffer.from(JSON.stringify(toEncodedMap(map))).toString("base64");
    // With a name of its own, a script's lines count from its start rather than from the page's.
    const comments = [`sourceURL=${name}`, `sourceMappingURL=data:application/json;base64,${encoded}`];
    return this.code + comments.map((comment) => `\n//# ${comment}`).join("");
  }

  #loaded(): Mappings {
    this.#mappings ??= this.#load();
    return this.#mappings;
  }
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

/** Gives the place of any offset in a file. */
export function placesIn({ file, text }: SourceFile): (offset: number) => SourcePlace {
  const lines = new LineIndex(text, "editor");
  return (offset) => {
    const { line, column } = lines.positionOf(offset);
    return { file, line: line + 1, column: column + 1, offset };
  };
}

/** The map of a file that is used as it is, or of the `code` that stands in it from `offset` on. */
export function identityMap(source: SourceFile, code = source.text, offset = 0): SourceMap {
  return new SourceMap(code, () => {
    const placeAt = placesIn(source);
    const segments: Segment[] = [];
    parse(code, {
      ecmaVersion: "latest",
      sourceType: scriptIn(code) ? "script" : "module",
      onToken: ({ start, end }) => void (start < end && segments.push({ start, place: placeAt(offset + start) })),
    });
    return { files: [source], segments };
  });
}

/** A module's code as a classic script that means the same. */
export function inPrivateScope(map: SourceMap): SourceMap {
  return map.between('(() => {\n"use strict";\n', "})();\n");
}
