/** Gives esbuild each file of a program as JavaScript, so that all it has to do is link them. */
import { dirname, extname, isAbsolute, relative, sep } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Program } from "acorn";
import type {
  OnLoadArgs,
  OnLoadResult,
  OnResolveArgs,
  OnResolveResult,
  Plugin,
  PluginBuild,
  ResolveResult,
} from "esbuild";
import { displayPath, readBytes, readText } from "../support/files.js";
import { checkJsonText } from "../support/json.js";
import { getOrInsert } from "../support/maps.js";
import { usesVite } from "./assets/env.js";
import { markerModule } from "./assets/imports.js";
import { pathOf } from "./assets/locate.js";
import { readSheet } from "./assets/sheet.js";
import type { Emitter } from "./emit.js";
import { withTriesMarked } from "./keep-try.js";
import { SizeLimit } from "./limits.js";
import type { LinkOptions } from "./link-options.js";
import { isCode, isGivenAsText, isTypeScript, type Root } from "./source-kinds.js";
import { parseCode, placesOfFile, tryParse } from "./syntax.js";
import { importKind } from "./text-imports.js";

/** Followed by a number, this imports one of the roots. */
export const ENTRY = "golf:entry:";
const STYLE_SHEET = /\.(css|s[ac]ss|less|styl(us)?)$/i;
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
  /** The real path, where the module has another name. */
  file?: string;
  /** As the user wrote it. */
  text: string;
  /** What esbuild was given, for a script. */
  code?: string;
  /** From `code` to `text`, where they differ. The compiler's helpers have no origin. */
  originOf?(position: Position): Position | undefined;
}

/** A module that is not simply the code of a file. */
type Part = { file: string } & ({ query: string } | { inline: Root } | { isStyle: true });

export class Sources {
  /** Each module, by its real path or by its name in `parts`. */
  readonly loaded = new Map<string, Loaded>();
  /** The JavaScript files to link as modules, even if they have no `import` or `export`. */
  readonly modules = new Set<string>();
  /** By the names that esbuild knows them by: a real path and a query. */
  readonly parts = new Map<string, Part>();
  private readonly root: Root;
  private readonly asVite: boolean;
  private readonly limit = new SizeLimit();
  /** Asking esbuild is slow, and most files in a folder import the same few. */
  private readonly resolved = new Map<string, Promise<ResolveResult>>();
  private emitter?: Promise<Emitter>;

  /** `isPage` is true for the module scripts of a page. */
  constructor(
    readonly roots: readonly Root[],
    readonly options: LinkOptions,
    isPage: boolean,
  ) {
    [this.root] = roots;
    this.asVite = isPage && options.assets !== undefined && usesVite(options.assets);
    for (const { file } of roots) this.modules.add(file);
  }

  readonly plugin: Plugin = {
    name: "golf",
    setup: (linker) => {
      linker.onResolve({ filter: new RegExp(`^${ENTRY}`) }, ({ path }) => {
        const root = this.roots[Number(path.slice(ENTRY.length))];
        const { file, range } = root;
        return { path: range ? this.named(`script-${range.start}`, { file, inline: root }) : file, sideEffects: true };
      });
      linker.onResolve({ filter: /./ }, () => (isGivenAsText(this.root) ? NO_IMPORTS : undefined));
      linker.onResolve({ filter: /^(https?:)?\/\// }, ({ path }) => ({
        errors: [{ text: `Cannot link ${path}: install it from npm, or save it beside the source.` }],
      }));
      linker.onResolve({ filter: /./ }, (args) =>
        args.pluginData === RESOLVING ? undefined : this.resolve(args, linker),
      );
      linker.onLoad({ filter: /./, namespace: "file" }, (file) => this.load(file));
    },
  };

  /** The real path of the file that a module comes from. */
  fileOf(name: string): string {
    return this.parts.get(name)?.file ?? name;
  }

  private named(query: string, part: Part): string {
    const name = `${part.file}?${query}`;
    this.parts.set(name, part);
    return name;
  }

  private async resolve(args: OnResolveArgs, linker: PluginBuild): Promise<OnResolveResult | undefined> {
    const { kind, importer, resolveDir } = args;
    const [, specifier, query = ""] = /^([^?]*)(?:\?(.*))?$/s.exec(args.path) as string[];
    const isPackageCode =
      this.isForeign(importer) && !importKind(specifier, query, false) && !STYLE_SHEET.test(specifier);
    if (isPackageCode) return undefined;
    // `/src/main.ts` starts at the top of the site, and only failing that at the top of the disk.
    const tops = specifier.startsWith("/") ? (this.options.assets?.site.tops ?? []) : [];
    const paths = [...tops.map((top) => top + pathOf(specifier)), specifier];
    const results = paths.map((path) =>
      getOrInsert(this.resolved, `${kind}\0${resolveDir}\0${path}`, () =>
        linker.resolve(path, { kind, importer, resolveDir, pluginData: RESOLVING }),
      ),
    );
    const found = (await Promise.all(results)).find(({ path }) => isAbsolute(path));
    if (!found) return undefined;

    const { path: file } = found;
    if (!query && STYLE_SHEET.test(file) && this.importsBare(importer, args.path))
      return { path: this.named("style", { file, isStyle: true }), sideEffects: true };
    if (this.asVite && /\.module\.css$/i.test(file) && !query)
      return { errors: [{ text: "golf has no CSS modules." }] };
    // These are modules without side effects, so that esbuild reports a bare `import "./sky.glsl"`.
    if (importKind(file, query, this.asVite))
      return { path: query ? this.named(query, { file, query }) : file, sideEffects: false };
    // A browser runs every import, whatever "sideEffects" the project's own package.json has.
    const mustRun = isCode(file) && !this.isForeign(file);
    if (mustRun && !found.sideEffects) return { path: file, sideEffects: true };
    return query || tops.length > 0 ? { path: file, sideEffects: found.sideEffects } : undefined;
  }

  /** Whether a module has `import "./look.css"`, which asks for the sheet to be applied rather than for its text. */
  private importsBare(importer: string, specifier: string): boolean {
    const code = this.loaded.get(importer)?.code ?? "";
    const parsed = tryParse(code, { sourceType: "module" });
    if (parsed instanceof Error)
      return [`"`, "'"].some((quote) => code.includes(`import ${quote}${specifier}${quote}`));
    return parsed.program.body.some(
      (node) => node.type === "ImportDeclaration" && node.specifiers.length === 0 && node.source.value === specifier,
    );
  }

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

  private async load({ path: name, with: { type } }: OnLoadArgs): Promise<OnLoadResult | undefined> {
    const part = this.parts.get(name);
    const file = this.fileOf(name);
    if (part && "inline" in part) return this.loadInline(name, part.inline);
    const given = isGivenAsText(this.root) ? this.root.text : undefined;
    // esbuild loads the matches of `import("./level" + n)` without calling `onResolve`, so refuse them here too.
    if (given !== undefined && file !== this.root.file) return NO_IMPORTS;
    // Any other `with { type }` is left for esbuild to load or refuse.
    if (type !== undefined && type !== "text" && type !== "json") return undefined;
    const query = part && "query" in part ? part.query : "";
    const kind = type === "text" ? "text" : importKind(file, query, this.asVite);
    if (kind && kind !== "text") {
      this.loaded.set(name, { file, text: "" });
      return { contents: markerModule(kind, file, query) };
    }
    const isForeign = this.isForeign(file);
    // Of a package's code, only what is left after tree shaking counts.
    if (given === undefined && !(isForeign && isCode(file) && !kind)) this.limit.admit(file);
    const isStyle = part && "isStyle" in part;
    if (kind || isStyle) {
      // One module may apply a sheet and also import its text.
      const text = isStyle ? readSheet(file) : readText(file);
      this.loaded.set(name, { file, text, originOf: () => ({ line: 0, column: 0 }) });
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

  /** The rest of the page is blanked, so that lines and columns are the page's. */
  private loadInline(name: string, { file, text = "", range }: Root): OnLoadResult {
    const blanked = text.slice(0, range?.start).replace(/./g, " ") + text.slice(range?.start, range?.end);
    const code = withoutAnnotations(blanked, file);
    this.loaded.set(name, { file, text, code });
    return { contents: withTriesMarked(code) + AS_MODULE + NO_MAP };
  }

  /** For esbuild, which takes `paths` from the nearest tsconfig.json and does not follow its references. */
  async tsconfig(): Promise<string | undefined> {
    const hasTypeScript = this.roots.some(({ file }) => isTypeScript(file));
    return hasTypeScript ? (await this.openEmitter()).referencedTsconfig() : undefined;
  }

  /** TypeScript takes a while to load, and a program in JavaScript never needs it. */
  private openEmitter(): Promise<Emitter> {
    this.emitter ??= import("./emit.js").then(({ Emitter }) => new Emitter(this.roots, this.options));
    return this.emitter;
  }

  private async emit(file: string): Promise<string> {
    const { text, code, map } = (await this.openEmitter()).emit(file);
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
