import { Frequency } from "../../analysis/frequency.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import {
  type Expression,
  type Fn,
  isField,
  isFunction,
  isMethodCall,
  keyName,
  literalOf,
  type Node,
  stemOf,
  stringOf,
} from "../../syntax/ast.js";
import { usesContext } from "../../syntax/control.js";
import { contains } from "../../syntax/walk.js";
import { fitsAt } from "../helpers/copies.js";
import { hasMember } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

/** Making this many elements or closures in each frame costs no time that anyone would notice. */
const MOST_MADE = 2000;
/** A second copy of a table may pack into less than its name and its store take. */
const MOST_COPIES = 2;

/** How many entries a table of nothing but literals has, or undefined for anything else. */
function entriesOf(node: Expression): number | undefined {
  if (node.type === "ArrayExpression")
    return node.elements.every((item) => !item || literalOf(item)) ? node.elements.length : undefined;
  if (node.type === "ObjectExpression") {
    const isEntry = (item: Node): boolean => isField(item) && keyName(item) !== "__proto__" && !!literalOf(item.value);
    return node.properties.every(isEntry) ? node.properties.length : undefined;
  }
  if (!isMethodCall(node, "split") || node.arguments.length !== 1) return undefined;
  const [text, separator] = [node.callee.object, node.arguments[0]].map(stringOf);
  return text === undefined || separator === undefined ? undefined : text.split(separator).length;
}

/** Whether a read of a table only looks inside it, so that nothing can change it or tell it from a copy. */
function onlyLooksInside({ scopes }: Context, read: Node, table: Expression): boolean {
  const parent = scopes.parentOf(read);
  const isList = table.type !== "ObjectExpression";
  if (parent?.type === "ForOfStatement" || parent?.type === "SpreadElement") return isList;
  if (parent?.type !== "MemberExpression" || parent.object !== read || scopes.isTarget(parent)) return false;
  if (!scopes.isCallee(parent)) return true;
  const call = scopes.parentOf(parent);
  if (!isList || isMethodCall(call, "includes", "indexOf", "at")) return isList;
  // A callback's third argument is the list itself.
  const callback = isMethodCall(call, "map", "some", "every", "find", "filter") ? call.arguments[0] : undefined;
  return (
    callback?.type === "ArrowFunctionExpression" &&
    callback.params.length < 3 &&
    callback.params.every(({ type }) => type !== "RestElement")
  );
}

/** Whether a function may be made afresh at a read: it is only ever called, and its variables are the same everywhere. */
function canRemake(context: Context, fn: Fn, read: Node): boolean {
  const { scopes, uses } = context;
  // A listener that is added twice is called once, and is removed by its identity.
  const ways = Use.callee | Use.predicate | Use.handler | (hasListeners(context) ? 0 : Use.callback);
  const isForeign = (node: Node): boolean => {
    const variable = scopes.variableOf(node);
    return !!variable && !scopes.isSingle(variable) && !scopes.isWithin(variable.declaration, fn);
  };
  return (
    fn.type === "ArrowFunctionExpression" &&
    isOnlyUsed(uses.of(read), ways) &&
    !scopes.isWithin(read, fn) &&
    scopes.isStrict(read) === scopes.isStrict(fn) &&
    !usesContext(fn) &&
    !contains(fn, isForeign)
  );
}

function hasListeners(context: Context): boolean {
  return hasMember(context, "addEventListener", "addListener") || context.scopes.globals.has("addEventListener");
}

/** `f = () => …; g = () => setTimeout(f)` → `g = () => setTimeout(() => …)`, and the same for `[3, 5, 8][level]`. */
export const inlineConstants: Pass = {
  name: "inline-constants",
  description:
    "Writes a function or a table of literals where it is used, if that is one place or two and does not run very often",
  run(context) {
    const { scopes } = context;
    const frequency = new Frequency(context);
    const moves = [...scopes.variables.values()].flatMap((variable) => {
      const { reads } = variable;
      const isFew = reads.length > 0 && reads.length <= MOST_COPIES;
      const store = isFew && scopes.isSingle(variable) && scopes.isConstant(variable) && scopes.definitionOf(variable);
      if (!store || !context.isStep(store)) return [];
      const { right: value } = store;
      const made = isFunction(value) ? 1 : entriesOf(value);
      if (made === undefined) return [];
      const isFree = isFunction(value)
        ? reads.length === 1 && canRemake(context, value, reads[0])
        : reads.every((read) => onlyLooksInside(context, read, value));
      const isRare = (read: Node): boolean => made * frequency.runsOf(read) <= MOST_MADE;
      return isFree && reads.every(isRare) ? { store, reads, name: stemOf(variable.name) } : [];
    });
    for (const { store, reads, name } of moves) {
      // An earlier move may have put a read inside the function that it names.
      if (reads.some((read) => scopes.isWithin(read, store) || !fitsAt(context, read, store.right))) continue;
      if (!context.decide(`place ${name}`, reads.length === 1)) continue;
      context.remove(store);
      for (const read of reads) context.replace(read, reads.length > 1 ? context.duplicate(store.right) : store.right);
    }
  },
};
