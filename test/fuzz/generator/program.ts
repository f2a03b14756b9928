import { Random } from "../../../src/support/random.js";
import { classDeclaration } from "./classes.js";
import { pickFeatures } from "./features.js";
import { functionDeclaration, recursiveFunctions, reentrantFunction } from "./functions.js";
import { idiom } from "./idioms.js";
import { asyncFunction, frameLoop, generatorFunction } from "./later.js";
import { enumDeclaration, objectWithMethods, recordDeclaration } from "./records.js";
import { Scope } from "./scope.js";
import { observe, statement, variable } from "./statements.js";
import { MAP, NUMBER, NUMBERS, optionalOf, SET, STRING } from "./types.js";

/** A terminating, type-correct TypeScript module that prints with `console.log`. A seed always gives the same one. */
export function generateProgram(seed: number): string {
  const random = new Random(seed);
  const scope = new Scope(random, pickFeatures(random));
  if (scope.on("strings")) scope.types.push(STRING, STRING);
  if (scope.on("arrays")) scope.types.push(NUMBERS, NUMBERS);
  if (scope.on("optionals")) scope.types.push(optionalOf(NUMBER));

  const parts = scope.several(1, 3, () => variable(scope, scope.anyType(), scope.chance(0.7), true));
  if (scope.on("enums")) parts.push(enumDeclaration(scope));
  if (scope.on("collections")) {
    const type = random.pick([SET, MAP]);
    parts.push(variable(scope, type, false, true));
    if (scope.chance(0.3)) scope.types.push(type);
  }

  const length = scope.between(14, 55);
  for (let lines = 0; lines < length; lines = parts.join("\n").split("\n").length) {
    const declaring = lines < length * 0.6 ? 3 : 0.3;
    parts.push(
      scope.choose([
        [8, () => statement(scope)],
        [declaring * scope.on("functions", 4), () => functionDeclaration(scope)],
        [declaring * scope.on("records", 1.5), () => recordDeclaration(scope)],
        [declaring * scope.on("records", 0.3), () => objectWithMethods(scope)],
        [declaring * scope.on("classes", 1.5), () => classDeclaration(scope)],
        [declaring * scope.on("recursion", 1), () => recursiveFunctions(scope)],
        [declaring * scope.on("recursion", 0.5), () => reentrantFunction(scope)],
        [scope.on("idioms", 8), () => idiom(scope)],
        [scope.on("async"), () => asyncFunction(scope)],
        [scope.on("generators"), () => generatorFunction(scope)],
        [scope.on("timers"), () => frameLoop(scope)],
      ]),
    );
  }
  parts.push(...scope.own.flatMap((binding) => observe(scope, binding)));
  return `${parts.join("\n")}\nexport {};\n`;
}
