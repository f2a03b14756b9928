import { bitOf } from "../../analysis/effects.js";
import { isWholeWithin } from "../../analysis/flow/value.js";
import {
  type Expression,
  isMethodCall,
  isNamed,
  isStore,
  keyName,
  type Node,
  numberOf,
  type Statement,
  statementsOf,
  stemOf,
} from "../../syntax/ast.js";
import { isSimple, jumpsOutOf, suspends } from "../../syntax/control.js";
import { array, arrow, assign, call, identifier, member, returning, spread, statement } from "../../syntax/make.js";
import { type CountedLoop, countedLoop } from "../helpers/counted-loops.js";
import type { Context, Pass } from "../pass.js";

/** The loop's body as a callback whose parameters are an element and the counter. */
function callbackFor({ loop, counter }: CountedLoop, element: string, body: Statement[]): Expression {
  counter.owner.locals = counter.owner.locals.filter((name) => name !== counter.name);
  return arrow([identifier(element), identifier(counter.name)], body, loop.locals);
}

/** `a = []; for (i = 0; i < n; i++) a.push(f(i))` → `a = [...Array(n)].map((_, i) => f(i))` */
function toFilledArray(context: Context, found: CountedLoop, before: Node | undefined): Statement | undefined {
  const { scopes, flow, effects } = context;
  const store = before?.type === "ExpressionStatement" ? before.expression : undefined;
  const steps = found.loop.body.body;
  const last = steps.at(-1);
  const push = last?.type === "ExpressionStatement" ? last.expression : undefined;
  if (!isStore(store) || store.right.type !== "ArrayExpression" || store.right.elements.length > 0) return undefined;
  const list = scopes.variableOf(store.left);
  if (!list || !isMethodCall(push, "push") || !isNamed(push.callee.object, list.name) || push.arguments.length !== 1)
    return undefined;
  const { reads, writes, throws } = effects.of(found.limit, ...steps.slice(0, -1), push.arguments[0]);
  if ((reads | writes) & bitOf(list) || throws || !isWholeWithin(flow.valueOf(found.limit), 0, 2 ** 31))
    return undefined;
  if (!context.decide(`fill ${stemOf(list.name)}`, true)) return undefined;
  const callback = callbackFor(found, context.names.fresh("blank"), [
    ...steps.slice(0, -1),
    returning(push.arguments[0]),
  ]);
  context.remove(store);
  return statement(
    assign(list.name, call(member(array([spread(call(identifier("Array"), found.limit))]), "map"), callback)),
  );
}

/** `for (i = 0; i < a.length; i++) f(a[i])` → `a.map((x, i) => f(x))` */
function toMap(context: Context, found: CountedLoop): Statement | undefined {
  const { scopes, flow, effects } = context;
  const { limit, loop, counter } = found;
  if (limit.type !== "MemberExpression" || keyName(limit) !== "length" || limit.object.type !== "Identifier")
    return undefined;
  const { object: list } = limit;
  if (!flow.isOwnArray(list) || flow.valueOf(list).sites.some(({ sparse }) => sparse)) return undefined;
  if (!context.decide(`method ${stemOf(counter.name)} ${stemOf(list.name)}`, isSimple(loop.body))) return undefined;
  // The limit does not change, so neither do the elements: every write to an array counts as one to its length.
  const element = context.names.fresh("item");
  for (const read of found.reads) {
    const access = scopes.parentOf(read);
    if (
      access?.type === "MemberExpression" &&
      access.property === read &&
      isNamed(access.object, list.name) &&
      !scopes.isCallee(access) &&
      effects.isPure(access)
    ) {
      context.replace(access, identifier(element));
    }
  }
  return statement(call(member(list, "map"), callbackFor(found, element, loop.body.body)));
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
      const siblings: Node[] = statementsOf(scopes.parentOf(node)) ?? [];
      return toFilledArray(context, found, siblings[siblings.indexOf(node) - 1]) ?? toMap(context, found);
    });
  },
};
