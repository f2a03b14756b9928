import type * as ES from "estree";
import { OBJECT_PROTOTYPE_NAMES } from "../../analysis/browser/globals.js";
import { bitOf, commute } from "../../analysis/effects.js";
import { stepOf } from "../../analysis/order.js";
import type { Variable } from "../../analysis/scopes.js";
import { hasSpread, isNamed, isStore, keyName, type Node, statementsOf } from "../../syntax/ast.js";
import { jumpsOutOf } from "../../syntax/control.js";
import { block, property } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

/** Adds `o.name = value` to the literal that `o` has just been given, if that changes nothing. */
function absorb({ effects }: Context, literal: ES.ObjectExpression, variable: Variable, step: Node): boolean {
  const store = step.type === "ExpressionStatement" ? step.expression : undefined;
  if (store?.type !== "AssignmentExpression" || store.operator !== "=" || store.left.type !== "MemberExpression")
    return false;
  const name = keyName(store.left);
  if (
    !isNamed(store.left.object, variable.name) ||
    name === undefined ||
    name.startsWith("#") ||
    OBJECT_PROTOTYPE_NAMES.has(name)
  )
    return false;
  const value = effects.of(store.right);
  if ((value.reads | value.writes) & bitOf(variable) || (value.throws && effects.guarded.has(step))) return false;
  const earlier = literal.properties.find((item) => keyName(item) === name) as ES.Property | undefined;
  // A name keeps its place when it is stored to again, so the new value is worked out that much earlier.
  const later = literal.properties.slice(literal.properties.indexOf(earlier as ES.Property));
  if (!earlier) literal.properties.push(property(name, store.right));
  else if (
    earlier.kind !== "init" ||
    !effects.isPure(earlier) ||
    hasSpread(later) ||
    later.some((item) => item !== earlier && keyName(item) === name) ||
    !commute(value, effects.of(...later))
  )
    return false;
  else Object.assign(earlier, { value: store.right, method: false });
  return true;
}

/** `o = {}; o.x = 1` → `o = {x: 1}`. The literal sinks past other statements on the way. */
export const buildLiterals: Pass = {
  name: "build-literals",
  description: "Moves the first stores to a new object into its literal",
  run(context) {
    const { scopes, effects } = context;
    // The lists that store to a member of each variable. Any other list would be searched to its end in vain.
    const lists = new Map<Variable | undefined, Set<Node | undefined>>();
    for (const store of scopes.ofType("AssignmentExpression")) {
      const variable = store.left.type === "MemberExpression" ? scopes.variableOf(store.left.object) : undefined;
      if (variable) lists.set(variable, (lists.get(variable) ?? new Set()).add(stepOf(context, store)?.holder));
    }
    for (const node of scopes.nodes) {
      const steps = statementsOf(node) ?? [];
      for (let index = 0; index < steps.length; index++) {
        const start = steps[index];
        const store = start.type === "ExpressionStatement" && isStore(start.expression) ? start.expression : undefined;
        const variable = scopes.variableOf(store?.left);
        if (!store || !variable || store.right.type !== "ObjectExpression" || !lists.get(variable)?.has(node)) continue;
        if (
          store.right.properties.some(
            (item) => item.type === "Property" && (item.computed || keyName(item) === "__proto__"),
          )
        )
          continue;
        for (let next = index + 1, at = index; next < steps.length; next++) {
          if (absorb(context, store.right, variable, steps[next])) {
            [steps[at], steps[next]] = [block([]), start];
            context.edited(store.right);
            at = next;
            index = next;
          } else if (jumpsOutOf(steps[next]).length > 0 || !commute(effects.of(start), effects.of(steps[next]))) break;
        }
      }
    }
  },
};
