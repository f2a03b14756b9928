/** From a page to one program, the markup before it, and the files beside it. */

import { serializeOuter } from "parse5";
import { wordsOf } from "../../pack/eval-safety/reading.js";
import { elementsIn } from "../../syntax/html-elements.js";
import { handlerWords, isCodeType, PAUSES_PARSER, reservedNames } from "../../targets/markup.js";
import type { Assets } from "../assets/index.js";
import type { Site } from "../compiled.js";
import type { SourceMap } from "../source-map.js";
import { appendChild, attributeOf, type Element, isHtml, newElement, remove, textIn } from "./document.js";
import { fillingOf } from "./filling.js";
import { layOut } from "./layout.js";
import { leaveInPlace } from "./left.js";
import { linkModules, type ModuleOptions } from "./modules.js";
import { openPage } from "./open.js";
import { chooseProgram, joinScripts, type PageFacts } from "./program.js";
import { referenceOf, writtenOf } from "./reference.js";
import { dropHeaders, takeResources } from "./resources.js";
import type { PageScript } from "./scripts.js";
import { siteOf } from "./site.js";

/** A handler, a link or a script inside some markup. */
const HOLDS_CODE = /\son[a-z]+\s*=|javascript:|.<script/is;

export interface CompiledPage {
  site: Site;
  map: SourceMap;
  isModule: boolean;
  /** The code of the linked modules as it stands in the reference, if there are any. */
  reference?: SourceMap;
  /** What was read besides the assets. */
  inputs: string[];
}

function textOf({ code, file, element }: PageScript, assets: Assets): string {
  return code?.map.code ?? (file ? assets.read(file).toString() : textIn(element));
}

/** The page's handlers, styles and scripts as one text. */
function codeAndStyles(elements: readonly Element[], scripts: readonly PageScript[], assets: Assets): string {
  const others = elements.flatMap((element) => [
    ...element.attrs.flatMap(({ name, value }) => (/^(?:on|style$|xml:space$)/.test(name) ? `${name}:${value}` : [])),
    ...(element.tagName === "style" ? [textIn(element)] : []),
  ]);
  return [...others, ...scripts.map((script) => textOf(script, assets))].join("\n");
}

function factsOf(elements: readonly Element[], seenBy: string, markup: string): PageFacts {
  return {
    seenBy,
    names: new Set(reservedNames(markup)),
    sceneAt: (element) => {
      const before = elements.slice(0, element && elements.indexOf(element));
      const ids = before.flatMap((one) => ["id", "name"].flatMap((name) => attributeOf(one, name) ?? []));
      return { ids: new Set(ids), hasBody: before.some((one) => isHtml(one, "body")) };
    },
    isFollowed: (element) => {
      const rest = markup.slice(element.sourceCodeLocation?.endOffset);
      return /\S/.test(rest.replace(/<\/\w+>|<!--.*?-->/gs, ""));
    },
    pausesBetween: (first, second) =>
      elements
        .slice(elements.indexOf(first), second ? elements.indexOf(second) : undefined)
        .some((element) => isHtml(element, "link", "style") && PAUSES_PARSER.test(serializeOuter(element))),
  };
}

/** Completes `assets`. Throws an InputError with file, line and cause. */
export async function compilePage(file: string, assets: Assets, options: ModuleOptions): Promise<CompiledPage> {
  const bytes = assets.read(file);
  const opened = await openPage(file, bytes, { ...options, assets });
  const { document, page } = opened;
  const linked = await linkModules(opened.scripts, document, assets, options);
  const styles = assets.styles.join("");
  const reference = referenceOf(bytes, opened, linked);
  const writtenWith = writtenOf(opened, linked);

  for (const { element } of linked?.scripts.slice(1) ?? []) remove(element);
  const scripts = opened.scripts.flatMap((script): PageScript | [] => {
    if (!linked?.scripts.includes(script)) return script;
    return script === linked.scripts[0] ? { ...script, file: undefined, root: undefined, code: linked.code } : [];
  });
  await takeResources(opened, codeAndStyles(elementsIn(document, true), scripts, assets));
  if (styles) appendChild(elementsIn(document)[1], newElement("style", styles));
  dropHeaders(
    document,
    scripts.some(({ element, file, code }) => !code && !file && attributeOf(element, "src") !== undefined),
  );

  const elements = elementsIn(document, true);
  const facts = factsOf(elements, codeAndStyles(elements, scripts, assets), page.text);
  const choice = chooseProgram(scripts, facts);
  const { merged, reasons } = choice;
  const left = scripts.filter((script) => !merged.includes(script));
  for (const script of left) await leaveInPlace(script, assets);
  for (const [{ place, code }, [reason, fix]] of reasons) {
    if (code?.program.body.length)
      assets.warn({ place, cause: `This script is only minified, and is not part of the program: ${reason}.`, fix });
  }

  const elementsOf = (isDeferred: boolean): Element[] =>
    merged.flatMap((script) => (script.isDeferred === isDeferred ? script.element : []));
  const placed = { blocking: elementsOf(false), deferred: elementsOf(true) };
  const otherCode = codeAndStyles(
    elements.filter(({ tagName }) => tagName !== "style"),
    left,
    assets,
  );
  const layout = await layOut(document, placed, facts.seenBy, fillingOf(merged, wordsOf(otherCode)));
  const first = layout.isIntruder ? "document.currentScript.remove();\n" : "";
  const { map, isModule } = joinScripts(choice, layout.statements, first, facts);
  const { later } = layout;
  // Code may make markup of a template, or of a script that holds data.
  const isData = (element: Element): boolean => isHtml(element, "script") && !isCodeType(element.attrs);
  const templates = elements.flatMap((element) =>
    isHtml(element, "template") || isData(element) ? serializeOuter(element) : [],
  );
  const frames = elements.flatMap((element) => attributeOf(element, "srcdoc") ?? []);
  const leftCode = [
    ...left.map((script) => textOf(script, assets)),
    ...frames.flatMap(handlerWords),
    ...templates.filter((text) => HOLDS_CODE.test(text)),
  ];
  const named = await assets.takeNamed(map);
  const { members, originals, otherWords = [] } = await siteOf(assets);
  for (const script of scripts) {
    const name = script.isDefined && script.file && assets.site.nameOf(script.file);
    if (name) originals[name] = Buffer.from(`\uFEFF${script.code?.map.code}`);
  }
  const site: Site = {
    page: {
      markup: layout.before,
      reference,
      placeholder: layout.placeholder,
      isJoined: merged.length > 1 || later.trim() !== "",
      written: writtenWith(merged),
    },
    members,
    originals,
    laterNames: reservedNames(later),
    otherWords: [...new Set([...otherWords, ...handlerWords(later), ...wordsOf(leftCode.join(" "))])],
    hasOtherScripts: left.some(({ code, element }) => !code || attributeOf(element, "src") !== undefined),
  };
  const inputs = linked?.inputs ?? [];
  return { site, map: named, isModule, reference: opened.isUnpacked ? undefined : linked?.reference, inputs };
}
