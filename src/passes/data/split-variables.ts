import { bitOf } from "../../analysis/effects.js";
import { isOnly, STRING } from "../../analysis/flow/value.js";
import { stepOf } from "../../analysis/order.js";
import type { Variable } from "../../analysis/scopes.js";
import { Use } from "../../analysis/use.js";
import { type Assignment, isStore, type Node, stemOf } from "../../syntax/ast.js";
import { jumpsOutOf, suspends } from "../../syntax/control.js";
import { identifier } from "../../syntax/make.js";
import { contains, walkOwn } from "../../syntax/walk.js";
import { reachesOnly } from "../helpers/texts.js";
import type { Context, Pass } from "../pass.js";

/** The parsers that a string may be shortened for. */
const PARSERS = [Use.cssValues, Use.declarations, Use.sheet, Use.className, Use.markup, Use.shader, Use.shaderName];

/** All the reads that can see what a store stores, if they are in the statements right after it and see nothing else. */
function readsOf(context: Context, store: Assignment, variable: Variable): Node[] | undefined {
  const { scopes, flow, effects, liveness } = context;
  const start = stepOf(context, store);
  if (start?.step.type !== "ExpressionStatement" || variable.kind === "block") return undefined;
  const bit = bitOf(variable);
  const readsUnseen = (node: Node): boolean => flow.isCall(node) && (effects.ofOwn(node).reads & bit) !== 0n;
  const own = variable.reads.filter((read) => scopes.ownerOf(read) === scopes.ownerOf(store));
  const reads: Node[] = [];
  for (const step of start.list.slice(start.list.indexOf(start.step) + 1)) {
    if (effects.of(step).writes & bit || contains(step, readsUnseen, walkOwn)) return undefined;
    if (jumpsOutOf(step).length > 0 || suspends(step)) return undefined;
    reads.push(...own.filter((read) => scopes.isWithin(read, step)));
    if (!liveness.isLiveAfter(variable, step)) return reads;
  }
  return undefined;
}

/** `s = "void main…"; compile(s); s = 0; …` → `t = "void main…"; compile(t); s = 0; …`, so that `t` is only a shader. */
export const splitVariables: Pass = {
  name: "split-variables",
  description: "Gives CSS, markup or a shader a variable of its own, where one variable holds unrelated values in turn",
  run(context) {
    const { scopes, flow } = context;
    const splits = scopes.ofType("AssignmentExpression").flatMap((store) => {
      const variable = isStore(store) ? scopes.variableOf(store.left) : undefined;
      if (!variable || scopes.isConstant(variable) || !isOnly(flow.valueOf(store.right), STRING)) return [];
      const { uses } = context;
      const isParsed = (use: number): boolean => PARSERS.some((ways) => reachesOnly(use, ways));
      if (isParsed(uses.ofVariable(variable)) || !variable.reads.some((read) => isParsed(uses.of(read)))) return [];
      const reads = readsOf(context, store, variable) ?? [];
      return isParsed(reads.reduce((use: number, read) => use | uses.of(read), Use.none))
        ? { store, variable, reads }
        : [];
    });
    for (const { store, variable, reads } of splits) {
      const name = context.declare(stemOf(variable.name), store);
      for (const mention of [store.left, ...reads]) context.replace(mention, identifier(name));
    }
  },
};
