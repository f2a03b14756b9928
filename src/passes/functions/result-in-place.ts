import { Use } from "../../analysis/uses.js";
import { canPause, isStore, type Node } from "../../syntax/ast.js";
import { jumpsOutOf } from "../../syntax/control.js";
import { assign, statement } from "../../syntax/make.js";
import type { Pass } from "../pass.js";

/** `f = () => list; all = f()` → `f = () => { all = list }; f()`, if every call does so. */
export const resultInPlace: Pass = {
  name: "result-in-place",
  description: "Has a function store its result itself, where every caller stores it to one variable",
  run(context) {
    const { scopes, flow, uses } = context;
    for (const fn of scopes.functions) {
      const calls = (!canPause(fn) && flow.exclusiveCallsOf(fn)) || [];
      const stores = calls.map((call) => scopes.parentOf(call));
      const target = isStore(stores[0]) ? scopes.variableOf(stores[0].left) : undefined;
      const last = fn.body.body.at(-1);
      if (calls.length < 2 || !target || !scopes.isSingle(target) || last?.type !== "ReturnStatement" || !last.argument)
        continue;
      if (
        jumpsOutOf(fn.body).length > 1 ||
        !stores.every(
          (store) => isStore(store) && scopes.variableOf(store.left) === target && uses.of(store) === Use.none,
        )
      )
        continue;
      for (const [index, call] of calls.entries()) context.replace(stores[index] as Node, call);
      context.replace(last, statement(assign(target.name, last.argument)));
    }
  },
};
