import { untilSettled } from "../../support/worklist.js";
import { type Fn, hasSpread, literalOf, type Node, type PlainCall } from "../../syntax/ast.js";
import { isA, type Method } from "../browser/interfaces.js";
import type { Environment } from "../environment.js";
import type { Scopes, Variable } from "../scopes.js";
import { Activity } from "./activity.js";
import { CONVERTING_TYPES, convertedOperands, converts } from "./conversions.js";
import { Evaluator } from "./evaluator.js";
import { type Access, Machine } from "./machine.js";
import { binaryValue, conditionalValue, logicalValue, unaryValue } from "./operators.js";
import type { Site } from "./sites.js";
import { constant, mayBeObject, NULLISH, receiverTag, UNKNOWN, type Value } from "./value.js";

const IDLE = new Activity();
const OPERATORS = new Set([
  "UnaryExpression",
  "BinaryExpression",
  "LogicalExpression",
  "ConditionalExpression",
  "SequenceExpression",
  "AssignmentExpression",
]);
/** Nodes that cannot be judged without having been analysed. */
const NEEDS_RECORD = new Set([
  "MemberExpression",
  "CallExpression",
  "NewExpression",
  "SpreadElement",
  "TaggedTemplateExpression",
]);

/**
 * Which values reach each expression, which functions each call reaches, and which objects escape, for a whole
 * program. It trusts no annotation in the program, only what browser/ says of the host.
 */
export class Flow {
  /** The state that belongs to the browser or to escaped objects, as a location. */
  readonly outside: bigint;
  /** The location that `super(…)` writes and `this` reads. */
  readonly construction: bigint;
  /** The nodes that may call one of the program's functions. */
  readonly calls: Node[] = [];
  private readonly machine: Machine;
  private readonly evaluator: Evaluator;
  private readonly callers = new Map<Fn, Node[]>();
  private readonly escapedNames: ReadonlySet<string>;

  constructor(
    private readonly scopes: Scopes,
    environment: Environment,
  ) {
    const machine = new Machine(scopes, environment, (node) => evaluator.evaluate(node));
    const evaluator: Evaluator = new Evaluator(machine);
    const steps = evaluator.steps();
    // Values mostly flow in the order of the text. A step that feeds itself, such as `i++`, settles before others see it.
    untilSettled(steps, (step) => {
      while (step.isPending) {
        step.isPending = false;
        evaluator.run(step);
      }
      return machine.heap.pending.splice(0).filter(({ isPending }) => isPending);
    });
    machine.isRecording = true;
    for (const step of steps) evaluator.run(step);

    this.machine = machine;
    this.evaluator = evaluator;
    this.outside = machine.location("outside");
    this.construction = machine.location("construction");
    const escaped = machine.heap.sites.filter((site) => site.escaped);
    this.escapedNames = new Set(
      escaped.flatMap(({ fields, methods }) =>
        [...fields.keys(), ...methods.keys()].map((key) => key.replace(/^[gs]et /, "")),
      ),
    );
    for (const fn of scopes.functions) this.callers.set(fn, []);
    for (const node of machine.active) {
      const { targets, callsEscaped } = machine.at(node);
      if (callsEscaped || targets.length > 0) this.noteCall(node);
      for (const fn of targets) this.callers.get(fn)?.push(node);
    }
    for (const type of machine.heap.hasHooks ? CONVERTING_TYPES : [])
      for (const node of scopes.ofType(type)) if (this.convertsObject(node)) this.noteCall(node);
  }

  private noteCall(node: Node): void {
    this.calls.push(node);
    this.scopes.notes.open(node).isCall = true;
  }

  isCall(node: Node): boolean {
    return this.scopes.notes.find(node)?.isCall === true;
  }

  get sites(): readonly Site[] {
    return this.machine.heap.sites;
  }

  get accesses(): readonly Access[] {
    return this.machine.accesses;
  }

  get copies(): readonly [Site, Site][] {
    return this.machine.copies;
  }

  get hasBigints(): boolean {
    return this.machine.hasBigints;
  }

  get constructsEscaped(): boolean {
    return this.machine.constructsEscaped;
  }

  /** What the browser's functions can see besides `outside`: the locations that hold event handlers and timers. */
  get handlers(): bigint {
    return this.machine.handlers | this.machine.location("timers");
  }

  /** Whether an expression is always the browser's object of some interface, or else has none of its members. */
  isA(node: Node, tag: string): boolean {
    return isA(receiverTag(this.valueOf(node)), tag);
  }

  /** The browser's methods that a call reaches, if it can reach nothing else. */
  methodsOf(node: Node): readonly Method[] | undefined {
    const activity = this.scopes.notes.find(node)?.activity;
    if (node.type !== "CallExpression" || !activity || activity.callsUnlisted) return undefined;
    const { callee } = node;
    return this.valueOf(callee.type === "MemberExpression" ? callee.object : callee).sites.length === 0
      ? activity.methods
      : undefined;
  }

  /** Whether a value may be a primitive, or one of the browser's objects, that has a member of this name. */
  mayBeBuiltIn({ kinds }: Value, name: string): boolean {
    return (kinds & ~this.machine.kindsLacking(name)) !== 0;
  }

  /** Whether the program may store under this name on the window, or on any other object outside it. */
  isStoredOutside(name: string): boolean {
    return this.machine.heap.outside.fields.has(name);
  }

  /** Whether an `on…` property may be read, or set, in a way that does not name it. */
  hidesHandler(name: string): boolean {
    return this.machine.listeners.isHidden(name);
  }

  /** The value of a node, including one that a pass has since built from analysed ones. */
  valueOf(node: Node): Value {
    const notes = this.scopes.notes.open(node);
    notes.value ??= this.recompute(node);
    return notes.value;
  }

  valueOfVariable(variable: Variable): Value {
    return this.evaluator.variables[variable.index].value;
  }

  /** Drops what was known of the operators around code that has been replaced. */
  forget(parent: Node | undefined): void {
    for (let node = parent; node && OPERATORS.has(node.type); node = this.scopes.parentOf(node)) {
      this.scopes.notes.open(node).value = undefined;
    }
  }

  private recompute(node: Node): Value {
    const { hasBigints } = this.machine;
    const known = literalOf(node);
    if (known) return constant(known.value);
    switch (node.type) {
      case "Identifier": {
        const variable = this.scopes.variableOf(node);
        return variable ? this.valueOfVariable(variable) : UNKNOWN;
      }
      case "UnaryExpression":
        return unaryValue(node.operator, this.valueOf(node.argument), hasBigints);
      case "BinaryExpression":
        return binaryValue(node.operator, this.valueOf(node.left), this.valueOf(node.right), hasBigints);
      case "LogicalExpression":
        return logicalValue(node.operator, this.valueOf(node.left), this.valueOf(node.right));
      case "ConditionalExpression":
        return conditionalValue(this.valueOf(node.test), this.valueOf(node.consequent), this.valueOf(node.alternate));
      case "SequenceExpression":
        return this.valueOf(node.expressions.at(-1) as Node);
      case "AssignmentExpression":
        return node.operator === "=" ? this.valueOf(node.right) : UNKNOWN;
      default:
        return UNKNOWN;
    }
  }

  /** What a node does besides evaluating its children, or undefined if it is new and could do anything. */
  activityOf(node: Node): Activity | undefined {
    const notes = this.scopes.notes.find(node);
    const recorded = notes?.activity;
    if (!recorded && !notes?.isAnalysed && NEEDS_RECORD.has(node.type)) return undefined;
    if (!this.convertsObject(node)) return recorded ?? IDLE;
    const activity = Object.assign(new Activity(), recorded);
    activity.reads |= this.outside;
    activity.callsEscaped ||= this.machine.heap.hasHooks;
    return activity;
  }

  private convertsObject(node: Node): boolean {
    const operands = convertedOperands(node);
    if (operands.length === 0 || !operands.some((operand) => mayBeObject(this.valueOf(operand)))) return false;
    return node.type !== "BinaryExpression" || converts(node, this.valueOf(node.left), this.valueOf(node.right));
  }

  /** The site of a function, class, array or object literal. */
  siteOf(node: Node): Site | undefined {
    return this.machine.heap.find(node);
  }

  escapes(node: Node): boolean {
    return this.siteOf(node)?.escaped ?? true;
  }

  /** Whether an expression is always an array of the program's that has not escaped, or else missing. */
  isOwnArray(node: Node): boolean {
    const { kinds, sites } = this.valueOf(node);
    return !(kinds & ~NULLISH) && sites.length > 0 && sites.every(({ kind, escaped }) => kind === "array" && !escaped);
  }

  /** Whether one of the program's escaped objects has a member of this name, so that it may not be the browser's. */
  isOwnName(name: string): boolean {
    return this.escapedNames.has(name);
  }

  /** Whether a function is invoked by something other than a call of it: `new`, an accessor or an array method. */
  isIndirect(fn: Fn): boolean {
    return this.machine.indirect.has(fn);
  }

  /** The nodes that may invoke a function, apart from whatever happens outside once it has escaped. */
  callersOf(fn: Fn): readonly Node[] {
    return this.callers.get(fn) ?? [];
  }

  /** The one function that a call can reach, if it can reach nothing else. */
  targetOf(node: Node): Fn | undefined {
    const activity = this.scopes.notes.find(node)?.activity;
    if (node.type !== "CallExpression" || activity?.targets.length !== 1 || activity.callsOther) return undefined;
    return node.callee.type === "Super" ? undefined : activity.targets[0];
  }

  /** Every call of a function, if all are known and reach only it, so that its parameters may change. */
  exclusiveCallsOf(fn: Fn): PlainCall[] | undefined {
    const site = this.siteOf(fn);
    if (!site || site.escaped || site.dynamic || this.isIndirect(fn)) return undefined;
    const calls = this.callersOf(fn) as PlainCall[];
    return calls.every((call) => this.targetOf(call) === fn && !hasSpread(call.arguments)) ? calls : undefined;
  }
}
