/** Runs every file in fixtures/PASS-NAME/. fixture.ts describes the format. */
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { golf, PASSES, settle } from "../../src/passes/index.js";
import { prepare } from "../../src/passes/intake/index.js";
import { Context } from "../../src/passes/pass.js";
import { render } from "../../src/search/index.js";
import { templateOf } from "../../src/search/spell/index.js";
import { Names } from "../../src/syntax/names.js";
import { print } from "../../src/syntax/print.js";
import { asModule, execute } from "./execute.js";
import { FIXTURES, fixturesOf, readable, UNCHANGED } from "./fixture.js";

function passNamed(name) {
  const pass = PASSES.find((other) => other.name === name);
  if (!pass) throw new Error(`No pass is named ${name}.`);
  return pass;
}

function check(pass, { compiled, expected, first, surroundings, options, update }) {
  const printed = execute(asModule(compiled.linked), surroundings);
  expect(printed, "what the input prints").not.toEqual([]);
  expect(printed.join("\n"), "what the input prints").not.toMatch(/^uncaught/m);

  const around = ({ markup = surroundings.html }) => ({ ...surroundings, html: markup });
  const names = new Names();
  const script = prepare(compiled, names, { environment: options.environment });
  const context = new Context(script, options.environment, names, options);
  settle(context, first.map(passNamed));
  const before = readable(script);
  settle(context, [pass]);
  const after = readable(script);
  expect(execute(asModule(print(script)), around(script)), `what the output prints:\n${after}\n`).toEqual(printed);

  const result = after === before ? UNCHANGED : after;
  if (process.env.UPDATE_FIXTURES) update(result);
  else expect(result).toBe(expected);
  expect(new Context(script, options.environment, names, options).apply(pass), "a second run changes it").toBe(false);

  const whole = golf(compiled, options);
  const golfed = render(templateOf(whole, options.environment));
  expect(execute(golfed, around(whole)), `what the whole pipeline's result prints:\n${golfed}\n`).toEqual(printed);
}

describe.each(PASSES.map((pass) => [pass.name, pass]))("%s", (name, pass) => {
  const fixtures = fixturesOf(name);
  for (const fixture of fixtures) test(fixture.name, () => check(pass, fixture));

  test("has a case that it rewrites and a case that it leaves alone", () => {
    const kinds = fixturesOf(name).map(({ expected }) => (expected === UNCHANGED ? UNCHANGED : "rewritten"));
    expect(new Set(kinds)).toEqual(new Set(["rewritten", UNCHANGED]));
  });
});

test("every folder of fixtures belongs to a pass", () => {
  expect(PASSES.map(({ name }) => name)).toEqual(expect.arrayContaining(readdirSync(FIXTURES)));
});
