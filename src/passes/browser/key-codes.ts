import { elementsOf } from "../../analysis/elements.js";
import type { Site } from "../../analysis/flow/sites.js";
import { mayBeObject } from "../../analysis/flow/value.js";
import { isHostMember } from "../../analysis/host-uses.js";
import { groupBy } from "../../support/maps.js";
import { type Expression, isFunction, isMethodCall, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { literal, member, unary } from "../../syntax/make.js";
import { isSame } from "../../syntax/walk.js";
import { listenerAt } from "../helpers/listeners.js";
import { membersNamed } from "../helpers/sites.js";
import type { Context, Pass } from "../pass.js";

const NAMED_KEYS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    Backspace: 8,
    Tab: 9,
    Enter: 13,
    Escape: 27,
    PageUp: 33,
    PageDown: 34,
    End: 35,
    Home: 36,
    ArrowLeft: 37,
    ArrowUp: 38,
    ArrowRight: 39,
    ArrowDown: 40,
    Delete: 46,
  }),
);

const LOWER_CASE = "key.toLowerCase()";

/** The `which` of the key that has this `key` or `code`, or this `key` in lower case. */
function codeOf(name: string | undefined, property: string): number | undefined {
  if (property === LOWER_CASE)
    return (
      [...NAMED_KEYS].find(([key]) => key.toLowerCase() === name)?.[1] ??
      (name?.length === 1 ? codeOf(name, "key") : undefined)
    );
  if (name === (property === "key" ? " " : "Space")) return 32;
  const character = (property === "key" ? /^([a-z\d])$/ : /^(?:Key|Digit)([A-Z\d])$/).exec(name ?? "")?.[1];
  return character?.toUpperCase().charCodeAt(0) ?? NAMED_KEYS.get(name ?? "");
}

/** Whether an expression is the event of a key that goes down or up. That of `keypress` has other numbers. */
function isKeyEvent({ scopes, flow, environment }: Context, node: Node): boolean {
  if (flow.isA(node, "<KeyboardEvent>"))
    if (!elementsOf(scopes, environment.elements).spells("keypress", "onkeypress", "KeyboardEvent")) return true;
  const variable = scopes.variableOf(node);
  const fn = variable?.declaration;
  if (!fn || !("params" in fn) || scopes.variableOf(fn.params[0]) !== variable || !scopes.isConstant(variable))
    return false;
  const parent = scopes.parentOf(fn) as Node;
  const own = parent.type === "AssignmentExpression" ? scopes.variableOf(parent.left) : undefined;
  const isListening = (mention: Node): boolean => {
    const holder = scopes.parentOf(mention) as Node;
    const listener = listenerAt(holder.type === "AssignmentExpression" ? holder.left : holder);
    return listener?.type === "keydown" || listener?.type === "keyup";
  };
  return flow.callersOf(fn as never).length === 0 && (own ? own.reads.every(isListening) : isListening(fn));
}

/** The operands of the longest chain of one operator that a node is part of. */
function chainAround({ scopes }: Context, node: Node, operator: string): Node[] {
  const isLink = (other: Node | undefined): other is Node & { left: Node; right: Node } =>
    other?.type === "LogicalExpression" && other.operator === operator;
  const operandsOf = (other: Node): Node[] => (isLink(other) ? [other.left, other.right].flatMap(operandsOf) : [other]);
  let top = node;
  while (isLink(scopes.parentOf(top))) top = scopes.parentOf(top) as Node;
  return operandsOf(top);
}

/** The small letter of a capital one. */
function smallOf(name: string | undefined): string | undefined {
  return /^[A-Z]$/.test(name ?? "") ? name?.toLowerCase() : undefined;
}

/** The places where the names of keys are written, and the members that read them from events. */
class Plan {
  readonly literals = new Map<Node, number>();
  /** The tests for a capital letter that stand beside one for the small letter, with what each then gives. */
  readonly repeats = new Map<Node, boolean>();
  readonly tables = new Set<Site>();
  private readonly indexes = new Set<Node>();

  constructor(
    private readonly context: Context,
    private readonly property: string,
  ) {}

  private name(node: Node, name: string | undefined): boolean {
    const code = codeOf(name, this.property);
    if (code !== undefined) this.literals.set(node, code);
    return code !== undefined;
  }

  private index(use: Node, table: Node): boolean {
    const { kinds, sites } = this.context.flow.valueOf(table);
    for (const site of sites) this.tables.add(site);
    this.indexes.add(use);
    return kinds === 0;
  }

  private isRepeat(test: Node & { operator: string }, key: Node, other: Node): boolean {
    const small = this.property === "key" ? smallOf(stringOf(other)) : undefined;
    const isUnequal = test.operator.startsWith("!");
    const isTwin = (node: Node): boolean =>
      node.type === "BinaryExpression" &&
      node.operator === test.operator &&
      [node.left, node.right].some((side) => isSame(side, key)) &&
      [node.left, node.right].some((side) => stringOf(side) === small);
    if (!small || !chainAround(this.context, test, isUnequal ? "&&" : "||").some(isTwin)) return false;
    this.repeats.set(test, isUnequal);
    return true;
  }

  /** Follows a key's name to where it is compared or looked up. False if it goes anywhere else. */
  follow(node: Node): boolean {
    const { scopes } = this.context;
    const parent = scopes.parentOf(node);
    switch (parent?.type) {
      case "BinaryExpression": {
        const other = parent.left === node ? parent.right : parent.left;
        if (parent.operator === "in") return parent.left === node && this.index(parent, other);
        return (
          /^[!=]==?$/.test(parent.operator) && (this.isRepeat(parent, node, other) || this.name(other, stringOf(other)))
        );
      }
      case "SwitchStatement":
        return parent.cases.every(({ test }) => !test || this.name(test, stringOf(test)));
      case "AssignmentExpression": {
        const variable = scopes.variableOf(parent.left);
        if (!variable || scopes.definitionOf(variable) !== parent || !this.context.isStep(parent)) return false;
        return variable.reads.every((read) => this.follow(read));
      }
      case "MemberExpression":
        return parent.property === node && this.index(parent, parent.object);
      case "CallExpression": {
        if (!isMethodCall(parent, "includes", "indexOf") || parent.arguments.length !== 1) return false;
        const list = scopes.resolve(parent.callee.object as Expression);
        const isAlone = (scopes.variableOf(parent.callee.object)?.reads.length ?? 1) === 1;
        if (list.type !== "ArrayExpression" || !isAlone) return false;
        const names = list.elements.map(stringOf);
        const nameOf = (name: string | undefined): string | undefined =>
          this.property === "key" && names.includes(smallOf(name) ?? name) ? (smallOf(name) ?? name) : name;
        return list.elements.every((item, at) => item && this.name(item, nameOf(names[at])));
      }
      default:
        return false;
    }
  }

  /** Whether an index is a parameter that every call gives a key's name, and that only indexes the tables. */
  private isPassedName(index: Node, isTable: (node: Node) => boolean): boolean {
    const { scopes, flow } = this.context;
    const variable = scopes.variableOf(index);
    const fn = variable?.declaration;
    if (!variable || !isFunction(fn) || variable.writes.length > 0) return false;
    const position = fn.params.findIndex((parameter) => scopes.variableOf(parameter) === variable);
    const isIndex = (read: Node): boolean => {
      const parent = scopes.parentOf(read);
      return parent?.type === "MemberExpression" && parent.property === read && isTable(parent.object);
    };
    const given = flow.exclusiveCallsOf(fn)?.map((call) => call.arguments[position]);
    return variable.reads.every(isIndex) && !!given?.every((name) => name && this.name(name, stringOf(name)));
  }

  /** Whether the objects that keys index have nothing but keys for names, and are used in no other way. */
  coversTables(): boolean {
    const { scopes, flow } = this.context;
    const tests = scopes.ofType("BinaryExpression").filter(({ operator }) => operator === "in");
    const isOnlyTested =
      tests.every((test) => this.indexes.has(test)) &&
      scopes.ofType("ForInStatement").length === 0 &&
      !["Object", "JSON", "Reflect", "console"].some((name) => scopes.globals.has(name));
    const isPlain = ({ kind, escaped, listed, node }: Site): boolean =>
      kind === "object" &&
      !escaped &&
      (!listed || isOnlyTested) &&
      !flow.copies.flat().some((site) => site.node === node) &&
      node.type === "ObjectExpression" &&
      node.properties.every((item) => this.name(item, keyName(item)));
    if (![...this.tables].every(isPlain)) return false;
    const isTable = (node: Node): boolean => flow.valueOf(node).sites.some((site) => this.tables.has(site));
    return (
      scopes.nodes.every((node) => {
        if (node.type === "MemberExpression" && isTable(node.object)) {
          const { kinds, sites } = flow.valueOf(node.object);
          if (kinds || !sites.every((site) => this.tables.has(site))) return false;
          return (
            this.indexes.has(node) ||
            this.name(node, keyName(node) ?? stringOf(node.property)) ||
            this.isPassedName(node.property, isTable)
          );
        }
        return node.type !== "SpreadElement" || !isTable(node.argument);
      }) &&
      !flow.accesses.some(
        ({ node, receiver }) =>
          node.type === "Property" &&
          scopes.isTarget(node.value) &&
          receiver.sites.some((site) => this.tables.has(site)),
      )
    );
  }
}

/** `event.key == "ArrowLeft"` → `event.which == 37`, and `held[event.key]`, `held.ArrowLeft` likewise. */
export const keyCodes: Pass = {
  name: "key-codes",
  description: "Tells keys apart by number instead of by name",
  run(context) {
    const plans = ["key", "code"].flatMap((property) => {
      const members = membersNamed(context, property).filter(
        (node) => isHostMember(context.flow, node) && isKeyEvent(context, node.object),
      );
      const reads = members.map((node) => {
        const call = context.scopes.parentOf(context.scopes.parentOf(node) as Node);
        const isLowered =
          property === "key" &&
          isMethodCall(call, "toLowerCase") &&
          call.callee.object === node &&
          call.arguments.length === 0;
        return { read: isLowered ? call : node, event: node.object, form: isLowered ? LOWER_CASE : property };
      });
      const forms = [...groupBy(reads, ({ form }) => form)].map(([form, own]) => ({
        reads: own,
        plan: new Plan(context, form),
      }));
      return forms.filter(({ reads: own, plan }) => own.every(({ read }) => plan.follow(read)) && plan.coversTables());
    });
    if (plans.length === 0 || !context.assumes("key-codes")) return;
    for (const { reads, plan } of plans) {
      // Unless an index is plainly a number, the analysis must expect it to find what every object inherits.
      const holdsObjects = [...plan.tables].some(({ fields }) =>
        [...fields.values()].some(({ value }) => mayBeObject(value)),
      );
      for (const { read, event } of reads) {
        const which = member(event as Expression, "which");
        context.replace(read, holdsObjects ? unary("+", which) : which);
      }
      for (const [node, code] of plan.literals) {
        if (node.type === "MemberExpression") Object.assign(node, { property: literal(code), computed: true });
        else if (node.type === "Property") Object.assign(node, { key: literal(code), shorthand: false });
        context.replace(node, node.type === "Literal" ? literal(code) : node);
      }
      for (const [test, result] of plan.repeats) context.replace(test, literal(result));
    }
  },
};
