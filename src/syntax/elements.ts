/** Which element an expression stands for, and whether the page's own elements stay where the markup put them. */
import { type Fn, isFunction, isMethodCall, isNamed, keyName, type Member, type Node, stringOf } from "./ast.js";
import type { PageElement } from "./environment.js";
import { WINDOW_NAMES } from "./flow/host.js";
import type { Scopes, Variable } from "./scopes.js";
import { contains, walkOwn } from "./walk.js";

export interface Origin {
  /** In lower case. Absent for an element that is made from a computed name. */
  tag: string | undefined;
  /** One of the page's elements, or the call that makes a new one each time that it runs. */
  source: PageElement | Node;
  /** If that call is of a helper, the calls inside it that make the same element. */
  within?: readonly Node[];
}

const REMOVING = new Set("removeChild replaceWith replaceChild outerHTML outerText write writeln open".split(" "));
const CLEARING = new Set("innerHTML innerText textContent replaceChildren".split(" "));
const CLIMBING = new Set(
  "body documentElement parentNode parentElement offsetParent closest target currentTarget".split(" "),
);
const INSERTING = "append appendChild prepend before after insertBefore replaceChildren".split(" ");
const FINDING = /^(?:querySelector|getElements?By)/;
const MOST_STEPS = 12;

export function isOnPage(source: Origin["source"]): source is PageElement {
  return !("type" in source);
}

/** Whether two origins may be of one element. An unknown origin may be of any. */
export function mayBeSame(a: Origin | undefined, b: Origin | undefined): boolean {
  const holds = (outer: Origin, inner: Origin): boolean => outer.within?.includes(inner.source as Node) ?? false;
  return !a || !b || a.source === b.source || holds(a, b) || holds(b, a);
}

/** What a function returns, if it has one `return` and that is its last statement. */
function soleResult(fn: Fn): Node | undefined {
  const last = fn.body.body.at(-1);
  if (fn.async || fn.generator || last?.type !== "ReturnStatement") return undefined;
  const hasOther = contains(fn.body, (node) => node.type === "ReturnStatement" && node !== last, walkOwn);
  return hasOther ? undefined : (last.argument ?? undefined);
}

export class Elements {
  private readonly members: Member[];
  private readonly staying = new Map<PageElement, boolean>();

  constructor(
    private readonly scopes: Scopes,
    readonly page: readonly PageElement[],
  ) {
    this.members = scopes.nodes.filter((node) => node.type === "MemberExpression");
  }

  /** Whether the program names any of these members, on any object. */
  mentions(...names: string[]): boolean {
    return this.members.some((node) => names.includes(keyName(node) ?? ""));
  }

  /** Whether the program may read a member with one of these names, rather than only set it. */
  reads(...names: string[]): boolean {
    const { scopes } = this;
    const isRead = (node: Node): boolean => !scopes.isTarget(node) || !scopes.isPlainTarget(node);
    const isTaken = (node: Node): boolean =>
      node.type === "ObjectPattern" && node.properties.some((item) => names.includes(keyName(item) ?? ""));
    return (
      this.members.some((node) => names.includes(keyName(node) ?? "") && isRead(node)) || scopes.nodes.some(isTaken)
    );
  }

  /** The element that a look-up finds in the page as the markup made it. */
  lookedUp(node: Node): PageElement | undefined {
    if (!isMethodCall(node, "getElementById", "querySelector") || !isNamed(node.callee.object, "document"))
      return undefined;
    const text = node.arguments.length === 1 ? stringOf(node.arguments[0]) : undefined;
    if (text === undefined) return undefined;
    if (keyName(node.callee) === "getElementById") return this.page.find(({ id }) => id === text);
    const [, tag, id] = /^([a-z][a-z\d]*)?(?:#([A-Za-z_][\w-]*))?$/.exec(text) ?? [];
    if (!id && (!tag || this.mayMake(tag))) return undefined;
    return this.page.find((element) => (!tag || element.tag === tag) && (!id || element.id === id));
  }

  /** Whether the program may make an element with this tag. */
  mayMake(tag: string): boolean {
    if (this.mentions("cloneNode", "createElementNS", "innerHTML", "insertAdjacentHTML")) return true;
    return this.scopes.nodes.some(
      (node) => isMethodCall(node, "createElement") && (stringOf(node.arguments[0])?.toLowerCase() ?? tag) === tag,
    );
  }

  /** Whether one of the page's elements is in the document, under the same id, for the whole run. */
  stays(element: PageElement): boolean {
    let stays = this.staying.get(element);
    if (stays === undefined) {
      stays = !this.members.some((node) => this.mayDisplace(node, element));
      this.staying.set(element, stays);
    }
    return stays;
  }

  private mayDisplace(node: Member, element: PageElement): boolean {
    const { scopes, page } = this;
    const name = keyName(node) ?? "";
    const parent = scopes.parentOf(node);
    // In document order, an element comes after all that hold it.
    const mayHold = (other: Node): boolean | undefined => {
      const source = this.originOf(other)?.source;
      return source && isOnPage(source) && page.indexOf(source) <= page.indexOf(element);
    };
    if (REMOVING.has(name)) return true;
    if (name === "id") return scopes.isTarget(node);
    if (isMethodCall(parent, "setAttribute", "removeAttribute") && parent.callee === node)
      return (stringOf(parent.arguments[0]) ?? "id") === "id";
    if (name === "remove") return keyName(node.object) !== "classList" && mayHold(node.object) !== false;
    if (isMethodCall(parent, ...INSERTING) && parent.callee === node && parent.arguments.some(mayHold)) return true;
    if (!CLEARING.has(name) || this.originOf(node.object)?.source === element) return false;
    return mayHold(node.object) ?? this.mayReachHolder(element);
  }

  private mayReachHolder(element: PageElement): boolean {
    const earlier = this.page.slice(0, this.page.indexOf(element));
    if (earlier.some(({ id }) => id !== undefined && this.scopes.globals.has(id))) return true;
    return this.members.some((node) => {
      const name = keyName(node) ?? "";
      const found = FINDING.test(name) ? this.lookedUp(this.scopes.parentOf(node) as Node) : element;
      return CLIMBING.has(name) || !found || earlier.includes(found);
    });
  }

  /** Where the element that an expression gives comes from, if that can be told by following names and calls. */
  originOf(node: Node, given = new Map<Variable | undefined, Node>(), steps = 0): Origin | undefined {
    const { scopes, page } = this;
    if (steps > MOST_STEPS) return undefined;
    const follow = (next: Node | undefined): Origin | undefined => next && this.originOf(next, given, steps + 1);
    const onPage = (element: PageElement | undefined): Origin | undefined =>
      element && { tag: element.tag, source: element };
    switch (node.type) {
      case "Identifier": {
        const variable = scopes.variableOf(node);
        if (variable) return follow(scopes.definitionOf(variable)?.right);
        const isOther = WINDOW_NAMES.has(node.name) || scopes.globals.get(node.name)?.some((at) => scopes.isTarget(at));
        return isOther ? undefined : onPage(page.find(({ id }) => id === node.name));
      }
      case "SequenceExpression":
        return follow(node.expressions.at(-1));
      case "AssignmentExpression":
        return node.operator === "=" ? follow(node.right) : undefined;
      case "MemberExpression":
        return isNamed(node.object, "document") && keyName(node) === "body"
          ? onPage(page.find(({ tag }) => tag === "body"))
          : undefined;
      case "CallExpression": {
        if (isMethodCall(node, "appendChild")) return follow(node.arguments[0]);
        if (isMethodCall(node, "createElement") && isNamed(node.callee.object, "document")) {
          const [name] = node.arguments;
          return { tag: stringOf(given.get(scopes.variableOf(name)) ?? name)?.toLowerCase(), source: node };
        }
        const fn = node.callee.type === "Identifier" ? scopes.resolve(node.callee) : undefined;
        return isFunction(fn) ? this.madeBy(fn, node, steps) : onPage(this.lookedUp(node));
      }
      default:
        return undefined;
    }
  }

  /** The element that a call of a helper returns, if the helper makes it. */
  private madeBy(fn: Fn, call: Node & { arguments: Node[] }, steps: number): Origin | undefined {
    const { scopes } = this;
    const result = soleResult(fn);
    if (!result || call.arguments.some(({ type }) => type === "SpreadElement")) return undefined;
    const given = new Map<Variable | undefined, Node>();
    for (const [index, parameter] of fn.params.entries()) {
      const variable = scopes.variableOf(parameter);
      if (scopes.isConstant(variable) && call.arguments[index]) given.set(variable, call.arguments[index]);
    }
    const origin = this.originOf(result, given, steps + 1);
    if (!origin || isOnPage(origin.source) || scopes.ownerOf(origin.source) !== fn) return undefined;
    // A variable from outside the helper could still hold what an earlier call made.
    const isKept = contains(result, (part) => (scopes.variableOf(part)?.owner ?? fn) !== fn && !scopes.isCallee(part));
    return isKept ? undefined : { tag: origin.tag, source: call, within: [origin.source, ...(origin.within ?? [])] };
  }
}

const known = new WeakMap<Scopes, Elements>();

/** The one `Elements` of a program as it stands. */
export function elementsOf(scopes: Scopes, page: readonly PageElement[]): Elements {
  const last = known.get(scopes);
  const elements = last?.page === page ? last : new Elements(scopes, page);
  known.set(scopes, elements);
  return elements;
}
