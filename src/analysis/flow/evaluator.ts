import type * as ES from "estree";
import {
  canPause,
  type Fn,
  hasSpread,
  isFunction,
  isStatementLike,
  keyName,
  type Member,
  type Node,
  type Owner,
  type Primitive,
} from "../../syntax/ast.js";
import { canComplete } from "../../syntax/control.js";
import { isFrameCall } from "../../syntax/frame.js";
import { forEachChild } from "../../syntax/walk.js";
import { argumentAt, callAnything, callValue, construct, initialiseParent, invoke } from "./calls.js";
import { callCollectionMethod, isCollection } from "./collections.js";
import { convertedOperands, converts } from "./conversions.js";
import { boundedByLoop, Counters } from "./counters.js";
import { callHostFunction, callHostMethod } from "./host-calls.js";
import { type Key, readGlobal, shimValue, writeOutside } from "./host-members.js";
import { yieldValue } from "./iterators.js";
import { countOf, newArray, newTuple } from "./lengths.js";
import type { Arguments, Machine } from "./machine.js";
import { itemOf, iterate, keysOf, listNames, readMember, writeMember } from "./members.js";
import { evaluateClass, evaluateObject } from "./objects.js";
import { binaryValue, conditionalValue, logicalValue, toNumber, unaryValue } from "./operators.js";
import { Cell, type Site, Step } from "./sites.js";
import {
  ANY_BOOLEAN,
  ANY_STRING,
  constant,
  EXOTIC,
  HOST,
  isEmpty,
  isOnly,
  join,
  joinAll,
  MISSING,
  NOTHING,
  NULLISH,
  ofKinds,
  ofSites,
  UNDEFINED,
  UNKNOWN,
  type Value,
  without,
} from "./value.js";

/** Statements that pass a value on by themselves. */
const STORING = new Set(
  "ReturnStatement ThrowStatement VariableDeclarator CatchClause ForInStatement ForOfStatement".split(" "),
);

/** Runs a program's code on sets of values, in no particular order, until nothing grows. */
export class Evaluator {
  readonly variables: Cell[];
  private readonly counters: Counters;

  constructor(private readonly machine: Machine) {
    this.variables = Array.from(machine.scopes.variables, () => new Cell());
    this.counters = new Counters(machine.scopes);
  }

  /** Every step of the program, in the order of its text. */
  steps(): Step[] {
    const { script, functions } = this.machine.scopes;
    const steps: Step[] = [];
    const add = (node: Node, owner: Owner): void => {
      if (node.type === "ExpressionStatement") steps.push(new Step(node.expression, owner));
      else if (!isStatementLike(node) || STORING.has(node.type)) steps.push(new Step(node, owner));
      else forEachChild(node, (child) => add(child, owner));
      if (STORING.has(node.type) && "body" in node) add(node.body as Node, owner);
    };
    for (const node of script.body) add(node, script);
    for (const fn of functions) {
      steps.push(new Step(fn.body, fn));
      add(fn.body, fn);
    }
    return steps;
  }

  run(step: Step): void {
    const { machine } = this;
    const { node, owner } = step;
    machine.heap.current = step;
    machine.heap.node = node;
    switch (node.type) {
      case "BlockStatement":
        this.enter(owner as Fn);
        return;
      case "ReturnStatement":
        this.give(node.argument ? this.evaluate(node.argument) : MISSING);
        return;
      case "ThrowStatement":
        machine.heap.escape(this.evaluate(node.argument));
        return;
      case "VariableDeclarator":
        this.assign(node.id, node.init ? this.evaluate(node.init) : MISSING);
        return;
      case "CatchClause":
        if (node.param) this.assign(node.param, UNKNOWN);
        return;
      case "ForInStatement":
      case "ForOfStatement": {
        const source = this.evaluate(node.right);
        if (node.type === "ForInStatement") listNames(machine, node, source);
        else if (node.await) machine.heap.escape(source);
        const target = node.left.type === "VariableDeclaration" ? node.left.declarations[0].id : node.left;
        this.assign(target, node.type === "ForInStatement" ? keysOf(machine, source) : iterate(machine, node, source));
        return;
      }
      default:
        this.evaluate(node);
    }
  }

  /** Gives a function's parameters their arguments, and the function the result of reaching its end. */
  private enter(fn: Fn): void {
    const { heap, scopes } = this.machine;
    const site = heap.siteOf(fn, "function");
    const isTime = isFrameCall(scopes.parentOf(fn));
    for (const [index, parameter] of fn.params.entries()) {
      const isRest = parameter.type === "RestElement";
      const given = isRest ? newArray(this.machine, parameter, heap.read(site.elements)) : heap.read(site.args[index]);
      this.assign(isRest ? parameter.argument : parameter, isTime ? shimValue("seconds") : given);
    }
    if (canComplete(fn.body)) this.give(MISSING);
  }

  private give(value: Value): void {
    const { heap } = this.machine;
    const site = heap.siteOf(heap.current.owner, "function");
    heap.add(site.result, value);
    // A promise or an iterator carries the result of a function that can pause.
    if (site.escaped || canPause(site.node as Fn)) heap.escape(value, site.cause);
  }

  private keyOf(node: Member | ES.Property | ES.AssignmentProperty): Key {
    return keyName(node) ?? this.evaluate(node.type === "MemberExpression" ? node.property : node.key);
  }

  private assign(target: Node, value: Value): void {
    const { machine } = this;
    switch (target.type) {
      case "Identifier": {
        const variable = machine.scopes.variableOf(target);
        if (variable) machine.heap.add(this.variables[variable.index], value);
        else writeOutside(machine, target, target.name, value, "window");
        return;
      }
      case "MemberExpression":
        writeMember(machine, target, this.receiverOf(target), this.keyOf(target), value);
        return;
      case "AssignmentPattern": {
        const fallback = this.evaluate(target.right);
        this.assign(target.left, join(without(value, UNDEFINED), value.kinds & UNDEFINED ? fallback : NOTHING));
        return;
      }
      case "ArrayPattern": {
        const items = iterate(machine, target, value);
        for (const [index, item] of target.elements.entries()) {
          if (item?.type === "RestElement") {
            const rest = newArray(machine, item, items);
            machine.follow(item, rest.sites[0].elements);
            this.assign(item.argument, rest);
          } else if (item) this.assign(item, itemOf(machine, value, index, items));
        }
        return;
      }
      case "ObjectPattern":
        machine.at(target).mayFail ||= (value.kinds & NULLISH) !== 0;
        for (const item of target.properties) {
          if (item.type === "RestElement") {
            machine.expose(item, value);
            this.assign(item.argument, ofKinds(HOST));
          } else this.assign(item.value, readMember(machine, item, value, this.keyOf(item)));
        }
    }
  }

  /** The function whose `this` and `arguments` the current step sees. */
  private context(): Site | undefined {
    const { scopes, heap } = this.machine;
    let { owner } = heap.current;
    while (owner.type === "ArrowFunctionExpression") owner = scopes.ownerOf(owner);
    return owner.type === "Program" ? undefined : heap.siteOf(owner, "function");
  }

  private self(): Value {
    const context = this.context();
    return context ? this.machine.heap.peek(context.self) : UNKNOWN;
  }

  /** The class or object literal that a `super` is in. */
  private home(): Site {
    const { scopes, heap } = this.machine;
    const holder = scopes.parentOf(scopes.parentOf(this.context()?.node as Node) as Node) as Node;
    return holder.type === "ClassBody"
      ? heap.siteOf(scopes.parentOf(holder) as Node, "class")
      : heap.siteOf(holder, "object");
  }

  private receiverOf(node: Member): Value {
    if (node.object.type !== "Super") return this.evaluate(node.object);
    this.machine.heap.escapeSite(this.home());
    this.machine.heap.escape(this.self());
    return UNKNOWN;
  }

  private argumentsOf(nodes: readonly (ES.Expression | ES.SpreadElement | null)[]): Arguments {
    const args: Arguments = { values: [] };
    for (const node of nodes) {
      const isSpread = node?.type === "SpreadElement";
      const value = isSpread
        ? iterate(this.machine, node, this.evaluate(node.argument))
        : node
          ? this.evaluate(node)
          : NOTHING;
      if (isSpread || args.rest) args.rest = join(args.rest ?? NOTHING, value);
      else args.values.push(value);
    }
    return args;
  }

  private arrayOf(node: ES.ArrayExpression): Value {
    const { machine } = this;
    let length = constant(0);
    const items = node.elements.map((item) => {
      const isSpread = item?.type === "SpreadElement";
      const value = item ? this.evaluate(isSpread ? item.argument : item) : NOTHING;
      length = binaryValue("+", length, isSpread ? countOf(machine, value) : constant(1), false);
      return isSpread ? iterate(machine, item, value) : value;
    });
    return hasSpread(node.elements) ? newArray(machine, node, joinAll(items), length) : newTuple(machine, node, items);
  }

  private callMethod(node: ES.SimpleCallExpression, callee: Member): Value {
    const { machine } = this;
    const { heap } = machine;
    const name = keyName(callee);
    if (callee.object.type === "Super" && name !== undefined) {
      const home = heap.watch(this.home());
      const isStatic = (machine.scopes.parentOf(this.context()?.node as Node) as ES.MethodDefinition).static;
      const inherited = isStatic || home.escaped ? undefined : home.parent?.twin;
      const method = inherited?.method(name);
      if (inherited && method) {
        machine.noteAccess(callee, name, ofSites(inherited));
        return callValue(machine, node, ofSites(method), this.argumentsOf(node.arguments), this.self(), true);
      }
      if (!home.parent && !home.escaped && home.kind === "class" && (home.node as ES.ClassExpression).superClass)
        return NOTHING;
    }
    const receiver = this.receiverOf(callee);
    const key = this.keyOf(callee);
    const args = this.argumentsOf(node.arguments);
    if (name === undefined) {
      const method = this.note(callee, readMember(machine, callee, receiver, key));
      return callValue(machine, node, method, args, without(receiver, NULLISH), true);
    }
    machine.noteAccess(callee, name, receiver);
    machine.at(callee).mayFail ||= (receiver.kinds & NULLISH) !== 0;
    const results = receiver.sites.map((site) => {
      if (heap.watch(site).escaped) return NOTHING;
      if (site.kind === "function" && name === "call") {
        machine.at(node).callsOther = true;
        return invoke(machine, node, site, { ...args, values: args.values.slice(1) }, argumentAt(args, 0));
      }
      if (!isCollection(site)) {
        const method = readMember(machine, callee, ofSites(site), name);
        return site.escaped ? NOTHING : callValue(machine, node, method, args, ofSites(site), true);
      }
      const result = callCollectionMethod(machine, node, site, name, args);
      if (!result) heap.escapeSite(site);
      return result ?? NOTHING;
    });
    const lacking = machine.kindsLacking(name);
    if (receiver.kinds & lacking) machine.at(callee).mayFail = true;
    const outside = { ...without(receiver, lacking), sites: receiver.sites.filter(({ escaped }) => escaped) };
    if (!isOnly(outside, NULLISH)) {
      machine.follow(node, undefined);
      machine.follow(callee, undefined);
      if (heap.accessorNames.has(name)) machine.at(callee).callsEscaped = true;
      results.push(callHostMethod(machine, node, outside, name, args));
    }
    return joinAll(results);
  }

  private call(node: ES.SimpleCallExpression | ES.NewExpression): Value {
    const { machine } = this;
    const { callee } = node;
    if (node.type === "CallExpression" && callee.type === "MemberExpression") return this.callMethod(node, callee);
    if (callee.type === "Super") {
      const self = this.self();
      return initialiseParent(machine, node, this.home(), this.argumentsOf(node.arguments), self);
    }
    const value = this.evaluate(callee);
    const args = this.argumentsOf(node.arguments);
    if (callee.type === "ChainExpression" && callee.expression.type === "MemberExpression") {
      machine.heap.escape(join(value, this.receiverOf(callee.expression)));
    }
    const path = value.kinds & HOST && !value.tag?.startsWith("<") ? value.tag : undefined;
    const hosted = path ? callHostFunction(machine, node, path, args) : NOTHING;
    const rest = path ? without(value, HOST) : value;
    if (node.type === "CallExpression") return join(hosted, callValue(machine, node, rest, args, UNKNOWN, true));
    if (rest.kinds & HOST) {
      machine.constructsEscaped = true;
      callAnything(machine, node, args, NOTHING);
    }
    return joinAll([hosted, construct(machine, node, rest, args), rest.kinds & HOST ? ofKinds(HOST) : NOTHING]);
  }

  private note(node: Node, value: Value): Value {
    if (this.machine.isRecording) this.machine.scopes.notes.open(node).value = value;
    return value;
  }

  readonly evaluate = (node: Node): Value => {
    const { heap } = this.machine;
    const outer = heap.node;
    heap.node = node;
    const value = this.compute(node);
    heap.node = outer;
    return this.note(node, value);
  };

  /** Evaluates an operand that is converted to a primitive. */
  private convert(node: Node): Value {
    const value = this.evaluate(node);
    this.machine.heap.convert(value);
    return value;
  }

  private compute(node: Node): Value {
    const { machine, evaluate } = this;
    const { heap, scopes, hasBigints } = machine;
    switch (node.type) {
      case "Literal":
        if ("regex" in node) return ofKinds(HOST);
        return "bigint" in node ? ofKinds(EXOTIC) : constant(node.value as Primitive);
      case "Identifier": {
        const variable = scopes.variableOf(node);
        if (variable) return heap.peek(this.counters.cellOf(node) ?? this.variables[variable.index]);
        const context = node.name === "arguments" ? this.context() : undefined;
        if (context) heap.mark(context, "dynamic");
        return readGlobal(machine, node, node.name);
      }
      case "ThisExpression":
        return this.self();
      case "TemplateLiteral":
        return node.expressions.map((part) => this.convert(part)).some(isEmpty) ? NOTHING : ANY_STRING;
      case "ArrayExpression": {
        const array = this.arrayOf(node);
        if (node.elements.includes(null)) heap.mark(array.sites[0], "sparse");
        machine.follow(node, array.sites[0].elements);
        return array;
      }
      case "ObjectExpression":
        return evaluateObject(machine, node, evaluate);
      case "ArrowFunctionExpression":
      case "FunctionExpression":
      case "ClassExpression": {
        const site = isFunction(node)
          ? this.define(node)
          : evaluateClass(machine, node as ES.ClassExpression, evaluate);
        if (node.type !== "ArrowFunctionExpression" && node.id) this.assign(node.id, ofSites(site));
        return ofSites(site);
      }
      case "UnaryExpression": {
        const { argument, operator } = node;
        if (operator !== "delete")
          return unaryValue(
            operator,
            "+-~".includes(operator) ? this.convert(argument) : evaluate(argument),
            hasBigints,
          );
        const target = argument.type === "ChainExpression" ? argument.expression : argument;
        if (target.type === "MemberExpression") listNames(machine, node, this.receiverOf(target));
        if (target.type === "MemberExpression" || target.type === "Identifier") this.assign(target, MISSING);
        else evaluate(target);
        return ANY_BOOLEAN;
      }
      case "UpdateExpression": {
        const before = this.convert(node.argument);
        const big = hasBigints && before.kinds & (EXOTIC | HOST) ? ofKinds(EXOTIC) : NOTHING;
        const stepped = binaryValue(node.operator === "++" ? "+" : "-", toNumber(before), constant(1), false);
        const after = join(boundedByLoop(machine, node, stepped), big);
        this.assign(node.argument, after);
        return node.prefix ? after : join(toNumber(before), big);
      }
      case "BinaryExpression": {
        if (node.operator === "in" || node.operator === "instanceof") {
          const [left, right] = [
            node.left.type === "PrivateIdentifier" ? NOTHING : evaluate(node.left),
            evaluate(node.right),
          ];
          if (node.operator === "in") listNames(machine, node, right);
          if (node.operator === "in") heap.escape(left);
          else if (
            right.kinds & HOST ||
            right.sites.some((site) => site.kind !== "class" || heap.watch(site).escaped)
          ) {
            // An escaped class may have a `Symbol.hasInstance` of its own.
            machine.expose(node, join(left, right));
            machine.constructsEscaped ||= right.tag === undefined;
          }
          machine.at(node).mayFail = true;
          return ANY_BOOLEAN;
        }
        const [left, right] = [evaluate(node.left), evaluate(node.right)];
        this.counters.compare(machine, node, left, right);
        if (converts(node, left, right)) heap.convert(join(left, right));
        return binaryValue(node.operator, left, right, hasBigints);
      }
      case "LogicalExpression":
        return logicalValue(node.operator, evaluate(node.left), evaluate(node.right));
      case "ConditionalExpression":
        return conditionalValue(evaluate(node.test), evaluate(node.consequent), evaluate(node.alternate));
      case "SequenceExpression":
        return node.expressions.map(evaluate).at(-1) as Value;
      case "AssignmentExpression": {
        const operator = node.operator.slice(0, -1);
        if (convertedOperands(node).length > 0) {
          const result = binaryValue(
            operator as ES.BinaryOperator,
            this.convert(node.left),
            this.convert(node.right),
            hasBigints,
          );
          this.assign(node.left, result);
          return result;
        }
        const value = evaluate(node.right);
        this.assign(node.left, value);
        return operator ? logicalValue(operator as ES.LogicalOperator, evaluate(node.left), value) : value;
      }
      case "MemberExpression":
        return readMember(machine, node, this.receiverOf(node), this.keyOf(node));
      case "ChainExpression":
        return join(evaluate(node.expression), MISSING);
      case "CallExpression":
      case "NewExpression":
        return this.call(node);
      default:
        // A tagged template, `await`, `yield`, `import()` or `new.target`.
        if (node.type === "MetaProperty") heap.escape(this.self());
        if (node.type === "TaggedTemplateExpression" && node.tag.type === "MemberExpression")
          heap.escape(this.receiverOf(node.tag));
        if (node.type === "YieldExpression" && !(heap.current.owner as Fn).async) {
          const value = node.argument ? evaluate(node.argument) : MISSING;
          yieldValue(machine, node.delegate ? iterate(machine, node, value) : value);
        } else forEachChild(node, (child) => heap.escape(evaluate(child)));
        return callAnything(machine, node, { values: [] }, NOTHING);
    }
  }

  private define(fn: Fn): Site {
    const { heap } = this.machine;
    const site = heap.siteOf(fn, "function");
    heap.hasHooks ||= fn.generator === true;
    return site;
  }
}
