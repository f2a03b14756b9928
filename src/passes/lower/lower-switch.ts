import type * as ES from "estree";
import type { Flow } from "../../analysis/flow/flow.js";
import { constantOf, isOnly, isWholeWithin, STRING } from "../../analysis/flow/value.js";
import type { Expression, Statement } from "../../syntax/ast.js";
import { canComplete, type Jump, withoutJumps } from "../../syntax/control.js";
import { assign, binary, block, branch, identifier, logical, statement } from "../../syntax/make.js";
import type { Pass } from "../pass.js";

interface Arm {
  /** Null stands for `default`. */
  tests: (Expression | null)[];
  body: Statement[];
}

/** Each arm nests the chain two levels deeper. */
const MOST_ARMS = 200;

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

/** Whether some case always matches, so that the last needs no test. */
function isExhaustive(flow: Flow, { discriminant, cases }: ES.SwitchStatement): boolean {
  const value = flow.valueOf(discriminant);
  const covered = cases.map(({ test }) => test && constantOf(flow.valueOf(test))?.value);
  if (isOnly(value, STRING)) return value.texts?.every((text) => covered.includes(text)) ?? false;
  const count = value.max - value.min + 1;
  return (
    isWholeWithin(value, 0, 2 ** 31) &&
    count <= cases.length &&
    Array.from({ length: count }, (_, index) => value.min + index).every((number) => covered.includes(number))
  );
}

/** `switch (k) { case 1: a(); break; default: b() }` → `if (k === 1) a(); else b()`. */
export const lowerSwitch: Pass = {
  name: "lower-switch",
  description: "Turns a switch into a chain of conditions",
  run(context) {
    context.rewriteEach(context.scopes.ofType("SwitchStatement"), ["effects"], (node) => {
      const { flow, effects } = context;
      if (!effects.isPure(...node.cases.flatMap(({ test }) => test ?? []))) return;
      const arms = armsOf(node);
      const fallback =
        arms?.find(({ tests }) => tests.includes(null)) ?? (isExhaustive(flow, node) ? arms?.at(-1) : undefined);
      if (!arms || arms.length > MOST_ARMS) return;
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
