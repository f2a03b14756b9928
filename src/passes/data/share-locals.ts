import type { Variable } from "../../analysis/scopes.js";
import { groupBy } from "../../support/maps.js";
import { isFunction } from "../../syntax/ast.js";
import { identifier } from "../../syntax/make.js";
import { overlap } from "../helpers/overlaps.js";
import type { Context, Pass } from "../pass.js";

/** Tells apart variables that the analysis knows different things of. Sharing those would hide what it knows. */
function sortOf({ flow }: Context, variable: Variable, ids: Map<unknown, number>): string {
  const { kinds, tag, sites } = flow.valueOf(variable.reads[0]);
  return `${kinds} ${tag} ${sites.map((site) => ids.get(site)).sort()}`;
}

/** `a = f(), g(a), b = h(), g(b)` → `a = f(), g(a), a = h(), g(a)`. A mixer then has fewer names to guess from. */
export const shareLocals: Pass = {
  name: "share-locals",
  description: "Lets a function's variables share a name if they are of one type and never needed at once",
  run(context) {
    const { scopes, flow } = context;
    context.prepare("liveness");
    const ids = new Map<unknown, number>(flow.sites.map((site, index) => [site, index]));
    const candidates = [...scopes.variables.values()].filter(
      ({ kind, captured, owner, declaration, reads }) =>
        kind === "local" && !captured && isFunction(owner) && declaration === owner && reads.length > 0,
    );
    const shares: Variable[][] = [];
    for (const variables of groupBy(candidates, ({ owner }) => owner).values()) {
      for (const alike of groupBy(variables, (variable) => sortOf(context, variable, ids)).values()) {
        const groups: Variable[][] = [];
        for (const variable of alike) {
          const group = groups.find((others) => !others.some((other) => overlap(context, variable, other)));
          if (group) group.push(variable);
          else groups.push([variable]);
        }
        shares.push(...groups);
      }
    }
    for (const [kept, ...others] of shares) {
      for (const mention of new Set(others.flatMap(({ reads, writes }) => [...reads, ...writes])))
        context.replace(mention, identifier(kept.name));
    }
  },
};
