/** The globals that stand for elements which the program writes as markup, as after `innerHTML = "<p id=dot>"`. */
import { keyName, type Node } from "../syntax/ast.js";
import { WINDOW_NAMES } from "./browser/globals.js";
import { FOREIGN_TAGS } from "./browser/tree.js";
import type { Elements } from "./elements.js";
import { Mentions } from "./mentions.js";
import type { Scopes } from "./scopes.js";

/** The tag if it is in the same string, the attribute, its value, and what follows unless the string ends there. */
const NAMING = /(?:<([a-z][a-z\d]*)\s[^<>]*?)?(?<![\w-])(id|name)\s*=\s*["']?([\w$-]*)(.?)/gis;

export class WrittenIds extends Mentions {
  private readonly namings = [...this.strings].flatMap((text) => [...text.matchAll(NAMING)]);

  constructor(
    scopes: Scopes,
    /** Whether the program gives the window a member of this name. */
    private readonly isDefined: (name: string) => boolean,
    private readonly elements: Elements,
  ) {
    super(scopes);
  }

  /**
   * The element that a name stands for, if nothing but markup can give the window that name. Until the markup is
   * written the name throws, whatever is being stored. `tag` is absent if elements of several kinds may have the id.
   */
  elementAt(node: Node): { tag?: string } | undefined {
    const { scopes, elements } = this;
    const global = node.type === "Identifier" ? scopes.resolve(node) : node;
    if (global.type !== "Identifier" || scopes.variableOf(global) || this.isOpen) return undefined;
    const { name } = global;
    if (WINDOW_NAMES.has(name) || this.isDefined(name) || this.unseenWords.includes(name)) return undefined;
    // A string that ends within a value may go on in any way.
    const namings = this.namings.filter(([, , , value, rest]) => (rest ? value === name : name.startsWith(value)));
    const isWritten = namings.some(([, , , value]) => value === name);
    // The name of a frame stands for its window.
    if (!isWritten || (elements.mayHave("iframe") && namings.some(([, , key]) => /name/i.test(key)))) return undefined;
    const tags = new Set(namings.map(([, tag]) => tag?.toLowerCase()));
    const mayBeOther =
      elements.page.some(({ id }) => id === name) ||
      [...FOREIGN_TAGS].some((tag) => elements.mayHave(tag)) ||
      this.spells("setAttribute", "setAttributeNS") ||
      this.keys.has("id") ||
      this.members.some((member) => keyName(member) === "id" && scopes.isTarget(member));
    return tags.size === 1 && !mayBeOther ? { tag: [...tags][0] } : {};
  }
}
