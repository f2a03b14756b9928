/**
 * Linking puts all modules in one scope. It renames a variable whose name is taken, calls an import by its exporter's
 * name, and drops an export that no code mentions. A string that is given to `eval` is not changed to match.
 */
import type { AnyNode, Program } from "acorn";
import { stringsIn, wordsOf } from "../pack/eval-safety/reading.js";
import { InputError } from "../support/errors.js";
import { nodesOf, withParents } from "../syntax/nodes.js";
import type { PlaceAt } from "./syntax.js";

function isDirectEval(node: AnyNode): boolean {
  return node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "eval";
}

/** The names that a statement declares, each with its offset. */
function declaredBy(statement: AnyNode): [name: string, offset: number][] {
  const node = ("declaration" in statement && statement.declaration) || statement;
  const ids =
    node.type === "VariableDeclaration"
      ? node.declarations.map(({ id }) => id)
      : "id" in node && node.type.endsWith("Declaration")
        ? [node.id]
        : [];
  return ids
    .flatMap((id) => (id ? withParents(id) : []))
    .flatMap(([part]): [string, number][] => (part.type === "Identifier" ? [[part.name, part.start]] : []));
}

/**
 * Throws an InputError if a module calls `eval`, and one of its strings has a name that linking has changed.
 * `moduleOf` parses one of the files that `placeAt` names.
 */
export function refuseLostNames(
  bundle: Program,
  placeAt: PlaceAt,
  moduleOf: (file: string) => Program | undefined,
): void {
  const calls = withParents(bundle).flatMap(([node]) => (isDirectEval(node) ? placeAt(node.start) : []));
  const declared = new Map(bundle.body.flatMap(declaredBy));
  for (const place of new Map(calls.map((call) => [call.file, call])).values()) {
    const module = moduleOf(place.file);
    if (!module) continue;
    const isAnothers = (name: string): boolean =>
      declared.has(name) && placeAt(declared.get(name) as number).file !== place.file;
    const renamed = module.body
      .flatMap(declaredBy)
      .flatMap(([name]) => (isAnothers(name) || (!declared.has(name) && declared.has(`${name}2`)) ? name : []));
    const lostImports = module.body
      .flatMap((statement) => (statement.type === "ImportDeclaration" ? statement.specifiers : []))
      .filter((specifier) => {
        const { name } = specifier.local;
        const isPlain = specifier.type === "ImportSpecifier" && specifier.imported.start === specifier.local.start;
        return !isPlain || !declared.has(name) || declared.has(`${name}2`);
      });
    const words = wordsOf(stringsIn(nodesOf(module)).join(" "));
    const lost = [...renamed, ...lostImports.map(({ local }) => local.name)].find((name) => words.has(name));
    if (lost === undefined) continue;
    throw new InputError({
      place,
      cause: `This eval may be given the name ${lost}, which does not survive linking.`,
      fix: `Keep the value in a variable of this file whose name no other file uses, and write that name in the string.`,
    });
  }
}
