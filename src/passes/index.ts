/** The passes, their order, and the way from linked code to a golfed tree. */
import type { Compiled } from "../compile/compiled.js";
import type { Script } from "../syntax/ast.js";
import { isTooDeep, unlessTooDeep } from "../syntax/depth.js";
import type { Environment } from "../syntax/environment.js";
import { wrapInFrame } from "../syntax/frame.js";
import { Names } from "../syntax/names.js";
import { fillOrigins, stampOrigins } from "../syntax/origins.js";
import { normalise, parseProgram } from "../syntax/parse.js";
import { arithmetic } from "./arithmetic.js";
import { arrayMethods } from "./array-methods.js";
import { arrowFunctions } from "./arrow-functions.js";
import { booleans } from "./booleans.js";
import { boundMethods } from "./bound-methods.js";
import { buildInPlace } from "./build-in-place.js";
import { buildLiterals } from "./build-literals.js";
import { chainStores } from "./chain-stores.js";
import { coalesceCopies } from "./coalesce-copies.js";
import { compoundAssignments } from "./compound-assignments.js";
import { concatenate } from "./concatenate.js";
import { conditions } from "./conditions.js";
import { constantArrays } from "./constant-arrays.js";
import { contractStatements } from "./contract-statements.js";
import { countDown } from "./count-down.js";
import { deadBranches } from "./dead-branches.js";
import { deadStores } from "./dead-stores.js";
import { deriveFields } from "./derive-fields.js";
import { dissolveRecords } from "./dissolve-records.js";
import { earlyExits } from "./early-exits.js";
import { expandStatements } from "./expand-statements.js";
import { fillLoops } from "./fill-loops.js";
import { filledArrays } from "./filled-arrays.js";
import { flattenLoops } from "./flatten-loops.js";
import { flattenRecords } from "./flatten-records.js";
import { foldConstants } from "./fold-constants.js";
import { forwardingFunctions } from "./forwarding-functions.js";
import { fractions } from "./fractions.js";
import { fuseLoops } from "./fuse-loops.js";
import { handlerProperties } from "./handler-properties.js";
import { inlineFunctions, repeatFunctions } from "./inline-functions.js";
import { inlineTemporaries } from "./inline-temporaries.js";
import { keyedCollections } from "./keyed-collections.js";
import { knownObjects } from "./known-objects.js";
import { knownTests } from "./known-tests.js";
import { LITERALS } from "./literals/index.js";
import { loopExits } from "./loop-exits.js";
import { loopVariables } from "./loop-variables.js";
import { loopsToMethods } from "./loops-to-methods.js";
import { lowerClasses } from "./lower-classes.js";
import { lowerDestructuring } from "./lower-destructuring.js";
import { lowerLibrary } from "./lower-library.js";
import { lowerOptionals } from "./lower-optionals.js";
import { lowerSwitch } from "./lower-switch.js";
import { mergeBranches } from "./merge-branches.js";
import { mergeStores } from "./merge-stores.js";
import { namedFunctions } from "./named-functions.js";
import { adoptImplicitGlobals, constantsOf, hasSpecialNames, isOpaque, untieArguments } from "./opaque.js";
import { parameters } from "./parameters.js";
import { Context, type Pass, type Settings } from "./pass.js";
import { plainNumbers } from "./plain-numbers.js";
import { propagateCopies } from "./propagate-copies.js";
import { removeUnused } from "./remove-unused.js";
import { repeatLoops } from "./repeat-loops.js";
import { repeatedStores } from "./repeated-stores.js";
import { resultInPlace } from "./result-in-place.js";
import { shimDocument } from "./shim-document.js";
import { shimMembers } from "./shim-members.js";
import { shortTags } from "./short-tags.js";
import { shorterCalls } from "./shorter-calls.js";
import { sinkVariables } from "./sink-variables.js";
import { splitParameters } from "./split-parameters.js";
import { spreadLiterals } from "./spread-literals.js";
import { stringTables } from "./string-tables.js";
import { throughTerser } from "./terser.js";
import { tuples } from "./tuples.js";
import { unusedProperties } from "./unused-properties.js";
import { unwrapRecords } from "./unwrap-records.js";
import { valueSets } from "./value-sets.js";
import { windowMembers } from "./window-members.js";

/** These only ever take code away, so every phase runs them. */
const CLEANING: Pass[] = [foldConstants, deadBranches, removeUnused, deadStores, conditions, arithmetic, concatenate];

/** Takes the program's structure apart, and leaves statements, which is where these passes see most. */
const STRUCTURE: Pass[] = [
  windowMembers,
  shimMembers,
  boundMethods,
  namedFunctions,
  lowerLibrary,
  arrowFunctions,
  lowerDestructuring,
  lowerSwitch,
  lowerOptionals,
  lowerClasses,
  ...CLEANING,
  earlyExits,
  expandStatements,
  loopVariables,
  propagateCopies,
  knownObjects,
  parameters,
  spreadLiterals,
  dissolveRecords,
  buildLiterals,
  flattenRecords,
  unusedProperties,
  constantArrays,
  valueSets,
  resultInPlace,
  buildInPlace,
  keyedCollections,
  inlineFunctions,
  inlineTemporaries,
  splitParameters,
  handlerProperties,
  shorterCalls,
  arrayMethods,
  sinkVariables,
  repeatedStores,
  booleans,
  ...LITERALS,
];

/** Once the structure has settled, these make copies and callbacks, and the passes above clear up after them. */
const RESHAPING: Pass[] = [
  repeatFunctions,
  shortTags,
  coalesceCopies,
  knownTests,
  forwardingFunctions,
  fuseLoops,
  flattenLoops,
  fillLoops,
  ...STRUCTURE,
];

/** Folds statements into expressions. */
const CONTRACTION: Pass[] = [
  countDown,
  repeatLoops,
  loopsToMethods,
  deriveFields,
  unusedProperties,
  unwrapRecords,
  filledArrays,
  plainNumbers,
  contractStatements,
  ...CLEANING,
  mergeBranches,
  compoundAssignments,
  booleans,
];

/** Hides what the other passes look for, so it comes last. */
const FINISH: Pass[] = [loopExits, fractions, tuples, chainStores, mergeStores, stringTables, shimDocument];

export const PASSES: readonly Pass[] = [...new Set([...STRUCTURE, ...RESHAPING, ...CONTRACTION, ...FINISH])];

/** Each round only makes the program smaller or simpler, so this is a guard against a fault, not a limit on size. */
const MOST_ROUNDS = 60;

export interface GolfOptions extends Settings {
  environment: Environment;
  /** Names of passes to leave out. "terser" counts as one. */
  without?: readonly string[];
  /** Called with the program after each phase. It must not keep the tree, which later phases change. */
  onPhase?: (name: string, script: Script) => void;
}

/** Runs each pass in turn until a whole round of them changes nothing. */
export function settle(context: Context, passes: readonly Pass[]): void {
  for (let step = 0, idle = 0; idle < passes.length && step < MOST_ROUNDS * passes.length; step++) {
    idle = context.apply(passes[step % passes.length]) ? 0 : idle + 1;
  }
}

/** The program in normal form, or undefined if `eval`, `with` or the like rules out any analysis. */
export function prepare(
  { linked, isModule }: Pick<Compiled, "linked" | "isModule">,
  environment: Environment,
  names: Names,
  isTraced = false,
): Script | undefined {
  const program = parseProgram(linked);
  if (isOpaque(program, isModule, environment)) return undefined;
  if (isTraced) stampOrigins(program);
  const constants = constantsOf(program);
  const script = normalise(program, names);
  if (isModule) untieArguments(script, names);
  if (environment.perFrame) wrapInFrame(script, names);
  if (!isModule || environment.perFrame) adoptImplicitGlobals(script, names, environment);
  if (hasSpecialNames(script, constants)) return undefined;
  fillOrigins(script);
  return script;
}

/** Golfs a program, or gives undefined for one that cannot be analysed. */
export function golf(compiled: Pick<Compiled, "linked" | "isModule">, options: GolfOptions): Script | undefined {
  return unlessTooDeep(() => runPhases(compiled, options));
}

function runPhases(compiled: Pick<Compiled, "linked" | "isModule">, options: GolfOptions): Script | undefined {
  const { environment, without = [], onPhase, trace } = options;
  const names = new Names();
  let script = prepare(compiled, environment, names, trace !== undefined);
  if (!script) return undefined;
  trace?.onChange?.(undefined, script);
  const run = (tree: Script, ...phases: Pass[][]): void => {
    const context = new Context(tree, environment, names, options);
    for (const passes of phases)
      settle(
        context,
        passes.filter(({ name }) => !without.includes(name)),
      );
  };
  run(script, STRUCTURE, RESHAPING, CONTRACTION);
  onPhase?.("passes", script);
  if (!without.includes("terser") && options.decide("terser", true)) {
    script = throughTerser(script, names);
    trace?.onChange?.("terser", script);
    run(script, CONTRACTION);
    onPhase?.("terser", script);
  }
  run(script, FINISH);
  return isTooDeep(script) ? undefined : script;
}
