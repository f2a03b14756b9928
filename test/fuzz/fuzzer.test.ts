import { describe, expect, test } from "vitest";
import {
  type Compiler,
  CRASH,
  check,
  expectedOutput,
  type Failure,
  linkedProgram,
  outputOf,
  shrinkFailure,
} from "./fuzz.js";
import { generateProgram } from "./generator/program.js";
import { typeErrors } from "./type-errors.js";

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);

function compilerOf(transform: (linked: string) => string): Compiler {
  return (linked) => [{ label: "planted", code: transform(linked) }];
}

function wrapped(code: string): string {
  return `(() => {\n${code}\n})()`;
}

function firstFailure(compiler: Compiler, seeds = SEEDS): Failure | undefined {
  for (const seed of seeds) {
    const result = check(linkedProgram(seed), seed, compiler);
    if (typeof result !== "string") return result;
  }
  return undefined;
}

describe("generated programs", () => {
  test("pass the strict type checker", () => {
    const sources = new Map(SEEDS.map((seed) => [`/seed-${seed}.ts`, generateProgram(seed)]));
    sources.set("/wrong.ts", "export const count: number = null;");
    expect(typeErrors(sources)).toEqual([expect.stringContaining("wrong.ts")]);
  });

  test("run cleanly, and agree with a faithful compiler", () => {
    const results = SEEDS.map((seed) => check(linkedProgram(seed), seed, compilerOf(wrapped)));
    expect(results.filter((result) => result !== "same")).toEqual([]);
  });

  test("depend only on the seed", () => {
    expect(generateProgram(7)).toBe(generateProgram(7));
    expect(generateProgram(7)).not.toBe(generateProgram(8));
  });
});

describe("a planted fault", () => {
  test.each([
    ["loop variables shared between closures", (code: string) => wrapped(code.replaceAll("for (let ", "for (var "))],
    ["?? turned into ||", (code: string) => wrapped(code.replaceAll(" ?? ", " || "))],
    ["true printed as 1", (code: string) => wrapped(code.replace(/\btrue\b/g, "1"))],
    ["variables put on the window", (code: string) => code],
  ])("is found and shrunk: %s", (_, transform) => {
    const compiler = compilerOf(transform);
    const failure = firstFailure(compiler);
    if (!failure) return expect.unreachable("No program showed the fault");
    const small = shrinkFailure(failure, compiler);
    expect(small.linked.length).toBeLessThan(Math.min(250, failure.linked.length / 3));
    expect(outputOf(transform(small.linked))).not.toBe(expectedOutput(small.linked));
  });

  test("that crashes the compiler is a failure too", () => {
    const crashing = compilerOf(() => {
      throw new Error("planted crash");
    });
    expect(firstFailure(crashing)).toMatchObject({ label: CRASH, actual: expect.stringContaining("planted crash") });
  });
});

describe("the runner", () => {
  test("prints values exactly", () => {
    expect(outputOf("console.log(-0, 0, '0', false, [1, , NaN], { a: null })")).toBe(
      '-0 0 "0" false [1, hole, NaN] {a: null}',
    );
  });

  test("runs microtasks, then timers and frames in time order", () => {
    const code = `setTimeout(() => console.log(3), 50);
      requestAnimationFrame(async () => console.log(await 2));
      Promise.resolve(1).then((one) => console.log(one));`;
    expect(outputOf(code)).toBe("1\n2\n3");
  });

  test("has the window's awkward names", () => {
    expect(outputOf("var name = 1; top = closed = 2; console.log(name, top === window, closed)")).toBe(
      '"1" true false',
    );
  });

  test.each([
    ["for (;;);", "timed out"],
    ["(async () => { for (;;) await 0; })()", "timed out"],
    ["(function again() { setTimeout(again); })()", "too many timers"],
    ["(async () => missing)()", "ReferenceError"],
  ])("survives %s", (code, message) => {
    expect(outputOf(code)).toContain(message);
  });

  test.each(["console.log(name)", "try { early; let early; } catch {}", "console.log('' + (() => 1))"])(
    "will not judge by %s",
    (code) => {
      expect(expectedOutput(code)).toBeUndefined();
    },
  );
});
