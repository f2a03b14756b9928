/** From a page to one program, the markup before it, and the files beside it. */
import { type DefaultTreeAdapterTypes as Html, serializeOuter } from "parse5";
import { wordsOf } from "../../pack/eval-safety/reading.js";
import { survivesHtml } from "../../pack/literal.js";
import { InputError } from "../../support/errors.js";
import { displayPath } from "../../support/files.js";
import { handlerWords, PAUSES_PARSER, reservedNames } from "../../targets/markup.js";
import { dataUrl } from "../assets/data-url.js";
import type { Assets } from "../assets/index.js";
import { shrink } from "../assets/shrink.js";
import type { Site } from "../compiled.js";
import { inlineSafe } from "../inline.js";
import type { SourceMap } from "../source-map.js";
import {
  appendChild,
  attributeOf,
  decoded,
  dropAttributes,
  type Element,
  elementsIn,
  encodingOf,
  isHtml,
  newElement,
  parsePage,
  remove,
  replacing,
  setText,
  textIn,
  withReplacements,
} from "./document.js";
import { layOut } from "./layout.js";
import { type LinkedModules, linkModules, type ModuleOptions } from "./modules.js";
import { chooseProgram, joinScripts, type PageFacts } from "./program.js";
import { takeResources } from "./resources.js";
import { isRunnable, type PageScript, type Reading, readScript } from "./scripts.js";
import { siteOf } from "./site.js";

export interface CompiledPage {
  site: Site;
  map: SourceMap;
  isModule: boolean;
  /** The code of the linked modules as it stands in the reference, if there are any. */
  reference?: SourceMap;
  /** What was read besides the assets. */
  inputs: string[];
}

interface Opened extends Reading {
  document: Html.Document;
  scripts: PageScript[];
  /** The text is no longer the file's, since a script that wrote markup has made way for it. */
  isUnpacked: boolean;
}

const MOST_LAYERS = 4;

async function open(reading: Reading, layer = 0): Promise<Opened> {
  const { file, text } = reading.page;
  const document = parsePage(text, file);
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
  return open({ ...reading, page: { file, text: withReplacements(text, written).replace(/\r\n?/g, "\n") } }, layer + 1);
}

/** The author's page. Only what a browser cannot run is replaced: modules that must be linked, and `define`'s names. */
function referenceOf({ page, document, scripts }: Opened, linked: LinkedModules | undefined, styles: string): string {
  const replacements = scripts.flatMap((script) => {
    const { element, code, file, isDefined } = script;
    if (linked?.scripts.includes(script)) {
      const text = script === linked.scripts[0] ? inlineSafe(linked.reference.code) : "";
      return replacing(element, `<script type=module>${text}</script>`);
    }
    if (!isDefined || file || !code) return [];
    const { startTag, endTag } = element.sourceCodeLocation ?? {};
    return { start: startTag?.endOffset ?? 0, end: endTag?.startOffset ?? 0, text: code.map.code };
  });
  if (styles) {
    // As a bundler does, the sheets that modules import go at the end of the head.
    const [head, body] = elementsIn(document).filter((element) => isHtml(element, "head", "body"));
    const last = head.childNodes.at(-1)?.sourceCodeLocation?.endOffset;
    const at =
      last ?? (body.sourceCodeLocation ?? body.childNodes[0]?.sourceCodeLocation)?.startOffset ?? page.text.length;
    replacements.push({ start: at, end: at, text: `<style>${styles}</style>` });
  }
  return withReplacements(page.text, replacements);
}

/** Minifies a script that is not part of the program, and takes in the files that it needs. */
async function leaveInPlace(script: PageScript, assets: Assets): Promise<void> {
  const { element, file, code, isModule, isDeferred, place } = script;
  const src = element.attrs.find(({ name }) => name === "src");
  if (!code) {
    if (file) assets.keep(file, { use: "script", place });
    else if (!src) setText(element, await assets.takeNamed(textIn(element)));
    return;
  }
  const needsFile =
    (isDeferred && !isModule) || /currentScript|\bimport\s*\(/.test(code.map.code) || attributeOf(element, "onload");
  if (file && needsFile && assets.hasMembers && !script.isDefined)
    return void assets.keep(file, { use: "script", place });
  const named = await assets.takeNamed(code.map);
  const text = (await shrink("script.js", Buffer.from(named.code), "script")).toString();
  if (!(src && needsFile) && survivesHtml(text)) {
    dropAttributes(element, "src", "crossorigin", "integrity", "charset");
    setText(element, text);
  } else if (src) {
    dropAttributes(element, "integrity");
    src.value = assets.hasMembers
      ? assets.addScript(`\uFEFF${text}`)
      : dataUrl(".js", Buffer.from(`\uFEFF${text}`), "anywhere");
  }
}

/** The entry is UTF-8, and says so where it must. Its scripts are inline and call `eval`, which a policy may forbid. */
function dropHeaders(document: Html.Document, hasOutsideScripts: boolean): void {
  for (const meta of elementsIn(document).filter((element) => isHtml(element, "meta"))) {
    const header = attributeOf(meta, "http-equiv")?.toLowerCase() ?? "";
    const isEncoding = attributeOf(meta, "charset") !== undefined || header === "content-type";
    // A script from elsewhere is read in the page's encoding.
    if (isEncoding && hasOutsideScripts) meta.attrs = [{ name: "charset", value: "utf-8" }];
    else if (isEncoding || header === "content-security-policy" || header === "x-ua-compatible") remove(meta);
  }
}

function refuseBase({ document, page }: Opened): void {
  const base = elementsIn(document).find((element) => isHtml(element, "base") && attributeOf(element, "href"));
  if (!base || /^\.?\/?$/.test(attributeOf(base, "href") ?? "")) return;
  const place = { file: displayPath(page.file), line: base.sourceCodeLocation?.startLine };
  throw new InputError({
    place,
    cause: "golf does not follow <base href>.",
    fix: "Remove it, and give each path from the page.",
  });
}

export async function compilePage(file: string, assets: Assets, options: ModuleOptions): Promise<CompiledPage> {
  const bytes = assets.read(file);
  const encoding = encodingOf(bytes);
  const opened = await open({
    page: { file, text: decoded(bytes, encoding) },
    encoding,
    assets,
    define: options.define,
  });
  const { document, page } = opened;
  refuseBase(opened);
  const linked = await linkModules(opened.scripts, document, assets, options);
  const styles = assets.styles.join("");
  const isAsWritten = opened.isUnpacked || !(linked || opened.scripts.some(({ isDefined }) => isDefined));
  // With nothing to go by, a browser would guess the encoding.
  const needsMark = encoding === "UTF-8" && bytes[0] !== 0xef;
  const reference = isAsWritten
    ? Buffer.concat([Buffer.from(needsMark ? "\uFEFF" : ""), bytes])
    : Buffer.from(`\uFEFF${referenceOf(opened, linked, styles)}`);

  for (const { element } of linked?.scripts.slice(1) ?? []) remove(element);
  const scripts = opened.scripts.flatMap((script): PageScript | [] => {
    if (!linked?.scripts.includes(script)) return script;
    return script === linked.scripts[0] ? { ...script, file: undefined, root: undefined, code: linked.code } : [];
  });
  await takeResources(document, page, assets);
  if (styles) appendChild(elementsIn(document)[1], newElement("style", styles));
  dropHeaders(
    document,
    scripts.some(({ element, file, code }) => !code && !file && attributeOf(element, "src") !== undefined),
  );

  const elements = elementsIn(document, true);
  const others = elements.flatMap((element) => [
    ...element.attrs.flatMap(({ name, value }) => (/^(?:on|style$|xml:space$)/.test(name) ? `${name}:${value}` : [])),
    ...(element.tagName === "style" ? [textIn(element)] : []),
  ]);
  const code = scripts.map(
    (script) => script.code?.map.code ?? (script.file ? assets.read(script.file).toString() : textIn(script.element)),
  );
  const facts: PageFacts = {
    seenBy: [...others, ...code].join("\n"),
    names: new Set(reservedNames(page.text)),
    pausesBetween: (first, second) =>
      elements
        .slice(elements.indexOf(first), second ? elements.indexOf(second) : undefined)
        .some((element) => isHtml(element, "link", "style") && PAUSES_PARSER.test(serializeOuter(element))),
  };
  const { merged, reasons } = chooseProgram(scripts, facts);
  const left = scripts.filter((script) => !merged.includes(script));
  for (const script of left) await leaveInPlace(script, assets);
  for (const [{ place, code }, reason] of reasons) {
    if (code?.program.body.length)
      assets.warn({ place, cause: `This script is only minified, and is not part of the program: ${reason}.` });
  }

  const elementsOf = (isDeferred: boolean): Element[] =>
    merged.flatMap((script) => (script.isDeferred === isDeferred ? script.element : []));
  const layout = await layOut(document, { blocking: elementsOf(false), deferred: elementsOf(true) }, facts.seenBy);
  const first = layout.isIntruder ? "document.currentScript.remove();\n" : "";
  const { map, isModule } = joinScripts(merged, layout.after, first, facts);
  const later = layout.after.join("");
  const templates = elements.filter((element) => isHtml(element, "template")).map((element) => serializeOuter(element));
  const leftCode = left.flatMap((script) => code[scripts.indexOf(script)]);
  const named = await assets.takeNamed(map);
  const { members, originals, otherWords = [] } = await siteOf(assets);
  for (const script of scripts) {
    const name = script.isDefined && script.file && assets.site.nameOf(script.file);
    if (name) originals[name] = Buffer.from(`\uFEFF${script.code?.map.code}`);
  }
  const inert = templates.join("").replace(/<\/?template/g, "<div");
  const site: Site = {
    page: {
      markup: layout.before,
      reference,
      placeholder: layout.placeholder,
      isJoined: merged.length > 1 || later !== "",
    },
    members,
    originals,
    laterNames: reservedNames(later),
    otherWords: [...new Set([...otherWords, ...handlerWords(later + inert), ...wordsOf(leftCode.join(" "))])],
    hasOtherScripts: left.some(({ code, element }) => !code || attributeOf(element, "src") !== undefined),
  };
  const inputs = linked?.inputs ?? [];
  return { site, map: named, isModule, reference: opened.isUnpacked ? undefined : linked?.reference, inputs };
}
