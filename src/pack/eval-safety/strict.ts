/** In a script, strict `var` and `function` declarations make properties of the window. Under `eval` they do not. */
import type { AnyNode, Program } from "acorn";
import { WINDOW_ALIASES, WINDOW_NAMES } from "../../analysis/browser/globals.js";
import { nodesOf } from "../../syntax/nodes.js";
import { namesIn, outermostNodes, stringsIn, variablesOf, wordsOf } from "./reading.js";

export function isStrict(program: Program): boolean {
  return program.body.some((node) => node.type === "ExpressionStatement" && node.directive === "use strict");
}

/** The expressions that may be the window. A `self` that the program declares is some other object. */
function windowsIn(program: Program, nodes: AnyNode[]): Set<AnyNode> {
  const declared = new Set(nodes.flatMap((node) => (node.type === "VariableDeclarator" ? namesIn(node.id) : [])));
  const isAlias = (name: string): boolean => WINDOW_ALIASES.has(name) && !(name === "self" && declared.has(name));
  return new Set([
    ...nodes.filter((node) => node.type === "Identifier" && isAlias(node.name)),
    ...outermostNodes(program).filter((node) => node.type === "ThisExpression"),
  ]);
}

/** The names that the program may use as properties of the window. */
function windowProperties(program: Program): Set<string> {
  const nodes = nodesOf(program);
  const windows = windowsIn(program, nodes);
  const [direct, all]: string[][] = [[], []];
  for (const node of nodes) {
    if (node.type === "UnaryExpression") windows.delete(node.argument);
    if (node.type === "Property" && !node.computed) all.push(...namesIn(node.key));
    if (node.type !== "MemberExpression" || node.computed) continue;
    all.push(...namesIn(node.property));
    if (windows.delete(node.object)) direct.push(...namesIn(node.property));
  }
  // A window that is left is indexed or handed on, so any property or string may be meant for it.
  return windows.size > 0 ? wordsOf([...all, ...stringsIn(nodes)].join(" ")) : new Set(direct);
}

/** A name that a program declares, and that the browser or the program also knows as the window's. */
export function sharedWithWindow(program: Program): string | undefined {
  const variables = variablesOf(program);
  const functions = program.body.flatMap((node) => (node.type === "FunctionDeclaration" ? node.id.name : []));
  const properties = windowProperties(program);
  return (
    variables.find((name) => WINDOW_NAMES.has(name)) ??
    [...variables, ...functions].find((name) => properties.has(name))
  );
}
