import type * as ES from "estree";
import { getOrInsert } from "../../support/maps.js";
import { type Expression, type Fn, isNamed, isStore, stemOf } from "../../syntax/ast.js";
import { contains } from "../../syntax/walk.js";
import type { Fragment } from "../template.js";
import { runOf } from "./alternatives/forms.js";
import { type Arrange, GAP, joined } from "./choices.js";
import { Level } from "./precedence.js";
import type { Speller } from "./speller.js";

/** Writes functions, their parameter lists and their bodies. */
export class Functions {
  private readonly orders = new Map<Fn, Arrange>();

  constructor(private readonly speller: Speller) {}

  /** The order that a function's parameters share with all of its calls. */
  parameterOrder(fn: Fn): Arrange {
    return getOrInsert(this.orders, fn, () => {
      const { flow, effects, scopes } = this.speller.analysis;
      const calls = fn.params.every(({ type }) => type === "Identifier") ? flow.exclusiveCallsOf(fn) : undefined;
      if (!calls?.every((call) => call.arguments.length === fn.params.length)) return joined;
      const holder = scopes.parentOf(fn);
      const place = isStore(holder) ? stemOf(holder.left.name) : "method";
      return this.speller.choices.order("parameters", place, fn.params, (a, b) =>
        calls.every((call) => effects.commute(call.arguments[a], call.arguments[b])),
      );
    });
  }

  /** Whether a function has a rest parameter that nothing needs: one that only keeps others from being added. */
  private hasIdleRest(fn: Fn): boolean {
    const { scopes } = this.speller.analysis;
    const last = fn.params.at(-1);
    const rest = last?.type === "RestElement" ? scopes.variableOf(last.argument) : undefined;
    // Without it, sloppy code would tie `arguments` to the other parameters.
    const usesArguments = (): boolean => contains(fn, (node) => isNamed(node, "arguments"));
    return rest !== undefined && rest.reads.length + rest.writes.length === 0 && !usesArguments();
  }

  /** The parameters, followed by the function's own variables if they can be declared there, and otherwise a `var`. */
  private parameters(fn: Fn, isAccessor: boolean): { items: Fragment[]; count: number; declaration: Fragment } {
    const { speller } = this;
    const given = speller.each(this.hasIdleRest(fn) ? fn.params.slice(0, -1) : fn.params);
    const items = given.length > 0 ? [this.parameterOrder(fn)(given, ",")] : [];
    const locals = speller.slots.declaredIn(fn);
    const readsArguments = speller.analysis.flow.siteOf(fn)?.dynamic ?? false;
    if (locals.length > 0 && (isAccessor || readsArguments || fn.params.at(-1)?.type === "RestElement")) {
      return { items, count: given.length, declaration: ["var ", joined(locals, ","), ";"] };
    }
    return { items: [...items, ...locals], count: given.length + locals.length, declaration: "" };
  }

  private signatureAndBody(fn: Fn, isAccessor: boolean): Fragment {
    const { items, declaration } = this.parameters(fn, isAccessor);
    const opening = fn.isStrict ? '){"use strict";' : "){";
    return ["(", joined(items, ","), opening, declaration, this.speller.statements.list(fn.body.body, true), "}"];
  }

  method(item: ES.Property | ES.AssignmentProperty | ES.MethodDefinition, fn: Fn): Fragment {
    const isAccessor = item.kind === "get" || item.kind === "set";
    const prefix = [isAccessor ? [item.kind, GAP] : "", fn.async ? ["async", GAP] : "", fn.generator ? "*" : ""];
    return [prefix, this.speller.objects.key(item), this.signatureAndBody(fn, isAccessor)];
  }

  spell(fn: Fn): Fragment {
    const { speller } = this;
    if (fn.type === "FunctionExpression") {
      const name = fn.id ? [GAP, speller.at(fn.id, Level.call)] : "";
      return [
        fn.async ? "async " : "",
        fn.generator ? "function*" : "function",
        name,
        this.signatureAndBody(fn, false),
      ];
    }
    const { items, count, declaration } = this.parameters(fn, false);
    const spares = speller.slots.sparesOf(fn);
    const lists = Array.from({ length: spares.length + 1 }, (_, extra): Fragment => {
      const list = joined([...items, ...spares.slice(0, extra)], ",");
      if (count + extra !== 1 || fn.params.some(({ type }) => type !== "Identifier")) return ["(", list, ")"];
      return speller.isRegular ? speller.choices.oneOf("parentheses", fn, [list, ["(", list, ")"]]) : list;
    });
    // One unused parameter is shorter than none.
    const head = speller.choices.oneOf("padding", fn, count === 0 && lists.length > 1 ? lists.slice(1) : lists);
    return [fn.async ? ["async", GAP] : "", head, "=>", this.arrowBody(fn, declaration)];
  }

  private arrowBody(fn: Fn, declaration: Fragment): Fragment {
    const { speller } = this;
    const { body } = fn.body;
    const steps = body.flatMap((node) => (node.type === "ExpressionStatement" ? node.expression : []));
    const last = body.at(-1);
    const braced = (): Fragment => ["{", declaration, speller.statements.list(body, true), "}"];
    const bare = (parts: Expression[], keepsLast: boolean): Fragment =>
      speller.at(parts.length === 1 ? parts[0] : runOf(parts, keepsLast, true), Level.assignment);
    if (declaration || !last) return braced();
    if (last.type === "ReturnStatement" && last.argument && steps.length === body.length - 1)
      return bare([...steps, last.argument], true);
    if (!speller.results.mayReturnAnyStep(fn)) return braced();
    return speller.choices.oneOf("bodies", fn.body, [bare(steps, false), braced()]);
  }
}
