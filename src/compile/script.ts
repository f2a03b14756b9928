import { eachMapping, TraceMap } from "@jridgewell/trace-mapping";
import type { AnyNode } from "acorn";
import type { TransformFailure } from "esbuild";
import { InputError } from "../support/errors.js";
import { LineIndex } from "../support/lines.js";
import { nodesOf } from "../syntax/nodes.js";
import { definitions } from "./assets/imports.js";
import { type Segment, SourceMap } from "./source-map.js";
import { parseCode, placesOfFile, refuseUnsupported } from "./syntax.js";

/** Whether JavaScript is a classic script rather than a module. Throws an InputError if it is neither. */
export function isClassicScript(code: string, file: string): boolean {
  const placeAt = placesOfFile(file, code);
  const { program } = parseCode(code, placeAt, { sourceType: "script" }, { sourceType: "module" });
  refuseUnsupported(program, placeAt);
  // The entry is a single file, so a file beside the source must be linked into it.
  const importsFile = (node: AnyNode): boolean =>
    node.type === "ImportExpression" && /^["'`]\.\.?\//.test(code.slice(node.source.start, node.source.end));
  return program.sourceType === "script" && !nodesOf(program).some(importsFile);
}

/** A script with `define`'s values in place of its names. A name that the script declares is its own. */
export async function withDefinitions(
  map: SourceMap,
  define: Readonly<Record<string, unknown>> = {},
): Promise<SourceMap> {
  const used = Object.keys(define).filter((name) => map.code.includes(name.split(".")[0]));
  if (used.length === 0) return map;
  const all = definitions({}, define);
  const { transform } = await import("esbuild");
  const options = {
    define: Object.fromEntries(used.map((name) => [name, all[name]])),
    sourcemap: true,
    charset: "utf8",
    legalComments: "none",
  } as const;
  const { code, map: encoded } = await transform(map.code, options).catch(({ errors }: TransformFailure) => {
    const fix = 'A string in "define" is code, so a text needs quotes of its own.';
    throw new InputError(...errors.map(({ text }) => ({ cause: text, fix })));
  });
  return new SourceMap(code, () => {
    const lines = new LineIndex(code, "script");
    const segments: Segment[] = [];
    eachMapping(new TraceMap(encoded), ({ generatedLine, generatedColumn, originalLine, originalColumn }) => {
      const place = originalLine === null ? undefined : map.placeOf(originalLine, originalColumn + 1);
      segments.push({ start: lines.offsetOf(generatedLine - 1, generatedColumn), place });
    });
    return { files: map.files, segments };
  });
}
