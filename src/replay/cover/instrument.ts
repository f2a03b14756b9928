/** Puts counters into code: one for each basic block, and one for each outcome of a comparison. */
import type { AnyNode, Node, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import { type Inserts, PREFIX, rewrite } from "./inserts.js";

export const COUNTERS = `${PREFIX}Counts`;

const COMPARISON = /^([=!]==?|[<>]=?)$/;
/** Statements after which the next one is sure to run, errors and endless waits aside. */
const STRAIGHT = /^(Expression|Empty|Debugger)Statement$|Declaration$/;
/** What a call to the browser may cost, where reaching a counter costs 1. */
const CALL_WEIGHT = 40;

/** A statement, or an arm of `?:`, `&&`, `||` or `??`, and the counter that tells whether it ran. */
export interface Unit {
  start: number;
  end: number;
  counter: number;
}

export interface Instrumented {
  code: string;
  units: Unit[];
  /** For each of its counters, a guess at the work that one count stands for. */
  weights: number[];
}

class Instrumenter {
  readonly units: Unit[] = [];
  readonly weights: number[] = [];
  private readonly counterOf = new Map<Node, number>();

  constructor(
    private readonly code: string,
    private readonly firstCounter: number,
  ) {}

  visit(node: AnyNode, inserts: Inserts): void {
    switch (node.type) {
      case "Program":
      case "BlockStatement":
      case "StaticBlock":
        this.list(node.body, inserts);
        break;
      case "SwitchStatement":
        for (const { consequent } of node.cases) this.list(consequent, inserts);
        break;
      case "IfStatement":
        this.statement(node.consequent, inserts);
        if (node.alternate) this.statement(node.alternate, inserts);
        break;
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
      case "WhileStatement":
      case "DoWhileStatement":
      case "WithStatement":
        this.statement(node.body, inserts);
        break;
      case "ArrowFunctionExpression":
        if (node.expression) this.arm(node.body, inserts);
        break;
      case "ConditionalExpression":
        this.arm(node.consequent, inserts);
        this.arm(node.alternate, inserts);
        break;
      case "LogicalExpression":
        this.arm(node.right, inserts);
        break;
      case "BinaryExpression":
        if (COMPARISON.test(node.operator)) inserts.wrap(node, "(", `?(${this.count()},!0):(${this.count()},!1))`);
        break;
    }
  }

  /** Charges each method call, apart from `Math`'s, to the nearest counter around it. */
  weigh(program: Program): void {
    fullAncestor(program, (node, _, ancestors) => {
      const call = node as AnyNode;
      if (call.type !== "CallExpression" || call.callee.type !== "MemberExpression") return;
      if (call.callee.object.type === "Identifier" && call.callee.object.name === "Math") return;
      const owner = ancestors.findLast((outer) => this.counterOf.has(outer));
      if (owner) this.weights[(this.counterOf.get(owner) as number) - this.firstCounter] += CALL_WEIGHT;
    });
  }

  /** The code of a new counter. */
  private count(): string {
    return `${COUNTERS}[${this.firstCounter + this.weights.push(1) - 1}]++`;
  }

  /** Gives a node to the newest counter. */
  private add(node: Node): void {
    const counter = this.firstCounter + this.weights.length - 1;
    this.counterOf.set(node, counter);
    this.units.push({ start: node.start, end: node.end, counter });
  }

  private arm(node: Node, inserts: Inserts): void {
    inserts.wrap(node, `(${this.count()},`, ")");
    this.add(node);
  }

  private statement(node: AnyNode, inserts: Inserts): void {
    if (node.type === "BlockStatement" || node.type === "EmptyStatement") return;
    inserts.wrap(node, `{${this.count()};`, "}");
    this.add(node);
  }

  private list(statements: readonly AnyNode[], inserts: Inserts): void {
    let isCounted = false;
    for (const node of statements) {
      if ("directive" in node || node.type === "FunctionDeclaration" || node.type === "EmptyStatement") continue;
      // Without the semicolon, a statement that now starts with a bracket could run on from the line before.
      inserts.before(node.start, isCounted ? ";" : `;${this.count()};`);
      this.add(node);
      isCounted = STRAIGHT.test(node.type) && !/\b(await|yield)\b/.test(this.code.slice(node.start, node.end));
    }
  }
}

export function instrument(code: string, program: Program, firstCounter: number): Instrumented {
  const instrumenter = new Instrumenter(code, firstCounter);
  const rewritten = rewrite(code, program, (node, inserts) => instrumenter.visit(node, inserts));
  instrumenter.weigh(program);
  return { code: rewritten, units: instrumenter.units, weights: instrumenter.weights };
}
