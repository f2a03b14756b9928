import { dirname, resolve } from "node:path";
import { type BuildFailure, build, type Message } from "esbuild";
import { InputError, type Place, type Problem } from "../support/errors.js";
import { displayPath } from "../support/files.js";
import { cleaningEdits, withEdits } from "./bundle.js";
import { type Bundle, bundleMappings } from "./bundle-map.js";
import { refuseLostNames } from "./direct-eval.js";
import { unmarkingEdits } from "./keep-try.js";
import { checkSize } from "./limits.js";
import { mistakenForCommonJs, moduleRuleEdits, withLexicalDeclarations } from "./module-rules.js";
import type { Root } from "./source-kinds.js";
import { SourceMap } from "./source-map.js";
import { ENTRY, Sources } from "./sources.js";
import { parseCode, refuseUnsupported } from "./syntax.js";

export interface Linked {
  /** Every file that was read, including those that tree shaking dropped. */
  inputs: string[];
  /** The linked code, with its source map. */
  map: SourceMap;
  /** The same for the plain build, with `let` put back so that reading a variable before its declaration throws. */
  reference: SourceMap;
}

/** What to tell the user, by the id or the first words of esbuild's message. With no cause, that message is the cause. */
const ADVICE = Object.entries({
  "Could not resolve": { fix: "Correct the path, or install the package." },
  "No loader is configured": {
    fix: "Import only code, JSON and text. Put a picture or a sound into a string, as a data: URL.",
  },
  "Importing with a type attribute": { fix: "Remove the `with`. The default export of a .css file is its text." },
  "Bundling with deferred imports": { fix: "Use an ordinary import, or import()." },
  "Top-level await": {
    cause: "An entry is a classic script, which cannot await at its top level.",
    fix: "Move this code into an async function, and call that.",
  },
  "empty-import-meta": {
    cause: "An entry is a classic script, which has no import.meta.",
    fix: "Use location.href for the page's address, or a constant for a setting.",
  },
  "ignored-bare-import": {
    cause: "This import does nothing: the file has no side effects.",
    fix: 'Remove it, or name what it gives and use that, as in: import css from "./style.css".',
  },
});

/** Links a module, and all that it imports, into top-level statements. */
export async function link(root: Root): Promise<Linked> {
  const folder = dirname(root.file);
  const bundled = await bundle(root, false);
  const { code, files, sources } = bundled;
  const rawMap = new SourceMap(code, () => bundleMappings(bundled, [], folder));
  const placeAt = (offset: number): Place => {
    const { file = root.file, line, column } = rawMap.placeAt(offset) ?? {};
    return { file: displayPath(file), line, column };
  };
  // esbuild accepts invalid regular expressions and any depth of nesting. Parsing its output finds both.
  const parsed = parseCode(code, placeAt, { sourceType: "script" });
  refuseUnsupported(parsed.program, placeAt);
  refuseLostNames(parsed.program, placeAt, (file) => sources.ownModule(resolve(file)));

  const paths = Object.keys(files).filter((path) => path !== "<stdin>");
  const isOwnModule = (path: string): boolean =>
    files[path].format !== "cjs" && !sources.isForeign(resolve(folder, path));
  const cleaning = cleaningEdits(code, parsed, paths);
  const edits = [
    ...cleaning,
    ...unmarkingEdits(parsed.program),
    ...moduleRuleEdits(code, parsed.program, cleaning, isOwnModule),
  ].sort((a, b) => a.start - b.start);
  const map = new SourceMap(withEdits(code, edits), () => bundleMappings(bundled, edits, folder));
  return {
    inputs: [...paths.map((path) => resolve(folder, path)), ...(await sources.typeScriptInputs())],
    map,
    reference: withLexicalDeclarations(map),
  };
}

/** What esbuild makes of a module. */
export async function bundle(root: Root, minify: boolean): Promise<Bundle> {
  const folder = dirname(root.file);
  const sources = new Sources(root);
  const first = await runEsbuild(folder, sources, minify);
  const mistaken = mistakenForCommonJs(first.files, sources, folder);
  for (const file of mistaken) sources.modules.add(file);
  return mistaken.length > 0 ? runEsbuild(folder, sources, minify) : first;
}

async function runEsbuild(folder: string, sources: Sources, minify: boolean): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    // Importing the entry, rather than starting from it, drops its exports.
    stdin: { contents: `import "${ENTRY}"` },
    absWorkingDir: folder,
    bundle: true,
    minify,
    sourcemap: minify ? false : "external",
    // Nothing is written: this only says where the map's paths start.
    outfile: "bundle.js",
    format: "esm",
    target: "esnext",
    platform: "browser",
    charset: "utf8",
    legalComments: "none",
    define: { "process.env.NODE_ENV": '"production"' },
    // An entry is a classic script, which has neither of the first two. Decorators and `accessor` are compiled away.
    supported: { "top-level-await": false, "import-meta": false, decorators: false },
    logOverride: { "empty-import-meta": "error", "ignored-bare-import": "error" },
    logLevel: "silent",
    metafile: true,
    write: false,
    plugins: [sources.plugin],
  }).catch((failure: BuildFailure) => {
    if (!failure.errors) throw failure;
    // One TypeScript error is thrown again for every file that is loaded, so repeats are dropped.
    const problems = failure.errors.flatMap((message) => toProblems(message, folder, sources));
    throw new InputError(...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values());
  });
  const shares = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  checkSize(new Map(shares.map(([path, { bytesInOutput }]) => [resolve(folder, path), bytesInOutput])));
  const output = (ending: string): string | undefined => outputFiles.find(({ path }) => path.endsWith(ending))?.text;
  return { code: output(".js") ?? "", files: metafile.inputs, map: output(".js.map"), sources };
}

function placeOf(
  { file, line, column, lineText }: NonNullable<Message["location"]>,
  folder: string,
  sources: Sources,
): Place {
  const path = resolve(folder, file);
  // esbuild's columns count bytes.
  const given = { line: line - 1, column: Buffer.from(lineText).subarray(0, column).toString().length };
  const { originOf = (): typeof given => given } = sources.loaded.get(path) ?? {};
  const origin = originOf(given);
  return { file: displayPath(path), ...(origin && { line: origin.line + 1, column: origin.column + 1 }) };
}

function toProblems({ id, text, location, detail }: Message, folder: string, sources: Sources): readonly Problem[] {
  if (detail instanceof InputError) return detail.problems;
  const place = location ? placeOf(location, folder, sources) : undefined;
  const [, advice] = ADVICE.find(([start]) => id === start || text.startsWith(start)) ?? [];
  return [{ place, cause: text, ...advice }];
}
