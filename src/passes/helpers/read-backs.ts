/** The routes by which a program, or a selector, can see how a string was spelled after the browser has taken it. */

import type { Analysis } from "../../analysis/analysis.js";
import { NUMBERS, WEBGL } from "../../analysis/browser/interfaces.js";
import { words } from "../../analysis/browser/words.js";
import { HOST, mayBeObject, STRING } from "../../analysis/flow/value.js";
import { Mentions } from "../../analysis/mentions.js";
import { Use } from "../../analysis/use.js";
import { isMethodCall, keyName, type Node, staticCallArguments } from "../../syntax/ast.js";

/** With these, any member can be read without naming it. */
const REFLECTING = words("Reflect getOwnPropertyDescriptor getOwnPropertyDescriptors __lookupGetter__");
/** These show both the attributes and the text of elements. */
const SERIALISING = words(`
  innerHTML outerHTML getHTML XMLSerializer isEqualNode evaluate createExpression MutationObserver customElements`);
const ATTRIBUTE_READERS = words("attributes getAttributeNS getAttributeNode getAttributeNodeNS");
const STYLE_READERS = words("cssText attributeStyleMap");
const SHEET_READERS = words("sheet styleSheets");
const TEXT_READERS = words(`
  textContent innerText outerText getSelection createRange Range caretPositionFromPoint caretRangeFromPoint`);
export const TEXT_NODE_FINDERS = words(`
  childNodes firstChild lastChild nextSibling previousSibling createTreeWalker createNodeIterator`);
const TEXT_NODE_MEMBERS = words(`
  data nodeValue wholeText length splitText substringData appendData insertData deleteData replaceData`);

/** Describes the program as it is when this is made. */
export class ReadBacks extends Mentions {
  declare readonly strings: Set<string>;
  /** The text of each style sheet in the page's markup. Undefined if one of them is not known. */
  readonly pageSheets: readonly string[] | undefined;
  /** The words of code that is not analysed: the handlers in the page's markup, and those in the program's strings. */
  readonly foreignWords: ReadonlySet<string>;
  /** The globals that the program names, and the members that it may read from one of the browser's objects. */
  private readonly hostReads = new Map<string, Node[]>();
  /** The reads from one of the browser's objects whose key may be any string. */
  private readonly computed: Node[] = [];

  constructor(private readonly analysis: Analysis) {
    super(analysis.scopes);
    const { scopes, environment } = analysis;
    const strings = [...this.strings];
    const sheets = environment.elements.filter(({ tag }) => tag === "style" || tag === "link");
    const texts = sheets.flatMap(({ text }) => (text === undefined || /@import/i.test(text) ? [] : text));
    this.pageSheets = texts.length === sheets.length ? texts : undefined;
    const hasHandlers = strings.some((text) => /\son\w+\s*=|javascript:/i.test(text));
    this.foreignWords = new Set([
      ...environment.reserved.filter((name) => !environment.elements.some(({ id }) => id === name)),
      ...(hasHandlers ? strings.flatMap((text) => text.match(/(?<=\.)\w+/g) ?? []) : []),
    ]);
    for (const [name, mentions] of scopes.globals) this.hostReads.set(name, [...mentions]);
    for (const node of [...this.members, ...scopes.ofType("Property")].filter((part) => this.isHostRead(part))) {
      const names = this.keysOf(node);
      if (!names) this.computed.push(node);
      for (const name of names ?? []) {
        if (!this.hostReads.has(name)) this.hostReads.set(name, []);
        this.hostReads.get(name)?.push(node);
      }
    }
  }

  /** The names that a member or a property may have, leaving out numbers. Undefined if it may have any. */
  keysOf(node: Node): readonly string[] | undefined {
    const name = keyName(node);
    if (name !== undefined) return [name];
    if (node.type !== "MemberExpression" && node.type !== "Property") return [];
    const key = this.analysis.flow.valueOf(node.type === "Property" ? node.key : node.property);
    return mayBeObject(key) ? undefined : key.kinds & STRING ? key.texts : [];
  }

  private isHostRead(node: Node): boolean {
    const { scopes, flow } = this.analysis;
    if (node.type === "Property") return scopes.parentOf(node)?.type === "ObjectPattern";
    if (node.type !== "MemberExpression" || this.isSet(node)) return false;
    const { kinds, tag } = flow.valueOf(node.object);
    return (kinds & HOST) !== 0 && tag !== NUMBERS && tag !== "<Storage>";
  }

  private isSet(node: Node): boolean {
    return this.analysis.scopes.isTarget(node) && this.analysis.scopes.isPlainTarget(node);
  }

  private readsByName(names: Iterable<string>, counts = (_read: Node): boolean => true): boolean {
    return [...names].some((name) => this.hostReads.get(name)?.some(counts) || this.foreignWords.has(name));
  }

  /** Whether the program may read one of these members of the browser's objects. `counts` can excuse a named read. */
  mayRead(names: Iterable<string>, counts?: (read: Node) => boolean): boolean {
    return this.computed.length > 0 || this.readsByName(REFLECTING) || this.readsByName(names, counts);
  }

  /** Whether the program may call one of these methods of a WebGL context. */
  mayCall(names: Iterable<string>): boolean {
    const { scopes, flow } = this.analysis;
    const mayBeMethod = (node: Node): boolean =>
      node.type !== "MemberExpression" ||
      flow.isA(node.object, WEBGL) ||
      scopes.isCallee(node) ||
      /^(?:call|apply|bind)$/.test(keyName(scopes.parentOf(node) as Node) ?? "");
    return this.computed.some(mayBeMethod) || this.readsByName(REFLECTING) || this.readsByName(names);
  }

  /** Whether the text of an attribute may be read, or matched as in `[style*=red]`. */
  ofAttribute(name: "style" | "class"): boolean {
    const { scopes, flow } = this.analysis;
    const mayAsk = (node: Node): boolean => {
      const call = scopes.parentOf(node);
      const asked = isMethodCall(call, "getAttribute") && call.arguments[0] && flow.valueOf(call.arguments[0]);
      return !asked || mayBeObject(asked) || !asked.texts || asked.texts.some((text) => text.toLowerCase() === name);
    };
    // A string that ends with the bracket may be followed by any name.
    const selector = new RegExp(`(?:\\[|attr\\()[\\s*|]*(?:${name}|$)`, "i");
    return (
      this.mayRead([...SERIALISING, ...ATTRIBUTE_READERS, ...(name === "style" ? STYLE_READERS : ["className"])]) ||
      this.readsByName(["getAttribute"], mayAsk) ||
      !this.pageSheets ||
      [...this.strings, ...this.pageSheets].some((text) => selector.test(text))
    );
  }

  /** Whether an element's own style may be read, as a whole or a property at a time. */
  ofStyles(): boolean {
    const isRead = (node: Node): boolean => node.type === "Property" || !this.isOnlyWritten(node, new Set());
    return this.ofAttribute("style") || this.readsByName(["style"], isRead);
  }

  /** Whether all that is done with a style object, here and through the variables that take it, is to change it. */
  private isOnlyWritten(node: Node, seen: Set<Node>): boolean {
    const { scopes, uses } = this.analysis;
    if (seen.has(node)) return true;
    seen.add(node);
    const parent = scopes.parentOf(node) as Node;
    const isDropped = (value: Node): boolean => uses.of(value) === Use.none || this.isOnlyWritten(value, seen);
    if (parent.type === "MemberExpression" && parent.object === node) {
      const call = scopes.parentOf(parent);
      if (this.isSet(parent) || keyName(parent) === "setProperty") return true;
      return isMethodCall(call, "removeProperty") && uses.of(call) === Use.none;
    }
    if (staticCallArguments(parent, "Object", "assign")?.[0] === node) return isDropped(parent);
    const variable = parent.type === "AssignmentExpression" ? scopes.variableOf(parent.left) : undefined;
    return !!variable && isDropped(parent) && variable.reads.every((read) => this.isOnlyWritten(read, seen));
  }

  /** Whether the text inside an element may be read, or cut at an offset. */
  ofText(): boolean {
    return (
      this.mayRead([...SERIALISING, ...TEXT_READERS]) ||
      (this.readsByName(TEXT_NODE_FINDERS) && this.readsByName(TEXT_NODE_MEMBERS))
    );
  }

  /** Whether a style sheet's text or rules may be read, or a rule such as `style{display:block}` may show its text. */
  ofSheets(): boolean {
    const shows = (text: string): boolean => /(?<![\w.#<-])style\s*(?:,[^{};]*)?\{/i.test(text);
    return this.ofText() || this.mayRead(SHEET_READERS) || [...this.strings, ...(this.pageSheets ?? [])].some(shows);
  }
}
