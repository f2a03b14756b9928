import type { AnyNode, CallExpression, MemberExpression } from "acorn";
import { scriptIn, stringsIn } from "../pack/eval-safety/reading.js";
import { groupBy } from "../support/maps.js";
import { nodesOf, withParents } from "../syntax/nodes.js";

/** An element that a program looks up. */
export interface Lookup {
  tag?: string;
  id?: string;
  classes: string[];
  /** The members that the program uses on it, which hint at its tag. */
  members: Set<string>;
}

/** What a program's text says about the page that it expects. A guess: only ever used for a default. */
export interface PageNeeds {
  /** Elements that the program looks up and does not make itself, in the order of the source. */
  lookups: Lookup[];
  usesBody: boolean;
  /** Whether it draws on a canvas that it did not make. */
  borrowsCanvas: boolean;
}

type Selector = Omit<Lookup, "members">;

const SELECTOR_READERS = new Map<string, (text: string) => Selector | undefined>([
  ["getElementById", (id) => ({ id, classes: [] })],
  ["getElementsByClassName", (names) => ({ classes: names.trim().split(/\s+/) })],
  ["getElementsByTagName", parseSelector],
  ["querySelector", parseSelector],
]);

/** Only a simple selector, such as `canvas#game.wide`, describes one element. */
function parseSelector(text: string): Selector | undefined {
  const match = /^([a-z][a-z\d]*)?(?:#([\w-]+))?((?:\.[\w-]+)*)$/i.exec(text.trim());
  return match?.[0] ? { tag: match[1]?.toLowerCase(), id: match[2], classes: match[3].split(".").slice(1) } : undefined;
}

export function findPageNeeds(code: string): PageNeeds {
  const program = new ProgramText(code);
  const lookups = [...program.lookups(), ...program.canvasGlobals()];
  return {
    lookups: lookups.filter((lookup) => !program.makes(lookup)),
    usesBody: program.membersOf("document").has("body"),
    borrowsCanvas: program.receiversOf("getContext").length > 0 && !program.makes({ tag: "canvas", classes: [] }),
  };
}

/** The name that an expression goes by: `canvas` for both `canvas` and `this.canvas`. */
function nameOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === "MemberExpression" && !node.computed) return nameOf(node.property);
  return node?.type === "Identifier" || node?.type === "PrivateIdentifier" ? node.name : undefined;
}

/** Questions about a program, answered by name alone: scopes are ignored. */
class ProgramText {
  private readonly nodes: AnyNode[];
  private readonly accesses: MemberExpression[];
  private readonly strings: string[];
  private readonly parents: Map<AnyNode, AnyNode | undefined>;
  /** The values that are given to each variable or property name. */
  private readonly values: Map<string | undefined, AnyNode[]>;

  constructor(code: string) {
    // Text that is not a script needs nothing.
    const program = scriptIn(code);
    this.parents = new Map(program && withParents(program).map(([node, parent]) => [node, parent]));
    this.nodes = [...this.parents.keys()];
    this.accesses = this.nodes.filter((node) => node.type === "MemberExpression");
    this.strings = stringsIn(program ? nodesOf(program) : []);
    this.values = groupBy(this.nodes, (node) => this.holderOf(node));
  }

  lookups(): Lookup[] {
    return this.nodes.flatMap((node) => {
      if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return [];
      const read = nameOf(node.callee.object) === "document" && SELECTOR_READERS.get(nameOf(node.callee) ?? "");
      if (!read) return [];
      return [node, ...this.callsThrough(node)].flatMap((call) => {
        const text = this.textOf(call.arguments[0]);
        const selector = text && read(text);
        return selector ? [{ ...selector, members: this.membersUsedOn(call) }] : [];
      });
    });
  }

  /** A name that is drawn on but never given a value, as in golfed `c.getContext("2d")`, is a canvas's id. */
  canvasGlobals(): Lookup[] {
    return this.receiversOf("getContext")
      .flatMap((node) => (node.type === "Identifier" && !this.isBound(node.name) ? node.name : []))
      .map((id) => ({ tag: "canvas", id, classes: [], members: new Set() }));
  }

  /** Whether the program itself creates an element like this one. */
  makes({ tag, id, classes }: Selector): boolean {
    if (id) return this.setsAttribute("id", "id", id);
    if (classes.length > 0) return classes.every((name) => this.setsAttribute("class", "className", name));
    const created = this.callsOf("createElement").map((call) => this.textOf(call.arguments[0]));
    return created.includes(tag) || this.strings.some((text) => new RegExp(`<${tag}\\b`).test(text));
  }

  membersOf(name: string): Set<string> {
    return new Set(this.accesses.flatMap((access) => (nameOf(access.object) === name && nameOf(access)) || []));
  }

  receiversOf(member: string): AnyNode[] {
    return this.accesses.filter((access) => nameOf(access) === member).map(({ object }) => object);
  }

  private callsOf(name: string | undefined): CallExpression[] {
    const calls = this.nodes.filter((node) => node.type === "CallExpression");
    return name ? calls.filter((call) => nameOf(call.callee) === name) : [];
  }

  /** The calls of a helper such as `$ = (id) => document.getElementById(id)`, given the look-up inside it. */
  private callsThrough(lookup: CallExpression): CallExpression[] {
    const key = nameOf(lookup.arguments[0]);
    for (let node: AnyNode | undefined = lookup; key && node; node = this.parents.get(node)) {
      if ("params" in node && nameOf(node.params[0]) === key)
        return this.callsOf(nameOf(node.id) ?? this.holderOf(node));
    }
    return [];
  }

  /** The variable or property that a value is stored in. */
  private holderOf(value: AnyNode): string | undefined {
    const parent = this.parents.get(value);
    if (parent?.type === "VariableDeclarator" && parent.init === value) return nameOf(parent.id);
    if (parent?.type === "AssignmentExpression" && parent.right === value) return nameOf(parent.left);
    return parent && "key" in parent && parent.value === value ? nameOf(parent.key) : undefined;
  }

  private membersUsedOn(value: AnyNode): Set<string> {
    const parent = this.parents.get(value);
    // An index, as in `getElementsByClassName("x")[0]`, picks the element.
    if (parent?.type === "MemberExpression" && parent.computed) return this.membersUsedOn(parent);
    const name = parent?.type === "MemberExpression" ? nameOf(parent) : undefined;
    if (name) return new Set([name]);
    const holder = this.holderOf(value);
    return holder ? this.membersOf(holder) : new Set();
  }

  private isBound(name: string): boolean {
    return this.nodes.some((node) => {
      if (node.type !== "Identifier" || node.name !== name) return false;
      const parent = this.parents.get(node);
      if (parent?.type === "AssignmentExpression" || parent?.type === "AssignmentPattern") return parent.left === node;
      if (parent?.type === "VariableDeclarator") return parent.id === node;
      return parent !== undefined && ("params" in parent || parent.type.endsWith("Pattern"));
    });
  }

  private setsAttribute(attribute: string, property: string, word: string): boolean {
    const inMarkup = new RegExp(`\\s${attribute}=(?:"([^"]*)|'([^']*)|([^\\s>]*))`, "g");
    const given = [
      ...(this.values.get(property) ?? []).map((value) => this.textOf(value)),
      ...this.callsOf("setAttribute").flatMap(({ arguments: [name, value] }) =>
        this.textOf(name) === attribute ? this.textOf(value) : [],
      ),
      ...this.callsOf("add").flatMap(({ callee, arguments: names }) =>
        attribute === "class" && callee.type === "MemberExpression" && nameOf(callee.object) === "classList"
          ? names.map((name) => this.textOf(name))
          : [],
      ),
      ...this.strings.flatMap((text) => [...text.matchAll(inMarkup)].map((match) => match.slice(1).join(""))),
    ];
    return given.some((text) => text?.split(/\s+/).includes(word));
  }

  /** The value of a string, or of a name that is given one string and nothing else. */
  private textOf(node: AnyNode | undefined): string | undefined {
    const values = this.values.get(nameOf(node) ?? "");
    const value = values?.length === 1 ? values[0] : node;
    if (value?.type === "TemplateLiteral" && value.quasis.length === 1)
      return value.quasis[0].value.cooked ?? undefined;
    return value?.type === "Literal" && typeof value.value === "string" ? value.value : undefined;
  }
}
