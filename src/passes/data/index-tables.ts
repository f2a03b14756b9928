import { isIndex } from "../../analysis/flow/host-members.js";
import { isPlainField } from "../../analysis/records.js";
import { type Expression, keyName, type Node, numberOf } from "../../syntax/ast.js";
import { array } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

/** Each place that is left empty costs a comma, and each key that is dropped saves at least two characters. */
const MOST_GAPS = 2;

/** The values of a literal at their keys, if those are whole numbers that go up. */
function placesOf(properties: readonly Node[]): (Expression | null)[] | undefined {
  const places: (Expression | null)[] = [];
  for (const item of properties) {
    if (item.type !== "Property" || item.kind !== "init" || item.method) return undefined;
    const key = isPlainField(item) ? (keyName(item) as string) : String(numberOf(item.key));
    const gaps = Number(key) - places.length;
    if (!/^(?:0|[1-9]\d*)$/.test(key) || gaps < 0 || gaps > MOST_GAPS) return undefined;
    places.push(...Array<null>(gaps).fill(null), item.value as Expression);
  }
  return places;
}

/** Whether an expression is only read by an index. */
function isLookedUp({ scopes, flow }: Context, node: Node): boolean {
  const parent = scopes.parentOf(node) as Node;
  if (parent.type !== "MemberExpression" || parent.object !== node || !parent.computed) return false;
  const isNumbered = isIndex(flow.valueOf(parent.property));
  return isNumbered && !scopes.isTarget(parent) && !scopes.isCallee(parent);
}

/**
 * `{0: a, 1: b}[n]` → `[a, b][n]`, as for a table with an enum for its keys. Only a string could tell the two apart,
 * and the table is only ever read, by other keys.
 */
export const indexTables: Pass = {
  name: "index-tables",
  description: "Turns a table whose keys count up from about 0 into an array",
  run(context) {
    const { scopes } = context;
    context.rewriteEach(scopes.ofType("ObjectExpression"), [], (node) => {
      const places = placesOf(node.properties);
      if (!places?.length) return undefined;
      const store = scopes.parentOf(node) as Node;
      const variable = store.type === "AssignmentExpression" ? scopes.variableOf(store.left) : undefined;
      const mentions =
        variable && scopes.definitionOf(variable) === store && context.isStep(store) ? variable.reads : [node];
      return mentions.every((mention) => isLookedUp(context, mention)) && array(places);
    });
  },
};
