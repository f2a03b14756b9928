/** Where the program gives written markup new neighbours, beside which a space that did not show would begin to. */
import { INSERTING, REMOVING } from "../../analysis/browser/tree.js";
import { words } from "../../analysis/browser/words.js";
import { type Elements, elementsOf, mayBeSame, type Origin } from "../../analysis/elements.js";
import { HOST } from "../../analysis/flow/value.js";
import { isMethodCall, keyName, type Member, type Node, stringOf } from "../../syntax/ast.js";
import type { Context } from "../pass.js";
import type { Edge } from "./formats/html-piece.js";

const ALL: readonly Edge[] = ["start", "end", "outside"];
/** The members, and the places of `insertAdjacent…`, that act at each edge of their element. */
const WAYS: Record<Edge, ReadonlySet<string>> = {
  start: words("prepend afterbegin"),
  end: words("append appendChild insertBefore moveBefore beforeend"),
  outside: words("before after remove replaceWith outerHTML outerText beforebegin afterend"),
};
/** These move, take out or go beside the elements that they are given. */
const TAKING = words(`${[...INSERTING].join(" ")} removeChild replaceChild replaceWith`);

export class ChangedEdges {
  private readonly elements: Elements;
  /** An element of unknown origin may be any that the program has written as markup. */
  private readonly changes: { origin: Origin | undefined; edges: readonly Edge[] }[] = [];

  constructor(private readonly context: Context) {
    const { scopes, environment } = context;
    this.elements = elementsOf(scopes, environment.elements);
    for (const node of scopes.ofType("MemberExpression")) {
      if (!this.mayBeElement(node.object) || keyName(node.object) === "classList") continue;
      this.changes.push({ origin: this.elements.originOf(node.object), edges: this.edgesAt(node) });
      if (this.takesWritten(node)) this.changes.push({ origin: undefined, edges: ["outside"] });
    }
  }

  /** Whether an edge of an element may change. With no origin, that is of any element that is written as markup. */
  has(element: Origin | undefined, edge: Edge): boolean {
    return this.changes.some(
      ({ origin, edges }) => edges.includes(edge) && (element ? mayBeSame(element, origin) : !origin),
    );
  }

  private mayBeElement(node: Node): boolean {
    return (this.context.flow.valueOf(node).kinds & HOST) !== 0;
  }

  private edgesAt(node: Member): readonly Edge[] {
    const name = keyName(node) ?? "";
    const user = this.context.scopes.parentOf(node);
    if (name === "innerHTML") return user?.type === "AssignmentExpression" && user.operator === "+=" ? ["end"] : [];
    const isAdjacent = name.startsWith("insertAdjacent");
    const way = isAdjacent && isMethodCall(user, name) ? stringOf(user.arguments[0])?.toLowerCase() : name;
    const edges = ALL.filter((edge) => WAYS[edge].has(way ?? ""));
    const mayActAnywhere = isAdjacent || (REMOVING.has(name) && !TAKING.has(name));
    return edges.length === 0 && mayActAnywhere ? ALL : edges;
  }

  private takesWritten(node: Member): boolean {
    const name = keyName(node) ?? "";
    const call = this.context.scopes.parentOf(node);
    const mayBeWritten = (item: Node): boolean => this.mayBeElement(item) && !this.elements.originOf(item);
    return TAKING.has(name) && (!isMethodCall(call, name) || call.arguments.some(mayBeWritten));
  }
}
