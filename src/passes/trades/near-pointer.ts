import type { AnyNode, CallExpression, MemberExpression } from "acorn";
import type { Analysis } from "../../analysis/analysis.js";
import type { Origin } from "../../analysis/elements.js";
import { type Expression, isFunction, isStore, keyName, type Node } from "../../syntax/ast.js";
import { canvasOf } from "../helpers/canvas-sizes.js";
import { listenerAt } from "../helpers/listeners.js";
import { stringsOf } from "./css-strings.js";
import { propertyOf, type Source } from "./source.js";
import type { Change, Trade } from "./trade.js";

const AXES = new Map(Object.entries({ left: "X", x: "X", top: "Y", y: "Y" }));
/** An offset is measured before these move or stretch an element, and from inside its border, which may be 2px at most. */
const SHIFTS =
  /\b(?:transform|zoom|scale|rotate|animate)\b|border(?!-?radius)[\w-]*(?![\w-])(?![\s:="'`]*(?:[0-2]px |0\b(?!\.)|none))|<link|@import/i;
/** With these, a canvas may be shown in another size than that of its picture. */
const RESIZES =
  /(?:width|height|size)\s*:|\.style\.\w*(?:width|height|size)|padding|border|flex|grid|aspect|inset|fullscreen/i;

/** All that may say how an element is shown. */
function cssOf(source: Source, html: string): string {
  const styled = source.code.match(/\.style\b[^\n]*|\.animate\b|fullscreen/gi) ?? [];
  return [html, ...styled, ...stringsOf(source).map((node) => source.textOf(node))].join("\n");
}

type Side = [name: string | undefined, read: AnyNode];

/** Every read of a side of the rectangle that a call gives, or undefined if anything else is done with it. */
function sidesOf(source: Source, call: AnyNode): Side[] | undefined {
  const parent = source.parentOf(call) as AnyNode;
  if (parent.type === "MemberExpression") return [[propertyOf(parent), parent]];
  if (parent.type !== "VariableDeclarator") return undefined;
  const readsOf = (name: AnyNode): AnyNode[] | undefined =>
    name.type === "Identifier" ? source.mentionsOf(name)?.filter((node) => node !== name) : undefined;
  if (parent.id.type !== "ObjectPattern")
    return readsOf(parent.id)?.map((read) => [propertyOf(source.parentOf(read)), source.parentOf(read) as AnyNode]);
  return parent.id.properties.flatMap((field): Side[] => {
    const reads = field.type === "Property" ? readsOf(field.value) : undefined;
    return reads?.map((read) => [keyName(field as never), read]) ?? [[undefined, field]];
  });
}

/** Whether an expression is always an event that a listener on the canvas was given, and so has that for its target. */
function isEventOf(analysis: Analysis, canvas: Origin, node: Node | undefined, depth = 0): boolean {
  const { scopes, flow } = analysis;
  const variable = scopes.variableOf(node);
  const fn = variable?.declaration;
  if (!isFunction(fn) || !scopes.isConstant(variable) || depth > 3) return false;
  const index = fn.params.findIndex((parameter) => scopes.variableOf(parameter) === variable);
  const isPassed = (call: { arguments: Node[] }): boolean =>
    isEventOf(analysis, canvas, call.arguments[index], depth + 1);
  const calls = flow.exclusiveCallsOf(fn);
  if (calls) return calls.every(isPassed);
  const holder = scopes.parentOf(fn);
  const mentions: Node[] = (isStore(holder) && scopes.variableOf(holder.left)?.reads) || [fn];
  return mentions.every((mention) => {
    const user = scopes.parentOf(mention) as Node;
    if (user.type === "CallExpression" && user.callee === mention) return isPassed(user);
    const target = listenerAt(user.type === "AssignmentExpression" ? user.left : user)?.target;
    return index === 0 && target !== undefined && canvasOf(analysis, target)?.source === canvas.source;
  });
}

function withoutRectangle(source: Source, call: CallExpression & { callee: MemberExpression }, css: string): Change {
  const { analysis } = source;
  const element = call.callee.object;
  const twin = element.type === "Identifier" ? source.twinOf(element) : undefined;
  const canvas = twin && canvasOf(analysis, twin);
  const sides = canvas?.tag === "canvas" ? sidesOf(source, call) : undefined;
  if (!canvas || !sides) return [];
  const isSize = ([name]: Side): boolean => name === "width" || name === "height";
  const sizes = new Set(sides.filter(isSize).map(([name]) => name));
  if (sizes.size > 0 && (RESIZES.test(css) || analysis.environment.shim)) return [];
  const changes = sides
    .filter((side) => !isSize(side))
    .map(([name = "", read]) => {
      const difference = source.parentOf(read);
      if (difference?.type !== "BinaryExpression" || difference.operator !== "-") return [];
      const { left } = difference;
      if (left.type !== "MemberExpression" || propertyOf(left) !== `client${AXES.get(name)}`) return [];
      const isOwn = isEventOf(analysis, canvas, source.twinOf(left.object));
      return isOwn ? source.rewrite(difference, left.object, `.offset${AXES.get(name)}`) : [];
    });
  if (changes.some((change) => change.length === 0)) return [];
  // The canvas may get another size before a rectangle that is kept is read.
  const fields = [...sizes].map((name) => `${name}: ${source.textOf(element)}.${name}`);
  const isKept = source.parentOf(call)?.type === "VariableDeclarator";
  if (isKept) return [...changes.flat(), ...source.rewrite(call, `{${fields}}`)];
  return sizes.size > 0 ? source.rewrite(call, element) : changes.flat();
}

/** Whether a number is the pointer's offset in an element, or only that times what is never below zero. */
function isOffset(source: Source, node: AnyNode | undefined): boolean {
  const twin = node && source.twinOf(node);
  const held = twin && source.originalOf(source.analysis.scopes.resolve(twin as Expression));
  if (held?.type === "BinaryExpression")
    return /^[*/]$/.test(held.operator) && isOffset(source, held.left) && (source.numberAt(held.right) ?? 0) > 0.01;
  const event =
    held?.type === "MemberExpression" && /^offset[XY]$/.test(propertyOf(held) ?? "") && source.twinOf(held.object);
  return !!event && source.analysis.flow.isA(event, "<MouseEvent>");
}

/** `Math.floor(event.offsetX / 20)` → `event.offsetX / 20 | 0`. Only on a border is an offset below zero. */
export const pointedCells: Trade = {
  name: "near-pointer",
  hint: /\boffset[XY]\b/,
  find(source, { html }) {
    // A pointer that is held goes on to report from outside its element, and a thick border is wide enough to aim at.
    if (
      /pointer(?:move|up|out|leave|capture)|mouse(?:out|leave)|drag/i.test(source.code) ||
      SHIFTS.test(cssOf(source, html))
    )
      return [];
    return source
      .mathCalls("floor")
      .filter((call) => call.arguments.length === 1 && isOffset(source, call.arguments[0]))
      .map((call) => source.rewrite(call, "((", call.arguments[0], ") | 0)"));
  },
};

/** `event.clientX - canvas.getBoundingClientRect().left` → `event.offsetX`, if nothing else needs the rectangle. */
export const nearPointer: Trade = {
  name: "near-pointer",
  hint: /\bgetBoundingClientRect\b/,
  find(source, { html }) {
    const css = cssOf(source, html);
    // A style that is handed on may be given anything.
    const isHandedOn = source.takesApart(/^style$/) || /\.style(?!\.\w|\s*=)/.test(source.code);
    if (SHIFTS.test(css) || isHandedOn || /dispatchEvent/.test(source.code)) return [];
    return source.methodCalls("getBoundingClientRect").map((call) => withoutRectangle(source, call, css));
  },
};
