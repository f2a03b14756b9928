import { isNamed, keyName, stemOf } from "../../syntax/ast.js";
import { walk } from "../../syntax/walk.js";
import { isStable } from "../helpers/copies.js";
import { findRecordLists, indexOf } from "../helpers/record-lists.js";
import type { Pass } from "../pass.js";

/** `list = a.map((_, i) => ({x: i * 48}))` and `list.map(b => b.x)` → `list.map((b, i) => i * 48)`. */
export const deriveFields: Pass = {
  name: "derive-fields",
  description: "Computes a record's field from its index in its list, instead of storing it",
  run(context) {
    const { scopes } = context;
    const derived = findRecordLists(context).flatMap(({ maker, literal, accesses }) => {
      const index = scopes.variableOf(maker.params[1]);
      const fields = literal.properties.filter((field) => {
        const own = accesses.filter(({ node }) => keyName(node) === keyName(field));
        const isFixed = own.length > 0 && !own.some(({ node }) => scopes.isTarget(node));
        return isFixed && isStable(context, field.value, (variable) => variable === index || scopes.isSingle(variable));
      });
      const key = `derive ${fields.map((field) => stemOf(keyName(field) as string)).join()}`;
      // It pays most where the record goes away altogether.
      return index && fields.length > 0 && context.decide(key, literal.properties.length - fields.length <= 1)
        ? { index, fields, accesses }
        : [];
    });
    for (const { index, fields, accesses } of derived) {
      for (const { node, callback } of accesses) {
        const field = fields.find((item) => keyName(item) === keyName(node));
        if (!field) continue;
        const value = context.duplicate(field.value);
        const name = indexOf(context, callback);
        walk(value, (part) => void (isNamed(part, index.name) && Object.assign(part, { name })));
        context.replace(node, value);
      }
    }
  },
};
