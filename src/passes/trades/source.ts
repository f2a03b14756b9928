/** A program as it was written, with what the analysis knows of each of its nodes. */
import type { AnyNode, CallExpression, MemberExpression } from "acorn";
import { Analysis } from "../../analysis/analysis.js";
import type { Environment } from "../../analysis/environment.js";
import { constantOf, isOnly, NUMERIC, UNKNOWN, type Value } from "../../analysis/flow/value.js";
import { Use } from "../../analysis/use.js";
import type { Compiled } from "../../compile/compiled.js";
import { scriptIn } from "../../pack/eval-safety/reading.js";
import type { Edit } from "../../support/edits.js";
import { groupBy } from "../../support/maps.js";
import { keyName, type Node } from "../../syntax/ast.js";
import { unlessTooDeep } from "../../syntax/depth.js";
import { Names } from "../../syntax/names.js";
import { parentsIn } from "../../syntax/nodes.js";
import { originOf } from "../../syntax/origins.js";
import { prepare } from "../intake/index.js";

export type Written<Type extends AnyNode["type"]> = Extract<AnyNode, { type: Type }>;

/** What a node has in common with its twin in the normal form, where a literal has an origin but no range. */
function keyOf(node: AnyNode | Node): string {
  const { start, end } = node as AnyNode;
  if (node.type === "Literal") return `${start ?? originOf(node as Node)} ${typeof node.value} ${node.value}`;
  return `${start} ${end} ${node.type.replace("FunctionDeclaration", "FunctionExpression")}`;
}

/** The name after the dot. */
export function propertyOf(node: AnyNode | undefined): string | undefined {
  const isDotted = node?.type === "MemberExpression" && !node.computed;
  return isDotted && "name" in node.property ? node.property.name : undefined;
}

export function isFunctionNode(node: AnyNode | undefined): node is Extract<AnyNode, { params: unknown }> {
  return node !== undefined && "params" in node;
}

export class Source {
  private readonly parents: Map<AnyNode, AnyNode | undefined>;
  private readonly byType: Map<string, AnyNode[]>;
  private readonly twins = new Map<AnyNode, Node>();
  private readonly originals = new Map<Node, AnyNode>();

  private constructor(
    readonly code: string,
    program: AnyNode,
    readonly analysis: Analysis,
  ) {
    this.parents = parentsIn(program);
    for (const node of [...this.parents.keys()]) if (isFunctionNode(node) && node.id) this.parents.set(node.id, node);
    this.byType = groupBy([...this.parents.keys()], ({ type }) => type);
    const analysed = groupBy(analysis.scopes.nodes, keyOf);
    for (const node of this.parents.keys()) {
      const [twin, other] = analysed.get(keyOf(node)) ?? [];
      if (!twin || other) continue;
      this.twins.set(node, twin);
      this.originals.set(twin, node);
    }
  }

  /** Undefined for a program that cannot be analysed. */
  static of(compiled: Pick<Compiled, "linked" | "isModule">, environment: Environment): Source | undefined {
    return unlessTooDeep(() => {
      const program = scriptIn(compiled.linked);
      const script = program && prepare(compiled, new Names(), { environment, isTraced: true });
      return script && new Source(compiled.linked, program, new Analysis(script, environment));
    });
  }

  /** Children come before their parents. */
  ofType<Type extends AnyNode["type"]>(...types: Type[]): Written<Type>[] {
    return types.flatMap((type) => this.byType.get(type) ?? []) as Written<Type>[];
  }

  parentOf(node: AnyNode | undefined): AnyNode | undefined {
    return node && this.parents.get(node);
  }

  /** The function that a node is in. */
  ownerOf(node: AnyNode): AnyNode | undefined {
    let owner = this.parentOf(node);
    while (owner && !isFunctionNode(owner)) owner = this.parentOf(owner);
    return owner;
  }

  /** Whether an expression is a whole statement, so that its value is not used. */
  isStatement(node: AnyNode | undefined): boolean {
    return this.parentOf(node)?.type === "ExpressionStatement";
  }

  textOf({ start, end }: AnyNode): string {
    return this.code.slice(start, end);
  }

  /** The node in the normal form, unless the analysis does not see it. */
  twinOf(node: AnyNode): Node | undefined {
    return this.twins.get(node);
  }

  originalOf(twin: Node): AnyNode | undefined {
    return this.originals.get(twin);
  }

  valueOf(node: AnyNode): Value {
    const twin = this.twinOf(node);
    return twin ? this.analysis.flow.valueOf(twin) : UNKNOWN;
  }

  useOf(node: AnyNode): number {
    const twin = this.twinOf(node);
    return twin ? this.analysis.uses.of(twin) : Use.any;
  }

  isPure(node: AnyNode): boolean {
    const twin = this.twinOf(node);
    return twin !== undefined && this.analysis.effects.isPure(twin);
  }

  isNumeric(node: AnyNode): boolean {
    return isOnly(this.valueOf(node), NUMERIC);
  }

  /** The finite number that an expression always gives, if it does nothing else. */
  numberAt(node: AnyNode): number | undefined {
    const value = constantOf(this.valueOf(node))?.value;
    return typeof value === "number" && Number.isFinite(value) && this.isPure(node) ? value : undefined;
  }

  /** Whether an expression is one of the browser's globals, by its bare name or after `window.`. */
  isGlobal(node: AnyNode, name: string): boolean {
    if (propertyOf(node) === name) return this.isGlobal((node as MemberExpression).object, "window");
    const twin = node.type === "Identifier" && node.name === name ? this.twinOf(node) : undefined;
    return twin !== undefined && !this.analysis.scopes.variableOf(twin);
  }

  /** Whether a name would mean the browser's global wherever it was put. */
  isFree(name: string): boolean {
    return this.ofType("Identifier").every((node) => node.name !== name || this.isGlobal(node, name));
  }

  /** The calls of some methods, whatever their object. */
  methodCalls(...names: string[]): (CallExpression & { callee: MemberExpression })[] {
    const calls = this.ofType("CallExpression").filter(({ callee }) => names.includes(propertyOf(callee) ?? ""));
    return calls as (CallExpression & { callee: MemberExpression })[];
  }

  mathCalls(...names: string[]): CallExpression[] {
    return this.methodCalls(...names).filter(({ callee }) => this.isGlobal(callee.object, "Math"));
  }

  /** Every mention of a variable, or of a property's name on any object. Undefined if the analysis misses some. */
  mentionsOf(node: AnyNode): AnyNode[] | undefined {
    const name = propertyOf(node);
    if (name) return this.ofType("MemberExpression").filter((other) => propertyOf(other) === name);
    const variable = this.analysis.scopes.variableOf(this.twinOf(node));
    const reads = variable?.reads.map((read) => this.originalOf(read));
    if (!variable || !reads?.every((read) => read !== undefined)) return undefined;
    return [...new Set([...reads, ...variable.writes.flatMap((write) => this.originalOf(write) ?? [])])];
  }

  /** Whether a pattern, as in `const { style } = box`, reads a member with a matching name. */
  takesApart(name: RegExp): boolean {
    const fields = this.ofType("ObjectPattern").flatMap(({ properties }) => properties);
    return fields.some((field) => name.test(keyName(field as never) ?? ""));
  }

  /** Whether a mention only gives its variable or property a value. */
  isStored(node: AnyNode): boolean {
    const twin = this.twinOf(node);
    return twin !== undefined && this.analysis.scopes.isTarget(twin) && this.analysis.scopes.isPlainTarget(twin);
  }

  /**
   * The edits that turn a node into some parts: new text, and nodes inside it that stay, in their order. There are none
   * where the text could not stand: in `{ x }`, or with a bracket at the start of a statement, which may lack a `;` before it.
   */
  rewrite(node: AnyNode, ...parts: (string | AnyNode)[]): Edit[] {
    const parent = this.parentOf(node);
    let outer = node;
    while (outer.type !== "ExpressionStatement" && this.parentOf(outer)?.start === node.start)
      outer = this.parentOf(outer) as AnyNode;
    const opens = typeof parts[0] === "string" && parts[0].startsWith("(");
    if ((opens && outer.type === "ExpressionStatement") || (parent?.type === "Property" && parent.shorthand)) return [];
    const edits = [{ start: node.start, end: node.end, text: "" }];
    for (const part of parts) {
      const last = edits[edits.length - 1];
      if (typeof part === "string") last.text += part;
      else {
        last.end = part.start;
        edits.push({ start: part.end, end: node.end, text: "" });
      }
    }
    return edits.filter(({ start, end, text }) => start < end || text);
  }
}
