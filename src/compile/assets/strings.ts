/** Reads code for the strings that may name files, and for what it does with them. */
import type { AnyNode, Program } from "acorn";
import { getOrInsert, groupBy } from "../../support/maps.js";
import { codeIn, nodesOf, partsOf } from "../../syntax/nodes.js";
import type { Use } from "./shrink.js";

/** Stands in a name for a part that is worked out as the program runs: `"img/" + n + ".png"` → `img/\0.png`. */
export const HOLE = "\0";

/** What is given a string as its URL. `media` is an image or a sound, and `other` anything else that loads one. */
export type Loader = "fetch" | "media" | "script" | "other";

export interface Name {
  node: AnyNode;
  text: string;
  loader?: Loader;
}

/** The text of a string, or of a template with nothing in it. */
export function constantText(node?: AnyNode): string | undefined {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  const isPlain = node?.type === "TemplateLiteral" && node.quasis.length === 1;
  return isPlain ? (node.quasis[0].value.cooked ?? undefined) : undefined;
}

function isSum(node?: AnyNode): node is AnyNode & { type: "BinaryExpression" } {
  return node?.type === "BinaryExpression" && node.operator === "+";
}

/** `f` for `f` and for `a.b.f`. */
export function lastName(node?: AnyNode | null): string | undefined {
  if (node?.type === "Identifier") return node.name;
  if (node?.type !== "MemberExpression") return undefined;
  return node.computed ? constantText(node.property) : (node.property as { name: string }).name;
}

/** The operands of `a + b + c`, in order. */
export function termsOf(node: AnyNode): AnyNode[] {
  const terms: AnyNode[] = [];
  const waiting = [node];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (isSum(next)) waiting.push(next.right, next.left);
    else terms.push(next);
  }
  return terms;
}

/** The ways to get at a file's bytes, at code that cannot be seen here, and at the URL that something was loaded from. */
const READS_BYTES = /^(arrayBuffer|blob|getReader|pipeThrough|XMLHttpRequest|eval|Function)$/;
const READS_URL =
  /^(src|currentSrc|url|headers|(inn|out)erHTML|getAttribute|background(Image)?|cssText|getComputedStyle|eval)$/;

/** The kinds of node that may keep or look into the value of their part. */
const TAKES_VALUE = /^(?:Variable|Assignment|Property|Array|Call|Member|Binary|Template)/;

/** How many of the program's own functions a string is followed through. */
const MOST_CALLS = 3;

export class CodeStrings {
  /** Whether the code may see how a file is written, and not only what it shows or what its JSON means. */
  readonly readsBytes: boolean;
  /** Whether it may ask something for its URL, or a response for its headers. */
  readonly readsUrls: boolean;
  private readonly nodes: AnyNode[];
  private readonly parents = new Map<AnyNode, AnyNode>();
  private readonly identifiers: Map<string | undefined, AnyNode[]>;
  private readonly values = new Map<string, (AnyNode | null | undefined)[]>();

  constructor(program: Program) {
    this.nodes = nodesOf(program);
    for (const node of this.nodes) for (const part of partsOf(node)) this.parents.set(part, node);
    // Of `a.b`, only `a` is a variable.
    const variables = this.nodes.flatMap(codeIn).filter(({ type }) => type === "Identifier");
    this.identifiers = groupBy(variables, lastName);
    const read = this.nodes.flatMap((node) => this.nameRead(node) ?? []);
    const calls = this.nodes.flatMap((node) => (node.type === "CallExpression" ? (lastName(node.callee) ?? []) : []));
    const loads = read.some((name) => /^(fetch|XMLHttpRequest|eval|Function)$/.test(name));
    this.readsBytes =
      loads && (read.some((name) => READS_BYTES.test(name)) || calls.some((name) => /^(text|bytes)$/.test(name)));
    this.readsUrls = read.some((name) => READS_URL.test(name));
  }

  /** Every string, with its neighbours if it is part of a concatenation. */
  names(): Name[] {
    return this.nodes.flatMap((node): Name[] => {
      const parent = this.parents.get(node);
      const isText = isSum(node) || node.type === "TemplateLiteral" || constantText(node) !== undefined;
      if (!isText || isSum(parent) || this.isSavedAs(node) || this.isModuleFolder(node)) return [];
      const text = this.textOf(node);
      const base = constantText(this.baseOf(node)) ?? "";
      return text === HOLE && !base ? [] : [{ node, text: base + text, loader: this.loaderOf(node) }];
    });
  }

  /** The texts of all strings. */
  texts(): string[] {
    return this.nodes.flatMap((node) => {
      const text = node.type === "TemplateElement" ? node.value.cooked : constantText(node);
      return text && !this.isSavedAs(node) ? text : [];
    });
  }

  /** `link.download = "shot.png"` names a file that is still to be made. */
  private isSavedAs(node: AnyNode): boolean {
    const parent = this.parents.get(node);
    return parent?.type === "AssignmentExpression" && lastName(parent.left) === "download";
  }

  /** The names that the program can turn into strings: those of properties, functions and classes. */
  keys(): string[] {
    return this.nodes.flatMap((node) => {
      const key = "key" in node ? node.key : /^(Function|Class)/.test(node.type) && "id" in node ? node.id : undefined;
      return lastName(node.type === "AssignmentExpression" && node.left.type !== "Identifier" ? node.left : key) ?? [];
    });
  }

  /** The name of a property that is read, or of a global that is called. */
  private nameRead(node: AnyNode): string | undefined {
    const parent = this.parents.get(node);
    // `name = image.src = "a.png"` sees the URL as a read would.
    const isStore = parent?.type === "AssignmentExpression" && parent.left === node;
    if (isStore && !TAKES_VALUE.test(this.parents.get(parent)?.type ?? "")) return undefined;
    if (node.type === "MemberExpression") return lastName(node);
    if (node.type === "Property" && parent?.type === "ObjectPattern") return lastName(node.key);
    return node.type === "Identifier" && /^(fetch|XMLHttpRequest|eval|Function|getComputedStyle)$/.test(node.name)
      ? node.name
      : undefined;
  }

  /** Whether this is the string in `new URL("src/", globalThis.location).href`, which is what `import.meta.url` becomes. */
  private isModuleFolder(node: AnyNode): boolean {
    const call = this.parents.get(node);
    const isBased = call?.type === "NewExpression" && lastName(call.arguments[1]) === "location";
    return isBased && Boolean(constantText(node)?.endsWith("/"));
  }

  /** The folder in `new URL(name, import.meta.url)`. */
  private baseOf(node: AnyNode): AnyNode | undefined {
    const call = this.parents.get(node);
    const base = call?.type === "NewExpression" && call.arguments[0] === node ? call.arguments[1] : undefined;
    const inner = base?.type === "MemberExpression" ? base.object : undefined;
    return inner?.type === "NewExpression" && lastName(inner.callee) === "URL" ? inner.arguments[0] : undefined;
  }

  private loaderOf(node: AnyNode, depth = 0): Loader | undefined {
    const parent = this.parents.get(node);
    if (parent?.type === "AssignmentExpression" && parent.operator === "=" && parent.left.type === "MemberExpression") {
      if (lastName(parent.left) !== "src") return undefined;
      // Any other object may keep the string, to make a longer one of it later.
      return this.isMedia(parent.left.object) ? "media" : undefined;
    }
    if (parent?.type !== "CallExpression" && parent?.type !== "NewExpression") return undefined;
    const { callee } = parent;
    const passedOn = depth < MOST_CALLS && this.onlyUseOf(callee, (parent.arguments as AnyNode[]).indexOf(node));
    if (passedOn && !parent.arguments.some(({ type }) => type === "SpreadElement"))
      return this.loaderOf(passedOn, depth + 1);
    const isOnWindow =
      callee.type === "MemberExpression" && /^(window|self|globalThis)$/.test(lastName(callee.object) ?? "");
    const name = lastName(callee) ?? "";
    if (parent.arguments[0] !== node || !/^(fetch|Audio|(Shared)?Worker|importScripts)$/.test(name)) return undefined;
    if (!isOnWindow && (callee.type !== "Identifier" || this.isOwn(name))) return undefined;
    if (name === "fetch") return parent.arguments.length === 1 ? "fetch" : "other";
    return name === "Audio" ? "media" : "script";
  }

  /** Where a function of the program uses a parameter, if it does so just once: the `url` in `load = url => fetch(url)`. */
  private onlyUseOf(callee: AnyNode, index: number): AnyNode | undefined {
    const [value, ...others] = callee.type === "Identifier" ? this.valuesOf(callee.name) : [];
    const parameter = value && "params" in value && others.length === 0 ? value.params[index] : undefined;
    if (!value || parameter?.type !== "Identifier") return undefined;
    const inside = (name: string): AnyNode[] =>
      this.mentionsOf(name).filter((one) => one !== parameter && value.start <= one.start && one.end <= value.end);
    const uses = inside(parameter.name);
    return uses.length === 1 && inside("arguments").length === 0 ? uses[0] : undefined;
  }

  /** Whether the program may give a global's name to something of its own. */
  private isOwn(name: string): boolean {
    return this.mentionsOf(name).some((node) => (this.parents.get(node) as { callee?: AnyNode }).callee !== node);
  }

  private mentionsOf(name: string): AnyNode[] {
    return this.identifiers.get(name) ?? [];
  }

  /** All that the variables of one name are given, with undefined for what is not known. Scopes are not told apart. */
  private valuesOf(name: string): (AnyNode | null | undefined)[] {
    return getOrInsert(this.values, name, () =>
      this.mentionsOf(name).flatMap((node): (AnyNode | null | undefined)[] => {
        const parent = this.parents.get(node) as AnyNode;
        if (parent.type === "FunctionDeclaration" && parent.id === node) return [parent];
        if (parent.type === "VariableDeclarator" && parent.id === node) return [parent.init];
        if (parent.type === "AssignmentExpression" && parent.left === node)
          return [parent.operator === "=" ? parent.right : undefined];
        const isBound =
          /Function|Pattern|Rest|For[IO]|Catch|Update/.test(parent.type) ||
          this.parents.get(parent)?.type === "ObjectPattern";
        return isBound ? [undefined] : [];
      }),
    );
  }

  /** A variable that is only ever given one string counts as that string. */
  private textOf(node: AnyNode): string {
    const termText = (term: AnyNode): string => {
      if (term.type === "TemplateLiteral") {
        const parts = term.quasis.map(({ value }, at) => (at ? termText(term.expressions[at - 1]) : "") + value.cooked);
        return parts.join("");
      }
      const [value, ...others] = term.type === "Identifier" ? this.valuesOf(term.name) : [term];
      return (others.length === 0 ? constantText(value ?? undefined) : undefined) ?? HOLE;
    };
    return termsOf(node).map(termText).join("").replace(/\0+/g, HOLE);
  }

  /** Whether this is a new image or sound, or a variable that is only ever given one. */
  private isMedia(object: AnyNode): boolean {
    const isMade = (node?: AnyNode | null): boolean =>
      node?.type === "NewExpression"
        ? /^(Image|Audio)$/.test(lastName(node.callee) ?? "") && !this.isOwn(lastName(node.callee) as string)
        : node?.type === "CallExpression" &&
          lastName(node.callee) === "createElement" &&
          /^(img|audio|video)$/i.test(constantText(node.arguments[0]) ?? "");
    const given = object.type === "Identifier" ? this.valuesOf(object.name) : [object];
    return given.length > 0 && given.every(isMade);
  }
}

/** What a program may do with a file whose URL it has. */
export function useOf(file: string, readsBytes: boolean): Use {
  return readsBytes ? "unknown" : /\.json$/i.test(file) ? "json" : "shown";
}
