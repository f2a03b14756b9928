/** Finds the files of a project that URLs name. */
import { realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { globSync } from "tinyglobby";
import { getOrInsert } from "../../support/maps.js";
import { unlessThrown } from "../../support/unless-thrown.js";

/** What an archiver, a file manager, a bundler or golf leaves beside a game, and hidden files, which may hold secrets. */
const JUNK = [
  "**/__MACOSX",
  "**/Thumbs.db",
  "**/desktop.ini",
  "**/*.{js,mjs,css}.map",
  "**/.*",
  "**/node_modules",
  "golfed",
  "*.zip",
  "**/*.stage[0-9]*-*.js",
];

/** How far down a name that is put together is looked for. The project's folder may be a large one, such as a home. */
const DEEPEST = 6;

/** The start of a path that leads out of the page's folder, or begins at the top of the site. */
export const FROM_ABOVE = /^(\/|(\.\.\/)+)/;

/** Whether a URL names no file of the project: it has a scheme or a host, or only a query or a fragment. */
export function isOutsideUrl(url: string): boolean {
  return /^\s*([a-z][a-z\d+.-]*:|[/\\]{2}|[?#]|$)/i.test(url);
}

/** The path that a server sees in a URL: `a%20b.png?v=2#top` → `a b.png`. */
export function pathOf(url: string): string {
  const path = url.trim().split(/[?#]/, 1)[0].replaceAll("\\", "/");
  return unlessThrown(() => decodeURIComponent(path)) ?? path;
}

/** The member that a URL asks for when the page is at the top of the site: `../a/b.png?v=2` → `a/b.png`. */
export function memberName(url: string): string {
  return posix.normalize(`/${pathOf(url)}`).slice(1);
}

/** The URL of that member, wherever the entry is served: `/a.png?v=2` → `a.png?v=2`. */
export function fromPage(url: string): string {
  return url.replace(FROM_ABOVE, "") || "./";
}

/** Whether a path is that of a hidden file or of a project's settings, which a text may well mention and not mean. */
export function isPrivate(path: string): boolean {
  return /(^|\/)(\.[^./]|golfed\/|(package(-lock)?|[jt]sconfig.*)\.json$|(golf|vite)\.config\.)/i.test(path);
}

/** The inverse of `pathOf`. It is safe in any attribute, and in `url()` without quotes. */
export function urlOfPath(path: string): string {
  return percentEncoded(path, /[\0- "#%&'():<>?\\`]/g);
}

export function percentEncoded(text: string, unsafe: RegExp): string {
  return text.replace(unsafe, (character) =>
    Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
}

export function isWithin(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return !isAbsolute(path) && path.split(sep)[0] !== "..";
}

export function slashed(path: string): string {
  return path.replaceAll(sep, "/");
}

function realFile(path: string): string | undefined {
  return unlessThrown(() => (statSync(path, { throwIfNoEntry: false })?.isFile() ? realpathSync(path) : undefined));
}

/** A project as a web server shows it. As in Vite, the files in `public/` are also seen beside the page. */
export class Site {
  /** Where a path from the top of the site is looked for, in order. */
  readonly tops: readonly string[];
  /** Where any other path is. A page finds nothing above its own folder but `public/`. */
  private readonly near: readonly string[];
  private readonly listings = new Map<boolean, Map<string, string>>();

  /** `folder` holds the page, or else the script. */
  constructor(
    readonly root: string,
    readonly folder: string,
    hasPage = true,
  ) {
    this.tops = [...new Set([folder, root].flatMap((top) => [join(top, "public"), top]))];
    this.near = this.tops.filter((top) => !hasPage || top === folder || top !== root);
  }

  /** The real file at a path. One that is not from the top starts at `fromFile`, or else at the page. */
  find(path: string, fromFile?: string): string | undefined {
    const tops = FROM_ABOVE.test(path) ? this.tops : this.near;
    const fromTop = (name: string): string[] => tops.map((top) => join(top, posix.normalize(`/${name}`)));
    if (path.startsWith("/")) return fromTop(path).map(realFile).find(Boolean);
    const beside = resolve(fromFile ? dirname(fromFile) : this.folder, path);
    const name = this.nameOf(beside);
    const publicFiles = path.startsWith("../") ? [] : fromTop(path);
    return [beside, ...(name ? fromTop(name) : []), ...publicFiles].map(realFile).find(Boolean);
  }

  /** The path by which the page reaches a file, unless that leads up from it. */
  nameOf(file: string): string | undefined {
    const top = this.tops.find((one) => isWithin(one, file));
    return top && slashed(relative(top, file));
  }

  /** Every file but junk that a URL which starts like `url` can reach, by each path that leads to it from the page. */
  files(url: string): ReadonlyMap<string, string> {
    const isFromAbove = FROM_ABOVE.test(url);
    const tops = (isFromAbove ? this.tops : this.near).toReversed();
    const filesOf = (top: string): [string, string][] => filesIn(top, DEEPEST).map((name) => [name, join(top, name)]);
    return getOrInsert(this.listings, isFromAbove, () => new Map(tops.flatMap(filesOf)));
  }
}

/** The paths of all files in a folder but junk, in a fixed order. */
export function filesIn(folder: string, deep?: number): string[] {
  return globSync("**", { cwd: folder, ignore: JUNK, deep }).sort();
}
