import { elementsOf } from "../../analysis/elements.js";
import { type Expression, isMethodCall, type Node, stringOf } from "../../syntax/ast.js";
import { assign, literal, member } from "../../syntax/make.js";
import { makerOf } from "../helpers/new-objects.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { membersNamed } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** Whether it makes no difference that a button would submit a form. */
function hasNoForms(context: Context): boolean {
  const { scopes, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const readBacks = new ReadBacks(context);
  const isMatched = [...elements.strings, ...(readBacks.pageSheets ?? ["["])].some((text) =>
    /\[\s*(?:type|$)|:default/.test(text),
  );
  return !elements.mayHave("form") && !isMatched && !readBacks.mayRead(["type"]) && !readBacks.ofAttribute("class");
}

/**
 * `o = audio.createOscillator(); o.type = "sine"` drops the store, as does `type = "button"` on a page with no forms.
 * `e = document.createElement("p"); e.classList.add("a", "b")` → `e.className = "a b"`.
 */
export const firstValues: Pass = {
  name: "first-values",
  description:
    "Drops a type that a new oscillator or button does not need, and gives a new element its classes at once",
  run(context) {
    const { scopes } = context;
    const changes: (() => void)[] = [];
    for (const node of membersNamed(context, "type")) {
      const store = scopes.parentOf(node);
      if (store?.type !== "AssignmentExpression" || store.operator !== "=" || !context.isStep(store)) continue;
      const value = stringOf(store.right);
      const made = value === "sine" || value === "button" ? makerOf(context, node, /type/) : undefined;
      const isIdle =
        value === "sine"
          ? isMethodCall(made, "createOscillator") && context.flow.methodsOf(made)
          : isMethodCall(made, "createElement") && stringOf(made.arguments[0]) === "button" && hasNoForms(context);
      if (isIdle) changes.push(() => context.remove(store));
    }
    const lists = membersNamed(context, "classList");
    const openings = lists.flatMap((node) => {
      const call = scopes.parentOf(scopes.parentOf(node) as Node);
      if (!isMethodCall(call, "add") || call.callee.object !== node || !context.isStep(call)) return [];
      const names = call.arguments.map(stringOf);
      const isPlain = names.every((name) => /^[\w-]+$/.test(name ?? "")) && new Set(names).size === names.length;
      const isNew = isPlain && names.length > 0 && isMethodCall(makerOf(context, node, /class/), "createElement");
      return isNew
        ? () => context.replace(call, assign(member(node.object as Expression, "className"), literal(names.join(" "))))
        : [];
    });
    // Where `classList` is needed anyway, one more mention of it packs better.
    if (openings.length > 0 && context.decide("first classes", openings.length === lists.length))
      changes.push(...openings);
    for (const change of changes) change();
  },
};
