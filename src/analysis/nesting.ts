/** Which elements may ever be inside which. */
import { getOrInsert } from "../support/maps.js";
import { isNamed, keyName, type Member, type Node } from "../syntax/ast.js";
import type { Analysis } from "./analysis.js";
import { INSERTING, REMOVING } from "./browser/tree.js";
import { words } from "./browser/words.js";
import { type Elements, elementsOf, isOnPage, mayBeSame, type Origin } from "./elements.js";
import type { PageElement } from "./environment.js";
import { mayBeObject } from "./flow/value.js";

/** These put an element beside their receiver, and so into its parent, which is not followed. */
const ADJOINING = words("before after insertAdjacentElement");
/** These can be placed without a call that inserts, as in `select.add(option)` and `table.caption = caption`. */
const PLACED_TAGS = words("option optgroup caption thead tfoot body frameset");

const onPage = (source: PageElement): Origin => ({ tag: source.tag, source });

export class Nesting {
  private readonly elements: Elements;
  private readonly holders = new Map<Origin["source"], Origin[] | undefined>();
  /** Undefined if elements may be moved in some other way. */
  private readonly insertions: Member[] | undefined;

  /** `foreignWords` are those of the code that is not analysed. */
  constructor(
    private readonly analysis: Analysis,
    foreignWords: ReadonlySet<string>,
  ) {
    const { scopes, environment } = analysis;
    this.elements = elementsOf(scopes, environment.elements);
    const members = scopes.ofType("MemberExpression").filter((node) => INSERTING.has(keyName(node) ?? ""));
    const isHidden =
      this.elements.spells(...[...REMOVING].filter((name) => name !== "removeChild")) ||
      [...INSERTING, ...REMOVING].some((name) => foreignWords.has(name)) ||
      [...INSERTING].some((name) => this.elements.textWords.has(name)) ||
      scopes.ofType("Property").some((node) => INSERTING.has(keyName(node) ?? ""));
    this.insertions = isHidden ? undefined : members;
  }

  /** The origin of an element, unless it is one of the page's whose id may come to stand for another. */
  originOf(node: Node): Origin | undefined {
    const origin = this.elements.originOf(node);
    return origin && (!isOnPage(origin.source) || this.elements.stays(origin.source)) ? origin : undefined;
  }

  /** Whether one element may be inside another, at any depth. An unknown origin may be of any. */
  mayHold(outer: Origin | undefined, inner: Origin | undefined): boolean {
    const holders = inner && getOrInsert(this.holders, inner.source, () => this.holdersOf(inner));
    return !outer || !holders || holders.some((holder) => mayBeSame(outer, holder));
  }

  private holdersOf(element: Origin): Origin[] | undefined {
    const { scopes, flow, environment } = this.analysis;
    const page = environment.elements;
    if (!this.insertions) return undefined;
    const found = [element];
    const holders = new Map<Origin["source"], Origin>();
    for (const inner of found) {
      if (!isOnPage(inner.source) && (!inner.tag || PLACED_TAGS.has(inner.tag))) return undefined;
      // The markup opens an element before all that it holds.
      const earlier = isOnPage(inner.source) ? page.slice(0, page.indexOf(inner.source)) : [];
      const parents: Origin[] = earlier.map(onPage);
      const mayBeInner = (item: Node): boolean =>
        mayBeObject(flow.valueOf(item)) && mayBeSame(inner, this.originOf(item));
      for (const member of this.insertions) {
        const call = scopes.parentOf(member);
        if (call?.type !== "CallExpression" || call.callee !== member) return undefined;
        if (!call.arguments.some(mayBeInner)) continue;
        const { object } = member;
        const parent = this.originOf(object);
        const isHead =
          object.type === "MemberExpression" && isNamed(object.object, "document") && keyName(object) === "head";
        if (ADJOINING.has(keyName(member) ?? "") || !(parent || isHead)) return undefined;
        parents.push(...(parent ? [parent] : page.filter(({ tag }) => tag === "html" || tag === "head").map(onPage)));
      }
      for (const parent of parents) {
        if (!holders.has(parent.source)) found.push(parent);
        holders.set(parent.source, parent);
      }
    }
    return [...holders.values()];
  }
}
