/**
 * Passes drop parameters that are not used, and the search adds some to declare variables. A rest parameter stops both,
 * and changes nothing itself, so it is given to each function whose list of parameters the program can see.
 */
import type * as ES from "estree";
import type { Analysis } from "../../analysis/analysis.js";
import { HOST } from "../../analysis/flow/value.js";
import { type Fn, isFunction, isNamed, isStore, keyName, type Node } from "../../syntax/ast.js";
import { walkSameThis } from "../../syntax/control.js";
import { identifier } from "../../syntax/make.js";
import type { Names } from "../../syntax/names.js";
import { contains } from "../../syntax/walk.js";

/** Entries are sloppy code, which ties `arguments` to simple parameters. */
function tiedFunctions({ scopes }: Analysis): Fn[] {
  const isTied = (fn: Fn): boolean =>
    fn.type === "FunctionExpression" &&
    !scopes.isStrict(fn) &&
    fn.params.length > 0 &&
    fn.params.every(({ type }) => type === "Identifier") &&
    contains(fn, (node) => isNamed(node, "arguments"), walkSameThis);
  return scopes.globals.has("arguments") ? scopes.functions.filter(isTied) : [];
}

/** The functions whose `length` may be read, under a name that is also called or that is given a function. */
function measuredFunctions(analysis: Analysis): Fn[] {
  const { scopes } = analysis;
  const labelOf = (node: Node): string | undefined => scopes.variableOf(node)?.name ?? keyName(node);
  const called = new Set(scopes.ofType("CallExpression").map(({ callee }) => labelOf(callee)));
  const storesFunction = (node: Node | undefined): boolean => isStore(node) && isFunction(node.right);
  const namesFunction = (node: Node): boolean => {
    const variable = scopes.variableOf(node);
    return variable?.kind === "self" || (variable?.writes ?? []).some((name) => storesFunction(scopes.parentOf(name)));
  };
  return scopes.ofType("MemberExpression").flatMap((node) => {
    if (keyName(node) !== "length" || node.object.type === "Super") return [];
    const isCalled = labelOf(node.object) !== undefined && called.has(labelOf(node.object));
    if (!isCalled && !isFunction(node.object) && !namesFunction(node.object)) return [];
    const { flow } = analysis;
    const { kinds, sites } = flow.valueOf(node.object);
    const mayBeAny = kinds & HOST && scopes.variableOf(node.object);
    return mayBeAny
      ? scopes.functions.filter((fn) => flow.escapes(fn))
      : sites.map((site) => site.node).filter(isFunction);
  });
}

export function fixParameters(analysis: Analysis, names: Names): void {
  for (const fn of new Set([...tiedFunctions(analysis), ...measuredFunctions(analysis)])) {
    const { kind } = analysis.scopes.parentOf(fn) as ES.Property;
    const isInitialiser = analysis.scopes.parentOf(fn)?.type === "PropertyDefinition";
    if (kind === "get" || kind === "set" || isInitialiser || fn.isStrict || fn.params.at(-1)?.type === "RestElement")
      continue;
    fn.params.push({ type: "RestElement", argument: identifier(names.fresh("rest")) });
  }
}
