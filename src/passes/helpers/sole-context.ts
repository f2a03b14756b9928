/** Finds everything that a program does to its 2D context, where it has one and never hands that on. */
import {
  DEFAULT_SETTINGS,
  METHOD_USAGES,
  PARTS,
  SETTING_WORDS,
  type Usage,
} from "../../analysis/browser/context-2d.js";
import { CONTEXT_2D } from "../../analysis/browser/interfaces.js";
import { elementsOf, isOnPage, type Origin } from "../../analysis/elements.js";
import { BOOLEAN, constantOf, isOnly, NUMBER, NUMERIC, STRING } from "../../analysis/flow/value.js";
import { isOnlyUsed, Use } from "../../analysis/uses.js";
import {
  type Expression,
  isMethodCall,
  keyName,
  type Member,
  type Node,
  numberOf,
  stringOf,
} from "../../syntax/ast.js";
import { identifier } from "../../syntax/make.js";
import type { Context } from "../pass.js";
import { canvasOf, resizingsOf, SIDES, seesAllResizing } from "./canvas-sizes.js";
import { isColour } from "./formats/colour.js";
import { shimName } from "./shim-names.js";
import { membersNamed } from "./sites.js";
import { partsOf } from "./texts.js";

/** A call, a store or a read that concerns the context's state. */
export interface Operation extends Usage {
  /** The member's name. It is "resize" for a store to the canvas's size. */
  name: string;
  /** A setting that it surely replaces. */
  replaces?: string;
  /** The value that it stores, if that is known. */
  value?: unknown;
}

export interface SoleContext {
  canvas: Origin;
  /** Code that gives the canvas anywhere in the program, if there is any. */
  canvasName: string | undefined;
  operations: Map<Node, Operation>;
}

const FONT =
  /^(?:(?:italic )?(?:bold )?)(?:\d*\.)?\d+(?:px|pt|em) (?!inherit|initial|unset|revert|default)[a-z][a-z-]*$/i;

/** The texts that an expression may give, with 1 for each finite number that is joined into one. */
function samplesOf({ flow }: Context, node: Expression): readonly string[] | undefined {
  const value = flow.valueOf(node);
  if (!isOnly(value, STRING)) return undefined;
  if (value.texts) return value.texts;
  const isBounded = (part: Node): boolean => {
    const number = flow.valueOf(part);
    return isOnly(number, NUMBER) && Number.isFinite(number.max - number.min);
  };
  const parts = partsOf(node).map((part) => stringOf(part) ?? (isBounded(part) ? "1" : "?"));
  // A number must be a whole argument of a colour function.
  const isArgument = (part: string, index: number): boolean =>
    part !== "1" || (/[(, /]$/.test(parts[index - 1] ?? "") && /^(?:[%,) /]|$)/.test(parts[index + 1] ?? ""));
  return parts[0].includes("(") && parts.every(isArgument) ? [parts.join("")] : undefined;
}

/** A context ignores a value that it does not understand, and keeps the one that it had. */
function isAccepted(context: Context, setting: string, node: Expression): boolean {
  const value = context.flow.valueOf(node);
  if (setting === "imageSmoothingEnabled") return isOnly(value, BOOLEAN | NUMERIC);
  if (typeof DEFAULT_SETTINGS.get(setting)?.[0] === "number") {
    const isBigEnough = /^(?:lineWidth|miterLimit)$/.test(setting) ? value.min > 0 : value.min >= 0;
    return isOnly(value, NUMBER) && isBigEnough && value.max <= (setting === "globalAlpha" ? 1 : 2 ** 20);
  }
  const isValid = (text: string): boolean =>
    SETTING_WORDS.get(setting)?.has(text) ?? (setting === "font" ? FONT.test(text) : isColour(text));
  return samplesOf(context, node)?.every(isValid) ?? false;
}

/** What a member of the context does, with the node at which that happens. Undefined if it is not understood. */
function operationAt(context: Context, member: Member): [Node, Operation] | undefined {
  const { scopes, flow } = context;
  const name = keyName(member) ?? "";
  const user = scopes.parentOf(member) as Node;
  if (scopes.isCallee(member)) {
    const usage = user.type === "CallExpression" ? METHOD_USAGES.get(name) : undefined;
    const isIdentity = isMethodCall(user, "setTransform") && user.arguments.map(numberOf).join() === "1,0,0,1,0,0";
    return usage && [user, { name, ...(isIdentity ? METHOD_USAGES.get("resetTransform") : usage) }];
  }
  if (name === "canvas") return [member, { name }];
  const defaults = DEFAULT_SETTINGS.get(name);
  if (!defaults) return undefined;
  if (!scopes.isTarget(member)) return [member, { name, reads: [name] }];
  if (user.type !== "AssignmentExpression" || user.left !== member) return undefined;
  if (user.operator !== "=") {
    // The old value is read before the right side runs, which must therefore leave it alone.
    const isPlain = context.effects.of(user.right).writes === 0n;
    return isPlain ? [user, { name, reads: [name], extends: [name] }] : undefined;
  }
  if (!isAccepted(context, name, user.right)) return [user, { name, extends: [name] }];
  const value = constantOf(flow.valueOf(user.right))?.value;
  // A font in `em` depends on the canvas's style at that moment.
  const isRelative = name === "font" && /\dem/i.test(String(value));
  return [
    user,
    defaults.includes(value)
      ? { name, resets: [name] }
      : { name, replaces: name, value: isRelative ? undefined : value },
  ];
}

/** The one name that holds the context, its reads, and an expression for its canvas. */
function holderOf(context: Context): { name: string; reads: readonly Node[]; canvas: Node } | undefined {
  const { scopes, environment } = context;
  const { unseen } = scopes.script;
  const getters = membersNamed(context, "getContext");
  const isHidden =
    elementsOf(scopes, environment.elements).strings.has("getContext") || unseen?.codeWords.includes("getContext");
  if (isHidden || scopes.ofType("Property").some((node) => keyName(node) === "getContext")) return undefined;
  if (Object.values(environment.shim ?? {}).includes("2d")) {
    const name = shimName(context, "2d");
    const id = environment.elements.find(({ tag }) => tag === "canvas")?.id;
    if (!name || !id || getters.length > 0 || unseen?.sharesWindow || unseen?.words.includes(name)) return undefined;
    return { name, reads: scopes.globals.get(name) ?? [], canvas: identifier(id) };
  }
  const call = getters.length === 1 ? scopes.parentOf(getters[0]) : undefined;
  if (!isMethodCall(call, "getContext") || call.arguments.length !== 1 || !context.flow.isA(call, CONTEXT_2D))
    return undefined;
  const store = scopes.parentOf(call);
  const variable = store?.type === "AssignmentExpression" ? scopes.variableOf(store.left) : undefined;
  if (!variable || !scopes.isSingle(variable) || !scopes.isConstant(variable) || !context.isStep(store as Node))
    return undefined;
  return { name: variable.name, reads: variable.reads, canvas: call.callee.object };
}

/** The name of the 2D context, if the program can have no other. */
export function soleContextName(context: Context): string | undefined {
  const { scopes, environment } = context;
  return scopes.script.unseen?.isUnknown || elementsOf(scopes, environment.elements).mayBeOffscreen
    ? undefined
    : holderOf(context)?.name;
}

export function findSoleContext(context: Context): SoleContext | undefined {
  const { scopes } = context;
  const holder = holderOf(context);
  const canvas = holder && canvasOf(context, holder.canvas);
  if (!holder || !canvas || !seesAllResizing(context)) return undefined;
  const operations = new Map<Node, Operation>();
  for (const read of holder.reads) {
    const member = scopes.parentOf(read);
    if (member?.type === "MemberExpression" && member.object === read) {
      const found = operationAt(context, member);
      if (!found) return undefined;
      operations.set(...found);
    } else if (!isOnlyUsed(context.uses.of(read), Use.test)) return undefined;
  }
  for (const target of resizingsOf(context, canvas, ...SIDES)) {
    const store = scopes.parentOf(target) as Node;
    if (store.type !== "AssignmentExpression" || !/^[-+*/|^]?=$/.test(store.operator)) return undefined;
    if (canvasOf(context, target.object)?.source !== canvas.source) return undefined;
    operations.set(store, { name: "resize", resets: PARTS });
  }
  const named = holder.canvas.type === "Identifier" ? holder.canvas : undefined;
  const variable = scopes.variableOf(named);
  const isEverywhere = variable
    ? scopes.isSingle(variable)
    : isOnPage(canvas.source) && elementsOf(scopes, context.environment.elements).stays(canvas.source);
  return { canvas, canvasName: isEverywhere ? named?.name : undefined, operations };
}
