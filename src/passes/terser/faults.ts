/** The constructs that terser 5 gets wrong even with the few rewrites that index.ts allows it. */
import type * as ES from "estree";
import { awaitsResult, isNamed, isStore, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { bodyVariables, parametersOf } from "../../syntax/names.js";
import { contains, walk, walkOwn } from "../../syntax/walk.js";

/** terser reads or prints these as other code, so it must not see the program at all. */
export function isMisread(node: Node): boolean {
  // A field named `async` at the end of a line becomes part of the next member.
  if (node.type === "PropertyDefinition") return !node.value && /^(?:async|get|set|static)$/.test(keyName(node) ?? "");
  // `{__proto__}` makes a field and `{__proto__: __proto__}` sets the prototype, but either may be printed for the other.
  if (isNamed(node, "__proto__")) return true;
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

/** terser takes a conversion to run no code, and `__proto__` to be a field like any other. */
function isSpecialMember(node: Node): boolean {
  const defined =
    node.type === "AssignmentExpression" ? node.left : node.type === "MemberExpression" ? undefined : node;
  return (
    /^(?:__proto__|toPrimitive)$/.test(keyName(node) ?? stringOf(node) ?? "") ||
    /^(?:valueOf|toString)$/.test((defined && keyName(defined)) ?? "")
  );
}

/** `var o = {a: 1, [key]: 2}; o.a = 3` → `var o = {a: (1, 3), [key]: 2}`, though the later key may be "a" too. */
function storesToRepeatedKey(program: Node): boolean {
  const holders = new Set<string>();
  return contains(program, (node) => {
    if (node.type === "VariableDeclarator" && node.id.type === "Identifier" && node.init?.type === "ObjectExpression") {
      const keys = node.init.properties.map(keyName);
      if (keys.includes(undefined) || new Set(keys).size < keys.length) holders.add(node.id.name);
    }
    const object = node.type === "AssignmentExpression" && node.left.type === "MemberExpression" && node.left.object;
    return object && object.type === "Identifier" && holders.has(object.name);
  });
}

/** Whether terser's compressor may change what a program does. Its printer and its renaming are still right. */
export function isMiscompressed(program: Node): boolean {
  const isWrong = (node: Node): boolean =>
    isSpecialMember(node) ||
    movesConversion(node) ||
    // `return undefined` → `return`
    awaitsResult(node) ||
    // `x = x` → `x`, which no longer throws for a constant.
    (isStore(node) && isNamed(node.right, node.left.name));
  return contains(program, isWrong) || storesToRepeatedKey(program);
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
    const computing = parametersOf(node).filter(({ type }) => type !== "Identifier");
    if (computing.length === 0) return;
    for (const { name } of bodyVariables((node as ES.CatchClause).body)) {
      if (computing.some((pattern) => contains(pattern, (part) => isNamed(part, name)))) names.push(name);
    }
  });
  return names;
}
