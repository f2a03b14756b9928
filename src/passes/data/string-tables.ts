import { isOnly, NUMERIC } from "../../analysis/flow/value.js";
import { stepOf } from "../../analysis/order.js";
import { type Expression, isMethodCall, isStore, type Node, stringOf } from "../../syntax/ast.js";
import { arrow, call, identifier, literal, member, returning } from "../../syntax/make.js";
import { walk } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

/** Characters that a program has plenty of anyway, so that using one takes no token from the packer. */
const SEPARATORS = [..." ,.(=)e;|t"];
const FEWEST_ITEMS = 5;

function stringsOf(node: Node | null): string[] | undefined {
  if (node?.type !== "ArrayExpression" || node.elements.length === 0) return undefined;
  const texts = node.elements.map(stringOf);
  return texts.every((text) => text !== undefined) ? texts : undefined;
}

function split(text: Expression, separator: string): Expression {
  return call(member(text, "split"), literal(separator));
}

/** Each `table[index]`, if the rows are only ever walked, so that splitting one again at each use gives the same. */
function walkedRows(context: Context, table: Node): Expression[] | undefined {
  const { scopes } = context;
  const store = scopes.parentOf(table) as Node;
  const variable = isStore(store) && stepOf(context, store) ? scopes.variableOf(store.left) : undefined;
  const rows = variable?.writes.length === 1 ? variable.reads.map((read) => scopes.parentOf(read) as Node) : undefined;
  const isWalked = (row: Node, index: number): row is Expression => {
    const call = scopes.parentOf(scopes.parentOf(row) as Node);
    if (
      row.type !== "MemberExpression" ||
      row.object !== variable?.reads[index] ||
      !row.computed ||
      scopes.isInChain(row)
    )
      return false;
    if (
      !isOnly(context.flow.valueOf(row.property), NUMERIC) ||
      !isMethodCall(call, "map", "some") ||
      call.callee.object !== row
    )
      return false;
    // A callback's third argument is the row itself.
    const [callback] = call.arguments;
    return (
      callback?.type === "ArrowFunctionExpression" &&
      callback.params.length < 3 &&
      callback.params.every(({ type }) => type === "Identifier")
    );
  };
  return rows?.every(isWalked) ? (rows as Expression[]) : undefined;
}

function tableOf(context: Context, node: Node): Expression | undefined {
  if (node.type !== "ArrayExpression") return undefined;
  const flat = stringsOf(node);
  const rows = flat ? [flat] : node.elements.map(stringsOf);
  if (!rows.every((row) => row !== undefined)) return undefined;
  const items = rows.flat();
  const [inner, outer] = SEPARATORS.filter((separator) => !items.some((item) => item.includes(separator)));
  if (
    items.length < FEWEST_ITEMS ||
    !outer ||
    !context.decide(`table ${items[0]} ${items.length}`, items.length > (flat ? 6 : 15))
  )
    return undefined;
  if (flat) return split(literal(flat.join(inner)), inner);
  const table = split(literal(rows.map((cells) => cells.join(inner)).join(outer)), outer);
  const uses = walkedRows(context, node);
  if (uses?.length === 1) {
    const [use] = uses;
    context.replace(use, split({ ...use }, inner));
    return table;
  }
  const row = context.names.fresh("row");
  return call(member(table, "map"), arrow([identifier(row)], [returning(split(identifier(row), inner))]));
}

/** `["a", "b", …]` → `"a b …".split(" ")`, and a list of such lists likewise. */
export const stringTables: Pass = {
  name: "string-tables",
  description: "Writes a list of strings as one string that is split",
  run(context) {
    context.prepare("flow");
    // From the outside in, so that a list of lists becomes one table.
    walk(context.script, (node) => {
      const table = tableOf(context, node);
      if (table) context.replace(node, table);
      return !table;
    });
  },
};
