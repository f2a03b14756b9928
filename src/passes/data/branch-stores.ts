import { stepOf } from "../../analysis/order.js";
import {
  type Assignment,
  type Expression,
  isNamed,
  isStore,
  type Node,
  type Statement,
  statementsOf,
} from "../../syntax/ast.js";
import { assign, block, branch, statement } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

function outcomesOf(node: Expression): Expression[] {
  return node.type === "ConditionalExpression" ? [node.consequent, node.alternate].flatMap(outcomesOf) : [node];
}

/** The stores to a variable in which every way through a statement ends, if each does. */
function lastStores(node: Node | null | undefined, name: string): Assignment[] | undefined {
  if (node?.type === "ExpressionStatement")
    return isStore(node.expression) && isNamed(node.expression.left, name) ? [node.expression] : undefined;
  if (node?.type !== "IfStatement") return undefined;
  const [yes, no] = [node.consequent, node.alternate].map((side) => lastStores(statementsOf(side)?.at(-1), name));
  return yes && no && [...yes, ...no];
}

function storing(name: string, value: Expression): Statement[] {
  if (value.type === "ConditionalExpression")
    return [branch(value.test, storing(name, value.consequent), storing(name, value.alternate))];
  return isNamed(value, name) ? [] : [statement(assign(name, value))];
}

/** The stores that give a copy its value, if its source is a temporary that only the statement before it sets. */
function sourcesOf(context: Context, copy: Assignment): Assignment[] | undefined {
  const source = context.scopes.variableOf(copy.right);
  const at = stepOf(context, copy);
  const before = at?.list[at.list.indexOf(at.step) - 1];
  if (source?.reads.length !== 1 || before?.type !== "IfStatement") return undefined;
  const stores = lastStores(before, source.name);
  return stores?.length === source.writes.length ? stores : undefined;
}

/**
 * `if (c) t = {...s, x}; else t = s; s = t` → `if (c) s = {...s, x}`, and the same for `s = c ? {...s, x} : s`. The store
 * is still the last thing that happens. A record that is only ever replaced in this way can then become variables.
 */
export const branchStores: Pass = {
  name: "branch-stores",
  description: "Moves the store of a new record into the branches that make it",
  run(context) {
    const { scopes } = context;
    const changed = new Set<Node>();
    for (const store of scopes.ofType("AssignmentExpression")) {
      const holder = scopes.parentOf(store);
      const target = isStore(store) && holder?.type === "ExpressionStatement" && scopes.variableOf(store.left);
      if (!target || changed.has(store)) continue;
      const sources = sourcesOf(context, store) ?? (store.right.type === "ConditionalExpression" ? [store] : []);
      const outcomes = sources.flatMap(({ right }) => outcomesOf(right));
      if (!outcomes.some(({ type }) => type === "ObjectExpression") || sources.some((it) => changed.has(it))) continue;
      for (const source of sources) {
        changed.add(source);
        context.replace(scopes.parentOf(source) as Node, block(storing(target.name, source.right)));
      }
      if (!sources.includes(store)) context.remove(store);
      changed.add(store);
    }
  },
};
