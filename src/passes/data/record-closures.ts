import { UNDEFINED } from "../../analysis/flow/value.js";
import { Frequency } from "../../analysis/frequency.js";
import { passageInto } from "../../analysis/order.js";
import { type Family, findFamilies } from "../../analysis/properties.js";
import type { RecordLiteral } from "../../analysis/records.js";
import type { Variable } from "../../analysis/scopes.js";
import {
  type Expression,
  isMethodCall,
  isNamed,
  isTypeof,
  keyName,
  type Member,
  type Node,
  type Script,
  stemOf,
} from "../../syntax/ast.js";
import { arrow, assign, call, identifier, member, returning, statement } from "../../syntax/make.js";
import { transform } from "../../syntax/walk.js";
import { isInRun, isSteadyIn, type Run, runAround, variablesOf } from "../helpers/closed-runs.js";
import { canOrderFields, plainLiteralsOf } from "../helpers/record-families.js";
import type { Context, Pass } from "../pass.js";

/** A closure boxes its numbers, so code that runs more often than this in a frame keeps its records. */
const MOST_RUNS = 1000;
/** With fewer uses of fields, the two functions cost more than the dots. */
const FEWEST_ACCESSES = 8;

interface Plan {
  names: string[];
  literals: RecordLiteral[];
  accesses: Member[];
  /** The variable through which every field is used, and the statements that do so. */
  item: Variable;
  run: Run;
  own: Variable[];
  given: Variable[];
}

/** Whether nothing can tell that one of a family's objects has become a function. */
function hidesItsKind({ scopes, flow }: Context, { sites }: Family): boolean {
  const asked = [
    ...scopes.ofType("UnaryExpression").flatMap((node) => (isTypeof(node) ? node.argument : [])),
    ...scopes.ofType("BinaryExpression").flatMap((node) => (node.operator === "instanceof" ? node.left : [])),
  ];
  return !asked.some((node) => flow.valueOf(node).sites.some((site) => sites.includes(site)));
}

function planFor(context: Context, family: Family): Plan | undefined {
  const { scopes, flow } = context;
  const mentions = [...family.own.values()].flat();
  const accesses = mentions.filter((node) => node.type === "MemberExpression");
  const item = scopes.variableOf(accesses[0]?.object);
  if (!item || accesses.length < FEWEST_ACCESSES || family.fixed.size > 0) return undefined;
  const isPlain = (node: Member): boolean =>
    isNamed(node.object, item.name) &&
    !node.computed &&
    !scopes.isInChain(node) &&
    !(scopes.parentOf(node)?.type === "UnaryExpression" && scopes.isTarget(node));
  const literals = accesses.every(isPlain) ? plainLiteralsOf(context, mentions) : undefined;
  if (!literals || !hidesItsKind(context, family)) return undefined;
  const names = literals[0].properties.map(keyName) as string[];
  const isWhole = (literal: RecordLiteral): boolean =>
    literal.properties.length === family.own.size && canOrderFields(context, literal, names);
  const run = literals.every(isWhole) ? runAround(context, accesses) : undefined;
  if (!run || !isSteadyIn(context, run, item)) return undefined;
  // The run would fail on a missing record only if it came to a field, and the call always does.
  const isReached = accesses.some((node) => passageInto(context, run.statements[0], node)?.isCertain);
  if (flow.valueOfVariable(item).kinds & ~(isReached ? UNDEFINED : 0)) return undefined;
  if (item.reads.filter((read) => isInRun(context, run, read)).length !== accesses.length) return undefined;
  const variables = variablesOf(context, run);
  if (!variables || new Frequency(context).runsOf(run.statements[0]) > MOST_RUNS) return undefined;
  const given = variables.given.filter((variable) => variable !== item);
  return { names, literals, accesses, item, run, own: variables.own, given };
}

/** The list that every new record is pushed to, if there is one that never changes for another. */
function listOf({ scopes, flow }: Context, literals: readonly Node[]): string | undefined {
  const lists = literals.map((literal) => {
    const push = scopes.parentOf(literal);
    const isPush = isMethodCall(push, "push") && push.arguments.length === 1 && !scopes.isInChain(push);
    return isPush && flow.isOwnArray(push.callee.object) ? scopes.variableOf(push.callee.object) : undefined;
  });
  const [list] = lists;
  const isOne = list && lists.every((it) => it === list) && scopes.isSingle(list) && scopes.isConstant(list);
  return isOne ? list.name : undefined;
}

function rewrite(context: Context, { names, literals, accesses, item, run, own, given }: Plan): void {
  const { scopes, script } = context;
  const fields = new Map(names.map((name) => [name, context.names.fresh("field")]));
  const parameters = new Map(given.map(({ name }) => [name, context.names.fresh(name)]));
  const maker = context.declare("make", script);
  const list = listOf(context, literals);
  for (const node of accesses) context.replace(node, identifier(fields.get(keyName(node) as string) as string));
  // A literal inside another is replaced first, so that the outer one's values are up to date.
  for (const literal of scopes.ofType("ObjectExpression").flatMap((node) => literals.filter((it) => it === node))) {
    const values = names.map((name) => literal.properties.find((it) => keyName(it) === name)?.value as Expression);
    context.replace(list ? (scopes.parentOf(literal) as Node) : literal, call(identifier(maker), ...values));
  }

  const use = call(identifier(item.name), ...[...parameters.keys()].map(identifier));
  const renamed = (node: Node): Node | undefined =>
    node.type === "Identifier" && parameters.has(node.name)
      ? identifier(parameters.get(node.name) as string)
      : undefined;
  const body = run.list
    .splice(run.start, run.statements.length, run.returns ? returning(use) : statement(use))
    .map((part) => transform(part, renamed));
  for (const { name, declaration } of own) {
    const holder = declaration as Script;
    holder.locals = holder.locals.filter((local) => local !== name);
  }
  const locals = own.map(({ name }) => name);
  const closure = arrow([...parameters.values()].map(identifier), body, locals);
  const result = list ? call(member(identifier(list), "push"), closure) : closure;
  script.body.unshift(statement(assign(maker, arrow([...fields.values()].map(identifier), [returning(result)]))));
}

/**
 * `list.push({x: 1, speed: 2})` and `item.x += item.speed` → `make = (x, speed) => list.push(() => x += speed)`,
 * `make(1, 2)` and `item()`. The records' fields must all be used in one run of statements, which becomes the closure.
 */
export const recordClosures: Pass = {
  name: "record-closures",
  description: "Turns records into closures, where one piece of code uses all their fields",
  run(context) {
    if (context.scopes.ofType("ObjectExpression").length === 0) return;
    for (const family of findFamilies(context.flow)) {
      const plan = planFor(context, family);
      if (plan && context.decide(`closure ${stemOf(plan.item.name)}`, plan.literals.length > 1))
        return rewrite(context, plan);
    }
  },
};
