/** Constructors for nodes. */
import type * as ES from "estree";
import {
  type Assignment,
  type Block,
  type Call,
  type Expression,
  type Fn,
  type Identifier,
  isIdentifierName,
  type Member,
  type Node,
  type Primitive,
  type Statement,
} from "./ast.js";

export function identifier(name: string): Identifier {
  return { type: "Identifier", name };
}

export function literal(value: Primitive): Expression {
  if (value === undefined) return unary("void", literal(0));
  if (typeof value === "number") {
    if (value < 0 || Object.is(value, -0)) return unary("-", literal(-value));
    if (!Number.isFinite(value)) return identifier(String(value));
  }
  return { type: "Literal", value };
}

export function unary(operator: ES.UnaryOperator, argument: Expression): Expression {
  return { type: "UnaryExpression", operator, prefix: true, argument };
}

export function not(argument: Expression): Expression {
  return unary("!", argument);
}

export function update(operator: ES.UpdateOperator, argument: Expression, prefix: boolean): Expression {
  return { type: "UpdateExpression", operator, argument, prefix };
}

export function binary(operator: ES.BinaryOperator, left: Expression, right: Expression): Expression {
  return { type: "BinaryExpression", operator, left, right };
}

export function logical(operator: ES.LogicalOperator, left: Expression, right: Expression): Expression {
  return { type: "LogicalExpression", operator, left, right };
}

export function conditional(test: Expression, consequent: Expression, alternate: Expression): Expression {
  return { type: "ConditionalExpression", test, consequent, alternate };
}

export function assign(target: string | Node, right: Expression, operator: ES.AssignmentOperator = "="): Assignment {
  const left = typeof target === "string" ? identifier(target) : (target as ES.Pattern);
  return { type: "AssignmentExpression", operator, left, right };
}

/** `a, b, c`, flattened. No expressions at all give `void 0`. */
export function sequence(parts: readonly Expression[]): Expression {
  const expressions = parts.flatMap((part) => (part.type === "SequenceExpression" ? part.expressions : [part]));
  return expressions.length > 1 ? { type: "SequenceExpression", expressions } : (expressions[0] ?? literal(undefined));
}

export function member(object: Expression, key: string | Expression): Member {
  if (typeof key === "string" && !isIdentifierName(key)) return member(object, literal(key));
  const computed = typeof key !== "string";
  return { type: "MemberExpression", object, property: computed ? key : identifier(key), computed, optional: false };
}

export function call(callee: Expression, ...args: (Expression | ES.SpreadElement)[]): Call {
  return { type: "CallExpression", callee, arguments: args, optional: false };
}

export function array(elements: ES.ArrayExpression["elements"]): Expression {
  return { type: "ArrayExpression", elements };
}

export function spread(argument: Expression): ES.SpreadElement {
  return { type: "SpreadElement", argument };
}

export function property(name: string, value: Expression): ES.Property {
  const key = isIdentifierName(name) ? identifier(name) : literal(name);
  return { type: "Property", key, value, kind: "init", method: false, shorthand: false, computed: false };
}

export function object(properties: ES.ObjectExpression["properties"]): ES.ObjectExpression {
  return { type: "ObjectExpression", properties };
}

export function arrow(params: ES.Pattern[], body: Statement[], locals: string[] = []): Fn {
  return { type: "ArrowFunctionExpression", params, body: block(body), expression: false, locals };
}

export function block(body: Statement[]): Block {
  return { type: "BlockStatement", body };
}

export function statement(expression: Expression): Statement {
  return { type: "ExpressionStatement", expression };
}

export function returning(argument?: Expression): Statement {
  return { type: "ReturnStatement", argument };
}

export function branch(test: Expression, consequent: Statement[], alternate: Statement[] = []): Statement {
  const otherwise = alternate.length > 0 ? block(alternate) : null;
  return { type: "IfStatement", test, consequent: block(consequent), alternate: otherwise };
}
