/** The names and words that stand anywhere in a program, whatever they belong to. */
import { isNamed, keyName, type Member, type Node, stringOf } from "../syntax/ast.js";
import type { Scopes } from "./scopes.js";

export class Mentions {
  /** Whether the program may give every object a member, as `Object.prototype.each = …` does. */
  readonly extendsObjects: boolean;
  /** The same, or to numbers or booleans alone. */
  readonly extendsPrimitives: boolean;
  protected readonly members: readonly Member[];
  /** Every string, and every fixed part of a template. */
  readonly strings = new Set<string>();
  /** The keys of object literals and patterns. */
  protected readonly keys = new Set<string | undefined>();
  private readonly memberNames = new Set<string | undefined>();
  private readNames: ReadonlySet<string | undefined> | undefined;
  private words: ReadonlySet<string> | undefined;

  /** Whether there is code outside the tree that may name anything. */
  protected readonly isOpen: boolean;
  /** The words of the code outside the tree. Each counts as a member that is read, and as a string. */
  protected readonly unseenWords: readonly string[];

  constructor(protected readonly scopes: Scopes) {
    this.isOpen = scopes.script.unseen?.isUnknown ?? false;
    this.unseenWords = scopes.script.unseen?.codeWords ?? [];
    for (const word of this.unseenWords) for (const set of [this.memberNames, this.strings]) set.add(word);
    this.members = scopes.ofType("MemberExpression");
    for (const node of this.members) this.memberNames.add(keyName(node));
    for (const node of scopes.ofType("Property")) this.keys.add(keyName(node));
    for (const node of scopes.ofType("Literal")) this.strings.add(stringOf(node) ?? "");
    for (const { quasis } of scopes.ofType("TemplateLiteral"))
      for (const { value } of quasis) this.strings.add(value.cooked ?? "");
    this.extendsObjects = this.members.some((node) => {
      if (keyName(node) !== "prototype" || !isNamed(node.object, "Object")) return false;
      const user = scopes.parentOf(node);
      return user?.type !== "MemberExpression" || scopes.isTarget(user);
    });
    const isPrototype = (node: Member): boolean =>
      keyName(node) === "prototype" && (isNamed(node.object, "Number") || isNamed(node.object, "Boolean"));
    this.extendsPrimitives =
      this.extendsObjects || this.members.some(isPrototype) || this.spells("__proto__") || this.keepsPrototype();
  }

  /** Whether a result of `Object.getPrototypeOf` is used for more than a comparison. */
  private keepsPrototype(): boolean {
    const { scopes } = this;
    const userOf = (node: Member): Node | undefined => scopes.parentOf(scopes.parentOf(node) as Node);
    return this.members.some((node) => keyName(node) === "getPrototypeOf" && userOf(node)?.type !== "BinaryExpression");
  }

  /** The words in the program's strings, which may be markup or code, each as written and in lower case. */
  get textWords(): ReadonlySet<string> {
    this.words ??= new Set(
      [...this.strings].flatMap((text) => text.match(/\w+/g) ?? []).flatMap((word) => [word, word.toLowerCase()]),
    );
    return this.words;
  }

  /** Whether the program names any of these members, on any object. */
  mentions(...names: string[]): boolean {
    return this.isOpen || names.some((name) => this.memberNames.has(name));
  }

  /** The same, or as globals. */
  names(...names: string[]): boolean {
    return this.mentions(...names) || names.some((name) => this.scopes.globals.has(name));
  }

  /** Whether the program may reach any of these names: as a member, as a global, by a pattern or through a string. */
  spells(...names: string[]): boolean {
    return this.names(...names) || names.some((name) => this.keys.has(name) || this.strings.has(name));
  }

  /** Whether the program may read a member with one of these names, rather than only set it. */
  reads(...names: string[]): boolean {
    const { scopes } = this;
    this.readNames ??= new Set([
      ...this.unseenWords,
      ...this.members.filter((node) => !scopes.isTarget(node) || !scopes.isPlainTarget(node)).map(keyName),
      ...scopes.ofType("ObjectPattern").flatMap(({ properties }) => properties.map(keyName)),
    ]);
    return this.isOpen || names.some((name) => this.readNames?.has(name));
  }
}
