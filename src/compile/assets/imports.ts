/**
 * Imports of files, and `import.meta`. esbuild links a marker in the place of each, and those that tree shaking leaves
 * are filled in afterwards, in the order of the code. So an unused image costs nothing, and every build is the same.
 */
import { dirname, extname, resolve } from "node:path";
import type { AnyNode, Program } from "acorn";
import type { Edit } from "../../support/edits.js";
import { InputError, type Place } from "../../support/errors.js";
import { parentsIn } from "../../syntax/nodes.js";
import { isCode } from "../source-kinds.js";
import type { PlaceAt } from "../syntax.js";
import type { ImportKind } from "../text-imports.js";
import { dataUrl } from "./data-url.js";
import { importMetaEnv } from "./env.js";
import type { Assets } from "./index.js";
import { isOutsideUrl, pathOf, urlOfPath } from "./locate.js";
import { readSheet } from "./sheet.js";
import { shrink } from "./shrink.js";
import { CodeStrings, constantText, useOf } from "./strings.js";

const [FILE, MODULE_URL, RESOLVE, ENV] = ["golf-file:", "__golfModuleUrl", "__golfResolve", "__golfEnv"];

type FileKind = Exclude<ImportKind, "text">;

/** The module that stands for an imported file. */
export function markerModule(kind: FileKind, file: string, query: string): string {
  const marker = JSON.stringify(`${FILE}${kind}:${file}`);
  if (kind !== "worker" || new URLSearchParams(query).has("url")) return `export default ${marker}`;
  return `export default function (options) { return new Worker(${marker}, options); }`;
}

/** For esbuild's `define`. A string in `define` is code, and any other value stands for itself. */
export function definitions(
  env: Record<string, unknown>,
  define: Readonly<Record<string, unknown>>,
): Record<string, string> {
  return Object.fromEntries([
    ["process.env.NODE_ENV", '"production"'],
    ["import.meta.url", MODULE_URL],
    ["import.meta.resolve", RESOLVE],
    ["import.meta.hot", "undefined"],
    ["import.meta.env", ENV],
    ...Object.entries(env)
      .map(([name, value]) => [`import.meta.env.${name}`, JSON.stringify(value)])
      .filter(([name]) => /^[\w.]+$/.test(name)),
    ...Object.entries(define).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
  ]);
}

export interface Markers {
  program: Program;
  placeAt: PlaceAt;
  assets?: Assets;
  /** Gives the script of a worker that starts at a file. */
  linkWorker(file: string): Promise<string>;
}

/** The edits that fill in a bundle's markers. */
export async function markerEdits({ program, placeAt, assets, linkWorker }: Markers): Promise<Edit[]> {
  const parents = parentsIn(program);
  let strings: CodeStrings | undefined;
  const needAssets = (place: Place): Assets => {
    if (assets) return assets;
    const fix = "Build it from a file, or put what it needs into a string, as a data: URL.";
    throw new InputError({ place, cause: "Code that is given as text has no files beside it.", fix });
  };

  const textOf = async (kind: FileKind, file: string, place: Place): Promise<string> => {
    const all = needAssets(place);
    const original = all.read(file);
    strings ??= new CodeStrings(program);
    const use = useOf(file, strings.readsBytes);
    if (kind === "css") return all.sheet(readSheet(file), file);
    if (kind === "data") return dataUrl(file, await shrink(file, original, use), "anywhere");
    const isSheet = extname(file).toLowerCase() === ".css";
    if (kind === "url" && !isSheet) return all.urlOf(file, { use, place });
    if (isSheet) return urlOfPath(all.keep(file, { place }));
    const script = await linkWorker(file);
    return all.hasMembers ? all.addScript(script) : dataUrl(".js", Buffer.from(script), "string");
  };

  /** `new URL("./a.png", import.meta.url)` → `new URL("data:…")`. Any other use gets the module's place on the site. */
  const moduleUrl = async (node: AnyNode): Promise<Edit> => {
    const place = placeAt(node.start);
    const all = needAssets(place);
    const module = resolve(place.file);
    const call = parents.get(node);
    const [first, second] = isNew(call, /^URL$/) ? call.arguments : [];
    const url = second === node ? constantText(first) : undefined;
    const file = url === undefined || isOutsideUrl(url) ? undefined : all.site.find(pathOf(url), module);
    const based = (path: string): string =>
      JSON.stringify(path) + (path.startsWith("data:") ? "" : ", globalThis.location");
    if (call && url && file) {
      const isWorker = isCode(file) && (/\.[cm]?tsx?$/i.test(file) || isNew(parents.get(call), /^(Shared)?Worker$/));
      const text = (await textOf(isWorker ? "worker" : "url", file, place)) + (/#.*/s.exec(url)?.[0] ?? "");
      return { start: first.start, end: node.end, text: based(text) };
    }
    const folder = all.site.nameOf(dirname(module));
    const text = `new URL(${based(folder ? `${urlOfPath(folder)}/` : "./")}).href`;
    return { start: node.start, end: node.end, text };
  };

  const edits: Edit[] = [];
  for (const [node, parent] of parents) {
    const { start, end } = node;
    if (node.type === "Literal" && typeof node.value === "string" && node.value.startsWith(FILE)) {
      const [, kind, file] = /:(\w+):(.*)/s.exec(node.value) as string[];
      edits.push({ start, end, text: JSON.stringify(await textOf(kind as FileKind, file, placeAt(start))) });
    } else if (node.type === "Identifier" && node.name === MODULE_URL) {
      edits.push(await moduleUrl(node));
    } else if (node.type === "Identifier" && node.name === RESOLVE) {
      const { text } = await moduleUrl(node);
      edits.push({ start, end, text: `((path) => new URL(path, ${text}).href)` });
    } else if (node.type === "Identifier" && node.name === ENV) {
      // esbuild has filled in every variable that is set, so one that is still read by its name is not.
      const isUnset = parent?.type === "MemberExpression" && !parent.computed;
      edits.push({ start, end, text: `(${JSON.stringify(isUnset ? {} : importMetaEnv(assets))})` });
    }
  }
  return edits;
}

function isNew(node: AnyNode | undefined, name: RegExp): node is AnyNode & { type: "NewExpression" } {
  return node?.type === "NewExpression" && node.callee.type === "Identifier" && name.test(node.callee.name);
}
