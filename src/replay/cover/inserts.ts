import { type AnyNode, type Node, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { type Edit, withEdits } from "../../support/edits.js";
import { unlessThrown } from "../../support/unless-thrown.js";

/** Every global that rewritten code calls starts with this. */
export const PREFIX = "$golf";
export const HOOKS = { code: `${PREFIX}Code`, evaluator: `${PREFIX}Eval` };

/** Calls whose first argument may be code. */
const TAKES_CODE = /^(eval|setTimeout|setInterval)$/;
const WINDOW = /^(window|self|top|globalThis)$/;

/** A script, a module or the body of a function. Gives nothing for anything else, and the page then gets its own SyntaxError. */
export function parseLeniently(code: string): Program | undefined {
  const parseAs = (sourceType: "script" | "module"): Program | undefined =>
    unlessThrown(() => parse(code, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true }));
  return parseAs("script") ?? parseAs("module");
}

/** Text to put into code. A wrap goes outside the earlier ones that it touches, so visit children first. */
export class Inserts {
  private readonly inserts: (Edit & { order: number })[] = [];

  constructor(private readonly code: string) {}

  before(at: number, text: string): void {
    this.inserts.push({ start: at, end: at, order: Number.MAX_SAFE_INTEGER - this.inserts.length, text });
  }

  wrap({ start, end }: Node, before: string, after: string): void {
    this.before(start, before);
    this.inserts.push({ start: end, end, order: this.inserts.length, text: after });
  }

  apply(): string {
    this.inserts.sort((a, b) => a.start - b.start || a.order - b.order);
    return withEdits(this.code, this.inserts);
  }
}

function globalName(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  const isOfWindow =
    node.type === "MemberExpression" && node.object.type === "Identifier" && WINDOW.test(node.object.name);
  return isOfWindow && !node.computed ? globalName(node.property) : "";
}

/** Has the code that `node` evaluates rewritten too. A direct `eval` stays direct, and so keeps its scope. */
function followCode(node: AnyNode, parent: AnyNode | undefined, inserts: Inserts): void {
  if (node.type === "CallExpression" || node.type === "NewExpression") {
    const name = globalName(node.callee);
    const code = name === "Function" ? node.arguments.at(-1) : TAKES_CODE.test(name) ? node.arguments[0] : undefined;
    if (code && code.type !== "SpreadElement") inserts.wrap(code, `${HOOKS.code}((`, "))");
  } else if (globalName(node) === "eval") {
    const isCalled = parent?.type === "CallExpression" && parent.callee === node;
    const isKeyOrTarget =
      parent?.type === "Property" || (parent?.type === "AssignmentExpression" && parent.left === node);
    if (!isCalled && !isKeyOrTarget) inserts.wrap(node, `${HOOKS.evaluator}(`, ")");
  }
}

/** Rewrites `code` by what `visit` inserts. It sees every node after its children. */
export function rewrite(code: string, program: Program, visit: (node: AnyNode, inserts: Inserts) => void): string {
  const inserts = new Inserts(code);
  fullAncestor(program, (node, _, ancestors) => {
    followCode(node as AnyNode, ancestors.at(-2) as AnyNode, inserts);
    visit(node as AnyNode, inserts);
  });
  return inserts.apply();
}
