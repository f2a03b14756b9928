import type * as ES from "estree";
import { isNamed } from "../../syntax/ast.js";
import type { Machine } from "./machine.js";
import { isEmpty, isOnly, NUMBER, type Value } from "./value.js";

/** `for (i = 0; i < 9; i++)` never takes `i` past 9, provided that the loop's head is all that writes it. */
export function boundedByLoop(machine: Machine, node: ES.UpdateExpression, stepped: Value): Value {
  const { scopes } = machine;
  const loop = scopes.parentOf(node);
  const variable = scopes.variableOf(node.argument);
  if (loop?.type !== "ForStatement" || loop.update !== node || loop.test?.type !== "BinaryExpression") return stepped;
  if (variable?.writes.length !== 2 || !isNamed(loop.test.left, variable.name)) return stepped;
  if (!loop.init || !scopes.isWithin(variable.writes[0], loop.init) || variable.owner !== scopes.ownerOf(loop))
    return stepped;
  const limit = machine.evaluate(loop.test.right);
  if (!isOnly(limit, NUMBER) || !isOnly(stepped, NUMBER) || isEmpty(limit) || isEmpty(stepped)) return stepped;
  const slack = loop.test.operator.length === 1 && stepped.whole && limit.whole ? 0 : 1;
  const direction = `${loop.test.operator[0]}${node.operator}`;
  if (!/^[<>]=?$/.test(loop.test.operator)) return stepped;
  if (direction === "<++") return { ...stepped, max: Math.max(stepped.min, Math.min(stepped.max, limit.max + slack)) };
  return direction === ">--"
    ? { ...stepped, min: Math.min(stepped.max, Math.max(stepped.min, limit.min - slack)) }
    : stepped;
}
