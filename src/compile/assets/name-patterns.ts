/** Finds the files that a name may stand for when part of it is worked out as the program runs. */
import { posix } from "node:path";
import { isPrivate, pathOf } from "./locate.js";
import { HOLE } from "./strings.js";

/** The files of a project's tools, which no game loads. */
const TOOLING = /\.(config\.\w+|[cm]?tsx?|md|lock)$/i;
const MOST_HOLES = 6;

export interface Match {
  name: string;
  /** The words that the program would have to come up with, in the file's folders and in its own name. */
  folderWords: string[];
  fileWords: string[];
}

/**
 * A name as a pattern, if it looks like a file's. `img/` may be the start of a longer one, and `a.png` its end.
 * `isLoaded` says that it is known to be a URL.
 */
export function patternOf(text: string, isLoaded: boolean): string | undefined {
  const path = pathOf(text);
  const [hasFolder, hasExtension] = [/^[^\0]*[\w-]\//.test(path), /\.[a-z]\w{1,10}$/i.test(path)];
  const isNamed = hasFolder || hasExtension || /[\w-]\.\0$|\w\/\0/.test(path) || (isLoaded && /[\w.]/.test(path));
  if (!isNamed || /[\n<>(){};:]/.test(path) || path.split(HOLE).length > MOST_HOLES + 1) return undefined;
  const whole = posix.normalize(`/${path}`).slice(1);
  if (path.includes(HOLE)) return whole;
  if (isLoaded) return undefined;
  return hasExtension ? HOLE + whole : whole + HOLE;
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
}

export function matchesOf(pattern: string, names: Iterable<string>): Match[] {
  const pieces = pattern.split(HOLE).map((piece) => piece.replace(/[$(-+.?[-^{|}]/g, "\\$&"));
  const expression = new RegExp(`^${pieces.join("(.*)")}$`);
  // All that is in a folder which the program names may be meant.
  const namesFolder = /^\0?\/?[^\0/]+\//.test(pattern);
  return [...names].flatMap((name) => {
    const [, ...holes] = expression.exec(name) ?? expression.exec(`/${name}`) ?? [];
    if (holes.length === 0 || TOOLING.test(name) || isPrivate(name)) return [];
    const guessed = (namesFolder ? (pattern.startsWith(HOLE) ? holes[0] : "") : holes.join(" ")).split(/\/(?=[^/]*$)/);
    const fileWords = wordsIn(guessed.pop() ?? "");
    return { name, folderWords: wordsIn(guessed.join()), fileWords };
  });
}
