import { compile } from "../compile/index.js";
import type { SourceMap } from "../compile/source-map.js";
import type { Entry } from "../project/config.js";
import { recipeOf } from "../project/pipeline.js";
import { plainPage } from "../project/prepare.js";

/** The plain build in its target's page, with a source map. */
export interface Readable {
  page: Uint8Array;
  /** The linked program, which a comment or a line break does not change. */
  code: string;
  map: SourceMap;
  inputs: string[];
}

/** Does not wait for the type check. Throws an InputError if linking fails. */
export async function linkReadable(entry: Entry): Promise<Readable> {
  const { inputs, maps, ...compiled } = await compile(entry.source, { typeCheck: false });
  const { bytes } = plainPage(recipeOf(entry, { ...compiled, plain: maps.plain.inline() }));
  return { page: bytes, code: compiled.linked, map: maps.plain, inputs };
}
