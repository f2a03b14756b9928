import type { DefaultTreeAdapterTypes as Html } from "parse5";
import { InputError } from "../../support/errors.js";
import { displayPath } from "../../support/files.js";
import { attributeOf, elementsIn, isHtml, parsePage, remove, replacing, withReplacements } from "./document.js";
import { isRunnable, type PageScript, type Reading, readScript } from "./scripts.js";

export interface Opened extends Reading {
  document: Html.Document;
  scripts: PageScript[];
  /** The text is no longer the file's, since a script that wrote markup has made way for it. */
  isUnpacked: boolean;
}

const MOST_LAYERS = 4;

/** Reads a page and its scripts. Throws an InputError for one that golf cannot follow. */
export async function openPage(reading: Reading, layer = 0): Promise<Opened> {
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
  return openPage(
    { ...reading, page: { file, text: withReplacements(text, written).replace(/\r\n?/g, "\n") } },
    layer + 1,
  );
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
