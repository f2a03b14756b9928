/** The object literals that `Object.assign` copies onto one of the browser's objects. */
import type { Analysis } from "../../analysis/analysis.js";
import { isRecord, type RecordLiteral } from "../../analysis/records.js";
import { isFunction, keyName, type Node, staticCallArguments } from "../../syntax/ast.js";

export interface Assigned {
  call: Node;
  target: Node;
  source: Node;
  /** The target is an element's `style`. */
  isStyle: boolean;
  /** Every literal that may be the source. Nothing else is done with them. */
  records: RecordLiteral[];
}

/** An expression itself, or all that its function is given if it is the only read of a parameter. */
function givenAs({ scopes, flow }: Analysis, node: Node): Node[] | undefined {
  const variable = scopes.variableOf(node);
  if (!variable) return [node];
  const fn = variable.declaration;
  if (variable.kind !== "parameter" || !isFunction(fn) || variable.reads.length > 1 || variable.writes.length > 0)
    return undefined;
  const index = fn.params.findIndex(
    (it) => scopes.variableOf(it.type === "AssignmentPattern" ? it.left : it) === variable,
  );
  const parameter = fn.params[index];
  const given = parameter && flow.exclusiveCallsOf(fn)?.flatMap((call) => call.arguments[index] ?? []);
  return given && parameter.type === "AssignmentPattern" ? [...given, parameter.right] : given;
}

/** Every literal that an expression may be, if nothing else is done with those. */
export function recordsGivenAs(analysis: Analysis, node: Node): RecordLiteral[] | undefined {
  const records = givenAs(analysis, node);
  return records?.every(isRecord) ? records : undefined;
}

/** What a call of `Object.assign` with one source copies, if that is only ever one of some literals. */
export function assignedBy(analysis: Analysis, call: Node): Assigned | undefined {
  const [target, source, more] = staticCallArguments(call, "Object", "assign") ?? [];
  if (!source || more || analysis.flow.valueOf(target).sites.length > 0) return undefined;
  const records = recordsGivenAs(analysis, source);
  return records && { call, target, source, isStyle: keyName(target) === "style", records };
}

export function assignedRecords(analysis: Analysis): Assigned[] {
  return analysis.scopes.ofType("CallExpression").flatMap((call) => assignedBy(analysis, call) ?? []);
}
