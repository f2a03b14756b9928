import type * as ES from "estree";
import { type Expression, type Fn, isFunction, keyName, type Node, type Statement, stemOf } from "../../syntax/ast.js";
import { isSuperCall, walkSameThis } from "../../syntax/control.js";
import {
  arrow,
  assign,
  call,
  identifier,
  literal,
  member,
  not,
  object,
  property,
  returning,
  sequence,
  spread,
  statement,
} from "../../syntax/make.js";
import { walk } from "../../syntax/walk.js";
import { type Class, findHierarchies, type Hierarchy, inherited, memberKey } from "../helpers/class-hierarchies.js";
import type { Context, Pass } from "../pass.js";

const publicName = (name: string): string => name.replace("#", "");

/** Rewrites one hierarchy. Each class becomes a function that makes a plain object, and each method a function of that object. */
class Lowering {
  private readonly functions = new Map<Node, string>();
  private readonly initialisers = new Map<Class, string>();
  private readonly marks = new Map<Class, string>();

  constructor(
    private readonly context: Context,
    private readonly hierarchy: Hierarchy,
  ) {
    for (const owner of hierarchy.classes) {
      const name = (suffix: string): string =>
        context.declareBeside(`${stemOf(owner.variable.name)}_${suffix}`, owner.variable);
      for (const [key, item] of [...owner.methods, ...owner.statics]) this.functions.set(item, name(stemOf(key)));
      if (owner.isExtended) this.initialisers.set(owner, name("initialise"));
      if (owner.tests.length > 0) this.marks.set(owner, context.names.fresh(`is${stemOf(owner.variable.name)}`));
    }
  }

  run(): void {
    const { context, hierarchy } = this;
    for (const { access, method } of hierarchy.direct) {
      const self: Expression = access.object.type === "Super" ? { type: "ThisExpression" } : access.object;
      const callee = identifier(this.functions.get(method) as string);
      const user = context.scopes.parentOf(access) as ES.SimpleCallExpression;
      if (method.kind === "get") context.replace(access, call(callee, self));
      else context.replace(user, call(callee, self, ...user.arguments));
    }
    for (const access of [...hierarchy.virtual.values()].flatMap((accesses) => accesses ?? [])) {
      const isSimple =
        access.object.type === "ThisExpression" || context.scopes.isConstant(context.scopes.variableOf(access.object));
      const self = isSimple
        ? context.duplicate(access.object as Expression)
        : identifier(context.declare("self", access));
      if (!isSimple) context.replace(access.object, assign({ ...self }, access.object as Expression));
      const user = context.scopes.parentOf(access) as ES.SimpleCallExpression;
      if (context.scopes.isCallee(access)) context.replace(user, call(access, self, ...user.arguments));
      else context.replace(access, call(access, self));
    }
    for (const owner of hierarchy.classes) {
      for (const node of owner.constructions)
        context.replace(node, call(identifier(owner.variable.name), ...node.arguments));
      for (const node of owner.staticAccesses)
        context.replace(
          node,
          identifier(this.functions.get(owner.statics.get(keyName(node) as string) as Node) as string),
        );
      for (const node of owner.tests)
        context.replace(node, not(not(member(node.left as Expression, this.marks.get(owner) as string))));
    }
    for (const owner of hierarchy.classes) {
      walk(owner.node, (node) => {
        if (node.type === "MemberExpression" && node.property.type === "PrivateIdentifier")
          node.property = identifier(node.property.name);
      });
    }
    // A constructor's parameters are counted before any constructor is given `self` as one more.
    const definitions = hierarchy.classes.map((owner) => this.define(owner));
    for (const [index, owner] of hierarchy.classes.entries())
      context.replace(context.scopes.parentOf(owner.node) as Node, sequence(definitions[index]));
  }

  /** A function's parts, with `this` replaced by a name. */
  private withSelf(fn: Fn, self: string): Fn {
    const uses: Node[] = [];
    walkSameThis(fn, (node) => void (node.type === "ThisExpression" && uses.push(node)));
    for (const use of uses) this.context.replace(use, identifier(self));
    return fn.generator
      ? { ...fn, params: [...fn.params] }
      : { ...arrow([...fn.params], fn.body.body, fn.locals), async: fn.async };
  }

  /** Parameters that pass on whatever a function can take, and the arguments that do so. */
  private forwarding(fn: Fn | undefined): { params: ES.Pattern[]; args: (Expression | ES.SpreadElement)[] } {
    const names = (fn?.params ?? []).map(({ type }) => ({
      name: this.context.names.fresh("given"),
      isRest: type === "RestElement",
    }));
    return {
      params: names.map(({ name, isRest }) =>
        isRest ? { type: "RestElement", argument: identifier(name) } : identifier(name),
      ),
      args: names.map(({ name, isRest }) => (isRest ? spread(identifier(name)) : identifier(name))),
    };
  }

  private nearestConstructor(owner: Class | undefined): Fn | undefined {
    return owner && (owner.construct ?? this.nearestConstructor(owner.parent));
  }

  /** The constructor with the field initialisers in place. */
  private construction(owner: Class, self: string): Fn {
    const fields = owner.fields
      .filter((field) => !owner.blanks.includes(field))
      .map((field) => {
        const value = isFunction(field.value) ? call(this.withSelf(field.value, self)) : literal(undefined);
        return statement(assign(member(identifier(self), publicName(keyName(field) as string)), value));
      });
    const { params, args } = this.forwarding(this.nearestConstructor(owner.parent));
    const fn = owner.construct ? this.withSelf(owner.construct, self) : arrow(params, []);
    const start = fn.body.body.findIndex(isSuperCall);
    const given =
      start < 0
        ? args
        : ((fn.body.body[start] as ES.ExpressionStatement).expression as ES.SimpleCallExpression).arguments;
    const base: Statement[] = owner.parent
      ? [statement(call(identifier(this.initialisers.get(owner.parent) as string), identifier(self), ...given))]
      : [];
    fn.body.body.splice(Math.max(start, 0), start < 0 ? 0 : 1, ...base, ...fields);
    return fn;
  }

  /** What an instance holds from the start: the methods that are found at run time, and the marks for `instanceof`. */
  private allocation(owner: Class, self: string): Expression {
    const properties: ES.Property[] = [];
    for (const [name, accesses] of this.hierarchy.virtual) {
      for (const kind of ["method", "get", "set"] as const) {
        const method = inherited(owner, memberKey(kind, name));
        if (!method || (accesses && kind === "set")) continue;
        if (accesses) {
          properties.push(property(publicName(name), identifier(this.functions.get(method) as string)));
          continue;
        }
        const { params, args } = this.forwarding(method.value as Fn);
        const wrapper = arrow(params, [
          returning(call(identifier(this.functions.get(method) as string), identifier(self), ...args)),
        ]);
        const accessor = { ...wrapper, type: "FunctionExpression", id: null } as Fn;
        properties.push(
          kind === "method" ? property(publicName(name), wrapper) : { ...property(publicName(name), accessor), kind },
        );
      }
    }
    for (let ancestor: Class | undefined = owner; ancestor; ancestor = ancestor.parent) {
      const mark = this.marks.get(ancestor);
      if (mark) properties.push(property(mark, literal(1)));
    }
    return object(properties);
  }

  private define(owner: Class): Expression[] {
    const fresh = (): string => this.context.names.fresh(stemOf(owner.variable.name).toLowerCase());
    const takingSelf = (make: (self: string) => Fn): Fn => {
      const self = fresh();
      const fn = make(self);
      fn.params.unshift(identifier(self));
      return fn;
    };
    const store = (item: Node, value: Expression): Expression => assign(this.functions.get(item) as string, value);
    const steps = [...owner.methods.values()].map((item) =>
      store(
        item,
        takingSelf((self) => this.withSelf(item.value as Fn, self)),
      ),
    );

    const initialiser = this.initialisers.get(owner);
    if (initialiser)
      steps.push(
        assign(
          initialiser,
          takingSelf((self) => this.construction(owner, self)),
        ),
      );
    if (owner.constructions.length > 0) {
      const self = fresh();
      const { params, args } = this.forwarding(this.nearestConstructor(owner));
      const make = initialiser
        ? arrow(params, [statement(call(identifier(initialiser), identifier(self), ...args))])
        : this.construction(owner, self);
      make.locals.push(self);
      make.body.body = [
        statement(assign(self, this.allocation(owner, self))),
        ...make.body.body,
        returning(identifier(self)),
      ];
      steps.push(assign(owner.variable.name, make));
    }
    const statics = [...owner.statics.values()].sort(
      (a, b) => Number(a.type === "PropertyDefinition") - Number(b.type === "PropertyDefinition"),
    );
    for (const item of statics) {
      const fn = isFunction(item.value) ? this.withSelf(item.value, "") : undefined;
      steps.push(store(item, !fn ? literal(undefined) : item.type === "MethodDefinition" ? fn : call(fn)));
    }
    return steps;
  }
}

/** `class A { x = 1; m() {…} }` → `A = () => (a = {}, a.x = 1, a)` and `m = a => …`, which other passes take further. */
export const lowerClasses: Pass = {
  name: "lower-classes",
  description: "Turns classes into plain objects and functions",
  run(context) {
    if (context.scopes.ofType("ClassExpression").length === 0) return;
    const wanted = findHierarchies(context).filter(({ classes }) =>
      context.decide(`class ${stemOf(classes[0].variable.name)}`, true),
    );
    for (const hierarchy of wanted) new Lowering(context, hierarchy).run();
  },
};
