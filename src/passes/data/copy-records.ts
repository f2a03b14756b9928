import type * as ES from "estree";
import { OBJECT_PROTOTYPE_NAMES } from "../../analysis/browser/globals.js";
import { isPlainField } from "../../analysis/records.js";
import type { Variable } from "../../analysis/scopes.js";
import { type Assignment, isStore, keyName, type Node, stemOf } from "../../syntax/ast.js";
import { identifier, member, object, property } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

/** Each copy costs a store for each field. */
const MOST_FIELDS = 4;

/** The name that a store takes its record from, whole or by a spread, and the fields that it gives itself. */
function partsOf({ right }: Assignment): { source?: Node; fields: Node[] } | undefined {
  if (right.type === "Identifier") return { source: right, fields: [] };
  if (right.type !== "ObjectExpression") return undefined;
  const [first] = right.properties;
  const source = first?.type === "SpreadElement" ? first.argument : undefined;
  const fields = right.properties.slice(source ? 1 : 0);
  return fields.every(isPlainField) ? { source, fields } : undefined;
}

interface Circle {
  stores: Assignment[];
  names: Set<string>;
}

/** The stores among the variables that a record is handed round, if nothing but them holds it, and its fields are only read. */
function circleOf(context: Context, first: Variable, seen: Set<Variable>): Circle | undefined {
  const { scopes } = context;
  const circle: Circle = { stores: [], names: new Set() };
  const members = new Set([first]);
  const joins = (node: Node | undefined): boolean => {
    const variable = scopes.variableOf(node);
    return variable !== undefined && Boolean(members.add(variable));
  };
  for (const variable of members) {
    seen.add(variable);
    if (variable.kind !== "local") return undefined;
    for (const store of variable.writes.map((write) => scopes.parentOf(write))) {
      const parts = isStore(store) && context.isStep(store) && partsOf(store);
      if (!parts || (parts.source && !joins(parts.source))) return undefined;
      circle.stores.push(store);
    }
    for (const read of variable.reads) {
      const user = scopes.parentOf(read) as Node;
      const name = user.type === "MemberExpression" && !user.optional ? keyName(user) : undefined;
      if (name === undefined) {
        const store = user.type === "SpreadElement" ? scopes.parentOf(scopes.parentOf(user) as Node) : user;
        if (!isStore(store) || partsOf(store)?.source !== read || !joins(store.left)) return undefined;
      } else if (scopes.isTarget(user) || scopes.isCallee(user) || OBJECT_PROTOTYPE_NAMES.has(name) || name[0] === "#")
        return undefined;
      else circle.names.add(name);
    }
  }
  return members.size > 1 ? circle : undefined;
}

/**
 * `next = {...p, x: 1}; p = next` → `next = {y: p.y, x: 1}; p = {x: next.x, y: next.y}`, after which both records can
 * become variables. Nothing changes the records or compares them, so a copy is as good as the original.
 */
export const copyRecords: Pass = {
  name: "copy-records",
  description: "Copies a record that never changes field by field, where it is only handed from variable to variable",
  run(context) {
    const { scopes } = context;
    const seen = new Set<Variable>();
    const circles = scopes.ofType("ObjectExpression").flatMap((node) => {
      const store = scopes.parentOf(node);
      const variable = isStore(store) ? scopes.variableOf(store.left) : undefined;
      const circle = variable && !seen.has(variable) && circleOf(context, variable, seen);
      const isSmall = circle && circle.names.size <= MOST_FIELDS;
      return isSmall && context.decide(`copy fields ${stemOf(variable.name)}`, true) ? circle : [];
    });
    for (const { stores, names } of circles) {
      for (const store of stores) {
        const { source, fields = [] } = partsOf(store) ?? {};
        if (source?.type !== "Identifier") continue;
        const taken = [...names].filter((name) => !fields.some((field) => keyName(field) === name));
        const copied = taken.map((name) => property(name, member(identifier(source.name), name)));
        context.replace(store.right, object([...copied, ...(fields as ES.Property[])]));
      }
    }
  },
};
