/** Finds the page in a file, a folder or a zip. */

import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, resolve } from "node:path";
import { unzipFiles } from "../../pack/containers/zip.js";
import { InputError, type Problem, unlessRefused } from "../../support/errors.js";
import { displayPath, readBytes, writeWith } from "../../support/files.js";
import { elementsIn } from "../../syntax/html-elements.js";
import { isWithin, pathOf, Site } from "../assets/locate.js";
import { SizeLimit } from "../limits.js";
import { isFolder } from "../source-kinds.js";
import { attributeOf, decoded, type Element, encodingOf, isHtml, parsePage } from "./document.js";

const PAGE = "index.html";
/** A folder with one of these is a project, and holds much that is no part of its page. */
const PROJECT_FILES = ["package.json", "golf.config.json", "node_modules", ".git"];

/** The page of a folder, and whether all else in the folder belongs to it. */
export function pageOfFolder(folder: string): { page: string; isFinished: boolean } {
  const names = readdirSync(folder).sort();
  const page = names.findLast((name) => /^index\.html?$/i.test(name));
  if (page) return { page: join(folder, page), isFinished: !PROJECT_FILES.some((name) => names.includes(name)) };
  const fix = "Name the page, or the script where the program starts.";
  throw new InputError({ place: { file: displayPath(folder) }, cause: `This folder has no ${PAGE}.`, fix });
}

/** A zip's page, and the files in and below its folder. The page that lies highest counts. */
export function openZip(zip: string): { page: Uint8Array; files: Map<string, Uint8Array>; outside: string[] } {
  const place = { file: displayPath(zip) };
  let all: [string, Uint8Array][];
  try {
    new SizeLimit().admit(zip);
    all = [...unzipFiles(readBytes(zip))].filter(([name]) => !/(?:^|\/)(?:__MACOSX\/|\.)/.test(name));
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(...error.problems.map((problem) => ({ ...problem, place })))
      : error;
  }
  const pages = all.filter(([name]) => /\.html?$/i.test(name));
  const named = pages.filter(([name]) => posix.basename(name).toLowerCase() === PAGE);
  const [found] = (named.length > 0 || pages.length > 1 ? named : pages).sort(
    ([a], [b]) => a.split("/").length - b.split("/").length,
  );
  if (!found)
    throw new InputError({ place, cause: `The zip has no ${PAGE}.`, fix: "Unzip it, and name its page or script." });
  const top = found[0].replace(/[^/]*$/, "");
  const others = all.filter((file) => file !== found);
  return {
    page: found[1],
    files: new Map(others.flatMap(([name, bytes]) => (name.startsWith(top) ? [[name.slice(top.length), bytes]] : []))),
    outside: others.flatMap(([name]) => (name.startsWith(top) ? [] : name)),
  };
}

/**
 * Unpacks a zip into a temporary folder while `work` runs. `rename` turns a path in that folder into one in the zip,
 * and an InputError's paths are turned so.
 */
export async function withUnzipped<T>(
  zip: string,
  work: (page: string, rename: (path: string) => string, warnings: Problem[]) => Promise<T>,
): Promise<T> {
  const { page, files, outside } = openZip(zip);
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "golf-")));
  const rename = (text: string): string =>
    text.replaceAll(displayPath(folder), displayPath(zip)).replaceAll(folder, resolve(zip));
  try {
    for (const [name, bytes] of [...files, [PAGE, page] as const]) {
      const file = join(folder, name);
      writeWith(file, () => writeFileSync(file, bytes));
    }
    const cause = `Left out, since they are not in the folder of ${PAGE}: ${outside.join(", ")}.`;
    return await work(
      join(folder, PAGE),
      rename,
      outside.length > 0 ? [{ place: { file: displayPath(zip) }, cause }] : [],
    );
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(...error.problems.map((problem) => renamed(problem, rename)))
      : error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function renamed({ place, cause, fix }: Problem, rename: (path: string) => string): Problem {
  return { place: place && { ...place, file: rename(place.file) }, cause: rename(cause), fix };
}

/** The nearest `index.html` from a script's folder up to `root`, if it loads that script. */
export function pageThatLoads(script: string, root: string): string | undefined {
  let folder = dirname(script);
  while (!existsSync(join(folder, PAGE)) && folder !== root && isWithin(root, folder)) folder = dirname(folder);
  const page = join(folder, PAGE);
  if (!existsSync(page) || !existsSync(script) || isFolder(page)) return undefined;
  const bytes = readBytes(page);
  const site = new Site(realpathSync(root), realpathSync(folder));
  const loads = (element: Element): boolean =>
    isHtml(element, "script") && site.find(pathOf(attributeOf(element, "src") ?? "")) === realpathSync(script);
  const document = unlessRefused(() => parsePage(decoded(bytes, encodingOf(bytes)), page));
  return document && elementsIn(document).some(loads) ? page : undefined;
}
