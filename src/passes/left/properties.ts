/** The properties that keep their names, by the place that lists or computes them, or hands their objects out. */
import type { Analysis } from "../../analysis/analysis.js";
import { OBJECT_PROTOTYPE_NAMES } from "../../analysis/browser/globals.js";
import { findFamilies } from "../../analysis/properties.js";
import { groupBy } from "../../support/maps.js";
import { keyName, type Node, OWN_PREFIX } from "../../syntax/ast.js";
import type { Leftover } from "../leftovers.js";
import { CAUSES, describeCause } from "./causes.js";
import { offsetNear } from "./place.js";

/** The code that keeps each name. One that is only written is there for the browser, and has to stay in any case. */
function causesByName({ scopes, flow, naming }: Analysis): Map<string, Node> {
  const isRead = (node: Node): boolean =>
    node.type === "MemberExpression"
      ? !scopes.isTarget(node) || !scopes.isPlainTarget(node)
      : scopes.parentOf(node)?.type === "ObjectPattern";
  const settled = new Set(findFamilies(flow).flatMap(({ own }) => [...own.values()].flat()));
  const reads = scopes.nodes.filter((node) => keyName(node) && isRead(node) && !settled.has(node));
  const { obstacle } = naming;
  if (obstacle) {
    const names = reads.map((node) => keyName(node) as string).filter((name) => flow.isOwnName(name));
    return new Map(names.map((name) => [name, obstacle]));
  }
  const groups = new Set(reads.map((node) => naming.groupOf(node)));
  const kept = [...naming.keptMembers()].filter(({ group }) => groups.has(group));
  return new Map(kept.toReversed().map(({ name, cause }) => [name, cause]));
}

export function keptProperties(analysis: Analysis): Leftover[] {
  if (!analysis.hasLostObjects) return [];
  const kept = [...causesByName(analysis)].filter(
    ([name]) => !name.startsWith(OWN_PREFIX) && !OBJECT_PROTOTYPE_NAMES.has(name) && name !== "prototype",
  );
  return [...groupBy(kept, ([, node]) => node)].map(([node, named]): Leftover => {
    const [kind, subject = ""] = describeCause(analysis, node);
    const [cause, fix] = CAUSES[kind];
    return {
      kind: "properties",
      cause: cause.replace("%", () => subject),
      fix,
      offset: offsetNear(analysis.scopes, node),
      names: named.map(([name]) => name),
    };
  });
}
