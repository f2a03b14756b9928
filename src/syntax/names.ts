import type * as ES from "estree";
import { type Identifier, isFunction, isLoop, type Node, statementsOf, stemOf } from "./ast.js";
import { clone, forEachChild, walk } from "./walk.js";

export const RESERVED_WORDS: ReadonlySet<string> = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof var void while with yield`.split(/\s+/),
);

/** Hands out variable names that nothing else in the program has. */
export class Names {
  private readonly counts = new Map<string, number>();
  private readonly taken = new Set<string>();

  /** Keeps every name in a tree from being handed out. */
  avoid(root: Node): void {
    walk(root, (node) => {
      if (node.type === "Identifier") this.taken.add(node.name);
    });
  }

  fresh(like: string): string {
    const stem = stemOf(like).replace(/[^\w$]/g, "_");
    let count = this.counts.get(stem) ?? 0;
    while (this.taken.has(`${stem}$${++count}`));
    this.counts.set(stem, count);
    return `${stem}$${count}`;
  }

  /** A copy of some code with new names for the variables declared inside it. */
  duplicate<T extends Node>(root: T): T {
    const copy = clone(root);
    const renamed = new Map<string, string>();
    const rename = (name: string): string => {
      renamed.set(name, this.fresh(name));
      return renamed.get(name) as string;
    };
    walk(copy, (node) => {
      if (isFunction(node) || isLoop(node)) node.locals = node.locals.map(rename);
      for (const { name } of bindingsOf(node)) rename(name);
    });
    walk(copy, (node) => {
      if (node.type === "Identifier") node.name = renamed.get(node.name) ?? node.name;
    });
    return copy;
  }
}

/** The variables that a pattern assigns to. */
export function targetsOf(pattern: Node | null | undefined): Identifier[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern];
    case "AssignmentPattern":
      return targetsOf(pattern.left);
    case "RestElement":
      return targetsOf(pattern.argument);
    case "Property":
      return targetsOf(pattern.value);
    case "ArrayPattern":
      return pattern.elements.flatMap(targetsOf);
    case "ObjectPattern":
      return pattern.properties.flatMap(targetsOf);
    default:
      return [];
  }
}

/** The parameters of a function or a `catch`. Any other node has none. */
export function parametersOf(node: Node): ES.Pattern[] {
  if (node.type === "CatchClause") return node.param ? [node.param] : [];
  return "params" in node ? node.params : [];
}

/** The variables that a node declares by naming them: parameters, its own name, a `let` or a caught error. */
export function bindingsOf(node: Node): Identifier[] {
  switch (node.type) {
    case "ArrowFunctionExpression":
      return node.params.flatMap(targetsOf);
    case "FunctionExpression":
      return [node.id, ...node.params].flatMap(targetsOf);
    case "ClassExpression":
      return targetsOf(node.id);
    case "CatchClause":
      return targetsOf(node.param);
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => targetsOf(id));
    default:
      return [];
  }
}

export interface Binding {
  name: string;
  /** Whether a function inside the one that declares it mentions it. */
  captured: boolean;
  mentions: number;
}

interface Scope {
  bindings: Map<string, Binding>;
  /** How many functions enclose it. */
  depth: number;
  parent?: Scope;
}

/** The variables that `var` declares in a function's body or a script. */
export function hoistedVariables(body: Node): Identifier[] {
  const found: Identifier[] = [];
  walk(body, (node) => {
    if (node.type === "VariableDeclaration" && node.kind === "var") found.push(...bindingsOf(node));
    return !isFunction(node) && node.type !== "FunctionDeclaration";
  });
  return found;
}

export function lexicalVariables(statements: readonly (Node | null | undefined)[]): Identifier[] {
  return statements.flatMap((node) => {
    if (node?.type === "VariableDeclaration") return node.kind === "var" ? [] : bindingsOf(node);
    return node?.type === "FunctionDeclaration" || node?.type === "ClassDeclaration" ? targetsOf(node.id) : [];
  });
}

/** The variables that a script, or the body of a function, declares for the whole of itself. */
export function bodyVariables(body: Node): Identifier[] {
  return [...hoistedVariables(body), ...lexicalVariables(statementsOf(body) ?? [])];
}

/**
 * Resolves every name by the rules of a module, and gives each variable a name of its own. Class declarations
 * and field initialisers must already be expressions. A name in `keep` stays as it is on its first declaration.
 */
export function makeNamesUnique(program: ES.Program, names: Names, keep: ReadonlySet<string>): Map<string, Binding> {
  const all = new Map<string, Binding>();
  const open = (parent: Scope | undefined, declared: Identifier[], depth = parent?.depth ?? 0): Scope => {
    const bindings = new Map<string, Binding>();
    for (const { name } of declared) {
      if (bindings.has(name)) continue;
      const binding = {
        name: keep.has(name) && !all.has(name) ? name : names.fresh(name),
        captured: false,
        mentions: 0,
      };
      bindings.set(name, binding);
      all.set(binding.name, binding);
    }
    return { bindings, depth, parent };
  };
  const visitChildren = (node: Node, scope: Scope): void => forEachChild(node, (child) => visit(child, scope));

  function visitFunction(node: ES.Function, outer: Scope): void {
    const own = node.type === "FunctionExpression" ? open(outer, targetsOf(node.id), outer.depth + 1) : outer;
    if (node.type !== "ArrowFunctionExpression" && node.id) visit(node.id, own);
    const parameters = open(own, node.params.flatMap(targetsOf), outer.depth + 1);
    const body = open(
      parameters,
      bodyVariables(node.body).filter(({ name }) => !parameters.bindings.has(name)),
    );
    for (const parameter of node.params) visit(parameter, parameters);
    visitChildren(node.body, body);
  }

  function visit(node: Node, scope: Scope): void {
    switch (node.type) {
      case "Identifier":
        for (let from: Scope | undefined = scope; from; from = from.parent) {
          const binding = from.bindings.get(node.name);
          if (!binding) continue;
          node.name = binding.name;
          binding.captured ||= from.depth !== scope.depth;
          binding.mentions++;
          return;
        }
        return;
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        visitFunction(node, scope);
        return;
      case "SwitchStatement": {
        visit(node.discriminant, scope);
        const inner = open(scope, lexicalVariables(node.cases.flatMap(({ consequent }) => consequent)));
        for (const clause of node.cases) visit(clause, inner);
        return;
      }
      default: {
        const declared = declaredBy(node);
        visitChildren(node, declared.length > 0 ? open(scope, declared) : scope);
      }
    }
  }

  visitChildren(program, open(undefined, bodyVariables(program)));
  return all;
}

/** The variables that a block, a loop, a class or a `catch` declares for its inside. */
export function declaredBy(node: Node): Identifier[] {
  switch (node.type) {
    case "BlockStatement":
      return lexicalVariables(node.body);
    case "ForStatement":
      return lexicalVariables([node.init]);
    case "ForInStatement":
    case "ForOfStatement":
      return lexicalVariables([node.left]);
    case "ClassExpression":
    case "CatchClause":
      return bindingsOf(node);
    default:
      return [];
  }
}
