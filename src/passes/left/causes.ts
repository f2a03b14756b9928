/** Why a property keeps its name, in words for the program's author. */
import type { Analysis } from "../../analysis/analysis.js";
import { keyName, type Node, stemOf } from "../../syntax/ast.js";

/** Each is a cause and its fix. `%` stands for the name of a member or a function. */
export const CAUSES = {
  computed: [
    "This looks a member up by a key that is computed at run time.",
    "Name the member, make the key a number as in `list[+i]`, or use a Map.",
  ],
  listed: ["This lists, tests or deletes an object's keys.", "Name the members one by one, or use an array or a Map."],
  copied: ["This copies members from or to something that may be the browser's.", "Name the members one by one."],
  prototype: [
    "This may change the built-in prototypes, or make objects in a way that is not followed.",
    "Use a class or a plain function.",
  ],
  builtIn: ["`%` is given the object, and may see all its names.", "Give it only the values that it needs."],
  call: ["The object is passed to `%`, which may be any function.", "Call the program's own function by its name."],
  stored: [
    "The object is stored on something that may be the browser's.",
    "Keep it in a variable or in an object of your own.",
  ],
  paused: ["The object passes through a generator or an exception.", "Hand it over in a variable."],
  base: [
    "This class extends something that is not known to be one of the program's.",
    "Hold that object in a field instead.",
  ],
  mixed: [
    "This may be one of the program's objects or a value of another kind.",
    "Keep each kind in its own variable, field or array.",
  ],
  tangled: [
    "Too many kinds of object may reach the same variables and calls to follow them all.",
    "Keep each kind in its own variable, field or array.",
  ],
  unseen: ["The page runs code that is not part of the program.", "Import that code, and call it by name."],
  other: ["The object is not followed from here on.", "Pass it only through variables, fields, arrays and calls."],
} as const;

type Cause = [kind: keyof typeof CAUSES, subject?: string];

function shown(node: Node): string {
  if (node.type === "Identifier") return stemOf(node.name);
  return node.type === "MemberExpression" ? `.${keyName(node) ?? "[…]"}` : "a value";
}

function describeCall({ flow }: Analysis, node: Node, callee: Node): Cause {
  const { tag } = flow.valueOf(callee.type === "MemberExpression" ? callee.object : callee);
  if (callee.type !== "MemberExpression") return [tag ? "builtIn" : "call", shown(callee)];
  const path = (tag && !tag.startsWith("<") ? tag : "") + shown(callee);
  if (/^Object\.(?:keys|entries|hasOwn)$|\.hasOwnProperty$/.test(path)) return ["listed"];
  if (path === "Object.assign") return ["copied"];
  return [tag || flow.methodsOf(node) ? "builtIn" : "call", path];
}

/** What the code that pins a name does to it. */
export function describeCause(analysis: Analysis, node: Node): Cause {
  if (analysis.naming.isTangled) return ["tangled"];
  if (node === analysis.naming.obstacle) return [node.type === "Program" ? "unseen" : "prototype"];
  switch (node.type) {
    case "Identifier":
      return ["stored"];
    case "MemberExpression":
    case "Property":
      if (node.computed) return ["computed"];
      return [analysis.scopes.isTarget(node) ? "stored" : "mixed"];
    case "NewExpression":
    case "CallExpression":
      return describeCall(analysis, node, node.callee);
    case "ForInStatement":
    case "BinaryExpression":
    case "UnaryExpression":
      return ["listed"];
    case "RestElement":
    case "SpreadElement":
      return ["copied"];
    case "ClassExpression":
      return [node.superClass ? "base" : "other"];
    default:
      return [/^(?:Yield|Throw|Function)/.test(node.type) ? "paused" : "other"];
  }
}
