/** Rewrites what only sloppy code may say, so that it means the same by the rules of a module, which the passes follow. */
import type * as ES from "estree";
import { type Expression, isFunction, type Node, type Statement, statementsOf } from "../../syntax/ast.js";
import { block, identifier } from "../../syntax/make.js";
import { declaredBy, lexicalVariables, type Names, parametersOf, targetsOf } from "../../syntax/names.js";
import { forEachChild, mapChildren, walk } from "../../syntax/walk.js";

export function variable(name: string, init: Expression): Statement {
  const declarator = { type: "VariableDeclarator", id: identifier(name), init } as const;
  return { type: "VariableDeclaration", kind: "var", declarations: [declarator] };
}

export function isAnyFunction(node: Node): node is ES.Function & Node {
  return isFunction(node) || node.type === "FunctionDeclaration";
}

export function startsStrictCode(node: Node): boolean {
  if (node.type === "ClassDeclaration" || node.type === "ClassExpression") return true;
  const body = isAnyFunction(node) ? node.body : node.type === "Program" ? node : undefined;
  return statementsOf(body)?.some((item) => "directive" in item && item.directive === "use strict") ?? false;
}

/** Visits the sloppy part of a classic script, parents first. */
export function walkSloppy(program: ES.Program, visit: (node: Node) => void): void {
  walk(program, (node) => {
    if (startsStrictCode(node)) return false;
    visit(node);
  });
}

function rename(root: Node, from: string, to: string): void {
  walk(root, (node) => {
    if (node.type === "Identifier" && node.name === from) node.name = to;
    // The key of `{ from }` keeps its name.
    else if (node.type === "Property" && node.shorthand && (node.key as ES.Identifier).name === from)
      Object.assign(node, { shorthand: false, key: identifier(from) });
  });
}

/** `if (a) function f() {}` has a block of its own, and the label in `l: function f() {}` means nothing. */
function freeDeclarations(node: Node): void {
  const unlabelled = (child: Node): Node => (child.type === "LabeledStatement" ? unlabelled(child.body) : child);
  mapChildren(node, (child) => {
    const inner = unlabelled(child);
    if (inner.type !== "FunctionDeclaration") return undefined;
    return node.type === "IfStatement" ? block([inner]) : inner;
  });
}

/**
 * `{ function f() {} }` → `{ function g() {} var f = g }`. A function in a block is also copied to a variable of the
 * enclosing function, when its declaration is reached, unless a parameter or a `let` on the way has its name.
 */
function shareBlockFunctions(owner: ES.Function | ES.Program, names: Names): void {
  const body = owner.type === "Program" ? owner : owner.body;
  const visit = (node: Node, hidden: readonly ES.Identifier[]): void => {
    if (isAnyFunction(node) || node.type === "ClassBody") return;
    const parts = node.type === "SwitchStatement" ? node.cases : node.type === "BlockStatement" ? [node] : [];
    const lists = parts.map((part) => statementsOf(part) as Statement[]);
    const isPlainCatch = node.type === "CatchClause" && node.param?.type === "Identifier";
    const own = node.type === "SwitchStatement" ? lexicalVariables(lists.flat()) : isPlainCatch ? [] : declaredBy(node);
    const declarations = lists.flat().filter((item) => item.type === "FunctionDeclaration");
    const shared = declarations
      .filter(({ async, generator, id }) => !async && !generator && !hidden.some(({ name }) => name === id.name))
      .map((item) => [item, item.id.name] as const);
    // Its own name hides nothing from an inner block once it has a new one, so note the names first.
    const inner = [...hidden, ...own.map(({ name }) => identifier(name))];
    forEachChild(node, (child) => visit(child, inner));
    for (const [{ id }, name] of shared) {
      const fresh = id.name === name ? names.fresh(name) : undefined;
      if (fresh) for (const part of parts) rename(part, name, fresh);
    }
    for (const [item, name] of shared) {
      const list = lists.find((each) => each.includes(item)) as Statement[];
      list.splice(list.indexOf(item) + 1, 0, variable(name, identifier(item.id.name)));
    }
  };
  const lexical = lexicalVariables((statementsOf(body) ?? []).filter(({ type }) => type !== "FunctionDeclaration"));
  forEachChild(body, (child) => visit(child, [...parametersOf(owner).flatMap(targetsOf), ...lexical]));
}

/** Of `function (a, a)`, only the last can be named. */
function separateParameters({ params }: ES.Function, names: Names): void {
  for (const [index, item] of params.entries()) {
    const isHidden = (later: Node): boolean => "name" in later && "name" in item && later.name === item.name;
    if (params.slice(index + 1).some(isHidden)) params[index] = identifier(names.fresh("unused"));
  }
}

export function lowerSloppy(program: ES.Program, names: Names): void {
  walkSloppy(program, freeDeclarations);
  walkSloppy(program, (node) => {
    if (isAnyFunction(node)) separateParameters(node, names);
    if (isAnyFunction(node) || node.type === "Program") shareBlockFunctions(node, names);
  });
}
