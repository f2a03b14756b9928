/** Which attributes a program sets by name. */
import type { Analysis } from "../../analysis/analysis.js";
import { isOnly, STRING } from "../../analysis/flow/value.js";
import { isMethodCall, keyName, type Node, staticCallArguments } from "../../syntax/ast.js";
import { recordsGivenAs } from "./assigned-records.js";

/** The object whose names a variable takes in turn, in `for…in` or from `Object.entries`. */
function listedBy({ scopes }: Analysis, name: Node): Node | undefined {
  const [write, more] = scopes.variableOf(name)?.writes ?? [];
  const parent = write && !more ? scopes.parentOf(write) : undefined;
  if (parent?.type === "ForInStatement") return parent.right;
  const loop = parent?.type === "ArrayPattern" && parent.elements[0] === write ? scopes.parentOf(parent) : undefined;
  return loop?.type === "ForOfStatement" ? staticCallArguments(loop.right, "Object", "entries")?.[0] : undefined;
}

/** The attributes that a mention of `setAttribute` may set, in lower case. Undefined if they are not known. */
export function attributesSetBy(analysis: Analysis, member: Node): string[] | undefined {
  const call = analysis.scopes.parentOf(member);
  const name = isMethodCall(call, "setAttribute") && call.callee === member ? call.arguments[0] : undefined;
  if (!name) return undefined;
  const listed = listedBy(analysis, name);
  const records = listed && recordsGivenAs(analysis, listed);
  const value = analysis.flow.valueOf(name);
  const names = records?.flatMap(({ properties }) => properties.map((field) => keyName(field) as string));
  return (names ?? (isOnly(value, STRING) ? value.texts : undefined))?.map((text) => text.toLowerCase());
}
