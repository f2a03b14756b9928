/** Turning a `for…of` over one of the program's arrays into a call of one of its methods. */
import type * as ES from "estree";
import type { Variable } from "../../analysis/scopes.js";
import type { Expression, Loop, Node, Statement } from "../../syntax/ast.js";
import { suspends } from "../../syntax/control.js";
import { arrow, call, member } from "../../syntax/make.js";
import { targetsOf } from "../../syntax/names.js";
import { contains } from "../../syntax/walk.js";
import type { Context } from "../pass.js";

export interface ArrayLoop {
  loop: Loop & ES.ForOfStatement;
  pattern: ES.Pattern;
  variables: Variable[];
}

/** Whether an expression is always an array of the program's that has no holes, which its methods would skip. */
export function isDenseArray({ flow }: Context, node: Node): boolean {
  return flow.isOwnArray(node) && !flow.valueOf(node).sites.some(({ sparse }) => sparse);
}

/** A loop whose variables can be a callback's parameter, over an array that it leaves as it is. Its jumps are not checked. */
export function arrayLoop(context: Context, node: Node): ArrayLoop | undefined {
  if (node.type !== "ForOfStatement" || node.await) return undefined;
  const { scopes, effects } = context;
  const loop = node as ArrayLoop["loop"];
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
  // The methods stop at the length that the array had at the start.
  if (!isDenseArray(context, loop.right) || effects.of(loop.body).writes & effects.ofOwn(loop).reads || suspends(loop))
    return undefined;
  return { loop, pattern, variables };
}

/** The call that takes the loop's place. The loop's variables move into its callback. */
export function asMethodCall({ loop, pattern, variables }: ArrayLoop, method: string, body: Statement[]): Expression {
  for (const { owner, name } of variables) owner.locals = owner.locals.filter((local) => local !== name);
  return call(member(loop.right, method), arrow([pattern], body, loop.locals));
}
