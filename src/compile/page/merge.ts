/** Joins classic scripts into one, in which each still means what it did alone. */
import type { AnyNode, Program } from "acorn";
import { WINDOW_NAMES } from "../../analysis/browser/globals.js";
import { namesIn, variablesOf } from "../../pack/eval-safety/reading.js";
import { isStrict } from "../../pack/eval-safety/strict.js";
import { nodesOf, parentsIn } from "../../syntax/nodes.js";
import { SourceMap } from "../source-map.js";
import type { Replacement } from "./document.js";
import { Earlier, functionsOf, isFunction, lexicalNames } from "./earlier.js";
import type { Code, Reason } from "./scripts.js";

export type Part = SourceMap | string;

/** Around code that may throw, these report the error as a browser does, and go on with the next script. */
export const GUARD = ["try {\n", "\n} catch (error) { reportError(error); }"] as const;

/** Whether the rest of a script, from one of its statements on, can stand in a block without hiding a name. */
export function canGuard({ body }: Program, from: AnyNode): boolean {
  return body.every((node) => node.start < from.start || lexicalNames(node).length === 0);
}

/** Whether code may run differently without "use strict", other than by not throwing. A class is always strict. */
function needsStrict(root: AnyNode): boolean {
  const outsideClasses = new Set(nodesOf(root, (node) => node.type !== "ClassBody"));
  const parents = parentsIn(root);
  const ownsThis = (node?: AnyNode): boolean =>
    !!node && (node.type.startsWith("Function") || ownsThis(parents.get(node)));
  return [...outsideClasses].some((node) => {
    const parent = parents.get(node);
    if (node.type === "ThisExpression") return parent?.type !== "MemberExpression" && ownsThis(parent);
    if (node.type === "Identifier") return node.name === "arguments" || node.name === "eval";
    if (node.type !== "FunctionDeclaration" || !parent || parent.type === "Program") return false;
    const owner = parents.get(parent);
    return !owner || !isFunction(owner);
  });
}

/** Moves a script's "use strict" into the functions that need it. Undefined if code that needs it cannot be given one. */
function strictEdits(node: AnyNode): Replacement[] | undefined {
  if (!needsStrict(node)) return [];
  if ("params" in node && node.body.type === "BlockStatement" && node.params.every(({ type }) => type === "Identifier"))
    return [{ start: node.body.start + 1, end: node.body.start + 1, text: '"use strict";' }];
  if (node.type.startsWith("Function")) return undefined;
  const outer = nodesOf(node, (inner) => inner === node || (!isFunction(inner) && inner.type !== "ClassBody"));
  const statements: AnyNode[] = node.type === "Program" ? node.body : [];
  const isLoose = (inner: AnyNode): boolean =>
    inner.type === "FunctionDeclaration"
      ? !statements.includes(inner)
      : inner.type === "Identifier" && needsStrict(inner);
  if (outer.some(isLoose)) return undefined;
  const edits = outer.filter((inner) => inner !== node && isFunction(inner)).map(strictEdits);
  return edits.includes(undefined) ? undefined : (edits as Replacement[][]).flat();
}

function edited({ map }: Code, edits: readonly Replacement[], from: number, to: number): Part[] {
  const parts: Part[] = [];
  let at = from;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < at || end > to) continue;
    parts.push(map.slice(at, start), text);
    at = end;
  }
  return [...parts, map.slice(at, to)];
}

/** The growing join of some scripts. */
export class Merger {
  private readonly earlier = new Earlier();
  private readonly parts: Part[] = [];

  /**
   * `isAllStrict` says that every script is strict. `isPredefined` says whether a name means something, such as an
   * element, before any script declares it.
   */
  constructor(
    private readonly isAllStrict: boolean,
    private readonly isPredefined: (name: string) => boolean,
  ) {
    if (isAllStrict) this.parts.push('"use strict";\n');
  }

  /** Code that declares nothing. */
  addStatement(...parts: Part[]): void {
    this.parts.push(...parts, "\n");
  }

  /** Appends a script, or else says why it cannot follow the others. From `throwing` on, an error ends only this script. */
  add(script: Code, throwing?: AnyNode): Reason | undefined {
    const { program, map } = script;
    const { lexical, declared, probed, onWindow, mentioned, loaded } = this.earlier;
    const strict = !this.isAllStrict && isStrict(program) ? strictEdits(program) : [];
    if (!strict) return ['it needs its "use strict", and the other scripts have none', "Give it to all of them."];
    const functions = functionsOf(program);
    const isOutside = (name: string): boolean => WINDOW_NAMES.has(name) || this.isPredefined(name);
    // A `var` would be hoisted over the scripts that still find an element by that name.
    const hidesElement = (name: string): boolean => loaded.has(name) && !declared.has(name) && this.isPredefined(name);
    const isMissed = (name: string): boolean => this.earlier.mayHaveMissed(name) && !isOutside(name);
    const isTaken = (name: string): boolean =>
      lexical.has(name) ||
      isMissed(name) ||
      declared.has(name) ||
      (loaded.has(name) && isOutside(name)) ||
      (probed.has(name) && onWindow.has(name));
    const clash =
      [...variablesOf(program), ...functions.map(({ id }) => id.name)].find(
        (name) => lexical.has(name) || hidesElement(name) || isMissed(name),
      ) ?? program.body.flatMap(lexicalNames).find(isTaken);
    if (clash) return [`it declares \`${clash}\`, which means something else in an earlier script`, "Rename it."];

    const edits = [...strict];
    const blank = ({ start, end }: { start: number; end: number }): Replacement => ({ start, end, text: ";" });
    if (map.code.startsWith("#!")) edits.push({ start: 0, end: 2, text: "//" });
    for (const node of program.body) {
      if (node.type === "ExpressionStatement" && node.directive !== undefined) edits.push(blank(node));
      // Before its declaration, `typeof` of a `let` throws, and that of a `var` or of a later script's `let` does not.
      const names = lexicalNames(node);
      if (!names.some((name) => probed.has(name)) || names.some(isOutside)) continue;
      const { start, end } = node;
      if (node.type === "VariableDeclaration") edits.push({ start, end: start + node.kind.length, text: "var" });
      else edits.push({ start, end: start, text: `var ${names[0]} = ` }, { start: end, end, text: ";" });
    }
    // A function is hoisted to the top of its own script only: `function f() {}` → `var f = function () {};` there.
    for (const node of functions) {
      const [name] = namesIn(node.id);
      if (this.earlier.mayHaveUsed(name) || (mentioned.has(name) && isOutside(name))) {
        const nameless = [...strict, { start: node.id.start, end: node.id.end, text: "" }];
        this.parts.push(`var ${name} = `, ...edited(script, nameless, node.start, node.end), ";\n");
      } else if (throwing && node.start > throwing.start) {
        this.parts.push(...edited(script, strict, node.start, node.end), "\n");
      } else continue;
      edits.push(blank(node));
    }
    if (throwing) edits.push({ start: throwing.start, end: throwing.start, text: `;${GUARD[0]}` });
    this.parts.push(...edited(script, edits, 0, map.code.length), throwing ? GUARD[1] : "", "\n;\n");
    this.earlier.add(program);
    return undefined;
  }

  get joined(): SourceMap {
    return SourceMap.join(this.parts);
  }
}
