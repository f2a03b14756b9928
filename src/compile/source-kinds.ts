import { existsSync, statSync } from "node:fs";

export function isTypeScript(file: string): boolean {
  return /\.m?ts$/i.test(file);
}

/** Whether a file can be the script where a program starts. */
export function isSourceFile(file: string): boolean {
  return /\.m?[jt]s$/i.test(file);
}

export function isPage(file: string): boolean {
  return /\.html?$/i.test(file);
}

export function isZipFile(file: string): boolean {
  return /\.zip$/i.test(file);
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Whether a source brings its own page: it is one, or a folder or a zip that holds one. */
export function holdsPage(path: string): boolean {
  return isPage(path) || isZipFile(path) || isFolder(path);
}

/** Whether a file holds JavaScript or TypeScript of any kind that can be imported. */
export function isCode(file: string): boolean {
  return /\.[cm]?[jt]sx?$/i.test(file);
}

/** Where a program starts. */
export interface Root {
  /** A real path. */
  file: string;
  /** If this is given, it is the whole program: `file` is only its name, and nothing beside it is read. */
  text?: string;
  /** With this, `text` is that of a page, and the program is the inline module at these offsets. It may import files. */
  range?: { start: number; end: number };
}

/** Whether a program is only a text, with no files beside it. */
export function isGivenAsText({ text, range }: Root): boolean {
  return text !== undefined && !range;
}
