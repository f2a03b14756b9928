/** Which names the language gives to each kind of object, and which the program adds to those. */
import { isFunction, isMethodCall, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { GEOMETRY_MEMBERS } from "../browser/borrowers.js";
import { isTypedArray, OBJECT_PROTOTYPE_NAMES } from "../browser/globals.js";
import { words } from "../browser/words.js";
import type { Scopes } from "../scopes.js";
import type { Kind, Thing } from "./graph.js";

/** The classes whose prototypes the program's own objects and primitives inherit from. */
const LANGUAGE_CLASSES = words(
  "Object Array Function String Number Boolean BigInt Symbol Map Set WeakMap WeakSet Promise Iterator DOMPoint DOMPointReadOnly",
);

/** Each list has the members that a browser may have and Node may lack. An iterator counts as an array. */
const BUILT_IN: Partial<Record<Kind, [object, ReadonlySet<string>]>> = {
  array: [Array.prototype, words("next return toArray take drop")],
  set: [
    Set.prototype,
    words("union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"),
  ],
  map: [Map.prototype, words("getOrInsert getOrInsertComputed")],
  promise: [Promise.prototype, words("")],
  text: [String.prototype, words("isWellFormed toWellFormed")],
};

/** The engine calls these by itself, so one that is added to a built-in prototype may be given any object. */
const HOOKS = words("toString valueOf toJSON then");

/** These give an object a member whose name is in a string, or is a key of another object. */
const DEFINERS = words("defineProperty defineProperties __defineGetter__ __defineSetter__");

const LONGEST_NEW_NAME = 3;

export class Vocabulary {
  /** The names in `Array.prototype.name = …` and the like, which any value may then have. */
  readonly added = new Set<string>();
  /** Whether one of them may hold something other than a function. */
  readonly addsData: boolean = false;
  readonly obstacle: Node | undefined;
  readonly hasSymbols: boolean;
  readonly namesPrototypes: boolean = false;
  /** The names that the program gives a value anywhere. */
  private readonly defined = new Set<string>();
  private readonly strings = new Set<string>();
  private readonly hasDefiners: boolean;
  readonly hasProxies: boolean;

  constructor(scopes: Scopes) {
    this.hasSymbols = scopes.globals.has("Symbol");
    this.hasProxies = scopes.globals.has("Proxy");
    this.hasDefiners = scopes.globals.has("Reflect");
    for (const node of scopes.nodes) {
      this.hasDefiners ||= isMethodCall(node, "create") && node.arguments.length > 1;
      const name = keyName(node) ?? stringOf(node);
      if (name === undefined) continue;
      this.namesPrototypes ||= /^(?:prototype|__proto__|[gs]etPrototypeOf)$/.test(name);
      this.hasSymbols ||= name === "Symbol";
      this.hasProxies ||= name === "Proxy";
      this.hasDefiners ||= DEFINERS.has(name);
      if (node.type !== "MemberExpression" || scopes.isTarget(node)) this.defined.add(name);
      if (node.type === "Literal") this.strings.add(name);
      if (name === "callee" || name === "caller") this.obstacle = node;
      if (node.type !== "MemberExpression") continue;
      if (name !== "prototype" || node.object.type !== "Identifier") continue;
      if (!LANGUAGE_CLASSES.has(node.object.name) && !isTypedArray(node.object.name)) continue;
      const user = scopes.parentOf(node) as Node;
      const member = user.type === "MemberExpression" ? keyName(user) : undefined;
      if (member === undefined || member.startsWith("__")) this.obstacle = node;
      else if (scopes.isTarget(user)) {
        this.added.add(member);
        const store = scopes.parentOf(user) as Node;
        this.addsData ||= store.type !== "AssignmentExpression" || !isFunction(scopes.resolve(store.right));
        if (HOOKS.has(member)) this.obstacle = node;
      }
    }
  }

  /** Whether a property could be shortened to this string. None is ever shortened to one that stands in the program. */
  mayBeNewName(text: string): boolean {
    return text.length <= LONGEST_NEW_NAME && !this.strings.has(text);
  }

  /** Whether the program may have the browser define a member under a name, as `Object.defineProperty` does. */
  mayBeDefinedOutside(name: string): boolean {
    return this.hasDefiners && this.defined.has(name);
  }

  /** Whether a thing may have a member that the program did not give it. */
  isBuiltIn({ kind, isDerived, isTyped }: Thing, name: string): boolean {
    if (isTyped && name in Uint8Array.prototype) return true;
    // An unknown key may find a typed array's `buffer`.
    if (kind === "inherited" && name in ArrayBuffer.prototype) return true;
    if (kind === "geometry") return GEOMETRY_MEMBERS.has(name) || OBJECT_PROTOTYPE_NAMES.has(name);
    if (kind === "function" || kind === "class" || kind === "native" || kind === "inherited")
      return name in Function.prototype;
    const known = BUILT_IN[kind];
    if (!known) return !isDerived && OBJECT_PROTOTYPE_NAMES.has(name);
    // A name that the program never defines can only be meant for a built-in, perhaps one newer than these lists.
    return name in known[0] || known[1].has(name) || !this.defined.has(name);
  }
}
