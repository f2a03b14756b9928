/**
 * Foresees two things that a script may do as it loads, which a browser deals with before it runs the next script:
 * throwing, and leaving a promise's callback ready to run.
 */
import type { AnyNode, Program } from "acorn";
import { WINDOW_NAMES } from "../../analysis/browser/globals.js";
import { stringsIn, wordsOf } from "../../pack/eval-safety/reading.js";
import { codeIn, nodesOf, withParents } from "../../syntax/nodes.js";
import { constantText, lastName } from "../assets/strings.js";
import type { Code } from "./scripts.js";

export interface Loading {
  /** The first top-level statement that looks sure to throw. */
  throwing?: AnyNode;
  leavesCallback: boolean;
}

/** What a script finds as it starts. */
export interface Scene {
  /** The globals that elements define. */
  ids: ReadonlySet<string>;
  hasBody: boolean;
}

/** Code that may make globals whose names it does not spell out. */
const MAKES_GLOBALS = /\b(?:window|self|globalThis|top)\s*[[,)]|\beval\b|\bwith\s*\(/;
const NODE_GLOBALS = /^(?:module|exports|require|process)$/;

function mayLeave(statement: AnyNode): boolean {
  const nodes = nodesOf(statement, ({ type }) => !type.includes("Function"));
  return nodes.some(({ type }) => type === "ReturnStatement" || type === "AwaitExpression");
}

/** The parts of a node that run whenever it does. */
function certainParts(node: AnyNode): AnyNode[] {
  if (node.type === "BlockStatement") return node.body.slice(0, node.body.findIndex(mayLeave) + 1 || undefined);
  if (node.type === "IfStatement" || node.type === "ConditionalExpression") return [node.test];
  if (node.type === "LogicalExpression") return [node.left];
  if (node.type === "UnaryExpression" && node.operator === "typeof") return [];
  return /Function|Class|For|While|Try|Switch|With|Label|Chain/.test(node.type) ? [] : codeIn(node);
}

/** The `a` of `getElementById("a")` or `querySelector("#a")`. */
function idSought(node: AnyNode): string | undefined {
  if (node.type !== "CallExpression") return undefined;
  const [method, text] = [lastName(node.callee), constantText(node.arguments[0]) ?? ""];
  if (method === "getElementById") return text;
  return method === "querySelector" ? /^#([\w-]+)$/.exec(text)?.[1] : undefined;
}

/** Give it a page's scripts in the order that they run. */
export class Foresight {
  /** The first value of each top-level name so far. */
  private readonly values = new Map<string, AnyNode | null | undefined>();
  /** Every word so far that could have made a global: all but the variables that are only read. */
  private readonly words = new Set<string>();
  /** The words in strings so far, less any number at their end, from which code could have made an element's id. */
  private readonly possibleIds = new Set<string>();
  private makesGlobals = false;
  private hasUnknownCode = false;

  /** For a script whose code is not known. */
  skip(): void {
    this.hasUnknownCode = true;
  }

  next({ map, program }: Code, scene: Scene): Loading {
    this.learn(map.code, program);
    const statements = program.body.map((statement) => ({ statement, nodes: this.certainNodes(statement) }));
    return {
      throwing: statements.find(({ nodes }) => nodes.some((node) => this.throws(node, scene)))?.statement,
      leavesCallback: statements.some(({ nodes }) => nodes.some((node) => this.queuesCallback(node))),
    };
  }

  private learn(code: string, program: Program): void {
    this.makesGlobals ||= MAKES_GLOBALS.test(code);
    const isRead = ([node, parent]: [AnyNode, AnyNode?]): boolean =>
      node.type === "Identifier" && /^(?:Call|New|Member|Binary)Expression$/.test(parent?.type ?? "");
    const reads = new Set(withParents(program).flatMap((pair) => (isRead(pair) ? pair[0] : [])));
    for (const node of nodesOf(program)) {
      const text = node.type === "Identifier" && !reads.has(node) ? node.name : constantText(node);
      for (const word of wordsOf(text ?? "")) this.words.add(word);
    }
    const strings = stringsIn(nodesOf(program, (node) => !idSought(node)));
    for (const word of strings.join(" ").match(/[\w-]+/g) ?? []) this.possibleIds.add(word.replace(/\d+$/, ""));
    for (const node of program.body) {
      if (node.type === "FunctionDeclaration") this.values.set(node.id.name, node);
      for (const { id, init } of node.type === "VariableDeclaration" ? node.declarations : [])
        if (id.type === "Identifier") this.values.set(id.name, init);
    }
  }

  private valueOf(node: AnyNode): AnyNode {
    return (node.type === "Identifier" && this.values.get(node.name)) || node;
  }

  /** A node and all that runs whenever it does, also in the functions that it calls. */
  private certainNodes(root: AnyNode): AnyNode[] {
    const nodes = new Set([root]);
    for (const node of nodes) {
      for (const part of certainParts(node)) nodes.add(part);
      const called = node.type === "CallExpression" ? this.valueOf(node.callee) : node;
      if (called !== node && "params" in called && !called.generator) nodes.add(called.body);
    }
    return [...nodes];
  }

  private throws(node: AnyNode, scene: Scene): boolean {
    if (node.type === "ThrowStatement") return true;
    if (node.type === "MemberExpression") return this.isNull(this.valueOf(node.object), scene);
    if (node.type !== "Identifier") return false;
    const { name } = node;
    if (this.words.has(name) || WINDOW_NAMES.has(name) || scene.ids.has(name) || name === "arguments") return false;
    return NODE_GLOBALS.test(name) || !(this.makesGlobals || this.hasUnknownCode || name in Math);
  }

  /** Whether this asks for an element that is not there. */
  private isNull(node: AnyNode, { ids, hasBody }: Scene): boolean {
    if (node.type === "MemberExpression")
      return !hasBody && lastName(node.object) === "document" && lastName(node) === "body";
    const id = idSought(node);
    return !!id && !ids.has(id) && !this.possibleIds.has(id.replace(/\d+$/, "")) && !this.hasUnknownCode;
  }

  private queuesCallback(node: AnyNode): boolean {
    if (node.type === "AwaitExpression") return this.isSettled(node.argument);
    if (node.type !== "CallExpression") return false;
    const { callee } = node;
    const name = lastName(callee) ?? "";
    const isThen = callee.type === "MemberExpression" && /^(?:then|catch|finally)$/.test(name);
    return isThen ? this.isSettled(callee.object) : name === "queueMicrotask";
  }

  /** Whether this is a promise that waits for nothing, or a plain value. */
  private isSettled(given: AnyNode): boolean {
    const node = this.valueOf(given);
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return node.type === "Literal";
    const callee = this.valueOf(node.callee);
    if (callee.type === "MemberExpression")
      return lastName(callee.object) === "Promise" && /^(?:resolve|reject)$/.test(lastName(callee) ?? "");
    if ("params" in callee) return callee.async && !nodesOf(callee).some(({ type }) => type === "AwaitExpression");
    const [executor] = lastName(callee) === "Promise" ? node.arguments : [];
    if (!executor || !("params" in executor)) return false;
    const settles = (inner: AnyNode): boolean =>
      inner.type === "CallExpression" && executor.params.some((one) => lastName(one) === lastName(inner.callee));
    return this.certainNodes(executor.body).some(settles);
  }
}
