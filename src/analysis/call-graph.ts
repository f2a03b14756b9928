/** Which functions each function may call. */
import { untilSettled } from "../support/worklist.js";
import { canPause, type Fn, type Node, type Owner } from "../syntax/ast.js";
import type { Flow } from "./flow/flow.js";
import type { Scopes } from "./scopes.js";

/** Stands for the browser, which may call every function that has escaped, and resume every one that can pause. */
export const OUTSIDE = Symbol("outside");

export type Caller = Owner | typeof OUTSIDE;

export class CallGraph {
  /** The functions that the browser may call or resume. */
  readonly escapedFunctions: readonly Fn[];
  /** Callees come before their callers, except round a cycle. */
  readonly order: Caller[] = [];
  private readonly callees = new Map<Caller, Set<Caller>>();
  private readonly callers = new Map<Caller, Caller[]>();

  constructor(scopes: Scopes, flow: Flow) {
    this.escapedFunctions = scopes.functions.filter((fn) => flow.escapes(fn) || canPause(fn));
    const all: Caller[] = [scopes.script, OUTSIDE, ...scopes.functions];
    for (const caller of all) {
      this.callees.set(caller, new Set(caller === OUTSIDE ? this.escapedFunctions : undefined));
      this.callers.set(caller, []);
    }
    for (const node of flow.calls) {
      const callees = this.callees.get(scopes.ownerOf(node)) as Set<Caller>;
      for (const callee of calleesAt(flow, node)) callees.add(callee);
    }
    for (const [caller, callees] of this.callees) for (const callee of callees) this.callers.get(callee)?.push(caller);
    this.sort(all);
  }

  /** A depth-first search with a stack of its own, since a chain of calls may be deeper than the engine's. */
  private sort(roots: readonly Caller[]): void {
    const seen = new Set<Caller>();
    const stack: [Caller | undefined, Iterator<Caller>][] = [[undefined, roots.values()]];
    while (stack.length > 0) {
      const [caller, rest] = stack[stack.length - 1];
      const { done, value } = rest.next();
      if (done) {
        stack.pop();
        if (caller) this.order.push(caller);
      } else if (!seen.has(value)) {
        seen.add(value);
        stack.push([value, this.calleesOf(value).values()]);
      }
    }
  }

  calleesOf(caller: Caller): ReadonlySet<Caller> {
    return this.callees.get(caller) as Set<Caller>;
  }

  callersOf(callee: Caller): readonly Caller[] {
    return this.callers.get(callee) as Caller[];
  }

  /** Updates each function, callees first, and again whenever an update of one of its callees returns true. */
  upwards(update: (caller: Caller) => boolean): void {
    untilSettled(this.order, (caller) => (update(caller) ? this.callersOf(caller) : undefined));
  }
}

/** What a node may call by itself, once its children have been evaluated. */
export function calleesAt(flow: Flow, node: Node): Caller[] {
  const activity = flow.activityOf(node);
  return [...(activity?.targets ?? []), ...(activity?.callsEscaped ? ([OUTSIDE] as const) : [])];
}
