import {
  type Expression,
  hasSpread,
  isFunction,
  isMethodCall,
  isNamed,
  type Loop,
  literalOf,
  type Node,
  returnedExpression,
  type Statement,
  stemOf,
} from "../../syntax/ast.js";
import { assign, block, identifier, statement } from "../../syntax/make.js";
import { contains, sizeOf, transform } from "../../syntax/walk.js";
import { arrayLoop } from "../helpers/array-loops.js";
import { listenerAt } from "../helpers/listeners.js";
import { nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** The copies together may have this many nodes. */
const LARGEST = 40;

interface Visit {
  list: Expression;
  item: string;
  step: Expression;
}

function onlyStep([first, second]: Statement[]): Expression | undefined {
  return first?.type === "ExpressionStatement" && !second ? first.expression : undefined;
}

/** A `for…of` or a `forEach` that does one thing with each item. */
function visitOf(context: Context, node: Node): Visit | undefined {
  if (node.type === "ForOfStatement") {
    const step = onlyStep((node as Loop).body.body);
    const found = step?.type === "CallExpression" && (node as Loop).locals.length === 0 && arrayLoop(context, node);
    return found && found.pattern.type === "Identifier"
      ? { list: node.right, item: found.pattern.name, step }
      : undefined;
  }
  if (node.type !== "ExpressionStatement" || !isMethodCall(node.expression, "forEach")) return undefined;
  const [callback, other] = node.expression.arguments;
  if (other || !isFunction(callback) || callback.type !== "ArrowFunctionExpression" || callback.async) return undefined;
  const [item, index] = callback.params;
  const step = returnedExpression(callback) ?? onlyStep(callback.body.body);
  const isPlain = item?.type === "Identifier" && !index && callback.locals.length === 0;
  return isPlain && step?.type === "CallExpression"
    ? { list: node.expression.callee.object, item: item.name, step }
    : undefined;
}

/** The items of a list that is written in place, or else of constants that is kept in a constant and never changes. */
function itemsOf({ scopes, flow }: Context, list: Expression): Expression[] | undefined {
  const source = scopes.resolve(list);
  if (source.type !== "ArrayExpression" || hasSpread(source.elements) || source.elements.includes(null))
    return undefined;
  const site = flow.siteOf(source);
  const variables = [list, ...source.elements].map((item) => scopes.variableOf(item));
  const isFixed = variables.every((it) => it && scopes.isSingle(it) && scopes.isConstant(it));
  const isSame = source === list || (isFixed && site && !site.escaped && !site.isChanged);
  return isSame ? (source.elements as Expression[]) : undefined;
}

/** Whether a node adds a listener for an event whose name is computed. */
function addsListener(node: Node): boolean {
  return node.type === "CallExpression" && listenerAt(node) !== undefined && !literalOf(node.arguments[0]);
}

/** What a statement goes through, if it is a `for…of` or a `forEach`. */
function listOf(node: Node): Expression | undefined {
  if (node.type === "ForOfStatement") return node.right;
  const call = node.type === "ExpressionStatement" ? node.expression : undefined;
  return isMethodCall(call, "forEach") ? call.callee.object : undefined;
}

/**
 * `for (part of [ship, ball]) part.draw()` → `ship.draw(); ball.draw()`, after which each call has one target and can be
 * inlined, or set an `on…` property. The items are all read first, as the list did.
 */
export const unrollLoops: Pass = {
  name: "unroll-loops",
  description:
    "Writes out a loop that only calls each of a few functions or methods, or listens for each of a few events",
  run(context) {
    const { scopes } = context;
    const isCandidate = (node: Node): boolean => {
      const list = listOf(node);
      const source = list && scopes.resolve(list);
      if (source?.type !== "ArrayExpression") return false;
      return source.elements.some((item) => !literalOf(item)) || contains(node, addsListener);
    };
    const loops = nodesOf(context, "ForOfStatement", "ExpressionStatement").filter(isCandidate);
    context.rewriteEach(loops, ["effects"], (node) => {
      const visit = visitOf(context, node);
      const items = visit && itemsOf(context, visit.list);
      if (!visit || !items || scopes.parentOf(node)?.type === "LabeledStatement") return undefined;
      const { item, step } = visit;
      const isWritten = contains(step, (part) => isNamed(part, item) && scopes.isTarget(part));
      if (isWritten || contains(step, isFunction) || contains(step, ({ type }) => type === "TaggedTemplateExpression"))
        return undefined;
      const isMixed = addsListener(step) || (context.flow.activityOf(step)?.targets.length ?? 0) > 1;
      if (!isMixed || sizeOf(step) * items.length > LARGEST || !context.decide(`unroll ${stemOf(item)}`, true))
        return undefined;
      const names = items.map(() => context.declare(item, node));
      const copyFor = (name: string): Expression =>
        transform(context.duplicate(step), (part) => (isNamed(part, item) ? identifier(name) : undefined));
      const stores = items.map((value, index) =>
        assign(names[index], value.type === "Identifier" ? context.duplicate(value) : value),
      );
      return block([...stores, ...names.map(copyFor)].map(statement));
    });
  },
};
