import { Analysis } from "../../analysis/analysis.js";
import type { Environment } from "../../analysis/environment.js";
import type { Variable } from "../../analysis/scopes.js";
import { wordsOf } from "../../pack/eval-safety/reading.js";
import type { Script, Unseen } from "../../syntax/ast.js";
import type { Names } from "../../syntax/names.js";
import type { Leftover } from "../leftovers.js";
import { canBeGlobal, type Declared, Globals, keepAsGlobal } from "./globals.js";
import { OBSTACLES, type Obstacle, offsetOf } from "./obstacles.js";
import { Reach, ROUTES, type Route } from "./reach.js";
import type { Piece } from "./verbatim.js";

export interface IntakeOptions {
  environment: Environment;
  isTraced?: boolean;
  onLeft?: (leftover: Leftover) => void;
}

export interface Intake {
  script: Script & { unseen: Unseen };
  declared: Map<string, Declared>;
  pieces: Piece[];
}

export function leftoverOf(kind: Leftover["kind"], { kind: obstacle, offset }: Obstacle): Leftover {
  const [cause, fix] = OBSTACLES[obstacle];
  return { kind, cause, fix, offset };
}

/** A way to reach names, as far as the choice of what to keep is concerned. */
interface Claim extends Pick<Route, "names" | "prefix"> {
  sees: readonly Declared["kind"][];
  leftover: Leftover & { names: string[] };
}

const SEEN_BY_CODE = ["lexical", "var", "function"] as const;
/** Code that is set aside is only read for its words. */
const DIRECT_EVAL = /\beval\b/;
const REACHES_ANY_GLOBAL = /\bFunction\b|\b(?:window|self|globalThis)\b(?!\s*\.)/;

/** Whether a claim may cover the one- and two-letter names that variables are given. */
function isOpen({ names, prefix = "" }: Claim): boolean {
  return !names && prefix.length < 2;
}

/** `earlier` are the claims from before some names were kept, which still hold. */
function claimsOf({ pieces }: Intake, analysis: Analysis, earlier?: readonly Claim[]): Claim[] {
  const reach = new Reach(analysis);
  const ofPieces = pieces.flatMap(({ obstacle, text }): Claim[] => {
    const leftover = { ...leftoverOf("code", obstacle), text, names: [] };
    const names = DIRECT_EVAL.test(text) ? undefined : wordsOf(text);
    const globals = REACHES_ANY_GLOBAL.test(text) ? undefined : reach.stringWords;
    return [
      { sees: ["private", ...SEEN_BY_CODE], names, leftover },
      { sees: SEEN_BY_CODE, names: globals, leftover },
    ];
  });
  const ofRoutes = reach.routes.map(({ kind, node, isCode, names, prefix }): Claim => {
    const [cause, fix] = ROUTES[kind];
    const leftover = { kind: "names" as const, cause, fix, offset: node && offsetOf(analysis.scopes, node), names: [] };
    return { sees: isCode ? SEEN_BY_CODE : ["var", "function"], names, prefix, leftover };
  });
  const { unseen } = analysis.script as Intake["script"];
  const claims = [...(earlier ?? ofPieces), ...ofRoutes];
  const code = claims.filter(({ sees }) => sees.includes("lexical"));
  unseen.words = [...new Set(claims.flatMap(({ names }) => [...(names ?? [])]))];
  unseen.codeWords = [...new Set(code.flatMap(({ names }) => [...(names ?? [])]))];
  unseen.isUnknown = pieces.length > 0 || code.some(isOpen);
  unseen.sharesWindow = claims.some(isOpen);
  return claims;
}

function claimOn(claims: readonly Claim[], name: string, kind: Declared["kind"]): Claim | undefined {
  return claims.find(
    ({ sees, names, prefix = "" }) => sees.includes(kind) && (names?.has(name) ?? name.startsWith(prefix)),
  );
}

/** Sorts the top level's names into variables and globals. Gives the cause if a name can be neither. */
export function settleNames(
  intake: Intake,
  isModule: boolean,
  names: Names,
  options: IntakeOptions,
  earlier?: readonly Claim[],
): Leftover | undefined {
  const { script, declared } = intake;
  const { environment, onLeft } = options;
  const analysis = new Analysis(script, environment);
  const claims = claimsOf(intake, analysis, earlier);
  // A program that runs on every frame has nowhere but the window to keep its state.
  const open = environment.perFrame ? claims.find(isOpen) : undefined;
  if (open) return { ...open.leftover, kind: "program" };
  const globals = new Globals(analysis, names, script.unseen);
  const isOnWindow = (name: string): boolean => /^(?:var|function)$/.test(declared.get(name)?.kind ?? "");
  const strays = globals.strays(isModule).filter((name) => !isOnWindow(name));

  const kept: [string, Variable][] = [];
  for (const [name, { kind, node }] of declared) {
    const variable = analysis.scopes.variableOf(node);
    const claim = variable && claimOn(claims, name, kind);
    if (!claim) continue;
    if (!canBeGlobal(name, kind) || strays.includes(name)) return { ...claim.leftover, kind: "program" };
    kept.push([name, variable]);
    claim.leftover.names.push(name);
  }
  for (const [name, variable] of kept) keepAsGlobal(script, script.unseen, variable, name);
  // What is kept may be called or set from outside, with any `this` and any values, and so may reach more names.
  if (kept.length > 0) return settleNames(intake, isModule, names, options, claims);

  for (const [name, { node }] of declared) {
    const variable = analysis.scopes.variableOf(node);
    if (variable && isOnWindow(name)) globals.own(name, variable.name);
  }
  for (const name of strays) {
    const claim = claimOn(claims, name, "var");
    if (claim) claim.leftover.names.push(name);
    else globals.adopt(name);
  }
  globals.apply();
  for (const leftover of new Set(claims.map((claim) => claim.leftover)))
    if (leftover.text !== undefined || leftover.names.length > 0) onLeft?.(leftover);
  return undefined;
}
