import type * as ES from "acorn";
import { type Context, describe, fold } from "./expressions.js";
import { isTruthy, itemsOf, Unknown, type Value } from "./values.js";

export interface StatementContext extends Context {
  /** Follows a statement, or passes over it. */
  attempt(node: ES.AnyNode): Returned | undefined;
  /** Follows a loop, in which little may be passed over. */
  looping<T>(loop: () => T): T;
  /** Notes the start of a `with` statement over something unknown, such as `Math`. */
  enterUnknown(node: ES.WithStatement): void;
}

export interface Returned {
  value: Value;
}

function declare({ declarations, kind }: ES.VariableDeclaration, context: StatementContext): void {
  for (const { id } of declarations) if (id.type === "Identifier") context.scopes.declare(id.name, kind);
  for (const declaration of declarations) {
    if (declaration.init) context.assign(declaration.id, fold(declaration.init, context), declaration);
  }
}

export function followAll(nodes: ES.AnyNode[], context: StatementContext): Returned | undefined {
  // A function is declared before anything runs.
  const hoisted = (node: ES.AnyNode): number => Number(node.type === "FunctionDeclaration");
  for (const node of nodes.toSorted((a, b) => hoisted(b) - hoisted(a))) {
    const returned = context.attempt(node);
    if (returned) return returned;
  }
}

function followBody(body: ES.Statement, context: StatementContext): void {
  if (follow(body, context)) throw new Unknown("it returns from a loop");
}

function followEach(node: ES.ForInStatement | ES.ForOfStatement, context: StatementContext): void {
  const { left, right, body } = node;
  const items = fold(right, context);
  const target = left.type === "VariableDeclaration" ? left.declarations[0].id : left;
  if (left.type === "VariableDeclaration") declare(left, context);
  const list = node.type === "ForInStatement" && typeof items === "string" ? items : itemsOf(items, context.budget);
  context.looping(() => {
    for (let index = 0; index < list.length; index++) {
      context.assign(target, node.type === "ForInStatement" ? String(index) : list[index], left);
      followBody(body, context);
    }
  });
}

function followLoop(node: ES.ForStatement | ES.WhileStatement | ES.DoWhileStatement, context: StatementContext): void {
  const { init, update } = node.type === "ForStatement" ? node : { init: null, update: null };
  if (init?.type === "VariableDeclaration") declare(init, context);
  else if (init) context.discard(init);
  context.looping(() => {
    if (node.type === "DoWhileStatement") followBody(node.body, context);
    while (!node.test || isTruthy(fold(node.test, context))) {
      followBody(node.body, context);
      if (update) context.discard(update);
    }
  });
}

function followWith(node: ES.WithStatement, context: StatementContext): Returned | undefined {
  let object: Value;
  try {
    object = fold(node.object, context);
  } catch (error) {
    if (!(error instanceof Unknown)) throw error;
  }
  if (Array.isArray(object)) return context.scopes.within(object, () => follow(node.body, context));
  if (typeof object === "string" || object instanceof RegExp)
    throw new Unknown("it uses `with` on a string or a pattern");
  context.enterUnknown(node);
  return follow(node.body, context);
}

/** Works out what a statement does to the known variables. Throws `Unknown` if that does not follow from constants. */
export function follow(node: ES.AnyNode, context: StatementContext): Returned | undefined {
  const { scopes, budget } = context;
  budget.step();
  switch (node.type) {
    case "EmptyStatement":
      return;
    case "ExpressionStatement":
      return void context.discard(node.expression);
    case "VariableDeclaration":
      return void declare(node, context);
    case "BlockStatement":
      return scopes.within("block", () => followAll(node.body, context));
    case "IfStatement": {
      const branch = isTruthy(fold(node.test, context)) ? node.consequent : node.alternate;
      return branch ? follow(branch, context) : undefined;
    }
    case "ForInStatement":
    case "ForOfStatement":
      return void scopes.within("block", () => followEach(node, context));
    case "ForStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return void scopes.within("block", () => followLoop(node, context));
    case "WithStatement":
      return followWith(node, context);
    case "ReturnStatement":
      return { value: node.argument ? fold(node.argument, context) : undefined };
  }
  throw new Unknown(`it uses ${describe(node)}`);
}
