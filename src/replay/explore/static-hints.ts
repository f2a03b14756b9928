/** What a program's text says about the input that it takes. */
import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import { parseLeniently } from "../cover/inserts.js";
import { KEYS, type Key, keyFor } from "../shared/keys.js";

/** A key as a replay names it. */
export type KeyName = string | Key;

/** The kinds of input, each with the words in a program that suggest that it takes it. */
const WORDS = {
  keys: /key(down|up|press)/i,
  move: /(mouse|pointer)(move|over|enter|out|leave)/i,
  click: /click|(mouse|pointer)(down|up)/i,
  otherButton: /contextmenu|auxclick|\.buttons?\b/i,
  dblclick: /dblclick/i,
  wheel: /wheel/i,
  touch: /touch(start|move|end)|pointer(Type|Id)/,
  resize: /resize|(inner|client|offset)(Width|Height)|getBoundingClientRect/,
  blur: /\b(on)?(blur|focus)\b(?!\()/,
  /** These two are found on the page, not in its code. */
  button: undefined,
  field: undefined,
};

/** Kinds that few pages take, and that no other page is sent. */
const DEVICE_WORDS = {
  gamepad: /gamepad/i,
  tilt: /device(orientation|motion)/i,
  scroll: /\bonscroll\b|["'`]scroll["'`]|\b(scrollY|pageYOffset)\b/,
  look: /movement[XY]/,
};

export type Device = keyof typeof DEVICE_WORDS;
export const DEVICES = Object.keys(DEVICE_WORDS) as Device[];

export type Channel = keyof typeof WORDS;
export const CHANNELS = Object.keys(WORDS) as Channel[];

const KEY_NUMBER = /^(which|keyCode|charCode)$/;
const LOOK_UP = /^(has|get|includes|indexOf|search|match)$/;
/** In `"wasd".includes(key)` each character is a key, unless the string is longer than this. */
const LONGEST_LIST = 48;

export function channelsIn(text: string): (Channel | Device)[] {
  return [
    ...CHANNELS.filter((channel) => WORDS[channel]?.test(text)),
    ...DEVICES.filter((device) => DEVICE_WORDS[device].test(text)),
  ];
}

function codesWhere(test: (key: Key) => boolean): string[] {
  const key = [...KEYS.values()].find(test);
  return key ? [key.code] : [];
}

function keysNamed(value: unknown): KeyName[] {
  if (typeof value === "number") return codesWhere(({ keyCode }) => keyCode === value);
  if (typeof value !== "string") return [];
  const known = codesWhere(({ key, code }) => key === value || code === value);
  if (known.length > 0 || !/^\P{C}$/u.test(value)) return known;
  // A capital may be tested after `toUpperCase`, or be the end of a `code`.
  return [keyFor(value), ...codesWhere(({ key }) => key === value.toLowerCase())];
}

function constantOf(node: AnyNode | null | undefined): unknown {
  if (node?.type === "TemplateLiteral") return node.quasis.length === 1 ? node.quasis[0].value.cooked : undefined;
  return node?.type === "Literal" ? node.value : undefined;
}

function nameOf(node: AnyNode): string {
  return node.type === "Identifier" ? node.name : node.type === "MemberExpression" ? nameOf(node.property) : "";
}

/** The constants that a node may compare with a key's name or number. */
function testedBy(node: AnyNode): unknown[] {
  switch (node.type) {
    case "BinaryExpression": {
      const values = [node.left, node.right].map(constantOf);
      if (/^[=!]=/.test(node.operator)) return values;
      if (![node.left, node.right].some((side) => KEY_NUMBER.test(nameOf(side)))) return [];
      return values.flatMap((value) => (typeof value === "number" ? [value - 1, value, value + 1] : []));
    }
    case "SwitchStatement":
      return node.cases.map(({ test }) => constantOf(test));
    case "MemberExpression":
      // A one-letter property is more likely to be minified than to be a key.
      return node.computed ? [constantOf(node.property)] : [nameOf(node.property)].filter((name) => name.length > 1);
    case "Property":
      return [constantOf(node.key) ?? (nameOf(node.key).length > 1 ? nameOf(node.key) : undefined)];
    case "CallExpression": {
      if (node.callee.type !== "MemberExpression" || !LOOK_UP.test(nameOf(node.callee))) return [];
      const { object } = node.callee;
      const list = constantOf(object);
      const members = typeof list === "string" && list.length <= LONGEST_LIST ? [...list] : [];
      return [
        constantOf(node.arguments[0]),
        ...members,
        ...(object.type === "ArrayExpression" ? object.elements.map(constantOf) : []),
      ];
    }
    default:
      // A word such as "ArrowLeft" is a key wherever it stands.
      return [constantOf(node)].filter((value) => typeof value === "string" && value.length > 1);
  }
}

/** The keys that code seems to test for. Some are only constants that look like keys. */
export function keysIn(code: string): KeyName[] {
  const program = parseLeniently(code);
  const values = new Set<unknown>();
  if (program) full(program, (node) => testedBy(node as AnyNode).forEach((value) => void values.add(value)));
  const usesNumbers = /which|keyCode|charCode/.test(code);
  const usesNames = /\b(key|code)\b/.test(code);
  return [...values].filter((value) => (typeof value === "number" ? usesNumbers : usesNames)).flatMap(keysNamed);
}
