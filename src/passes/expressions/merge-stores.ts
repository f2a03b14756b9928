import { bitOf, commute } from "../../analysis/effects.js";
import { isOnly, NUMERIC } from "../../analysis/flow/value.js";
import { passageBetween, passageInto, stepOf } from "../../analysis/order.js";
import type { Variable } from "../../analysis/scopes.js";
import { type Expression, isFunction, isNamed, type Node } from "../../syntax/ast.js";
import { walkOwn } from "../../syntax/walk.js";
import { nodesOf } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** How many steps a store may move. */
const REACH = 12;

function mentionsIn(steps: readonly Node[], { name }: Variable): Node[] {
  const found: Node[] = [];
  for (const step of steps) walkOwn(step, (node) => void (isNamed(node, name) && found.push(node)));
  return found;
}

/** `x = a; f(x)` → `f(x = a)` */
function moveForwards(context: Context, store: Expression, variable: Variable, later: Node[]): boolean {
  const { scopes, effects } = context;
  const [read] = mentionsIn(later, variable);
  if (
    !read ||
    scopes.isTarget(read) ||
    (store.type === "AssignmentExpression" && store.operator !== "=" && scopes.isCallee(read))
  )
    return false;
  const passage = passageBetween(context, store, read);
  if (!passage?.isCertain || !commute(effects.of(store), passage.effects)) return false;
  const parent = scopes.parentOf(read) as Node;
  // Where the store needs parentheses, it saves nothing.
  const needsParentheses =
    store.type === "AssignmentExpression" &&
    (/^(?:Binary|Unary|Logical)/.test(parent.type) ||
      scopes.isCallee(read) ||
      ("object" in parent && parent.object === read) ||
      (parent.type === "ConditionalExpression" && parent.test === read));
  if (
    !context.decide(
      `merge ${variable.name}`,
      !needsParentheses && !(store.type === "AssignmentExpression" && isFunction(store.right) && scopes.isCallee(read)),
    )
  )
    return false;
  context.remove(store);
  context.replace(read, store.type === "UpdateExpression" ? Object.assign(store, { prefix: true }) : store);
  return true;
}

/** `f(i); i++` → `f(i++)` */
function moveBackwards(
  context: Context,
  step: Expression & { type: "UpdateExpression" },
  variable: Variable,
  earlier: Node[],
): boolean {
  const { scopes, flow, effects } = context;
  const read = mentionsIn(earlier, variable).at(-1);
  if (!read || scopes.isTarget(read) || !isOnly(flow.valueOfVariable(variable), NUMERIC)) return false;
  const span = earlier.slice(earlier.findIndex((node) => scopes.isWithin(read, node)));
  if (
    !passageInto(context, span[0], read)?.isCertain ||
    span.some((node) => node.type.endsWith("Statement") && node.type !== "ExpressionStatement")
  )
    return false;
  // Nothing that is called on the way may see the variable, and nothing may leave early.
  let isSeen = false;
  for (const node of span) {
    walkOwn(node, (part) => {
      const own = effects.ofOwn(part);
      isSeen ||=
        part.type.endsWith("Pattern") ||
        own.throws ||
        (own.writes & bitOf(variable)) !== 0n ||
        (part.type !== "Identifier" && (own.reads & bitOf(variable)) !== 0n);
    });
  }
  if (isSeen) return false;
  context.remove(step);
  context.replace(read, Object.assign(step, { prefix: false }));
  return true;
}

/** `x = a; f(x)` → `f(x = a)`, and `f(i); i++` → `f(i++)`, where nothing in between sees the difference. */
export const mergeStores: Pass = {
  name: "merge-stores",
  description: "Moves a store into the next read of its variable, and an increment into the last",
  run(context) {
    const { scopes } = context;
    context.prepare("effects");
    for (const node of nodesOf(context, "AssignmentExpression", "UpdateExpression")) {
      const variable = scopes.variableOf(node.type === "UpdateExpression" ? node.argument : node.left);
      const place = variable && stepOf(context, node);
      if (!variable) continue;
      const parent = scopes.parentOf(node);
      const isLastOfUnused = !place && parent?.type === "SequenceExpression" && context.uses.of(parent) === 0;
      const list = place?.list ?? (isLastOfUnused ? parent.expressions : []);
      const index = list.indexOf((place?.step ?? node) as Expression);
      if (index < 0 || (place && moveForwards(context, node, variable, list.slice(index + 1, index + 1 + REACH))))
        continue;
      if (node.type === "UpdateExpression")
        moveBackwards(context, node, variable, list.slice(Math.max(0, index - REACH), index));
    }
  },
};
