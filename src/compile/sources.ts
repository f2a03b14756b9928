/** Gives esbuild each file of a program as JavaScript, so that all it has to do is link them. */
import { dirname, extname, relative, sep } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Program } from "acorn";
import type { OnLoadArgs, OnLoadResult, Plugin } from "esbuild";
import { displayPath, readBytes, readText } from "../support/files.js";
import { checkJsonText } from "../support/json.js";
import type { Emitter } from "./emit.js";
import { withTriesMarked } from "./keep-try.js";
import { SizeLimit } from "./limits.js";
import { isCode, isTypeScript, type Root } from "./source-kinds.js";
import { parseCode, placesOfFile, tryParse } from "./syntax.js";
import { TEXT_IMPORT } from "./text-imports.js";

export const ENTRY = "golf:entry";
const RESOLVING = Symbol("already resolving");
/** Appended to each file. esbuild reads only the last such comment, so it skips the file's own map, which may be stale. */
const NO_MAP = "\n//# sourceMappingURL=golf:none";
/** Without an export, esbuild may take a file for CommonJS. */
const AS_MODULE = "\n;export {}";

const NO_IMPORTS = { errors: [{ text: "Code that is given as text cannot import. Bundle it first, or use build." }] };

/** A line and a column, from 0. */
interface Position {
  line: number;
  column: number;
}

export interface Loaded {
  /** As the user wrote it. */
  text: string;
  /** What esbuild was given, for a script. */
  code?: string;
  /** From `code` to `text`, where they differ. The compiler's helpers have no origin. */
  originOf?(position: Position): Position | undefined;
}

export class Sources {
  /** Each file, by its real path. */
  readonly loaded = new Map<string, Loaded>();
  /** The JavaScript files to link as modules, even if they have no `import` or `export`. */
  readonly modules = new Set<string>();
  private readonly limit = new SizeLimit();
  private emitter?: Promise<Emitter>;

  constructor(private readonly root: Root) {
    this.modules.add(root.file);
  }

  readonly plugin: Plugin = {
    name: "golf",
    setup: (linker) => {
      linker.onResolve({ filter: new RegExp(`^${ENTRY}$`) }, () => ({ path: this.root.file, sideEffects: true }));
      linker.onResolve({ filter: /./ }, () => (this.root.text === undefined ? undefined : NO_IMPORTS));
      linker.onResolve({ filter: /^(https?:)?\/\// }, ({ path }) => ({
        errors: [{ text: `Cannot link ${path}: install it from npm, or save it beside the source.` }],
      }));
      linker.onResolve({ filter: /./ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
        if (pluginData === RESOLVING || (this.isForeign(importer) && !TEXT_IMPORT.test(path))) return undefined;
        const found = await linker.resolve(path, { kind, importer, resolveDir, pluginData: RESOLVING });
        if (!found.path) return undefined;
        // Text is loaded as a module without side effects, so that esbuild reports a bare `import "./look.css"`.
        if (TEXT_IMPORT.test(found.path)) return { path: found.path, sideEffects: false };
        // A browser runs every import, whatever "sideEffects" the project's own package.json has.
        const mustRun = !found.sideEffects && isCode(found.path) && !this.isForeign(found.path);
        return mustRun ? { path: found.path, sideEffects: true } : undefined;
      });
      linker.onLoad({ filter: /./, namespace: "file" }, (file) => this.load(file));
    },
  };

  /** Whether a file is in a package. Packages are written for bundlers, so their `sideEffects` and format are trusted. */
  isForeign(file: string): boolean {
    return relative(dirname(this.root.file), file).split(sep).includes("node_modules");
  }

  /** The JavaScript of one of the project's own files, if it parses as a module. */
  ownModule(file: string): Program | undefined {
    const parsed = this.isForeign(file)
      ? undefined
      : tryParse(this.loaded.get(file)?.code ?? "", { sourceType: "module" });
    return parsed instanceof Error ? undefined : parsed?.program;
  }

  /** The files that TypeScript read. esbuild misses some, such as one that exports only a `const enum`. */
  async typeScriptInputs(): Promise<string[]> {
    return (await this.emitter)?.inputs() ?? [];
  }

  private async load({ path: file, with: { type } }: OnLoadArgs): Promise<OnLoadResult | undefined> {
    const given = this.root.text;
    // esbuild loads the matches of `import("./level" + n)` without calling `onResolve`, so refuse them here too.
    if (given !== undefined && file !== this.root.file) return NO_IMPORTS;
    const isForeign = this.isForeign(file);
    // Of a package's code, only what is left after tree shaking counts.
    if (given === undefined && !(isForeign && isCode(file))) this.limit.admit(file);
    // Any other `with { type }` is left for esbuild to load or refuse.
    if (type !== undefined && type !== "text" && type !== "json") return undefined;
    if (type === "text" || TEXT_IMPORT.test(file)) {
      const text = readText(file);
      this.loaded.set(file, { text, originOf: () => ({ line: 0, column: 0 }) });
      return { contents: `export default ${JSON.stringify(text)}` };
    }
    const extension = extname(file).toLowerCase();
    const loader = extension.endsWith("x") ? "jsx" : "js";
    if (/^\.[cm]?tsx?$/.test(extension)) return { contents: await this.emit(file), loader };
    if (extension !== ".json" && !isCode(file)) return undefined;

    // As in a browser, bytes that are not UTF-8 do no harm in a comment.
    const text = given ?? new TextDecoder().decode(readBytes(file));
    if (extension === ".json") {
      checkJsonText(text, displayPath(file));
      this.loaded.set(file, { text });
      return { contents: text, loader: "json" };
    }
    const code = isForeign || loader === "jsx" ? text : withoutAnnotations(text, file);
    this.loaded.set(file, { text, code });
    return {
      contents: `${isForeign ? code : withTriesMarked(code)}${this.modules.has(file) ? AS_MODULE : ""}${NO_MAP}`,
      loader,
    };
  }

  private async emit(file: string): Promise<string> {
    // TypeScript takes a while to load, and a program in JavaScript never needs it.
    this.emitter ??= import("./emit.js").then(({ Emitter }) => new Emitter(this.root));
    const { text, code, map } = (await this.emitter).emit(file);
    let traced: TraceMap | undefined;
    const originOf = ({ line, column }: Position): Position | undefined => {
      traced ??= new TraceMap(map);
      const found = originalPositionFor(traced, { line: line + 1, column });
      return found.line === null ? undefined : { line: found.line - 1, column: found.column };
    };
    this.loaded.set(file, { text, code, originOf });
    return `${withTriesMarked(code)}${isTypeScript(file) ? AS_MODULE : ""}${NO_MAP}`;
  }
}

/**
 * Blanks the `@__PURE__` and `@__NO_SIDE_EFFECTS__` in comments, for which esbuild would drop calls that a browser makes.
 * Throws an InputError if the code does not parse.
 */
function withoutAnnotations(code: string, file: string): string {
  const { comments } = parseCode(code, placesOfFile(file, code), { sourceType: "module" }, { sourceType: "commonjs" });
  return code.replace(/[@#]__(?:PURE|NO_SIDE_EFFECTS)__/g, (annotation, offset: number) =>
    comments.some(({ start, end }) => start < offset && offset < end) ? " ".repeat(annotation.length) : annotation,
  );
}
