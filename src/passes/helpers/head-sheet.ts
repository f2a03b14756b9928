/** Writes the sheet that a program makes as markup. Few passes can follow it after that, so it comes late. */
import { elementsOf } from "../../analysis/elements.js";
import { type Expression, isMethodCall, isNamed, isStore, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { assign, literal, member } from "../../syntax/make.js";
import type { Context } from "../pass.js";
import { ownMarkup } from "./own-markup.js";
import { membersNamed } from "./sites.js";

/**
 * `s = document.createElement("style"); s.textContent = css; document.head.append(s)` →
 * `document.head.innerHTML = "<style>" + css`. Nothing else holds the sheet, or anything else in the head.
 */
export function writeSheet(context: Context): boolean {
  const { scopes, environment } = context;
  const [head, otherHead] = membersNamed(context, "head");
  const call = head && scopes.parentOf(scopes.parentOf(head) as Node);
  if (otherHead || !isMethodCall(call, "append", "appendChild") || call.callee.object !== head) return false;
  const variable = call.arguments.length === 1 ? scopes.variableOf(call.arguments[0]) : undefined;
  const definition = scopes.definitionOf(variable);
  const made = isStore(definition) ? definition.right : undefined;
  if (!isMethodCall(made, "createElement") || stringOf(made.arguments[0]) !== "style" || variable?.reads.length !== 2)
    return false;
  const target = scopes.parentOf(variable.reads.find((read) => read !== call.arguments[0]) as Node) as Node;
  const store = scopes.parentOf(target);
  if (store?.type !== "AssignmentExpression" || store.operator !== "=" || store.left !== target) return false;
  const css = stringOf(store.right);
  if (!/^(?:textContent|innerText|innerHTML)$/.test(keyName(target) ?? "") || !css || /[<\0\r\n]/.test(css))
    return false;
  const placeOf = (step: Node): number => (scopes.script.body as Node[]).indexOf(scopes.parentOf(step) as Node);
  const [first, last] = ([store, call] as Expression[]).sort((a, b) => placeOf(a) - placeOf(b));
  if (placeOf(first) < 0 || placeOf(definition as Node) < 0 || !isNamed(head.object, "document")) return false;
  const page = environment.elements;
  const inHead = page.filter(({ parent }) => parent !== undefined && page[parent].tag === "head");
  const isHeld = inHead.some(({ tag, id }) => id !== undefined || !/^(?:meta|title)$/.test(tag));
  const elements = elementsOf(scopes, page);
  if (isHeld || elements.spells("documentElement") || ownMarkup(context) === undefined) return false;
  if (!context.decide("sheet as markup", true)) return false;
  const isEmpty = inHead.length === 0 && !elements.spells("title");
  context.remove(definition as Expression);
  context.remove(first);
  context.replace(last, assign(member(head, "innerHTML"), literal(`<style>${css}`), isEmpty ? "=" : "+="));
  return true;
}
