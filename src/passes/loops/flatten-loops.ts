import { numberOf, stemOf } from "../../syntax/ast.js";
import { jumpsOutOf } from "../../syntax/control.js";
import { assign, binary, block, identifier, literal, statement, unary, update } from "../../syntax/make.js";
import { countedLoop } from "../helpers/counted-loops.js";
import type { Pass } from "../pass.js";

/** `for (y…5) for (x…10) f(x, y)` → `for (i…50) f(i % 10, ~~(i / 10))`. */
export const flattenLoops: Pass = {
  name: "flatten-loops",
  description: "Makes one loop of two with fixed bounds",
  run(context) {
    context.rewriteEach(context.scopes.ofType("ForStatement"), ["effects"], (node) => {
      const outer = countedLoop(context, node);
      const inner = outer?.loop.body.body.length === 1 ? countedLoop(context, outer.loop.body.body[0]) : undefined;
      if (!outer || !inner || [outer, inner].some(({ start }) => !Object.is(numberOf(start.right), 0))) return;
      const [rows = 0, columns = 0] = [numberOf(outer.limit), numberOf(inner.limit)];
      if (![rows, columns].every((count) => Number.isInteger(count) && count > 0 && count < 2 ** 15)) return;
      if (jumpsOutOf(inner.loop.body).some((jump) => jump.type === "BreakStatement" || ("label" in jump && jump.label)))
        return;
      const isCheap = outer.reads.length + inner.reads.length <= 3;
      if (
        outer.loop.locals.length > 0 ||
        !context.decide(`flatten ${stemOf(outer.counter.name)} ${rows} ${columns}`, isCheap)
      )
        return;

      const name = context.declare("cell", node);
      const row = unary("~", unary("~", binary("/", identifier(name), literal(columns))));
      const counters = [
        assign(outer.counter.name, row),
        assign(inner.counter.name, binary("%", identifier(name), literal(columns))),
      ];
      return {
        ...inner.loop,
        init: assign(name, literal(0)),
        test: binary("<", identifier(name), literal(rows * columns)),
        update: update("++", identifier(name), false),
        body: block([...counters.map(statement), ...inner.loop.body.body]),
      };
    });
  },
};
