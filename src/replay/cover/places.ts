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

/** For a page that is itself the user's file: where a script stands in it, unless it was made at run time. */
export function scriptIn({ label, bytes, program }: Page, code: string): SourceRange | undefined {
  if (program) return undefined;
  const markup = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  const found = markup.indexOf(code);
  if (found < 0) return undefined;
  const lines = new LineIndex(markup, "editor");
  return {
    start: 0,
    end: code.length,
    placeAt: (at) => ({ file: label, line: lines.positionOf(found + at).line + 1 }),
  };
}
