import { type Fn, isFunction, isMethodCall, type Node, type Script } from "../syntax/ast.js";
import { EffectAnalysis } from "./effects.js";
import type { Environment } from "./environment.js";
import { Flow } from "./flow/flow.js";
import { Liveness } from "./liveness.js";
import { Scopes, type Variable } from "./scopes.js";
import { Uses } from "./uses.js";

const VISITING_METHODS = "forEach map flatMap filter some every find findIndex findLast reduce sort".split(" ");

/** Everything that is known about a program as it stands. Each part is worked out when it is first asked for. */
export class Analysis {
  protected known: { scopes?: Scopes; flow?: Flow; effects?: EffectAnalysis; uses?: Uses; liveness?: Liveness } = {};

  constructor(
    readonly script: Script,
    readonly environment: Environment,
  ) {}

  /** What is known, unless another analysis of the same tree has since replaced the notes on its nodes. */
  private get current(): Analysis["known"] {
    if (this.known.scopes && !this.known.scopes.notes.find(this.script)) this.known = {};
    return this.known;
  }

  get scopes(): Scopes {
    const { current } = this;
    current.scopes ??= new Scopes(this.script);
    return current.scopes;
  }

  get flow(): Flow {
    const { current } = this;
    current.flow ??= new Flow(this.scopes, this.environment);
    return current.flow;
  }

  get effects(): EffectAnalysis {
    const { current } = this;
    current.effects ??= new EffectAnalysis(this.scopes, this.flow);
    return current.effects;
  }

  get uses(): Uses {
    const { current } = this;
    current.uses ??= new Uses(this.scopes, this.flow, this.environment.elements);
    return current.uses;
  }

  get liveness(): Liveness {
    const { current } = this;
    current.liveness ??= new Liveness(this.scopes, this.flow, this.effects);
    return current.liveness;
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
