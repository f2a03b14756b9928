/** Changes to TypeScript's tree, made just before it is emitted. */
import type TS from "typescript";
import { ts } from "./typescript.js";

/** For each node to replace, what makes the new one. It is given the node with the edits inside it already made. */
export type NodeEdits = ReadonlyMap<TS.Node, (edited: TS.Node) => TS.Node>;

/** Every node under the roots, parents first. It does not recurse, so a chain of any length is safe. */
export function nodesOf(roots: readonly TS.Node[]): TS.Node[] {
  const nodes = [...roots];
  for (const node of nodes) node.forEachChild((child) => void nodes.push(child));
  return nodes;
}

/** The transformer that makes the edits. It rebuilds only the nodes that hold one, children first. */
export function applying(edits: NodeEdits): TS.TransformerFactory<TS.SourceFile> {
  return (context) => (source) => {
    const changed = new Map<TS.Node, TS.Node>();
    const holders = new Set<TS.Node>();
    for (const node of nodesOf([source]).reverse()) {
      if (!edits.has(node) && !holders.has(node)) continue;
      const edited = ts.visitEachChild(node, (child) => changed.get(child) ?? child, context);
      const next = edits.get(node)?.(edited) ?? edited;
      // A new node takes the old one's position, so that the source map still points there.
      changed.set(node, next === edited ? next : ts.setTextRange(next, node));
      holders.add(node.parent);
    }
    return (changed.get(source) ?? source) as TS.SourceFile;
  };
}
