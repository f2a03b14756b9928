/** Takes in the files that code names in its strings, and those that such files name in turn. */
import { posix } from "node:path";
import type { AnyNode, Program } from "acorn";
import type { Edit } from "../../support/edits.js";
import type { Place } from "../../support/errors.js";
import { displayPath } from "../../support/files.js";
import { groupBy } from "../../support/maps.js";
import { isCode } from "../source-kinds.js";
import type { SourceMap } from "../source-map.js";
import { tryParse } from "../syntax.js";
import { URL_IMPORT } from "../text-imports.js";
import { isText } from "./data-url.js";
import { FROM_ABOVE, fromPage, isOutsideUrl, isPrivate, isWithin, memberName, pathOf } from "./locate.js";
import { type Match, matchesOf, patternOf, wordsIn } from "./name-patterns.js";
import type { AssetStore } from "./store.js";
import { CodeStrings, HOLE, type Loader, type Name, termsOf, useOf } from "./strings.js";

/** A URL in markup or CSS. The first group is set where it is sure to be that of an image, a sound or a font. */
const EMBEDDED =
  /(?:(url\(\s*|<(?:img|audio|video|source)\s[^<>]*?\bsrc\s*=\s*)|\b(?:src|href|poster|data|srcset)\s*=\s*|@import\s+(?=["']))(?:"([^"]+)"|'([^']+)'|([^\s"'<>)]+))/gi;
const LONGEST_PATH = 500;

/** One place where a file may be named. */
interface Mention {
  url: string;
  loader?: Loader;
  place?: Place;
  /** Where another URL can be written in its place: as a whole string, or inside one. */
  range?: { start: number; end: number; isWhole: boolean };
}

/** In these formats a line that starts with `#` is a comment, where an exporter may name the file that it worked from. */
const HASH_COMMENTS = /\.(obj|mtl|ya?ml|toml)$/i;

function parsed(code: string): Program | undefined {
  const readings = [{ sourceType: "script", allowReturnOutsideFunction: true }, { sourceType: "module" }] as const;
  for (const reading of readings) {
    const result = tryParse(code, reading);
    if (!(result instanceof Error)) return result.program;
  }
  return undefined;
}

function embeddedIn(text: string): { url: string; isMedia: boolean }[] {
  return [...text.matchAll(EMBEDDED)].map((match) => {
    const url = match.findLast(Boolean) as string;
    return { url, isMedia: Boolean(match[1]) && !/\.css\b/i.test(url) };
  });
}

/**
 * What must follow a data URL that stands for the fixed start of a URL. A computed query, as in `"a.png?v=" + time`,
 * becomes a fragment, which loads nothing. Undefined if the real fragment comes after that.
 */
function fragmentOf(url: string): string | undefined {
  const [start, ...rest] = url.split(HOLE);
  const fragment = /#.*/s.exec(start)?.[0];
  if (fragment || rest.length === 0) return fragment ?? "";
  return url.includes("#") ? undefined : "#";
}

/** The files in a text that holds nothing else, apart from the sizes of a `srcset`. */
function listedIn(text: string): string[] {
  const items = text.split(/[\s,;|]+/).filter((item) => !/^(?:[\d.]+[xw])?$/.test(item));
  return items.every((item) => item !== text && URL_IMPORT.test(item)) ? items : [];
}

/** The mentions in one string: the whole of it, the items of a list such as `"a.png b.png"`, and the URLs of any markup or CSS in it. */
function mentionsIn({ node, text, loader }: Name, code: string, place?: Place): Mention[] {
  const { start, end } = node;
  const rangeOf = (url: string): Mention["range"] => {
    const isString = (term: AnyNode): boolean => term.type === "Literal" || term.type === "TemplateLiteral";
    const term = termsOf(node).find((one) => isString(one) && code.slice(one.start, one.end).includes(url));
    const at = term && code.slice(start, end).split(url).length === 2 ? code.indexOf(url, term.start) : undefined;
    return at === undefined ? undefined : { start: at, end: at + url.length, isWhole: false };
  };
  const range = text.includes(HOLE) ? rangeOf(text.split(HOLE, 1)[0] || HOLE) : { start, end, isWhole: true };
  const inner = embeddedIn(text).map(({ url, isMedia }): Mention => {
    return { url, loader: isMedia ? "media" : undefined, place, range: rangeOf(url) };
  });
  const items = loader ? [] : listedIn(text);
  return [{ url: text, loader, place, range }, ...inner, ...items.map((url) => ({ url, place }))];
}

export class NamedFiles {
  /** Whether any of the code may see how a file is written. */
  readsBytes = false;
  /** The words in the program's strings and data, and those in its keys. */
  private readonly words = { strings: new Set<string>(), keys: new Set<string>() };
  /** The files that fit a name that is put together, until the program turns out to have the words for them. */
  private candidates: (Match & Mention & { file: string })[] = [];

  constructor(private readonly store: AssetStore) {}

  /**
   * `fetch("level.json")` → `fetch("data:…")`, if the string goes straight to what loads it and no code asks for a URL.
   * Any other file is kept under its own name, so that the code needs no change.
   */
  async takeFromCode(map: SourceMap): Promise<SourceMap> {
    const { store } = this;
    const program = parsed(map.code);
    if (!program) return map;
    const strings = this.read(program);
    const placeAt = (offset: number): Place | undefined => {
      const found = map.placeAt(offset);
      return found && { file: displayPath(found.file), line: found.line, column: found.column };
    };
    const mentions = strings.names().flatMap((name) => mentionsIn(name, map.code, placeAt(name.node.start)));
    const edits: Edit[] = [];
    const write = ({ range }: Mention, url: string): void => {
      if (range) edits.push({ ...range, text: range.isWhole ? JSON.stringify(url) : url });
    };
    const byFile = groupBy(mentions, (mention) => this.fileOf(mention));
    for (const mention of byFile.get(undefined) ?? []) {
      // A name that starts at the top of the site is made relative, so that the entry works in any folder.
      const isRewritten = mention.loader && mention.range && /^\/[^/\0]/.test(mention.url);
      if (this.addCandidates(mention) && isRewritten && mention.range)
        edits.push({ start: mention.range.start, end: mention.range.start + 1, text: "" });
    }
    this.takeCandidates();
    for (const [file, all] of byFile) {
      if (!file) continue;
      const isSure = ({ url, loader, range }: Mention): boolean =>
        Boolean(range) && (loader === "fetch" || loader === "media") && fragmentOf(url) !== undefined;
      const mayMove = !store.hasMembers || (!strings.readsUrls && all.length === 1);
      for (const mention of all) {
        const { url, loader, place, range } = mention;
        if (mayMove && isSure(mention)) {
          store.read(file, memberName(url));
          const use = loader === "media" ? "shown" : useOf(file, strings.readsBytes);
          const quoting = range?.isWhole ? "string" : "anywhere";
          write(mention, await store.urlOf(file, { use, quoting, fragment: fragmentOf(url), place }));
        } else if (this.keep(file, memberName(url), mention) && FROM_ABOVE.test(url)) {
          if (loader && range) write(mention, fromPage(url));
          else this.warnOfTop(mention);
        }
      }
    }
    edits.sort((a, b) => a.start - b.start);
    return map.edited(edits);
  }

  /** A worker, a sheet, a page or a level that is in the entry may name more files, from its own folder or the page's. */
  takeFromFile(file: string, name: string, bytes: Buffer): void {
    if (!isText(bytes)) return;
    const text = HASH_COMMENTS.test(file) ? bytes.toString().replace(/^#.*/gm, "") : bytes.toString();
    const program = isCode(file) ? parsed(text) : undefined;
    const quoted = (): string[] =>
      [...text.matchAll(/"((?:\\.|[^"\\\n])*)"/g)].map(([, url]) => url.replaceAll("\\/", "/"));
    const data = (): string[] =>
      /\.(svg|css)$/i.test(file) ? [] : [...quoted(), ...(text.match(/[\w./-]{1,200}\.[a-z]\w+/gi) ?? [])];
    const names = program && this.read(program).names();
    const texts = names?.map((one) => one.text) ?? [text, ...data()];
    if (!program) for (const word of wordsIn(text)) this.words.strings.add(word);
    // A document's own scripts are not read as code.
    if (!program && /<script\b/i.test(text)) this.readsBytes = true;
    const urls = new Set(texts.flatMap((one) => [one, ...embeddedIn(one).map(({ url }) => url)]));
    const folder = (isWithin(this.store.site.folder, file) ? "" : "/") + posix.dirname(name);
    for (const url of urls) {
      if (isOutsideUrl(url) || url.length > LONGEST_PATH) continue;
      for (const path of new Set([url, url.startsWith("/") ? url : posix.join(folder, url)])) {
        const mention = { url: path, place: { file: displayPath(file) } };
        const found = this.fileOf(mention);
        if (found === file) continue;
        if (found) this.keep(found, memberName(path), mention);
        else if (path === url || url.includes(HOLE)) this.addCandidates(mention);
      }
    }
    this.takeCandidates();
  }

  /** For the files that fit a name, but whose own names are nowhere in the program. */
  warnOfLeftOut(): void {
    const left = this.candidates.filter(({ file }) => !this.store.inputs.has(file));
    for (const [url, all] of groupBy(left, (candidate) => candidate.url)) {
      const names = [...new Set(all.map(({ name }) => name))];
      this.store.warnLeftOut(`though "${url.replaceAll(HOLE, "…")}" could mean them`, names, all[0].place);
    }
  }

  private read(program: Program): CodeStrings {
    const strings = new CodeStrings(program);
    this.readsBytes ||= strings.readsBytes;
    for (const word of wordsIn(strings.keys().join())) this.words.keys.add(word);
    for (const text of strings.texts()) for (const word of wordsIn(text)) this.words.strings.add(word);
    return strings;
  }

  /** The file that a whole name stands for. A string that only happens to be a path takes in nothing hidden or outside. */
  private fileOf({ url, loader, place }: Mention): string | undefined {
    const path = pathOf(url);
    if (isOutsideUrl(url) || path.includes(HOLE) || path.length > LONGEST_PATH) return undefined;
    const file = this.store.site.find(path);
    if (file && loader) return this.store.admitted(file, url, place);
    if (loader && !this.store.members.has(path)) this.store.warnMissing(url, place);
    if (!file || isPrivate(path)) return undefined;
    if (this.store.mayTake(file)) return file;
    const fix = 'If the entry loads it, move it into the project, or list it under "assets".';
    this.store.warn({ place, cause: `${url} is outside the project's folder, and is left out.`, fix });
    return undefined;
  }

  /** Whether any file fits the name. */
  private addCandidates(mention: Mention): boolean {
    const { url, loader } = mention;
    const pattern = isOutsideUrl(url) || url.length > LONGEST_PATH ? undefined : patternOf(url, Boolean(loader));
    if (!pattern) return false;
    const files = this.store.site.files(url);
    // A folder's name does not stand for the scripts and sheets in it, which are most likely the program's own.
    const isSource = (name: string): boolean => isCode(name) || /\.css$/i.test(name);
    const matches = matchesOf(pattern, files.keys()).filter(
      ({ name }) => loader || !isSource(name) || isSource(pattern),
    );
    for (const match of matches) this.candidates.push({ ...mention, ...match, file: files.get(match.name) as string });
    return matches.length > 0;
  }

  private takeCandidates(): void {
    const { strings, keys } = this.words;
    this.candidates = this.candidates.filter((candidate) => {
      const { name, url, loader, range, folderWords, fileWords } = candidate;
      const hasWords =
        folderWords.every((word) => strings.has(word)) &&
        fileWords.every((word) => strings.has(word) || keys.has(word));
      const file = hasWords ? this.fileOf({ url: `/${name}`, place: candidate.place }) : undefined;
      const isKept = file && this.keep(file, name, candidate);
      if (isKept && /^\/[^\0]*\0/.test(url) && !(loader && range)) this.warnOfTop(candidate);
      return !hasWords;
    });
  }

  /** Whether the file is kept. Where there is no room, only a string that is likely to be a URL is an error. */
  private keep(file: string, name: string, { loader, place }: Mention): boolean {
    if (this.store.hasMembers || loader || URL_IMPORT.test(file) || /\.(json|svg|css)$/i.test(file)) {
      const use = loader === "media" ? "shown" : loader === "script" ? "script" : undefined;
      this.store.keep(file, { name, use, place });
      return true;
    }
    const fix = "If the entry loads it, import it, or use the js13k target, whose entry is a zip.";
    this.store.warn({ place, cause: `${name} is left out, since this entry is a single file.`, fix });
    return false;
  }

  private warnOfTop({ url, place }: Mention): void {
    this.store.warn({
      place,
      cause: `"${url.replaceAll(HOLE, "…")}" finds its file only if the entry is served at the top of a site.`,
      fix: 'Start the path from the page, with no "/" or "../" in front.',
    });
  }
}
