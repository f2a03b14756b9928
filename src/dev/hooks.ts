/** Makes the readable build report to the script in its frame. */
import type { AnyNode, Function as Fn, Node } from "acorn";
import { afterEdits, type Segment, SourceMap } from "../compile/source-map.js";
import { parseLeniently } from "../replay/cover/inserts.js";
import { type Edit, withEdits } from "../support/edits.js";
import { withParents } from "../syntax/nodes.js";
import { HOOKS } from "./host.js";

/** `origin` is the offset of the statement that a stack trace through this text must lead to. */
type Insert = Edit & { origin: number };

function wrap({ start, end }: Node, before: string, after: string, origin: number): Insert[] {
  return [
    { start, end: start, text: before, origin },
    { start: end, end, text: after, origin },
  ];
}

/**
 * A hook may be absent: a game can hand a function's text to a worker. The first call then defines one, since a
 * global that is missing takes long to look up.
 */
function hook(name: string): string {
  return `(typeof ${name}=="function"?${name}:globalThis.${name}=v=>v)`;
}

/** A function's hook follows its directives. In an arrow with no block, a condition leaves the end as it is. */
function atEntry({ start: origin, body }: Fn): Insert {
  const call = `${hook(HOOKS.loop)}(${origin},1)`;
  if (body.type !== "BlockStatement") return { start: body.start, end: body.start, text: `void${call}?0:`, origin };
  const start = body.body.findLast((statement) => "directive" in statement)?.end ?? body.start + 1;
  return { start, end: start, text: `;${call};`, origin };
}

function insertsFor(node: AnyNode): Insert[] {
  switch (node.type) {
    case "ForStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return wrap(node.body, `{${hook(HOOKS.loop)}(${node.start});`, "}", node.start);
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return [atEntry(node)];
    case "ThrowStatement":
      return wrap(node.argument, `${hook(HOOKS.throw)}((`, "))", node.start);
    default:
      return [];
  }
}

/** The same code with a call in every loop, function and `throw`. Undefined if it does not parse. */
export function withHooks(map: SourceMap): SourceMap | undefined {
  const program = parseLeniently(map.code);
  if (!program) return undefined;
  // Children come first, so of two wraps that end together, the inner one closes first.
  const inserts = withParents(program).flatMap(([node]) => insertsFor(node));
  inserts.sort((a, b) => a.start - b.start);
  return new SourceMap(withEdits(map.code, inserts), () => {
    const segments: Segment[] = afterEdits(map.segments, inserts);
    let shift = 0;
    for (const { start, text, origin } of inserts) {
      segments.push({ start: start + shift, place: map.placeAt(origin) });
      shift += text.length;
    }
    return { files: map.files, segments: segments.sort((a, b) => a.start - b.start) };
  });
}
