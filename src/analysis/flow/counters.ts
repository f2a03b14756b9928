import type * as ES from "estree";
import { countingLoop } from "../loops.js";
import type { Machine } from "./machine.js";
import { isEmpty, isOnly, NUMBER, type Value } from "./value.js";

/** `for (i = 0; i < 9; i++)` never takes `i` past 9, provided that the loop's head is all that writes it. */
export function boundedByLoop(machine: Machine, node: ES.UpdateExpression, stepped: Value): Value {
  const found = countingLoop(machine.scopes, machine.scopes.parentOf(node));
  if (found?.loop.update !== node || !found.limit || !found.comparison?.match(/^[<>]=?$/)) return stepped;
  const limit = machine.evaluate(found.limit);
  if (!isOnly(limit, NUMBER) || !isOnly(stepped, NUMBER) || isEmpty(limit) || isEmpty(stepped)) return stepped;
  const slack = found.comparison.length === 1 && stepped.whole && limit.whole ? 0 : 1;
  const direction = `${found.comparison[0]}${found.step}`;
  if (direction === "<++") return { ...stepped, max: Math.max(stepped.min, Math.min(stepped.max, limit.max + slack)) };
  return direction === ">--"
    ? { ...stepped, min: Math.min(stepped.max, Math.max(stepped.min, limit.min - slack)) }
    : stepped;
}
