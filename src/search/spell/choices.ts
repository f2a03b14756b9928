import { type Node, numberOf, stemOf } from "../../syntax/ast.js";
import { childrenOf, forEachChild } from "../../syntax/walk.js";
import type { Choice, Fragment, Order } from "../template.js";

/** How far into a node its key looks. An edit deeper down leaves the key, and so the saved choice, as it was. */
const KEY_DEPTH = 3;

/** An order of more items than this costs more to search than it gives. */
export const LONGEST_ORDER = 60;

export const GAP: Fragment = { kind: "gap" };

/** Makes one fragment of the spellings of some items. */
export type Arrange = (items: Fragment[], separator: string) => Fragment;

export function joined(items: readonly Fragment[], separator: string): Fragment[] {
  return items.flatMap((item, index) => (index > 0 ? [separator, item] : [item]));
}

/** A short label for what the top of a node looks like. */
function signatureOf(root: Node): string {
  let hash = 0x811c9dc5;
  const add = (text: string): void => {
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  };
  const visit = (node: Node, depth: number): void => {
    add(
      node.type === "Identifier"
        ? stemOf(node.name)
        : node.type === "Literal"
          ? String(node.value)
          : "operator" in node
            ? node.operator
            : node.type,
    );
    if (node.type === "MemberExpression" && node.property.type === "Identifier") add(stemOf(node.property.name));
    if (depth > 0) forEachChild(node, (child) => visit(child, depth - 1));
  };
  visit(root, KEY_DEPTH);
  return (hash >>> 8).toString(36);
}

/** An operator and its constant operands, by which the search finds similar choices. */
function outlineOf(node: Node): string {
  const parts = childrenOf(node).map((child) => numberOf(child) ?? (child.type === "Literal" ? "'" : ""));
  return `${"operator" in node ? node.operator : node.type} ${parts}`;
}

/** Makes repeats of a key distinct. */
export function keyMaker(): (key: string) => string {
  const counts = new Map<string, number>();
  return (key) => {
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count === 1 ? key : `${key} ${count}`;
  };
}

/** Collects a template's choices and orders. */
export class Choices {
  readonly list: Choice[] = [];
  readonly orders: Order[] = [];
  private readonly unique = keyMaker();

  /** A new choice, as a function that makes a fragment of it from its options. */
  choice(group: string, at: Node, count: number): (options: Fragment[]) => Fragment {
    if (count === 1) return ([only]) => only;
    const key = `${group} ${signatureOf(at)}`;
    const likenesses = [key, `${group} ${outlineOf(at)}`];
    const choice = this.list.push({ key: this.unique(key), group, count, likenesses }) - 1;
    return (options) => ({ kind: "choice", choice, options });
  }

  oneOf(group: string, at: Node, options: Fragment[]): Fragment {
    return this.choice(group, at, options.length)(options);
  }

  /** A new order of some nodes, as a function that makes a fragment of it from their spellings. */
  order(group: string, place: string, nodes: readonly Node[], isFree: (a: number, b: number) => boolean): Arrange {
    const constraints: [number, number][] = [];
    let canMove = false;
    for (let b = 1; b < nodes.length; b++) {
      for (let a = 0; a < b; a++) {
        if (!isFree(a, b)) constraints.push([a, b]);
        else if (a === b - 1) canMove = true;
      }
    }
    if (!canMove) return joined;
    const itemKey = keyMaker();
    const keys = nodes.map((node) => itemKey(signatureOf(node)));
    const order = this.orders.push({ key: this.unique(`${group} ${place}`), group, items: keys, constraints }) - 1;
    return (items, separator) => ({ kind: "order", order, items, separator });
  }
}
