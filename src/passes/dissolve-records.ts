import type * as ES from "estree";
import {
  type Assignment,
  type Expression,
  isFunction,
  isNamed,
  isStore,
  keyName,
  type Member,
  type Node,
  numberOf,
  stemOf,
} from "../syntax/ast.js";
import { usesContext } from "../syntax/control.js";
import { bitOf } from "../syntax/effects.js";
import { OBJECT_PROTOTYPE_NAMES } from "../syntax/flow/host.js";
import { assign, identifier, literal, sequence } from "../syntax/make.js";
import type { Variable } from "../syntax/scopes.js";
import { Use } from "../syntax/uses.js";
import type { Context, Pass } from "./pass.js";

/** The fields of a literal, in order. `{...self, x}` keeps the fields that it does not name. */
function fieldsOf(
  node: Expression,
  self: string,
): { fields: [string, Expression][]; keepsOthers: boolean } | undefined {
  if (node.type === "ArrayExpression") {
    if (node.elements.some((item) => !item || item.type === "SpreadElement")) return undefined;
    return { fields: node.elements.map((item, index) => [String(index), item as Expression]), keepsOthers: false };
  }
  if (node.type !== "ObjectExpression") return undefined;
  const [first] = node.properties;
  const keepsOthers = first?.type === "SpreadElement" && isNamed(first.argument, self);
  const items = node.properties.slice(keepsOthers ? 1 : 0);
  const isPlain = (item: Node): item is ES.Property =>
    item.type === "Property" &&
    item.kind === "init" &&
    !item.computed &&
    !OBJECT_PROTOTYPE_NAMES.has(keyName(item) as string) &&
    !(item.method && isFunction(item.value) && usesContext(item.value));
  if (!items.every(isPlain)) return undefined;
  return { fields: items.map((item) => [keyName(item) as string, item.value as Expression]), keepsOthers };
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

function dissolve(context: Context, variable: Variable): void {
  const { scopes, uses, effects } = context;
  const stores = variable.writes.map((write) => scopes.parentOf(write));
  if (
    stores.length === 0 ||
    !stores.every((store): store is Assignment => isStore(store) && uses.of(store) === Use.none)
  )
    return;
  const literals = stores.map(({ right }) => fieldsOf(right, variable.name));
  const isArray = stores[0].right.type === "ArrayExpression";
  if (!literals.every((item) => item !== undefined) || stores.some(({ right }) => right.type !== stores[0].right.type))
    return;
  const copies = stores
    .filter((_, index) => literals[index].keepsOthers)
    .map(({ right }) => (right as ES.ObjectExpression).properties[0]);
  // A copy takes the other fields first, so nothing may change them on the way.
  if (
    stores.some(
      ({ right }, index) =>
        literals[index].keepsOthers && !effects.commute((right as ES.ObjectExpression).properties[0], right),
    )
  )
    return;
  const reads = variable.reads.filter((read) => !copies.includes(scopes.parentOf(read) as ES.SpreadElement));
  const accessed = reads.map((read) => fieldAt(context, read, variable, isArray));
  if (!accessed.every((name) => name !== undefined) || stores.some((store) => scopes.isInParameters(store))) return;

  const names = new Set([...literals.flatMap(({ fields }) => fields.map(([name]) => name)), ...accessed]);
  const scalars = new Map(
    [...names].map((name) => [name, context.declareBeside(`${stemOf(variable.name)}_${name}`, variable)]),
  );
  const scalar = (name: string): string => scalars.get(name) as string;
  for (const [index, read] of reads.entries())
    context.replace(scopes.parentOf(read) as Member, identifier(scalar(accessed[index])));
  for (const store of stores) {
    // Read again: a value may have been one of the accesses just replaced.
    const { fields, keepsOthers } = fieldsOf(store.right, variable.name) as NonNullable<ReturnType<typeof fieldsOf>>;
    const absent = keepsOthers ? [] : [...names].filter((name) => !fields.some(([given]) => given === name));
    // All the values are worked out before any field changes, since they may read the old ones.
    const held = fields.map(([name]) =>
      scopes.isConstant(variable) ? scalar(name) : context.declare(`new_${name}`, store),
    );
    context.replace(
      store,
      sequence([
        ...fields.map(([, value], index) => assign(held[index], value)),
        ...fields.flatMap(([name], index) =>
          held[index] === scalar(name) ? [] : assign(scalar(name), identifier(held[index])),
        ),
        ...absent.map((name) => assign(scalar(name), literal(undefined))),
      ]),
    );
  }
}

/** `p = {x: 1, y: 2}; p.x++` → `x = 1, y = 2; x++`, where nothing else ever holds the object. */
export const dissolveRecords: Pass = {
  name: "dissolve-records",
  description: "Gives each field of a record or a pair a variable of its own",
  run(context) {
    context.prepare("uses");
    context.prepare("effects");
    for (const variable of context.scopes.variables.values()) {
      if (variable.kind !== "parameter" && variable.kind !== "self" && "locals" in variable.declaration)
        dissolve(context, variable);
    }
  },
};
