import { KEYS } from "eslint-visitor-keys";
import { isFunction, type Node } from "./ast.js";

/** Each node's children, in the order that they are evaluated. The library lists them as they are written. */
const CHILD_KEYS: Record<string, readonly string[]> = {
  ...KEYS,
  AssignmentPattern: ["right", "left"],
  ForInStatement: ["right", "left", "body"],
  ForOfStatement: ["right", "left", "body"],
  ForStatement: ["init", "test", "body", "update"],
  VariableDeclarator: ["init", "id"],
  // The rest of what these hold is no code.
  BreakStatement: [],
  ContinueStatement: [],
  ExportNamedDeclaration: ["declaration"],
  ImportDeclaration: [],
  LabeledStatement: ["body"],
  MetaProperty: [],
  TemplateLiteral: ["expressions"],
};

type Visitor = (child: Node) => Node | undefined;
type Fields = Record<string, Node | (Node | null)[] | null | undefined>;

/**
 * Visits a node's children, replacing each one for which `visit` returns a node.
 * Property names and labels are not children, so every Identifier visited names a variable.
 */
export function mapChildren(node: Node, visit: Visitor): void {
  let next: Node | undefined;
  // The commonest types come first and name their fields, which is much faster than looking them up by key.
  switch (node.type) {
    case "Identifier":
    case "Literal":
      return;
    case "MemberExpression":
      next = visit(node.object);
      if (next) node.object = next as never;
      next = node.computed ? visit(node.property) : undefined;
      if (next) node.property = next as never;
      return;
    case "BinaryExpression":
    case "AssignmentExpression":
    case "LogicalExpression":
      next = visit(node.left);
      if (next) node.left = next as never;
      next = visit(node.right);
      if (next) node.right = next as never;
      return;
    case "ExpressionStatement":
      next = visit(node.expression);
      if (next) node.expression = next as never;
      return;
    case "CallExpression":
      next = visit(node.callee);
      if (next) node.callee = next as never;
      mapList(node.arguments, visit);
      return;
    case "BlockStatement":
      mapList(node.body, visit);
      return;
  }
  const fields = node as unknown as Fields;
  for (const key of CHILD_KEYS[node.type]) {
    const child = fields[key];
    if (!child || (key === "key" && !fields.computed)) continue;
    if (Array.isArray(child)) mapList(child, visit);
    else {
      next = visit(child);
      if (next) fields[key] = next;
    }
  }
}

function mapList(list: (Node | null)[], visit: Visitor): void {
  for (let index = 0; index < list.length; index++) {
    const item = list[index];
    const next = item && visit(item);
    if (next) list[index] = next;
  }
}

export function forEachChild(node: Node, visit: (child: Node) => unknown): void {
  mapChildren(node, (child) => void visit(child));
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  forEachChild(node, (child) => children.push(child));
  return children;
}

/** Visits parents before children. Returning false skips a node's children. */
export function walk(root: Node, visit: (node: Node) => unknown): void {
  const step = (node: Node): undefined => {
    if (visit(node) !== false) mapChildren(node, step);
  };
  step(root);
}

/** Like `walk`, but stays out of nested functions. */
export function walkOwn(root: Node, visit: (node: Node) => unknown): void {
  walk(root, (node) => visit(node) !== false && !isFunction(node));
}

/** Replaces nodes, children before parents. */
export function transform<T extends Node>(root: T, visit: (node: Node) => Node | undefined): T {
  const step = (node: Node): Node | undefined => {
    mapChildren(node, step);
    return visit(node);
  };
  return (step(root) as T | undefined) ?? root;
}

export function contains(root: Node, test: (node: Node) => boolean, walker = walk): boolean {
  let found = false;
  walker(root, (node) => {
    found ||= test(node);
    return !found;
  });
  return found;
}

export function sizeOf(root: Node): number {
  let size = 0;
  walk(root, () => size++);
  return size;
}

export function clone<T extends Node>(node: T): T {
  const copy = { ...node } as unknown as Record<string, unknown>;
  for (const key in copy) {
    const field = copy[key];
    if (Array.isArray(field)) copy[key] = field.map((item) => (item?.type ? clone(item) : item));
    else if ((field as Node | null)?.type) copy[key] = clone(field as Node);
  }
  return copy as unknown as T;
}

const DETAILS = ["name", "operator", "prefix", "computed", "optional", "kind", "async", "generator", "delegate"];

/** Equal for two trees only if they are the same code. */
export function shapeOf(root: Node): string {
  let shape = "";
  const add = (node: unknown): void => {
    if (Array.isArray(node)) {
      shape += "[";
      node.forEach(add);
      shape += "]";
      return;
    }
    if (!node) {
      shape += "_";
      return;
    }
    const fields = node as Record<string, unknown> & { type: Node["type"] };
    shape += `${fields.type}(`;
    for (const detail of DETAILS) if (fields[detail]) shape += `${detail}=${fields[detail]} `;
    if (fields.static) shape += "static ";
    if (fields.type === "Literal") shape += `${typeof fields.value} ${JSON.stringify(String(fields.value))}`;
    if (fields.type === "TemplateElement") shape += JSON.stringify(fields.value);
    for (const key of [...CHILD_KEYS[fields.type], "label", "quasis"]) add(fields[key]);
    shape += ")";
  };
  add(root);
  return shape;
}

export function isSame(a: Node, b: Node): boolean {
  return a.type === b.type && shapeOf(a) === shapeOf(b);
}
