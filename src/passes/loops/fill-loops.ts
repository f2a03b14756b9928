import { bitOf, commute, isHarmless } from "../../analysis/effects.js";
import type { Site } from "../../analysis/flow/sites.js";
import { constantOf, isWholeWithin } from "../../analysis/flow/value.js";
import { passageInto } from "../../analysis/order.js";
import { type Expression, keyName, numberOf, type Statement, stemOf } from "../../syntax/ast.js";
import { isSimple, jumpsOutOf, suspends } from "../../syntax/control.js";
import { array, arrow, assign, call, identifier, member, returning, spread, statement } from "../../syntax/make.js";
import { contains, isSame } from "../../syntax/walk.js";
import { isDenseArray } from "../helpers/array-loops.js";
import { type CountedLoop, countedLoop } from "../helpers/counted-loops.js";
import { emptyListBefore, pushedItem } from "../helpers/pushes.js";
import type { Context, Pass } from "../pass.js";

/** The loop's body as a callback whose parameters are an element and the counter. */
function callbackFor({ loop, counter }: CountedLoop, element: string, body: Statement[]): Expression {
  counter.owner.locals = counter.owner.locals.filter((name) => name !== counter.name);
  return arrow([identifier(element), identifier(counter.name)], body, loop.locals);
}

/** `a = []; for (i = 0; i < n; i++) a.push(f(i))` → `a = [...Array(n)].map((_, i) => f(i))` */
function toFilledArray(context: Context, found: CountedLoop): Statement | undefined {
  const { flow, effects } = context;
  const start = emptyListBefore(context, found.loop);
  const steps = found.loop.body.body;
  const item = start && pushedItem(steps.at(-1), start.list);
  if (!item) return undefined;
  const { store, list } = start;
  const { reads, writes, throws } = effects.of(found.limit, ...steps.slice(0, -1), item);
  if ((reads | writes) & bitOf(list) || throws || !isWholeWithin(flow.valueOf(found.limit), 0, 2 ** 31))
    return undefined;
  if (!context.decide(`fill ${stemOf(list.name)}`, true)) return undefined;
  const callback = callbackFor(found, context.names.fresh("blank"), [...steps.slice(0, -1), returning(item)]);
  context.remove(store);
  return statement(
    assign(list.name, call(member(array([spread(call(identifier("Array"), found.limit))]), "map"), callback)),
  );
}

/** The array that a loop goes through: the one whose length is its limit, or one that it indexes and that is always as long. */
function listOf(context: Context, { limit, loop, reads }: CountedLoop): Expression | undefined {
  const { scopes, flow, effects } = context;
  if (limit.type === "MemberExpression" && keyName(limit) === "length") return limit.object as Expression;
  const count = numberOf(limit);
  if (!count) return undefined;
  const isAsLong = ({ grows, shrinks, length }: Site): boolean =>
    !grows && !shrinks && constantOf(length.value)?.value === count;
  for (const read of reads) {
    const access = scopes.parentOf(read);
    if (access?.type !== "MemberExpression" || access.property !== read) continue;
    const { kinds, sites } = flow.valueOf(access.object);
    if (kinds || !sites.every(isAsLong)) continue;
    // The list is now found before the loop, so the first round must have been sure to find the same.
    const own = effects.of(access.object);
    const isFixed = isHarmless(own) && !own.allocates && commute(own, effects.of(loop));
    const isVisible = !contains(access.object, (node) => {
      const variable = scopes.variableOf(node);
      return variable !== undefined && !scopes.isVisible(variable, loop);
    });
    const isRead = !(effects.ofOwn(access).reads & effects.of(loop.body).writes) && !scopes.isTarget(access);
    if (isFixed && isVisible && isRead && passageInto(context, loop.body, access)?.isCertain)
      return access.object as Expression;
  }
  return undefined;
}

/** `for (i = 0; i < a.length; i++) f(a[i])` → `a.map((x, i) => f(x))` */
function toMap(context: Context, found: CountedLoop): Statement | undefined {
  const { scopes, effects } = context;
  const { loop, counter } = found;
  const list = listOf(context, found);
  if (!list || !isDenseArray(context, list) || effects.of(list).allocates) return undefined;
  const label = list.type === "Identifier" ? stemOf(list.name) : "";
  if (!context.decide(`method ${stemOf(counter.name)} ${label}`, isSimple(loop.body))) return undefined;
  // Nothing in the loop writes to the array: every such write counts as one to its length and to its elements.
  const element = context.names.fresh("item");
  const receiver = context.duplicate(list);
  for (const read of found.reads) {
    const access = scopes.parentOf(read);
    if (
      access?.type === "MemberExpression" &&
      access.property === read &&
      isSame(access.object, receiver) &&
      !scopes.isCallee(access) &&
      effects.isPure(access)
    ) {
      context.replace(access, identifier(element));
    }
  }
  return statement(call(member(receiver, "map"), callbackFor(found, element, loop.body.body)));
}

/** A call of `map` is an expression, which later passes can join with its neighbours. A loop is not. */
export const fillLoops: Pass = {
  name: "fill-loops",
  description: "Turns a counting loop that fills or walks an array into map",
  run(context) {
    const { scopes } = context;
    context.rewriteEach(scopes.ofType("ForStatement"), ["effects"], (node) => {
      const found = countedLoop(context, node);
      if (
        !found ||
        !Object.is(numberOf(found.start.right), 0) ||
        jumpsOutOf(found.loop.body).length > 0 ||
        suspends(node)
      )
        return;
      return toFilledArray(context, found) ?? toMap(context, found);
    });
  },
};
