import { hasDistinctNames, isRecord, type RecordLiteral } from "../../analysis/records.js";
import { type Expression, isMethodCall, isNamed, keyName, literalOf, type Node, stemOf } from "../../syntax/ast.js";
import { assign, identifier, sequence } from "../../syntax/make.js";
import { methodCalls } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** Whether a field of a literal keeps its first value for good. */
function isFixed({ flow, scopes }: Context, record: RecordLiteral, name: string): boolean {
  const site = flow.siteOf(record);
  if (!site || site.escaped || site.dynamic || flow.copies.some(([, target]) => target === site)) return false;
  return !flow.accesses.some(
    (access) => access.name === name && scopes.isTarget(access.node) && access.receiver.sites.includes(site),
  );
}

/**
 * `cell = {box: document.createElement("p")}; cell.box.id = 1` → `box = document.createElement("p"); cell = {box};
 * box.id = 1`. A class that wraps an element leaves this behind, and the other passes know a new element only by a name.
 */
export const nameElements: Pass = {
  name: "name-elements",
  description: "Gives a new element a variable of its own, where a new record holds it",
  run(context) {
    const { scopes } = context;
    const plans = methodCalls(context, "createElement").flatMap((call) => {
      const field = scopes.parentOf(call) as Node;
      const record = scopes.parentOf(field);
      if (!isRecord(record) || !hasDistinctNames(record)) return [];
      const store = scopes.parentOf(record) as Node;
      const holder = store.type === "AssignmentExpression" ? scopes.variableOf(store.left) : undefined;
      if (!holder || scopes.definitionOf(holder) !== store || holder.owner !== scopes.ownerOf(store)) return [];
      // The element is made before the other fields' values, which must not mind.
      const isPlainCall = isMethodCall(call, "createElement") && isNamed(call.callee.object, "document");
      const isFirst = record.properties.every(({ value }) => value === call || context.effects.isPure(value));
      if (!isPlainCall || !isFirst || !call.arguments.every(literalOf) || !context.isStep(store)) return [];
      if (context.flow.activityOf(call)?.callsEscaped || !context.isListed(holder)) return [];
      const name = keyName(field) as string;
      const reads = holder.reads.flatMap((read) => {
        const user = scopes.parentOf(read) as Node;
        const isField = user.type === "MemberExpression" && user.object === read && keyName(user) === name;
        return isField && scopes.ownerOf(read) === holder.owner && !context.flow.valueOf(read).kinds ? user : [];
      });
      const isWorthIt = reads.length > 1 && isFixed(context, record, name);
      return isWorthIt && context.decide(`name element ${stemOf(holder.name)}`, true)
        ? { call, store, name, reads }
        : [];
    });
    for (const { call, store, name, reads } of plans) {
      const element = context.declare(name, store);
      for (const node of [call, ...reads]) context.replace(node, identifier(element));
      context.replace(store, sequence([assign(element, call), { ...store } as Expression]));
    }
  },
};
