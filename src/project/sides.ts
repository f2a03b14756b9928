/** Makes a page of each file that `verify` is given. */
import { extname, resolve } from "node:path";
import { compile } from "../compile/index.js";
import { isSourceFile, isTypeScript } from "../compile/source-kinds.js";
import { placesIn } from "../compile/source-map.js";
import type { Page, Program } from "../replay/verdict.js";
import { InputError } from "../support/errors.js";
import { displayPath, readBytes } from "../support/files.js";
import { markupFor, type Target, targetNamed } from "../targets/index.js";
import { runsScript } from "../targets/markup.js";
import { textOf } from "../targets/script.js";
import { unpack } from "../unpack/lazy.js";
import { loadConfig, type Settings } from "./config.js";

/** The path of a page, zip, script or source, or a page itself. */
export type Side = string | Page;

interface Opened {
  label: string;
  program?: Program;
  /** For a page with one script, the markup before it, which the other side can be given too. */
  markup?: string;
  pageIn(target: Target, markup: string): Uint8Array;
}

/** Whether a file must be compiled first. A classic script is compared as it is. */
function isModule(file: string): boolean {
  if (isTypeScript(file) || extname(file) === ".mjs") return true;
  return isSourceFile(file) && /^\s*(import|export)\b(?!\s*\()/m.test(textOf(readBytes(file)));
}

function markupOf(page: Uint8Array): string | undefined {
  const [markup, ...scripts] = textOf(page).split(/<script>/i);
  return scripts.length === 1 && runsScript(markup) ? markup : undefined;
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

function unzipped(zip: Uint8Array, file: string): Uint8Array {
  try {
    return targetNamed("js13k").page(zip, "");
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(...error.problems.map((problem) => ({ ...problem, place: { file } })));
  }
}

/** Reads one side. A script that is the reference runs in the global scope, even where the contest's shim would wrap it. */
async function open(side: Side, root: string, isReference: boolean): Promise<Opened> {
  if (typeof side !== "string") return { ...side, pageIn: () => side.bytes };
  const file = resolve(root, side);
  const label = displayPath(file);
  if (isModule(file)) {
    const { plain, maps } = await compile(file, { typeCheck: false });
    return { label, program: maps.plain, pageIn: (target, markup) => target.plainPage(plain, markup) };
  }

  const bytes = readBytes(file);
  const extension = extname(file).toLowerCase();
  if (/^\.html?$/.test(extension)) return { label, markup: markupOf(bytes), pageIn: () => bytes };
  if (extension === ".zip") return { label, pageIn: () => unzipped(bytes, label) };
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

/** Gives both sides one target and markup: from the options, else the config, else the other page, else inferred. */
export async function openSides(sides: [Side, Side], root: string, given: Settings): Promise<[Page, Page]> {
  const opened = [await open(sides[0], root, true), await open(sides[1], root, false)];
  const code = opened.find(({ program }) => program)?.program?.code;
  const sources = sides.flatMap((side) => (typeof side === "string" ? resolve(root, side) : []));
  const entry = code === undefined ? undefined : loadConfig(root).find(({ source }) => sources.includes(source));
  const target = targetNamed(given.target ?? entry?.target);
  const html = given.html ?? (target.shim ? undefined : (entry?.html ?? opened[0].markup ?? opened[1].markup));
  const isInferred = html === undefined && !target.shim;
  const markup = code === undefined ? "" : markupFor(target, html, isInferred ? await unpacked(code) : code);
  const [a, b] = opened.map(({ label, program, pageIn }) => ({ label, program, bytes: pageIn(target, markup) }));
  if (a.label !== b.label) return [a, b];
  // A file may be compared with itself.
  a.label += " (first)";
  b.label += " (second)";
  return [a, b];
}
