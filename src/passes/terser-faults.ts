/** The constructs that terser 5 gets wrong even with the few rewrites that terser.ts allows it. */
import type * as ES from "estree";
import { awaitsResult, isNamed, keyName, type Node, stringOf } from "../syntax/ast.js";
import { bodyVariables, targetsOf } from "../syntax/names.js";
import { contains, walk, walkOwn } from "../syntax/walk.js";

/** terser reads or prints these as other code, so it must not see the program at all. */
export function isMisread(node: Node): boolean {
  // A field named `async` at the end of a line becomes part of the next member.
  if (node.type === "PropertyDefinition") return !node.value && /^(?:async|get|set|static)$/.test(keyName(node) ?? "");
  // A directive with an escape becomes a statement, so that a "use strict" after it no longer counts.
  return "directive" in node && String(node.directive).includes("\\");
}

/** Whether an expression may change an object, and so the text or the number that the object converts to. */
function mayChangeObject(root: Node): boolean {
  const isMath = (callee: Node): boolean => callee.type === "MemberExpression" && isNamed(callee.object, "Math");
  const acts = (node: Node): boolean =>
    node.type === "CallExpression"
      ? !isMath(node.callee)
      : /^(?:Assignment|Update|New|TaggedTemplate|Await|Yield)Expression$/.test(node.type) ||
        (node.type === "UnaryExpression" && node.operator === "delete");
  return contains(root, acts, walkOwn);
}

function isSurelyPrimitive({ type }: Node): boolean {
  return /^(?:Literal|TemplateLiteral|(?:Unary|Update|Binary)Expression)$/.test(type);
}

/**
 * `-(a * f())` → `-a * f()` and `a + ("" + f())` → `a + "" + f()` convert `a` before the call instead of after it,
 * and `"" + a + ("" + f())` → `a + ("" + f())` does the reverse. That shows if `a` is an array that `f` changes.
 */
function movesConversion(node: Node): boolean {
  if (node.type === "UnaryExpression" && "+-".includes(node.operator)) {
    let product = node.argument;
    for (; product.type === "BinaryExpression" && /^[*/%]$/.test(product.operator); product = product.left as never) {
      if (!isSurelyPrimitive(product.left) && mayChangeObject(product.right)) return true;
    }
  }
  if (node.type !== "BinaryExpression" || node.operator !== "+") return false;
  const { left, right } = node;
  const converted = left.type === "BinaryExpression" && stringOf(left.left) === "" ? left.right : left;
  const mayBeKnownAsText = !/^(?:Call|Member|New|Update)Expression$/.test(right.type);
  return !isSurelyPrimitive(converted) && mayBeKnownAsText && mayChangeObject(right);
}

/** Whether terser's compressor may change what a program does. Its printer and its renaming are still right. */
export function isMiscompressed(program: Node): boolean {
  const withComputedKeys = new Set<string>();
  return contains(program, (node) => {
    // It takes a conversion to run no code, and `__proto__` to be a field like any other.
    const key = keyName(node) ?? stringOf(node) ?? "";
    if (key === "__proto__" || key === "toPrimitive") return true;
    if (node.type !== "MemberExpression" && (key === "valueOf" || key === "toString")) return true;
    // `var o = {a: 1, [key]: 2}; o.a = 3` → `var o = {a: (1, 3), [key]: 2}`, though the key may be "a".
    if (node.type === "VariableDeclarator" && node.init?.type === "ObjectExpression") {
      if (node.init.properties.some((item) => item.type === "Property" && item.computed))
        for (const { name } of targetsOf(node.id)) withComputedKeys.add(name);
    }
    if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      const { object } = node.left;
      if (object.type === "Identifier" && withComputedKeys.has(object.name)) return true;
      if (/^(?:valueOf|toString)$/.test(keyName(node.left) ?? "")) return true;
    }
    // `return undefined` → `return`, which in an async generator no longer waits.
    return awaitsResult(node) || movesConversion(node);
  });
}

/** terser keeps the variables that `eval` can see, but not the private members. */
export function mayEvaluatePrivate(program: Node): boolean {
  const isPrivate = (node: Node): boolean => keyName(node)?.startsWith("#") === true;
  return contains(program, (node) => isNamed(node, "eval")) && contains(program, isPrivate);
}

/** In `function (a = n) { let n }`, terser takes both for the inner `n`. Such names must not be shortened. */
export function misresolvedNames(program: Node): string[] {
  const names: string[] = [];
  walk(program, (node) => {
    const patterns = node.type === "CatchClause" ? [node.param] : "params" in node ? node.params : [];
    const computing = patterns.filter((pattern) => pattern && pattern.type !== "Identifier") as Node[];
    if (computing.length === 0) return;
    for (const { name } of bodyVariables((node as ES.CatchClause).body)) {
      if (computing.some((pattern) => contains(pattern, (part) => isNamed(part, name)))) names.push(name);
    }
  });
  return names;
}
