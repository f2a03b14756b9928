import type * as ES from "estree";
import { getOrInsert } from "../support/maps.js";
import { untilSettled } from "../support/worklist.js";
import {
  type Fn,
  hasSpread,
  isFunction,
  isMethodCall,
  isStatementLike,
  keyName,
  type Member,
  type Node,
} from "../syntax/ast.js";
import { childrenOf, forEachChild } from "../syntax/walk.js";
import { elementsOf } from "./elements.js";
import type { PageElement } from "./environment.js";
import type { Flow } from "./flow/flow.js";
import type { Cell, Site } from "./flow/sites.js";
import { BOOLEAN, EXOTIC, isOnly, mayBeObject, NULLISH, NUMERIC, PRIMITIVE, STRING, type Value } from "./flow/value.js";
import { HostUses } from "./host-uses.js";
import type { Scopes, Variable } from "./scopes.js";
import { isOnlyUsed, Use } from "./use.js";

export { isOnlyUsed, Use };

const TESTING = new Set(["some", "every", "filter", "find", "findIndex", "findLast", "findLastIndex"]);

function isFewTexts(value: Value): boolean {
  return isOnly(value, STRING | NULLISH) && value.texts !== undefined && value.texts.length > 0 && !value.inherited;
}

/** An operator whose result is not used may still run an object's methods, or throw on a bigint. */
function showsConversion(value: Value): boolean {
  return mayBeObject(value) || (value.kinds & EXOTIC) !== 0;
}

/** What is visited in one go: a function, a statement of the top level, or a copy of one object's fields to another. */
type Part = Node | readonly [Site, Site];

/** How the values in a variable, a cell or a function's result are used, and who has asked. */
interface Demand {
  use: number;
  askers: Part[];
}

/** What becomes of each expression's value, followed through variables, fields, arguments and results. */
export class Uses {
  private readonly demands = new Map<Variable | Cell | Fn, Demand>();
  private readonly host: HostUses;
  /** The part that is being visited, and the parts to visit again because a demand that they asked for has grown. */
  private current: Part | undefined;
  private stale: Part[] = [];

  constructor(
    private readonly scopes: Scopes,
    private readonly flow: Flow,
    page: readonly PageElement[] = [],
  ) {
    this.host = new HostUses(scopes, flow, elementsOf(scopes, page));
    // Uses flow backwards, and programs mostly define things before they use them.
    const parts: Part[] = [...scopes.functions, ...scopes.script.body, ...flow.copies];
    untilSettled(parts.reverse(), (part) => {
      this.current = part;
      this.stale = [];
      this.visitPart(part);
      return this.stale;
    });
    this.current = undefined;
  }

  private visitPart(part: Part): void {
    if (!("type" in part)) {
      const [source, target] = part;
      for (const [name, cell] of source.fields) this.demand(cell, this.ofCell(target.fields.get(name)));
    } else if (isFunction(part)) {
      for (const parameter of part.params) this.visitTarget(parameter);
      this.visitStatement(part.body, part);
    } else this.visitStatement(part, undefined);
  }

  of(node: Node): number {
    return this.scopes.notes.find(node)?.use ?? Use.any;
  }

  ofVariable(variable: Variable): number {
    return this.ask(variable);
  }

  ofResult(fn: Fn): number {
    return this.current || this.isVisited(fn) ? this.ask(fn) : Use.any;
  }

  /** How what is stored in a variable, a member or a pattern is used later. */
  ofTarget(target: Node): number {
    const variable = this.scopes.variableOf(target);
    if (variable) return this.ofVariable(variable);
    if (target.type !== "Identifier" && target.type !== "MemberExpression") return Use.any;
    const stored = target.type === "MemberExpression" ? this.ofCells(target) : undefined;
    return stored ?? this.host.ofTarget(target);
  }

  /** Gives new code the use of the code that it replaces. */
  inherit(next: Node, previous: Node): void {
    if (!isFunction(next) || this.isVisited(next)) this.scopes.notes.open(next).use = this.of(previous);
  }

  private isVisited(node: Node): boolean {
    return this.scopes.notes.find(node)?.use !== undefined;
  }

  private ofCell(cell: Cell | undefined): number {
    return !cell || cell.opaque ? Use.any : this.ask(cell);
  }

  private ofCells(node: Node): number | undefined {
    const activity = this.flow.activityOf(node);
    return !activity || activity.goesElsewhere ? undefined : this.demandOn(activity.cells);
  }

  private demandOn(cells: readonly Cell[]): number {
    return cells.reduce((use: number, cell) => use | this.ofCell(cell), Use.none);
  }

  private demandOf(holder: Variable | Cell | Fn): Demand {
    return getOrInsert(this.demands, holder, () => ({ use: Use.none, askers: [] }));
  }

  private ask(holder: Variable | Cell | Fn): number {
    const { use, askers } = this.demandOf(holder);
    if (this.current && use !== Use.any && askers.at(-1) !== this.current) askers.push(this.current);
    return use;
  }

  private demand(holder: Variable | Cell | Fn, use: number): void {
    const demand = this.demandOf(holder);
    if ((demand.use | use) === demand.use) return;
    demand.use |= use;
    for (const asker of demand.askers) this.stale.push(asker);
    demand.askers = [];
  }

  private visitStatement(node: Node, fn: Fn | undefined): void {
    if (node.type === "ExpressionStatement") this.visit(node.expression, Use.none);
    else if (node.type === "BlockStatement")
      for (let index = node.body.length; index--; ) this.visitStatement(node.body[index], fn);
    else
      for (const child of childrenOf(node).reverse()) {
        if (isStatementLike(child)) this.visitStatement(child, fn);
        else if (this.scopes.isTarget(child)) this.visitTarget(child);
        else this.visit(child, this.useIn(node, child, fn));
      }
  }

  private useIn(parent: Node, child: Node, fn: Fn | undefined): number {
    if (parent.type === "ReturnStatement" && fn) return this.ofResult(fn);
    if (parent.type === "VariableDeclarator") return this.ofTarget(parent.id);
    if (parent.type !== "SwitchCase" && "test" in parent && parent.test === child) return Use.test;
    return parent.type === "ForStatement" ? Use.none : Use.any;
  }

  /** How the value that a part of an array pattern takes is used. */
  private ofItem(item: Node): number {
    if (item.type === "RestElement")
      return this.flow.activityOf(item)?.cells.length ? (this.ofCells(item) ?? Use.any) : Use.any;
    if (item.type === "AssignmentPattern") return this.ofItem(item.left) | Use.present;
    return this.scopes.variableOf(item) ? this.ofTarget(item) : Use.any;
  }

  /** Visits the expressions inside something that is assigned to. */
  private visitTarget(target: Node): void {
    if (target.type === "ArrayPattern") {
      const use = target.elements.reduce((all: number, item) => all | (item ? this.ofItem(item) : Use.none), Use.none);
      for (const cell of this.flow.activityOf(target)?.cells ?? []) this.demand(cell, use);
    }
    if (target.type === "MemberExpression") this.visitReceiver(target);
    else if (target.type === "AssignmentPattern" && this.scopes.variableOf(target.left))
      this.visit(target.right, this.ofTarget(target.left));
    else
      forEachChild(target, (child) =>
        child.type === "Property" || this.scopes.isTarget(child) ? this.visitTarget(child) : this.visit(child, Use.any),
      );
  }

  private visitReceiver(node: Member): void {
    this.visit(node.object, node.optional ? Use.any : Use.receiver);
    if (!node.computed) return;
    const { kinds, sites } = this.flow.valueOf(node.object);
    const isOwn =
      !(kinds & ~NULLISH) && sites.length > 0 && sites.every(({ kind, escaped }) => kind === "object" && !escaped);
    this.visit(node.property, isOwn && isFewTexts(this.flow.valueOf(node.property)) ? Use.tag : Use.text);
  }

  private visitFunction(fn: Fn, use: number): void {
    const isFollowed = isOnlyUsed(use, Use.callee | Use.callback | Use.predicate | Use.handler | Use.test);
    const result = (use & Use.predicate ? Use.test : Use.none) | (use & Use.handler ? Use.cancel : Use.none);
    const own = this.scopes.variableOf(fn.type === "FunctionExpression" ? fn.id : undefined);
    this.demand(fn, isFollowed && !own && !fn.async && !fn.generator ? result : Use.any);
  }

  private operandUse(operator: string, operand: Node, other: Node): number {
    const [own, opposite] = [this.flow.valueOf(operand), this.flow.valueOf(other)];
    if (/^[!=]=/.test(operator) && [own, opposite].every(isFewTexts)) return Use.tag;
    if (/^(?:[!=]==|in|instanceof)$/.test(operator) || mayBeObject(own)) return Use.any;
    if (operator === "==" || operator === "!=") return isOnly(opposite, NUMERIC | BOOLEAN) ? Use.equality : Use.any;
    if (operator === "+" && isOnly(opposite, STRING)) {
      // If both sides were free to stop being strings, the sum could turn into a number.
      const isLeft = (this.scopes.parentOf(operand) as ES.BinaryExpression).left === operand;
      return isLeft && isOnly(own, STRING) && other.type !== "Literal" ? Use.any : Use.text;
    }
    if (operator === "+")
      return [own, opposite].every((value) => isOnly(value, NUMERIC | BOOLEAN | NULLISH)) ? Use.number : Use.any;
    const mayCompareTexts = /^[<>]=?$/.test(operator) && !isOnly(opposite, PRIMITIVE & ~STRING);
    return mayCompareTexts ? Use.any : Use.number;
  }

  private argumentUse(call: ES.SimpleCallExpression, index: number): number {
    const { flow } = this;
    const { callee } = call;
    const activity = flow.activityOf(call);
    if (!activity || hasSpread(call.arguments) || callee.type === "Super") return Use.any;
    if (!activity.callsOther) {
      let demanded: number = Use.none;
      for (const fn of activity.targets) {
        const parameter = fn.params[index] ?? fn.params.find(({ type }) => type === "RestElement");
        demanded |= flow.siteOf(fn)?.dynamic ? Use.any : parameter ? this.ofTarget(parameter) : Use.none;
      }
      return demanded;
    }
    if (activity.callsEscaped && activity.targets.length === 0 && !flow.methodsOf(call)) return Use.any;
    if (callee.type !== "MemberExpression" || !flow.isOwnArray(callee.object)) return this.host.ofArgument(call, index);
    const name = keyName(callee) ?? "";
    if (name === "push" || name === "unshift" || (name === "fill" && index === 0)) return this.ofCells(call) ?? Use.any;
    if (index === 0 && TESTING.has(name)) return Use.predicate;
    return index === 0 && (name === "forEach" || name === "map") ? Use.callback : Use.any;
  }

  /** How a call uses the results of the functions that it reaches. An array's method does not pass them on as they are. */
  private resultUse(call: ES.SimpleCallExpression, use: number): number {
    const { callee } = call;
    if (callee.type !== "MemberExpression" || !this.flow.isOwnArray(callee.object)) return use;
    const name = keyName(callee) ?? "";
    if (TESTING.has(name)) return Use.test;
    if (name !== "map" || use === Use.none) return name === "map" || name === "forEach" ? Use.none : use;
    const { sites } = this.flow.valueOf(call);
    return sites.some(({ escaped }) => escaped) ? Use.any : this.demandOn(sites.map(({ elements }) => elements));
  }

  private visit(node: Node, use: number): void {
    const { flow, scopes } = this;
    scopes.notes.open(node).use = use;
    const ifUsed = (operandUse: number, operand: Node): number =>
      use || showsConversion(flow.valueOf(operand)) ? operandUse : Use.none;
    switch (node.type) {
      case "Literal":
        return;
      case "Identifier": {
        const variable = scopes.variableOf(node);
        if (variable) this.demand(variable, use);
        return;
      }
      case "ArrowFunctionExpression":
      case "FunctionExpression":
        this.visitFunction(node as Fn, use);
        return;
      case "MemberExpression":
        for (const cell of flow.activityOf(node)?.cells ?? []) this.demand(cell, use);
        this.visitReceiver(node);
        return;
      case "UnaryExpression": {
        const { operator, argument } = node;
        if (operator === "!" || operator === "void")
          this.visit(argument, use && operator === "!" ? Use.test : Use.none);
        else this.visit(argument, "+-~".includes(operator) ? ifUsed(Use.number, argument) : Use.any);
        return;
      }
      case "BinaryExpression": {
        const { operator, left, right } = node;
        const isNeeded = use !== Use.none || [left, right].some((side) => showsConversion(flow.valueOf(side)));
        this.visit(left, isNeeded ? this.operandUse(operator, left, right) : Use.none);
        this.visit(right, isNeeded ? this.operandUse(operator, right, left) : Use.none);
        return;
      }
      case "LogicalExpression":
        this.visit(node.right, use);
        this.visit(node.left, use | (node.operator === "??" ? Use.any : Use.test));
        return;
      case "ConditionalExpression":
        this.visit(node.consequent, use);
        this.visit(node.alternate, use);
        this.visit(node.test, Use.test);
        return;
      case "SequenceExpression":
        for (let index = node.expressions.length; index--; ) {
          this.visit(node.expressions[index], index === node.expressions.length - 1 ? use : Use.none);
        }
        return;
      case "UpdateExpression":
        this.visit(
          node.argument,
          use | this.ofTarget(node.argument) || showsConversion(flow.valueOf(node.argument)) ? Use.number : Use.none,
        );
        return;
      case "AssignmentExpression": {
        const { left, right } = node;
        const stored = use | this.ofTarget(left);
        const operator = node.operator.slice(0, -1);
        if (!operator) {
          this.visitTarget(left);
          this.visit(right, stored);
          return;
        }
        if (operator === "||" && scopes.variableOf(left)) {
          this.visit(left, use | Use.test);
          this.visit(right, stored);
          return;
        }
        const isLogical = /^(?:&&|\|\||\?\?)$/.test(operator);
        const isNeeded = stored !== Use.none || [left, right].some((side) => showsConversion(flow.valueOf(side)));
        this.visit(left, isLogical ? Use.any : isNeeded ? this.operandUse(operator, left, right) : Use.none);
        this.visit(right, isLogical ? Use.any : isNeeded ? this.operandUse(operator, right, left) : Use.none);
        return;
      }
      case "TemplateLiteral":
        for (const part of node.expressions) this.visit(part, Use.text);
        return;
      case "ArrayExpression":
        for (const item of node.elements) if (item) this.visit(item, this.ofCells(node) ?? Use.any);
        return;
      case "SpreadElement":
        for (const cell of flow.activityOf(node)?.cells ?? []) this.demand(cell, use);
        this.visit(node.argument, Use.any);
        return;
      case "Property": {
        const isFollowed = node.kind === "init" && !flow.escapes(scopes.parentOf(node) as Node);
        if (node.computed) this.visit(node.key, Use.any);
        this.visit(node.value, isFollowed ? (this.ofCells(node) ?? Use.any) : Use.any);
        return;
      }
      case "MethodDefinition": {
        const isCalledByName =
          node.kind === "method" && !flow.escapes(node.value) && !flow.isIndirect(node.value as Fn);
        if (node.computed) this.visit(node.key, Use.any);
        this.visit(node.value, isCalledByName ? Use.callee : Use.any);
        return;
      }
      case "CallExpression":
        for (const fn of flow.activityOf(node)?.targets ?? []) this.demand(fn, this.resultUse(node, use));
        if (isMethodCall(node, "at", "pop", "shift"))
          for (const cell of flow.activityOf(node)?.cells ?? []) this.demand(cell, use);
        this.visit(node.callee, Use.callee);
        for (const [index, argument] of node.arguments.entries()) this.visit(argument, this.argumentUse(node, index));
        return;
      default:
        forEachChild(node, (child) => this.visit(child, Use.any));
    }
  }
}
