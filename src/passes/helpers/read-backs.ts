/** The routes by which a program, or a selector, can see how a string was spelled after the browser has taken it. */

import type { Analysis } from "../../analysis/analysis.js";
import { NUMBERS, WEBGL } from "../../analysis/browser/interfaces.js";
import { words } from "../../analysis/browser/words.js";
import { mayBeSame } from "../../analysis/elements.js";
import { HOST, isOnly, mayBeObject, STRING } from "../../analysis/flow/value.js";
import { isHostMember } from "../../analysis/host-uses.js";
import { Mentions } from "../../analysis/mentions.js";
import { Nesting } from "../../analysis/nesting.js";
import { isOnlyUsed, Use } from "../../analysis/use.js";
import { getOrInsert } from "../../support/maps.js";
import { isMethodCall, keyName, type Member, type Node, staticCallArguments, stringOf } from "../../syntax/ast.js";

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

/** These show what is inside an element, but not its own attributes. */
const CONTENT_READERS = words("innerHTML textContent innerText outerText");
/** The value of each is a keyword, which a style gives back in the same spelling however it was written. */
const KEYWORD_PROPERTIES = words("display visibility position overflow pointerEvents");
/** A value with one of these functions in it is kept as text, and given back as it was written. */
const SUBSTITUTING = /\b(?:var|env|attr|if|inherit)\(|--[\w-]*\(/i;

/** Where a read-back stands: in the program's code, or in a string or the page. */
export type ReadBack = Node | "elsewhere";

/** Whether a read may show the string in question. */
type Counts = (read: Node) => boolean;

const always: Counts = () => true;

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
  private readonly matches = new Map<string, ReadBack | undefined>();
  private nesting: Nesting | undefined;

  /** `ignoresAdding` is for spellings that mean the same after `innerHTML += …` has written them out and parsed them again. */
  constructor(
    private readonly analysis: Analysis,
    { ignoresAdding = false } = {},
  ) {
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
      if (ignoresAdding && this.isAddedTo(node)) continue;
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
    return (kinds & HOST) !== 0 && tag !== NUMBERS && tag !== "<Storage>" && !this.isOnlyTested(node);
  }

  /** No pass makes an empty string of another, or a valid style of an invalid one, so a test shows no spelling. */
  private isOnlyTested(node: Node): boolean {
    return !this.analysis.scopes.isTarget(node) && isOnlyUsed(this.analysis.uses.of(node), Use.test);
  }

  private isAddedTo(node: Node): boolean {
    const store = this.analysis.scopes.parentOf(node);
    const isAdded = store?.type === "AssignmentExpression" && store.left === node && store.operator === "+=";
    return isAdded && keyName(node) === "innerHTML" && this.analysis.uses.of(store) === Use.none;
  }

  private isSet(node: Node): boolean {
    return this.analysis.scopes.isTarget(node) && this.analysis.scopes.isPlainTarget(node);
  }

  private readByName(names: Iterable<string>, counts = always): ReadBack | undefined {
    for (const name of names) {
      const read = this.hostReads.get(name)?.find(counts) ?? (this.foreignWords.has(name) && "elsewhere");
      if (read) return read;
    }
    return undefined;
  }

  private readOf(names: Iterable<string>, counts?: Counts): ReadBack | undefined {
    return this.readByName(names, counts) ?? this.readByName(REFLECTING) ?? this.computed[0];
  }

  /** Whether the program may read one of these members of the browser's objects. `counts` can excuse a named read. */
  mayRead(names: Iterable<string>, counts?: Counts): boolean {
    return this.readOf(names, counts) !== undefined;
  }

  /** Where the program may call one of these methods of a WebGL context. */
  callOf(names: Iterable<string>): ReadBack | undefined {
    const { scopes, flow } = this.analysis;
    const mayBeMethod = (node: Node): boolean =>
      node.type !== "MemberExpression" ||
      flow.isA(node.object, WEBGL) ||
      scopes.isCallee(node) ||
      /^(?:call|apply|bind)$/.test(keyName(scopes.parentOf(node) as Node) ?? "");
    return this.readByName(names) ?? this.readByName(REFLECTING) ?? this.computed.find(mayBeMethod);
  }

  /** Whether a read is only compared with a plain word, which markup, a sheet or a run of spaces can never equal. */
  private isComparedWithWord(read: Node): boolean {
    const { scopes, flow } = this.analysis;
    const test = scopes.parentOf(read);
    if (test?.type !== "BinaryExpression" || !/^[!=]=/.test(test.operator)) return false;
    const other = flow.valueOf(test.left === read ? test.right : test.left);
    return isOnly(other, STRING) && !!other.texts?.every((text) => !/[\s<{@;]/.test(text));
  }

  /** The member of an element that a string goes straight into: `p.style` for `p.style.top = text`. */
  private sinkOf(text: Node): Member | undefined {
    const { scopes, uses } = this.analysis;
    const parent = scopes.parentOf(text);
    if (parent?.type === "ConditionalExpression" || parent?.type === "LogicalExpression") return this.sinkOf(parent);
    if (parent?.type !== "AssignmentExpression") return undefined;
    const { left } = parent;
    if (left.type !== "MemberExpression" || uses.of(parent) !== Use.none) return undefined;
    const member = keyName(left.object) === "style" ? left.object : left;
    return isHostMember(this.analysis.flow, member) ? member : undefined;
  }

  /** Excuses the reads that cannot show a string, because of their element or of what is done with their result. */
  private showing(text: Node | undefined): Counts {
    const sink = text && this.sinkOf(text);
    return (read) => {
      if (read.type !== "MemberExpression") return true;
      const name = keyName(read) ?? "";
      const showsContent = CONTENT_READERS.has(name);
      if (showsContent && this.isComparedWithWord(read)) return false;
      const member = STYLE_READERS.has(name) && keyName(read.object) === "style" ? (read.object as Member) : read;
      const showsOwn = keyName(member) === "style" || name === "getAttribute";
      if (!sink || !(showsContent || showsOwn)) return true;
      this.nesting ??= new Nesting(this.analysis, this.foreignWords);
      const [reader, written] = [member, sink].map(({ object }) => this.nesting?.originOf(object));
      const isOwnAttribute = keyName(sink) === "style";
      if (!(showsContent && isOwnAttribute) && mayBeSame(reader, written)) return true;
      return !showsOwn && this.nesting.mayHold(reader, written);
    };
  }

  /** Where the text of an attribute may be read, or matched as in `[style*=red]`. `text` is the string in question. */
  ofAttribute(name: "style" | "class", text?: Node): ReadBack | undefined {
    const { scopes, flow } = this.analysis;
    const shows = this.showing(text);
    const mayAsk = (node: Node): boolean => {
      const call = scopes.parentOf(node);
      const asked = isMethodCall(call, "getAttribute") && call.arguments[0] && flow.valueOf(call.arguments[0]);
      return !asked || mayBeObject(asked) || !asked.texts || asked.texts.some((each) => each.toLowerCase() === name);
    };
    // A string that ends with the bracket may be followed by any name.
    const selector = new RegExp(`(?:\\[|attr\\()[\\s*|]*(?:${name}|$)`, "i");
    return (
      this.readOf(
        [...SERIALISING, ...ATTRIBUTE_READERS, ...(name === "style" ? STYLE_READERS : ["className"])],
        shows,
      ) ??
      this.readByName(["getAttribute"], (read) => mayAsk(read) && shows(read)) ??
      (this.pageSheets ? this.stringLike(selector) : "elsewhere")
    );
  }

  /** Where one of the program's strings, or of the page's sheets, matches a pattern. */
  private stringLike(pattern: RegExp): ReadBack | undefined {
    return getOrInsert(this.matches, pattern.source, () => {
      if (![...this.strings, ...(this.pageSheets ?? [])].some((text) => pattern.test(text))) return undefined;
      return this.analysis.scopes.ofType("Literal").find((node) => pattern.test(stringOf(node) ?? "")) ?? "elsewhere";
    });
  }

  /** Where an element's own style may be read, as a whole or a property at a time. */
  ofStyles(text?: Node): ReadBack | undefined {
    const shows = this.showing(text);
    const isRead = (node: Node): boolean =>
      node.type === "Property" || (!this.hidesSpelling(node, new Set()) && shows(node));
    return this.ofAttribute("style", text) ?? this.readByName(["style"], isRead);
  }

  /** Whether all that is done with a style object, here and through the variables that take it, shows no spelling. */
  private hidesSpelling(node: Node, seen: Set<Node>): boolean {
    const { scopes, uses } = this.analysis;
    if (seen.has(node)) return true;
    seen.add(node);
    const parent = scopes.parentOf(node) as Node;
    const isDropped = (value: Node): boolean => uses.of(value) === Use.none || this.hidesSpelling(value, seen);
    if (parent.type === "MemberExpression" && parent.object === node) {
      const call = scopes.parentOf(parent);
      if (this.isSet(parent) || keyName(parent) === "setProperty" || this.isOnlyTested(parent)) return true;
      if (KEYWORD_PROPERTIES.has(keyName(parent) ?? "")) return !this.stringLike(SUBSTITUTING);
      return isMethodCall(call, "removeProperty") && uses.of(call) === Use.none;
    }
    if (staticCallArguments(parent, "Object", "assign")?.[0] === node) return isDropped(parent);
    const variable = parent.type === "AssignmentExpression" ? scopes.variableOf(parent.left) : undefined;
    return !!variable && isDropped(parent) && variable.reads.every((read) => this.hidesSpelling(read, seen));
  }

  /** Where the text inside an element may be read, or cut at an offset. */
  ofText(text?: Node): ReadBack | undefined {
    return (
      this.readOf([...SERIALISING, ...TEXT_READERS], this.showing(text)) ??
      (this.readByName(TEXT_NODE_MEMBERS) && this.readByName(TEXT_NODE_FINDERS))
    );
  }

  /** Where a style sheet's text or rules may be read, or a rule such as `style{display:block}` may show its text. */
  ofSheets(text?: Node): ReadBack | undefined {
    return this.ofText(text) ?? this.readOf(SHEET_READERS) ?? this.stringLike(/(?<![\w.#<-])style\s*(?:,[^{};]*)?\{/i);
  }
}
