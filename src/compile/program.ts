/** Opens a user's files and tsconfig as a TypeScript program. */
import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type TS from "typescript";
import { InputError, type Place, type Problem } from "../support/errors.js";
import { displayPath, readText } from "../support/files.js";
import { checkJsonText } from "../support/json.js";
import { placeInText } from "../support/lines.js";
import { getOrInsert } from "../support/maps.js";
import { unlessTooDeep } from "../syntax/depth.js";
import { SizeLimit, tooDeep } from "./limits.js";
import type { LinkOptions } from "./link-options.js";
import { isGivenAsText, isTypeScript, type Root } from "./source-kinds.js";
import { BAD_PATTERN } from "./syntax.js";
import { IMPORT_DECLARATIONS } from "./text-imports.js";
import { nodesOf } from "./tree-edits.js";
import { parseIfShallow, ts } from "./typescript.js";

const MAX_PROBLEMS = 20;
/** The deepest nesting that TypeScript's recursive parser, checker and emitter all manage on Node's stack. */
const MOST_DEPTH = 500;

const DEFAULTS: TS.CompilerOptions = { strict: true, target: ts.ScriptTarget.ESNext, types: [] };

/** esbuild does the linking, so modules resolve as it resolves them, whatever the tsconfig would emit. */
const OVERRIDES: TS.CompilerOptions = {
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  // For an entry named in capitals, such as GAME.TS.
  allowNonTsExtensions: true,
  resolveJsonModule: true,
  skipLibCheck: true,
  noEmit: true,
  composite: false,
};

const IGNORED_CODES = new Set([
  6059, // A file is outside `rootDir`, which only says where output would go.
  7016, // An imported JavaScript module has no types: it is `any`.
  18002, // The tsconfig's list of files is empty: the entry is the list.
  18003, // The tsconfig includes no files.
]);
/** "The parser expected to find a '}' to match the '{' token here." */
const UNMATCHED_BRACKET = 1007;
const NO_TYPE_DEFINITIONS = 2688;

const LIB_FOLDER = dirname(ts.getDefaultLibFilePath({}));
const OWN_DECLARATIONS = "/golf-imports.d.ts";

/** Parsing the lib files is most of the work, so programs share them. */
const parsedLibs = new Map<string, TS.SourceFile>();

export interface Tsconfig {
  options: TS.CompilerOptions;
  /** The declaration files that every program gets, whether or not it imports them. */
  declarations: string[];
  /** Declares the names that the linker fills in. */
  defined: string;
  root: Root;
}

function isDeclarationFile(file: string): boolean {
  return /\.d\.[cm]?ts$/.test(file);
}

function parseTsconfig(file: string): TS.ParsedCommandLine | undefined {
  checkJsonText(ts.sys.readFile(file) ?? "", displayPath(file));
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (error: TS.Diagnostic): void => failOn([error]) };
  const config = ts.getParsedCommandLineOfConfigFile(file, undefined, host);
  if (config) failOn(ts.getConfigFileParsingDiagnostics(config), file);
  return config;
}

/** The nearest tsconfig. If that only refers to others, as in Vite's templates, the one of them that includes the file. */
function tsconfigOf(source: string): TS.ParsedCommandLine | undefined {
  const file = ts.findConfigFile(dirname(source), ts.sys.fileExists);
  const config = file ? parseTsconfig(file) : undefined;
  const references = config?.fileNames.length === 0 ? (config.projectReferences ?? []) : [];
  const others = references.map(ts.resolveProjectReferencePath).filter(existsSync).map(parseTsconfig);
  return others.find((other) => other?.fileNames.some((name) => resolve(name) === source)) ?? config;
}

/** The settings of a program's tsconfig, or strict defaults. Throws an InputError if it has errors. */
export function readTsconfig(roots: readonly Root[], { assets, define = {} }: LinkOptions): Tsconfig {
  const root = roots.find(({ file }) => isTypeScript(file)) ?? roots[0];
  const config = isGivenAsText(root) ? undefined : tsconfigOf(root.file);
  const paths = { "/*": assets?.site.tops.map((top) => `${top}/*`) ?? [], ...config?.options.paths };
  return {
    options: {
      pathsBasePath: dirname(root.file),
      ...DEFAULTS,
      ...config?.options,
      ...OVERRIDES,
      ...(assets && { paths }),
    },
    declarations: [...(config?.fileNames.filter(isDeclarationFile) ?? []), OWN_DECLARATIONS],
    defined: Object.keys(define)
      .map((name) => name.split(".")[0])
      .filter((name) => /^[\w$]+$/.test(name) && name !== "import")
      .map((name) => `declare var ${name}: any;`)
      .join(""),
    root,
  };
}

/** Parses all that `roots` reach. Throws an InputError for a syntax error, or a file that is past a limit. */
export function createProgram(roots: string[], { options, declarations, defined, root }: Tsconfig): TS.Program {
  const host = ts.createCompilerHost(options);
  const limit = new SizeLimit();
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  if (isGivenAsText(root))
    host.fileExists = (file) => dirname(file) === LIB_FOLDER || roots.some((one) => resolve(file) === one);
  host.getSourceFile = (file, language) => {
    if (file === OWN_DECLARATIONS) return ts.createSourceFile(file, IMPORT_DECLARATIONS + defined, language);
    if (!host.fileExists(file)) return undefined;
    if (dirname(file) === LIB_FOLDER) return getOrInsert(parsedLibs, file, () => parseLib(file, language));
    if (root.text !== undefined && resolve(file) === root.file) return parseFile(file, root.text, language);
    if (!isDeclarationFile(file)) limit.admit(file);
    const text = readText(file);
    if (file.endsWith(".json")) checkJsonText(text, displayPath(file));
    return parseFile(file, text, language);
  };
  const program = ts.createProgram([...roots, ...declarations], options, host);
  failOn(program.getSyntacticDiagnostics());
  return program;
}

/** The files that a program read besides TypeScript's own: modules, declarations and the tsconfig. */
export function inputsOf(program: TS.Program): string[] {
  const files = program
    .getSourceFiles()
    .filter((file) => !program.isSourceFileDefaultLibrary(file) && file.fileName !== OWN_DECLARATIONS)
    .map(({ fileName }) => fileName);
  const { configFilePath } = program.getCompilerOptions();
  return [...files, ...(typeof configFilePath === "string" ? [configFilePath] : [])].map((file) =>
    existsSync(file) ? realpathSync(file) : file,
  );
}

/** Most of a lib file is documentation, which a regular expression skips faster than the parser does. */
function parseLib(file: string, language: TS.ScriptTarget | TS.CreateSourceFileOptions): TS.SourceFile {
  return ts.createSourceFile(file, readText(file).replace(/^ *\/\*\*.*?\*\//gms, ""), language);
}

/** Throws an InputError if the file is nested too deeply. */
function parseFile(file: string, text: string, language: TS.ScriptTarget | TS.CreateSourceFileOptions): TS.SourceFile {
  const refuse = (offset: number): never => {
    throw tooDeep(placeInText(displayPath(file), text, offset));
  };
  const parseUpTo = (end: number): TS.SourceFile | undefined => {
    const source = parseIfShallow(file, text.slice(0, end), language);
    const deepest = source && deepestIn(source);
    return deepest && deepest.depth > MOST_DEPTH ? refuse(deepest.node.getStart(source)) : source;
  };
  const whole = parseUpTo(text.length);
  if (whole) return whole;
  // The parser overflowed the stack. To say where, find the longest start of the file that it still gets through.
  let [fits, overflows] = [0, text.length];
  while (overflows - fits > 1) {
    const middle = (fits + overflows) >> 1;
    if (parseUpTo(middle)) fits = middle;
    else overflows = middle;
  }
  return refuse(fits);
}

/** How much one level counts as nesting. TypeScript reads `a + b + c` in a loop, and an `else if` with little stack. */
function weightOf(parent: TS.Node, child: TS.Node): number {
  if (ts.isBinaryExpression(parent) && ts.isBinaryExpression(child) && child === parent.left) return 0;
  return ts.isIfStatement(parent) && ts.isIfStatement(child) ? 0.4 : 1;
}

/** The first node past the limit, or else the deepest. */
function deepestIn(source: TS.SourceFile): { node: TS.Node; depth: number } {
  const pending = [{ node: source as TS.Node, depth: 0 }];
  let [deepest] = pending;
  for (const next of pending) {
    const { node, depth } = next;
    if (depth > deepest.depth) deepest = next;
    if (depth > MOST_DEPTH) break;
    node.forEachChild((child) => void pending.push({ node: child, depth: depth + weightOf(node, child) }));
  }
  return deepest;
}

/** Runs TypeScript on a file, and makes a stack overflow an InputError. A long chain of inferred types can cause one. */
export function withinStack<T extends object>(source: TS.SourceFile, stage: () => T): T {
  const result = unlessTooDeep(stage);
  if (result) return result;
  throw new InputError({
    place: placeInText(displayPath(source.fileName), source.text, deepestIn(source).node.getStart(source)),
    cause: "TypeScript ran out of stack on this file, which is nested most deeply here.",
    fix: "Split this code up, or write out the types that are inferred through a long chain of declarations.",
  });
}

/** Throws an InputError if any of the diagnostics is an error. Its message ends with `advice`. */
export function failOn(diagnostics: readonly TS.Diagnostic[], fallbackFile?: string, ...advice: Problem[]): void {
  const errors = diagnostics.filter(
    (one) => one.category === ts.DiagnosticCategory.Error && !IGNORED_CODES.has(one.code) && !lacksViteTypes(one),
  );
  if (errors.length === 0) return;
  const problems = errors.slice(0, MAX_PROBLEMS).map((error) => toProblem(error, fallbackFile));
  if (errors.length > MAX_PROBLEMS) problems.push({ cause: `And ${errors.length - MAX_PROBLEMS} more.` });
  throw new InputError(...problems, ...advice);
}

/** Vite need not be installed, since golf declares the same things. */
function lacksViteTypes({ code, messageText }: TS.Diagnostic): boolean {
  return code === NO_TYPE_DEFINITIONS && ts.flattenDiagnosticMessageText(messageText, "").includes("'vite/client'");
}

function placeOf({ file, start = 0 }: TS.DiagnosticRelatedInformation): Place | undefined {
  return file && placeInText(displayPath(file.fileName), file.text, start);
}

function toProblem(diagnostic: TS.Diagnostic, fallbackFile?: string): Problem {
  const cause = `${ts.flattenDiagnosticMessageText(diagnostic.messageText, "\n")} (TS${diagnostic.code})`;
  const place = placeOf(diagnostic) ?? (fallbackFile ? { file: displayPath(fallbackFile) } : undefined);
  const { file, start = 0 } = diagnostic;
  const isInPattern = (node: TS.Node): boolean =>
    ts.isRegularExpressionLiteral(node) && node.getStart(file) <= start && start < node.end;
  // TypeScript's own words, such as "')' expected", do not say that it is reading a pattern.
  if (file && nodesOf([file]).some(isInPattern))
    return { place, ...BAD_PATTERN, cause: `${BAD_PATTERN.cause} ${cause}` };
  const opening = diagnostic.relatedInformation?.find(({ code }) => code === UNMATCHED_BRACKET);
  return { place, cause, ...(opening && { fix: `Close the bracket that opens on line ${placeOf(opening)?.line}.` }) };
}
