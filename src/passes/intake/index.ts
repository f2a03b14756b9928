/**
 * From linked code, of any age and style, to the normal form. What cannot be followed is given up piece by piece: a
 * name that something else can reach stays a global, and a statement that the passes cannot express stays as text.
 */
import type * as ES from "estree";
import { Analysis } from "../../analysis/analysis.js";
import { isHandlerName } from "../../analysis/browser/events.js";
import { WINDOW_NAMES } from "../../analysis/browser/globals.js";
import type { Environment } from "../../analysis/environment.js";
import { Scopes, type Variable } from "../../analysis/scopes.js";
import type { Compiled } from "../../compile/compiled.js";
import { isNamed, type Node, nothingUnseen, type Script } from "../../syntax/ast.js";
import { isTooDeep } from "../../syntax/depth.js";
import { wrapInFrame } from "../../syntax/frame.js";
import { assign, identifier, literal, member, statement } from "../../syntax/make.js";
import { bindingsOf, bodyVariables, hoistedVariables, type Names } from "../../syntax/names.js";
import { fillOrigins, stampOrigins, startOf } from "../../syntax/origins.js";
import { normalise, parseProgram } from "../../syntax/parse.js";
import { transform, walk } from "../../syntax/walk.js";
import { fixParameters } from "./arity.js";
import { type Intake, type IntakeOptions, leftoverOf, settleNames } from "./claims.js";
import { parseCodeStrings } from "./code-strings.js";
import { canBeGlobal, type Declared, keepAsGlobal } from "./globals.js";
import { type Obstacle, obstaclesInNames, obstaclesInSyntax } from "./obstacles.js";
import { isAnyFunction, lowerSloppy, walkSloppy } from "./sloppy.js";
import { setAside, unwrap } from "./verbatim.js";
import { keepStrictThis, thisOwnerOf } from "./window-this.js";

function declaredIn(program: ES.Program, isModule: boolean): Map<string, Declared> {
  const hoisted = new Set(hoistedVariables(program).map(({ name }) => name));
  const functions = new Set(program.body.map((node) => node.type === "FunctionDeclaration" && node.id.name));
  const kindOf = (name: string): Declared["kind"] =>
    isModule ? "private" : functions.has(name) ? "function" : hoisted.has(name) ? "var" : "lexical";
  return new Map(bodyVariables(program).map((node) => [node.name, { node, kind: kindOf(node.name) }]));
}

/** The names that `const` declares. The normal form keeps these nodes, and renames them in place. */
function constantsOf(program: ES.Program): Node[] {
  const constants: Node[] = [];
  walk(program, (node) => {
    if (node.type === "VariableDeclaration" && node.kind === "const") constants.push(...bindingsOf(node));
  });
  return constants;
}

/** A `var` with one of these names declares nothing: it stands for the global that is there already. */
function isPredefined(name: string, { reserved, elements, code = [] }: Environment): boolean {
  const isOfShim = reserved.includes(name) && !code.includes(name) && !elements.some(({ id }) => id === name);
  return isOfShim || WINDOW_NAMES.has(name);
}

/** The normal form, or the obstacle that rules it out. Some obstacles show only in that form, and then it starts again. */
function normalFormOf(
  compiled: Pick<Compiled, "linked" | "isModule">,
  names: Names,
  options: IntakeOptions,
  known: readonly Obstacle[] = [],
): Intake | Obstacle {
  const { linked, isModule } = compiled;
  const { environment, isTraced } = options;
  const program = parseProgram(linked);
  const isPrivate = (known.length > 0 && unwrap(program)) || isModule || environment.perFrame === true;
  if (isTooDeep(program)) return { kind: "depth", offset: 0 };
  const unseen = nothingUnseen();
  const pieces = setAside(program, compiled, known, unseen);
  const clashes = (name: string): boolean =>
    !canBeGlobal(name, isPrivate ? "private" : "function") && (isPrivate || !isHandlerName(name));
  if (!pieces || unseen.globals.some(clashes) || (environment.perFrame && known.length > 0)) return known[0];
  names.avoid(program);
  parseCodeStrings(program, isPrivate, names);
  const again = (more: Obstacle[]): Intake | Obstacle =>
    more.find(({ offset, isFatal }) => isFatal || known.some((other) => other.offset === offset)) ??
    normalFormOf(compiled, names, options, [...known, ...more]);
  const sloppy = new Set<number>();
  if (!isModule) {
    lowerSloppy(program, names);
    walkSloppy(program, (node) => void (isAnyFunction(node) && sloppy.add(startOf(node))));
  }
  const early = obstaclesInSyntax(program, isPrivate);
  if (early.length > 0) return again(early);

  if (isTraced) stampOrigins(program);
  const [constants, declared] = [constantsOf(program), declaredIn(program, isPrivate)];
  const predefined = [...declared].filter(([name, { kind }]) => kind === "var" && isPredefined(name, environment));
  const script = normalise(
    program,
    names,
    undefined,
    predefined.map(([, { node }]) => node),
  );
  const scopes = new Scopes(script);
  keepStrictThis(scopes, (fn) => !sloppy.has(startOf(fn)));
  const late = obstaclesInNames(scopes, constants, sloppy);
  if (late.length > 0) return again(late);
  for (const [name, { node }] of predefined) keepAsGlobal(script, unseen, scopes.variableOf(node) as Variable, name);
  return { script: Object.assign(script, { unseen }), declared, pieces };
}

/** Gives a name to the window wherever code only implies it, since the code may be moved into a function. */
function nameWindow(script: Script, names: Names): void {
  const scopes = new Scopes(script);
  // `self = this` is an old habit. From then on the name is an ordinary variable.
  for (const alias of ["self", "globalThis"]) {
    const mentions = scopes.globals.get(alias) ?? [];
    if (!mentions.some((node) => scopes.isTarget(node))) continue;
    const name = names.fresh(alias);
    for (const node of mentions) node.name = name;
    script.locals.push(name);
    script.body.unshift(statement(assign(name, identifier("window"))));
  }
  transform(script, (node) => {
    // Every call of `eval` that is left is indirect, and must stay so.
    if (isNamed(node, "eval")) return member(identifier("window"), "eval");
    if (node.type === "ThisExpression" && !thisOwnerOf(scopes, node)) return identifier("window");
    if (node.type !== "UnaryExpression" || node.operator !== "delete" || node.argument.type !== "Identifier") return;
    // What is declared cannot be deleted.
    if (scopes.variableOf(node.argument) || isNamed(node.argument, "arguments")) return literal(false);
    node.argument = member(identifier("window"), node.argument.name);
    return undefined;
  });
}

/** The program in normal form, or undefined if no part of it can be analysed. */
export function prepare(
  compiled: Pick<Compiled, "linked" | "isModule">,
  names: Names,
  options: IntakeOptions,
): Script | undefined {
  const { environment, onLeft } = options;
  const intake = normalFormOf(compiled, names, options);
  if (!("script" in intake)) return void onLeft?.(leftoverOf("program", intake));
  const { script } = intake;
  nameWindow(script, names);
  fixParameters(new Analysis(script, environment), names);
  if (environment.perFrame) wrapInFrame(script, names);
  const refusal = settleNames(intake, compiled.isModule && !environment.perFrame, names, options);
  if (refusal) return void onLeft?.(refusal);
  fillOrigins(script);
  return script;
}
