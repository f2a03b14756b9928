/** Where control can go from a statement. */
import type { ExpressionStatement } from "estree";
import {
  type Call,
  type Expression,
  type Fn,
  isFunction,
  isLoop,
  literalOf,
  type Node,
  type Statement,
  statementsOf,
} from "./ast.js";
import { branch, conditional, literal, logical, sequence } from "./make.js";
import { flatten } from "./tidy.js";
import { contains, forEachChild, walk, walkOwn } from "./walk.js";

export type Jump = Extract<Node, { type: "BreakStatement" | "ContinueStatement" | "ReturnStatement" }>;

/** The `return`, `break` and `continue` statements that leave a piece of code. */
export function jumpsOutOf(root: Node): Jump[] {
  const jumps: Jump[] = [];
  const visit = (node: Node, breakable: boolean, looping: boolean, labels: string[]): void => {
    if (node.type === "ReturnStatement") jumps.push(node);
    else if (node.type === "BreakStatement" || node.type === "ContinueStatement") {
      const isInner = node.label
        ? labels.includes(node.label.name)
        : node.type === "BreakStatement"
          ? breakable
          : looping;
      if (!isInner) jumps.push(node);
    } else if (!node.type.endsWith("Expression")) {
      const inner = node.type === "LabeledStatement" ? [...labels, node.label.name] : labels;
      const breaks = breakable || isLoop(node) || node.type === "SwitchStatement";
      forEachChild(node, (child) => visit(child, breaks, looping || isLoop(node), inner));
    }
  };
  visit(root, false, false, []);
  return jumps;
}

/** False only if control cannot reach the end of a statement. */
export function canComplete(node: Statement): boolean {
  switch (node.type) {
    case "ReturnStatement":
    case "ThrowStatement":
    case "BreakStatement":
    case "ContinueStatement":
      return false;
    case "BlockStatement":
      return node.body.every(canComplete);
    case "IfStatement":
      return !node.alternate || canComplete(node.consequent) || canComplete(node.alternate);
    case "SwitchStatement":
      return (
        node.cases.every(({ test }) => test) ||
        node.cases.some((clause) => jumpsOutOf(clause).some(({ type }) => type === "BreakStatement")) ||
        node.cases[node.cases.length - 1].consequent.every(canComplete)
      );
    case "WhileStatement":
    case "ForStatement": {
      const isEndless = !node.test || Boolean(literalOf(node.test)?.value);
      return !isEndless || jumpsOutOf(node.body).some(({ type }) => type === "BreakStatement");
    }
    default:
      return true;
  }
}

export function isPause(node: Node): boolean {
  return (
    node.type === "AwaitExpression" || node.type === "YieldExpression" || (node.type === "ForOfStatement" && node.await)
  );
}

export function suspends(root: Node): boolean {
  return contains(root, isPause, walkOwn);
}

export function isContextual(node: Node): boolean {
  const { type } = node;
  return (
    type === "ThisExpression" ||
    type === "Super" ||
    type === "MetaProperty" ||
    (type === "Identifier" && node.name === "arguments")
  );
}

/** Visits the code that shares a function's `this` and `arguments`. */
export function walkSameThis(root: Node, visit: (node: Node) => unknown): void {
  walk(root, (node) => visit(node) !== false && (node === root || node.type !== "FunctionExpression"));
}

/** Whether code depends on the function around it, through `this`, `super`, `arguments` or `new.target`. */
export function usesContext(root: Node): boolean {
  return contains(root, isContextual, walkSameThis);
}

export function isSuperCall(node: Node): boolean {
  const inner = node.type === "ExpressionStatement" ? node.expression : node;
  return inner.type === "CallExpression" && inner.callee.type === "Super";
}

/** Whether a subclass's constructor calls `super` once, before any `this`, and does not return. Any other may throw. */
export function callsSuperPlainly({ params, body }: Fn): boolean {
  const index = body.body.findIndex(isSuperCall);
  if (index < 0 || jumpsOutOf(body).length > 0) return false;
  const call = (body.body[index] as ExpressionStatement).expression as Call;
  return (
    ![...params, ...body.body.slice(0, index), ...call.arguments].some(mentionsThis) &&
    !body.body.slice(index + 1).some((node) => contains(node, isSuperCall))
  );
}

function mentionsThis(root: Node): boolean {
  const isThis = ({ type }: Node): boolean => type === "ThisExpression" || type === "Super";
  return root.type !== "FunctionExpression" && contains(root, isThis, walkSameThis);
}

/** Whether a function can be an arrow that runs to its end when called. */
export function isPlainFunction(node: Node): boolean {
  if (!isFunction(node) || node.async || node.generator) return false;
  return node.type === "ArrowFunctionExpression" || (!node.id && !usesContext(node));
}

/**
 * The same statements with each of some jumps moved to the end of a branch, and what followed it moved into the
 * other branch, or undefined if both branches need that and `copy` gives no second one. Other parts are shared.
 */
function nestAfterJumps(
  statements: readonly Statement[],
  isWanted: (jump: Jump) => boolean,
  copy?: (rest: Statement[]) => Statement[] | undefined,
): Statement[] | undefined {
  const flat = statements.flatMap(flatten);
  const index = flat.findIndex((node) => jumpsOutOf(node).some(isWanted));
  if (index < 0) return flat;
  const node = flat[index];
  if (jumpsOutOf(node)[0] === node) return flat.slice(0, index + 1);
  if (node.type !== "IfStatement") return undefined;
  const rest = flat.slice(index + 1);
  const branches = [node.consequent, node.alternate].map((side) => statementsOf(side) ?? []);
  const again = rest.length > 0 && branches.every((side) => side.every(canComplete)) ? copy?.(rest) : rest;
  if (!again) return undefined;
  const [yes, no] = branches.map((side, at) =>
    nestAfterJumps(side.every(canComplete) ? [...side, ...(at ? again : rest)] : side, isWanted, copy),
  );
  return yes && no && [...flat.slice(0, index), branch(node.test, yes, no)];
}

/** Statements without some jumps, each of which only skipped the rest of them. `instead` gives what stands in for one. */
export function withoutJumps(
  statements: readonly Statement[],
  isWanted: (jump: Jump) => boolean,
  instead: (jump: Jump) => Statement[] = () => [],
  copy?: (rest: Statement[]) => Statement[] | undefined,
): Statement[] | undefined {
  const strip = (list: Statement[]): Statement[] => {
    const last = list.at(-1);
    if (!last || !jumpsOutOf(last).some(isWanted)) return list;
    if (last.type !== "IfStatement") return [...list.slice(0, -1), ...instead(last as Jump)];
    const [yes, no] = [last.consequent, last.alternate].map((side) => strip(statementsOf(side) ?? []));
    return [...list.slice(0, -1), branch(last.test, yes, no)];
  };
  const nested = nestAfterJumps(statements, isWanted, copy);
  return nested && strip(nested);
}

export function isReturn(jump: Jump): boolean {
  return jump.type === "ReturnStatement";
}

/**
 * Statements as one expression, if they are only expressions, branches and returns. It has the value returned;
 * where there is none, that is `undefined` with `needsValue` and anything without. The parts are shared, not copied.
 */
export function toExpression(statements: readonly Statement[], needsValue: boolean): Expression | undefined {
  const nested = nestAfterJumps(statements, isReturn);
  if (!nested) return undefined;
  const parts: Expression[] = [];
  for (const node of nested) {
    if (node.type === "ReturnStatement") return sequence([...parts, node.argument ?? literal(undefined)]);
    if (node.type === "ExpressionStatement") parts.push(node.expression);
    else if (node.type !== "IfStatement") return undefined;
    else {
      const hasValue = needsValue && jumpsOutOf(node).length > 0;
      const [yes, no] = [node.consequent, node.alternate].map((side) => statementsOf(side) ?? []);
      const [consequent, alternate] = [toExpression(yes, hasValue), toExpression(no, hasValue)];
      if (!consequent || !alternate) return undefined;
      if (hasValue) return sequence([...parts, conditional(node.test, consequent, alternate)]);
      if (no.length === 0) parts.push(logical("&&", node.test, consequent));
      else
        parts.push(
          yes.length === 0 ? logical("||", node.test, alternate) : conditional(node.test, consequent, alternate),
        );
    }
  }
  return sequence(needsValue ? [...parts, literal(undefined)] : parts);
}

/** Whether some code is free of the statements that no expression can stand for. */
export function isSimple(node: Node): boolean {
  return !contains(node, ({ type }) => /^(?:For|While|DoWhile|Switch|Try|Throw|Labeled)/.test(type));
}
