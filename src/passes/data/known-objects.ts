import { CONTEXT_2D } from "../../analysis/browser/interfaces.js";
import type { Site } from "../../analysis/flow/sites.js";
import { HOST, NULLISH } from "../../analysis/flow/value.js";
import { Use } from "../../analysis/uses.js";
import { isFunction, isNamed } from "../../syntax/ast.js";
import { identifier } from "../../syntax/make.js";
import { soleContextName } from "../helpers/sole-context.js";
import type { Pass } from "../pass.js";

/** `this.game.score` → `game.score`: an object that is made once, into a constant, can always go by that name. So can the only 2D context. */
export const knownObjects: Pass = {
  name: "known-objects",
  description:
    "Refers to an object or function that is made only once by its own name, wherever it has been passed or stored",
  run(context) {
    const { scopes, flow, effects, uses } = context;
    const names = new Map<Site, string>();
    for (const variable of scopes.variables.values()) {
      const value = scopes.isSingle(variable) && scopes.isConstant(variable) && scopes.definitionOf(variable)?.right;
      if (!value || !(isFunction(value) || value.type === "ObjectExpression" || value.type === "ArrayExpression"))
        continue;
      const site = flow.siteOf(value);
      if (site) names.set(site, variable.name);
    }
    const drawing = soleContextName(context);
    context.rewrite((node) => {
      if (node.type !== "Identifier" && node.type !== "ThisExpression" && node.type !== "MemberExpression") return;
      const { kinds, sites, tag } = flow.valueOf(node);
      const isDrawing =
        drawing && node.type !== "ThisExpression" && tag === CONTEXT_2D && kinds === HOST && sites.length === 0;
      if (
        isDrawing &&
        !isNamed(node, drawing) &&
        !scopes.isTarget(node) &&
        !scopes.isInChain(node) &&
        effects.isPure(node)
      )
        return identifier(drawing);
      const name = sites.length === 1 ? names.get(sites[0]) : undefined;
      if (!name || isNamed(node, name) || scopes.isTarget(node) || !effects.isPure(node)) return;
      // Where a missing value could only have thrown, it is not missing.
      const isDereferenced =
        uses.of(node) === Use.receiver &&
        scopes.parentOf(node)?.type === "MemberExpression" &&
        !effects.guarded.has(node);
      if (kinds & ~(isDereferenced ? NULLISH : 0)) return;
      if (
        node.type === "MemberExpression" &&
        ((scopes.isCallee(node) && sites[0].node.type === "FunctionExpression") || scopes.isInChain(node))
      )
        return;
      return identifier(name);
    });
  },
};
