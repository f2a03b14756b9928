/** Members of one name that take each other's place. The analysis looks methods and accessors up as if none did. */
import type * as ES from "estree";
import { keyName, type Node } from "../../syntax/ast.js";

type Kind = "field" | "method" | "get" | "set";

function kindOf(item: Node): Kind {
  if (item.type !== "Property" && item.type !== "MethodDefinition") return "field";
  if (item.kind === "get" || item.kind === "set") return item.kind;
  // A method in an object literal is a field that holds a function.
  return item.type === "Property" ? "field" : "method";
}

const isAccessor = (kind: Kind): boolean => kind === "get" || kind === "set";

/** The kinds of member that have each name. Spreads and computed keys have the name undefined. */
function kindsByName(items: readonly Node[]): Map<string | undefined, Kind[]> {
  const found = new Map<string | undefined, Kind[]>();
  for (const item of items) {
    const name = keyName(item);
    const key = name === undefined ? name : `${"static" in item && item.static} ${name}`;
    found.set(key, [...(found.get(key) ?? []), kindOf(item)].sort());
  }
  return found;
}

/** `{ get a() {…}, a: 1 }`, `{ get a() {…}, ...other }` or `class { m() {…} m() {…} }`. */
export function hasReplacedMember(items: readonly Node[]): boolean {
  if (items.every((item) => kindOf(item) === "field")) return false;
  const found = kindsByName(items);
  return [...found.values()].some((kinds) =>
    kinds.some(isAccessor)
      ? found.has(undefined) || !/^(?:get|set|get,set)$/.test(kinds.join())
      : kinds.filter((kind) => kind === "method").length > 1,
  );
}

/** A subclass's setter hides the inherited getter too, and a field hides both. */
export function hidesAccessor(owner: ES.ClassExpression, ancestors: readonly ES.ClassExpression[]): boolean {
  if (![owner, ...ancestors].some(({ body }) => body.body.some((item) => isAccessor(kindOf(item))))) return false;
  const own = kindsByName(owner.body.body);
  return ancestors.some((ancestor) => {
    return [...kindsByName(ancestor.body.body)].some(([name, inherited]) => {
      const kinds = own.get(name) ?? inherited;
      return [...kinds, ...inherited].some(isAccessor) && kinds.join() !== inherited.join();
    });
  });
}
