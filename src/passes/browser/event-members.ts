import { elementsOf } from "../../analysis/elements.js";
import { isHostMember } from "../../analysis/host-uses.js";
import { keyName } from "../../syntax/ast.js";
import { identifier } from "../../syntax/make.js";
import { membersNamed } from "../helpers/sites.js";
import type { Pass } from "../pass.js";

/** Each member with the interface on which a shorter one always has the same value. */
const ALIASES: ReadonlyMap<string, { tag: string; alias: string }> = new Map([
  ["clientX", { tag: "<MouseEvent>", alias: "x" }],
  ["clientY", { tag: "<MouseEvent>", alias: "y" }],
  ["keyCode", { tag: "<KeyboardEvent>", alias: "which" }],
]);

/** `event.clientX` → `event.x`, and `event.keyCode` → `event.which`. */
export const eventMembers: Pass = {
  name: "event-members",
  description: "Reads an event's position and key code by their shorter names",
  run(context) {
    const { scopes, environment } = context;
    const members = membersNamed(context, ...ALIASES.keys());
    // An event that the program makes has only the values that it was given.
    if (members.length === 0 || elementsOf(scopes, environment.elements).spells("dispatchEvent")) return;
    const { flow } = context;
    for (const [name, { tag, alias }] of ALIASES) {
      const reads = members.filter((node) => keyName(node) === name);
      // Everywhere or nowhere, since a mixture packs worse than either.
      if (!reads.every((node) => !scopes.isTarget(node) && isHostMember(flow, node) && flow.isA(node.object, tag)))
        continue;
      if (reads.length === 0 || !context.decide(`${alias} for ${name}`, true)) continue;
      for (const node of reads) context.replace(node, Object.assign(node, { property: identifier(alias) }));
    }
  },
};
