/** What a program does to the page as it starts, for as long as all of that is known. */
import { CONTEXT_2D } from "../../analysis/browser/interfaces.js";
import { words } from "../../analysis/browser/words.js";
import { elementsOf, isOnPage, type Origin } from "../../analysis/elements.js";
import { HOST, isOnly, PRIMITIVE } from "../../analysis/flow/value.js";
import {
  type Expression,
  isFunction,
  isMethodCall,
  isNamed,
  keyName,
  type Member,
  type Node,
  stringOf,
} from "../../syntax/ast.js";
import { childrenOf } from "../../syntax/walk.js";
import type { Context } from "../pass.js";

/** Setting one of these runs no code and changes no other. */
const SETTABLE = words("width height title className type checked textContent innerText");
const MAKING_PARTS = ["insertRow", "insertCell"];
const WAITING = words("requestAnimationFrame setTimeout setInterval addEventListener");

/** A change to one element. */
export interface Change {
  /** The store or call. */
  node: Node;
  element: Origin["source"];
  /** The member that is set or called. Every store into a style counts as `style`, and `appendChild` as `append`. */
  name: string;
  /** The elements that it appends. */
  children: Origin["source"][];
  /** It is a whole statement of the top level, and so is made exactly once. */
  isStep: boolean;
}

export function isText(name: string): boolean {
  return name === "textContent" || name === "innerText";
}

class StartUp {
  readonly changes: Change[] = [];
  private readonly entered = new Set<Node>();

  constructor(private readonly context: Context) {}

  /** Notes the changes that some code may make, and says whether that is all that it does to the page. */
  follow(node: Node): boolean {
    if (isFunction(node)) return true;
    if (/^(?:Throw|Try|While|DoWhile)Statement$|^(?:Await|Yield|Class)Expression$/.test(node.type)) return false;
    if (!childrenOf(node).every((child) => this.follow(child))) return false;
    const { scopes, flow, effects } = this.context;
    if (this.isKnownUse(node)) return true;
    if (node.type === "MemberExpression" && flow.valueOf(node.object).kinds & HOST) {
      // The call or the store is judged as a whole.
      if (scopes.isCallee(node)) return true;
      const parent = scopes.parentOf(node);
      if (scopes.isTarget(node)) return parent?.type === "AssignmentExpression" && parent.operator === "=";
      if (
        keyName(node) === "style" ||
        (isNamed(node.object, "document") && /^(?:body|head)$/.test(keyName(node) ?? ""))
      )
        return true;
    }
    if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      if (flow.valueOf(node.left.object).kinds & HOST) return this.isKnownStore(node, node.left, node.right);
    }
    if (node.type === "Identifier" && scopes.globals.has(node.name)) {
      if (this.sourceOf(node) || WAITING.has(node.name) || /^on[a-z]+$/.test(node.name)) return true;
    }
    const activity = flow.activityOf(node);
    if (activity?.callsEscaped) return false;
    const targets = activity?.targets ?? [];
    if (targets.length > 0) {
      // A call that may reach the browser as well is not followed.
      const callee = node.type === "CallExpression" ? node.callee : undefined;
      const isOwn = callee && !(flow.valueOf(callee.type === "MemberExpression" ? callee.object : callee).kinds & HOST);
      return !!isOwn && targets.every((fn) => this.enter(fn));
    }
    const { reads, writes } = effects.ofOwn(node);
    return ((reads | writes) & flow.outside) === 0n;
  }

  private enter(fn: Node): boolean {
    if (this.entered.has(fn)) return true;
    this.entered.add(fn);
    return childrenOf(fn).every((child) => this.follow(child));
  }

  private sourceOf(node: Expression): Origin["source"] | undefined {
    const { scopes, environment } = this.context;
    const held = scopes.resolve(node);
    if (isMethodCall(held, ...MAKING_PARTS)) return held;
    if (held.type === "MemberExpression" && isNamed(held.object, "document") && keyName(held) === "head")
      return environment.elements.find(({ tag }) => tag === "head");
    const origin = elementsOf(scopes, environment.elements).originOf(node);
    return origin?.within?.at(-1) ?? origin?.source;
  }

  private note(node: Node, receiver: Node, name: string, children: Origin["source"][] = []): boolean {
    const { scopes } = this.context;
    const element = this.sourceOf(receiver as Expression);
    const parent = scopes.parentOf(node) as Node;
    const isStep = parent.type === "ExpressionStatement" && scopes.parentOf(parent) === scopes.script;
    if (element) this.changes.push({ node, element, name, children, isStep });
    return element !== undefined;
  }

  private isKnownStore(node: Node, target: Member, value: Node): boolean {
    const name = keyName(target) ?? "";
    if (/^on[a-z]+$/.test(name)) return true;
    if (!isOnly(this.context.flow.valueOf(value), PRIMITIVE)) return false;
    if (target.object.type === "MemberExpression" && keyName(target.object) === "style")
      return this.note(node, target.object.object, "style");
    return (name === "style" || SETTABLE.has(name)) && this.note(node, target.object, name);
  }

  /** Whether a node is a call of the browser's that shows nothing of the page. */
  private isKnownUse(node: Node): boolean {
    const { scopes, flow, environment } = this.context;
    if (node.type !== "CallExpression") return false;
    const { callee } = node;
    if (callee.type === "Identifier") return WAITING.has(callee.name) && !scopes.variableOf(callee);
    if (callee.type !== "MemberExpression" || !isOnly(flow.valueOf(callee.object), HOST)) {
      // The flow analysis does not know what a row is.
      if (callee.type !== "MemberExpression" || !this.sourceOf(callee.object as Expression)) return false;
    }
    if (isNamed(callee.object, "Math") || isMethodCall(node, "addEventListener")) return true;
    if (isMethodCall(node, "createElement") || elementsOf(scopes, environment.elements).lookedUp(node)) return true;
    if (isMethodCall(node, ...MAKING_PARTS)) return this.note(node, callee.object, "append");
    // Any other context takes its first viewport from the canvas.
    if (isMethodCall(node, "getContext"))
      return stringOf(node.arguments[0]) === "2d"
        ? flow.valueOf(node).tag === CONTEXT_2D
        : this.note(node, callee.object, "getContext");
    if (!isMethodCall(node, "append", "appendChild")) return false;
    const children = node.arguments.map((child) => this.sourceOf(child));
    const isMade = (child: Origin["source"] | undefined): child is Node => child !== undefined && !isOnPage(child);
    return children.every(isMade) && this.note(node, callee.object, "append", children);
  }
}

/**
 * The changes that the program makes to elements, in order, until it first does something else with the page or may
 * stop. Until then it has measured nothing, so a change that no earlier one affects could have been there from the start.
 */
export function startUpChanges(context: Context): Change[] {
  const startUp = new StartUp(context);
  let known = 0;
  for (const step of context.script.body) {
    if (!startUp.follow(step)) break;
    known = startUp.changes.length;
  }
  return startUp.changes.slice(0, known);
}
