import { afterAll, expect, test } from "vitest";
import { formatFailure } from "../fuzz/fuzz.js";
import { check, golfed, shrinkFailure } from "../fuzz-shaders/fuzz.js";
import { generateShaders } from "../fuzz-shaders/generator.js";
import { Painter } from "../fuzz-shaders/painter.js";

const PROGRAMS = 40;

const painter = new Painter();
afterAll(() => painter.close());

test("golfed shaders draw what the generated shaders draw", async () => {
  let compared = 0;
  for (let seed = 0; seed < PROGRAMS; seed++) {
    const result = await check(painter, seed, generateShaders(seed));
    if (typeof result !== "string") expect.fail(formatFailure(await shrinkFailure(painter, result)));
    if (result === "same") compared++;
  }
  expect(compared).toBeGreaterThan(PROGRAMS * 0.9);
});

test("a planted fault shows in the pixels, and is shrunk", async () => {
  const lines = ["float sum = gl_FragCoord.x + 1.0;", "float spare = 2.0;", "gl_FragColor = vec4(sum / 8.0);"];
  const fragment = ["precision mediump float;", "void main() {", ...lines, "}"].join("\n");
  const shaders = { ...generateShaders(0), fragment };
  const losingBrackets = (linked) => golfed(linked).replace("(gl_FragCoord.x+1.)", "gl_FragCoord.x+1.");
  expect(await check(painter, 0, shaders)).toBe("same");
  const failure = await check(painter, 0, shaders, losingBrackets);
  expect(failure).toMatchObject({ label: "pixels" });
  expect((await shrinkFailure(painter, failure, losingBrackets)).linked).toBe(fragment.replace(`${lines[1]}\n`, ""));
});
