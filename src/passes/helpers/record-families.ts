/** What the passes share that give all the records of a family another form. */
import { hasDistinctNames, isRecord, type RecordLiteral } from "../../analysis/records.js";
import { keyName, type Node } from "../../syntax/ast.js";
import type { Context } from "../pass.js";

/** The literals of a family, if its objects are only ever made by plain literals and used by plain member expressions. */
export function plainLiteralsOf({ scopes, flow }: Context, mentions: Node[]): RecordLiteral[] | undefined {
  const literals = new Set<Node>();
  for (const node of mentions) {
    const parent = scopes.parentOf(node) as Node;
    if (node.type === "Property" && parent.type === "ObjectExpression") literals.add(parent);
    else if (node.type !== "MemberExpression" || scopes.isCallee(node) || node.object.type === "Super")
      return undefined;
    else for (const site of flow.valueOf(node.object).sites) literals.add(site.node);
  }
  const isPlain = (node: Node): node is RecordLiteral =>
    isRecord(node) &&
    hasDistinctNames(node) &&
    !flow.siteOf(node)?.isConverted &&
    !flow.copies.some(([source]) => source.node === node);
  const all = [...literals];
  return all.every(isPlain) ? all : undefined;
}

/** Whether a literal's values may be worked out in the order of some names. */
export function canOrderFields({ effects }: Context, { properties }: RecordLiteral, names: readonly string[]): boolean {
  const placeOf = (node: Node): number => names.indexOf(keyName(node) as string);
  return properties.every((a, index) =>
    properties.slice(index + 1).every((b) => placeOf(a) < placeOf(b) || effects.commute(a, b)),
  );
}
