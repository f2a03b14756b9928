import { dirname, resolve } from "node:path";
import type { AnyNode, Program } from "acorn";
import { type BuildFailure, build, type Message } from "esbuild";
import { withEdits } from "../support/edits.js";
import { InputError, type Place, type Problem } from "../support/errors.js";
import { displayPath } from "../support/files.js";
import { LineIndex } from "../support/lines.js";
import { nodesOf } from "../syntax/nodes.js";
import { importMetaEnv } from "./assets/env.js";
import { definitions, markerEdits } from "./assets/imports.js";
import { readSheet } from "./assets/sheet.js";
import { shrink } from "./assets/shrink.js";
import { cleaningEdits } from "./bundle.js";
import { type Bundle, bundleMappings } from "./bundle-map.js";
import { refuseLostNames } from "./direct-eval.js";
import { unmarkingEdits } from "./keep-try.js";
import { checkSize } from "./limits.js";
import type { LinkOptions } from "./link-options.js";
import { mistakenForCommonJs, moduleRuleEdits, withLexicalDeclarations } from "./module-rules.js";
import type { Root } from "./source-kinds.js";
import { inPrivateScope, SourceMap } from "./source-map.js";
import { ENTRY, Sources } from "./sources.js";
import { ENDS_EARLY, parseCode, placesOfFile, refuseUnsupported } from "./syntax.js";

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
    fix: "Add ?raw to the path for the file's text, or ?url for its URL. If it needs a plugin, build with golf/vite.",
  },
  "golf has no CSS modules": { fix: "Use a plain sheet, or build with Vite and the golf/vite plugin." },
  "Invalid define value": { fix: 'A string in "define" is code, so a text needs quotes of its own.' },
  "Importing with a type attribute": { fix: "Remove the `with`. The default export of a .css file is its text." },
  "Bundling with deferred imports": { fix: "Use an ordinary import, or import()." },
  "empty-import-meta": {
    cause: "An entry is a classic script, which has no import.meta but for its url, resolve and env.",
    fix: "Write out the imports that import.meta.glob would make, or build with Vite and the golf/vite plugin.",
  },
  "ignored-bare-import": {
    cause: "This import does nothing: the file has no side effects.",
    fix: 'Remove it, or name what it gives and use that, as in: import url from "./sprite.png".',
  },
});

/**
 * Links a module, and all that it imports, into top-level statements. A list of roots is the module scripts of a page,
 * which run in order and share their imports.
 */
export function link(root: Root | readonly Root[], options: LinkOptions = {}): Promise<Linked> {
  return linkSources(new Sources([root].flat(), options, Array.isArray(root)), []);
}

/** `outer` are the workers that this code runs in. */
async function linkSources(from: Sources, outer: readonly string[]): Promise<Linked> {
  const [root] = from.roots;
  const { assets } = from.options;
  const folder = dirname(root.file);
  const bundled = await bundleSources(from, false);
  const { code, files, sources } = bundled;
  const rawMap = new SourceMap(code, () => bundleMappings(bundled, [], folder));
  const placeAt = (offset: number): Place => {
    const { file = root.file, line, column } = rawMap.placeAt(offset) ?? {};
    return { file: displayPath(file), line, column };
  };
  // esbuild accepts invalid regular expressions and any depth of nesting. Parsing its output finds both.
  const parsed = parseCode(code, placeAt, { sourceType: "script", allowAwaitOutsideFunction: true });
  refuseUnsupported(parsed.program, placeAt);
  refuseLostNames(parsed.program, placeAt, (file) => sources.ownModule(resolve(file)));

  const paths = Object.keys(files).filter((path) => !/^<(stdin>|define:)/.test(path));
  const isOwnModule = (path: string): boolean =>
    files[path].format !== "cjs" && !sources.isForeign(resolve(folder, path));
  const cleaning = cleaningEdits(code, parsed, paths);
  const inputs = [...paths.map((path) => sources.fileOf(resolve(folder, path))), ...(await sources.typeScriptInputs())];
  for (const file of inputs) assets?.inputs.add(file);
  const linkWorker = async (file: string): Promise<string> => {
    if (outer.includes(file)) {
      const fix = "Start all workers from a module that none of them imports.";
      throw new InputError({ place: { file: displayPath(file) }, cause: "This worker starts itself.", fix });
    }
    const worker = await linkSources(new Sources([{ file }], from.options, false), [...outer, file]);
    inputs.push(...worker.inputs);
    const named = await assets?.takeNamed(worker.map);
    const script = named ? inPrivateScope(named).code : "";
    return (await shrink(file, Buffer.from(script), "script")).toString();
  };
  for (const file of appliedSheets(bundled, folder)) assets?.styles.push(await assets.sheet(readSheet(file), file));
  const edits = [
    ...(await markerEdits({ program: parsed.program, placeAt, assets, linkWorker })),
    ...cleaning,
    ...unmarkingEdits(parsed.program),
    ...moduleRuleEdits(code, parsed.program, cleaning, isOwnModule),
  ].sort((a, b) => a.start - b.start);
  const edited = new SourceMap(withEdits(code, edits), () => bundleMappings(bundled, edits, folder));
  const map = from.options.marks?.applyTo(edited) ?? edited;
  // A classic script cannot await at its top level.
  const whole = (one: SourceMap): SourceMap =>
    awaits(parsed.program) ? one.between("(async () => {\n", "})();\n") : one;
  return { inputs, map: whole(map), reference: whole(withLexicalDeclarations(map)) };
}

function awaits(program: Program): boolean {
  const isAwait = (node: AnyNode): boolean => node.type === "AwaitExpression" || ("await" in node && node.await);
  return nodesOf(program, ({ type }) => !type.includes("Function")).some(isAwait);
}

/** The sheets that are imported for their effect, in the order in which modules run. */
function appliedSheets({ files, sources }: Bundle, folder: string): string[] {
  const seen = new Set<string>();
  const visit = (path: string): void => {
    if (seen.has(path)) return;
    seen.add(path);
    for (const imported of files[path]?.imports ?? []) visit(imported.path);
  };
  visit("<stdin>");
  const parts = [...seen].map((path) => sources.parts.get(resolve(folder, path)));
  return parts.flatMap((part) => (part && "isStyle" in part ? part.file : []));
}

/** What esbuild makes of a module. */
export function bundle(root: Root, minify: boolean): Promise<Bundle> {
  return bundleSources(new Sources([root], {}, false), minify);
}

async function bundleSources(sources: Sources, minify: boolean): Promise<Bundle> {
  const folder = dirname(sources.roots[0].file);
  const first = await runEsbuild(folder, sources, minify);
  const mistaken = mistakenForCommonJs(first.files, sources, folder);
  for (const file of mistaken) sources.modules.add(file);
  return mistaken.length > 0 ? runEsbuild(folder, sources, minify) : first;
}

async function runEsbuild(folder: string, sources: Sources, minify: boolean): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    // Importing the entry, rather than starting from it, drops its exports.
    stdin: { contents: sources.roots.map((_, index) => `import "${ENTRY}${index}";`).join("") },
    absWorkingDir: folder,
    tsconfig: await sources.tsconfig(),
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
    define: definitions(importMetaEnv(sources.options.assets), sources.options.define ?? {}),
    // An entry is a classic script, which has no import.meta. Decorators and `accessor` are compiled away.
    supported: { "import-meta": false, decorators: false },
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
  checkSize(new Map(shares.map(([path, { bytesInOutput }]) => [sources.fileOf(resolve(folder, path)), bytesInOutput])));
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
  return {
    file: displayPath(sources.fileOf(path)),
    ...(origin && { line: origin.line + 1, column: origin.column + 1 }),
  };
}

/** Each file is given to esbuild with more lines after it. An error in those means that the file left something open. */
function earlyEnd(
  { file, line }: NonNullable<Message["location"]>,
  folder: string,
  sources: Sources,
): Problem | undefined {
  const path = resolve(folder, file);
  const { text = "", code } = sources.loaded.get(path) ?? {};
  if (code === undefined || line <= new LineIndex(code, "script").starts.length) return undefined;
  const place = placesOfFile(sources.fileOf(path), text)(text.length);
  return { place, cause: ENDS_EARLY, fix: "Close the bracket that is still open." };
}

function toProblems({ id, text, location, detail }: Message, folder: string, sources: Sources): readonly Problem[] {
  if (detail instanceof InputError) return detail.problems;
  const unfinished = location && earlyEnd(location, folder, sources);
  if (unfinished) return [unfinished];
  const place = location ? placeOf(location, folder, sources) : undefined;
  const [, advice] = ADVICE.find(([start]) => id === start || text.startsWith(start)) ?? [];
  return [{ place, cause: text, ...advice }];
}
