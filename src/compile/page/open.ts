import type { DefaultTreeAdapterTypes as Html } from "parse5";
import { readDeflatePage } from "../../pack/containers/deflate-page.js";
import { InputError } from "../../support/errors.js";
import { displayPath, withPlainLineEnds } from "../../support/files.js";
import { elementsIn } from "../../syntax/html-elements.js";
import { withVariables } from "../assets/env.js";
import type { Assets } from "../assets/index.js";
import { pathOf } from "../assets/locate.js";
import { inlineSafe } from "../inline.js";
import {
  attributeOf,
  decoded,
  encodingOf,
  isHtml,
  parsePage,
  remove,
  replacing,
  withReplacements,
} from "./document.js";
import { isRunnable, type PageScript, type Reading, readScript } from "./scripts.js";

export interface Opened extends Reading {
  document: Html.Document;
  scripts: PageScript[];
  /** The text is no longer the file's, but what that unpacks. */
  isUnpacked: boolean;
  /** A browser must be given the text and not the file: variables are filled in, or it was UTF-16. */
  isRewritten?: boolean;
}

const MOST_LAYERS = 4;

/** Reads a page and its scripts. Throws an InputError for one that golf cannot follow. */
export async function openPage(
  file: string,
  bytes: Uint8Array,
  given: Omit<Reading, "page" | "encoding">,
): Promise<Opened> {
  const inflated = readDeflatePage(bytes);
  const own = inflated ? "UTF-8" : encodingOf(bytes, codeFilesOf(file, bytes, given.assets));
  const script = inflated?.script === undefined ? "" : `<script>${inlineSafe(inflated.script)}</script>`;
  const text = inflated ? withPlainLineEnds(inflated.markup + script) : decoded(bytes, own);
  // An editor saves one file as UTF-16, and not a whole project.
  const encoding = own.startsWith("UTF-16") ? "UTF-8" : own;
  const page = { file, text: withVariables(text, given.assets) };
  const opened = await open({ ...given, page, encoding }, inflated ? 1 : 0);
  return { ...opened, isRewritten: page.text !== text || encoding !== own };
}

/** The bytes of the scripts and sheets that a page loads. */
function codeFilesOf(file: string, bytes: Uint8Array, assets: Assets): Uint8Array[] {
  return elementsIn(parsePage(decoded(bytes, "windows-1252"), file)).flatMap((element) => {
    const path = pathOf(attributeOf(element, element.tagName === "link" ? "href" : "src") ?? "");
    const found = /\.(?:js|css)$/i.test(path) ? assets.site.find(path) : undefined;
    return found && assets.mayTake(found) ? assets.read(found) : [];
  });
}

async function open(reading: Reading, layer: number): Promise<Opened> {
  const { file, text } = reading.page;
  const document = parsePage(text, file);
  refuseBase(document, file);
  const scripts: PageScript[] = [];
  for (const element of elementsIn(document).filter(isRunnable)) {
    const isSkipped = attributeOf(element, "nomodule") !== undefined && attributeOf(element, "type") !== "module";
    if (isSkipped) remove(element);
    else scripts.push(await readScript(element, reading));
  }
  // The empty script keeps a doctype that is written from counting, as it never did.
  const written = scripts.flatMap(({ element, writes }) =>
    writes === undefined ? [] : replacing(element, `<script></script>${writes}`),
  );
  if (written.length === 0) return { ...reading, document, scripts, isUnpacked: layer > 0 };
  if (layer === MOST_LAYERS)
    throw new InputError({
      place: { file: displayPath(file) },
      cause: `The page is past the limit of ${MOST_LAYERS} layers of packing.`,
    });
  return open({ ...reading, page: { file, text: withPlainLineEnds(withReplacements(text, written)) } }, layer + 1);
}

function refuseBase(document: Html.Document, file: string): void {
  const base = elementsIn(document).find((element) => isHtml(element, "base") && attributeOf(element, "href"));
  if (!base || /^\.?\/?$/.test(attributeOf(base, "href") ?? "")) return;
  const place = { file: displayPath(file), line: base.sourceCodeLocation?.startLine };
  throw new InputError({
    place,
    cause: "golf does not follow <base href>.",
    fix: "Remove it, and give each path from the page.",
  });
}
