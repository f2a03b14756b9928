/** Carries origins through terser, which takes text and gives text. */
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { LineIndex } from "../../support/lines.js";
import type { Node } from "../../syntax/ast.js";
import { originOf, setOrigin, startOf } from "../../syntax/origins.js";
import type { OnPrint } from "../../syntax/print.js";
import { childrenOf, transform } from "../../syntax/walk.js";

/** What terser made of a text. There is no map if it left the text as it was. */
export interface Minified {
  code: string;
  map?: string;
}

/** For an offset in terser's output, the offset in its input. */
export function offsetsBefore(input: string, { code, map }: Minified): (offset: number) => number | undefined {
  if (!map) return (offset) => offset;
  const [before, after, trace] = [new LineIndex(input, "script"), new LineIndex(code, "script"), new TraceMap(map)];
  return (offset) => {
    const position = after.positionOf(offset);
    const { line, column } = originalPositionFor(trace, { line: position.line + 1, column: position.column });
    return line === null ? undefined : before.offsetOf(line - 1, column);
  };
}

/** terser adds and removes these freely. */
const WRAPPERS = new Set(["BlockStatement", "ExpressionStatement", "ReturnStatement", "SequenceExpression"]);

/** Notes where the nodes of a tree are printed, and finds them again in what terser makes of that text. */
export class Crossing {
  /** The innermost node that starts at each offset. */
  private readonly printedAt = new Map<number, Node>();
  private readonly parents = new Map<Node, Node | undefined>();

  readonly onPrint: OnPrint = (node, parent, offset) => {
    this.printedAt.set(offset, node);
    this.parents.set(node, parent);
  };

  /**
   * A source map tells only where each node starts, which `a + b` shares with `a`. So leaves are matched by the map,
   * and any other node with the like parent of one of its parts. Those that terser made up are left without.
   */
  restore(program: Node, input: string, output: Minified): void {
    const offsetBefore = offsetsBefore(input, output);
    const twins = new Map<Node, Node | undefined>();
    transform(program, (node) => {
      const parts = childrenOf(node).map((child) => twins.get(child));
      const twin =
        parts.length === 0
          ? this.printedAt.get(offsetBefore(startOf(node)) ?? -1)
          : parts.map((part) => this.likeParent(part, node)).find(Boolean);
      twins.set(node, twin ?? parts.at(-1));
      setOrigin(node, twin && originOf(twin));
      return undefined;
    });
    setOrigin(program, 0);
  }

  private likeParent(part: Node | undefined, like: Node): Node | undefined {
    const parent = part && this.parents.get(part);
    if (!parent || parent.type === like.type) return parent;
    return WRAPPERS.has(parent.type) ? this.likeParent(parent, like) : undefined;
  }
}
