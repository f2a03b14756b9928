/** The passes, their order, and the way from linked code to a golfed tree. */

import type { Environment } from "../analysis/environment.js";
import type { Compiled } from "../compile/compiled.js";
import type { Script } from "../syntax/ast.js";
import { isTooDeep, unlessTooDeep } from "../syntax/depth.js";
import { Names } from "../syntax/names.js";
import { cssShorthands } from "./browser/css-shorthands.js";
import { handlerProperties } from "./browser/handler-properties.js";
import { markupTags } from "./browser/markup-tags.js";
import { nameElements } from "./browser/name-elements.js";
import { shimDocument } from "./browser/shim-document.js";
import { shimMembers } from "./browser/shim-members.js";
import { windowMembers } from "./browser/window-members.js";
import { borrowFunctions } from "./data/borrow-functions.js";
import { branchStores } from "./data/branch-stores.js";
import { buildInPlace } from "./data/build-in-place.js";
import { buildLiterals } from "./data/build-literals.js";
import { choiceTables } from "./data/choice-tables.js";
import { coalesceCopies } from "./data/coalesce-copies.js";
import { deadStores } from "./data/dead-stores.js";
import { deriveFields } from "./data/derive-fields.js";
import { dissolveRecords } from "./data/dissolve-records.js";
import { filledArrays } from "./data/filled-arrays.js";
import { flattenRecords } from "./data/flatten-records.js";
import { indexTables } from "./data/index-tables.js";
import { inlineConstants } from "./data/inline-constants.js";
import { inlineTemporaries } from "./data/inline-temporaries.js";
import { keyedCollections } from "./data/keyed-collections.js";
import { knownObjects } from "./data/known-objects.js";
import { ownNames } from "./data/own-names.js";
import { plainNumbers } from "./data/plain-numbers.js";
import { propagateCopies } from "./data/propagate-copies.js";
import { recordClosures } from "./data/record-closures.js";
import { removeUnused } from "./data/remove-unused.js";
import { shareLocals } from "./data/share-locals.js";
import { shortTags } from "./data/short-tags.js";
import { sinkVariables } from "./data/sink-variables.js";
import { splitVariables } from "./data/split-variables.js";
import { spreadConstants } from "./data/spread-constants.js";
import { spreadLiterals } from "./data/spread-literals.js";
import { stringTables } from "./data/string-tables.js";
import { tuples } from "./data/tuples.js";
import { unseenNames } from "./data/unseen-names.js";
import { unusedMembers } from "./data/unused-members.js";
import { unusedProperties } from "./data/unused-properties.js";
import { unwrapRecords } from "./data/unwrap-records.js";
import { valueSets } from "./data/value-sets.js";
import { arithmetic } from "./expressions/arithmetic.js";
import { arrayMethods } from "./expressions/array-methods.js";
import { booleans } from "./expressions/booleans.js";
import { chainStores } from "./expressions/chain-stores.js";
import { compoundAssignments } from "./expressions/compound-assignments.js";
import { concatenate } from "./expressions/concatenate.js";
import { conditions } from "./expressions/conditions.js";
import { contractStatements } from "./expressions/contract-statements.js";
import { deadBranches } from "./expressions/dead-branches.js";
import { fewerMethods } from "./expressions/fewer-methods.js";
import { foldConstants } from "./expressions/fold-constants.js";
import { knownTests } from "./expressions/known-tests.js";
import { mergeBranches } from "./expressions/merge-branches.js";
import { mergeStores } from "./expressions/merge-stores.js";
import { repeatedStores } from "./expressions/repeated-stores.js";
import { shorterCalls } from "./expressions/shorter-calls.js";
import { arrowFunctions } from "./functions/arrow-functions.js";
import { callHandlers } from "./functions/call-handlers.js";
import { earlyExits } from "./functions/early-exits.js";
import { forwardingFunctions } from "./functions/forwarding-functions.js";
import { inlineFunctions, repeatFunctions } from "./functions/inline-functions.js";
import { mergeExits } from "./functions/merge-exits.js";
import { parameters } from "./functions/parameters.js";
import { resultInPlace } from "./functions/result-in-place.js";
import { splitParameters } from "./functions/split-parameters.js";
import { prepare } from "./intake/index.js";
import { reportLeftovers } from "./left/index.js";
import { countDown } from "./loops/count-down.js";
import { fillLoops } from "./loops/fill-loops.js";
import { flattenLoops } from "./loops/flatten-loops.js";
import { fuseLoops } from "./loops/fuse-loops.js";
import { listingLoops } from "./loops/listing-loops.js";
import { loopExits } from "./loops/loop-exits.js";
import { loopVariables } from "./loops/loop-variables.js";
import { loopsToMethods } from "./loops/loops-to-methods.js";
import { repeatLoops } from "./loops/repeat-loops.js";
import { searchLoops } from "./loops/search-loops.js";
import { unrollLoops } from "./loops/unroll-loops.js";
import { boundMethods } from "./lower/bound-methods.js";
import { expandStatements } from "./lower/expand-statements.js";
import { lowerClasses } from "./lower/lower-classes.js";
import { lowerDestructuring } from "./lower/lower-destructuring.js";
import { lowerLibrary } from "./lower/lower-library.js";
import { lowerOptionals } from "./lower/lower-optionals.js";
import { lowerSwitch } from "./lower/lower-switch.js";
import { namedFunctions } from "./lower/named-functions.js";
import { BROWSER, MARKUP } from "./page-passes.js";
import { Context, type Pass, type Settings } from "./pass.js";
import { throughTerser } from "./terser/index.js";

/** These only ever take code away, so every phase runs them. */
const CLEANING: Pass[] = [foldConstants, deadBranches, removeUnused, deadStores, conditions, arithmetic, concatenate];

/** Breaks classes, records and functions down into plain variables and statements, in which the passes find most. */
const STRUCTURE: Pass[] = [
  // These seldom need more than the tree, so no flow analysis is made and thrown away between them.
  boundMethods,
  namedFunctions,
  lowerDestructuring,
  windowMembers,
  shimMembers,
  lowerLibrary,
  arrowFunctions,
  lowerSwitch,
  lowerOptionals,
  unrollLoops,
  lowerClasses,
  ...CLEANING,
  earlyExits,
  expandStatements,
  loopVariables,
  propagateCopies,
  knownObjects,
  parameters,
  spreadLiterals,
  spreadConstants,
  dissolveRecords,
  buildLiterals,
  flattenRecords,
  unusedProperties,
  unusedMembers,
  ownNames,
  valueSets,
  branchStores,
  resultInPlace,
  buildInPlace,
  keyedCollections,
  indexTables,
  searchLoops,
  inlineFunctions,
  inlineTemporaries,
  splitParameters,
  handlerProperties,
  shorterCalls,
  arrayMethods,
  sinkVariables,
  splitVariables,
  repeatedStores,
  booleans,
  ...BROWSER,
];

/** Copying functions and turning loops into callbacks would hinder the passes above, so it waits until they are done. */
const RESHAPING: Pass[] = [
  mergeExits,
  repeatFunctions,
  shortTags,
  coalesceCopies,
  nameElements,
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
  listingLoops,
  loopsToMethods,
  deriveFields,
  unusedProperties,
  unwrapRecords,
  filledArrays,
  plainNumbers,
  recordClosures,
  contractStatements,
  ...CLEANING,
  mergeBranches,
  compoundAssignments,
  inlineTemporaries,
  booleans,
];

/** These make code that the other passes no longer recognise, so they come last. */
const FINISH: Pass[] = [
  fewerMethods,
  loopExits,
  choiceTables,
  tuples,
  chainStores,
  mergeStores,
  stringTables,
  inlineConstants,
  callHandlers,
  shimDocument,
];

export const PASSES: readonly Pass[] = [
  ...new Set([
    ...STRUCTURE,
    ...RESHAPING,
    ...MARKUP,
    markupTags,
    cssShorthands,
    unseenNames,
    ...CONTRACTION,
    ...FINISH,
    shareLocals,
    borrowFunctions,
  ]),
];

/** These save characters by breaking patterns, which a mixer may charge more for. Each has whether it usually pays. */
const DOUBTFUL = new Map([
  [repeatFunctions, false],
  [repeatLoops, false],
  [mergeStores, false],
  [contractStatements, true],
]);

/** Each round only makes the program smaller or simpler, so this is a guard against a fault, not a limit on size. */
const MOST_ROUNDS = 60;

export interface GolfOptions extends Settings {
  environment: Environment;
  /** Names of passes to leave out. "terser" counts as one. */
  without?: readonly string[];
  /** From this many nodes, the program is prepared for the regular style, in which a mixer finds fewer surprises. */
  regularFrom?: number;
  /** Called with the program if terser is about to run. It must not keep the tree, which later phases change. */
  beforeTerser?: (script: Script) => void;
}

/** Each change costs a new analysis of the whole program. Above this many nodes, the last few are not worth the wait. */
const LONG_PROGRAM = 5000;
/** The share of a long program that a round must take away, for there to be another. */
const LEAST_GAIN = 0.02;

/**
 * Runs each pass in turn until none of them changes anything, or until a round gains less than a share of the nodes.
 * `idle` holds the passes that have found nothing in the tree as it now stands, and so need not look again.
 */
export function settle(context: Context, passes: readonly Pass[], idle = new Set<Pass>(), leastGain = -Infinity): void {
  for (let round = 0; round < MOST_ROUNDS && passes.some((pass) => !idle.has(pass)); round++) {
    const before = context.scopes.nodes.length;
    for (const pass of passes) {
      if (!idle.has(pass) && context.apply(pass)) idle.clear();
      else idle.add(pass);
    }
    if (1 - context.scopes.nodes.length / before < leastGain) return;
  }
}

/** Golfs a program, or gives undefined for one that cannot be analysed. */
export function golf(compiled: Pick<Compiled, "linked" | "isModule">, options: GolfOptions): Script | undefined {
  return unlessTooDeep(() => runPhases(compiled, options));
}

function runPhases(compiled: Pick<Compiled, "linked" | "isModule">, options: GolfOptions): Script | undefined {
  const { environment, without = [], regularFrom = Infinity, beforeTerser, trace, onLeft } = options;
  const names = new Names();
  let script = prepare(compiled, names, { environment, isTraced: trace !== undefined, onLeft });
  if (!script) return undefined;
  trace?.onChange?.(undefined, script);
  let context = new Context(script, environment, names, options);
  const idle = new Set<Pass>();
  // What these know of the page holds only if they see all the code that uses it.
  const unfit: Pass[] = script.unseen?.isUnknown ? [...BROWSER, handlerProperties, cssShorthands] : [];
  const isWanted = (pass: Pass): boolean => !without.includes(pass.name) && !unfit.includes(pass);
  const isLong = context.scopes.nodes.length > LONG_PROGRAM;
  const leastGain = isLong && !options.decide("every-round", false) ? LEAST_GAIN : undefined;
  const run = (passes: Pass[]): void => settle(context, passes.filter(isWanted), idle, leastGain);
  run(STRUCTURE);
  const isRegular = context.scopes.nodes.length >= regularFrom && options.decide("regular", true);
  if (isRegular)
    unfit.push(...[...DOUBTFUL].flatMap(([pass, usual]) => (options.decide(pass.name, usual) ? [] : pass)));
  run(RESHAPING);
  // A long program's markup is packed with it, and so costs as much as the code that it would replace.
  if (!isLong && environment.markup !== undefined)
    for (const phase of [[...MARKUP, ...RESHAPING], [markupTags]]) run(phase);
  for (const phase of [[cssShorthands, unseenNames], CONTRACTION]) run(phase);
  // By now the passes have removed what causes they can, and after terser no node has its place in the linked code.
  if (onLeft) context.apply(reportLeftovers(compiled.linked, onLeft));
  if (!without.includes("terser") && options.decide("terser", !isLong)) {
    beforeTerser?.(script);
    script = throughTerser(script, names);
    trace?.onChange?.("terser", script);
    context = new Context(script, environment, names, options);
    idle.clear();
    run(CONTRACTION);
  }
  run(FINISH);
  run([isRegular ? shareLocals : borrowFunctions]);
  return isTooDeep(script) ? undefined : script;
}
