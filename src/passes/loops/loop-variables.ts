import type { Variable } from "../../analysis/scopes.js";
import { type Expression, isLoop, type Loop } from "../../syntax/ast.js";
import { assign, sequence } from "../../syntax/make.js";
import { bindingsOf } from "../../syntax/names.js";
import { childrenOf } from "../../syntax/walk.js";
import type { Pass } from "../pass.js";

/** `for (let i…) a.map(x => x + i)` needs no new `i` each time round: the closure is gone before the next. */
export const loopVariables: Pass = {
  name: "loop-variables",
  description: "Drops a loop's let where no closure outlives its iteration",
  run(context) {
    const { scopes } = context;
    const hasOwn = (loop: Loop): boolean =>
      loop.locals.length > 0 || childrenOf(loop).some(({ type }) => type === "VariableDeclaration");
    const loops = scopes.nodes.filter(isLoop).filter(hasOwn);
    if (loops.length > 0) context.prepare("flow");
    const isKept = (name: string): boolean => context.outlives(scopes.variables.get(name) as Variable);
    for (const loop of loops) {
      const freed = loop.locals.filter((name) => !isKept(name));
      loop.locals = loop.locals.filter((name) => !freed.includes(name));
      const head = loop.type === "ForStatement" ? loop.init : "left" in loop ? loop.left : undefined;
      if (head?.type === "VariableDeclaration" && !bindingsOf(head).some(({ name }) => isKept(name))) {
        freed.push(...bindingsOf(head).map(({ name }) => name));
        if (loop.type === "ForStatement")
          loop.init = sequence(head.declarations.map(({ id, init }) => assign(id, init as Expression)));
        else if ("left" in loop) loop.left = head.declarations[0].id;
      }
      scopes.ownerOf(loop).locals.push(...freed);
      if (freed.length > 0) context.edited(loop);
    }
  },
};
