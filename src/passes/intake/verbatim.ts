/** Takes the pieces of the top level that hold an obstacle out of the tree, so that the passes can run on the rest. */
import type * as ES from "estree";
import type { Compiled } from "../../compile/compiled.js";
import {
  canPause,
  type Expression,
  isFunction,
  isNamed,
  type Node,
  statementsOf,
  type Unseen,
  verbatimName,
} from "../../syntax/ast.js";
import { isContextual } from "../../syntax/control.js";
import { block, call, identifier, statement } from "../../syntax/make.js";
import { bodyVariables } from "../../syntax/names.js";
import { startOf } from "../../syntax/origins.js";
import { contains, walk, walkOwn } from "../../syntax/walk.js";
import { minifyOnly } from "../terser/index.js";
import type { Obstacle } from "./obstacles.js";
import { isAnyFunction, startsStrictCode } from "./sloppy.js";

export interface Piece {
  obstacle: Obstacle;
  /** As it was written. */
  text: string;
}

const STRICT = '"use strict";';

function endOf(node: Node): number {
  return (node as Node & { end: number }).end;
}

/** The argument keeps terser from dropping or unwrapping the code. */
function shortened(expression: string): string {
  const code = minifyOnly(`_((${expression}\n))`).code.replace(/;$/, "");
  return code.slice(1);
}

/** Whether strict code would do something else as sloppy code, other than by throwing less. */
function needsStrictness(piece: Node): boolean {
  // The `this` of `this.name` would throw if it were missing, and a function's body is no block.
  const harmless = new Set<Node>();
  let isNeeded = false;
  walk(piece, (node) => {
    if (startsStrictCode(node)) return false;
    if (node.type === "MemberExpression" && !node.optional) harmless.add(node.object);
    if (isAnyFunction(node)) for (const item of statementsOf(node.body) ?? []) harmless.add(item);
    const differs = node.type === "ThisExpression" || (node.type === "FunctionDeclaration" && node !== piece);
    isNeeded ||= isNamed(node, "eval") || isNamed(node, "arguments") || (differs && !harmless.has(node));
  });
  return isNeeded;
}

/**
 * `(() => { … })()` → `…`, for a program that is nothing else, as a bundler's output is. One obstacle would otherwise
 * set all of it aside. Says whether it did so, in which case the names of the top level are private.
 */
export function unwrap(program: ES.Program): boolean {
  const [only, second] = program.body.filter((node) => !("directive" in node) && node.type !== "EmptyStatement");
  const value = only?.type === "ExpressionStatement" && !second ? only.expression : undefined;
  const run = value?.type === "UnaryExpression" ? value.argument : value;
  const fn = run?.type === "CallExpression" && run.arguments.length === 0 ? run.callee : undefined;
  if (!isFunction(fn) || fn.body.type !== "BlockStatement" || fn.params.length > 0 || canPause(fn)) return false;
  const within = (isBorder: (node: Node) => boolean) => (root: Node, visit: (node: Node) => unknown) =>
    walk(root, (node) => visit(node) !== false && !isBorder(node));
  const hasOwnThis = ({ type }: Node): boolean => /^(?:Function|ClassBody)/.test(type);
  const returns = contains(fn.body, ({ type }) => type === "ReturnStatement", within(isAnyFunction));
  if (returns || ("id" in fn && fn.id) || contains(fn.body, isContextual, within(hasOwnThis))) return false;
  program.body = [...program.body.filter((node) => "directive" in node), ...fn.body.body];
  return true;
}

/**
 * Puts a call of an unknown global in the place of each piece, and its text in `unseen`. Gives undefined if an obstacle
 * is in a statement that cannot stand apart, because it declares variables for the rest or cannot be kept strict.
 */
export function setAside(
  program: ES.Program,
  { linked: code, isModule }: Pick<Compiled, "linked" | "isModule">,
  obstacles: readonly Obstacle[],
  unseen: Unseen,
): Piece[] | undefined {
  const pieces: Piece[] = [];
  const obstacleIn = (node: Node): Obstacle | undefined =>
    obstacles.find(({ offset }) => startOf(node) <= offset && offset < endOf(node));
  const take = (node: Node): string => {
    const text = code.slice(startOf(node), endOf(node));
    pieces.push({ obstacle: obstacleIn(node) as Obstacle, text });
    return text;
  };
  const isStrict = isModule || startsStrictCode(program);
  const staysStrict = (node: Node): boolean => isStrict && needsStrictness(node);
  const standIn = (text: string): Expression => call(identifier(verbatimName(unseen.expressions.push(text) - 1)));
  const replaced = (node: Expression): Expression => {
    if (!obstacleIn(node)) return node;
    if (node.type === "SequenceExpression") return { ...node, expressions: node.expressions.map(replaced) };
    const text = take(node);
    return standIn(staysStrict(node) ? `${shortened(`() => {${STRICT}return (${text}\n)}`)}()` : shortened(text));
  };

  for (const [index, node] of program.body.entries()) {
    if (!obstacleIn(node)) continue;
    if (node.type === "ExpressionStatement") node.expression = replaced(node.expression);
    else if (node.type === "VariableDeclaration") {
      if (node.declarations.some(({ id }) => obstacleIn(id))) return undefined;
      for (const item of node.declarations) item.init &&= replaced(item.init);
    } else if (node.type === "FunctionDeclaration") {
      const isRepeated = bodyVariables(program).some((other) => other !== node.id && other.name === node.id.name);
      if (isRepeated) return undefined;
      const directive = staysStrict(node) ? STRICT : "";
      // Only a function with simple parameters may have the directive, and it would show in the function's text.
      if (directive && (obstacleIn(node)?.kind === "text" || node.params.some(({ type }) => type !== "Identifier")))
        return undefined;
      const [text, inBody] = [take(node), startOf(node.body) + 1 - startOf(node)];
      unseen.declarations.push(minifyOnly(text.slice(0, inBody) + directive + text.slice(inBody)).code);
      unseen.globals.push(node.id.name);
      program.body[index] = block([]);
    } else if (node.type === "ClassDeclaration") {
      const declarator = { type: "VariableDeclarator", id: node.id, init: standIn(shortened(take(node))) } as const;
      program.body[index] = { type: "VariableDeclaration", kind: "let", declarations: [declarator] };
    } else {
      const declares = (part: Node): boolean => part.type === "FunctionDeclaration" || isNamed(part, "eval");
      if (bodyVariables(node).length > 0 || contains(node, declares, walkOwn)) return undefined;
      program.body[index] = statement(
        standIn(`${shortened(`() => {${staysStrict(node) ? STRICT : ""}${take(node)}\n}`)}()`),
      );
    }
  }
  return pieces;
}
