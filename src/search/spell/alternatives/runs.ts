/** Moves neighbouring expressions ("guests") into the arguments of a call (their "host"), which saves a comma, a constant or a pair of parentheses. */
import type { Analysis } from "../../../analysis/analysis.js";
import { DRAWING, ignoresFurtherArguments } from "../../../analysis/browser/behaviour.js";
import { mostArguments } from "../../../analysis/browser/interfaces.js";
import { commute, type Effects, merge } from "../../../analysis/effects.js";
import {
  type Call,
  type Expression,
  hasSpread,
  isMethodCall,
  isStore,
  keyName,
  type Node,
  numberOf,
} from "../../../syntax/ast.js";
import { logical } from "../../../syntax/make.js";
import { LONGEST_ORDER } from "../choices.js";
import { type Alternatives, type HostCall, type Run, runOf } from "./forms.js";

/** How many arguments some of an array's methods read, where the first is an arrow. */
const ARRAY_ARITIES = new Map(Object.entries({ pop: 0, shift: 0, reverse: 0, map: 1, forEach: 1, some: 1, every: 1 }));
const MOST_HOSTS = 3;

/** The value that `a = b = value` stores, or else the step itself. */
function coreOf(step: Expression): Expression {
  return isStore(step) ? coreOf(step.right) : step;
}

function withCore(step: Expression, core: Expression): Expression {
  return isStore(step) ? { ...step, right: withCore(step.right, core) } : core;
}

export class Runs {
  /** For two steps that are kept side by side, the one step that does both. */
  private readonly fusions = new Map<Node, Expression>();

  constructor(private readonly analysis: Analysis) {}

  alternativesOf(run: Run): Alternatives {
    const fused = this.fusions.get(run);
    if (fused) return { group: "pairs", forms: [fused, run] };
    if (run.expressions.length < 2 || run.expressions.length > LONGEST_ORDER) return { group: "runs", forms: [run] };
    const paired = this.paired(run);
    if (paired?.length === 1) return { group: "runs", forms: [this.fusions.get(paired[0]) as Node, run] };
    const forms = [
      ...(run.isEnclosed ? [...this.withinOneCall(run), ...this.shortCircuited(run)] : []),
      ...(paired ? [{ ...run, expressions: paired }] : []),
      run,
    ];
    return { group: "runs", forms };
  }

  /** `(a, b, f(x))` → `f(x, a, b)` */
  private withinOneCall({ expressions: steps, keepsLast }: Run): Expression[] {
    const { effects } = this.analysis;
    const forms: Expression[] = [];
    for (let index = steps.length - 1; index >= (keepsLast ? steps.length - 1 : 0); index--) {
      const host = steps[index];
      const call = coreOf(host);
      if (forms.length === MOST_HOSTS || !this.ignoresMore(call)) continue;
      const [before, after] = [steps.slice(0, index), steps.slice(index + 1)];
      if (!commute(effects.of(...before), this.leadOf(call)) || !commute(effects.of(...after), effects.of(host)))
        continue;
      const guests = [...before, ...after];
      const extra = guests.length === 1 ? guests[0] : runOf(guests, false, false);
      forms.push(withCore(host, { ...call, original: call, extra } as HostCall));
    }
    return forms;
  }

  /** `(list.push(x), b)` → `list.push(x) && b`, for a built-in whose result is always truthy or never. */
  private shortCircuited({ expressions: steps }: Run): Expression[] {
    const { flow } = this.analysis;
    const last = steps[steps.length - 1];
    const [first] = steps.length === 2 ? steps : this.withinOneCall(runOf(steps.slice(0, -1), false, true));
    if (first?.type !== "CallExpression") return [];
    const call = "original" in first ? (first as HostCall).original : first;
    const isOnArray =
      isMethodCall(call, "map", "push") && flow.isOwnArray(call.callee.object) && !hasSpread(call.arguments);
    const isTruthy = isOnArray && call.arguments.length > 0;
    const isDrawing = isMethodCall(call, ...DRAWING) && this.arityOf(call) !== undefined;
    if (!isTruthy && !isDrawing) return [];
    const after = (next: Expression): Expression => logical(isTruthy ? "&&" : "||", first, next);
    return [last.type === "ConditionalExpression" ? { ...last, test: after(last.test) } : after(last)];
  }

  /** The steps, with each that can join another moved beside it; or undefined if none can. */
  private paired({ expressions: steps, keepsLast }: Run): Expression[] | undefined {
    const { effects } = this.analysis;
    const own = steps.map((step) => effects.of(step));
    const items: (Expression | undefined)[] = [...steps];
    const pair = (host: number, fuse: (host: Expression, guest: Expression) => Expression | undefined): void => {
      const near = [...steps.keys()].sort((a, b) => Math.abs(a - host) - Math.abs(b - host));
      for (const guest of near.slice(1)) {
        if (items[guest] !== steps[guest] || (keepsLast && guest === steps.length - 1)) continue;
        const fused = fuse(steps[host], steps[guest]);
        if (!fused) continue;
        const passed =
          guest < host ? [...own.slice(guest + 1, host), this.leadOf(coreOf(steps[host]))] : own.slice(host, guest);
        if (!passed.every((other) => commute(own[guest], other))) continue;
        const both = runOf([steps[guest], steps[host]], keepsLast && host === steps.length - 1, false);
        this.fusions.set(both, fused);
        [items[host], items[guest]] = [both, undefined];
        merge(own[host], own[guest]);
        return;
      }
    };
    for (const [index, step] of steps.entries()) {
      if (items[index] === step && this.argumentsOf(coreOf(step)).some((item) => numberOf(item) !== undefined))
        pair(index, (host, guest) => this.sharingConstant(host, guest));
    }
    for (const [index, step] of steps.entries()) {
      const call = coreOf(step);
      if (items[index] === step && this.ignoresMore(call) && call.arguments.length === 0)
        pair(index, (host, extra) => withCore(host, { ...call, original: call, extra } as HostCall));
    }
    return items.includes(undefined) ? items.filter((item) => item !== undefined) : undefined;
  }

  /** `a = 0, f(0)` → `f(a = 0)` */
  private sharingConstant(host: Expression, guest: Expression): Expression | undefined {
    const core = coreOf(host);
    const constant = isStore(guest) ? numberOf(coreOf(guest)) : undefined;
    const items = this.argumentsOf(core);
    const index = constant === undefined ? -1 : items.findIndex((item) => Object.is(numberOf(item), constant));
    if (index < 0) return undefined;
    const replaced = items.with(index, guest);
    const shared = core.type === "CallExpression" ? { original: core, arguments: replaced } : { elements: replaced };
    return withCore(host, { ...core, ...shared } as Expression);
  }

  private argumentsOf(node: Expression): (Node | null)[] {
    return node.type === "CallExpression" ? node.arguments : node.type === "ArrayExpression" ? node.elements : [];
  }

  /** What happens before a call is made or an array is filled. */
  private leadOf(node: Expression): Effects {
    const { effects } = this.analysis;
    if (node.type !== "CallExpression") return effects.of(node);
    // Nothing replaces a built-in method, so only its receiver matters.
    const callee =
      node.callee.type === "MemberExpression" && this.arityOf(node) !== undefined ? node.callee.object : node.callee;
    return effects.of(callee, ...node.arguments);
  }

  /** Whether a node is a call that any further arguments would not change. */
  private ignoresMore(node: Node): node is Call {
    const { flow } = this.analysis;
    const activity = flow.activityOf(node);
    if (node.type !== "CallExpression" || !activity || hasSpread(node.arguments) || node.callee.type === "Super")
      return false;
    const given = node.arguments;
    if (!activity.callsOther) {
      return [...activity.targets].every(
        (fn) =>
          fn.params.length <= given.length && fn.params.at(-1)?.type !== "RestElement" && !flow.siteOf(fn)?.dynamic,
      );
    }
    return this.arityOf(node) === node.arguments.length;
  }

  /** How many arguments a call reads, if it is known to be of a built-in. */
  private arityOf(call: Call): number | undefined {
    const { flow } = this.analysis;
    const { callee, arguments: given } = call;
    if (callee.type === "MemberExpression" && flow.isOwnArray(callee.object)) {
      // An array method's second argument is the `this` of its first.
      const takesArrows = given.every(({ type }) => type === "ArrowFunctionExpression");
      return takesArrows ? ARRAY_ARITIES.get(keyName(callee) ?? "") : undefined;
    }
    const methods = flow.methodsOf(call);
    if (!methods?.every(ignoresFurtherArguments)) return undefined;
    return Math.max(...methods.flatMap(({ overloads }) => overloads.map(mostArguments)));
  }
}
