import { isRecord } from "../../analysis/records.js";
import type { Variable } from "../../analysis/scopes.js";
import { literalOf, stemOf } from "../../syntax/ast.js";
import type { Pass } from "../pass.js";

/** `start = {x: 1, y: 2}; p = {...start}` → `p = {...{x: 1, y: 2}}`, after which `p` can become variables. */
export const spreadConstants: Pass = {
  name: "spread-constants",
  description: "Writes out a record of constants where it is spread",
  run(context) {
    const { scopes } = context;
    const names = scopes
      .ofType("SpreadElement")
      .filter((node) => scopes.parentOf(node)?.type === "ObjectExpression")
      .map(({ argument }) => argument)
      .filter((name) => name.type === "Identifier" && isRecord(scopes.resolve(name)));
    context.rewriteEach(names, ["flow"], (name) => {
      const record = scopes.resolve(name);
      const { kinds, sites } = context.flow.valueOf(name);
      const isFixed = !kinds && sites.every(({ escaped, isChanged }) => !escaped && !isChanged);
      if (!isFixed || !isRecord(record) || !record.properties.every(({ value }) => literalOf(value))) return undefined;
      const { reads, name: stem } = scopes.variableOf(name) as Variable;
      return context.decide(`spread ${stemOf(stem)}`, reads.length < 3) && context.duplicate(record);
    });
  },
};
