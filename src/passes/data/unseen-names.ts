import { findFamilies } from "../../analysis/properties.js";
import { groupBy } from "../../support/maps.js";
import { isIdentifierName, keyName, type Node, OWN_PREFIX } from "../../syntax/ast.js";
import { markName, mentionsOfNames } from "../helpers/property-names.js";
import type { Pass } from "../pass.js";

/**
 * `enemy.health` → `enemy.h`, where the flow analysis has lost track of the objects but nothing lists or computes the
 * name. All mentions that can meet one object change together, and the new name differs from every other.
 */
export const unseenNames: Pass = {
  name: "unseen-names",
  description: "Lets a property's name be shortened wherever nothing lists it, computes it or shows it to the browser",
  run(context) {
    if (!context.hasLostObjects) return;
    const { naming, flow, environment } = context;
    if (naming.obstacle) return;
    const settled = new Set(findFamilies(flow).flatMap(({ own }) => [...own.values()].flat()));
    const marked: Node[] = [];
    for (const [name = "", mentions] of groupBy(mentionsOfNames(context), keyName)) {
      if (name.length < 2 || !isIdentifierName(name) || name.startsWith(OWN_PREFIX)) continue;
      if (name === "constructor" || environment.keptNames?.includes(name)) continue;
      const unpinned = mentions.filter((node) => !naming.groupOf(node)?.cause);
      const free = unpinned.filter((node) => naming.groupOf(node)?.isDefined);
      // A mention that never finds a member can have any name, and packs best with that of all the others.
      if (free.some((node) => !settled.has(node)))
        marked.push(...(unpinned.length < mentions.length ? free : unpinned));
    }
    for (const node of marked) markName(node);
    if (marked.length > 0) context.edited(context.script);
  },
};
