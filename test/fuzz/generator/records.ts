import { expression, pathOf } from "./expressions.js";
import { functionTail, randomSignature } from "./functions.js";
import type { Scope } from "./scope.js";
import { braces, variable } from "./statements.js";
import { arrayOf, type Binding, functionOf, NUMBER, NUMBERS, optionalOf, type Type } from "./types.js";

/** Lets any variable, parameter or field have the type, or hold values of it. */
export function share(scope: Scope, type: Type): void {
  scope.types.push(type, type);
  if (scope.sometimes("arrays")) scope.types.push(arrayOf(type));
  if (scope.sometimes("optionals")) scope.types.push(optionalOf(type));
}

export function enumDeclaration(scope: Scope): string {
  const text = scope.typeName("Phase");
  const names = ["Ready", "Playing", "Over", "Paused"].slice(0, scope.between(2, 4));
  const style = scope.word("counted counted flags words");
  const members = names.map((name, at) => {
    if (style === "counted") return name;
    return `${name} = ${style === "flags" ? `1 << ${at}` : `"${name.toLowerCase()}"`}`;
  });
  const type: Type = { text, kind: "enum", create: () => `(${text}.${scope.pick(names)} as ${text})` };
  scope.types.push(type, type);
  const isReflected = scope.sometimes("reflection");
  const declaration = `${!isReflected && scope.chance(0.3) ? "const " : ""}enum ${text} { ${members.join(", ")} }`;
  const lookup = style === "words" ? `Object.values(${text})` : `${text}[${expression(scope, type, 0)}]`;
  return isReflected ? `${declaration}\nconsole.log(${lookup});` : declaration;
}

function randomFields(scope: Scope, taken: Set<string>): Binding[] {
  return scope.several(1, 3, () => ({
    name: scope.unusedName(taken),
    type: scope.anyType(),
    mutable: scope.chance(0.75),
  }));
}

function recordType(text: string, fields: Binding[]): Type {
  const create = (scope: Scope, depth: number): string => {
    const base = scope.sometimes("spread") && pathOf(scope, type);
    const given = base ? fields.filter(() => scope.chance(0.4)) : [...fields];
    if (scope.chance(0.2)) given.reverse();
    const entries = given.map((field) => `${field.name}: ${expression(scope, field.type, depth)}`);
    return `({ ${[...(base ? [`...${base}`] : []), ...entries].join(", ")} } as ${text})`;
  };
  const type: Type = { text, kind: "record", members: fields, create };
  return type;
}

/** An interface, and a first record. An interface that is not shared has only that one variable. */
export function recordDeclaration(scope: Scope): string {
  const text = scope.typeName("Shape");
  const fields = randomFields(scope, new Set());
  const type = recordType(text, fields);
  const declaration = `interface ${text} { ${fields.map((field) => `${field.name}: ${field.type.text};`).join(" ")} }`;
  const first = variable(scope, type, scope.chance(0.3), true);
  if (scope.chance(0.65)) share(scope, type);
  return `${declaration}\n${first}`;
}

/** An object literal with methods that use `this`. */
export function objectWithMethods(scope: Scope): string {
  const name = scope.freshName();
  const taken = new Set<string>();
  const members = randomFields(scope, taken);
  const lines = members.map((field) => `${field.name}: ${expression(scope, field.type, 1)} as ${field.type.text},`);
  const inside = scope.functionBody();
  for (const field of members) inside.declare({ ...field, name: `this.${field.name}` });
  for (let count = scope.between(1, 2); count > 0; count--) {
    const isGetter = scope.sometimes("accessors");
    const signature = isGetter ? { parameters: [], required: 0, returns: NUMBER } : randomSignature(scope);
    // The checker cannot type `this` in the default value of an object literal's method.
    signature.required = signature.parameters.length;
    const member = { name: scope.unusedName(taken), type: isGetter ? NUMBER : functionOf(signature) };
    lines.push(`${isGetter ? "get " : ""}${member.name}${functionTail(inside, signature)},`);
    inside.declare({ ...member, name: `this.${member.name}` });
    members.push(member);
  }
  scope.declare({ name, type: { text: `typeof ${name}`, kind: "instance", members } });
  return `const ${name} = ${braces(lines)};`;
}

/** Declares the variables of a pattern that takes a value of the type apart, if it has parts. */
export function pattern(scope: Scope, type: Type, mutable: boolean): string | undefined {
  const bind = (of: Type): string => {
    const name = scope.freshName();
    scope.declare({ name, type: of, mutable });
    return name;
  };
  if (type.text === NUMBERS.text) {
    const first = `${scope.pick(["", "", ", "])}${bind(NUMBER)}${scope.chance(0.5) ? ` = ${scope.between(0, 9)}` : ""}`;
    return `[${first}, ${scope.sometimes("spread") ? `...${bind(NUMBERS)}` : bind(NUMBER)}]`;
  }
  const fields = type.members?.filter((member) => !member.type.signature && scope.chance(0.8)) ?? [];
  if (fields.length === 0) return undefined;
  return `{ ${fields.map((field) => `${field.name}: ${bind(field.type)}`).join(", ")} }`;
}

export function destructuring(scope: Scope): string | undefined {
  const source = scope.find(({ type }) => !!type.members || type.text === NUMBERS.text);
  if (!source) return undefined;
  const { type } = source;
  const value = scope.types.includes(type) ? expression(scope, type, 1) : source.name;
  const mutable = scope.chance(0.3);
  const target = pattern(scope, type, mutable);
  return (
    target && `${mutable ? "let" : "const"} ${target}${type.create || type.element ? `: ${type.text}` : ""} = ${value};`
  );
}

export function swap(scope: Scope): string | undefined {
  const [first, second] = [0, 1].map(() => scope.find((path) => !!path.mutable && path.type === NUMBER)?.name);
  if (!first || !second) return undefined;
  return `[${first}, ${second}] = [${second}, ${scope.chance(0.6) ? first : expression(scope, NUMBER, 1)}];`;
}

/** A statement that shows an object's property names or their order. */
export function reflection(scope: Scope): string | undefined {
  const owner = scope.find(({ type }) => type.kind === "record" || type.kind === "instance");
  const member = scope.pick(owner?.type.members ?? []);
  if (!owner || !member) return undefined;
  const { name } = owner;
  return scope.random.pick([
    `console.log(Object.keys(${name}));`,
    `console.log(JSON.stringify(${name}));`,
    `console.log(Object.values(${name}).length);`,
    `console.log("${member.name}" in (${name} as object));`,
    `for (const key in ${name}) console.log(key);`,
    `console.log(JSON.stringify(Object.entries({ ...${name} })));`,
  ]);
}
