/**
 * The members of the browser's objects, by tag. `<Name>` is the tag of an interface's instances, and a bare name, such
 * as `Math` or `window`, is the tag of that one object. A table lists its parent's tag, if it has one, and then:
 *
 *     width:count/number            an attribute: what it gives / what a value that is stored is converted to
 *     arc(number,boolean=false):void   one overload of a method. `=` marks an optional parameter, and `...` any number
 *     POINTS=0                      a constant
 *     ~remove                       a member that some descendant defines in another way
 *
 * A result is `number`, `finite`, `count`, `string`, `boolean`, `void`, `object`, a tag or `any`. `?` adds null.
 */
import { groupBy } from "../../support/maps.js";
import { remember } from "../../support/remember.js";
import { BUILT_INS } from "./built-ins.js";
import { SHARED_METHODS, TAG_INTERFACES, WEB_INTERFACES } from "./idl.js";
import { pairs, words } from "./words.js";

export const CONTEXT_2D = "<CanvasRenderingContext2D>";
export const ELEMENT = "<HTMLElement>";
export const STYLE = "<InlineStyle>";
export const NUMBERS = "<TypedArray>";
export const WEBGL = "<WebGLRenderingContext>";
export const DOCUMENT = "<Document>";

export type Conversion = "number" | "string" | "boolean" | "any";

export interface Parameter {
  conversion: Conversion;
  /** An optional parameter takes `undefined` to mean that it was left out. */
  isOptional: boolean;
  isRest: boolean;
  /** What it is then. */
  fallback?: string | number | boolean;
}

export interface Overload {
  parameters: Parameter[];
  result: string;
}

export type HostMember = { name: string; owner: string } & (
  | { kind: "attribute"; result: string; conversion: Conversion }
  | { kind: "constant"; value: number }
  | { kind: "method"; overloads: Overload[] }
);
export type Method = HostMember & { kind: "method" };
const isMethod = (member: HostMember): member is Method => member.kind === "method";

interface Table {
  parent?: string;
  members: Map<string, HostMember>;
  varying: Set<string>;
}

const SOURCES = new Map(Object.entries({ ...WEB_INTERFACES, ...BUILT_INS }));
const SHARED = words(SHARED_METHODS);
const TAGS = pairs(TAG_INTERFACES);

function parseParameter(text: string): Parameter {
  const [type, fallback] = text.split("=");
  const conversion = type.replace("...", "") as Conversion;
  const isOptional = fallback !== undefined;
  return { conversion, isOptional, isRest: type !== conversion, fallback: fallback ? JSON.parse(fallback) : undefined };
}

function parseTable(owner: string, source: string): Table {
  const table: Table = { members: new Map(), varying: new Set() };
  for (const word of words(source)) {
    const [, name, list, value, result, conversion = "any"] =
      /^(\w+)(?:\((.*)\))?(?:=(.*)|:([^/]*)(?:\/(.*))?)$/.exec(word) ?? [];
    if (word.startsWith("<")) table.parent = word;
    else if (word.startsWith("~")) table.varying.add(word.slice(1));
    else if (value !== undefined) table.members.set(name, { name, owner, kind: "constant", value: Number(value) });
    else if (list === undefined)
      table.members.set(name, { name, owner, kind: "attribute", result, conversion: conversion as Conversion });
    else {
      const overload = { parameters: list.match(/[^,]+/g)?.map(parseParameter) ?? [], result };
      const overloads = [...((table.members.get(name) as Method | undefined)?.overloads ?? []), overload];
      table.members.set(name, { name, owner, kind: "method", overloads });
    }
  }
  return table;
}

const parsedTable = remember((tag) => (SOURCES.has(tag) ? parseTable(tag, SOURCES.get(tag) as string) : undefined));

function tableOf(tag: string | undefined): Table | undefined {
  return tag === undefined ? undefined : parsedTable(tag);
}

export function isKnownTag(tag: string | undefined): tag is string {
  return tag !== undefined && SOURCES.has(tag);
}

/** Whether an object with one tag is an instance of what another stands for. */
export function isA(tag: string | undefined, ancestor: string): boolean {
  return tag !== undefined && (tag === ancestor || isA(tableOf(tag)?.parent, ancestor));
}

/** The most that two tags have in common. */
export function commonTag(a: string | undefined, b: string | undefined): string | undefined {
  return a === undefined || b === undefined || isA(b, a) ? b && a : commonTag(tableOf(a)?.parent, b);
}

/** The tag of the HTML elements with a name, such as "canvas". */
export function tagOfElement(name: string | undefined): string {
  // The names of a form's controls hide its members, and any name may be that of a form.
  return name === undefined || name === "form" ? "<Element>" : (TAGS.get(name) ?? ELEMENT);
}

/** A member as the nearest interface declares it, though a descendant may have its own. */
export function declaredMember(tag: string | undefined, name: string): HostMember | undefined {
  const table = tableOf(tag);
  return table && (table.members.get(name) ?? declaredMember(table.parent, name));
}

/** A member that every object with a tag has in the same form. */
export function memberOf(tag: string | undefined, name: string): HostMember | undefined {
  return tableOf(tag)?.varying.has(name) ? undefined : declaredMember(tag, name);
}

let methodsByName: Map<string, Method[]> | undefined;

function findMethods(tag: string | undefined, name: string): Method[] | undefined {
  const own = declaredMember(tag, name) ?? (isKnownTag(tag) ? undefined : declaredMember("<any>", name));
  if (own && !tableOf(tag)?.varying.has(name)) return own.kind === "method" ? [own] : undefined;
  if (tag !== undefined && !tag.startsWith("<") && isKnownTag(tag)) return undefined;
  methodsByName ??= groupBy(
    Object.keys(WEB_INTERFACES).flatMap((owner) => [...(tableOf(owner) as Table).members.values()].filter(isMethod)),
    (method) => method.name,
  );
  const related = methodsByName
    .get(name)
    ?.filter(({ owner }) => !isKnownTag(tag) || isA(owner, tag) || isA(tag, owner));
  const mayBeUnlisted = !own && (SHARED.has(name) || isBuiltInName(name));
  return mayBeUnlisted || !related?.length ? undefined : related;
}

const methodsOn = remember((tag) => remember((name) => findMethods(tag || undefined, name)));

/**
 * The methods that a call may reach, or undefined if it may reach one that is not listed. Where the receiver has no
 * tag, or may be a descendant that adds the method, the name is enough: on an object that lacks it the call throws.
 */
export function methodsCalled(tag: string | undefined, name: string): readonly Method[] | undefined {
  return methodsOn(tag ?? "")(name);
}

/** Whether one of the language's own objects has a member with this name. */
function isBuiltInName(name: string): boolean {
  const classes = [Array, String, Number, Set, Map, Date, RegExp, Function, Promise, DataView, Uint8Array];
  return classes.some((made) => name in made || name in made.prototype) || name in Reflect || name in Object;
}

/** The overloads of some methods that a call with this many arguments may choose. */
export function overloadsFor(methods: readonly Method[], count: number): Overload[] {
  return methods.flatMap(({ overloads }) => {
    const most = Math.max(...overloads.map(mostArguments));
    const given = Math.min(count, most);
    const isRequired = ({ isOptional, isRest }: Parameter): boolean => !isOptional && !isRest;
    return overloads.filter((it) => it.parameters.filter(isRequired).length <= given && given <= mostArguments(it));
  });
}

export function mostArguments({ parameters }: Overload): number {
  return parameters.at(-1)?.isRest ? Infinity : parameters.length;
}

export function parameterAt({ parameters }: Overload, index: number): Parameter | undefined {
  return parameters[index] ?? parameters.find(({ isRest }) => isRest);
}
