import { isMethodCall, isNamed, keyName, type Node, stringOf } from "../syntax/ast.js";
import type { PageElement } from "../syntax/environment.js";
import { AMBIENT_GLOBALS, CERTAIN_GLOBALS, isHandlerName, WINDOW_ALIASES, WINDOW_NAMES } from "../syntax/flow/host.js";
import { identifier } from "../syntax/make.js";
import { RESERVED_WORDS } from "../syntax/names.js";
import type { Pass } from "./pass.js";

/** Every browser's window has these, so reading one as a global cannot throw. */
const UNIVERSAL = new Set(
  "alert confirm prompt localStorage sessionStorage history screen scrollX scrollY getComputedStyle removeEventListener fetch atob btoa".split(
    " ",
  ),
);

function lookedUp(node: Node, elements: readonly PageElement[]): PageElement | undefined {
  if (!isMethodCall(node, "getElementById", "querySelector") || !isNamed(node.callee.object, "document"))
    return undefined;
  const text = node.arguments.length === 1 ? stringOf(node.arguments[0]) : undefined;
  const isById = keyName(node.callee) === "getElementById";
  return elements.find(({ tag, id }) => (isById ? id === text : [tag, `#${id}`, `${tag}#${id}`].includes(text ?? "")));
}

/** `window.innerWidth` → `innerWidth`, and `document.getElementById("c")` → `c` where the page has that element. */
export const windowMembers: Pass = {
  name: "window-members",
  description: "Names the window's members, and the page's elements, as the globals that they are",
  run(context) {
    const { scopes, environment } = context;
    const isUsableId = (id: string): boolean =>
      /^[A-Za-z_]\w*$/.test(id) &&
      !WINDOW_NAMES.has(id) &&
      !RESERVED_WORDS.has(id) &&
      environment.elements.filter((element) => element.id === id).length === 1;
    // A program that rebuilds the page may be looking for a new element.
    const names = new Set(scopes.nodes.map((node) => (node.type === "MemberExpression" ? keyName(node) : undefined)));
    const mayRemove =
      ["remove", "removeChild", "replaceWith", "replaceChild", "outerHTML", "write", "id"].some((name) =>
        names.has(name),
      ) ||
      (names.has("body") &&
        ["innerHTML", "innerText", "textContent", "replaceChildren"].some((name) => names.has(name)));
    context.rewrite((node) => {
      const id = lookedUp(node, environment.elements)?.id;
      if (id && isUsableId(id) && !scopes.globals.get(id)?.some((mention) => scopes.isTarget(mention)) && !mayRemove)
        return identifier(id);
      if (
        node.type !== "MemberExpression" ||
        node.object.type !== "Identifier" ||
        !WINDOW_ALIASES.has(node.object.name)
      )
        return;
      const name = keyName(node) ?? "";
      const isThere =
        CERTAIN_GLOBALS.has(name) ||
        AMBIENT_GLOBALS.has(name) ||
        UNIVERSAL.has(name) ||
        (isHandlerName(name) && scopes.isTarget(node) && !scopes.isStrict(node));
      if (isThere && !scopes.isInChain(node) && scopes.parentOf(node)?.type !== "UnaryExpression")
        return identifier(name);
    });
  },
};
