import { sep } from "node:path";
import { inlineSafe } from "../compile/inline.js";
import type { SourceMap } from "../compile/source-map.js";
import type { Entry } from "../project/config.js";
import { recipeOf } from "../project/pipeline.js";
import { compileEntry, plainPage, tradedMaps } from "../project/prepare.js";
import type { Site } from "../replay/site.js";
import type { Place } from "../support/errors.js";
import { displayPath } from "../support/files.js";
import { targetNamed } from "../targets/index.js";
import { fingerprint } from "./fingerprint.js";

/** The plain build in its target's page, or else the author's own page, with the files beside it. */
export interface Readable {
  site: Site;
  /** Differs if anything that is served does. */
  served: string;
  /** Differs if the entry may. A comment or a line break in a module does not change it. */
  program: string;
  /** Of the linked code in the page, if there is any. */
  map: SourceMap | undefined;
  inputs: string[];
  /** Compiling warned of something, such as a missing file, that a new file may mend. */
  hasWarnings: boolean;
}

/** Does not wait for the type check. Throws an InputError if linking fails. */
export async function linkReadable(entry: Entry): Promise<Readable> {
  const { inputs, maps: written, warnings, ...compiled } = await compileEntry({ ...entry, typeCheck: false });
  const isPage = compiled.site?.page !== undefined;
  const recipe = recipeOf(entry, compiled);
  const maps = tradedMaps(written, recipe);
  const map = isPage ? maps.reference : maps.plain;
  const { bytes: page, files } = plainPage(recipe);
  const bytes = isPage ? page : targetNamed(recipe.target).plainPage(maps.plain.inline(), recipe.html);
  const mapped =
    isPage &&
    map &&
    Buffer.from(bytes)
      .toString()
      .replace(inlineSafe(map.code), () => map.inline());
  const site = { bytes: mapped ? Buffer.from(mapped) : bytes, files };
  const program = fingerprint([compiled.linked, recipe.html, compiled.site?.members]);
  return { site, served: fingerprint(site), program, map, inputs, hasWarnings: warnings.length > 0 };
}

/** The source of a line in a stack trace. `path` is a file's beside the page, "" for the page, or null for linked code. */
export function sourceOf(
  { map, inputs }: Readable,
  path: string | null,
  line: number,
  column: number,
): Place | undefined {
  if (path === null) {
    const found = map?.placeOf(line, column);
    return found && { file: displayPath(found.file), line: found.line, column: found.column };
  }
  // Linked code that stands in the page has moved the page's own lines.
  const isIt = (file: string): boolean =>
    path ? file.endsWith(sep + path.replaceAll("/", sep)) : !map && /\.html?$/i.test(file);
  const files = inputs.filter(isIt);
  const [file] = path ? files.sort((a, b) => a.length - b.length) : files;
  return file ? { file: displayPath(file), line, column } : undefined;
}
