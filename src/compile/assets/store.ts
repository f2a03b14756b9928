/** Finds files, and gives each a place in the entry: a `data:` URL or a member of the zip. */
import { existsSync, realpathSync } from "node:fs";
import { dirname, extname, join, posix, relative } from "node:path";
import { InputError, type Place, type Problem } from "../../support/errors.js";
import { displayPath, readBytes } from "../../support/files.js";
import { placeInText } from "../../support/lines.js";
import { getOrInsert } from "../../support/maps.js";
import { unlessThrown } from "../../support/unless-thrown.js";
import { SizeLimit } from "../limits.js";
import { isPage } from "../source-kinds.js";
import { dataUrl, isSmallerInline, type Quoting, SNIFFED } from "./data-url.js";
import { isOutsideUrl, isWithin, memberName, pathOf, Site, slashed, urlOfPath } from "./locate.js";
import { shrink, type Use } from "./shrink.js";

export interface AssetOptions {
  /** The project's folder. A file outside it is taken in only if it is imported or listed. */
  root: string;
  /** The page, or the entry's source if it has none. URLs in code start from its folder. Default: `index.html` in `root`. */
  page?: string;
  /** Whether the target can hold files beside its page, as a zip can. */
  hasMembers: boolean;
  /** The files of the `assets` key. */
  listed?: readonly string[];
  /** For a finished entry or a bundler's output: a file that nothing names is kept too, unless it is junk. */
  keepsAll?: boolean;
  /** Files that must be members under their own names anyway, and so need no other URL. */
  named?: readonly string[];
}

export interface UrlOptions {
  /** Default: `shown`. */
  use?: Use;
  /** Default: `anywhere`. */
  quoting?: Quoting;
  /** With its `#`. */
  fragment?: string;
  /** Where the file is named. */
  place?: Place;
}

const PAGE = "index.html";

export class AssetStore {
  readonly site: Site;
  readonly hasMembers: boolean;
  /** The files that go into the zip beside the page, by their names. Complete after `finish`. */
  readonly members = new Map<string, Uint8Array>();
  /** The untouched files, by every path that the source or the entry may ask for. Complete after `finish`. */
  readonly originals = new Map<string, Uint8Array>();
  /** The real path of every file that was read. */
  readonly inputs = new Set<string>();
  readonly warnings: Problem[] = [];

  protected readonly page: string;
  /** By their real paths. */
  protected readonly listed: Map<string, string>;
  private readonly limit = new SizeLimit();
  /** The members that have their own names, each with all that is done with it. Undefined is whatever the code does with URLs. */
  protected readonly kept = new Map<string, { file: string; uses: Set<Use | undefined> }>();
  /** The files that are inlined or members, which may name others, by their paths on the site. */
  protected readonly taken = new Map<string, string>();
  /** The short names of the other members, by use and file, or by their code. */
  private readonly shortNames = new Map<string, string>();
  /** The files that were given a short name or a `data:` URL. */
  private readonly renamed = new Set<string>();

  constructor(protected readonly options: AssetOptions) {
    const root = realpathSync(options.root);
    const real = (file: string): string => unlessThrown(() => realpathSync(file)) ?? file;
    this.page = real(options.page ?? join(root, PAGE));
    this.site = new Site(root, dirname(this.page), isPage(this.page));
    this.hasMembers = options.hasMembers;
    this.listed = new Map(
      options.listed?.map((file) => [real(file), join(real(dirname(file)), relative(dirname(file), file))]),
    );
  }

  /**
   * The real file that a URL in `fromFile` names. Undefined for a URL outside the project, and, with a warning, for a
   * file that does not exist. Throws an InputError for a file outside the project's folder that is not listed.
   */
  resolve(url: string, fromFile: string, place: Place = { file: displayPath(fromFile) }): string | undefined {
    if (isOutsideUrl(url)) return undefined;
    const file = this.site.find(pathOf(url), fromFile);
    if (!file) return void this.warnMissing(url, place);
    this.read(this.admitted(file, url, place), this.site.nameOf(file));
    // The source may ask for it by another path: with `public/` in front, or by a symbolic link.
    const asked = url.startsWith("/") ? url : posix.join(slashed(relative(this.site.folder, dirname(fromFile))), url);
    this.read(file, memberName(asked));
    return file;
  }

  /** A URL for a file: a `data:` URL or the short name of a new member, whichever makes the entry smaller. */
  async urlOf(file: string, options: UrlOptions = {}): Promise<string> {
    const { use = "shown", quoting = "anywhere", fragment = "", place } = options;
    const original = this.read(file);
    // A document's own URLs start from where it is.
    if (/\.(x?html?|webmanifest)$/i.test(file)) return urlOfPath(this.keep(file, { place })) + fragment;
    if (this.options.named?.includes(file)) return urlOfPath(this.keep(file, { use, place })) + fragment;
    this.taken.set(this.site.nameOf(file) ?? file, file);
    const key = `${use} ${file}`;
    const known = this.shortNames.get(key) ?? [...this.kept].find(([, kept]) => kept.file === file)?.[0];
    this.kept.get(known ?? "")?.uses.add(use);
    if (known) return urlOfPath(known) + fragment;

    this.renamed.add(file);
    const bytes = await shrink(file, original, use);
    const url = dataUrl(file, bytes, quoting);
    const name = this.freeName(SNIFFED.test(file) ? "" : extname(file).toLowerCase());
    // Browsers refuse a part of a `data:` URL in `<use>`, so a file that is named with a fragment is a member.
    if (!this.hasMembers || (!fragment && isSmallerInline(url, bytes, name))) return url + fragment;
    this.shortNames.set(key, name);
    this.addMember(name, bytes, original);
    return urlOfPath(name) + fragment;
  }

  /**
   * Makes a file a member under its own name, or under `name`, and gives that name. What the file names in turn is kept
   * too. Throws an InputError if the target has no room for it.
   */
  keep(file: string, { name, use, place }: { name?: string; use?: Use; place?: Place } = {}): string {
    const path =
      name ??
      this.site.nameOf(this.listed.get(file) ?? file) ??
      slashed(relative(this.site.root, file)).replace(/^(\.\.\/)+/, "");
    if (file === this.page && path === PAGE) return path;
    const where = place ?? { file: displayPath(file) };
    if (!this.hasMembers) {
      throw new InputError({
        place: where,
        cause: `This entry is a single file, so it has no room for ${path}.`,
        fix: `Import the file, as in: import url from "./${path}?url". Or use the js13k target, whose entry is a zip.`,
      });
    }
    const { file: holder = file, uses = new Set<Use | undefined>() } = this.kept.get(path) ?? {};
    if (holder !== file || path === PAGE) {
      const cause = `${displayPath(file)} cannot go into the zip as ${path}, since another file has that name.`;
      throw new InputError({ place: where, cause, fix: "Rename it." });
    }
    this.kept.set(path, { file, uses: uses.add(use) });
    this.taken.set(path, file);
    this.read(file, path);
    return path;
  }

  /** The files that are in the entry twice, since something needed their own names after they had been given others. */
  get doubled(): string[] {
    return [...this.kept.values()].map(({ file }) => file).filter((file) => this.renamed.has(file));
  }

  /** Adds a member that is in no file, such as a linked worker, and gives its URL. */
  addScript(code: string): string {
    const name = getOrInsert(this.shortNames, code, () => this.freeName(".js"));
    this.addMember(name, Buffer.from(code), Buffer.from(code));
    return name;
  }

  /** The file, if it may be taken in without an import. */
  admitted(file: string, url: string, place?: Place): string {
    if (this.mayTake(file)) return file;
    throw new InputError({
      place,
      cause: `${url} is ${displayPath(file)}, which is outside the project's folder.`,
      fix: 'Move it into the project, or list it under "assets" in golf.config.json.',
    });
  }

  mayTake(file: string): boolean {
    return isWithin(this.site.root, file) || this.listed.has(file);
  }

  /** A file's bytes. `name` is a path by which the source asks for it. */
  read(file: string, name?: string): Buffer {
    this.limit.admit(file);
    this.inputs.add(file);
    const bytes = readBytes(file);
    if (name && name !== PAGE) this.originals.set(name, bytes);
    return bytes;
  }

  /** The place of an offset in a text that is all or part of a file, as a `<style>` is of its page. */
  placeIn(file: string, text: string, offset: number): Place {
    const whole = unlessThrown(() => readBytes(file).toString().replace(/\r\n?/g, "\n")) ?? "";
    const start = whole.indexOf(text);
    return start < 0 ? { file: displayPath(file) } : placeInText(displayPath(file), whole, start + offset);
  }

  warn(problem: Problem): void {
    if (!this.warnings.some(({ cause, place }) => cause === problem.cause && place?.file === problem.place?.file))
      this.warnings.push(problem);
  }

  warnLeftOut(reason: string, names: readonly string[], place?: Place): void {
    const list = names.slice(0, 5).join(", ") + (names.length > 5 ? ` and ${names.length - 5} more` : "");
    const fix = 'If the entry loads any of these, list it under "assets".';
    this.warn({ place, cause: `These files are left out, ${reason}: ${list}.`, fix });
  }

  warnMissing(url: string, place?: Place): void {
    const fix = "Correct the path, in which capitals count, or add the file.";
    this.warn({ place, cause: `There is no file ${url}, so the entry cannot load it.`, fix });
  }

  protected addMember(name: string, bytes: Uint8Array, original: Uint8Array): void {
    this.members.set(name, bytes);
    this.originals.set(name, original);
  }

  /** The first of `a`, `b`, … that no member has, and no file that could become one. */
  private freeName(extension: string): string {
    for (let number = 10; ; number++) {
      const name = number.toString(36) + extension;
      const isTaken = this.members.has(name) || this.site.tops.some((top) => existsSync(join(top, name)));
      if (!isTaken) return name;
    }
  }
}
