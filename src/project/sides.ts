/** Makes a page of each file that `verify` is given. */
import { existsSync } from "node:fs";
import { dirname, extname, parse, resolve } from "node:path";
import { Site } from "../compile/assets/locate.js";
import { type CompiledFile, compile } from "../compile/index.js";
import { isUndeclaredUtf8, markedAsUtf8 } from "../compile/page/document.js";
import { openZip, pageOfFolder } from "../compile/page/input.js";
import { isFolder, isPage, isSourceFile, isTypeScript, isZipFile } from "../compile/source-kinds.js";
import { placesIn } from "../compile/source-map.js";
import { assumptionsOf } from "../passes/assumptions.js";
import { isTrade } from "../passes/trades/index.js";
import type { Page, Program } from "../replay/verdict.js";
import { tradedOf } from "../search/variant.js";
import { InputError } from "../support/errors.js";
import { displayPath, readBytes } from "../support/files.js";
import { markupFor, type Target, targetNamed } from "../targets/index.js";
import { runsScript, withStyles } from "../targets/markup.js";
import { textOf } from "../targets/script.js";
import { unpack } from "../unpack/lazy.js";
import { loadConfig, type Settings } from "./config.js";
import { SAVED_SEARCH_EXTENSION, savedSearchFile } from "./layout.js";
import { recipeOf } from "./pipeline.js";
import { tradedMaps } from "./prepare.js";
import { readSavedSearch } from "./saved.js";

/** The path of a page, zip, script or source, or a page itself. */
export type Side = string | Page;

interface Opened {
  label: string;
  program?: Program;
  files?: Page["files"];
  /** The side is a whole page, so its program is not one to find markup for. */
  isWhole?: boolean;
  /** The page as its author wrote it, if the side is one. */
  written?: Uint8Array;
  /** For a page with one script, the markup before it, which the other side can be given too. */
  markup?: string;
  pageIn(target: Target, markup: string): Uint8Array;
}

/** Whether a file must be compiled first. A classic script is compared as it is. */
function isModule(file: string): boolean {
  if (isTypeScript(file) || extname(file) === ".mjs") return true;
  return isSourceFile(file) && /^\s*(import|export)\b(?!\s*\()/m.test(textOf(readBytes(file)));
}

/** Whether a page has modules or names a file of its project. Any other is compared as it is, whatever is in it. */
function namesFiles(page: Uint8Array, file: string): boolean {
  const text = textOf(page);
  const site = new Site(dirname(file), dirname(file));
  return (
    /<script[^>]*\bmodule\b/i.test(text) ||
    (text.match(/(?<![\w./-])[\w./-]+\.[a-z]\w*/gi) ?? []).some((path) => site.find(path))
  );
}

function markupOf(page: Uint8Array): string | undefined {
  const [markup, ...scripts] = textOf(page).split(/<script>/i);
  return scripts.length === 1 && runsScript(markup) ? markup : undefined;
}

/** The markup of the source that a page was built from, if its saved search says that the page's own is another. */
function expectedMarkup(page: string): string | undefined {
  const saved = page.replace(/\.html?$/i, SAVED_SEARCH_EXTENSION);
  return existsSync(saved) ? readSavedSearch(saved).html : undefined;
}

/** Markup is inferred from calls such as `getElementById`, which only the unpacked text shows. */
async function unpacked(code: string): Promise<string> {
  try {
    return (await unpack(code)).text;
  } catch (error) {
    // Replay says what is wrong with such a script.
    if (error instanceof InputError) return code;
    throw error;
  }
}

/** Reads one side. The reference gets its trades. A script that is the reference runs in the global scope, even where the contest's shim would wrap it. */
async function open(side: Side, root: string, isReference: boolean, given: Settings): Promise<Opened> {
  if (typeof side !== "string") return { ...side, pageIn: () => side.bytes };
  const file = resolve(root, side);
  const label = displayPath(file);
  if (isZipFile(file)) {
    const { page, files } = openZip(file);
    return { label, files: Object.fromEntries(files), written: page, pageIn: () => page };
  }
  // A source is compared with the values that `build` chose for its constants.
  const withValues = async (): Promise<CompiledFile> => {
    const { name = parse(file).name, define, assets } = loadConfig(root).find(({ source }) => source === file) ?? {};
    const options = { typeCheck: false, holds: "files", root, define, assets } as const;
    const [asWritten, savedFile] = [await compile(file, options), savedSearchFile(root, name)];
    const values = asWritten.marks && existsSync(savedFile) && readSavedSearch(savedFile).values;
    return values ? compile(file, { ...options, values }) : asWritten;
  };
  const entry = isReference ? loadConfig(root).find(({ source }) => source === file) : undefined;
  const assume = isReference ? assumptionsOf(given.assume ?? entry?.assume ?? []) : [];
  const hasTrades = assume.some(isTrade);
  const compiled = async (): Promise<CompiledFile> => {
    const found = await withValues();
    if (!hasTrades) return found;
    const recipe = recipeOf({ target: given.target ?? entry?.target, html: given.html ?? entry?.html, assume }, found);
    return { ...found, ...tradedOf(recipe).compiled, maps: tradedMaps(found.maps, recipe) };
  };
  if (isFolder(file) || (isPage(file) && (hasTrades || namesFiles(readBytes(file), file)))) {
    const { site, maps } = await compiled();
    const bytes = site?.page?.reference as Uint8Array;
    const written = readBytes(isFolder(file) ? pageOfFolder(file).page : file);
    return { label, program: maps.reference, files: site?.originals, isWhole: true, written, pageIn: () => bytes };
  }
  if (isModule(file) || (isSourceFile(file) && (hasTrades || readBytes(file).includes("@golf")))) {
    const { plain, maps, site } = await compiled();
    const pageIn: Opened["pageIn"] = (target, markup) => target.plainPage(plain, withStyles(markup, site?.styles));
    return { label, program: maps.plain, files: site?.originals, pageIn };
  }

  const bytes = readBytes(file);
  const extension = extname(file).toLowerCase();
  if (isPage(file))
    return { label, markup: expectedMarkup(file) ?? markupOf(bytes), written: bytes, pageIn: () => bytes };
  if (!isSourceFile(file) && extension !== ".txt") {
    const fix = "Give an .html page, a .zip, a .js script or a .ts source.";
    throw new InputError({ place: { file: label }, cause: "Cannot tell what kind of file this is.", fix });
  }
  const code = textOf(bytes);
  return {
    label,
    program: { code, placeAt: placesIn({ file, text: code }) },
    pageIn(target, markup) {
      if (isReference && target.shim?.evaluates) return target.plainPage(code, markup);
      return (target.extension === ".js" ? target : targetNamed("script")).page(bytes, markup);
    },
  };
}

function leavesUtf8Undeclared({ written, files = {} }: Opened): boolean {
  const code = Object.entries(files).flatMap(([name, bytes]) => (/\.(?:js|css)$/i.test(name) ? [bytes] : []));
  return written !== undefined && isUndeclaredUtf8(written, code);
}

/** Gives both sides one target and markup: from the options, else the config, else the other page, else inferred. */
export async function openSides(sides: [Side, Side], root: string, given: Settings): Promise<[Page, Page]> {
  const opened = [await open(sides[0], root, true, given), await open(sides[1], root, false, given)];
  const code = opened.find(({ program, isWhole }) => program && !isWhole)?.program?.code;
  const sources = sides.flatMap((side) => (typeof side === "string" ? resolve(root, side) : []));
  const entry = code === undefined ? undefined : loadConfig(root).find(({ source }) => sources.includes(source));
  const target = targetNamed(given.target ?? entry?.target);
  const html = given.html ?? (target.shim ? undefined : entry ? entry.html : (opened[0].markup ?? opened[1].markup));
  const isInferred = html === undefined && !target.shim;
  const markup = code === undefined ? "" : markupFor(target, html, isInferred ? await unpacked(code) : code);
  // A first page that counts on being read as UTF-8 is read so, as by `build`. Only then may the second count on it too.
  const assumesUtf8 = leavesUtf8Undeclared(opened[0]);
  const [a, b] = opened.map((side) => {
    const { label, program, files } = side;
    const bytes = side.pageIn(target, markup);
    return { label, program, files, bytes: assumesUtf8 && leavesUtf8Undeclared(side) ? markedAsUtf8(bytes) : bytes };
  });
  if (a.label !== b.label) return [a, b];
  // A file may be compared with itself.
  a.label += " (first)";
  b.label += " (second)";
  return [a, b];
}
