/**
 * A script that adds to the page as it loads may put its elements before the space that follows its own tag. That space
 * then parts them from whatever comes next.
 */
import type { AnyNode } from "acorn";
import { CLEARING, CLIMBING, INSERTING, PARSING } from "../../analysis/browser/tree.js";
import { words } from "../../analysis/browser/words.js";
import { stringsIn } from "../../pack/eval-safety/reading.js";
import { nodesOf, parentsIn, propertyName } from "../../syntax/nodes.js";
import { attributeOf, type Element } from "./document.js";
import type { Code, PageScript } from "./scripts.js";

/** These add beside an element, or wherever the parser is. Any element may be the one before the script. */
const BESIDE = words("after before replaceWith outerHTML outerText insertNode write writeln");
const ADDING = new Set([...BESIDE, ...INSERTING, ...CLEARING, ...PARSING, "insertAdjacentText", "replaceChild"]);

export interface Filling {
  /** The blocking scripts that may add something where they stand. */
  scripts: Set<Element>;
  /** Whether code may add more after one of them has ended, so that even a space with no markup after it can show. */
  continues: boolean;
}

type Parents = ReturnType<typeof parentsIn>;

/** Whether a text is a name of the body, or a selector that may pick it. */
function mayPick(text: string, names: readonly string[]): boolean {
  return text.split(",").some((selector) => {
    const last = selector.trim().split(/[\s>~+]/);
    const [start] = /^(?:[#.]?[^#.:[]+|[:[](?=[a-z]))/i.exec(last[last.length - 1]) ?? [""];
    return /^(?:body|[*:[])$/i.test(start) || names.includes(start.replace(/^[#.]/, ""));
  });
}

/** Whether code may keep the body under another name. `names` are its id and its classes. */
function passesBody(parents: Parents, names: readonly string[]): boolean {
  const passes = ([node, parent]: [AnyNode, AnyNode | undefined]): boolean => {
    if (node.type === "Identifier") return names.includes(node.name);
    if (!CLIMBING.has(propertyName(node))) return false;
    if (node.type === "Property") return parent?.type === "ObjectPattern";
    return parent?.type !== "MemberExpression" || parent.object !== node || parent.computed;
  };
  return [...parents].some(passes);
}

/** For each place that may add where a script stands, whether it may run after its own script has ended. */
function additionsIn(parents: Parents, isAnyParent: boolean): boolean[] {
  const adds = (node: AnyNode): boolean => {
    const name = propertyName(node);
    if (node.type !== "MemberExpression" || !ADDING.has(name)) return false;
    const parent = parents.get(node);
    const [place] = parent?.type === "CallExpression" ? stringsIn(parent.arguments.slice(0, 1)) : [];
    const isBeside = BESIDE.has(name) || (name.startsWith("insertAdjacent") && !/beforeend|afterbegin/i.test(place));
    return isBeside || isAnyParent || CLIMBING.has(propertyName(node.object));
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

/** Takes the scripts of the program, in the order that they run, and the words of the page's other code. */
export function fillingOf(scripts: readonly PageScript[], otherWords: ReadonlySet<string>): Filling {
  const holders = scripts.flatMap(({ element, isDeferred }) => (isDeferred ? [] : (element.parentNode as Element)));
  if (holders.length === 0) return { scripts: new Set(), continues: false };
  const names = holders.flatMap((holder) =>
    ["id", "class"].flatMap((name) => attributeOf(holder, name)?.match(/\S+/g) ?? []),
  );
  const programs = scripts.map(({ code }) => (code as Code).program);
  const trees = programs.map(parentsIn);
  const isAnyParent =
    holders.some(({ nodeName }) => !/^(?:head|body)$/.test(nodeName)) ||
    trees.some((parents) => passesBody(parents, names)) ||
    programs.some((program) => stringsIn(nodesOf(program)).some((text) => mayPick(text, names)));
  const additions = trees.map((parents) => additionsIn(parents, isAnyParent));
  const first = additions.findIndex((found) => found.length > 0);
  const filling = first < 0 ? [] : scripts.slice(first).filter(({ isDeferred }) => !isDeferred);
  return {
    scripts: new Set(filling.map(({ element }) => element)),
    continues:
      additions.some((found, index) => found.some((isLater) => isLater || index > first)) ||
      [...ADDING].some((name) => otherWords.has(name)),
  };
}
