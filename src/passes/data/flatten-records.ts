import type * as ES from "estree";
import { OBJECT_PROTOTYPE_NAMES } from "../../analysis/browser/globals.js";
import { findFamilies } from "../../analysis/properties.js";
import { isRecord, type RecordLiteral } from "../../analysis/records.js";
import { type Expression, isFunction, keyName, type Member, type Node, stemOf } from "../../syntax/ast.js";
import { member, property } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

/** Whether a mention gives the field a new record, or goes straight on to one of that record's fields. */
function isDirect({ scopes, effects }: Context, node: Node): boolean {
  const parent = scopes.parentOf(node) as Node;
  if (node.type === "Property")
    return (
      parent.type === "ObjectExpression" &&
      node.kind === "init" &&
      isRecord(node.value) &&
      !node.value.properties.some(({ value }) => isFunction(value)) &&
      parent.properties.filter((item) => keyName(item) === keyName(node)).length === 1
    );
  if (
    node.type !== "MemberExpression" ||
    parent.type !== "MemberExpression" ||
    parent.computed ||
    node.object.type === "Super"
  )
    return false;
  return (
    !scopes.isCallee(parent) &&
    !scopes.isInChain(node) &&
    !effects.of(parent).throws &&
    !OBJECT_PROTOTYPE_NAMES.has(keyName(parent) as string)
  );
}

/** `{position: {x, y}}` and `p.position.x` → `{position_x, position_y}` and `p.position_x`. */
export const flattenRecords: Pass = {
  name: "flatten-records",
  description: "Moves the fields of an inner record into the record that alone holds it",
  run(context) {
    const { scopes, flow } = context;
    if (!scopes.ofType("Property").some(({ value }) => value.type === "ObjectExpression")) return;
    // A copy of the outer record would share the inner one.
    const copied = new Set(flow.copies.flatMap(([source]) => [...source.fields.keys()]));
    const fields = findFamilies(flow).flatMap(({ own }) =>
      [...own].filter(
        ([name, mentions]) =>
          !copied.has(name) &&
          mentions.some(({ type }) => type === "Property") &&
          mentions.every((node) => isDirect(context, node)),
      ),
    );
    const changed = new Set<Node | undefined>();
    for (const [name, mentions] of fields) {
      const nodes = mentions.flatMap((node) => [
        node,
        scopes.parentOf(node),
        ...(node.type === "Property" ? [node.value] : []),
      ]);
      if (nodes.some((node) => changed.has(node))) continue;
      for (const node of nodes) changed.add(node);
      const names = new Map<string | undefined, string>();
      const flat = (inner: Node): string => {
        if (!names.has(keyName(inner)))
          names.set(keyName(inner), context.names.fresh(`${stemOf(name)}_${keyName(inner)}`));
        return names.get(keyName(inner)) as string;
      };
      for (const node of mentions) {
        const parent = scopes.parentOf(node) as Member | ES.ObjectExpression;
        if (parent.type === "MemberExpression")
          context.replace(parent, member((node as Member).object as Expression, flat(parent)));
        else {
          const inner = ((node as ES.Property).value as RecordLiteral).properties;
          parent.properties = parent.properties.flatMap((item) =>
            item === node ? inner.map((field) => property(flat(field), field.value)) : item,
          );
          context.edited(parent);
        }
      }
    }
  },
};
