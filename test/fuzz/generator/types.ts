import type { Scope } from "./scope.js";

/** A TypeScript type, with what the generator needs to make and use its values. */
export interface Type {
  text: string;
  kind: "primitive" | "enum" | "optional" | "array" | "record" | "instance" | "collection" | "function";
  /** What an array or an optional holds. */
  element?: Type;
  members?: Binding[];
  signature?: Signature;
  /** Writes a new value of a type that the program declares. */
  create?: (scope: Scope, depth: number) => string;
}

export interface Signature {
  parameters: Type[];
  /** How many parameters a caller must give. */
  required: number;
  /** Whether any count of numbers may follow the parameters. */
  rest?: boolean;
  returns: Type;
  throws?: boolean;
}

/** A variable, a member, or a path such as `ball.position.x`. */
export interface Binding {
  name: string;
  type: Type;
  mutable?: boolean;
  /** Whether an inner scope may take over the name. */
  shadowable?: boolean;
}

export const NUMBER: Type = { text: "number", kind: "primitive" };
export const STRING: Type = { text: "string", kind: "primitive" };
export const BOOLEAN: Type = { text: "boolean", kind: "primitive" };
export const VOID: Type = { text: "void", kind: "primitive" };
export const NUMBERS = arrayOf(NUMBER);
export const SET: Type = { text: "Set<number>", kind: "collection" };
export const MAP: Type = { text: "Map<string, number>", kind: "collection" };

export function arrayOf(element: Type): Type {
  return { text: `${element.text}[]`, kind: "array", element };
}

export function optionalOf(element: Type): Type {
  return { text: `${element.text} | null | undefined`, kind: "optional", element };
}

export function functionOf(signature: Signature): Type {
  const parameters = signature.parameters.map(
    (type, index) => `p${index}${index < signature.required ? "" : "?"}: ${type.text}`,
  );
  if (signature.rest) parameters.push("...rest: number[]");
  const text = `((${parameters.join(", ")}) => ${signature.returns.text})`;
  // No other type has a throwing function's text, so it is never passed to a caller that would not catch.
  return { text: signature.throws ? `${text} /* throws */` : text, kind: "function", signature };
}

export function callbackOf(parameters: Type[], returns: Type): Type {
  return functionOf({ parameters, required: parameters.length, returns });
}

/** Whether printing a value shows nothing that a compiler is free to change, such as a property name. */
export function isPrintable(type: Type): boolean {
  return type.element ? isPrintable(type.element) : ["primitive", "enum", "collection"].includes(type.kind);
}
