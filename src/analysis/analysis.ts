import { type Fn, isFunction, isMethodCall, type Node, type Script } from "../syntax/ast.js";
import { EffectAnalysis } from "./effects.js";
import type { Environment } from "./environment.js";
import { Flow } from "./flow/flow.js";
import type { Site } from "./flow/sites.js";
import { Liveness } from "./liveness.js";
import { Naming } from "./naming/naming.js";
import { Scopes, type Variable } from "./scopes.js";
import { Uses } from "./uses.js";

const VISITING_METHODS = "forEach map flatMap filter some every find findIndex findLast reduce sort".split(" ");

/** Everything that is known about a program as it stands. Each part is worked out when it is first asked for. */
export class Analysis {
  protected known: {
    scopes?: Scopes;
    flow?: Flow;
    effects?: EffectAnalysis;
    uses?: Uses;
    liveness?: Liveness;
    naming?: Naming;
  } = {};

  constructor(
    readonly script: Script,
    public environment: Environment,
  ) {}

  get scopes(): Scopes {
    this.known.scopes ??= new Scopes(this.script);
    return this.known.scopes;
  }

  get flow(): Flow {
    this.known.flow ??= new Flow(this.scopes, this.environment);
    return this.known.flow;
  }

  get effects(): EffectAnalysis {
    this.known.effects ??= new EffectAnalysis(this.scopes, this.flow);
    return this.known.effects;
  }

  get uses(): Uses {
    this.known.uses ??= new Uses(this.scopes, this.flow, this.environment.elements);
    return this.known.uses;
  }

  get liveness(): Liveness {
    this.known.liveness ??= new Liveness(this.scopes, this.flow, this.effects);
    return this.known.liveness;
  }

  get naming(): Naming {
    this.known.naming ??= new Naming(this.scopes, this.flow, this.environment);
    return this.known.naming;
  }

  /** Whether the flow analysis has lost track of the names of some object, so that `naming` may know more. */
  get hasLostObjects(): boolean {
    const { flow, scopes } = this;
    const isLost = ({ escaped, dynamic }: Site): boolean => escaped || dynamic;
    const isGiven = (node: Node): boolean => node.type !== "MemberExpression" || scopes.isTarget(node);
    return (
      flow.constructsEscaped || flow.accesses.some(({ node, receiver }) => receiver.sites.some(isLost) && isGiven(node))
    );
  }

  /** Whether a function is written where an array method calls it at once, and can never be called afterwards. */
  isTransient(fn: Fn): boolean {
    const call = this.scopes.parentOf(fn);
    if (!isMethodCall(call, ...VISITING_METHODS) || fn.async || fn.generator || ("id" in fn && fn.id)) return false;
    return call.arguments[0] === fn && this.flow.isOwnArray(call.callee.object);
  }

  /** Whether a closure that mentions a variable may outlive the call or the iteration that the variable belongs to. */
  outlives(variable: Variable): boolean {
    if (!variable.captured) return false;
    const isInLastingClosure = (mention: Node): boolean => {
      for (const parent of this.scopes.ancestorsOf(mention)) {
        if (parent === variable.owner) break;
        if (isFunction(parent) && !this.isTransient(parent)) return true;
      }
      return false;
    };
    return variable.reads.some(isInLastingClosure) || variable.writes.some(isInLastingClosure);
  }
}
