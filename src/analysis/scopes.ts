import { getOrInsert } from "../support/maps.js";
import {
  type Assignment,
  type Expression,
  type Fn,
  type Identifier,
  isFunction,
  isLoop,
  isStore,
  type Loop,
  type Node,
  type Owner,
  type Script,
} from "../syntax/ast.js";
import { bindingsOf, targetsOf } from "../syntax/names.js";
import { forEachChild, mapChildren } from "../syntax/walk.js";
import { BitSource } from "./bits.js";
import { NoteBook, type Notes } from "./notes.js";

export interface Variable {
  readonly name: string;
  readonly index: number;
  /** A "block" variable is made afresh by a loop or a `catch`; "self" is a function's or a class's own name. */
  readonly kind: "local" | "parameter" | "block" | "self";
  readonly owner: Owner;
  /** The function, loop, `let`, `catch` or class that declares it. */
  readonly declaration: Node;
  readonly reads: Identifier[];
  /** Everything but the binding of a parameter or an own name. `x++` is both a read and a write. */
  readonly writes: Identifier[];
  /** Whether a function inside its owner mentions it. */
  captured: boolean;
  /** Its place in sets of locations, once it has one. See `bitOf`. */
  bit: bigint | undefined;
  readonly bits: BitSource;
}

/** Who declares, reads and writes each variable, and where each node stands. */
export class Scopes {
  readonly variables = new Map<string, Variable>();
  /** Mentions of names that the program does not declare. */
  readonly globals = new Map<string, Identifier[]>();
  readonly functions: Fn[] = [];
  /** Every node, children before parents. */
  readonly nodes: Node[] = [];
  readonly notes = new NoteBook();
  readonly bits = new BitSource();
  private readonly byType = new Map<string, Node[]>();
  constructor(readonly script: Script) {
    this.visit(script, undefined, script);
  }

  private declare(name: string, kind: Variable["kind"], owner: Owner, declaration: Node): void {
    const index = this.variables.size;
    this.variables.set(name, {
      name,
      index,
      kind,
      owner,
      declaration,
      reads: [],
      writes: [],
      captured: false,
      bit: undefined,
      bits: this.bits,
    });
  }

  private visit(node: Node, parent: Node | undefined, outer: Owner): undefined {
    let owner = outer;
    const notes = this.notes.open(node);
    notes.parent = parent;
    notes.isAnalysed = true;
    if (node.type === "Identifier") this.mention(node, notes, owner);
    else if (isFunction(node) || node.type === "Program") {
      owner = node as Owner;
      if (isFunction(node)) this.functions.push(node);
      for (const name of owner.locals) this.declare(name, "local", owner, node);
      this.bind(node, owner);
    } else if (isLoop(node)) {
      for (const name of node.locals) this.declare(name, "block", owner, node);
      if (node.type === "ForStatement" && node.init?.type === "VariableDeclaration") this.bind(node.init, owner);
      else if ("left" in node && node.left.type === "VariableDeclaration") this.bind(node.left, owner);
      else if ("left" in node) this.mark(node.left, "write");
    } else if (node.type === "AssignmentExpression") this.mark(node.left, node.operator === "=" ? "write" : "update");
    else if (node.type === "UpdateExpression") this.mark(node.argument, "update");
    else if (node.type === "ClassExpression" || node.type === "CatchClause") this.bind(node, owner);

    if (node.type !== "Identifier") mapChildren(node, (child) => this.visit(child, node, owner));
    this.nodes.push(node);
    getOrInsert(this.byType, node.type, () => []).push(node);
  }

  /** Every node of one type, in the order of `nodes`. */
  ofType<Type extends Node["type"]>(type: Type): readonly (Node & { type: Type })[] {
    return (this.byType.get(type) ?? []) as (Node & { type: Type })[];
  }

  private mark(pattern: Node, role: "write" | "update"): void {
    for (const target of targetsOf(pattern)) this.notes.open(target).role = role;
  }

  private bind(node: Node, owner: Owner): void {
    for (const target of bindingsOf(node)) {
      const kind = "id" in node && node.id === target ? "self" : isFunction(node) ? "parameter" : "block";
      this.declare(target.name, kind, owner, node);
      this.notes.open(target).role = kind === "block" ? "write" : "binding";
    }
  }

  private mention(node: Identifier, notes: Notes, owner: Owner): void {
    const variable = this.variables.get(node.name);
    if (!variable) {
      getOrInsert(this.globals, node.name, () => []).push(node);
      return;
    }
    const { role } = notes;
    if (role === undefined || role === "update") variable.reads.push(node);
    if (role === "write" || role === "update") variable.writes.push(node);
    if (owner !== variable.owner) variable.captured = true;
  }

  /** Whether a name or member stands where it is assigned to or deleted, or names a parameter. */
  isTarget(node: Node): boolean {
    const notes = this.notes.find(node);
    if (notes?.role === "binding") return true;
    const parent = notes?.parent;
    switch (parent?.type) {
      case "AssignmentExpression":
      case "AssignmentPattern":
      case "ForInStatement":
      case "ForOfStatement":
        return parent.left === node;
      case "VariableDeclarator":
        return parent.id === node;
      case "CatchClause":
        return parent.param === node;
      case "ChainExpression":
        return this.isTarget(parent);
      case "UnaryExpression":
        return parent.operator === "delete";
      case "Property":
        return parent.value === node && this.parentOf(parent)?.type === "ObjectPattern";
      default:
        return parent?.type === "UpdateExpression" || parent?.type === "ArrayPattern" || parent?.type === "RestElement";
    }
  }

  /** Whether a target is only written, unlike that of `+=` or `++`. */
  isPlainTarget(node: Node): boolean {
    const parent = this.parentOf(node);
    return parent?.type === "AssignmentExpression" ? parent.operator === "=" : parent?.type !== "UpdateExpression";
  }

  /** Whether a node is what a call calls. There, a member expression also gives the call its `this`. */
  isCallee(node: Node): boolean {
    const parent = this.parentOf(node);
    if (parent?.type === "ChainExpression") return this.isCallee(parent);
    if (parent?.type === "TaggedTemplateExpression") return parent.tag === node;
    return parent?.type === "CallExpression" && parent.callee === node;
  }

  /** Whether a member or a call is a link of an optional chain. */
  isInChain(node: Node): boolean {
    const parent = this.parentOf(node);
    const isLink =
      (parent?.type === "MemberExpression" && parent.object === node) ||
      (parent?.type === "CallExpression" && parent.callee === node);
    return parent?.type === "ChainExpression" || (isLink && this.isInChain(parent));
  }

  variableOf(node: Node | null | undefined): Variable | undefined {
    return node?.type === "Identifier" ? this.variables.get(node.name) : undefined;
  }

  parentOf(node: Node): Node | undefined {
    return this.notes.find(node)?.parent;
  }

  /** Records where new or moved code now stands. */
  adopt(node: Node, parent: Node): void {
    this.notes.open(node).parent = parent;
    forEachChild(node, (child) => this.adopt(child, node));
  }

  /** From a node's parent outwards. */
  *ancestorsOf(node: Node): Generator<Node> {
    for (let parent = this.parentOf(node); parent; parent = this.parentOf(parent)) yield parent;
  }

  isWithin(node: Node, ancestor: Node): boolean {
    let current: Node | undefined = node;
    while (current && current !== ancestor) current = this.parentOf(current);
    return current !== undefined;
  }

  ownerOf(node: Node): Owner {
    let parent = this.parentOf(node);
    while (parent && !isFunction(parent)) parent = this.parentOf(parent);
    return parent ?? this.script;
  }

  /** The innermost loop of the same function that can run a node more than once. */
  loopOf(node: Node): Loop | undefined {
    let child = node;
    for (const parent of this.ancestorsOf(node)) {
      if (isFunction(parent)) return undefined;
      if (isLoop(parent)) {
        const runsOnce = ("init" in parent && parent.init === child) || ("right" in parent && parent.right === child);
        if (!runsOnce) return parent;
      }
      child = parent;
    }
    return undefined;
  }

  /** Whether a node is in a parameter list, which cannot see the function's variables. */
  isInParameters(node: Node): boolean {
    const owner = this.ownerOf(node);
    return owner.type !== "Program" && !this.isWithin(node, owner.body);
  }

  /** Whether a node is inside a class, where the code is always strict, or in a function that stays strict. */
  isStrict(node: Node): boolean {
    for (const parent of this.ancestorsOf(node))
      if (parent.type === "ClassExpression" || "isStrict" in parent) return true;
    return "isStrict" in node;
  }

  /** The assignment that is a variable's only source of values. */
  definitionOf(variable: Variable | undefined): Assignment | undefined {
    if (variable?.writes.length !== 1 || variable.kind === "parameter") return undefined;
    const parent = this.parentOf(variable.writes[0]);
    return isStore(parent) ? parent : undefined;
  }

  /** What a node stands for: the value of its definition if it is a name that has one, or else itself. */
  resolve(node: Expression): Expression {
    return this.definitionOf(this.variableOf(node))?.right ?? node;
  }

  /** Whether a variable keeps its first value for as long as it exists. */
  isConstant(variable: Variable | undefined): boolean {
    if (!variable) return false;
    if (variable.kind === "parameter" || variable.kind === "self") return variable.writes.length === 0;
    if (variable.writes.length !== 1) return false;
    const [write] = variable.writes;
    if (this.ownerOf(write) !== variable.owner) return false;
    const loop = this.loopOf(write);
    // A `let` in a loop's head, or a `catch`, writes a new variable each time.
    return !loop || loop === variable.declaration || !("locals" in variable.declaration);
  }

  /** Whether the whole run has one variable of this name, rather than one for each call or iteration. */
  isSingle(variable: Variable): boolean {
    return variable.kind === "local" && variable.owner === this.script;
  }

  /** Whether code at a node can name a variable. */
  isVisible(variable: Variable, at: Node): boolean {
    const { declaration, kind, owner } = variable;
    if (kind === "local") return owner.type === "Program" || this.isWithin(at, owner.body);
    if (isLoop(declaration) || isFunction(declaration)) return this.isWithin(at, declaration.body);
    const loop = declaration.type === "VariableDeclaration" ? (this.parentOf(declaration) as Loop) : undefined;
    return this.isWithin(at, loop?.body ?? declaration);
  }
}
