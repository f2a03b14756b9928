/** Links those of a page's modules that import something or are TypeScript. */
import type { DefaultTreeAdapterTypes as Html } from "parse5";
import { InputError } from "../../support/errors.js";
import { elementsIn } from "../../syntax/html-elements.js";
import type { Assets } from "../assets/index.js";
import { isTypeScript, type Root } from "../source-kinds.js";
import { inPrivateScope, type SourceMap } from "../source-map.js";
import { parseCode } from "../syntax.js";
import { attributeOf, isHtml, textIn } from "./document.js";
import { type Code, isOrdered, type PageScript, type Reading } from "./scripts.js";

export interface ModuleOptions extends Pick<Reading, "define" | "marks" | "isFinished"> {
  typeCheck?: boolean;
}

export interface LinkedModules {
  /** The scripts that it stands for. It takes the place of the first. */
  scripts: PageScript[];
  code: Code;
  /** The plain build. */
  reference: SourceMap;
  inputs: string[];
}

/** A browser can import from another site, and a classic script cannot. */
const ONLY_IN_MODULES = /^Cannot link /;

/** Undefined if there is nothing to link, or if the modules must stay as they are, which is then reported. */
export async function linkModules(
  all: readonly PageScript[],
  document: Html.Document,
  assets: Assets,
  { typeCheck, define, marks, isFinished }: ModuleOptions,
): Promise<LinkedModules | undefined> {
  const deferred = all.filter((script) => script.isDeferred && isOrdered(script));
  let [first, last] = [deferred.findIndex(({ root }) => root), deferred.findLastIndex(({ root }) => root)];
  if (first < 0) return undefined;
  // A module runs once, however often it is loaded. So all that import or may be imported are linked together.
  const mayBeImported = (script?: PageScript): boolean =>
    !!script?.isModule && !!script.file && !!script.code && !script.isUnpacked;
  while (mayBeImported(deferred[first - 1])) first--;
  while (mayBeImported(deferred[last + 1])) last++;
  const scripts = deferred.slice(first, last + 1);
  const stranger = scripts.find(({ isModule, root, code }) => !isModule || !(root || code));
  const roots = scripts.map(({ root, own }) => (root ?? own) as Root);
  const isCompiled = roots.some(({ file }) => isTypeScript(file));
  const leave = (reason: string, fix?: string): undefined => {
    assets.warn({
      place: scripts[0].place,
      cause: `The page's modules are only minified, and are not part of the program. ${reason}`,
      fix,
    });
    return undefined;
  };

  if (stranger && !isCompiled)
    return leave("Another deferred script runs between them.", "Move it before them or after them.");
  if (stranger) {
    const cause = "This script runs between modules that are linked into one.";
    throw new InputError({ place: stranger.place, cause, fix: "Move it before them or after them." });
  }
  const importMap = elementsIn(document).find(
    (element) => isHtml(element, "script") && attributeOf(element, "type") === "importmap",
  );
  if (importMap && !isCompiled) {
    await assets.takeNamed(`(${textIn(importMap)})`);
    return leave("It has an import map.", "Install the packages, and import them by name.");
  }
  const options = { assets, define, marks };
  const checks = isCompiled && typeCheck !== false;
  const checked = checks ? (await import("../type-check.js")).typeCheck(roots, undefined, options) : [];
  try {
    const { inputs, map, reference } = await (await import("../link.js")).link(roots, options);
    const { program } = parseCode(map.code, () => scripts[0].place, { sourceType: "script" });
    return {
      scripts,
      code: { map, program },
      reference: inPrivateScope(reference),
      inputs: [...inputs, ...checked],
    };
  } catch (error) {
    const canStay = !isCompiled && (assets.hasMembers || scripts.every(({ file }) => !file));
    if (!(error instanceof InputError) || !canStay) throw error;
    if (!isFinished && !error.problems.every(({ cause }) => ONLY_IN_MODULES.test(cause))) throw error;
    return leave(error.problems[0].cause, error.problems[0].fix);
  }
}
