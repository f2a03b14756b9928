import { elementsOf, isOnPage, mayBeSame } from "../../analysis/elements.js";
import { HOST } from "../../analysis/flow/value.js";
import { isHostMember } from "../../analysis/host-uses.js";
import { passageBetween } from "../../analysis/order.js";
import {
  type Expression,
  isMethodCall,
  keyName,
  literalOf,
  type Member,
  type Node,
  statementsOf,
  stringOf,
} from "../../syntax/ast.js";
import { assign, block, member, statement } from "../../syntax/make.js";
import { isSame } from "../../syntax/walk.js";
import { attributesSetBy } from "../helpers/attribute-names.js";
import { declarationsOf } from "../helpers/declarations.js";
import { makerOf } from "../helpers/new-objects.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { hasMember } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** Other ways in which an element gets a style of its own. */
const STYLING = "setAttribute setAttributeNS setAttributeNode commitStyles execCommand write writeln".split(" ");

interface Setting {
  step: Node;
  /** `element.style` */
  style: Node;
  element: Expression;
  name: string;
  value: Expression;
}

function settingAt(context: Context, step: Node): Setting | undefined {
  const { flow, effects } = context;
  const store = step.type === "ExpressionStatement" ? step.expression : undefined;
  if (store?.type !== "AssignmentExpression" || store.operator !== "=" || !isHostMember(flow, store.left))
    return undefined;
  const style = store.left.object;
  const name = keyName(store.left) as string;
  const value = store.right;
  if (keyName(style) !== "style" || !isHostMember(flow, style) || !effects.isPure(style)) return undefined;
  const element = style.object as Expression;
  // A value that is worked out must not see the earlier stores.
  const isInert = literalOf(value) || (effects.isPure(value) && !(effects.of(value).reads & flow.outside));
  return isInert && declarationsOf(context, [[name, value]]) ? { step, style, element, name, value } : undefined;
}

/** Whether an element has no style of its own before a run of settings, or only what the same run gave it. */
function isUnstyled(context: Context, readBacks: ReadBacks, run: readonly Setting[]): boolean {
  const { scopes, flow, environment } = context;
  const elements = elementsOf(scopes, environment.elements);
  const [{ element, step }] = run;
  if (
    isMethodCall(makerOf(context, run[0].style as Member, /style/i), "createElement") &&
    !elements.spells("customElements")
  )
    return true;
  const origin = elements.originOf(element);
  // A value that turns out invalid would have left the one before it in place.
  if (!origin || !run.every(({ value }) => literalOf(value))) return false;
  const { source, tag } = origin;
  if (isOnPage(source)) {
    // A contest's shim may style its elements, and new markup may put another element under the same id.
    const isAsWritten = !environment.shim && (tag === "body" || elements.stays(source));
    if (!isAsWritten || source.attributes?.includes("style") !== false) return false;
  }
  const definition = scopes.definitionOf(scopes.variableOf(element));
  const passage = definition?.right === origin.source && !origin.within && passageBetween(context, definition, step);
  if (passage && (passage.effects.writes & flow.outside) === 0n) return true;
  const isOtherStyle = (node: Node): boolean => {
    if (run.some(({ style }) => style === node) || readBacks.keysOf(node)?.includes("style") === false) return false;
    if (node.type !== "MemberExpression") return true;
    return (flow.valueOf(node.object).kinds & HOST) !== 0 && mayBeSame(origin, elements.originOf(node.object));
  };
  // Dragging an element's corner writes its size into its style.
  const isResizable =
    tag === "textarea" ||
    elements.mentions("resize") ||
    [...readBacks.strings].some((text) => /resize\s*:/i.test(text));
  return (
    !scopes.nodes.some(isOtherStyle) &&
    !isResizable &&
    !readBacks.mayRead(STYLING, (node) => attributesSetBy(context, node)?.includes("style") ?? true) &&
    !readBacks.foreignWords.has("style")
  );
}

/** `p.style.top = "0"; p.style.color = "red"` → `p.style = "top:0;color:red"` */
export const styleRuns: Pass = {
  name: "style-runs",
  description: "Joins an element's first style assignments into one",
  run(context) {
    const { scopes } = context;
    if (!hasMember(context, "style")) return;
    const runs: Setting[][] = [];
    for (const steps of scopes.nodes.map(statementsOf)) {
      let previous: Setting | undefined;
      for (const setting of steps?.map((step) => settingAt(context, step)) ?? []) {
        if (setting && previous && isSame(setting.element, previous.element)) runs.at(-1)?.push(setting);
        else if (setting) runs.push([setting]);
        previous = setting;
      }
    }
    const longRuns = runs.filter((run) => run.length > 1);
    const readBacks = longRuns.length > 0 && new ReadBacks(context);
    // The attribute may list the same properties in another order, and changes once instead of several times.
    if (!readBacks || readBacks.ofAttribute("style")) return;
    const constantsOf = (run: Setting[]): Setting[] =>
      run.slice(
        0,
        Math.max(
          0,
          run.findIndex(({ value }) => !literalOf(value)),
        ),
      );
    const isJoined = (run: Setting[]): boolean => run.length > 1 && isUnstyled(context, readBacks, run);
    for (const run of longRuns.flatMap((whole) => [whole, constantsOf(whole)].filter(isJoined).slice(0, 1))) {
      const text = declarationsOf(
        context,
        run.map(({ name, value }) => [name, value]),
      ) as Expression;
      if (!context.decide(`style ${stringOf(text) ?? run.map(({ name }) => name)}`, true)) continue;
      context.replace(run[0].step, statement(assign(member(run[0].element, "style"), text)));
      for (const { step } of run.slice(1)) context.replace(step, block([]));
    }
  },
};
