/** Why an object is out of the analysis's sight, in words for the program's author. */
import type { Analysis } from "../../analysis/analysis.js";
import { OBJECT_PROTOTYPE_NAMES } from "../../analysis/browser/globals.js";
import type { Site } from "../../analysis/flow/sites.js";
import { HOST } from "../../analysis/flow/value.js";
import { getOrInsert } from "../../support/maps.js";
import { isFunction, keyName, type Node, stemOf } from "../../syntax/ast.js";

/** Each is a cause and its fix. `%` stands for the name of a member or a function. */
export const CAUSES = {
  computed: [
    "This looks a member up by a key that is computed at run time.",
    "Name the member, or use an array or a Map.",
  ],
  index: [
    "This array's index may be a string, so its items are not followed.",
    "Make the index a number, as in `list[+i]`.",
  ],
  listed: ["This lists, tests or deletes an object's keys.", "Name the members one by one, or use an array or a Map."],
  rest: ["This `...` copies members without naming them.", "Name the members one by one."],
  compared: ["`==` may convert an object to a number or a string here.", "Compare with `===` or `!==`."],
  prototype: ["Objects that are made with a prototype are not followed.", "Write this as a class."],
  member: ["`%` is not followed on this kind of object.", "Keep the value in a variable or in a plain object."],
  builtIn: ["`%` is given the object, and may see all its names.", "Give it only the values that it needs."],
  method: ["`%` is not followed.", "Use a loop, an arrow function or a plain call here."],
  call: ["The object is passed to `%`, which may be any function.", "Call the program's own function by its name."],
  receiver: [
    "`%` may be called on something that is not one of the program's objects, such as a 0 that stands for none.",
    "Use `undefined` for a missing object, and keep each kind in its own variable or field.",
  ],
  stored: [
    "The object is stored on something that may be the browser's.",
    "Keep it in a variable or in an object of your own.",
  ],
  converted: [
    "An object may be converted to a number or a string here.",
    "Keep objects and plain values in separate variables, fields and arrays.",
  ],
  paused: ["The object passes through a promise, a generator or an exception.", "Hand it over in a variable."],
  hook: [
    "A member named `%` may be called unasked, so its object is not followed.",
    "Rename it, and call it by that name.",
  ],
  base: [
    "This class extends something that is not known to be one of the program's.",
    "Hold that object in a field instead.",
  ],
  defined: [
    "This class or object has a computed key, or members that hide one another.",
    "Give each member a plain name of its own.",
  ],
  mixed: [
    "This may be one of the program's objects or a value of another kind.",
    "Keep each kind in its own variable, field or array.",
  ],
  other: ["The object is not followed from here on.", "Pass it only through variables, fields, arrays and calls."],
} as const;

const TAKES_ANY_OBJECT =
  /^(?:console|JSON|Object|Reflect|Array|Promise)\b|^structuredClone$|postMessage$|^\.?(?:log|set|add|push)$/;
const MOST_STEPS = 12;

function shown(node: Node): string {
  if (node.type === "Identifier") return stemOf(node.name);
  return node.type === "MemberExpression" ? `.${keyName(node) ?? "[…]"}` : "a value";
}

export class Escapes {
  /** For each name, the escaped objects that have it. */
  private readonly owners = new Map<string, Site[]>();

  constructor(private readonly analysis: Analysis) {
    for (const site of analysis.flow.sites.filter(({ escaped }) => escaped))
      for (const name of [...site.fields.keys(), ...site.methods.keys()])
        getOrInsert(this.owners, name.replace(/^[gs]et /, ""), () => []).push(site);
  }

  /** The escape that makes an expression's value unknown, as far as names and definitions tell. */
  behind(node: Node | null | undefined, steps = 0): Node | undefined {
    const { scopes, flow } = this.analysis;
    if (!node || steps > MOST_STEPS) return undefined;
    const follow = (next: Node | null | undefined): Node | undefined => this.behind(next, steps + 1);
    if (node.type === "MemberExpression") {
      const { kinds, tag, sites } = flow.valueOf(node.object);
      const owners = kinds & HOST && !tag ? this.owners.get(keyName(node) ?? "") : undefined;
      return (sites.find(({ escaped }) => escaped) ?? owners?.[0])?.cause ?? follow(node.object);
    }
    if (node.type === "CallExpression" || node.type === "NewExpression") return follow(node.callee);
    if (node.type === "AssignmentExpression") return follow(node.right);
    if (node.type === "ThisExpression" || node.type === "Super")
      return flow.siteOf([...scopes.ancestorsOf(node)].find(({ type }) => type === "FunctionExpression") ?? node)
        ?.cause;
    const variable = scopes.variableOf(node);
    if (!variable || !(flow.valueOf(node).kinds & HOST)) return undefined;
    if (variable.kind === "parameter" && isFunction(variable.owner)) {
      const index = variable.owner.params.findIndex((parameter) => scopes.variableOf(parameter) === variable);
      const call = flow.callersOf(variable.owner).find((each) => "arguments" in each);
      return flow.siteOf(variable.owner)?.cause ?? follow(call?.arguments[index]);
    }
    const store = variable.writes.map((write) => scopes.parentOf(write) as Node).findLast((each) => "right" in each);
    return follow(store?.right);
  }

  /** One escape leads to others: what is passed to a method of an escaped object escapes too. This finds the first. */
  rootOf(cause: Node): Node {
    const seen = new Set<Node>();
    let root = cause;
    for (let next: Node | undefined = cause; next && !seen.has(next); next = this.earlierThan(next)) {
      seen.add(next);
      root = next;
    }
    return root;
  }

  private earlierThan(cause: Node): Node | undefined {
    const { flow } = this.analysis;
    if (cause.type === "ClassExpression" && cause.superClass) return flow.valueOf(cause.superClass).sites[0]?.cause;
    const part = cause.type === "AssignmentExpression" ? cause.left : "callee" in cause ? cause.callee : cause;
    const isUnknown = (node: Node): boolean => (flow.valueOf(node).kinds & HOST) !== 0 && !flow.valueOf(node).tag;
    const isOwnMember = part.type === "MemberExpression" && flow.valueOf(part.object).sites.length > 0;
    if (part.type === "MemberExpression" && part.computed && isOwnMember && isUnknown(part.property))
      return this.behind(part.property) ?? this.behind(part);
    return this.behind(part);
  }

  /** Whether an object is written for the browser to read by name, as the options of `fetch` are. */
  isOptions(site: Site): boolean {
    const { cause } = site;
    if (site.kind !== "object" || !cause || !("arguments" in cause)) return false;
    const [kind, subject = ""] = this.describe(cause);
    const isGiven = cause.arguments.some((item) => this.analysis.flow.valueOf(item).sites.includes(site));
    return isGiven && kind === "builtIn" && !TAKES_ANY_OBJECT.test(subject);
  }

  describe(node: Node): [kind: keyof typeof CAUSES, subject?: string] {
    const { flow } = this.analysis;
    switch (node.type) {
      case "AssignmentExpression":
        if (node.operator !== "=") return ["converted"];
        if (node.left.type !== "MemberExpression") return [node.left.type === "Identifier" ? "stored" : "listed"];
        return flow.valueOf(node.left.object).sites.length > 0 ? this.describe(node.left) : ["stored"];
      case "MemberExpression":
        if (keyName(node) === undefined)
          return [flow.valueOf(node.object).sites.some(({ kind }) => kind === "array") ? "index" : "computed"];
        return /^(?:prototype|__proto__)$/.test(keyName(node) ?? "") ? ["prototype"] : ["member", shown(node)];
      case "NewExpression":
      case "CallExpression": {
        const { callee } = node;
        const { sites, tag } = flow.valueOf(callee.type === "MemberExpression" ? callee.object : callee);
        if (callee.type !== "MemberExpression")
          return node.type === "NewExpression" && sites.length > 0
            ? ["prototype"]
            : [tag ? "builtIn" : "call", shown(callee)];
        if (keyName(callee) === undefined) return this.describe(callee);
        if (sites.length > 0) return ["method", shown(callee)];
        if (!tag && this.owners.has(keyName(callee) ?? "")) return ["receiver", shown(callee)];
        const path = (tag && !tag.startsWith("<") ? tag : "") + shown(callee);
        return /^Object\.(?:keys|values|entries)$/.test(path)
          ? ["listed"]
          : [tag || flow.methodsOf(node) ? "builtIn" : "call", path];
      }
      case "ForInStatement":
        return ["listed"];
      case "RestElement":
      case "SpreadElement":
        return ["rest"];
      case "BinaryExpression":
      case "UnaryExpression":
        if (/^[!=]=$/.test(node.operator)) return ["compared"];
        return [
          /^(?:in|delete)$/.test(node.operator) ? "listed" : node.operator === "instanceof" ? "prototype" : "converted",
        ];
      case "UpdateExpression":
      case "TemplateLiteral":
        return ["converted"];
      case "ObjectExpression":
      case "ClassExpression": {
        const items: Node[] = node.type === "ClassExpression" ? node.body.body : node.properties;
        const hook = items.map(keyName).find((name = "") => name !== "constructor" && OBJECT_PROTOTYPE_NAMES.has(name));
        if (hook) return ["hook", hook];
        return [
          node.type === "ClassExpression" && node.superClass && flow.valueOf(node.superClass).kinds
            ? "base"
            : "defined",
        ];
      }
      default:
        return [/^(?:Await|Yield|Throw|Return)/.test(node.type) ? "paused" : "other"];
    }
  }
}
