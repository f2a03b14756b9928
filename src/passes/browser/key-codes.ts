import type { Site } from "../../analysis/flow/sites.js";
import { mayBeObject } from "../../analysis/flow/value.js";
import { isHostMember } from "../../analysis/host-uses.js";
import { type Expression, isFunction, isMethodCall, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { literal, member, unary } from "../../syntax/make.js";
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

/** Whether an expression is the event of a function that only ever listens for keys going down or up. */
function isKeyEvent({ scopes, flow }: Context, node: Node): boolean {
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

/** The places where the names of keys are written, and the members that read them from events. */
class Plan {
  readonly literals = new Map<Node, number>();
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

  /** Follows a key's name to where it is compared or looked up. False if it goes anywhere else. */
  follow(node: Node): boolean {
    const { scopes, flow } = this.context;
    const parent = scopes.parentOf(node);
    switch (parent?.type) {
      case "BinaryExpression": {
        const other = parent.left === node ? parent.right : parent.left;
        return /^[!=]==?$/.test(parent.operator) && this.name(other, stringOf(other));
      }
      case "SwitchStatement":
        return parent.cases.every(({ test }) => !test || this.name(test, stringOf(test)));
      case "AssignmentExpression": {
        const variable = scopes.variableOf(parent.left);
        if (!variable || scopes.definitionOf(variable) !== parent || !this.context.isStep(parent)) return false;
        return variable.reads.every((read) => this.follow(read));
      }
      case "MemberExpression": {
        const { kinds, sites } = flow.valueOf(parent.object);
        for (const site of sites) this.tables.add(site);
        this.indexes.add(parent);
        return parent.property === node && kinds === 0;
      }
      case "CallExpression": {
        const list =
          isMethodCall(parent, "includes") && parent.arguments.length === 1 ? parent.callee.object : undefined;
        return (
          list?.type === "ArrayExpression" && list.elements.every((item) => item && this.name(item, stringOf(item)))
        );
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
    const isPlain = ({ kind, escaped, listed, node }: Site): boolean =>
      kind === "object" &&
      !escaped &&
      !listed &&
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
      const calls = members.map((node) => context.scopes.parentOf(context.scopes.parentOf(node) as Node));
      const isLowered =
        property === "key" &&
        calls.every(
          (call, index) =>
            isMethodCall(call, "toLowerCase") && call.callee.object === members[index] && call.arguments.length === 0,
        );
      const reads = members.map((node, index) => ({
        read: isLowered ? (calls[index] as Node) : node,
        event: node.object,
      }));
      const plan = new Plan(context, isLowered ? LOWER_CASE : property);
      return reads.length > 0 && reads.every(({ read }) => plan.follow(read)) && plan.coversTables()
        ? { reads, plan }
        : [];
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
    }
  },
};
