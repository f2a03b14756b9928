/** Recognising a counting loop, such as `for (i = 0; i < 9; i++)`. */
import type * as ES from "estree";
import { type Assignment, type Expression, isNamed, isStore, type Loop, type Node } from "../syntax/ast.js";
import { walk } from "../syntax/walk.js";
import type { Scopes, Variable } from "./scopes.js";

/** What a loop's test says, taken at face value: `i < limit`, `i--` or `i`. */
export interface LoopTest {
  /** What is compared, stepped or tested. */
  subject: Node;
  comparison?: ES.BinaryOperator;
  limit?: Expression;
}

export function readTest(test: Node): LoopTest {
  if (test.type === "BinaryExpression") return { subject: test.left, comparison: test.operator, limit: test.right };
  return { subject: test.type === "UpdateExpression" ? test.argument : test };
}

/** The last value that the start of a loop stores to a variable. */
export function firstValueOf({ init }: ES.ForStatement, variable: Node): Expression | undefined {
  let value: Expression | undefined;
  if (init)
    walk(init, (node) => {
      if (isStore(node) && isNamed(variable, node.left.name)) value = node.right;
    });
  return value;
}

export interface CountingLoop extends LoopTest {
  loop: Loop & ES.ForStatement;
  counter: Variable;
  step: ES.UpdateOperator;
  /** Absent if the start of the loop does more than store to the counter. */
  start?: Assignment;
}

/** A loop that starts a variable of its own function, tests it and steps it by one, where nothing else writes it. */
export function countingLoop(scopes: Scopes, node: Node | undefined): CountingLoop | undefined {
  if (node?.type !== "ForStatement" || !node.init || !node.test || node.update?.type !== "UpdateExpression")
    return undefined;
  const counter = scopes.variableOf(node.update.argument);
  const test = readTest(node.test);
  if (counter?.writes.length !== 2 || !isNamed(test.subject, counter.name)) return undefined;
  if (!scopes.isWithin(counter.writes[0], node.init) || counter.owner !== scopes.ownerOf(node)) return undefined;
  const start = isStore(node.init) && isNamed(node.init.left, counter.name) ? node.init : undefined;
  return { ...test, loop: node as CountingLoop["loop"], counter, step: node.update.operator, start };
}
