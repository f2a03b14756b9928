/**
 * A script that appends to the body as it loads puts its elements before the space that follows its own tag. That space
 * then parts them from whatever comes next.
 */
import type { AnyNode } from "acorn";
import { parentsIn } from "../../syntax/nodes.js";
import type { Element } from "./document.js";
import type { Code, PageScript } from "./scripts.js";

const APPENDING = /^(?:append|appendChild|insertBefore|insertAdjacent\w+)$/;

export interface Filling {
  /** The blocking scripts that may add something where they stand. */
  scripts: Set<Element>;
  /** Whether code may add more after one of them has ended, so that even a space with no markup after it can show. */
  continues: boolean;
}

type Parents = ReturnType<typeof parentsIn>;

function nameOf(node: AnyNode | undefined): string {
  return node?.type === "MemberExpression" && node.property.type === "Identifier" ? node.property.name : "";
}

/** Whether code may know the body by another name, such as its id. */
function passesBody(parents: Parents, id: string | undefined): boolean {
  return [...parents].some(([node, parent]) => {
    if (node.type === "Literal") return ["body", id, `#${id}`].includes(String(node.value));
    if (node.type === "Identifier") return node.name === id;
    if (node.type === "Property")
      return parent?.type === "ObjectPattern" && "name" in node.key && node.key.name === "body";
    return nameOf(node) === "body" && !(parent?.type === "MemberExpression" && parent.object === node);
  });
}

/** For each place that may write or append to the body, whether it may run after its script has ended. */
function additionsIn(parents: Parents, isAnyBody: boolean): boolean[] {
  const adds = (node: AnyNode): boolean => {
    if (node.type !== "MemberExpression") return false;
    const parent = parents.get(node);
    const isAdded = parent?.type === "AssignmentExpression" && parent.operator === "+=" && parent.left === node;
    const appends = isAdded ? /HTML|Text|Content/.test(nameOf(node)) : APPENDING.test(nameOf(node));
    return /^write(?:ln)?$/.test(nameOf(node)) || (appends && (isAnyBody || nameOf(node.object) === "body"));
  };
  const mayWait = (node?: AnyNode): boolean => {
    if (!node) return false;
    const parent = parents.get(node);
    const isCalledAtOnce = parent?.type === "CallExpression" && parent.callee === node;
    const waits = "params" in node ? node.async || node.generator || !isCalledAtOnce : node.type === "ClassBody";
    return waits || mayWait(parent);
  };
  return [...parents.keys()].filter(adds).map(mayWait);
}

/** Takes the scripts of the program, in the order that they run. */
export function fillingOf(scripts: readonly PageScript[], bodyId: string | undefined): Filling {
  if (scripts.every(({ isDeferred }) => isDeferred)) return { scripts: new Set(), continues: false };
  const trees = scripts.map(({ code }) => parentsIn((code as Code).program));
  const isAnyBody = trees.some((parents) => passesBody(parents, bodyId));
  const additions = trees.map((parents) => additionsIn(parents, isAnyBody));
  const first = additions.findIndex((found) => found.length > 0);
  const filling = first < 0 ? [] : scripts.slice(first).filter(({ isDeferred }) => !isDeferred);
  return {
    scripts: new Set(filling.map(({ element }) => element)),
    continues: additions.some((found, index) => found.some((isLater) => isLater || index > first)),
  };
}
