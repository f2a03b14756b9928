import { bitOf } from "../../analysis/effects.js";
import { passageInto } from "../../analysis/order.js";
import { identifier, member } from "../../syntax/make.js";
import { findRecordLists, indexOf, type RecordAccess } from "../helpers/record-lists.js";
import type { Context, Pass } from "../pass.js";

/** Whether the list still has its name throughout the callback, and nothing but a store or a count changes the field. */
function canIndex({ scopes, effects }: Context, { node, callback, list }: RecordAccess): boolean {
  const variable = scopes.variableOf(list);
  const isDeleted = scopes.parentOf(node)?.type === "UnaryExpression" && scopes.isTarget(node);
  return variable !== undefined && !isDeleted && !(effects.of(callback.body).writes & bitOf(variable));
}

/** `[{alive: 1}, …]` with `brick.alive = 0` → `[1, …]` with `list[i] = 0`. */
export const unwrapRecords: Pass = {
  name: "unwrap-records",
  description: "Stores the only field of a list's records in the list itself",
  run(context) {
    const { scopes, effects } = context;
    const lists = findRecordLists(context).filter(
      ({ literal, accesses }) =>
        literal.properties.length === 1 && accesses.every((access) => canIndex(context, access)),
    );
    // The parameter holds the value that the field had when the callback began.
    const isCurrent = ({ node, callback }: RecordAccess): boolean => {
      const passage = scopes.isTarget(node) ? undefined : passageInto(context, callback.body, node);
      return passage !== undefined && !(passage.effects.writes & effects.ofOwn(node).reads);
    };
    const direct = new Set(lists.flatMap(({ accesses }) => accesses.filter(isCurrent)));
    for (const { literal, accesses } of lists) {
      for (const access of accesses) {
        const { node, callback, list } = access;
        context.replace(
          node,
          direct.has(access) ? node.object : member(context.duplicate(list), identifier(indexOf(context, callback))),
        );
      }
      context.replace(literal, literal.properties[0].value);
    }
  },
};
