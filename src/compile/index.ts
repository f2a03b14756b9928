import { realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError, type Problem } from "../support/errors.js";
import { decodeText, displayPath, readBytes, readText, withPlainLineEnds } from "../support/files.js";
import { Assets } from "./assets/index.js";
import { isWithin } from "./assets/locate.js";
import type { Compiled } from "./compiled.js";
import { inlineSafe } from "./inline.js";
import { checkSize, SizeLimit } from "./limits.js";
import type { Constant } from "./marks/allowance.js";
import { Marks } from "./marks/index.js";
import { siteOf } from "./page/site.js";
import { isClassicScript, withDefinitions } from "./script.js";
import { holdsPage, isFolder, isSourceFile, isTypeScript, isZipFile, type Root } from "./source-kinds.js";
import { identityMap, inPrivateScope, type SourceMap } from "./source-map.js";

export interface CompileOptions {
  /** False skips the type check, which changes no code. Default true. */
  typeCheck?: boolean;
  /** The path of a file that declares globals, such as a shim's. */
  typings?: string;
  /** Names, such as `DEBUG`, and what to put in their place. A string is code. */
  define?: Readonly<Record<string, unknown>>;
  /** Values for the constants that have a `@golf` tag, by name. */
  values?: Readonly<Record<string, Constant>>;
  /** The project's folder, outside which a file must be imported or listed. Default: the source's. */
  root?: string;
  /** The paths of files to take in, even if nothing names them. */
  assets?: readonly string[];
  /** The markup that is given for a script, which may name files too. */
  html?: string;
  /** What the entry holds: only a script, a page, or a page and files beside it. Default: a page. */
  holds?: "script" | "page" | "files";
}

export interface CompiledFile extends Compiled {
  /** The real path of every file that went into the program, or into its type check. */
  inputs: string[];
  /** From `plain`, from `linked`, and from the linked modules in a page's reference, to those files. */
  maps: { plain: SourceMap; linked: SourceMap; reference?: SourceMap };
  /** What the user should know, such as a file that is missing or a script that could not be merged. */
  warnings: Problem[];
}

/**
 * Type-checks and links the program that starts at `source`: a script, a page, or a folder or zip with a page. Throws
 * an InputError with file, line and cause.
 */
export async function compile(source: string, options: CompileOptions = {}): Promise<CompiledFile> {
  if (holdsPage(source)) return compileSite(source, options);
  checkKind(source);
  new SizeLimit().admit(source);
  const text = readText(source);
  const file = realpathSync(source);
  return compileFrom({ file }, text, options, assetsFor(file, options));
}

/** Like `compile`, for a program with no imports that is in no file. `name` stands for one, with its extension. */
export async function compileText(name: string, code: string, options: CompileOptions = {}): Promise<CompiledFile> {
  const file = resolve(name);
  checkKind(file);
  checkSize(new Map([[file, Buffer.byteLength(code)]]));
  const text = withPlainLineEnds(decodeText(Buffer.from(code), file));
  return compileFrom({ file, text }, text, options);
}

function checkKind(file: string): void {
  if (isSourceFile(file)) return;
  const cause = "An entry must be a .ts or .js file, an .html page, or a folder or a .zip with an index.html.";
  throw new InputError({ place: { file: displayPath(file) }, cause });
}

function assetsFor(
  page: string,
  { root, holds, assets: listed }: CompileOptions,
  keepsAll = false,
  named?: string[],
): Assets {
  const isInProject = root !== undefined && !keepsAll && isWithin(realpathSync(root), page);
  return new Assets({
    root: isInProject ? root : dirname(page),
    page,
    hasMembers: holds === "files",
    listed,
    keepsAll,
    named,
  });
}

async function compileFrom(root: Root, text: string, options: CompileOptions, assets?: Assets): Promise<CompiledFile> {
  const { file } = root;
  const { define } = options;
  const marks = new Marks(options.values);
  const isModule = isTypeScript(file) || !isClassicScript(text, file) || /\.mjs$/i.test(file);
  const inputs = [file];
  let [plain, linked] = [identityMap({ file, text }), identityMap({ file, text })];
  if (isModule) {
    const checks = isTypeScript(file) && options.typeCheck !== false;
    const checked = checks
      ? (await import("./type-check.js")).typeCheck(root, options.typings, { assets, define })
      : [];
    const {
      inputs: linkedFiles,
      map,
      reference,
    } = await (await import("./link.js")).link(root, { assets, define, marks });
    inputs.splice(0, 1, ...linkedFiles, ...checked);
    [plain, linked] = [reference, map];
  } else plain = linked = await withDefinitions(marks.applyTo(plain), define);

  linked = (await assets?.takeNamed(linked)) ?? linked;
  const styles = assets?.styles.length ? `<style>${assets.styles.join("")}</style>` : undefined;
  if (styles && options.holds === "script") {
    const statement = `document.head.insertAdjacentHTML("beforeend", ${JSON.stringify(styles)});\n`;
    [plain, linked] = [plain.between(statement, ""), linked.between(statement, "")];
  }
  const markup =
    options.html && assets && options.holds !== "script" ? await withFiles(options.html, assets) : undefined;
  const files = assets && (await siteOf(assets));
  const hasSite = files && (styles || Object.keys(files.originals).length > 0);
  if (isModule) plain = inPrivateScope(plain);
  return {
    plain: inlineSafe(plain.code),
    linked: linked.code,
    isModule,
    ...(hasSite && { site: { ...files, markup, styles: options.holds === "script" ? undefined : styles } }),
    inputs: [...new Set([...inputs, ...(assets?.inputs ?? [])])],
    maps: { plain, linked },
    ...(marks.list.length > 0 && { marks: marks.list }),
    warnings: [...(assets?.warnings ?? []), ...marks.warnings],
  };
}

/** Takes in the files that some markup names, as if the program had it in a string. */
async function withFiles(html: string, assets: Assets): Promise<string> {
  return JSON.parse((await assets.takeNamed(`(${JSON.stringify(html)})`)).slice(1, -1));
}

async function compileSite(source: string, options: CompileOptions): Promise<CompiledFile> {
  const { pageOfFolder, renamed, withUnzipped } = await import("./page/input.js");
  if (isFolder(source)) {
    const { page, isFinished } = pageOfFolder(source);
    return compileWhole(page, options, isFinished);
  }
  if (!isZipFile(source)) return compileWhole(source, options, false);
  return withUnzipped(source, async (page, rename, warnings) => {
    const { maps, ...compiled } = await compileWhole(page, options, true);
    const listed = options.assets?.map((file) => realpathSync(file)) ?? [];
    // A zip may be a stranger's, so even its imports stay inside it.
    const outside = compiled.inputs.find((file) => !isWithin(dirname(page), file) && !listed.includes(file));
    if (outside) {
      const cause = `Its code imports ${outside}, which is not in the zip.`;
      throw new InputError({ place: { file: displayPath(source) }, cause, fix: "Unzip it, and build its page." });
    }
    return {
      ...compiled,
      inputs: [realpathSync(source), ...(options.assets ?? [])],
      maps: {
        plain: maps.plain.renamed(rename),
        linked: maps.linked.renamed(rename),
        reference: maps.reference?.renamed(rename),
      },
      warnings: [...warnings, ...compiled.warnings.map((problem) => renamed(problem, rename))],
    };
  });
}

async function compileWhole(
  source: string,
  options: CompileOptions,
  isFinished: boolean,
  named?: string[],
): Promise<CompiledFile> {
  new SizeLimit().admit(source);
  readBytes(source);
  const file = realpathSync(source);
  const assets = assetsFor(file, options, isFinished, named);
  const marks = new Marks(options.values);
  const { compilePage } = await import("./page/index.js");
  const { map, isModule, reference, inputs, site } = await compilePage(file, assets, { ...options, isFinished, marks });
  if (!named && assets.doubled.length > 0) return compileWhole(source, options, isFinished, assets.doubled);
  const plain = isModule ? inPrivateScope(map) : map;
  return {
    plain: inlineSafe(plain.code),
    linked: map.code,
    isModule,
    site,
    inputs: [...new Set([...assets.inputs, ...inputs])],
    maps: { plain, linked: map, reference },
    ...(marks.list.length > 0 && { marks: marks.list }),
    warnings: [...assets.warnings, ...marks.warnings],
  };
}
