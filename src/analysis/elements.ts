/** Which element an expression stands for, and whether the page's own elements stay where the markup put them. */
import { getOrInsert } from "../support/maps.js";
import {
  type Fn,
  isFunction,
  isMethodCall,
  isNamed,
  keyName,
  type Member,
  type Node,
  stringOf,
} from "../syntax/ast.js";
import { contains, mapChildren, walkOwn } from "../syntax/walk.js";
import { WINDOW_ALIASES, WINDOW_NAMES } from "./browser/globals.js";
import { tagOfElement } from "./browser/interfaces.js";
import {
  CLEARING,
  CLIMBING,
  FOREIGN_TAGS,
  INSERTING,
  MAKING,
  NAMED_TAGS,
  PARSING,
  REMOVING,
  SETTING_TEXT,
} from "./browser/tree.js";
import type { PageElement } from "./environment.js";
import { Mentions } from "./mentions.js";
import type { Scopes, Variable } from "./scopes.js";

export interface Origin {
  /** In lower case. Absent for an element that is made from a computed name. */
  tag: string | undefined;
  /** One of the page's elements, or the call that makes a new one each time that it runs. */
  source: PageElement | Node;
  /** If that call is of a helper, the calls inside it that make the same element. */
  within?: readonly Node[];
}

const FINDING = /^(?:querySelector|getElements?By)/;
/** Calls that games make before they look their elements up, and that run none of their code. */
const PREPARING = /^(?:querySelector|getElements?By|getContext$|createElement$|addEventListener$|AudioContext$|Image$)/;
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

function isText(node: Node): boolean {
  return /^(?:Literal|TemplateLiteral|BinaryExpression)$/.test(node.type);
}

export class Elements extends Mentions {
  private readonly staying = new Map<PageElement, boolean>();
  private early: ReadonlySet<Node> | undefined;
  private hasOneBody: boolean | undefined;
  private only2d: boolean | undefined;
  private lastFilled: number | undefined;

  constructor(
    scopes: Scopes,
    readonly page: readonly PageElement[],
  ) {
    super(scopes);
  }

  /** Whether an element of the page may be part of an SVG or a formula. */
  mayBeForeign(element: PageElement): boolean {
    return this.page.slice(0, this.page.indexOf(element) + 1).some(({ tag }) => FOREIGN_TAGS.has(tag));
  }

  /** The tag, in the sense of browser/interfaces.ts, of one of the page's elements. */
  tagOf(element: PageElement): string {
    return tagOfElement(this.mayBeForeign(element) ? undefined : element.tag);
  }

  /** The element that a global stands for in every browser, in the page as the markup made it. */
  named(name: string): PageElement | undefined {
    const [element, twin] = this.page.filter(({ id }) => id === name);
    if (!element || twin || WINDOW_NAMES.has(name) || this.scopes.script.unseen?.globals.includes(name))
      return undefined;
    const mayShare = this.page.some(
      (it) => it !== element && NAMED_TAGS.has(it.tag) && it.attributes?.includes("name"),
    );
    // The name of a frame stands for its window.
    return mayShare || (element.tag === "iframe" && element.attributes?.includes("name")) ? undefined : element;
  }

  /** Whether the page may ever hold an element with this tag. */
  mayHave(tag: string): boolean {
    if (this.isOpen || this.page.some((element) => element.tag === tag) || this.textWords.has(tag)) return true;
    return (
      (tag === "img" && this.spells("Image")) || (this.spells("fetch", "XMLHttpRequest") && this.spells(...PARSING))
    );
  }

  /** Whether the page may hold an element whose `name` is a global. */
  private get mayBeNamed(): boolean {
    return [...NAMED_TAGS].some((tag) => this.mayHave(tag));
  }

  get mayBeOffscreen(): boolean {
    return this.spells("OffscreenCanvas", "transferControlToOffscreen");
  }

  /** Whether `document.body` is the same element for the whole run. */
  get keepsBody(): boolean {
    this.hasOneBody ??=
      !this.spells("write", "writeln", "open", "outerHTML", "replaceWith", "replaceChild", "documentElement") &&
      !this.members.some((node) => keyName(node) === "body" && this.scopes.isTarget(node));
    return this.hasOneBody;
  }

  /** Whether every call of `getContext` asks for a 2D context with no options. */
  get asksOnlyFor2d(): boolean {
    this.only2d ??=
      !this.mayBeOffscreen &&
      this.members.every((node) => {
        if (keyName(node) !== "getContext") return true;
        const call = this.scopes.parentOf(node);
        return isMethodCall(call, "getContext") && call.arguments.length === 1 && stringOf(call.arguments[0]) === "2d";
      });
    return this.only2d;
  }

  /** Whether a node runs only while the page is still as the markup made it. */
  runsFirst(node: Node): boolean {
    if (!this.early) {
      const early = new Set<Node>();
      let hasChanged = false;
      const visit = (each: Node): undefined => {
        if (!hasChanged && !isFunction(each)) mapChildren(each, visit);
        hasChanged ||= this.mayChangePage(each);
        if (!hasChanged && !this.scopes.loopOf(each)) early.add(each);
      };
      visit(this.scopes.script);
      this.early = early;
    }
    return this.early.has(node);
  }

  /** Whether a node may change the page, or run one of the program's functions, or define one that runs unasked. */
  private mayChangePage(node: Node): boolean {
    switch (node.type) {
      case "CallExpression":
      case "NewExpression": {
        const { callee } = node;
        if (callee.type === "Identifier") return !!this.scopes.variableOf(callee) || !PREPARING.test(callee.name);
        const name = keyName(callee) ?? "";
        const isMath = callee.type === "MemberExpression" && isNamed(callee.object, "Math");
        return !isMath && (!PREPARING.test(name) || this.keys.has(name));
      }
      case "MemberExpression":
        return this.scopes.isTarget(node) && this.page.some((element) => this.mayDisplace(node, element));
      case "Property":
        return node.kind !== "init" || node.computed || /^(?:valueOf|toString)$/.test(keyName(node) ?? "");
      default:
        return (
          /^(?:ClassExpression|TaggedTemplateExpression|AwaitExpression)$/.test(node.type) && this.runsUnasked(node)
        );
    }
  }

  private runsUnasked(node: Node): boolean {
    if (node.type !== "ClassExpression") return true;
    return node.body.body.some((item) => item.type === "StaticBlock" || item.static || item.computed);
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
    const [first, second] = this.page.filter((element) => (!tag || element.tag === tag) && (!id || element.id === id));
    // Moving elements can change which of several comes first.
    return second && this.spells(...INSERTING) ? undefined : first;
  }

  /** Whether the program may make an element with this tag. */
  mayMake(tag: string): boolean {
    if (this.spells(...MAKING, ...PARSING) || this.keys.has("createElement")) return true;
    return this.members.some((node) => {
      if (keyName(node) !== "createElement") return false;
      const call = this.scopes.parentOf(node);
      return !isMethodCall(call, "createElement") || (stringOf(call.arguments[0])?.toLowerCase() ?? tag) === tag;
    });
  }

  /** Whether one of the page's elements is in the document, and the only one with its id, for the whole run. */
  stays(element: PageElement): boolean {
    const mayLeave = (): boolean =>
      this.mayParseTwin(element) ||
      this.mayDisplaceUnnamed() ||
      this.members.some((node) => this.mayDisplace(node, element));
    // Setting the length of a list of options removes them.
    return getOrInsert(this.staying, element, () => element.tag !== "option" && !mayLeave());
  }

  /** Whether the program may write markup that gives another element this one's id, which makes the global a list. */
  private mayParseTwin({ id }: PageElement): boolean {
    if (id === undefined || !this.spells(...PARSING)) return false;
    const isGiven = ([, start, rest]: RegExpMatchArray): boolean => (rest ? start === id : id.startsWith(start));
    const gives = (text: string): boolean =>
      [...text.matchAll(/\b(?:id|name)\s*=\s*["']?([\w-]*)(.?)/gis)].some(isGiven);
    const copiesMarkup = this.members.some((node) => {
      const isRead = /^(?:innerHTML|getHTML)$/.test(keyName(node) ?? "") && !this.scopes.isTarget(node);
      return isRead && this.originOf(node.object)?.source === undefined;
    });
    return copiesMarkup || [...this.strings].some(gives);
  }

  /** Whether the program may use a member that displaces elements where no pass sees it: in a string, by a computed name, or by a copy. */
  private mayDisplaceUnnamed(): boolean {
    const names = ["id", "remove", "cloneNode", ...REMOVING, ...CLEARING, ...(this.mayBeNamed ? ["name"] : [])];
    const copies = this.spells("assign", "entries", "keys") || this.scopes.ofType("ForInStatement").length > 0;
    const computes = this.members.some((node) => keyName(node) === undefined);
    if (this.isOpen || [...names, ...INSERTING].some((name) => this.unseenWords.includes(name))) return true;
    return names.some((name) => (copies && this.keys.has(name)) || (computes && this.strings.has(name)));
  }

  /**
   * The elements that may be or hold one of the page's. At first those are its ancestors, but after
   * `stage.append(unknown)` the stage, and all that come before that, may hold any element.
   */
  private holdersOf(element: PageElement): readonly PageElement[] {
    const { scopes, page } = this;
    const isUnknown = (item: Node): boolean => !isText(item) && !this.originOf(item);
    this.lastFilled ??= scopes.ofType("CallExpression").reduce((last, call) => {
      if (!isMethodCall(call, ...INSERTING) || !call.arguments.some(isUnknown)) return last;
      return Math.max(last, page.indexOf(this.originOf(call.callee.object)?.source as PageElement));
    }, -1);
    const holders = [element];
    for (let at = element.parent; at !== undefined; at = page[at].parent) holders.push(page[at]);
    return [...holders, ...page.slice(0, this.lastFilled + 1)];
  }

  private mayDisplace(node: Member, element: PageElement): boolean {
    const { scopes } = this;
    const name = keyName(node) ?? "";
    const parent = scopes.parentOf(node);
    const mayHold = (other: Node): boolean | undefined => {
      const source = this.originOf(other)?.source;
      return source && isOnPage(source) && this.holdersOf(element).includes(source);
    };
    if (REMOVING.has(name)) return true;
    if (name === "id" || name === "body") return scopes.isTarget(node);
    if (name === "name") return scopes.isTarget(node) && this.mayBeNamed;
    const call = parent?.type === "CallExpression" && parent.callee === node ? parent : undefined;
    if (/^(?:set|remove|toggle)Attribute$/.test(name))
      return /^(?:id|name)$/i.test(stringOf(call?.arguments[0]) ?? "id");
    if (name === "remove" || name === "cloneNode")
      return keyName(node.object) !== "classList" && mayHold(node.object) !== false;
    if (INSERTING.has(name)) {
      // Whatever is moved into the page's own elements is still in the page.
      const isInPage = isOnPage(this.originOf(node.object)?.source ?? node);
      const mayMove = (item: Node): boolean => mayHold(item) ?? (!isInPage && !isText(item));
      if (call?.arguments.some(mayMove) ?? true) return true;
    }
    const isRead = !scopes.isTarget(node) && !call;
    if (isRead)
      return name === "innerHTML" && (mayHold(node.object) ?? false) && this.originOf(node.object)?.source !== element;
    const setsText = SETTING_TEXT.has(name) && this.page.some(({ tag }) => tag === SETTING_TEXT.get(name));
    const clears = CLEARING.has(name) || setsText;
    if (!clears || this.originOf(node.object)?.source === element) return false;
    return mayHold(node.object) ?? this.mayReachHolder(element);
  }

  private mayReachHolder(element: PageElement): boolean {
    const holders = this.holdersOf(element).filter((holder) => holder !== element);
    const ids = holders.flatMap(({ id }) => id ?? []);
    if (this.reads(...CLIMBING) || ids.some((id) => this.scopes.globals.has(id))) return true;
    return this.members.some((node) => {
      const name = keyName(node) ?? "";
      const found = FINDING.test(name) ? this.lookedUp(this.scopes.parentOf(node) as Node) : element;
      const isOfWindow = node.object.type === "Identifier" && WINDOW_ALIASES.has(node.object.name);
      return !found || holders.includes(found) || (isOfWindow && ids.includes(name));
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
        const isAssigned = scopes.globals.get(node.name)?.some((at) => scopes.isTarget(at));
        return isAssigned ? undefined : onPage(this.named(node.name));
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
