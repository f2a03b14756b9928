import { argumentsFor, expression } from "./expressions.js";
import { functionTail, lambda, parameterList, randomSignature } from "./functions.js";
import { share } from "./records.js";
import type { Scope } from "./scope.js";
import { braces, statements, variable } from "./statements.js";
import { type Binding, functionOf, NUMBER, type Signature, type Type, VOID } from "./types.js";

/** A class being written. A member can use only earlier members, so calls between them end. */
interface Draft {
  name: string;
  /** The scope around the class. */
  outside: Scope;
  /** The scope that sees `this`. */
  inside: Scope;
  memberNames: Set<string>;
  publicMembers: Binding[];
  statics: Binding[];
  lines: string[];
}

function startClass(outside: Scope, stem: string, memberNames: Set<string>): Draft {
  const inside = outside.functionBody();
  return { name: outside.typeName(stem), outside, inside, memberNames, publicMembers: [], statics: [], lines: [] };
}

function addMember(draft: Draft, type: Type, mutable: boolean, write: (name: string) => string): void {
  const { inside } = draft;
  const isPrivate = inside.sometimes("privates", 0.4);
  const member = { name: (isPrivate ? "#" : "") + inside.unusedName(draft.memberNames), type, mutable };
  draft.lines.push(write(member.name));
  inside.declare({ ...member, name: `this.${member.name}` });
  if (!isPrivate) draft.publicMembers.push(member);
}

function addField(draft: Draft): void {
  const { inside } = draft;
  const type = inside.anyType();
  const initial = expression(inside, type, inside.between(0, 1));
  addMember(draft, type, inside.chance(0.8), (name) => `${name}: ${type.text} = ${initial};`);
}

function addMethod(draft: Draft): void {
  const signature = randomSignature(draft.inside);
  addMember(draft, functionOf(signature), false, (name) => name + functionTail(draft.inside, signature));
}

function addAccessor(draft: Draft): void {
  const { inside } = draft;
  const hasSetter = inside.chance(0.5);
  addMember(draft, NUMBER, hasSetter, (name) => {
    const getter = `get ${name}${functionTail(inside, { parameters: [], required: 0, returns: NUMBER })}`;
    if (!hasSetter) return getter;
    const setter = functionTail(inside, { parameters: [NUMBER], required: 1, returns: VOID });
    return `${getter}\nset ${name}${setter.replace("): void", ")")}`;
  });
}

function addStatic(draft: Draft): void {
  const scope = draft.outside.functionBody();
  for (const earlier of draft.statics) scope.declare(earlier);
  const name = draft.outside.unusedName(draft.memberNames, ["made", "limit", "create"]);
  const signature = scope.chance(0.4) ? randomSignature(scope) : undefined;
  const rest = signature ? functionTail(scope, signature) : `: number = ${expression(scope, NUMBER, 1)};`;
  draft.lines.push(`static ${name}${rest}`);
  const member = {
    name: `${draft.name}.${name}`,
    type: signature ? functionOf(signature) : NUMBER,
    mutable: !signature,
  };
  draft.statics.push(member);
  draft.inside.declare(member);
}

/** Adds a constructor, which can use the members so far, and gives its signature. */
function addConstructor(draft: Draft, parent?: Signature): Signature {
  const signature = { ...randomSignature(draft.inside), returns: VOID };
  const head = draft.outside.functionBody();
  const parameters = parameterList(head, signature);
  const lines = parent ? [`super(${argumentsFor(head, parent, 1)});`] : [];
  head.pin();
  const body = head.block();
  for (const member of draft.inside.own) body.declare(member);
  for (const { name, type } of head.own) {
    const field = body.find((path) => !!path.mutable && path.type === type && path.name.startsWith("this."));
    if (field) lines.push(`${field.name} = ${name};`);
  }
  draft.lines.push(`constructor${parameters} ${braces([...lines, ...statements(body, lines.length > 0 ? 0 : 1, 1)])}`);
  return signature;
}

const NO_PARAMETERS: Signature = { parameters: [], required: 0, returns: VOID };

function subclass(base: Draft, baseSignature: Signature): { draft: Draft; signature: Signature } {
  const { outside } = base;
  const draft = startClass(outside, "Enemy", base.memberNames);
  for (const member of base.publicMembers) {
    const { signature } = member.type;
    if (signature && outside.chance(0.6)) {
      const scope = draft.inside.block();
      scope.declare({ ...member, name: `super.${member.name}` });
      draft.lines.push(`override ${member.name}${functionTail(scope, signature)}`);
    }
    draft.inside.declare({ ...member, name: `this.${member.name}` });
  }
  if (outside.chance(0.5)) addField(draft);
  return { draft, signature: outside.chance(0.4) ? addConstructor(draft, baseSignature) : baseSignature };
}

/** A class, perhaps with subclasses, and a first instance: a singleton, a reassigned variable or one of many. */
export function classDeclaration(scope: Scope): string {
  const base = startClass(scope, "Actor", new Set());
  const isExtended = scope.sometimes("inheritance", 0.8);
  if (scope.on("statics")) scope.several(1, 2, () => addStatic(base));
  scope.several(1, 3, () => addField(base));
  const constructsEarly = isExtended || scope.chance(0.5);
  const construct = (): Signature => (scope.chance(0.6) ? addConstructor(base) : NO_PARAMETERS);
  // A constructor written before the methods cannot reach an override before the subclass's fields exist.
  const early = constructsEarly ? construct() : undefined;
  if (scope.sometimes("closures", 0.3)) {
    const bound: Signature = { parameters: [], required: 0, returns: NUMBER };
    base.lines.push(`bound = ${lambda(base.inside, bound, 1)};`);
    if (!isExtended) base.publicMembers.push({ name: "bound", type: functionOf(bound) });
  }
  if (scope.sometimes("accessors", 0.8)) addAccessor(base);
  scope.several(1, 2, () => addMethod(base));
  const signature = early ?? construct();

  const children = isExtended ? scope.several(1, 2, () => subclass(base, signature)) : [];
  const isAbstract = isExtended && scope.chance(0.4);
  const concrete = isAbstract ? children : [{ draft: base, signature }, ...children];
  const create = (at: Scope, depth: number): string => {
    const chosen = at.random.pick(concrete);
    return `(new ${chosen.draft.name}(${argumentsFor(at, chosen.signature, depth)}) as ${base.name})`;
  };
  const type: Type = { text: base.name, kind: "instance", members: base.publicMembers, create };
  for (const member of base.statics) scope.declare(member);
  const lines = [
    `${isAbstract ? "abstract " : ""}class ${base.name} ${braces(base.lines)}`,
    ...children.map(({ draft }) => `class ${draft.name} extends ${base.name} ${braces(draft.lines)}`),
    variable(scope, type, scope.chance(0.4), true),
  ];
  const instance = scope.own.at(-1)?.name;
  if (isExtended && scope.chance(0.4)) {
    lines.push(`console.log((${instance} as object) instanceof ${children[0].draft.name});`);
  }
  if (scope.chance(0.4)) share(scope, type);
  return lines.join("\n");
}
