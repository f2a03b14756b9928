import type * as ES from "estree";
import type { Expression, Statement } from "../syntax/ast.js";
import { canComplete, type Jump, withoutJumps } from "../syntax/control.js";
import { assign, binary, block, branch, identifier, logical, statement } from "../syntax/make.js";
import type { Pass } from "./pass.js";

interface Arm {
  /** Null stands for `default`. */
  tests: (Expression | null)[];
  body: Statement[];
}

const isBreak = (jump: Jump): boolean => jump.type === "BreakStatement" && !jump.label;

/** The cases grouped by the code that they share, or undefined if one runs on into another's. */
function armsOf({ cases }: ES.SwitchStatement): Arm[] | undefined {
  const arms: Arm[] = [];
  let tests: Arm["tests"] = [];
  for (const [index, { test, consequent }] of cases.entries()) {
    const isLast = index === cases.length - 1;
    tests.push(test ?? null);
    if (consequent.length === 0 && !isLast) continue;
    const body = isLast || !consequent.every(canComplete) ? withoutJumps(consequent, isBreak) : undefined;
    if (!body) return undefined;
    arms.push({ tests, body });
    tests = [];
  }
  return arms;
}

/** `switch (k) { case 1: a(); break; default: b() }` → `if (k === 1) a(); else b()`. */
export const lowerSwitch: Pass = {
  name: "lower-switch",
  description: "Turns a switch into a chain of conditions",
  run(context) {
    const { effects } = context;
    context.rewrite((node) => {
      if (node.type !== "SwitchStatement" || !effects.isPure(...node.cases.flatMap(({ test }) => test ?? []))) return;
      const arms = armsOf(node);
      const fallback = arms?.find(({ tests }) => tests.includes(null));
      if (!arms) return;
      // The cases that share the default's code can go only if no later case could match in their place.
      const isSafe = !fallback || fallback.tests.length === 1 || fallback === arms.at(-1);
      if (!isSafe) return;
      const subject = context.declare("subject", node);
      const chain = arms
        .filter((arm) => arm !== fallback)
        .reduceRight((otherwise, { tests, body }) => {
          const matches = tests.map((test) => binary("===", identifier(subject), test as Expression));
          return [
            branch(
              matches.reduce((a, b) => logical("||", a, b)),
              body,
              otherwise,
            ),
          ];
        }, fallback?.body ?? []);
      return block([statement(assign(subject, node.discriminant)), ...chain]);
    });
  },
};
