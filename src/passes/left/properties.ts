/** The properties that keep their names, by the place that first put their objects out of the analysis's sight. */
import type { Analysis } from "../../analysis/analysis.js";
import { OBJECT_PROTOTYPE_NAMES } from "../../analysis/browser/globals.js";
import { findFamilies } from "../../analysis/properties.js";
import { groupBy } from "../../support/maps.js";
import type { Node } from "../../syntax/ast.js";
import type { Leftover } from "../leftovers.js";
import { CAUSES, Escapes } from "./escapes.js";
import { offsetNear } from "./place.js";

export function keptProperties(analysis: Analysis): Leftover[] {
  const { scopes, flow } = analysis;
  const escapes = new Escapes(analysis);
  // A name that is only ever written is there for the browser, or for a computed key, and has to stay in any case.
  const isRead = (node: Node): boolean =>
    node.type === "MemberExpression"
      ? !scopes.isTarget(node) || !scopes.isPlainTarget(node)
      : scopes.parentOf(node)?.type === "ObjectPattern";
  const read = new Set(flow.accesses.filter(({ node }) => isRead(node)).map(({ name }) => name));
  const found = new Map<string, { node: Node; isMixed: boolean }>();
  for (const { sites, mixed } of findFamilies(flow)) {
    const exposed = sites.find(({ escaped, dynamic, cause }) => (escaped || dynamic) && cause);
    for (const site of sites.filter(({ kind }) => kind === "object" || kind === "instance" || kind === "class")) {
      if (escapes.isOptions(site)) continue;
      const stored = [...site.fields].filter(([, { value }]) => value.kinds || value.sites.length > 0);
      for (const key of [...stored.map(([name]) => name), ...site.methods.keys()]) {
        const name = key.replace(/^[gs]et /, "");
        const node = site.cause ?? exposed?.cause ?? mixed.get(name);
        if (node && read.has(name) && !found.has(name) && !OBJECT_PROTOTYPE_NAMES.has(name))
          found.set(name, { node: escapes.rootOf(node), isMixed: !exposed });
      }
    }
  }
  // The methods of an escaped object may be called on anything, so what they store on `this` belongs to no site.
  for (const { node, name } of flow.accesses) {
    const isOnThis = node.type === "MemberExpression" && node.object.type === "ThisExpression" && scopes.isTarget(node);
    const cause = isOnThis && read.has(name) && !found.has(name) && escapes.behind(node.object);
    if (cause) found.set(name, { node: escapes.rootOf(cause), isMixed: false });
  }
  return [...groupBy(found, ([, { node }]) => node)].map(([node, named]): Leftover => {
    const isMixed = named.every(([, { isMixed }]) => isMixed) && !flow.sites.some(({ cause }) => cause === node);
    const [kind, subject = ""] = isMixed ? (["mixed"] as const) : escapes.describe(node);
    const [cause, fix] = CAUSES[kind];
    const names = named.map(([name]) => name);
    return {
      kind: "properties",
      cause: cause.replace("%", () => subject),
      fix,
      offset: offsetNear(scopes, node),
      names,
    };
  });
}
