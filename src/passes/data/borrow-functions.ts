import { bitOf } from "../../analysis/effects.js";
import { isOnly, PRIMITIVE } from "../../analysis/flow/value.js";
import { passageBetween, passageInto } from "../../analysis/order.js";
import type { Variable } from "../../analysis/scopes.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import { type Assignment, type Expression, keyName, type Node, stemOf } from "../../syntax/ast.js";
import { sequence } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

/** Whether neither a function nor an array has a member of this name. */
const isFreeName = (name: string): boolean => !(name in Function || name in []);

function isFreeKey(context: Context, key: Expression): boolean {
  const { scopes, flow } = context;
  const value = flow.valueOf(key);
  if (!isOnly(value, PRIMITIVE)) return false;
  if (value.texts) return value.texts.every(isFreeName);
  // The names of keys are single characters, or start with a capital.
  const source = scopes.resolve(key);
  const isKeyName = source.type === "MemberExpression" && /^(?:key|code)$/.test(keyName(source) ?? "");
  return isKeyName && flow.isA(source.object, "<KeyboardEvent>");
}

/** Whether a variable holds an object that starts empty, and is only ever looked up and stored to in plain sight. */
function isPlainTable(context: Context, variable: Variable, { right }: Assignment): boolean {
  const { scopes, flow } = context;
  const isLookUp = (read: Node): boolean => {
    const member = scopes.parentOf(read);
    if (member?.type !== "MemberExpression" || member.object !== read || scopes.isCallee(member)) return false;
    const name = keyName(member);
    return name === undefined ? isFreeKey(context, member.property as Expression) : isFreeName(name);
  };
  const items =
    right.type === "ObjectExpression" ? right.properties : right.type === "ArrayExpression" && right.elements;
  return !!items && items.length === 0 && !flow.escapes(right) && variable.reads.every(isLookUp);
}

/** Whether a function is made before anything uses the table, so that the table can be made at the same moment. */
function isInTime(context: Context, table: Variable, store: Assignment, host: Assignment): boolean {
  const { scopes } = context;
  const isEarlier = scopes.nodes.indexOf(host) < scopes.nodes.indexOf(store);
  const passage = isEarlier ? passageInto(context, scopes.script, host) : passageBetween(context, store, host);
  return !!passage?.isCertain && (isEarlier || (!(passage.effects.reads & bitOf(table)) && !passage.effects.throws));
}

/**
 * `keys = {}; f = () => keys[37]` → `f = () => f[37]`. The tree keeps both variables, as `f = (keys = {}, () => …)`,
 * so that the analysis still follows each. They become one as the program is spelt: see `Script.borrowers`.
 */
export const borrowFunctions: Pass = {
  name: "borrow-functions",
  description:
    "Keeps a table that starts empty, such as that of the keys that are down, on one of the program's functions",
  run(context) {
    const { scopes, script } = context;
    const constants = [...scopes.variables.values()].flatMap((variable) => {
      const isFree = scopes.isSingle(variable) && scopes.isConstant(variable) && !script.borrowers?.[variable.name];
      const store = isFree ? scopes.definitionOf(variable) : undefined;
      return store ? { variable, store } : [];
    });
    const hosts = constants.filter(({ store }) => store.right.type === "ArrowFunctionExpression");
    const isOnlyCalled = ({ variable, store }: (typeof hosts)[number]): boolean =>
      isOnlyUsed(context.uses.ofVariable(variable) | context.uses.of(store), Use.callee | Use.callback | Use.handler);
    for (const { variable, store } of hosts.length > 0 ? constants : []) {
      if (!context.isStep(store) || !isPlainTable(context, variable, store)) continue;
      const host = hosts.find((it) => isOnlyCalled(it) && isInTime(context, variable, store, it.store));
      if (!host || !context.decide(`borrow ${stemOf(variable.name)}`, true)) continue;
      script.borrowers = { ...script.borrowers, [variable.name]: host.variable.name };
      context.remove(store);
      host.store.right = sequence([store, host.store.right]);
      context.edited(host.store);
      return;
    }
  },
};
