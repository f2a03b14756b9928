/** Finds the families of classes whose every use is in plain sight, so that nothing could tell them from plain objects. */
import type * as ES from "estree";
import { mayLackPrivate } from "../../analysis/effects.js";
import type { Site } from "../../analysis/flow/sites.js";
import { NULLISH } from "../../analysis/flow/value.js";
import type { Variable } from "../../analysis/scopes.js";
import { type Fn, isFunction, keyName, type Member, type Node } from "../../syntax/ast.js";
import { callsSuperPlainly, isContextual, jumpsOutOf, usesContext, walkSameThis } from "../../syntax/control.js";
import { contains, walkOwn } from "../../syntax/walk.js";
import type { Context } from "../pass.js";

export interface Class {
  node: ES.ClassExpression;
  variable: Variable;
  site: Site;
  parent?: Class;
  isExtended: boolean;
  construct?: Fn;
  fields: ES.PropertyDefinition[];
  /** The fields with no initialiser that nothing can have stored to by the time that they are declared. */
  blanks: ES.PropertyDefinition[];
  /** By `memberKey`. */
  methods: Map<string, ES.MethodDefinition>;
  statics: Map<string, ES.MethodDefinition | ES.PropertyDefinition>;
  constructions: ES.NewExpression[];
  staticAccesses: Member[];
  /** Uses of `instanceof`. */
  tests: ES.BinaryExpression[];
}

export interface Hierarchy {
  /** Each after the class that it extends. */
  classes: Class[];
  /** Calls and getter reads that always reach the same method. */
  direct: { access: Member; method: ES.MethodDefinition }[];
  /**
   * Names that must be looked up at run time. If every use is a plain call or read on an instance, these are the uses,
   * and each can pass the object itself. Otherwise each instance needs a closure for the name.
   */
  virtual: Map<string, Member[] | undefined>;
}

export function memberKey(kind: string, name: string): string {
  return kind === "method" ? name : `${kind} ${name}`;
}

export function inherited(owner: Class | undefined, key: string): ES.MethodDefinition | undefined {
  return owner && (owner.methods.get(key) ?? inherited(owner.parent, key));
}

function readMembers({ flow, effects }: Context, owner: Class): boolean {
  for (const item of owner.node.body.body) {
    const name = keyName(item);
    if (item.type === "StaticBlock" || name === undefined) return false;
    const fn = isFunction(item.value) ? item.value : undefined;
    const isOtherContext = (node: Node): boolean =>
      isContextual(node) && node.type !== "ThisExpression" && node.type !== "Super";
    if (fn && (flow.escapes(fn) || contains(fn, isOtherContext, walkSameThis))) return false;
    if (item.static) {
      if (
        owner.statics.has(name) ||
        (fn && usesContext(fn)) ||
        (item.type === "MethodDefinition" && item.kind !== "method")
      )
        return false;
      // A static field's variable does not exist before its turn.
      const later = owner.node.body.body
        .slice(owner.node.body.body.indexOf(item))
        .filter(({ type }) => type === "PropertyDefinition")
        .map(keyName);
      const mayReadEarly = (node: Node): boolean =>
        (node.type === "MemberExpression" && later.includes(keyName(node))) ||
        flow.activityOf(node)?.targets.length !== 0;
      if (fn && item.type === "PropertyDefinition" && contains(fn.body, mayReadEarly, walkOwn) && owner.node.id)
        return false;
      owner.statics.set(name, item);
    } else if (item.type === "PropertyDefinition") owner.fields.push(item);
    else if (item.kind === "constructor") owner.construct = fn;
    else if (owner.methods.has(memberKey(item.kind, name))) return false;
    else owner.methods.set(memberKey(item.kind, name), item);
  }
  const { construct, node } = owner;
  if (
    contains(
      node,
      (part) =>
        (part !== node && part.type === "ClassExpression") ||
        (part.type === "BinaryExpression" && part.left.type === "PrivateIdentifier") ||
        (mayLackPrivate(part) && effects.guarded.has(part)),
    )
  )
    return false;
  if (!construct) return true;
  if (node.superClass ? !callsSuperPlainly(construct) : jumpsOutOf(construct.body).length > 0) return false;
  // A base class fills its fields before it takes its parameters' defaults.
  const initialisers = owner.fields.flatMap(({ value }) => (isFunction(value) ? value.body : []));
  return construct.params.every(
    (parameter) => !usesContext(parameter) && initialisers.every((body) => effects.commute(parameter, body)),
  );
}

function readUses({ scopes, flow }: Context, owner: Class): boolean {
  const reads = [...owner.variable.reads, ...(scopes.variableOf(owner.node.id)?.reads ?? [])];
  const givesThis = (access: Node): boolean =>
    scopes.isCallee(access) &&
    [...(flow.activityOf(scopes.parentOf(access) as Node)?.targets ?? [])].some(
      (fn) => fn.type === "FunctionExpression" && usesContext(fn),
    );
  return reads.every((read) => {
    const user = scopes.parentOf(read) as Node;
    if (user.type === "ClassExpression") owner.isExtended = true;
    else if (user.type === "NewExpression" && user.callee === read) owner.constructions.push(user);
    else if (
      user.type === "MemberExpression" &&
      user.object === read &&
      owner.statics.has(keyName(user) ?? "") &&
      !scopes.isInChain(user) &&
      !givesThis(user)
    )
      owner.staticAccesses.push(user);
    else if (user.type === "BinaryExpression" && user.operator === "instanceof" && user.right === read) {
      const { kinds, sites } = flow.valueOf(user.left);
      owner.tests.push(user);
      return (
        kinds === 0 &&
        sites.every(({ kind, escaped, dynamic }) => (kind === "instance" || kind === "object") && !escaped && !dynamic)
      );
    } else return false;
    return true;
  });
}

function classOf(context: Context, node: ES.ClassExpression): Class | undefined {
  const { scopes, flow } = context;
  const store = scopes.parentOf(node) as Node;
  const variable =
    store.type === "AssignmentExpression" && context.isStep(store) ? scopes.variableOf(store.left) : undefined;
  const site = flow.siteOf(node);
  if (!variable || !site || site.escaped || !scopes.isSingle(variable) || !scopes.isConstant(variable))
    return undefined;
  const owner: Class = {
    node,
    variable,
    site,
    isExtended: false,
    fields: [],
    blanks: [],
    methods: new Map(),
    statics: new Map(),
    constructions: [],
    staticAccesses: [],
    tests: [],
  };
  return readMembers(context, owner) && readUses(context, owner) ? owner : undefined;
}

function dispatch({ scopes, flow, effects }: Context, classes: Class[]): Hierarchy | undefined {
  const hierarchy: Hierarchy = { classes, direct: [], virtual: new Map() };
  const byInstances = new Map(classes.map((owner) => [owner.site.twin, owner]));
  const methods = classes.flatMap((owner) => [...owner.methods.values()]);
  const names = new Set(methods.map(keyName));
  // A getter hides an inherited setter of the same name, and so on: keep to one kind of member for each name.
  const kindsIn = (owner: Class, name: string): string =>
    ["method", "get", "set"].filter((kind) => owner.methods.has(memberKey(kind, name))).join();
  if (
    [...names].some((name) => new Set(classes.map((owner) => kindsIn(owner, name as string)).filter(Boolean)).size > 1)
  )
    return undefined;

  const seen = new Set<Node>();
  for (const { node, name, receiver } of flow.accesses) {
    if (
      !names.has(name) ||
      node.type === "MethodDefinition" ||
      seen.has(node) ||
      !receiver.sites.some((site) => byInstances.has(site))
    )
      continue;
    seen.add(node);
    const resolve = (key: string): Set<ES.MethodDefinition | undefined> =>
      new Set(receiver.sites.map((site) => inherited(byInstances.get(site), key)));
    const isAccessor = methods.some((item) => keyName(item) === name && item.kind !== "method");
    if (node.type === "PropertyDefinition" || (!isAccessor && !scopes.isCallee(node))) return undefined;
    const found = [...resolve(isAccessor ? `get ${name}` : name)];
    const isPlainUse = isAccessor
      ? !scopes.isTarget(node) && !scopes.isCallee(node)
      : scopes.parentOf(node)?.type === "CallExpression";
    const isKnown =
      node.type === "MemberExpression" &&
      isPlainUse &&
      !found.includes(undefined) &&
      !(receiver.kinds & ~NULLISH) &&
      !scopes.isInChain(node);
    const earlier = hierarchy.virtual.has(name) ? hierarchy.virtual.get(name) : [];
    // A direct call never looks at the object, so it would not throw where a `try` expects that of a missing one.
    const isFixed = isKnown && found.length === 1 && !(receiver.kinds && effects.guarded.has(node));
    if (isFixed && found[0]) hierarchy.direct.push({ access: node, method: found[0] });
    else if (node.type === "MemberExpression" && node.object.type === "Super") return undefined;
    else
      hierarchy.virtual.set(name, isKnown && earlier && !scopes.isInParameters(node) ? [...earlier, node] : undefined);
  }
  const isStraySuper = (node: Node): boolean =>
    node.type === "MemberExpression" && node.object.type === "Super" && !seen.has(node);
  return classes.some(({ node }) => contains(node, isStraySuper)) ? undefined : hierarchy;
}

function findBlanks({ scopes, flow }: Context, owner: Class): ES.PropertyDefinition[] {
  const before = (ancestor: Class | undefined): Node[] =>
    ancestor
      ? [...before(ancestor.parent), ...ancestor.fields, ...(ancestor.construct ? [ancestor.construct] : [])]
      : [];
  return owner.fields.filter((field, index) => {
    const mayStore = (node: Node): boolean => {
      const user = scopes.parentOf(node) as Node;
      const isOtherField =
        user.type === "MemberExpression" && !scopes.isCallee(user) && flow.activityOf(user)?.targets.length === 0;
      return (
        keyName(node) === keyName(field) ||
        ((node.type === "ThisExpression" || (node.type === "Super" && user.type === "MemberExpression")) &&
          !isOtherField)
      );
    };
    return (
      !field.value &&
      ![...before(owner.parent), ...owner.fields.slice(0, index)].some((code) => contains(code, mayStore))
    );
  });
}

export function findHierarchies(context: Context): Hierarchy[] {
  const { scopes, flow } = context;
  const families = new Map<Site | undefined, (Class | undefined)[]>();
  const bySite = new Map<Site | undefined, Class>();
  const rootOf = (site: Site | undefined): Site | undefined => (site?.parent ? rootOf(site.parent) : site);
  for (const node of scopes.ofType("ClassExpression")) {
    const site = flow.siteOf(node);
    let owner = classOf(context, node);
    if (owner && node.superClass) {
      owner.parent = bySite.get(site?.parent);
      if (!owner.parent || scopes.variableOf(node.superClass) !== owner.parent.variable) owner = undefined;
    }
    if (owner) bySite.set(site, Object.assign(owner, { blanks: findBlanks(context, owner) }));
    families.set(rootOf(site), [...(families.get(rootOf(site)) ?? []), owner]);
  }
  return [...families.values()].flatMap(
    (classes) => (classes.every((owner) => owner !== undefined) && dispatch(context, classes)) || [],
  );
}
