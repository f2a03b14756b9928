import type * as ES from "estree";
import { commute, isHarmless } from "../../analysis/effects.js";
import { hasDistinctNames, isRecord, type RecordLiteral } from "../../analysis/records.js";
import { type Expression, type Fn, keyName, type Member, type PlainCall, stemOf } from "../../syntax/ast.js";
import { isPlainFunction } from "../../syntax/control.js";
import { identifier, literal, member } from "../../syntax/make.js";
import type { Context, Pass } from "../pass.js";

/** Each field of a named record is one more member read at every call. A literal's fields are written there anyway. */
const MOST_FIELDS = 4;

/** Whether a literal's values can be worked out in any order, and those that the function does not read not at all. */
function isLoose({ effects }: Context, record: RecordLiteral, names: readonly string[]): boolean {
  const own = record.properties.map(({ value }) => effects.of(value));
  return (
    hasDistinctNames(record) &&
    own.every((it, index) => isHarmless(it) || names.includes(keyName(record.properties[index]) as string)) &&
    own.every((it, index) => own.slice(0, index).every((earlier) => commute(it, earlier)))
  );
}

function split(context: Context, fn: Fn, calls: PlainCall[], index: number): boolean {
  const { scopes, flow, effects } = context;
  const parameter = scopes.variableOf(fn.params[index]);
  if (!parameter || parameter.writes.length > 0 || !context.isListed(parameter) || context.outlives(parameter))
    return false;
  const { kinds, sites } = flow.valueOfVariable(parameter);
  if (kinds || !sites.every((site) => site.kind === "object" && !site.escaped && site.methods.size === 0)) return false;
  const accesses = parameter.reads.map((read) => scopes.parentOf(read) as Member);
  const isFieldRead = (access: Member, at: number): boolean =>
    access.type === "MemberExpression" &&
    access.object === parameter.reads[at] &&
    !access.computed &&
    !scopes.isTarget(access) &&
    !scopes.isCallee(access) &&
    !scopes.isInChain(access);
  if (accesses.length === 0 || !accesses.every(isFieldRead)) return false;
  const names = [...new Set(accesses.map((access) => keyName(access) as string))];
  const given = calls.map((call): Expression | undefined => call.arguments[index]);
  // The fields are read before the call now, so nothing from there on may change them.
  const reading = {
    ...effects.of(...accesses),
    reads: accesses.reduce((bits, access) => bits | effects.ofOwn(access).reads, 0n),
  };
  if (names.length > MOST_FIELDS && !given.every(isRecord)) return false;
  if (!calls.every((call) => commute(reading, effects.of(call)))) return false;
  if (!given.every((node) => node?.type === "Identifier" || (isRecord(node) && isLoose(context, node, names))))
    return false;
  // It pays where it frees a record that is otherwise only a name for its fields.
  const frees = given.some((node) => {
    const variable = scopes.variableOf(node);
    return (
      !variable ||
      (variable.writes.length > 0 &&
        variable.writes.every((write) => isRecord((scopes.parentOf(write) as ES.AssignmentExpression).right)))
    );
  });
  if (!frees || !context.decide(`split ${stemOf(parameter.name)} ${names.join()}`, true)) return false;

  // The fields that are given least often come last, where a call can leave them out.
  const absences = (name: string): number =>
    given.filter((node) => isRecord(node) && !node.properties.some((item) => keyName(item) === name)).length;
  names.sort((a, b) => absences(a) - absences(b));
  const scalars = names.map((name) => context.names.fresh(`${stemOf(parameter.name)}_${name}`));
  for (const access of accesses) context.replace(access, identifier(scalars[names.indexOf(keyName(access) as string)]));
  fn.params.splice(index, 1, ...scalars.map(identifier));
  for (const call of calls) {
    const whole = call.arguments[index];
    const fieldOf = (name: string): Expression =>
      isRecord(whole)
        ? (whole.properties.findLast((item) => keyName(item) === name)?.value ?? literal(undefined))
        : member(context.duplicate(whole), name);
    call.arguments.splice(index, 1, ...names.map(fieldOf));
    context.edited(call);
  }
  return true;
}

/** `hits = r => r.x + r.y; hits(paddle)` → `hits = (x, y) => x + y; hits(paddle.x, paddle.y)`. */
export const splitParameters: Pass = {
  name: "split-parameters",
  description: "Passes a record's fields in place of the record",
  run(context) {
    const { scopes, flow } = context;
    context.prepare("effects");
    for (const fn of scopes.functions) {
      const calls = isPlainFunction(fn) ? flow.exclusiveCallsOf(fn) : undefined;
      if (calls?.length) fn.params.some((_, index) => split(context, fn, calls, index));
    }
  },
};
