import type * as ES from "estree";
import { OBJECT_PROTOTYPE_NAMES } from "../../analysis/browser/globals.js";
import { bitOf } from "../../analysis/effects.js";
import { isPlainField } from "../../analysis/records.js";
import type { Variable } from "../../analysis/scopes.js";
import { Use } from "../../analysis/uses.js";
import {
  type Assignment,
  type Expression,
  isNamed,
  isStore,
  keyName,
  literalOf,
  type Node,
  numberOf,
  stemOf,
} from "../../syntax/ast.js";
import { assign, identifier, literal, sequence } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

interface Shape {
  fields: [string, Expression][];
  /** `{...self, x}` keeps the fields that it does not name. */
  keepsOthers: boolean;
}

function fieldsOf(node: Expression, self: string): Shape | undefined {
  if (node.type === "ArrayExpression") {
    if (node.elements.some((item) => !item || item.type === "SpreadElement")) return undefined;
    return { fields: node.elements.map((item, index) => [String(index), item as Expression]), keepsOthers: false };
  }
  if (node.type !== "ObjectExpression") return undefined;
  const [first] = node.properties;
  const keepsOthers = first?.type === "SpreadElement" && isNamed(first.argument, self);
  const items = node.properties.slice(keepsOthers ? 1 : 0);
  if (!items.every(isPlainField)) return undefined;
  // Out of its literal, a method that has not become an arrow could be called with `new`, or extended.
  if (items.some(({ method, value }) => method && value.type === "FunctionExpression")) return undefined;
  return { fields: items.map((item) => [keyName(item) as string, item.value]), keepsOthers };
}

/** The field that a read of the variable goes on to, if the object itself is of no further interest there. */
function fieldAt(context: Context, read: Node, variable: Variable, isArray: boolean): string | undefined {
  const { scopes, flow, effects } = context;
  const access = scopes.parentOf(read);
  if (access?.type !== "MemberExpression" || access.object !== read || access.optional) return undefined;
  const name = isArray ? (access.computed ? numberOf(access.property)?.toString() : undefined) : keyName(access);
  const user = scopes.parentOf(access) as Node;
  if (name === undefined || OBJECT_PROTOTYPE_NAMES.has(name) || name.startsWith("#")) return undefined;
  if (user.type === "UnaryExpression" && user.operator === "delete") return undefined;
  if (scopes.isCallee(access)) {
    const activity = flow.activityOf(user);
    if (!activity || activity.callsOther || [...activity.targets].some((fn) => fn.type === "FunctionExpression"))
      return undefined;
  }
  // In `o.x = f()`, the object is found before `f` can replace it.
  if (
    scopes.isTarget(access) &&
    !scopes.isConstant(variable) &&
    (user.type.endsWith("Pattern") || user.type === "Property" || effects.of(user).writes & bitOf(variable))
  )
    return undefined;
  return name;
}

interface Plan {
  stores: Assignment[];
  /** The member expressions, with the field that each names. */
  accesses: [Node, string][];
  /** Whether the variable is also tested. It then stays, to say whether there is a record. */
  isTested: boolean;
}

function planFor(context: Context, variable: Variable): Plan | undefined {
  const { scopes } = context;
  const writes = variable.writes.map((write) => scopes.parentOf(write));
  if (!writes.some((store) => isStore(store) && fieldsOf(store.right, variable.name))) return undefined;
  const { uses, effects } = context;
  if (
    !writes.every(
      (store): store is Assignment => isStore(store) && uses.of(store) === Use.none && !scopes.isInParameters(store),
    )
  )
    return undefined;
  const stores = writes.filter(({ right }) => !literalOf(right) || literalOf(right)?.value);
  const spreads: Node[] = [];
  for (const { right } of stores) {
    const shape = right.type === stores[0].right.type ? fieldsOf(right, variable.name) : undefined;
    const spread = shape?.keepsOthers ? (right as ES.ObjectExpression).properties[0] : undefined;
    // A copy takes the other fields first, so nothing may change them on the way.
    if (!shape || (spread && (stores.length < writes.length || !effects.commute(spread, right)))) return undefined;
    if (spread) spreads.push(spread);
  }
  const tests = variable.reads.filter((read) => uses.of(read) === Use.test);
  const reads = variable.reads.filter(
    (read) => !tests.includes(read) && !spreads.includes(scopes.parentOf(read) as Node),
  );
  const accesses = reads.map((read) => [
    scopes.parentOf(read),
    fieldAt(context, read, variable, stores[0]?.right.type === "ArrayExpression"),
  ]);
  const isKnown = (access: unknown[]): access is [Node, string] =>
    access[1] !== undefined && !effects.ofOwn(access[0] as Node).throws;
  return stores.length > 0 && accesses.every(isKnown)
    ? { stores, accesses: accesses as [Node, string][], isTested: tests.length > 0 }
    : undefined;
}

function dissolve(context: Context, variable: Variable, { stores, accesses, isTested }: Plan): void {
  const shapeOf = (store: Assignment): Shape => fieldsOf(store.right, variable.name) as Shape;
  const names = new Set([
    ...stores.flatMap((store) => shapeOf(store).fields.map(([name]) => name)),
    ...accesses.map(([, name]) => name),
  ]);
  const scalars = new Map(
    [...names].map((name) => [name, context.declareBeside(`${stemOf(variable.name)}_${name}`, variable)]),
  );
  const scalar = (name: string): string => scalars.get(name) as string;
  const isMadeOnce = context.scopes.isConstant(variable);
  for (const [access, name] of accesses) context.replace(access, identifier(scalar(name)));
  for (const store of stores) {
    const { fields, keepsOthers } = shapeOf(store);
    const absent = keepsOthers ? [] : [...names].filter((name) => !fields.some(([given]) => given === name));
    // All the values are worked out before any field changes, since they may read the old ones.
    const held = fields.map(([name]) => (isMadeOnce ? scalar(name) : context.declare(`new_${name}`, store)));
    context.replace(
      store,
      sequence([
        ...fields.map(([, value], index) => assign(held[index], value)),
        ...(isMadeOnce ? [] : fields.map(([name], index) => assign(scalar(name), identifier(held[index])))),
        ...absent.map((name) => assign(scalar(name), literal(undefined))),
        ...(isTested ? [assign(variable.name, literal(1))] : []),
      ]),
    );
  }
}

/** `p = {x: 1, y: 2}; p.x++` → `x = 1, y = 2; x++`, where nothing else ever holds the object. */
export const dissolveRecords: Pass = {
  name: "dissolve-records",
  description: "Gives each field of a record or a pair a variable of its own",
  run(context) {
    for (const variable of context.scopes.variables.values()) {
      const isOrdinary = variable.kind !== "parameter" && variable.kind !== "self" && "locals" in variable.declaration;
      const plan = isOrdinary && planFor(context, variable);
      if (plan) dissolve(context, variable, plan);
    }
  },
};
