import type * as ES from "acorn";
import type { Budget } from "./budget.js";
import { argumentsOf, type Call, calleeOf, fold, isLambda, type Lambda } from "./expressions.js";
import { isRoadrollerLoop, readRoadrollerLoop } from "./roadroller.js";
import { Scopes } from "./scopes.js";
import { follow, followAll, type Returned, type StatementContext } from "./statements.js";
import { effectsOf, nameOf, parseScript } from "./syntax.js";
import { OPAQUE, toText, Unknown, type Value } from "./values.js";

/** A text that a script would run or write. */
export interface Found {
  text: string;
  sink: string;
  /** The built-ins that were applied to make it. */
  applied: Set<string>;
}

/**
 * Folds a decoder's constants: strings, lists and numbers, under the few built-ins of `builtins.ts`. Nothing of the entry
 * is handed to the engine. Code that depends on anything else is passed over, and whatever it may assign is forgotten,
 * so a text is found only if it follows from the decoder alone.
 */
export class Reader implements StatementContext {
  readonly scopes = new Scopes();
  readonly applied = new Set<string>();
  readonly found: Found[] = [];
  /** Why the last piece of code that would run a text was passed over. */
  reason?: string;

  private readonly outside = new Map<ES.AnyNode, string>();
  private readonly stores = new Map<string, { node: ES.AnyNode; code: string }>();
  private readonly assignedLater = new Set<string>();
  private loops = 0;
  private functions = 0;
  private tampered?: Unknown;

  constructor(
    private source: string,
    readonly budget: Budget,
  ) {}

  /** The code that is no part of the decoder: what was passed over, and stores that the decoder never reads. */
  get around(): string[] {
    const unread = [...this.stores].filter(([name]) => !this.scopes.everRead.has(name));
    const pieces = new Map([...this.outside, ...unread.map(([, { node, code }]) => [node, code] as const)]);
    let end = 0;
    const outermost = [...pieces].sort(([a], [b]) => a.start - b.start || b.end - a.end);
    return outermost.flatMap(([node, code]) => {
      if (node.end <= end && node.type !== "WithStatement") return [];
      if (node.type !== "WithStatement" || code.length === node.end - node.start) end = node.end;
      return code;
    });
  }

  attempt(node: ES.AnyNode): Returned | undefined {
    const code = this.codeOf(node);
    return this.orPassOver(node, () =>
      isRoadrollerLoop(node, code) ? void readRoadrollerLoop(code, this) : follow(node, this),
    );
  }

  discard(node: ES.AnyNode): void {
    if (node.type === "SequenceExpression") for (const part of node.expressions) this.discard(part);
    else this.orPassOver(node, () => fold(node, this));
  }

  assign(target: ES.AnyNode, value: Value, by: ES.AnyNode): void {
    if (target.type === "AssignmentPattern") {
      this.assign(target.left, value === undefined ? fold(target.right, this) : value, by);
    } else if (target.type === "ArrayPattern" && Array.isArray(value)) {
      for (const [index, element] of target.elements.entries()) if (element) this.assign(element, value[index], by);
    } else if (target.type === "Identifier") {
      this.scopes.write(target.name, value);
      if (by !== target && !this.stores.has(target.name))
        this.stores.set(target.name, { node: by, code: this.codeOf(by) });
    } else throw new Unknown("it assigns to something other than a variable");
  }

  looping<T>(loop: () => T): T {
    this.loops++;
    try {
      return loop();
    } finally {
      this.loops--;
    }
  }

  enterUnknown(node: ES.WithStatement): void {
    if (this.loops) throw new Unknown("its loop uses `with` on an unknown value");
    this.passOver(node.object, new Unknown("it follows unknown code"));
    this.outside.delete(node.object);
    this.outside.set(node, `with(${this.codeOf(node.object)})`);
  }

  sink(name: string, args: Value[], call: Call): Value {
    if (this.tampered) throw this.tampered;
    if (this.loops) throw new Unknown("it runs a text inside a loop");
    if (name === "eval" && typeof args[0] !== "string") throw new Unknown("it evaluates something other than a string");
    const texts = args.map((value) => toText(value, this.budget));
    this.budget.write(texts.reduce((sum, { length }) => sum + length, 0));
    const text = (name === "Function" ? texts.slice(-1) : texts).join("");
    this.found.push({ text, sink: name, applied: new Set(this.applied) });
    if (name.startsWith("set")) this.outside.set(call, this.codeOf(call));
    if (name === "Function" && texts.length > 1)
      this.outside.set(call, `Function(${JSON.stringify(texts.slice(0, -1).join())},…)`);
    this.applied.clear();
    this.budget.list(this.scopes.forget("all", new Unknown("it depends on a text that ran before")));
    return OPAQUE;
  }

  callback(made: Lambda, args: Value[]): Value {
    return this.looping(() => this.enter(made, this.source, args).value);
  }

  inline(call: Call): Returned | undefined {
    const callee = calleeOf(call);
    if (call.type !== "CallExpression") return undefined;
    if (isLambda(callee)) {
      return this.enter(callee, this.source, argumentsOf(call, Infinity, this));
    }
    if (callee.type !== "CallExpression" && callee.type !== "NewExpression") return undefined;
    if (nameOf(callee.callee) !== "Function") return undefined;
    // Roadroller keeps its variables to itself as the parameters of a function that it makes from strings.
    const texts = argumentsOf(callee, Infinity, this).map((value) => toText(value, this.budget));
    const [body = "", parameters] = [texts.at(-1), texts.slice(0, -1)];
    this.budget.write(texts.reduce((sum, { length }) => sum + length, 0));
    if (!this.codeOf(callee).includes("*997")) {
      const value = this.sink("Function", texts, callee);
      if (call.arguments.length > 0) this.outside.set(call, `Function(…)${this.source.slice(callee.end, call.end)}`);
      return { value };
    }
    const source = `(function(${parameters}\n){\n${body}\n})`;
    const program = parseScript(source, this.budget);
    const made = program instanceof SyntaxError ? undefined : (program.body[0] as ES.ExpressionStatement).expression;
    if (made?.type !== "FunctionExpression") throw new Unknown("it makes a function that does not parse");
    return this.enter(made, source, argumentsOf(call, Infinity, this));
  }

  private enter(made: Lambda, source: string, args: Value[]): Returned {
    if (made.async || made.generator) throw new Unknown("it calls a function that may pause");
    const outer = this.source;
    this.source = source;
    this.functions++;
    try {
      return this.scopes.within("function", () => {
        for (const name of effectsOf({ ...made, type: "ArrayPattern", elements: made.params }, this.budget).assigns) {
          this.scopes.declare(name, "var");
        }
        for (const [index, parameter] of made.params.entries()) this.assign(parameter, args[index], parameter);
        if (made.body.type !== "BlockStatement") return { value: fold(made.body, this) };
        return followAll(made.body.body, this) ?? { value: OPAQUE };
      });
    } finally {
      this.source = outer;
      this.functions--;
    }
  }

  private codeOf({ start, end }: ES.AnyNode): string {
    return this.source.slice(start, end);
  }

  private orPassOver<T>(node: ES.AnyNode, action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof Unknown)) throw error;
      this.passOver(node, error);
      return undefined;
    }
  }

  private passOver(node: ES.AnyNode, why: Unknown): void {
    const { assigns, assignsLater, calls, returns, anything } = effectsOf(node, this.budget);
    const code = this.codeOf(node);
    // In the thick of a decoder, only a plain store may be passed over, such as `t=c.width` in an unused argument.
    const isPlainStore = node.type === "AssignmentExpression" && node.left.type === "Identifier" && !calls;
    if ((this.loops || this.scopes.inWith) && (!isPlainStore || assigns.has("length"))) throw why;
    // Past an unknown way out of a function, its result is not known either.
    if (returns && this.functions) throw why;
    this.budget.read(code.length);
    if (/\b(?:eval|Function|set(?:Interval|Timeout)|write)\b/.test(code)) this.reason = why.reason;
    if (anything) this.tampered ??= why;
    for (const name of assignsLater) this.assignedLater.add(name);
    this.budget.list(this.scopes.forget(calls ? new Set([...assigns, ...this.assignedLater]) : assigns, why));
    this.outside.set(node, code);
  }
}
