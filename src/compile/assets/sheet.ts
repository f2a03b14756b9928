/** Makes one minified text of a style sheet and those that it imports. */
import { type CSSToken, isTokenString, isTokenURL, TokenType, tokenize } from "@csstools/css-tokenizer";
import { labelToName, legacyHookDecode } from "@exodus/bytes/encoding.js";
import { type BuildFailure, build, type Message } from "esbuild";
import { type Edit, withEdits } from "../../support/edits.js";
import { InputError, type Place } from "../../support/errors.js";
import { displayPath, readBytes, withPlainLineEnds } from "../../support/files.js";
import { placeInText } from "../../support/lines.js";
import { dataUrl } from "./data-url.js";
import type { AssetStore } from "./store.js";

export interface CssUrl {
  start: number;
  end: number;
  url: string;
  isImport: boolean;
}

/** The URLs in a sheet or a list of declarations: in `url()`, `image-set()` and `@import`. */
export function urlsInCss(css: string): CssUrl[] {
  const found: CssUrl[] = [];
  const open: string[] = [];
  let rule = "";
  const nameOf = (token: CSSToken): string => (token[4] as { value: string }).value.toLowerCase();
  for (const token of tokenize({ css })) {
    const [type, , start, last] = token;
    if (type === TokenType.AtKeyword) rule = nameOf(token);
    else if (type === TokenType.Semicolon || type === TokenType.OpenCurly) rule = "";
    else if (type === TokenType.Function) open.push(nameOf(token));
    else if (type === TokenType.OpenParen) open.push("");
    else if (type === TokenType.CloseParen) open.pop();
    if (rule === "namespace" || !(isTokenURL(token) || isTokenString(token))) continue;
    const isImport = rule === "import";
    if (isTokenURL(token) || isImport || /^url$|image-set$/.test(open.at(-1) ?? ""))
      found.push({ start, end: last + 1, url: token[4].value, isImport });
    if (isImport) rule = "";
  }
  return found;
}

const IMPORTED = "golf-sheet:";

/** A sheet whose URLs are those of the entry, except that `golf-sheet:N` imports the Nth of the others. */
interface Part {
  file: string;
  text: string;
}

export interface SheetOptions {
  /** Only spaces and comments go. */
  keepsValues?: boolean;
  /** Where a text stands that is not in its file as it is given, such as a `style` attribute's. */
  place?: Place;
}

/** The sheet as it can stand in the page. If it has an error, it is not minified, and `assets` gets a warning. */
export async function flatSheet(
  css: string,
  fromFile: string,
  assets: AssetStore,
  { keepsValues = false, place: given }: SheetOptions,
): Promise<string> {
  const parts: Part[] = [];
  const add = async (text: string, file: string, importers: readonly string[]): Promise<number> => {
    const part = { file, text };
    const index = parts.push(part) - 1;
    const edits: Edit[] = [];
    for (const { start, end, url, isImport } of urlsInCss(text)) {
      const place = given ?? assets.placeIn(file, text, start);
      const found = assets.resolve(url, file, place);
      if (!found) continue;
      // A browser skips an import that leads back to its importer.
      const written = isImport
        ? IMPORTED + (await add(importers.includes(found) ? "" : readSheet(found), found, [...importers, found]))
        : await assets.urlOf(found, { fragment: /#.*/s.exec(url)?.[0], quoting: "css", place });
      edits.push({ start, end, text: /["']/.test(text[start]) ? `"${written}"` : `url("${written}")` });
    }
    part.text = withEdits(text, edits);
    return index;
  };
  await add(css, fromFile, [fromFile]);

  const { text, fault } = await minified(parts, keepsValues);
  if (!fault) return text;
  const { file, text: faulty } = parts[Number(fault.location?.file.split(":").at(-1)) || 0];
  const line = fault.location?.line ?? 1;
  const first = given ?? assets.placeIn(file, file === fromFile ? css : faulty, 0);
  assets.warn({
    place: { file: displayPath(file), line: first.line && first.line + line - 1 },
    cause: `This style sheet is left as written. ${fault.text}.`,
    fix: "Correct it, and it will be minified.",
  });
  const asWritten = (index: number): string =>
    parts[index].text.replace(new RegExp(`${IMPORTED}(\\d+)`, "g"), (_, imported) =>
      dataUrl(".css", Buffer.from(asWritten(Number(imported))), "css"),
    );
  return asWritten(0).replace(/<(?=\/style)/gi, "\\3c ");
}

/** As in a browser, a byte order mark or an `@charset` overrules `encoding`, and stray bytes do no harm in a comment. */
export function readSheet(file: string, encoding = "UTF-8"): string {
  if (/\.(s[ac]ss|less|styl(us)?)$/i.test(file)) {
    throw new InputError({
      place: placeInText(displayPath(file), "", 0),
      cause: "golf reads only plain CSS.",
      fix: "Compile this sheet to CSS first, or build with Vite and the golf/vite plugin.",
    });
  }
  const bytes = readBytes(file);
  const [, label = ""] = /^@charset "(?!utf-16)([^"]+)";/i.exec(bytes.toString("latin1", 0, 99)) ?? [];
  return withPlainLineEnds(legacyHookDecode(bytes, labelToName(label) ?? encoding));
}

/** esbuild may recover from an error in another way than a browser does, so any error is a fault. */
async function minified(parts: readonly Part[], keepsValues: boolean): Promise<{ text: string; fault?: Message }> {
  const { outputFiles, errors, warnings } = await build({
    entryPoints: [`${IMPORTED}0`],
    bundle: true,
    minifyWhitespace: true,
    minifySyntax: !keepsValues,
    charset: "utf8",
    legalComments: "none",
    logLevel: "silent",
    write: false,
    plugins: [
      {
        name: "golf",
        setup: (linker) => {
          linker.onResolve({ filter: /^/ }, ({ path }) =>
            path.startsWith(IMPORTED) ? { path: path.slice(IMPORTED.length), namespace: "sheet" } : { external: true },
          );
          linker.onLoad({ filter: /^/ }, ({ path }) => ({ contents: parts[Number(path)].text, loader: "css" }));
        },
      },
    ],
  }).catch((failure: BuildFailure) => {
    if (!failure.errors) throw failure;
    return { outputFiles: [], errors: failure.errors, warnings: [] };
  });
  const fault = errors[0] ?? warnings.find(({ id }) => /^(css-syntax-error|js-comment-in-css|invalid-@)/.test(id));
  return { text: outputFiles[0]?.text.trim() ?? "", fault };
}
