/** Corrects the few ways in which esbuild's bundle behaves differently from real modules. */
import { resolve } from "node:path";
import type { Program } from "acorn";
import type { Metafile } from "esbuild";
import type { Edit } from "../support/edits.js";
import { lastAtMost } from "../support/lines.js";
import { withParents } from "../syntax/nodes.js";
import { SourceMap } from "./source-map.js";
import type { Sources } from "./sources.js";

/**
 * The object of `import * as levels` has no prototype, and a module has no `require`. These edits restore both:
 *
 *     var levels_exports = {};  →  var levels_exports = { __proto__: null };
 *     typeof __require          →  typeof require
 *
 * `cleaning` tells where each file's code starts.
 */
export function moduleRuleEdits(
  bundle: string,
  program: Program,
  cleaning: readonly Edit[],
  isOwnModule: (path: string) => boolean,
): Edit[] {
  const edits: Edit[] = [];
  program.body.forEach((statement, index) => {
    const name = /^var (\S+) = \{\};$/.exec(bundle.slice(statement.start, statement.end))?.[1];
    const isFilled =
      name && /^__(export|reExport)\d*\(/.test(bundle.slice(program.body[index + 1]?.start ?? 0).slice(0, 20));
    if (isFilled) edits.push({ start: statement.end - 3, end: statement.end - 1, text: "{ __proto__: null }" });
  });
  if (!bundle.includes("var __require = ")) return edits;
  const heads = cleaning.filter(({ path }) => path);
  const starts = heads.map(({ start }) => start);
  for (const [node, parent] of withParents(program)) {
    const isProbe = parent?.type === "UnaryExpression" && parent.operator === "typeof";
    const path =
      isProbe && node.type === "Identifier" && node.name === "__require" && heads[lastAtMost(starts, node.start)]?.path;
    if (path && isOwnModule(path)) edits.push({ start: node.start, end: node.end, text: "require" });
  }
  return edits;
}

/**
 * esbuild makes a `var` of every top-level `let`, `const` and class, so that one which is read too early, as in a cycle
 * of imports, gives `undefined` where a browser throws. This makes each a `let`, which moves no offset.
 */
export function withLexicalDeclarations(map: SourceMap): SourceMap {
  const texts = new Map(map.files.map(({ file, text }) => [file, text]));
  const places = new Map(map.segments.map(({ start, place }) => [start, place]));
  const sourceAt = (offset: number): string => {
    const place = places.get(offset);
    return place ? (texts.get(place.file) as string).slice(place.offset, place.offset + 100) : "";
  };
  const restore = (start: string, name: string, end: string, offset: number): string => {
    const [, keyword] =
      /^\s*(?:(?:export|default|abstract)\s+)*(let|const(?!\s+enum\b)|class)\b/.exec(sourceAt(offset)) ?? [];
    // A helper variable that a compiler added also maps to a declaration, but to one with another name.
    const isUsers = keyword === "class" ? end === " = class" : sourceAt(offset + "var ".length).startsWith(name);
    return keyword && isUsers ? start.replace("var", "let") : start;
  };
  const code = map.code.replace(/^var ([\w$]+?)\d*( = class\b| =|;)/gm, restore);
  return new SourceMap(code, () => map);
}

/**
 * esbuild takes a file with a top-level `this` or a `typeof module` for CommonJS. A browser runs it as a module, where
 * such a library puts itself on the window. That is what is meant if it is only ever imported as `import "./lib.js"`.
 */
export function mistakenForCommonJs(files: Metafile["inputs"], sources: Sources, folder: string): string[] {
  const codeOf = (path: string): string => sources.loaded.get(resolve(folder, path))?.code ?? "";
  const isNamed = (path: string): boolean =>
    Object.entries(files).some(([importer, { imports }]) =>
      imports.some(
        ({ path: imported, kind, original }) =>
          imported === path &&
          (kind !== "import-statement" ||
            [...codeOf(importer).matchAll(/\bfrom\s*(["'])(.*?)\1/g)].some((from) => from[2] === original)),
      ),
    );
  const needsCommonJs = (code: string): boolean =>
    /\b(module\.|exports\b)/.test(code) && !/\btypeof\s+(module|exports)\b(?!\.)/.test(code);
  return Object.keys(files)
    .filter((path) => files[path].format === "cjs" && path.endsWith(".js") && !sources.isForeign(resolve(folder, path)))
    .filter((path) => !needsCommonJs(codeOf(path)) && !isNamed(path))
    .map((path) => resolve(folder, path));
}
