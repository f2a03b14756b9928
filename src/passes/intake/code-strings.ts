/** Code in a constant string is code. This puts it in the tree, where the passes can follow it. */
import type * as ES from "estree";
import { unlessThrown } from "../../support/unless-thrown.js";
import { type Expression, isNamed, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { call, identifier } from "../../syntax/make.js";
import { bodyVariables, type Names } from "../../syntax/names.js";
import { startOf } from "../../syntax/origins.js";
import { parseProgram } from "../../syntax/parse.js";
import { contains, transform, walk } from "../../syntax/walk.js";

export const TIMERS = ["setTimeout", "setInterval"];

function constantText(node: Node | undefined): string | undefined {
  return node?.type === "TemplateLiteral" && node.quasis.length === 1
    ? (node.quasis[0].value.cooked ?? undefined)
    : stringOf(node);
}

/** A text's tree, all of which counts as standing where its string does. */
function parsedAt(place: Node, text: string): ES.Program | undefined {
  const program = unlessThrown(() => parseProgram(text));
  if (!program || contains(program, (node) => isNamed(node, "eval") || node.type === "WithStatement")) return undefined;
  walk(program, (node) => Object.assign(node, { start: startOf(place) }));
  return program;
}

/** Whether a name is only ever called, so that nothing declares or replaces it. */
function isOnlyCalled(program: ES.Program, name: string): boolean {
  let others = 0;
  walk(program, (node) => {
    if (isNamed(node, name)) others++;
    if ((node.type === "CallExpression" || node.type === "NewExpression") && isNamed(node.callee, name)) others--;
  });
  return others === 0;
}

/** `eval("a + b")` → `a + b`, and in a classic script `setTimeout("tick()")` and `Function("a", "return a")` too. */
export function parseCodeStrings(program: ES.Program, isModule: boolean, names: Names): void {
  const isGlobal = (node: Node, ...some: string[]): boolean =>
    some.some((name) => isNamed(node, name) && isOnlyCalled(program, name));
  const added: ES.Program["body"] = [];
  /** Such code sees only the top level, so it is declared there. */
  const declared = (place: Node, body: string): Expression | undefined => {
    const name = names.fresh("code");
    const [declaration] = parsedAt(place, `function ${name}() {${body}\n}`)?.body ?? [];
    if (!declaration) return undefined;
    names.avoid(declaration);
    added.push(declaration);
    return identifier(name);
  };

  transform(program, (node) => {
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return undefined;
    const { callee } = node;
    const texts = node.arguments.map(constantText);
    const [first] = texts;
    if (first === undefined || ("optional" in node && node.optional)) return undefined;
    if (node.type === "CallExpression" && texts.length === 1 && isGlobal(callee, "eval")) {
      const [only, second] = parsedAt(node, first)?.body ?? [];
      if (only?.type !== "ExpressionStatement" || second) return undefined;
      names.avoid(only);
      // The comma keeps `eval("a.b")()` from giving the call a `this`.
      return { type: "SequenceExpression", expressions: [{ type: "Literal", value: 0 }, only.expression] };
    }
    if (isModule) return undefined;
    const isOfWindow = callee.type === "MemberExpression" && isNamed(callee.object, "window");
    if (isOfWindow ? TIMERS.includes(keyName(callee) ?? "") : isGlobal(callee, ...TIMERS)) {
      const code = parsedAt(node, first);
      // What such code declares is a global, and `arguments` would be the new function's.
      const isPlain = code && bodyVariables(code).length === 0 && !/\b(?:function|arguments)\b/.test(first);
      node.arguments[0] = (isPlain && declared(node, first)) || node.arguments[0];
    } else if (!texts.includes(undefined) && isGlobal(callee, "Function")) {
      const [parameters, body] = [texts.slice(0, -1).join(), texts.at(-1)];
      // Each half must be valid by itself, or `Function("/*", "*/) {")` would pass.
      const isValid = [`(function (${parameters}\n) {})`, `(function () {${body}\n})`].every((half) =>
        parsedAt(node, half),
      );
      const maker = isValid && declared(node, `return function (${parameters}\n) {${body}\n}`);
      if (maker) return call(maker);
    }
    return undefined;
  });
  program.body.push(...added);
}
