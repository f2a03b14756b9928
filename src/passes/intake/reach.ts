/** Which of a program's top-level names can be reached by other means than naming them in its code. */
import type { Analysis } from "../../analysis/analysis.js";
import { isHandlerName } from "../../analysis/browser/events.js";
import { OBJECT_PROTOTYPE_NAMES, WINDOW_ALIASES } from "../../analysis/browser/globals.js";
import { isA, isKnownTag } from "../../analysis/browser/interfaces.js";
import { HOST, isOnly, PRIMITIVE, STRING, type Value } from "../../analysis/flow/value.js";
import { isRecord } from "../../analysis/records.js";
import type { Scopes } from "../../analysis/scopes.js";
import { wordsOf } from "../../pack/eval-safety/reading.js";
import {
  type Fn,
  isFunction,
  isMethodCall,
  isNamed,
  isTypeof,
  keyName,
  type Member,
  type Node,
  staticCallArguments,
  stemOf,
  stringOf,
} from "../../syntax/ast.js";
import { TIMERS } from "./code-strings.js";
import { isInClass, mayBeWindowsThis, thisOwnerOf } from "./window-this.js";

export const ROUTES = {
  page: ["A handler or a script in the markup uses them.", "Attach the handler from the program."],
  script: ["The page runs a script that is not part of the program.", "Import that code."],
  code: ["Code that is made at run time can reach them.", "Write that code as a function."],
  timer: ["This may be given code in a string.", "Give it a function."],
  markup: ["A handler in this markup may use them.", "Attach the handler from the program."],
  computed: ["A member of the window is named at run time.", "Keep these values in an object of your own."],
  window: ["They may be used as members of the window.", "Name the variables themselves."],
} as const;

/** A way to reach names. Code sees the whole top level, and the window only its `var`s, functions and stray globals. */
export interface Route {
  kind: keyof typeof ROUTES;
  node?: Node;
  isCode: boolean;
  /** Absent if it may reach any name that starts with `prefix`. */
  names?: ReadonlySet<string>;
  prefix?: string;
}

const HANDLER = /\b(on[a-z]+)\s*=\s*("[^"]*"|'[^']*'|[^\s"'>]+[\s>])?|javascript:/gi;
/** Other names for the window, in a page that is not in a frame. */
const FURTHER_ALIASES = ["top", "parent", "frames"];

export function isWindow(node: Node): boolean {
  return node.type === "Identifier" && WINDOW_ALIASES.has(node.name);
}

function mayBeWindow({ kinds, tag }: Value): boolean {
  return (kinds & HOST) !== 0 && (!isKnownTag(tag) || isA("window", tag));
}

/** The text that a string is sure to start with. */
function prefixOf(node: Node): string {
  if (node.type === "TemplateLiteral") return node.quasis[0].value.cooked ?? "";
  return node.type === "BinaryExpression" && node.operator === "+" ? prefixOf(node.left) : (stringOf(node) ?? "");
}

/** Many games copy Math's members to the window, with a key that goes through `Object.getOwnPropertyNames(Math)`. */
function mathNamesIn(scopes: Scopes, key: Node): string[] | undefined {
  const variable = scopes.variableOf(key);
  if (!variable || variable.writes.length !== (variable.kind === "parameter" ? 0 : 1)) return undefined;
  const { declaration, writes } = variable;
  const user = scopes.parentOf(writes[0] ?? declaration);
  const isFirst = isFunction(declaration) && isNamed(declaration.params[0], variable.name);
  const visited = isFirst && isMethodCall(user, "forEach", "map") ? user.callee.object : undefined;
  const list = user?.type === "ForOfStatement" && user.left === writes[0] ? user.right : visited;
  const [owner] = (list && staticCallArguments(scopes.resolve(list), "Object", "getOwnPropertyNames")) ?? [];
  return owner && isNamed(scopes.resolve(owner), "Math") ? Object.getOwnPropertyNames(Math) : undefined;
}

/** The names in `Object.assign(window, { a, b })` or `Object.defineProperty(window, "a", …)`. */
function namesGiven(user: Node): Set<string> | undefined {
  const [, source, more] = staticCallArguments(user, "Object", "assign") ?? [];
  if (isRecord(source) && !more) return new Set(source.properties.map((item) => keyName(item) as string));
  const name = stringOf(staticCallArguments(user, "Object", "defineProperty")?.[1]);
  return name === undefined ? undefined : new Set([name]);
}

export class Reach {
  readonly routes: Route[] = [];
  /** Each string of the program, or fixed part of a template, with its node. */
  private readonly strings: [string, Node][];
  private words: ReadonlySet<string> | undefined;

  constructor(private readonly analysis: Analysis) {
    const { scopes, environment } = analysis;
    this.strings = [
      ...scopes.ofType("Literal").map((node): [string, Node] => [stringOf(node) ?? "", node]),
      ...scopes
        .ofType("TemplateLiteral")
        .flatMap((node) => node.quasis.map(({ value }): [string, Node] => [value.cooked ?? value.raw, node])),
    ];
    if (environment.code?.length) this.routes.push({ kind: "page", isCode: true, names: new Set(environment.code) });
    if (environment.hasOtherScripts) this.routes.push({ kind: "script", isCode: true });
    this.findMadeCode();
    this.findTimers();
    this.findHandlers();
    this.findTargetMembers();
    this.findWindowMembers();
  }

  /** A name that a program puts together is made of these, if of anything that it holds. */
  get stringWords(): ReadonlySet<string> {
    this.words ??= this.withJoinedNames(wordsOf(this.strings.map(([text]) => text).join(" ")));
    return this.words;
  }

  /** Adds the top-level names that go on from the end of a string, as `level1` does from `"onclick=level" + n`. */
  private withJoinedNames(words: Set<string>): Set<string> {
    const { script, globals } = this.analysis.scopes;
    const starts = new Set(this.strings.map(([text]) => text.split(/[^\p{ID_Continue}$]/u).at(-1)));
    const isJoined = (name: string): boolean =>
      [...name].some((_, at) => {
        const rest = name.slice(at).replace(/^[\d_]+|[\d_]+$/g, "");
        return at > 0 && starts.has(name.slice(0, at)) && (rest === "" || words.has(rest));
      });
    return new Set([...words, ...[...script.locals.map(stemOf), ...globals.keys()].filter(isJoined)]);
  }

  private mentionsOf(...names: string[]): Node[] {
    const { scopes } = this.analysis;
    const members = scopes.ofType("MemberExpression").filter((node) => isWindow(node.object));
    return names.flatMap((name) => [
      ...(scopes.globals.get(name) ?? []),
      ...members.filter((node) => keyName(node) === name),
    ]);
  }

  private findMadeCode(): void {
    const { scopes } = this.analysis;
    for (const node of this.mentionsOf("eval", "Function")) {
      const user = scopes.parentOf(node) as Node;
      const isOnlyType = keyName(user) === "prototype" || user.type === "BinaryExpression";
      if (!isOnlyType) this.routes.push({ kind: "code", node, isCode: true });
    }
    const isTag = (node: Node): boolean => isMethodCall(scopes.parentOf(node), "createElement");
    const scripts = this.strings.filter(
      ([text, node]) => /<script/i.test(text) || (/^script$/i.test(text) && isTag(node)),
    );
    for (const node of [...scripts.map(([, at]) => at), ...scopes.ofType("ImportExpression")])
      this.routes.push({ kind: "script", node, isCode: true });
  }

  /** A timer runs a string, and so does the `constructor` of any function. */
  private findTimers(): void {
    const { scopes } = this.analysis;
    const constructors = scopes.ofType("MemberExpression").filter((node) => keyName(node) === "constructor");
    for (const node of [...this.mentionsOf(...TIMERS), ...constructors]) {
      const user = scopes.parentOf(node) as Node;
      const isCalled = "callee" in user && user.callee === node;
      const isTimer = !constructors.includes(node as Member);
      const given = isCalled ? user.arguments.slice(0, isTimer ? 1 : undefined) : [];
      const kinds = given.reduce((all, item) => all | this.analysis.flow.valueOf(item).kinds, 0);
      const isTag = user.type === "TaggedTemplateExpression";
      if (isTag || (kinds & STRING && !(kinds & HOST)))
        this.routes.push({ kind: "timer", node, isCode: true, names: this.stringWords });
      else if (kinds & STRING || (!isCalled && isTimer)) {
        // It is far more likely to be a function, so only strings that look like code count.
        const code = this.strings.filter(([text]) => /[\w$]\s*(?:[(`]|[-+*]?=|\+\+|--)|return/.test(text));
        this.routes.push({ kind: "timer", node, isCode: true, names: wordsOf(code.map(([text]) => text).join(" ")) });
      }
    }
  }

  private findHandlers(): void {
    const setsAttributes = this.analysis.scopes
      .ofType("MemberExpression")
      .some((node) => /^setAttribute/.test(keyName(node) ?? ""));
    for (const [text, node] of this.strings) {
      const handlers = [...text.matchAll(HANDLER)].filter(([, name]) => !name || isHandlerName(name.toLowerCase()));
      // Where a handler does not end in this string, any other string may hold the rest of it.
      const isOpen = handlers.some(([, , code]) => !code) || (setsAttributes && isHandlerName(text.toLowerCase()));
      const names = isOpen ? this.stringWords : wordsOf(handlers.map(([whole]) => whole).join(" "));
      if (names.size > 0) this.routes.push({ kind: "markup", node, isCode: true, names });
    }
  }

  /** The flow analysis knows every call of a function that has not escaped. For any other, its uses must tell. */
  private strayThises(): Node[] {
    const { scopes } = this.analysis;
    const mayGetWindow = mayBeWindowsThis(scopes);
    return scopes.ofType("ThisExpression").filter((node) => {
      const fn = thisOwnerOf(scopes, node) as Fn;
      if (isInClass(scopes, fn)) return false;
      const { flow } = this.analysis;
      return flow.escapes(fn) ? mayGetWindow(node) : flow.valueOf(node).kinds & HOST;
    });
  }

  /** Few events have the window for their target, so only a member that is read from it at once counts. */
  private findTargetMembers(): void {
    for (const node of this.analysis.scopes.ofType("MemberExpression")) {
      const isOfTarget = !node.computed && /^(?:target|srcElement)$/.test(keyName(node.object) ?? "");
      if (isOfTarget && mayBeWindow(this.analysis.flow.valueOf(node.object))) this.noteMember(node);
    }
  }

  private findWindowMembers(): void {
    const { scopes } = this.analysis;
    const members = scopes.ofType("MemberExpression");
    const views = members.filter((node) => /^(?:view|defaultView|currentTarget)$/.test(keyName(node) ?? ""));
    const windows = [
      ...this.mentionsOf(...WINDOW_ALIASES, ...FURTHER_ALIASES),
      ...views.filter((node) => this.analysis.flow.valueOf(node.object).kinds & HOST),
      ...this.strayThises(),
    ];
    let escaped: Node | undefined;
    for (const node of windows) {
      const user = scopes.parentOf(node) as Node;
      if (user.type === "MemberExpression" && user.object === node) {
        // A `this` is the window only by accident, so its computed members are left to the rule for any other object.
        if (!user.computed || node.type !== "ThisExpression") this.noteMember(user);
        const isIndirect = user.computed
          ? node.type === "ThisExpression"
          : OBJECT_PROTOTYPE_NAMES.has(keyName(user) ?? "");
        if (isIndirect) escaped ??= node;
      } else if (this.isFilled(node, user))
        this.routes.push({ kind: "computed", node, isCode: false, names: namesGiven(user) });
      else if (user.type === "BinaryExpression" && stringOf(user.left) !== undefined)
        this.routes.push({ kind: "window", node, isCode: false, names: wordsOf(stringOf(user.left) as string) });
      else if (!isTypeof(user) && !scopes.isTarget(node)) escaped ??= node;
    }
    if (escaped) this.noteEscape(escaped);
  }

  /** Once the window is handed on, any object of the browser's that is not known to be another may be it. */
  private noteEscape(escaped: Node): void {
    const { scopes, flow } = this.analysis;
    const accesses = flow.accesses.filter(
      ({ node, receiver }) => mayBeWindow(receiver) && !("object" in node && isWindow(node.object)),
    );
    const isCopiedTo = (call: Node): boolean =>
      ["assign", "defineProperties"].some((name) => {
        const [target] = staticCallArguments(call, "Object", name) ?? [];
        return target && !isWindow(target) && mayBeWindow(flow.valueOf(target));
      });
    const copied = scopes.ofType("CallExpression").some(isCopiedTo)
      ? flow.sites.filter(({ kind }) => kind === "object")
      : [];
    const names = new Set([
      ...accesses.map(({ name }) => name),
      ...copied.flatMap(({ fields }) => [...fields.keys()]),
      ...this.strings.map(([text]) => text),
    ]);
    this.routes.push({ kind: "window", node: escaped, isCode: false, names });
    for (const node of scopes.ofType("MemberExpression"))
      if (node.computed && !isWindow(node.object) && flow.valueOf(node.object).tag === "window") this.noteMember(node);
  }

  /** Whether the window is listed, or given members by name, as in `Object.assign(window, …)`. */
  private isFilled(window: Node, user: Node): boolean {
    if (window.type === "ThisExpression") return false;
    const isReflective = user.type === "CallExpression" && "object" in user.callee && user.arguments[0] === window;
    const owner = isReflective ? (user.callee as Member).object : undefined;
    return (
      /^(?:ForInStatement|SpreadElement)$/.test(user.type) || isNamed(owner, "Object") || isNamed(owner, "Reflect")
    );
  }

  private noteMember(node: Member): void {
    const { scopes } = this.analysis;
    const user = scopes.parentOf(node) as Node;
    const name = keyName(node);
    if (name !== undefined) {
      const isDeleted = user.type === "UnaryExpression" && user.operator === "delete";
      // A plain `window.x` is only another way to write `x`.
      // A strict function can tell whether it was called through the window.
      const givesThis = scopes.isCallee(node) && scopes.ofType("ThisExpression").some((each) => scopes.isStrict(each));
      if (!isWindow(node.object) || node.optional || isDeleted || givesThis)
        this.routes.push({ kind: "window", node, isCode: false, names: new Set([name]) });
      return;
    }
    const key = this.analysis.flow.valueOf(node.property);
    const texts = isOnly(key, PRIMITIVE) && key.texts ? key.texts : mathNamesIn(scopes, node.property);
    this.routes.push({
      kind: "computed",
      node,
      isCode: false,
      names: texts && new Set(texts),
      prefix: prefixOf(node.property),
    });
  }
}
