import { dirname, resolve } from "node:path";
import { type BuildFailure, build, type Message, type Plugin } from "esbuild";
import { InputError, type Problem } from "../errors.js";
import { displayPath, readText } from "../files.js";
import { splitBundle } from "./bundle.js";
import { isTypeScript } from "./source-kinds.js";
import { TEXT_IMPORT } from "./text-imports.js";

/** The code that one file gave. The linker's own helpers have no file. */
export interface LinkedModule {
  file?: string;
  code: string;
}

export interface Linked {
  modules: LinkedModule[];
  /** Every file that was read, including those that tree shaking dropped. */
  inputs: string[];
}

const ENTRY = "golf:entry";
const RESOLVING = Symbol("already resolving");

/** Links the module at the real path `entry`, and all that it imports, into top-level statements. */
export async function link(entry: string): Promise<Linked> {
  const folder = dirname(entry);
  const { code, paths } = await bundle(entry, false);
  return {
    modules: splitBundle(code, paths).map((part) => ({
      file: part.path && resolve(folder, part.path),
      code: part.code,
    })),
    inputs: paths.filter((path) => path !== "<stdin>").map((path) => resolve(folder, path)),
  };
}

/** What esbuild makes of the module at the real path `entry`, and the files that it read, from the entry's folder. */
export async function bundle(entry: string, minify: boolean): Promise<{ code: string; paths: string[] }> {
  const folder = dirname(entry);
  const { outputFiles, metafile } = await build({
    // Importing the entry, rather than starting from it, drops its exports.
    stdin: { contents: `import "${ENTRY}"` },
    absWorkingDir: folder,
    bundle: true,
    minify,
    format: "esm",
    target: "esnext",
    platform: "browser",
    charset: "utf8",
    legalComments: "none",
    define: { "process.env.NODE_ENV": '"production"' },
    // An entry is a classic script, which has neither.
    supported: { "top-level-await": false, "import-meta": false },
    logOverride: { "empty-import-meta": "error", "ignored-bare-import": "error" },
    logLevel: "silent",
    metafile: true,
    write: false,
    plugins: [sources(entry)],
  }).catch((failure: BuildFailure) => {
    if (!failure.errors) throw failure;
    throw new InputError(...failure.errors.flatMap((message) => toProblems(message, folder)));
  });
  return { code: outputFiles[0].text, paths: Object.keys(metafile.inputs) };
}

function sources(entry: string): Plugin {
  return {
    name: "golf",
    setup(linker): void {
      linker.onResolve({ filter: new RegExp(`^${ENTRY}$`) }, () => ({ path: entry, sideEffects: true }));
      linker.onResolve({ filter: /^(https?:)?\/\// }, ({ path }) => ({
        errors: [{ text: `Cannot link ${path}: install it from npm, or save it beside the source.` }],
      }));
      // Text is loaded as a module without side effects, so that esbuild reports a bare `import "./look.css"`.
      linker.onResolve({ filter: TEXT_IMPORT }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === RESOLVING) return undefined;
        const found = await linker.resolve(path, { kind, resolveDir, pluginData: RESOLVING });
        return found.path ? { path: found.path, sideEffects: false } : undefined;
      });
      linker.onLoad({ filter: /./, namespace: "file" }, ({ path }) => {
        if (TEXT_IMPORT.test(path)) return { contents: `export default ${JSON.stringify(readText(path))}` };
        // Without an export, "type": "commonjs" in a package.json above would wrap the file as CommonJS.
        if (path === entry || isTypeScript(path)) {
          return { contents: `${readText(path)}\nexport {}`, loader: "default" };
        }
        return undefined;
      });
    },
  };
}

function toProblems({ id, text, location, detail }: Message, folder: string): readonly Problem[] {
  if (detail instanceof InputError) return detail.problems;
  const place = location
    ? { file: displayPath(resolve(folder, location.file)), line: location.line, column: location.column + 1 }
    : undefined;
  if (text.startsWith("Top-level await")) {
    const fix = "Move this code into an async function, and call that.";
    return [{ place, cause: "An entry is a classic script, which cannot await at its top level.", fix }];
  }
  if (id === "empty-import-meta") return [{ place, cause: "An entry is a classic script, which has no import.meta." }];
  if (id === "ignored-bare-import") {
    const fix = 'Remove it, or name what it gives and use that, as in: import css from "./style.css".';
    return [{ place, cause: "This import does nothing: the file has no side effects.", fix }];
  }
  return [{ place, cause: text }];
}
