import { TIMERS } from "../../analysis/browser/behaviour.js";
import { words } from "../../analysis/browser/words.js";
import { elementsOf } from "../../analysis/elements.js";
import { type Expression, isFunction, type Node, stringOf } from "../../syntax/ast.js";
import { call, statement } from "../../syntax/make.js";
import { contains } from "../../syntax/walk.js";
import { listenerAt } from "../helpers/listeners.js";
import type { Context, Pass } from "../pass.js";

/** Elements that fetch something, which the page's load waits for. */
const FETCHING = words("img link script style iframe object embed audio video svg input");
const SCHEDULING = [...TIMERS, "Promise", "queueMicrotask", "fetch", "Image", "Audio", "MutationObserver"];

/** The handler that a top-level step leaves for when the page has loaded. */
function handlerOf({ scopes }: Context, step: Node): Expression | undefined {
  const node = step.type === "ExpressionStatement" ? step.expression : step;
  const isStore = node.type === "AssignmentExpression" && node.operator === "=";
  const listener = listenerAt(isStore ? node.left : node);
  if (!listener || (listener.target && (listener.target.type !== "Identifier" || listener.target.name !== "document")))
    return undefined;
  const isLoad = (listener.type === "load" && !listener.target) || (listener.type === "DOMContentLoaded" && !isStore);
  const handler = isStore
    ? node.right
    : node.type === "CallExpression" && node.arguments.length === 2 && node.arguments[1];
  if (!isLoad || !handler || handler.type === "SpreadElement") return undefined;
  const fn = scopes.resolve(handler);
  return isFunction(fn) && fn.type === "ArrowFunctionExpression" && fn.params.length === 0 ? handler : undefined;
}

/** `addEventListener("load", start)` → `start()` at the end. The script is the last thing on its page. */
export const loadListeners: Pass = {
  name: "load-listeners",
  description: "Calls a load listener at once, where nothing can happen between the script and the event",
  run(context) {
    const { scopes, script, environment } = context;
    const step = script.body.find((node) => handlerOf(context, node));
    const page = environment.elements;
    if (!step || !page.some(({ tag }) => tag === "body") || page.some(({ tag }) => FETCHING.has(tag))) return;
    // Any other mention of the events may add a listener or remove this one.
    const typeAt = (node: Node): string | undefined =>
      node.type === "CallExpression" ? undefined : (stringOf(node) ?? listenerAt(node)?.type);
    const waiting = scopes.nodes.filter((node) => /^(?:load|DOMContentLoaded)$/.test(typeAt(node) ?? ""));
    if (waiting.length > 1 || environment.reserved.includes("onload")) return;
    const elements = elementsOf(scopes, page);
    if (elements.mentions("readyState", "currentScript", "write", "writeln", "dispatchEvent")) return;
    // Markup, an attribute or a style can start a download too.
    if (["src", "srcset", "href", "url"].some((word) => elements.textWords.has(word))) return;
    // Whatever the top level starts, a task or a download, could come before the event.
    const { flow, effects } = context;
    const loading = new Set(
      flow.accesses.filter(({ name }) => /^(?:src|href|innerHTML|then)$/.test(name)).map(({ node }) => node),
    );
    const starts = (node: Node): boolean =>
      SCHEDULING.some((name) => node.type === "Identifier" && node.name === name) ||
      (isFunction(node) && node.async === true) ||
      loading.has(node);
    const running = new Set<Node>([script]);
    const mayStart = (node: Node): boolean => {
      const activity = flow.activityOf(node);
      for (const fn of activity?.targets ?? []) running.add(fn);
      return !activity || activity.callsEscaped || (!isFunction(node) && starts(node));
    };
    for (const owner of running) {
      const own = (node: Node): boolean => scopes.ownerOf(node) === owner && mayStart(node);
      if (starts(owner) || contains(owner, own)) return;
    }
    if (effects.of(script).throws) return;
    script.body.push(statement(call(handlerOf(context, step) as Expression)));
    context.remove(step);
    context.edited(script);
  },
};
