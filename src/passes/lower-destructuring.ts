import type * as ES from "estree";
import { type Expression, hasSpread, isFunction, isLoop, keyName, type Node, type Statement } from "../syntax/ast.js";
import { assign, block, identifier, member, statement } from "../syntax/make.js";
import { targetsOf } from "../syntax/names.js";
import type { Context, Pass } from "./pass.js";

function isPlainPattern(node: Node): node is ES.ObjectPattern & { properties: ES.AssignmentProperty[] } {
  const isPlain = (item: Node): boolean =>
    item.type === "Property" && !item.computed && (item.value.type === "Identifier" || isPlainPattern(item.value));
  return node.type === "ObjectPattern" && node.properties.length > 0 && node.properties.every(isPlain);
}

/** A name for the whole of a pattern, after the first of its parts. */
function nameFor(pattern: Node): string {
  return `with_${targetsOf(pattern)[0].name}`;
}

function split(context: Context, node: Node, left: Node, right: Expression): Statement[] | undefined {
  if (isPlainPattern(left)) {
    const source = context.declare(nameFor(left), node);
    const reads = left.properties.map((item) =>
      assign((item as ES.AssignmentProperty).value, member(identifier(source), keyName(item) as string)),
    );
    return [assign(source, right), ...reads].map(statement);
  }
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
  return targets.map((target, index) => statement(assign(target, values[index])));
}

/** `{x, y} = p` → `x = p.x; y = p.y`, so that later passes can see through `x` and `y`. */
export const lowerDestructuring: Pass = {
  name: "lower-destructuring",
  description: "Turns object patterns into member reads",
  run(context) {
    context.prepare("effects");
    context.rewrite((node) => {
      if (node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
        const statements = split(context, node, node.expression.left, node.expression.right);
        return statements && block(statements);
      }
      if (
        isFunction(node) &&
        !node.generator &&
        node.params.every((item) => item.type === "Identifier" || isPlainPattern(item))
      ) {
        const patterns = node.params.filter(isPlainPattern);
        const reads = patterns.map((pattern) => {
          const name = context.names.fresh(nameFor(pattern));
          node.params[node.params.indexOf(pattern)] = identifier(name);
          node.locals.push(...targetsOf(pattern).map((target) => target.name));
          return statement(assign(pattern, identifier(name)));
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
        node.body.body.unshift(statement(assign(pattern, identifier(name))));
        return node;
      }
    });
  },
};
