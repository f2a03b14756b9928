import { isUtf8 } from "node:buffer";
import { join, sep } from "node:path";
import { inlineSafe } from "../compile/inline.js";
import { parsePage, type Replacement, withReplacements } from "../compile/page/document.js";
import { isRunnable } from "../compile/page/scripts.js";
import { isPage } from "../compile/source-kinds.js";
import { identityMap, type SourceMap } from "../compile/source-map.js";
import type { Place } from "../support/errors.js";
import { displayPath, readBytes, withPlainLineEnds } from "../support/files.js";
import { LineIndex } from "../support/lines.js";
import { elementsIn } from "../syntax/html-elements.js";
import type { Files } from "../targets/target.js";
import { withHooks } from "./hooks.js";
import { SCRIPT_NAME } from "./host.js";

/** Latin-1 gives back any bytes as they were, and code is ASCII in nearly every encoding. */
function textOf(bytes: Uint8Array): { text: string; encoding: BufferEncoding } {
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  return { text: Buffer.from(bytes).toString(encoding), encoding };
}

/** Gives each script of the readable build its hooks, a source map, and a name by which stack traces lead back. */
export class Scripts {
  private readonly maps = new Map<string, SourceMap>();

  /** `inputs` are the files that `source` reaches. */
  constructor(
    private readonly source: string,
    private readonly inputs: readonly string[],
  ) {}

  /** `line` and `column` are as a stack trace gives them. With `page`, they count from its start if the script is in it. */
  placeOf(script: string, line: number, column: number, page?: Uint8Array): Place | undefined {
    const map = this.maps.get(script);
    if (!map) return undefined;
    const text = page ? textOf(page).text.replace(/^\uFEFF/, "") : "";
    const start = text.indexOf(`${map.code}\n//# sourceURL=${script}`);
    const found =
      start < 0
        ? map.placeOf(line, column)
        : map.placeAt(new LineIndex(text, "script").offsetOf(line - 1, column - 1) - start);
    return found && { file: displayPath(found.file), line: found.line, column: found.column };
  }

  /** Code that does not parse stays as it is, and the browser reports it. */
  add(map: SourceMap): string {
    const hooked = withHooks(map);
    if (!hooked) return map.code;
    const name = `${SCRIPT_NAME}${this.maps.size || ""}.js`;
    this.maps.set(name, hooked);
    return hooked.annotated(name);
  }

  /** Those of the files beside a page that are scripts. */
  addFiles(files: Files): Files {
    const scripts = Object.entries(files).filter(([path]) => /\.m?js$/i.test(path));
    return Object.fromEntries(
      scripts.map(([path, bytes]) => {
        const { text, encoding } = textOf(bytes);
        return [path, Buffer.from(this.add(identityMap({ file: this.fileAt(path), text })), encoding)];
      }),
    );
  }

  /** The author's page. `linked` is of its modules, which stand in it as one script. */
  addPage(bytes: Uint8Array, linked: SourceMap | undefined): Uint8Array {
    const { text, encoding } = textOf(bytes);
    const replacements = elementsIn(parsePage(text, this.source))
      .filter(isRunnable)
      .flatMap(({ sourceCodeLocation }): Replacement | [] => {
        const { startTag, endTag, attrs } = sourceCodeLocation ?? {};
        // The hooks change a file's hash.
        if (attrs?.integrity) return { start: attrs.integrity.startOffset, end: attrs.integrity.endOffset, text: "" };
        const [start, end] = [startTag?.endOffset ?? 0, endTag?.startOffset ?? 0];
        const code = withPlainLineEnds(text.slice(start, end));
        if (!code.trim()) return [];
        const isLinked = linked && code === inlineSafe(linked.code);
        return { start, end, text: isLinked ? inlineSafe(this.add(linked)) : this.add(this.mapInPage(code)) };
      });
    return Buffer.from(withReplacements(text, replacements), encoding);
  }

  /** Linking has moved the lines of the page that is served, so the script is sought in the page on disk. */
  private mapInPage(code: string): SourceMap {
    for (const file of this.inputs.filter(isPage)) {
      const text = withPlainLineEnds(textOf(readBytes(file)).text);
      const at = text.indexOf(`>${code}</`);
      if (at >= 0) return identityMap({ file, text }, code, at + 1);
    }
    // `define` or a trade has changed it, or the page came in a zip.
    return identityMap({ file: `${this.source} (script ${this.maps.size + 1})`, text: code });
  }

  private fileAt(path: string): string {
    const matches = this.inputs.filter((file) => file.endsWith(sep + path.replaceAll("/", sep)));
    return matches.sort((a, b) => a.length - b.length)[0] ?? join(this.source, path);
  }
}
