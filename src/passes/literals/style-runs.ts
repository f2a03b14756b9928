import { type Expression, keyName, literalOf, type Node, statementsOf } from "../../syntax/ast.js";
import { elementsOf, isOnPage, mayBeSame } from "../../syntax/elements.js";
import { isHostMember } from "../../syntax/host-uses.js";
import { assign, block, literal, member, statement } from "../../syntax/make.js";
import { passageBetween } from "../../syntax/order.js";
import { isSame } from "../../syntax/walk.js";
import type { Context, Pass } from "../pass.js";

interface Setting {
  step: Node;
  /** `element.style` */
  style: Node;
  element: Expression;
  declaration: string;
}

function settingAt({ flow, effects }: Context, step: Node): Setting | undefined {
  const store = step.type === "ExpressionStatement" ? step.expression : undefined;
  if (store?.type !== "AssignmentExpression" || store.operator !== "=" || !isHostMember(flow, store.left))
    return undefined;
  const style = store.left.object;
  const name = keyName(store.left) as string;
  const value = String(literalOf(store.right)?.value ?? "");
  if (keyName(style) !== "style" || !isHostMember(flow, style) || !effects.isPure(style)) return undefined;
  // Such a value ends where it seems to. Whether a bare number is a length depends on the doctype.
  const isPlain = /^[\w#%., -]+$/.test(value) && (value === "0" || Number.isNaN(Number(value)));
  if (!isPlain || !/^(?!css|webkit)[a-z][A-Za-z]*$/.test(name)) return undefined;
  const property = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return { step, style, element: style.object as Expression, declaration: `${property}:${value}` };
}

/** Whether an element has no style of its own before a run of settings, or only what the same run gave it. */
function isUnstyled(context: Context, run: readonly Setting[]): boolean {
  const { scopes, flow, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const [{ element, step }] = run;
  const origin = elements.originOf(element);
  if (!origin || (isOnPage(origin.source) && origin.source.attributes?.includes("style") !== false)) return false;
  const definition = scopes.definitionOf(scopes.variableOf(element));
  const passage = definition?.right === origin.source && !origin.within && passageBetween(context, definition, step);
  if (passage && (passage.effects.writes & flow.outside) === 0n) return true;
  const isOtherStyle = (node: Node): boolean =>
    keyName(node) === "style" &&
    !run.some(({ style }) => style === node) &&
    mayBeSame(origin, node.type === "MemberExpression" ? elements.originOf(node.object) : undefined);
  return !scopes.nodes.some(isOtherStyle) && !elements.mentions("setAttribute", "attributeStyleMap");
}

/** `p.style.top = "0"; p.style.color = "red"` → `p.style = "top:0;color:red"` */
export const styleRuns: Pass = {
  name: "style-runs",
  description: "Sets the first styles of an element in one go",
  run(context) {
    const { scopes } = context;
    if (!scopes.nodes.some((node) => keyName(node) === "style")) return;
    const runs: Setting[][] = [];
    for (const steps of scopes.nodes.map(statementsOf)) {
      let previous: Setting | undefined;
      for (const setting of steps?.map((step) => settingAt(context, step)) ?? []) {
        if (setting && previous && isSame(setting.element, previous.element)) runs.at(-1)?.push(setting);
        else if (setting) runs.push([setting]);
        previous = setting;
      }
    }
    for (const run of runs.filter((settings) => settings.length > 1 && isUnstyled(context, settings))) {
      const text = run.map(({ declaration }) => declaration).join(";");
      if (!context.decide(`style ${text}`, true)) continue;
      context.replace(run[0].step, statement(assign(member(run[0].element, "style"), literal(text))));
      for (const { step } of run.slice(1)) context.replace(step, block([]));
    }
  },
};
