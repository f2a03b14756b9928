/** Where a number ends up, through arithmetic, variables, fields, arguments and results. */
import type { AnyNode } from "acorn";
import type { Analysis } from "../../analysis/analysis.js";
import { isOnly, NUMERIC } from "../../analysis/flow/value.js";
import { Use } from "../../analysis/use.js";
import { type Call, hasSpread, isFunction, isNamed, keyName, type Node } from "../../syntax/ast.js";
import { reachesOnly } from "../helpers/texts.js";
import type { Source } from "./source.js";

/**
 * `angle` is the argument of a sine, `order` a side of `<`, `shown` a number that the browser draws or plays, and `arc` an
 * angle of one. `scaled` says that it is multiplied on the way.
 * `exact` is anything in which a last bit may count, such as an index or `===`, or that cannot be followed.
 */
export type Destination = "angle" | "arc" | "order" | "shown" | "colour" | "style" | "scaled" | "exact";

export type Step = Node | Destination;

const SMOOTH = /^(?:abs|min|max|sqrt|cbrt|hypot|atan2?|tanh|exp|log)$/;

function readsOfField({ scopes }: Analysis, name: string | undefined): Step[] {
  if (name === undefined) return ["exact"];
  return [
    ...scopes
      .ofType("MemberExpression")
      .filter((node) => keyName(node) === name && !(scopes.isTarget(node) && scopes.isPlainTarget(node))),
    ...scopes
      .ofType("ObjectPattern")
      .flatMap(({ properties }) =>
        properties.flatMap((field) => (field.type === "Property" && keyName(field) === name ? field.value : [])),
      ),
  ];
}

/** What may read a value that is stored in a target. */
function storedIn(analysis: Analysis, target: Node): Step[] {
  const { scopes, flow, uses } = analysis;
  if (target.type === "AssignmentPattern") return storedIn(analysis, target.left);
  const variable = scopes.variableOf(target);
  if (variable) return [...variable.reads];
  if (target.type !== "MemberExpression") return ["exact"];
  const { sites } = flow.valueOf(target.object);
  // The size of a canvas is cut to a whole number.
  const isSetting = sites.length === 0 && !/^(?:width|height)$/.test(keyName(target) ?? "");
  if (isSetting) return [uses.ofTarget(target) === Use.number ? "shown" : "exact"];
  const isPlain =
    sites.length > 0 && sites.every(({ escaped, dynamic, kind }) => !escaped && !dynamic && kind === "object");
  return readsOfField(analysis, isPlain ? keyName(target) : undefined);
}

function passedTo(analysis: Analysis, call: Call, argument: Node): Step[] {
  const { flow, uses } = analysis;
  const name = keyName(call.callee) ?? "";
  const activity = flow.activityOf(call);
  const index = (call.arguments as Node[]).indexOf(argument);
  if (!activity || index < 0 || hasSpread(call.arguments)) return ["exact"];
  if (call.callee.type === "MemberExpression" && isNamed(call.callee.object, "Math"))
    return [/^(?:sin|cos|tan)$/.test(name) ? "angle" : SMOOTH.test(name) ? call : "exact"];
  if (!activity.callsOther && activity.targets.length > 0) {
    const isPlain = activity.targets.every((fn) => fn.params[index] && !flow.isIndirect(fn));
    return isPlain ? activity.targets.flatMap((fn) => storedIn(analysis, fn.params[index])) : ["exact"];
  }
  const isShown = /^<?(?:Canvas|Path2D|Audio|WebGL)/.test(flow.methodsOf(call)?.[0].owner ?? "");
  if (!isShown || !(uses.of(argument) & Use.number) || /Data$|^draw[AE]/.test(name)) return ["exact"];
  return [(name === "arc" && index > 2) || (name === "ellipse" && index > 4) ? "arc" : "shown"];
}

function inText({ scopes, uses }: Analysis, part: Node): Destination {
  let text = part;
  for (let outer = scopes.parentOf(text); outer?.type === "BinaryExpression"; outer = scopes.parentOf(text))
    text = outer;
  if (reachesOnly(uses.of(text), Use.colour | Use.inStyle | Use.inGradient)) return "colour";
  return reachesOnly(uses.of(text), Use.cssValues | Use.declarations) ? "style" : "exact";
}

export function stepsFrom(analysis: Analysis, node: Node): Step[] {
  const { scopes, flow } = analysis;
  const parent = scopes.parentOf(node);
  // A name in a pattern stands for the variable that it fills.
  if ((scopes.isTarget(node) && scopes.isPlainTarget(node)) || node.type === "AssignmentPattern")
    return storedIn(analysis, node);
  switch (parent?.type) {
    case "ExpressionStatement":
      return [];
    case "UnaryExpression":
      return [/^[-+]$/.test(parent.operator) ? parent : "exact"];
    case "UpdateExpression":
      return [parent];
    case "BinaryExpression":
      if (/^[<>]=?$/.test(parent.operator)) return ["order"];
      if (parent.operator === "+" && !isOnly(flow.valueOf(parent), NUMERIC) && flow.valueOf(parent).texts?.length !== 0)
        return [inText(analysis, parent)];
      if (/^[-+]$/.test(parent.operator)) return [parent];
      return /^[*/]$/.test(parent.operator) || (parent.operator === "**" && parent.left === node)
        ? [parent, "scaled"]
        : ["exact"];
    case "TemplateLiteral":
      return [inText(analysis, parent)];
    case "ConditionalExpression":
      return [parent.test === node ? "exact" : parent];
    case "LogicalExpression":
      return [parent.right === node || parent.operator === "??" ? parent : "exact"];
    case "SequenceExpression":
      return parent.expressions.at(-1) === node ? [parent] : [];
    case "AssignmentPattern":
      return [parent];
    case "AssignmentExpression":
      if (!/^[-+*/]?=$/.test(parent.operator)) return ["exact"];
      return [parent, ...storedIn(analysis, parent.left), /[*/]/.test(parent.operator) ? "scaled" : parent];
    case "Property": {
      const site = flow.siteOf(scopes.parentOf(parent) as Node);
      const isPlain = site && !site.escaped && !site.dynamic && parent.value === node;
      return isPlain ? readsOfField(analysis, keyName(parent)) : ["exact"];
    }
    case "ReturnStatement": {
      const fn = scopes.ownerOf(parent);
      const isPlain = isFunction(fn) && !fn.async && !fn.generator && !flow.escapes(fn) && !flow.isIndirect(fn);
      return isPlain ? flow.callersOf(fn).map((call) => (call.type === "CallExpression" ? call : "exact")) : ["exact"];
    }
    case "CallExpression":
      return passedTo(analysis, parent, node);
    default:
      return ["exact"];
  }
}

export function destinationsOf(source: Source, node: AnyNode): Set<Destination> {
  const seen = new Set<Step>([source.twinOf(node) ?? "exact"]);
  for (const step of seen) {
    if (step === "exact") break;
    if (typeof step !== "string") for (const next of stepsFrom(source.analysis, step)) seen.add(next);
  }
  return new Set([...seen].filter((step) => typeof step === "string"));
}
