/** TypeScript to JavaScript, by TypeScript's own compiler and with the whole program in view. */
import { basename } from "node:path";
import type TS from "typescript";
import { emitContextOf } from "./emit-context.js";
import { enumEdits } from "./enums.js";
import { fieldOrderEdits } from "./field-order.js";
import type { LinkOptions } from "./link-options.js";
import { createProgram, inputsOf, readTsconfig, type Tsconfig, withinStack } from "./program.js";
import type { Root } from "./source-kinds.js";
import { applying, type NodeEdits } from "./tree-edits.js";
import { ts } from "./typescript.js";

/** Overrides of the user's tsconfig. They change where and how code is written, and not what it does. */
const OUTPUT: TS.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  // What is emitted depends on no library type. This is the smallest that declares `Infinity`, which an enum may use.
  lib: ["lib.es5.d.ts"],
  noCheck: true,
  noEmit: false,
  noEmitOnError: false,
  emitDeclarationOnly: false,
  declaration: false,
  incremental: false,
  allowJs: false,
  checkJs: false,
  outFile: undefined,
  outDir: undefined,
  // Nothing is written, so `a.ts` and `a.tsx` may both give `a.js`.
  suppressOutputPathCheck: true,
  sourceMap: true,
  inlineSourceMap: false,
  emitBOM: false,
  newLine: ts.NewLineKind.LineFeed,
  removeComments: true,
  importHelpers: false,
  noEmitHelpers: false,
  rewriteRelativeImportExtensions: false,
};

export interface Emitted {
  /** The file's own text. */
  text: string;
  code: string;
  /** From `code` to `text`, as JSON. */
  map: string;
}

interface Opened {
  program: TS.Program;
  edits: NodeEdits;
  context: string;
}

/** Each file's last output, and all that went into it. A program that is watched is compiled on every save. */
const lastOutputs = new Map<string, { key: string; emitted: Emitted }>();

/** Emits the TypeScript files of one entry, all under the entry's tsconfig. */
export class Emitter {
  private readonly config: Tsconfig;
  private readonly opened: Opened[] = [];

  constructor(roots: readonly Root[], options: LinkOptions) {
    this.config = readTsconfig(roots, options);
  }

  /** The entry's tsconfig, if it is not one that esbuild finds by its name. */
  referencedTsconfig(): string | undefined {
    const { configFilePath: file } = this.config.options;
    return typeof file === "string" && basename(file) !== "tsconfig.json" ? file : undefined;
  }

  inputs(): string[] {
    return this.opened.flatMap(({ program }) => inputsOf(program));
  }

  /** Throws an InputError for a syntax error in the file, or in one that it imports. */
  emit(file: string): Emitted {
    const emits = (program: TS.Program): boolean => {
      const source = program.getSourceFile(file);
      return source !== undefined && !program.isSourceFileFromExternalLibrary(source);
    };
    // A .ts file that is imported from a .js file or lies in a package is in no program yet, so it gets a new one.
    const { program, edits, context } = this.opened.find(({ program }) => emits(program)) ?? this.open(file);
    const source = program.getSourceFile(file) as TS.SourceFile;
    const edited = [...edits.keys()].flatMap((node) => (node.getSourceFile() === source ? [node.pos, node.end] : []));
    const key = `${context} ${edited} ${source.text}`;
    const last = lastOutputs.get(file);
    if (last?.key === key) return last.emitted;

    const emitted = { text: source.text, code: "", map: "" };
    const keep = (name: string, contents: string): void => {
      emitted[name.endsWith(".map") ? "map" : "code"] = contents;
    };
    withinStack(source, () => program.emit(source, keep, undefined, false, { before: [applying(edits)] }));
    lastOutputs.set(file, { key, emitted });
    return emitted;
  }

  private open(root: string): Opened {
    const { options } = this.config;
    // Output is always ESNext, which is shortest. The tsconfig's target still decides how class fields behave.
    const hasNativeFields = (options.target ?? ts.ScriptTarget.ESNext) >= ts.ScriptTarget.ES2022;
    const { useDefineForClassFields = hasNativeFields } = options;
    const program = createProgram([root], {
      ...this.config,
      options: { ...options, ...OUTPUT, useDefineForClassFields },
    });
    const sources = program.getSourceFiles().filter((source) => !source.isDeclarationFile);
    const edits = withinStack(program.getSourceFile(root) as TS.SourceFile, () => {
      const enums = enumEdits(sources, program.getTypeChecker());
      return new Map([...enums, ...(useDefineForClassFields && !hasNativeFields ? fieldOrderEdits(sources) : [])]);
    });
    const opened = { program, edits, context: emitContextOf(program) };
    this.opened.push(opened);
    return opened;
  }
}
