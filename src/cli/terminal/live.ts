import colors from "picocolors";
import type { DevState } from "../../dev/state.js";
import { InputError } from "../../support/errors.js";
import { count } from "../../support/words.js";
import type { Unit } from "../../targets/names.js";

export function describeChange(change: number, unit: Unit): string {
  if (change === 0) return "the same size as before the edit";
  const amount = count(Math.abs(change), unit);
  return `${change > 0 ? colors.yellow(`${amount} more`) : colors.green(`${amount} less`)} than before the edit`;
}

function describeState({ name, unit, budget, packed, isCurrent, problems }: DevState): string | undefined {
  if (problems.length > 0) return new InputError(...problems).message;
  if (!packed || !isCurrent) return undefined;
  const { size, change, isFinal } = packed;
  const parts = [
    count(size, unit) + (isFinal ? "" : " so far"),
    budget !== undefined && (size > budget ? colors.red(`${size - budget} over budget`) : `${budget - size} to spare`),
    change !== undefined && describeChange(change, unit),
  ];
  return `${name}: ${parts.filter(Boolean).join(", ")}`;
}

/** Repeats in the terminal each new size and problem that the live page shows. */
export class DevLog {
  private last: string | undefined;

  update(state: DevState): void {
    const text = describeState(state);
    if (text === undefined || text === this.last) return;
    this.last = text;
    if (state.problems.length > 0) console.error(text);
    else console.log(text);
  }
}
