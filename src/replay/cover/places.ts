/** Maps the code that a page ran back to the user's files. */
import type { Place } from "../../support/errors.js";
import { displayPath } from "../../support/files.js";
import { LineIndex } from "../../support/lines.js";
import type { Page } from "../verdict.js";

/** The part of a script that is the user's, and the line of each offset in it. */
export interface SourceRange {
  start: number;
  end: number;
  placeAt(offset: number): Place | undefined;
}

/** The page's program, if this script holds it. A target may respell its wrapper, but moves nothing. */
export function programIn({ program }: Page, code: string): SourceRange | undefined {
  if (!program) return undefined;
  const text = program.code.trim();
  const lead = program.code.indexOf(text);
  const found = code.length === program.code.length ? lead : code.indexOf(text);
  if (found < 0) return undefined;
  const placeAt = (offset: number): Place | undefined => {
    const place = program.placeAt(offset - found + lead);
    return place && { file: displayPath(place.file), line: place.line };
  };
  return { start: found, end: found + text.length, placeAt };
}

/** What jsdom puts around a module, which it can only run as a script. */
export const AS_MODULE = { before: '(async function () { "use strict"; ', after: "\n})()" };

/** Text without what depends on the encoding that it was read in. */
function asciiOf(text: string): string {
  return text.replace(/[^\t-~]/g, "");
}

/** The file beside the page that holds just this code. */
function fileOf({ files = {} }: Page, code: string): string | undefined {
  const sought = asciiOf(code);
  return Object.keys(files).find((path) => asciiOf(new TextDecoder().decode(files[path])) === sought);
}

/** For a page that is itself the user's: where a script stands in it or its files, unless it was made at run time. */
export function scriptIn(page: Page, script: string): SourceRange | undefined {
  if (page.program) return undefined;
  const start = script.startsWith(AS_MODULE.before) ? AS_MODULE.before.length : 0;
  const end = script.length - (start > 0 ? AS_MODULE.after.length : 0);
  const code = script.slice(start, end);
  const file = fileOf(page, code);
  const text = file ? code : new TextDecoder().decode(page.bytes).replace(/\r\n?/g, "\n");
  const found = text.indexOf(code);
  if (found < 0) return undefined;
  const lines = new LineIndex(text, "editor");
  const placeAt = (at: number): Place | undefined =>
    at < start ? undefined : { file: file ?? page.label, line: lines.positionOf(found + at - start).line + 1 };
  return { start, end, placeAt };
}
