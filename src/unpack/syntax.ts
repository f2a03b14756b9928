import { type AnyNode, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Budget } from "./budget.js";

function parseAs(sourceType: "script" | "module", text: string, budget: Budget): Program | SyntaxError {
  try {
    return budget.parse(text, (code) =>
      parse(code, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true }),
    );
  } catch (error) {
    if (error instanceof SyntaxError) return error;
    throw error;
  }
}

/** The tree of a script or a module, or the parser's complaint. A dweet is the body of a function, so it may return. */
export function parseScript(text: string, budget: Budget): Program | SyntaxError {
  const script = parseAs("script", text, budget);
  const module =
    script instanceof SyntaxError && /\b(?:import|export|await)\b/.test(text) && parseAs("module", text, budget);
  return module && !(module instanceof SyntaxError) ? module : script;
}

export function isFunction(node: AnyNode): boolean {
  return /Function|Class/.test(node.type);
}

/** Visits every node, children first. `ancestors` ends with the node itself. */
export function visit(root: AnyNode, visitor: (node: AnyNode, ancestors: AnyNode[]) => void): void {
  fullAncestor(root, (node, _, ancestors) => visitor(node as AnyNode, ancestors as AnyNode[]));
}

/** The last word of a name: `eval` of both `eval` and `self.eval`. */
export function nameOf(node: AnyNode): string | undefined {
  if (node.type === "MemberExpression") return nameOf(node.property);
  if (node.type === "Literal" && typeof node.value === "string") return node.value;
  return node.type === "Identifier" ? node.name : undefined;
}

function targetsOf(node: AnyNode): (AnyNode | null | undefined)[] {
  switch (node.type) {
    case "AssignmentExpression":
    case "AssignmentPattern":
    case "ForInStatement":
    case "ForOfStatement":
      return [node.left];
    case "UpdateExpression":
    case "RestElement":
      return [node.argument];
    case "UnaryExpression":
      return node.operator === "delete" ? [node.argument] : [];
    case "VariableDeclarator":
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return [node.id];
    case "ArrayPattern":
      return node.elements;
    case "ObjectPattern":
      return node.properties.map((property) => (property.type === "Property" ? property.value : null));
    default:
      return [];
  }
}

/** What code that is passed over may do to a decoder. A property counts as a variable: it may be the window's. */
export interface Effects {
  assigns: Set<string>;
  /** The names that it leaves a function to assign at any later call. */
  assignsLater: Set<string>;
  calls: boolean;
  returns: boolean;
  /** It may run a string, or change what a built-in does. */
  anything: boolean;
}

export function effectsOf(root: AnyNode, budget: Budget): Effects {
  const effects: Effects = {
    assigns: new Set(),
    assignsLater: new Set(),
    calls: false,
    returns: false,
    anything: false,
  };
  visit(root, (node, ancestors) => {
    budget.step();
    for (const target of targetsOf(node)) {
      const name = target && nameOf(target);
      if (!name) continue;
      effects.assigns.add(name);
      if (ancestors.some(isFunction)) effects.assignsLater.add(name);
    }
    effects.returns ||= node.type === "ReturnStatement" && !ancestors.some(isFunction);
    effects.calls ||= /^(Call|New|Tagged)/.test(node.type);
    effects.anything ||= node.type !== "Literal" && /^(prototype|__proto__|eval|Function)$/.test(nameOf(node) ?? "");
  });
  return effects;
}
