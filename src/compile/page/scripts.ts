/** Reads a page's script elements. */
import type { AnyNode, Program } from "acorn";
import { stringsIn } from "../../pack/eval-safety/reading.js";
import { InputError, type Place } from "../../support/errors.js";
import { displayPath } from "../../support/files.js";
import { placeInText } from "../../support/lines.js";
import { nodesOf, propertyName } from "../../syntax/nodes.js";
import { isCodeType } from "../../targets/markup.js";
import type { Assets } from "../assets/index.js";
import { isOutsideUrl } from "../assets/locate.js";
import type { Marks } from "../marks/index.js";
import { withDefinitions } from "../script.js";
import { isTypeScript, type Root } from "../source-kinds.js";
import { identityMap, type SourceFile, type SourceMap } from "../source-map.js";
import { parseCode, refuseUnsupported } from "../syntax.js";
import { attributeOf, decoded, type Element, isHtml, textIn } from "./document.js";
import { unpacked } from "./packed.js";

export interface Code {
  map: SourceMap;
  program: Program;
}

/** Why a script is not part of the program, and what would make it so. */
export type Reason = [cause: string, fix: string];

export interface PageScript {
  element: Element;
  place: Place;
  isModule: boolean;
  /** It runs once the page is parsed. An `async` script may, so it counts too. */
  isDeferred: boolean;
  /** The real path of its `src`. */
  file?: string;
  /** Absent for a script that is not in the project or cannot be read, and for a module that must be linked. */
  code?: Code;
  /** Where such a module starts. */
  root?: Root;
  /** Where any other module does, should it be linked after all. */
  own?: Root;
  /** The markup that it unpacks and writes, if that is all it does. */
  writes?: string;
  /** `define`, or a value that was chosen for a constant, has changed its code. */
  isDefined?: boolean;
  /** Its code is what its decoder gives. */
  isUnpacked?: boolean;
}

export interface Reading {
  page: SourceFile;
  encoding: string;
  assets: Assets;
  define?: Readonly<Record<string, unknown>>;
  marks?: Marks;
  /** The page is a finished entry or a bundler's output, so there is no source to mend. */
  isFinished?: boolean;
}

/** Whether a browser runs an element. It does not if the file ends before the element does. */
export function isRunnable(element: Element): boolean {
  return isHtml(element, "script") && isCodeType(element.attrs) && element.sourceCodeLocation?.endTag !== undefined;
}

function needsLinking(program: Program): boolean {
  const isLink = (node: AnyNode): boolean =>
    /^(?:Import|Export)/.test(node.type) || (node.type === "MetaProperty" && node.meta.name === "import");
  const outermost = nodesOf(program, (node) => !/^(Function|ClassBody)/.test(node.type));
  const outsideFunctions = nodesOf(program, ({ type }) => !type.includes("Function"));
  return (
    nodesOf(program).some(isLink) ||
    outermost.some(({ type }) => type === "ThisExpression") ||
    outsideFunctions.some((node) => node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await))
  );
}

/** Throws an InputError for a script that its author should mend. */
export async function readScript(
  element: Element,
  { page, encoding, assets, define, marks, isFinished }: Reading,
): Promise<PageScript> {
  const has = (name: string): boolean => attributeOf(element, name) !== undefined;
  const { startOffset = 0, startTag, endTag } = element.sourceCodeLocation ?? {};
  const place = placeInText(displayPath(page.file), page.text, startOffset);
  const src = attributeOf(element, "src");
  const file = src === undefined ? undefined : assets.resolve(src, page.file, place);
  const isCompiled = file !== undefined && (isTypeScript(file) || /\.[jt]sx$/i.test(file));
  const isModule = isCompiled || attributeOf(element, "type")?.trim().toLowerCase() === "module";
  const isDeferred = isModule || (src !== undefined && (has("defer") || has("async")));
  const range = { start: startTag?.endOffset ?? 0, end: endTag?.startOffset ?? 0 };
  const script = { element, place, isModule, isDeferred, file, own: file ? { file } : { ...page, range } };
  if (src !== undefined && !file) {
    // A server may well provide a script that is not in the project, but not one in TypeScript.
    if (isOutsideUrl(src) || !isTypeScript(src)) return script;
    throw new InputError({
      place,
      cause: `There is no file ${src}.`,
      fix: "Correct the path, in which capitals count.",
    });
  }
  if (isCompiled) return { ...script, root: script.own };

  const own = file && { file, text: decoded(assets.read(file), isModule ? "UTF-8" : encoding) };
  let [source, text, offset] = own ? [own, own.text, 0] : [page, textIn(element), range.start];
  const opened = unpacked(text);
  if (opened?.isPage && !isDeferred) return { ...script, writes: opened.text };
  const isUnpacked = opened !== undefined && !opened.isPage;
  if (isUnpacked) [source, text, offset] = [{ file: `${source.file} (unpacked)`, text: opened.text }, opened.text, 0];

  const placeAt = (at: number): Place => placeInText(displayPath(source.file), source.text, offset + at);
  const reading = { sourceType: isModule ? "module" : "script" } as const;
  let program: Program;
  try {
    ({ program } = parseCode(text, placeAt, reading));
    refuseUnsupported(program, placeAt);
  } catch (error) {
    if (!isFinished || !(error instanceof InputError)) throw error;
    const [problem] = error.problems;
    assets.warn({ place: problem.place, cause: `This script is left as it is. ${problem.cause}` });
    return script;
  }
  if (isModule && !isUnpacked && needsLinking(program)) return { ...script, root: script.own };
  const written = identityMap(source, text, offset);
  const map = await withDefinitions(marks?.applyTo(written) ?? written, define);
  if (map === written) return { ...script, code: { map, program }, isUnpacked };
  return {
    ...script,
    code: { map, program: parseCode(map.code, placeAt, reading).program },
    isUnpacked,
    isDefined: true,
  };
}

/** Whether other scripts can count on when it runs. One from elsewhere with `async` runs whenever it has come. */
export function isOrdered({ element, code, root }: PageScript): boolean {
  return code !== undefined || root !== undefined || attributeOf(element, "async") === undefined;
}

/** Whether code can tell that a deferred script runs once `readyState` has gone from "loading" to "interactive". */
export function readsState({ map }: Code): boolean {
  return /\breadyState\b/.test(map.code) && /["'`](?:loading|interactive)/.test(map.code);
}

/** Why a script must stay an element of its own, if it must. `seenBy` is all of the page's code. */
export function reasonToStay(
  { element, code, file, isModule, isDeferred }: PageScript,
  seenBy: string,
): Reason | undefined {
  if (element.attrs.some(({ name }) => name === "onload"))
    return ["its element has a handler", "Call the handler at the script's end."];
  const id = attributeOf(element, "id");
  if (id && !file && seenBy.includes(id) && /\.(?:text|textContent|innerText|innerHTML)\b(?!\s*\+?=[^=])/.test(seenBy))
    return ["the page may read its text", "Remove its id."];
  const isRead = ({ name }: { name: string }): boolean =>
    name.startsWith("data-") &&
    (seenBy.includes(name) || new RegExp(`dataset\\W+${/\w*/.exec(name.slice(5))}`).test(seenBy));
  if (element.attrs.some(isRead)) return ["the page may read its `data-` attributes", "Put them on another element."];
  if (!code || isModule) return undefined;
  const nodes = nodesOf(code.program);
  if (nodes.some((node) => propertyName(node) === "currentScript"))
    return ["it uses `document.currentScript`", "Write the path out."];
  if (file && nodes.some(({ type }) => type === "ImportExpression"))
    return ["its `import()` starts from its own address", "Make it a module."];
  if (!isDeferred) return undefined;
  const fix = "Move it to the end of the body, without `defer` or `async`.";
  if (readsState(code)) return ["it is deferred, and reads `document.readyState`", fix];
  return /\bdocument\.write/.test(code.map.code) ? ["it is deferred, and calls `document.write`", fix] : undefined;
}

/** Whether a script may write an element that the parser waits for, so that the next script does too. */
export function mayPauseParser({ code }: PageScript): boolean {
  const nodes = code ? nodesOf(code.program) : [];
  return (
    nodes.some((node) => /^write(?:ln)?$/.test(propertyName(node))) && /<scr|<link/i.test(stringsIn(nodes).join(""))
  );
}
