import type * as ES from "estree";
import { getOrInsert } from "../../support/maps.js";
import { type Expression, isLoop, type Loop, type Node, type Statement, statementsOf } from "../../syntax/ast.js";
import { jumpsOutOf } from "../../syntax/control.js";
import type { Fragment } from "../template.js";
import { runOf } from "./alternatives/forms.js";
import { GAP, joined } from "./choices.js";
import { Level } from "./precedence.js";
import type { Speller } from "./speller.js";

/** Expression statements, then the statement that ends their run, if any. */
interface Segment {
  steps: Expression[];
  closer?: Statement;
}

function segmentsOf(statements: readonly Statement[]): Segment[] {
  const segments: Segment[] = [{ steps: [] }];
  for (const node of statements) {
    const current = segments[segments.length - 1];
    if (node.type === "ExpressionStatement") current.steps.push(node.expression);
    else {
      current.closer = node;
      segments.push({ steps: [] });
    }
  }
  return segments.filter(({ steps, closer }) => closer || steps.length > 0);
}

/** Whether a statement starts with an expression that earlier ones can join, as in `for(a,b;;)`. */
function takesSteps(node: Statement | undefined): boolean {
  if (node?.type === "ForStatement") return node.init?.type !== "VariableDeclaration";
  if (node?.type === "ReturnStatement") return !!node.argument;
  return node?.type === "IfStatement" || node?.type === "SwitchStatement" || node?.type === "ThrowStatement";
}

function isOneStatement(statements: readonly Statement[]): boolean {
  const [first, second] = segmentsOf(statements);
  return !second && (!first?.closer || first.steps.length === 0 || takesSteps(first.closer));
}

/** Whether an `else` after some statements could be taken for that of an `if` at their end. */
function endsInOpenIf(statements: readonly Statement[]): boolean {
  const last = statements.at(-1);
  if (last?.type === "IfStatement") return !last.alternate || endsInOpenIf(statementsOf(last.alternate) ?? []);
  // A loop may move its last steps into its head.
  if (last && isLoop(last)) return last.body.body.some((node) => endsInOpenIf([node]));
  return last?.type === "LabeledStatement";
}

/** Writes statements. One that is last before a `}` or the end of the script has no `;`. */
export class Statements {
  private readonly parts = new Map<Node, Map<string, Fragment>>();

  constructor(private readonly speller: Speller) {}

  private run(steps: readonly Expression[]): Fragment {
    return this.remember(steps[0], `${steps.length} steps`, () =>
      this.speller.at(runOf(steps, false, false), Level.sequence),
    );
  }

  /** With `isBare` there are no braces around the list, so it must come out as one statement. */
  list(statements: readonly Statement[], isLast: boolean, isBare = false): Fragment {
    return segmentsOf(statements).map(({ steps, closer }, index, all) => {
      const ends = isLast && index === all.length - 1;
      if (!closer) return [this.run(steps), ends ? "" : ";"];
      const [opening, rest] = [this.opening(closer), this.rest(closer, ends)].map((part) =>
        this.speller.from(closer, part),
      );
      if (steps.length === 0) return [opening, rest];
      const apart = [this.run(steps), ";", opening];
      if (!takesSteps(closer)) return [apart, rest];
      const together = [opening, this.run(steps), closer.type === "ForStatement" && !closer.init ? "" : ","];
      return [
        isBare
          ? together
          : this.remember(closer, "heads", () => this.speller.choices.oneOf("heads", closer, [together, apart])),
        rest,
      ];
    });
  }

  private remember(node: Node, key: string, make: () => Fragment): Fragment {
    const known = getOrInsert(this.parts, node, () => new Map<string, Fragment>());
    return getOrInsert(known, key, make);
  }

  private body(
    statements: readonly Statement[],
    isLast: boolean,
    locals: Fragment[] = [],
    needsBraces = false,
  ): Fragment {
    if (statements.length === 0) return ";";
    if (locals.length === 0 && !needsBraces && isOneStatement(statements)) return this.list(statements, isLast, true);
    return ["{", locals.length > 0 ? ["let ", joined(locals, ","), ";"] : "", this.list(statements, true), "}"];
  }

  private declaration({ declarations }: ES.VariableDeclaration): Fragment {
    const { speller } = this;
    const items = declarations.map(({ id, init }) => [
      speller.at(id, Level.call),
      init ? ["=", speller.at(init, Level.assignment)] : "",
    ]);
    return ["let", GAP, joined(items, ",")];
  }

  /** What comes before the place where earlier steps can go. */
  private opening(node: Statement): Fragment {
    if (!takesSteps(node)) return "";
    const keyword = node.type.replace("Statement", "").toLowerCase();
    return node.type === "ReturnStatement" || node.type === "ThrowStatement" ? [keyword, GAP] : `${keyword}(`;
  }

  private rest(node: Statement, isLast: boolean): Fragment {
    return this.remember(node, String(isLast), () =>
      isLoop(node) ? this.loop(node, isLast) : this.other(node, isLast),
    );
  }

  private expression(node: Node | null | undefined): Fragment {
    return node ? this.speller.at(node, Level.sequence) : "";
  }

  private loop(node: Loop, isLast: boolean): Fragment {
    const { speller } = this;
    const { body } = node.body;
    const locals = speller.slots.declaredIn(node);
    if (node.type === "DoWhileStatement")
      return ["do", GAP, this.body(body, false, locals), "while(", this.expression(node.test), ")", isLast ? "" : ";"];
    if (node.type === "WhileStatement")
      return ["for(;", this.expression(node.test), ";)", this.body(body, isLast, locals)];
    if (node.type !== "ForStatement") {
      const target =
        node.left.type === "VariableDeclaration" ? this.declaration(node.left) : speller.at(node.left, Level.call);
      const keyword = node.type === "ForInStatement" ? "in" : "of";
      return [
        "await" in node && node.await ? "for await(" : "for(",
        target,
        GAP,
        keyword,
        GAP,
        speller.at(node.right, Level.assignment),
        ")",
        this.body(body, isLast, locals),
      ];
    }

    const init =
      node.init?.type === "VariableDeclaration" ? ["for(", this.declaration(node.init)] : this.expression(node.init);
    const update = this.expression(node.update);
    const options: Fragment[] = [[update, ")", this.body(body, isLast, locals)]];
    const { steps, closer } = segmentsOf(body).at(-1) ?? { steps: [] };
    const canMoveSteps =
      !closer &&
      steps.length > 0 &&
      takesSteps(node) &&
      locals.length === 0 &&
      !jumpsOutOf(node.body).some(({ type }) => type === "ContinueStatement");
    if (canMoveSteps) {
      // The last steps can run from the loop's head: all of them to save the braces, or one to save a comma.
      const moved = steps.length < body.length ? steps : steps.slice(-1);
      const option = [
        this.run(moved),
        node.update ? "," : "",
        update,
        ")",
        this.body(body.slice(0, -moved.length), isLast),
      ];
      if (moved.length < body.length && (moved === steps || !node.update)) options.unshift(option);
      else options.push(option);
    }
    return [init, ";", this.expression(node.test), ";", speller.choices.oneOf("loops", node, options)];
  }

  private other(node: Statement, isLast: boolean): Fragment {
    const { speller } = this;
    const end = isLast ? "" : ";";
    const braced = (block: ES.BlockStatement): Fragment => ["{", this.list(block.body, true), "}"];
    switch (node.type) {
      case "ReturnStatement":
      case "ThrowStatement":
        return [node.argument ? this.expression(node.argument) : "return", end];
      case "BreakStatement":
      case "ContinueStatement":
        return [
          node.type === "BreakStatement" ? "break" : "continue",
          node.label ? [" ", speller.slots.named(`${node.label.name}:`)] : "",
          end,
        ];
      case "LabeledStatement":
        return [
          speller.slots.named(`${node.label.name}:`),
          ":",
          this.body(statementsOf(node.body) ?? [node.body], isLast),
        ];
      case "IfStatement": {
        const [yes, no] = [statementsOf(node.consequent) ?? [], statementsOf(node.alternate)];
        const consequent = this.body(yes, isLast && !no, [], !!no && endsInOpenIf(yes));
        return [this.expression(node.test), ")", consequent, no ? ["else", GAP, this.body(no, isLast)] : ""];
      }
      case "SwitchStatement": {
        const cases = node.cases.map(({ test, consequent }, index, all) => [
          test ? ["case", GAP, this.expression(test)] : "default",
          ":",
          this.list(consequent, index === all.length - 1),
        ]);
        return [this.expression(node.discriminant), "){", cases, "}"];
      }
      case "TryStatement": {
        const { handler, finalizer } = node;
        const parameter = handler?.param ? ["(", speller.at(handler.param, Level.call), ")"] : "";
        return [
          "try",
          braced(node.block),
          handler ? ["catch", parameter, braced(handler.body)] : "",
          finalizer ? ["finally", braced(finalizer)] : "",
        ];
      }
      case "BlockStatement":
        return braced(node);
      case "EmptyStatement":
        return ";";
      default:
        throw new Error(`Cannot spell a ${node.type}.`);
    }
  }
}
