import type * as ES from "acorn";
import type { Budget } from "./budget.js";
import { FUNCTIONS, memberOf, methodOf, type Operation, SINKS } from "./builtins.js";
import type { Scopes } from "./scopes.js";
import {
  Builtin,
  binary,
  Callback,
  isPrimitive,
  isTruthy,
  itemsOf,
  toText,
  Unknown,
  unary,
  type Value,
} from "./values.js";

export type Lambda = ES.FunctionExpression | ES.ArrowFunctionExpression;
export type Call = ES.CallExpression | ES.NewExpression | ES.TaggedTemplateExpression;

/** What the value of an expression depends on, and what it may set off. */
export interface Context {
  readonly scopes: Scopes;
  readonly budget: Budget;
  /** The names of the built-ins applied so far. */
  readonly applied: Set<string>;
  /** Works out an expression whose value is not needed, or passes over it. */
  discard(node: ES.AnyNode): void;
  assign(target: ES.AnyNode, value: Value, by: ES.AnyNode): void;
  /** Takes a text that the entry would run. */
  sink(name: string, args: Value[], call: Call): Value;
  /** Follows a function that a method calls for each match or item. */
  callback(made: Lambda, args: Value[]): Value;
  /** The result of calling a function that is written out at the call, or undefined if this is no such call. */
  inline(call: Call): { value: Value } | undefined;
}

/** The value of an expression that follows from constants. Throws `Unknown` for any other. */
export function fold(node: ES.AnyNode, context: Context): Value {
  const { scopes, budget } = context;
  const value = (inner: ES.AnyNode): Value => fold(inner, context);
  budget.step();
  switch (node.type) {
    case "Literal":
      if (typeof node.value === "bigint" || (node.regex && !node.value)) break;
      return node.value instanceof RegExp ? new RegExp(node.value) : node.value;
    case "TemplateLiteral":
      return node.expressions.reduce<Value>(
        (text, part, index) =>
          binary("+", text, toText(value(part), budget) + node.quasis[index + 1].value.cooked, budget),
        node.quasis[0].value.cooked,
      );
    case "Identifier":
      return scopes.read(node.name);
    case "ArrayExpression": {
      const items = node.elements.includes(null) ? undefined : valuesOf(node.elements as ES.AnyNode[], context);
      if (items?.every(isPrimitive)) return items;
      break;
    }
    case "ChainExpression":
      return value(node.expression);
    case "SequenceExpression":
      for (const earlier of node.expressions.slice(0, -1)) context.discard(earlier);
      return value(node.expressions[node.expressions.length - 1]);
    case "ConditionalExpression":
      return value(isTruthy(value(node.test)) ? node.consequent : node.alternate);
    case "LogicalExpression": {
      const left = value(node.left);
      const truthy = isTruthy(left);
      return (node.operator === "??" ? left != null : truthy === (node.operator === "||")) ? left : value(node.right);
    }
    case "BinaryExpression":
      return binary(node.operator, value(node.left), value(node.right), budget);
    case "UnaryExpression":
      return unary(node.operator, value(node.argument), budget);
    case "UpdateExpression": {
      const before = unary("+", value(node.argument), budget);
      const after = binary(node.operator[0], before, 1, budget);
      context.assign(node.argument, after, node);
      return node.prefix ? after : before;
    }
    case "AssignmentExpression": {
      const operator = node.operator.slice(0, -1);
      const stored = operator ? binary(operator, value(node.left), value(node.right), budget) : value(node.right);
      context.assign(node.left, stored, node);
      return stored;
    }
    case "MemberExpression":
      return memberOf(value(node.object), keyOf(node, context));
    case "CallExpression":
    case "NewExpression":
    case "TaggedTemplateExpression":
      return (context.inline(node) ?? { value: call(node, context) }).value;
  }
  throw new Unknown(`it uses ${describe(node)}`);
}

/** `ArrowFunctionExpression` → `an arrow function expression`. */
export function describe({ type }: ES.AnyNode): string {
  return (/^[AEIOU]/.test(type) ? "an" : "a") + type.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

function keyOf({ computed, property }: ES.MemberExpression, context: Context): string {
  return computed ? toText(fold(property, context), context.budget) : (property as ES.Identifier).name;
}

export function isLambda(node: ES.AnyNode): node is Lambda {
  return node.type === "FunctionExpression" || node.type === "ArrowFunctionExpression";
}

function valuesOf(nodes: ES.AnyNode[], context: Context, forMethod = false): Value[] {
  return nodes.flatMap((node): Value[] => {
    if (forMethod && isLambda(node)) return [new Callback((args) => context.callback(node, args))];
    if (node.type !== "SpreadElement") return [fold(node, context)];
    const items = itemsOf(fold(node.argument, context), context.budget);
    context.budget.list(items.length);
    return items;
  });
}

/** The values of a call's first `count` arguments. The rest are worked out only for what they do. */
export function argumentsOf(node: Call, count: number, context: Context, forMethod = false): Value[] {
  const tagged = node.type === "TaggedTemplateExpression";
  const first = tagged ? [node.quasi.quasis.map(({ value }) => value.cooked ?? undefined)] : [];
  const nodes = tagged ? node.quasi.expressions : node.arguments;
  const needed = Math.max(0, count - first.length);
  const values = [...first, ...valuesOf(nodes.slice(0, needed), context, forMethod)];
  for (const extra of nodes.slice(needed)) context.discard(extra);
  return values;
}

export function calleeOf(node: Call): ES.AnyNode {
  return node.type === "TaggedTemplateExpression" ? node.tag : node.callee;
}

/** A call's name, and what it does if it is a method of a known value. */
function resolve(node: Call, context: Context): [name: string, method?: Operation] {
  const callee = calleeOf(node);
  let found: Value;
  if (callee.type === "MemberExpression") {
    const [object, key] = [fold(callee.object, context), keyOf(callee, context)];
    if (!(object instanceof Builtin)) return [`.${key.slice(0, 40)}`, methodOf(object, key)];
    found = memberOf(object, key);
  } else {
    const holder = callee.type === "Identifier" && context.scopes.holder(callee.name);
    if (callee.type === "Identifier" && Array.isArray(holder))
      return [`.${callee.name}`, methodOf(holder, callee.name)];
    found = fold(callee, context);
  }
  return [found instanceof Builtin ? found.name : "something that is not a function"];
}

function call(node: Call, context: Context): Value {
  const [name, method] = resolve(node, context);
  const isNew = node.type === "NewExpression";
  if (SINKS.includes(name)) {
    const takesAll = name === "Function" || name.endsWith("write");
    return context.sink(name, argumentsOf(node, takesAll ? Infinity : 1, context), node);
  }
  const operation = isNew ? FUNCTIONS.get(`new ${name}`) : (method ?? FUNCTIONS.get(name));
  if (!operation) throw new Unknown(`it calls ${name}`);
  const args = argumentsOf(node, operation.takes, context, operation === method);
  context.applied.add(name);
  return operation.apply(args, context.budget);
}
