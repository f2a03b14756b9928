import type { Random } from "../../../src/support/random.js";

const FEATURES = [
  "accessors",
  "arrayMethods",
  "arrays",
  "async",
  "bits",
  "callbacks",
  "clashingNames",
  "classes",
  "closures",
  "collections",
  "destructuring",
  "enums",
  "exceptions",
  "floats",
  "functions",
  "generators",
  "idioms",
  "inheritance",
  "labels",
  "loops",
  "math",
  "oddNumbers",
  "optionals",
  "parameters",
  "privates",
  "records",
  "recursion",
  "reflection",
  "shadowing",
  "sideEffects",
  "spread",
  "statics",
  "strings",
  "switch",
  "timers",
] as const;

export type Feature = (typeof FEATURES)[number];

const COMMON: readonly Feature[] = ["idioms", "functions", "sideEffects", "loops", "records", "classes", "arrays"];

/** Most programs get few features, since one awkward construct can switch a whole-program rewrite off. */
export function pickFeatures(random: Random): Set<Feature> {
  const density = random.pick([0.08, 0.15, 0.25, 0.4, 0.7]);
  return new Set(FEATURES.filter((feature) => random.next() < density + (COMMON.includes(feature) ? 0.35 : 0)));
}
