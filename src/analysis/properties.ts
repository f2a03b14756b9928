import { getOrInsert } from "../support/maps.js";
import type { Node } from "../syntax/ast.js";
import type { Flow } from "./flow/flow.js";
import type { Site } from "./flow/sites.js";

/** Objects that can meet at one member expression, and so must agree on their names. */
export interface Family {
  /** Every mention of each name that only the program can see, and that it never lists or computes. */
  own: Map<string, Node[]>;
  /** The other names. */
  fixed: Set<string>;
  sites: Site[];
  /** For each name that is also looked for on something that is not one of these objects, the first such mention. */
  mixed: Map<string, Node>;
}

export function findFamilies(flow: Flow): Family[] {
  const leaders = new Map<Site, Site>();
  const leaderOf = (site: Site): Site => {
    const next = leaders.get(site);
    if (!next) return site;
    const leader = leaderOf(next);
    leaders.set(site, leader);
    return leader;
  };
  const unite = (a: Site, b: Site): void => {
    if (leaderOf(a) !== leaderOf(b)) leaders.set(leaderOf(b), leaderOf(a));
  };
  const firstReceiver = new Map<Node, Site>();
  for (const { node, receiver } of flow.accesses) {
    for (const site of receiver.sites) {
      unite(firstReceiver.get(node) ?? site, site);
      firstReceiver.set(node, site);
    }
  }
  for (const [source, target] of flow.copies) unite(source, target);
  for (const site of flow.sites) if (site.parent) unite(site.parent, site);

  const isExposed = ({ escaped, dynamic }: Site): boolean => escaped || dynamic;
  const exposed = new Set(flow.sites.filter(isExposed).map(leaderOf));
  const families = new Map<Site, Family>();
  for (const { node, name, receiver } of flow.accesses) {
    const site = firstReceiver.get(node);
    if (!site) continue;
    const family = getOrInsert(
      families,
      leaderOf(site),
      (): Family => ({ own: new Map(), fixed: new Set(), sites: [], mixed: new Map() }),
    );
    const isBuiltIn =
      flow.mayBeBuiltIn(receiver, name) ||
      receiver.sites.some(({ kind }) => !["object", "instance", "class"].includes(kind));
    if (isBuiltIn && !family.mixed.has(name)) family.mixed.set(name, node);
    if (isBuiltIn || exposed.has(leaderOf(site))) {
      family.fixed.add(name);
      family.own.delete(name);
    } else if (!family.fixed.has(name)) {
      const mentions = getOrInsert(family.own, name, () => []);
      if (mentions.at(-1) !== node) mentions.push(node);
    }
  }
  for (const site of flow.sites) families.get(leaderOf(site))?.sites.push(site);
  return [...families.values()];
}
