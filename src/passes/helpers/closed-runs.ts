/** Finding a run of statements that can move into a function at the top of the program, and what it must take along. */
import { passageBetween, statementOf } from "../../analysis/order.js";
import type { Variable } from "../../analysis/scopes.js";
import { canPause, isFunction, isLoop, type Node, type Statement, statementsOf } from "../../syntax/ast.js";
import { isReturn, jumpsOutOf, suspends, usesContext } from "../../syntax/control.js";
import { walk } from "../../syntax/walk.js";
import type { Context } from "../pass.js";

export interface Run {
  /** The block that holds the statements, and the place of the first in it. */
  list: Statement[];
  start: number;
  statements: Statement[];
  /** Whether it ends its function, and may give the result. */
  returns: boolean;
}

/** The fewest neighbouring statements that hold some nodes, if nothing ties them to the function or the loop that they are in. */
export function runAround(context: Context, nodes: readonly Node[]): Run | undefined {
  const { scopes } = context;
  const holder = [...scopes.ancestorsOf(nodes[0])].find(
    (it) => statementsOf(it) && nodes.every((node) => scopes.isWithin(node, it)),
  );
  const list = statementsOf(holder);
  if (!holder || !list || scopes.isStrict(holder) || context.effects.guarded.has(nodes[0])) return undefined;
  const holdsSome = (it: Statement): boolean => nodes.some((node) => scopes.isWithin(node, it));
  const start = list.findIndex(holdsSome);
  const least = list.slice(start, list.findLastIndex(holdsSome) + 1);
  const returns = least.some((it) => jumpsOutOf(it).length > 0);
  const statements = returns ? list.slice(start) : least;
  if (returns && !isFunction(scopes.parentOf(holder))) return undefined;
  const isTied = (it: Statement): boolean => suspends(it) || usesContext(it) || !jumpsOutOf(it).every(isReturn);
  return statements.some(isTied) ? undefined : { list, start, statements, returns };
}

export function isInRun({ scopes }: Context, { statements }: Run, node: Node): boolean {
  return statements.some((it) => scopes.isWithin(node, it));
}

/** Whether a variable has a value when a run starts, and keeps it for as long as the run or its closures can look. */
export function isSteadyIn(context: Context, run: Run, variable: Variable): boolean {
  const { scopes } = context;
  const { owner, writes, kind } = variable;
  const [first] = run.statements;
  if (writes.some((write) => scopes.ownerOf(write) !== owner || isInRun(context, run, write))) return false;
  if (!scopes.isConstant(variable) && (context.outlives(variable) || (isFunction(owner) && canPause(owner))))
    return false;
  const comesFirst = (write: Node): boolean => {
    const store = scopes.parentOf(write) as Node;
    const loop = statementOf(context, write);
    const isHead = loop && isLoop(loop) && (store === loop || ("init" in loop && loop.init === store));
    return isHead ? scopes.isWithin(first, loop.body) : passageBetween(context, store, first) !== undefined;
  };
  return kind === "parameter" || writes.some(comesFirst);
}

/**
 * The variables of the surrounding functions and loops that a run mentions: those that only it needs, and those that it
 * only reads. Undefined if there is any other kind.
 */
export function variablesOf(context: Context, run: Run): { own: Variable[]; given: Variable[] } | undefined {
  const { scopes, liveness } = context;
  const outer = new Set<Variable>();
  for (const statement of run.statements) {
    walk(statement, (node) => {
      const variable = scopes.variableOf(node);
      if (variable && !scopes.isSingle(variable) && !isInRun(context, run, variable.declaration)) outer.add(variable);
    });
  }
  const isOwn = (variable: Variable): boolean =>
    variable.kind !== "parameter" &&
    "locals" in variable.declaration &&
    variable.owner === scopes.ownerOf(run.statements[0]) &&
    [...variable.reads, ...variable.writes].every((node) => isInRun(context, run, node)) &&
    !context.outlives(variable) &&
    !liveness.isLiveBefore(variable, run.statements[0]);
  const own = [...outer].filter((variable) => variable.kind !== "self" && isOwn(variable));
  const given = [...outer].filter((variable) => !own.includes(variable));
  return given.every((variable) => isSteadyIn(context, run, variable)) ? { own, given } : undefined;
}
