/** What a page's classic scripts do with global names, which decides how a later one can be joined to them. */
import type { AnyNode, FunctionDeclaration, Program } from "acorn";
import { WINDOW_ALIASES } from "../../analysis/browser/globals.js";
import { namesDeclared, namesIn, variablesOf } from "../../pack/eval-safety/reading.js";
import { nodesOf, parentsIn, propertyName, withParents } from "../../syntax/nodes.js";

/** The nodes of a script that are outside any function. */
type Outermost = ReadonlySet<AnyNode>;

export function isFunction(node: AnyNode): boolean {
  return node.type.includes("Function");
}

export function lexicalNames(node: AnyNode): string[] {
  return node.type === "ClassDeclaration" && node.id ? [node.id.name] : namesDeclared(node, "lexical");
}

export function functionsOf({ body }: Program): FunctionDeclaration[] {
  return body.filter((node) => node.type === "FunctionDeclaration");
}

function isWindow(node: AnyNode, outermost: Outermost): boolean {
  return node.type === "ThisExpression"
    ? outermost.has(node)
    : node.type === "Identifier" && WINDOW_ALIASES.has(node.name);
}

/** What the scripts so far have done with each global name. */
export class Earlier {
  readonly lexical = new Set<string>();
  readonly declared = new Set<string>();
  /** Stored, or asked about with `typeof`, neither of which throws if the name is missing. */
  readonly probed = new Set<string>();
  /** Used as a property of the window, which `let`, `const` and `class` do not make. */
  readonly onWindow = new Set<string>();
  readonly mentioned = new Set<string>();
  /** Assigned to anywhere. A function that does so may be called as its script loads. */
  private readonly stored = new Set<string>();
  /** The names of members, any of which may be the window's once that is handed on. */
  private readonly members = new Set<string>();
  private passesWindow = false;
  /** Looked for with `in`, or mentioned in a `try` as the script loads. Either can tell a missing name from an undefined one. */
  private readonly sought = new Set<string>();
  /** Mentioned outside any function. */
  readonly loaded = new Set<string>();

  add(program: Program): void {
    for (const name of program.body.flatMap(lexicalNames)) this.lexical.add(name);
    for (const name of [...variablesOf(program), ...functionsOf(program).map(({ id }) => id.name)])
      this.declared.add(name);
    const outermost = new Set(nodesOf(program, (node) => !isFunction(node) && node.type !== "ClassBody"));
    for (const [node, parent] of withParents(program)) {
      this.noteWindow(node, parent, outermost);
      this.noteSought(node, outermost);
      if (/^(?:Assignment|ForIn|ForOf)/.test(node.type) && "left" in node && node.left.type !== "MemberExpression")
        for (const target of namesIn(node.left)) this.stored.add(target);
      if (node.type !== "Identifier") continue;
      const isStored = parent?.type === "AssignmentExpression" && parent.left === node && outermost.has(node);
      if (isStored || (parent?.type === "UnaryExpression" && parent.operator === "typeof")) this.probed.add(node.name);
      this.mentioned.add(node.name);
      if (outermost.has(node)) this.loaded.add(node.name);
    }
  }

  private noteWindow(node: AnyNode, parent: AnyNode | undefined, outermost: Outermost): void {
    const name = parent?.type === "MemberExpression" && parent.object === node ? propertyName(parent) : "";
    if (isWindow(node, outermost) && name) this.onWindow.add(name);
    else if (isWindow(node, outermost) || (node.type === "ThisExpression" && name)) this.passesWindow = true;
    this.members.add(node.type === "Literal" ? String(node.value) : propertyName(node));
  }

  private noteSought(node: AnyNode, outermost: Outermost): void {
    if (node.type === "BinaryExpression" && node.operator === "in") {
      if (node.left.type === "Literal" && isWindow(node.right, outermost)) this.sought.add(String(node.left.value));
    } else if (node.type === "TryStatement" && outermost.has(node)) {
      const code = [...parentsIn(node.block).keys()].filter((inner) => outermost.has(inner));
      const own = new Set(code.flatMap(lexicalNames));
      for (const inner of code) if (inner.type === "Identifier" && !own.has(inner.name)) this.sought.add(inner.name);
    }
  }

  /** Whether they may have found a global to be missing, which a declaration in the same script would hide. */
  mayHaveMissed(name: string): boolean {
    return this.sought.has(name) && !this.declared.has(name) && !this.stored.has(name);
  }

  /** Whether a global may have been given a value, or been looked for. */
  mayHaveUsed(name: string): boolean {
    const { declared, probed, onWindow, stored, members } = this;
    return (
      [declared, probed, onWindow, stored].some((names) => names.has(name)) || (this.passesWindow && members.has(name))
    );
  }
}
