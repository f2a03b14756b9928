import { inlineSafe } from "../compile/inline.js";
import type { Entry } from "../project/config.js";
import { recipeOf } from "../project/pipeline.js";
import { compileEntry, plainPage, tradedMaps } from "../project/prepare.js";
import type { Site } from "../replay/site.js";
import { targetNamed } from "../targets/index.js";
import type { Files } from "../targets/target.js";
import { fingerprint } from "./fingerprint.js";
import { Scripts } from "./scripts.js";

/** The plain build in its target's page, or else the author's own page, with the files beside it. */
export interface Readable {
  site: Site;
  /** What stands for some of the site's files when they are run, rather than read. */
  scriptFiles: Files;
  scripts: Scripts;
  /** Differs if anything that is served does. */
  served: string;
  /** Differs if the entry may. A comment or a line break in a module does not change it. */
  program: string;
  /** In characters of linked code. */
  length: number;
  inputs: string[];
  /** Compiling warned of something, such as a missing file, that a new file may mend. */
  hasWarnings: boolean;
}

/** Does not wait for the type check. Throws an InputError if linking fails. */
export async function linkReadable(entry: Entry): Promise<Readable> {
  const { inputs, maps: written, warnings, ...compiled } = await compileEntry({ ...entry, typeCheck: false });
  const recipe = recipeOf(entry, compiled);
  const maps = tradedMaps(written, recipe);
  const { bytes: page, files = {} } = plainPage(recipe);
  const scripts = new Scripts(entry.source, inputs);
  const bytes = compiled.site?.page
    ? scripts.addPage(page, maps.reference)
    : targetNamed(recipe.target).plainPage(inlineSafe(scripts.add(maps.plain)), recipe.html);
  const site = { bytes, files };
  return {
    site,
    scriptFiles: scripts.addFiles(files),
    scripts,
    served: fingerprint(site),
    program: fingerprint([entry.name, compiled.linked, recipe.html, compiled.site?.members]),
    length: compiled.linked.length,
    inputs,
    hasWarnings: warnings.length > 0,
  };
}
