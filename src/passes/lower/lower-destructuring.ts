import type * as ES from "estree";
import {
  type Expression,
  hasSpread,
  isFunction,
  isLoop,
  isStore,
  keyName,
  literalOf,
  type Node,
  numberOf,
  type Statement,
} from "../../syntax/ast.js";
import { assign, binary, conditional, identifier, literal, member, sequence, statement } from "../../syntax/make.js";
import { targetsOf } from "../../syntax/names.js";
import { nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

function isPlainPattern(node: Node): node is ES.ObjectPattern & { properties: ES.AssignmentProperty[] } {
  const isPlain = (item: Node): boolean =>
    item.type === "Property" &&
    !item.computed &&
    (item.value.type === "Identifier" ||
      isPlainPattern(item.value) ||
      (item.value.type === "AssignmentPattern" &&
        item.value.left.type === "Identifier" &&
        literalOf(item.value.right) !== undefined));
  return node.type === "ObjectPattern" && node.properties.length > 0 && node.properties.every(isPlain);
}

/** A name for the whole of a pattern, after the first of its parts. */
function nameFor(pattern: Node): string {
  return `with_${targetsOf(pattern)[0].name}`;
}

/** Whether a variable only ever gets array literals, and is only taken apart. Its items can then become variables. */
function isLoosePair({ scopes }: Context, node: Node): boolean {
  const variable = scopes.variableOf(node);
  const isMade = (store: Node | undefined): boolean =>
    isStore(store) && store.right.type === "ArrayExpression" && !hasSpread(store.right.elements);
  const isOpened = (user: Node | undefined): boolean =>
    user?.type === "MemberExpression"
      ? numberOf(user.property) !== undefined
      : user?.type === "AssignmentExpression" && user.left.type === "ArrayPattern";
  return (
    variable?.kind === "local" &&
    variable.writes.every((write) => isMade(scopes.parentOf(write))) &&
    variable.reads.every((read) => isOpened(scopes.parentOf(read)))
  );
}

/** Whether a pattern only names the items of such a pair. The pair's own name is not among them, as its stores are plain. */
function opensPair(context: Context, left: ES.ArrayPattern, right: Node): boolean {
  const isName = (item: Node | null): boolean => !item || context.scopes.variableOf(item) !== undefined;
  return left.elements.every(isName) && isLoosePair(context, right);
}

function split(context: Context, node: Node, left: Node, right: Expression): Expression[] | undefined {
  if (isPlainPattern(left)) {
    const source = context.declare(nameFor(left), node);
    const reads = left.properties.flatMap((item) => {
      const { value } = item as ES.AssignmentProperty;
      const read = member(identifier(source), keyName(item) as string);
      if (value.type !== "AssignmentPattern") return split(context, node, value, read) ?? assign(value, read);
      const found = context.declare((value.left as ES.Identifier).name, node);
      const isMissing = binary("===", identifier(found), literal(undefined));
      return [assign(found, read), assign(value.left, conditional(isMissing, value.right, identifier(found)))];
    });
    return [assign(source, right), ...reads];
  }
  if (left.type === "ArrayPattern" && right.type === "Identifier" && opensPair(context, left, right))
    return left.elements.flatMap((item, index) => (item ? assign(item, member({ ...right }, literal(index))) : []));
  if (left.type !== "ArrayPattern" || right.type !== "ArrayExpression" || hasSpread(right.elements)) return undefined;
  const targets = left.elements.flatMap((item) => (item?.type === "Identifier" ? item : []));
  const values = right.elements.flatMap((item) => item ?? []) as Expression[];
  if (
    targets.length !== left.elements.length ||
    values.length !== right.elements.length ||
    targets.length !== values.length
  )
    return undefined;
  // A swap stays as it is.
  if (targets.some((target, index) => values.slice(index + 1).some((value) => !context.effects.commute(target, value))))
    return undefined;
  return targets.map((target, index) => assign(target, values[index]));
}

/** `{x, y} = p` → `x = p.x; y = p.y`, so that later passes can see through `x` and `y`. */
export const lowerDestructuring: Pass = {
  name: "lower-destructuring",
  description: "Turns object patterns, and patterns that open a pair, into member reads",
  run(context) {
    const { scopes } = context;
    const isParallel = ({ left, right }: ES.AssignmentExpression): boolean =>
      left.type === "ArrayPattern" && right.type === "ArrayExpression";
    if (scopes.ofType("AssignmentExpression").some(isParallel)) context.prepare("effects");
    else if (nodesOf(context, "ObjectPattern", "ArrayPattern").length === 0) return;
    const readFrom = (body: Node, pattern: Node, name: string): Statement[] =>
      (split(context, body, pattern, identifier(name)) ?? []).map(statement);
    const holders = nodesOf(
      context,
      "AssignmentExpression",
      "ArrowFunctionExpression",
      "FunctionExpression",
      "ForOfStatement",
    );
    context.rewriteEach(holders, [], (node) => {
      if (node.type === "AssignmentExpression") {
        const steps =
          context.isStep(node) && !context.scopes.isInParameters(node) && split(context, node, node.left, node.right);
        return steps && sequence(steps);
      }
      if (
        isFunction(node) &&
        !node.generator &&
        node.params.every((item) => item.type === "Identifier" || isPlainPattern(item))
      ) {
        const patterns = node.params.filter(isPlainPattern);
        const reads = patterns.flatMap((pattern) => {
          const name = context.names.fresh(nameFor(pattern));
          node.params[node.params.indexOf(pattern)] = identifier(name);
          node.locals.push(...targetsOf(pattern).map((target) => target.name));
          return readFrom(node.body, pattern, name);
        });
        node.body.body.unshift(...reads);
        return patterns.length > 0 && node;
      }
      if (isLoop(node) && node.type === "ForOfStatement") {
        const pattern = node.left.type === "VariableDeclaration" ? node.left.declarations[0].id : node.left;
        if (!isPlainPattern(pattern)) return;
        if (node.left !== pattern) node.locals.push(...targetsOf(pattern).map((target) => target.name));
        const name = context.declare(nameFor(pattern), node);
        node.left = identifier(name);
        node.body.body.unshift(...readFrom(node.body, pattern, name));
        return node;
      }
    });
  },
};
