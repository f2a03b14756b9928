/**
 * esbuild drops `try { class Mod extends base {} } catch {…}` if nothing uses the class, since it takes neither `extends`
 * nor a parameter's default to throw. It never drops a `debugger`, so such a block holds one while it is linked.
 */
import type { AnyNode, BlockStatement, Program } from "acorn";
import { type Edit, withEdits } from "../support/edits.js";
import { nodesOf } from "../syntax/nodes.js";
import { tryParse } from "./syntax.js";

function mayThrowUnseen(node: AnyNode): boolean {
  const hasDefault = "params" in node && node.params.some(({ type }) => type !== "Identifier");
  return hasDefault || ("superClass" in node && Boolean(node.superClass));
}

function triedBlocks(program: Program): BlockStatement[] {
  const blocks = nodesOf(program).flatMap((node) => (node.type === "TryStatement" ? node.block : []));
  return blocks.sort((a, b) => a.start - b.start);
}

/** A file's code for esbuild. Code that only esbuild can read, such as JSX, stays as it is. */
export function withTriesMarked(code: string): string {
  const parsed = /\btry\b/.test(code) && tryParse(code, { sourceType: "module" });
  if (!parsed || parsed instanceof Error) return code;
  const marks = triedBlocks(parsed.program)
    .filter((block) => nodesOf(block).some(mayThrowUnseen))
    .map(({ start }) => ({ start, end: start + 1, text: "{debugger;" }));
  return withEdits(code, marks);
}

/** The edits that take the marks out of esbuild's output. */
export function unmarkingEdits(program: Program): Edit[] {
  return triedBlocks(program).flatMap(({ body: [first] }) =>
    first?.type === "DebuggerStatement" ? { start: first.start, end: first.end, text: "" } : [],
  );
}
