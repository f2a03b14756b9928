import type * as ES from "estree";
import type { Variable } from "../../analysis/scopes.js";
import { type Expression, type Loop, type Node, type Statement, stemOf } from "../../syntax/ast.js";
import { isSimple, jumpsOutOf, suspends, toExpression } from "../../syntax/control.js";
import { arrow, call, literal, member, returning, statement } from "../../syntax/make.js";
import { targetsOf } from "../../syntax/names.js";
import { contains, transform } from "../../syntax/walk.js";
import { nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

function toMethod(context: Context, loop: Loop & ES.ForOfStatement): Statement | undefined {
  const { scopes, flow, effects } = context;
  const pattern = loop.left.type === "VariableDeclaration" ? loop.left.declarations[0].id : loop.left;
  const variables = targetsOf(pattern).map((target) => scopes.variableOf(target));
  const isInside = (mention: Node): boolean => scopes.isWithin(mention, loop.body) || scopes.isWithin(mention, pattern);
  const isPrivate = (variable: Variable | undefined): variable is Variable =>
    variable !== undefined &&
    variable.kind !== "parameter" &&
    [...variable.reads, ...variable.writes].every(isInside) &&
    (variable.kind === "block" || !context.outlives(variable));
  if (
    variables.length === 0 ||
    !variables.every(isPrivate) ||
    contains(pattern, ({ type }) => type === "MemberExpression" || type === "AssignmentPattern")
  )
    return undefined;
  // The methods skip holes, and stop at the length that the array had at the start.
  if (!flow.isOwnArray(loop.right) || flow.valueOf(loop.right).sites.some(({ sparse }) => sparse)) return undefined;
  if (effects.of(loop.body).writes & effects.ofOwn(loop).reads || suspends(loop)) return undefined;
  const jumps = jumpsOutOf(loop.body);
  if (!jumps.every((jump) => jump.type === "BreakStatement" && !jump.label)) return undefined;
  if (!isSimple(loop.body) || !context.decide(`method ${stemOf(variables[0].name)}`, true)) return undefined;

  const body = transform(loop.body, (node) => (jumps.includes(node as never) ? returning(literal(1)) : undefined)).body;
  for (const { owner, name } of variables) owner.locals = owner.locals.filter((local) => local !== name);
  const result = jumps.length > 0 ? toExpression(body, true) : undefined;
  const callback = arrow([pattern as ES.Pattern], result ? [returning(result)] : body, loop.locals);
  return statement(call(member(loop.right, jumps.length > 0 ? "some" : "map"), callback as Expression));
}

/** `for (x of a) f(x)` → `a.map(x => f(x))`, which is an expression. With a `break` it is `some`. */
export const loopsToMethods: Pass = {
  name: "loops-to-methods",
  description: "Turns for…of over an array into map or some, and while into for",
  run(context) {
    context.rewriteEach(nodesOf(context, "WhileStatement", "ForOfStatement"), ["effects"], (node) => {
      if (node.type === "WhileStatement")
        return Object.assign(node, { type: "ForStatement", init: null, update: null });
      return !node.await && toMethod(context, node as Loop & ES.ForOfStatement);
    });
  },
};
