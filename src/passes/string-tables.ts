import { type Expression, type Node, stringOf } from "../syntax/ast.js";
import { arrow, call, identifier, literal, member, returning } from "../syntax/make.js";
import { walk } from "../syntax/walk.js";
import type { Context, Pass } from "./pass.js";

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
  const row = context.names.fresh("row");
  const table = split(literal(rows.map((cells) => cells.join(inner)).join(outer)), outer);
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
