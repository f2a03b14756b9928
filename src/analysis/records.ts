/** Recognising a record: an object literal that only holds values under fixed names, such as `{x: 1, y: 2}`. */
import type * as ES from "estree";
import { type Expression, isField, isFunction, keyName, type Node } from "../syntax/ast.js";
import { usesContext } from "../syntax/control.js";
import { OBJECT_PROTOTYPE_NAMES } from "./browser/globals.js";

export type RecordField = Omit<ES.Property, "value"> & { value: Expression };
export type RecordLiteral = Omit<ES.ObjectExpression, "properties"> & { properties: RecordField[] };

/**
 * Whether a part of a literal means the same if its value is stored some other way. An accessor does not, nor does a
 * name such as `__proto__` or `toString` that the engine acts on, nor a method that may use `super`.
 */
export function isPlainField(node: Node): node is RecordField {
  if (!isField(node) || OBJECT_PROTOTYPE_NAMES.has(keyName(node) as string)) return false;
  return !(node.method && isFunction(node.value) && usesContext(node.value));
}

export function isRecord(node: Node | undefined): node is RecordLiteral {
  return node?.type === "ObjectExpression" && node.properties.every(isPlainField);
}

export function hasDistinctNames({ properties }: RecordLiteral): boolean {
  return new Set(properties.map(keyName)).size === properties.length;
}
