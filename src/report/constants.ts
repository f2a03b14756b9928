import { namedValuesIn } from "../compile/named-values.js";
import type { SourceFile } from "../compile/source-map.js";
import { displayPath } from "../support/files.js";
import type { Constant, LineCost, SourceLine } from "./types.js";

/** The named values that are literals, or whose lines left no code, each with the lines that use it. */
export function constantsOf(files: readonly SourceFile[], lines: readonly LineCost[]): Constant[] {
  const shown = ({ file, line }: SourceLine): SourceLine => ({ file: displayPath(file), line });
  const keyOf = ({ file, line }: SourceLine): string => `${line} ${file}`;
  const withCode = new Set(lines.map(keyOf));
  return namedValuesIn(files)
    .filter(({ place, isLiteral }) => isLiteral || !withCode.has(keyOf(shown(place))))
    .map(({ name, place, uses }) => ({
      name,
      ...shown(place),
      uses: [...new Map(uses.map((use) => [keyOf(use), shown(use)])).values()],
    }));
}
