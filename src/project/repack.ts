/** Packs the scripts of a finished page or zip again. Each is replaced where it stands, and every other byte stays. */

import { posix } from "node:path";
import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import { attributeOf, decoded, encodingOf, parsePage } from "../compile/page/document.js";
import { type Opened, unpacked } from "../compile/page/packed.js";
import { isRunnable } from "../compile/page/scripts.js";
import { isCode, isPage } from "../compile/source-kinds.js";
import { latin1 } from "../pack/bytes.js";
import { isZip, unzipFiles, zipFiles } from "../pack/containers/zip.js";
import { MODULE } from "../pack/eval-safety/obstacles.js";
import { wordsOf } from "../pack/eval-safety/reading.js";
import { deflatedSize, type Packed, type PackOptions, packScript } from "../pack/index.js";
import { literal } from "../pack/literal.js";
import { InputError } from "../support/errors.js";
import { sum } from "../support/sum.js";
import { elementsIn } from "../syntax/html-elements.js";
import { type Target, targetNamed } from "../targets/index.js";
import { parseSettings } from "./config.js";
import type { PackResult, PackSettings } from "./pack.js";

const PAGE = "index.html";

/** A stretch of one of the entry's files that a page runs. */
interface Script {
  file: string;
  start: number;
  end: number;
  /** The stretch as the browser reads it. */
  given: string;
  /** What it holds, if it is packed. */
  opened?: Opened;
  isModule: boolean;
  /** It is checked against a hash, and must stay as it is. */
  isHashed: boolean;
  /** The page's security policy may forbid `eval`. */
  hasPolicy: boolean;
}

/** The page is parsed with a character for each byte, so that the parser's offsets are the file's. */
function scriptsOf(page: string, files: Map<string, Uint8Array>): Script[] {
  const bytes = files.get(page) as Uint8Array;
  const text = latin1(bytes);
  const found = elementsIn(parsePage(text, page))
    .filter(isRunnable)
    .flatMap((element) => {
      const source = attributeOf(element, "src");
      if (source === undefined) {
        const { startTag, endTag } = element.sourceCodeLocation ?? {};
        const [start, end] = [startTag?.endOffset ?? 0, endTag?.startOffset ?? 0];
        return { element, file: page, start, end, code: bytes.subarray(start, end) };
      }
      const file = posix.join(posix.dirname(page), source.replace(/[?#].*/, ""));
      const code = files.get(file);
      return code ? { element, file, start: 0, end: code.length, code } : [];
    });
  const encoding = encodingOf(
    bytes,
    found.map(({ code }) => code),
  );
  const hasPolicy = /content-security-policy/i.test(text);
  return found.map(({ element, code, ...place }) => {
    const isModule = attributeOf(element, "type")?.trim().toLowerCase() === "module";
    const own = isModule ? "utf-8" : normalizeEncoding(attributeOf(element, "charset") ?? "");
    // The HTML parser replaces each NUL in a script.
    const given =
      place.file === page ? decoded(code, encoding).replaceAll("\0", "\uFFFD") : decoded(code, own ?? encoding);
    const isHashed = attributeOf(element, "integrity") !== undefined;
    return { ...place, given, opened: unpacked(given.trim()), isModule, isHashed, hasPolicy };
  });
}

/** All the entry's markup and code besides one script, with what its other packed scripts hold. */
function codeAround(script: Script, scripts: Script[], files: Map<string, Uint8Array>): string {
  const { file, start, end } = script;
  const texts = [...files].map(([name, bytes]) => {
    if (name === file) return `${Buffer.from(bytes.subarray(0, start))} ${Buffer.from(bytes.subarray(end))}`;
    return isPage(name) || isCode(name) ? Buffer.from(bytes).toString() : "";
  });
  const held = scripts.flatMap((other) => (other !== script && other.opened ? other.opened.text : []));
  return [...texts, ...held].join(" ");
}

/** A smaller script that does the same, if there is one. `html` is the code around it. */
async function repacked(script: Script, html: string, options: PackOptions): Promise<Partial<Packed>> {
  const { given, opened } = script;
  if (!opened && script.isModule) return { warning: `Not packed: ${MODULE.reason}. ${MODULE.fix}` };
  if (!opened && script.hasPolicy) return { warning: "Not packed: the page's security policy may forbid `eval`." };
  const text = opened?.isPage ? `document.write(${literal(opened.text, "`")})` : (opened?.text ?? given);
  const around = {
    html,
    reserved: [...(options.reserved ?? []), ...wordsOf(html)],
    wasEvaluated: opened !== undefined,
  };
  const packed = await packScript(text, { ...options, ...around, isInStrictCode: script.isModule });
  // Only ASCII means the same in every encoding.
  const fits = packed.packer !== "none" && /^[\0-\x7f]*$/.test(packed.script);
  const isSmaller = options.isDeflated
    ? (packed.deflated ?? deflatedSize(packed.script)) < deflatedSize(given)
    : packed.script.length < script.end - script.start;
  return fits && isSmaller ? packed : { warning: packed.warning };
}

/** A zip stays a zip. A page stays a page, unless the target is js13k. */
export function repackTarget(entry: Uint8Array, { target, html }: PackSettings): Target {
  const allowed = isZip(entry) ? ["js13k"] : ["html", "js13k"];
  if (html === undefined && (target === undefined || allowed.includes(target)))
    return targetNamed(target ?? (allowed[0] as "html" | "js13k"));
  throw new InputError({
    cause: `A finished ${isZip(entry) ? "zip" : "page"} keeps its markup, and its target is ${allowed.join(" or ")}.`,
    fix: "Leave out --target and --html, or give the script that golf unpack prints.",
  });
}

/** The result is never larger than an entry of the same kind. Its `script` is the longest that was packed, or empty. */
export async function repack(
  entry: Uint8Array,
  { reserved, onProgress, ...given }: PackSettings = {},
): Promise<PackResult> {
  const settings = parseSettings(given);
  const target = repackTarget(entry, settings);
  const { packer = "auto", effort = "normal", seed = 1, startup, budget = target.limit } = settings;
  const isDeflated = target.name === "js13k";
  const originals = isZip(entry) ? unzipFiles(entry) : new Map([[PAGE, entry]]);
  const files = new Map(originals);
  const pages = [...files.keys()].filter(isPage);
  if (pages.length === 0)
    throw new InputError({ cause: "The zip has no page.", fix: "Give a zip that holds index.html." });

  // From the last to the first, so that a replacement moves no script that is still to come.
  const scripts = pages.flatMap((page) => scriptsOf(page, files)).sort((a, b) => b.start - a.start);
  const results: Partial<Packed>[] = [];
  for (const script of scripts) {
    if (script.isHashed) continue;
    // A file that is loaded twice may be read in two ways.
    if (scripts.some((other) => other !== script && other.file === script.file && other.start === script.start))
      continue;
    // Packing hides the names that a script uses, so the others are read as they were given.
    const around = codeAround(script, scripts, originals);
    const result = await repacked(script, around, { packer, effort, seed, startup, isDeflated, reserved, onProgress });
    results.push(result);
    if (result.script === undefined) continue;
    const old = files.get(script.file) as Uint8Array;
    files.set(
      script.file,
      Buffer.concat([old.subarray(0, script.start), Buffer.from(result.script), old.subarray(script.end)]),
    );
  }

  const made = isDeflated ? await zipFiles(files, effort) : (files.get(PAGE) as Uint8Array);
  const isKept = isDeflated === isZip(entry) && made.length >= entry.length;
  const bytes = isKept ? entry : made;
  const changed = isKept ? [] : results.filter((result): result is Packed => result.script !== undefined);
  const [longest] = changed.sort((a, b) => b.script.length - a.script.length);
  const warnings = [...results.map(({ warning }) => warning), !longest && "No script of the entry packs any smaller."];
  return {
    bytes,
    size: bytes.length,
    unit: target.unit,
    budget,
    script: longest?.script ?? "",
    packer: longest?.packer ?? "none",
    format: isDeflated ? "zip" : undefined,
    startup: sum(changed.map((result) => result.startup ?? 0)) || undefined,
    warning: [...new Set(warnings)].filter(Boolean).join("\n") || undefined,
  };
}
