import { fuzzCommand } from "../test/fuzz/command.js";
import { formatFailure } from "../test/fuzz/fuzz.js";
import { check, shrinkFailure } from "../test/fuzz-shaders/fuzz.js";
import { generateShaders } from "../test/fuzz-shaders/generator.js";
import { Painter } from "../test/fuzz-shaders/painter.js";

const painter = new Painter();

await fuzzCommand("fuzz-shaders", {
  show(seed) {
    const { vertex, fragment } = generateShaders(seed);
    return `--- vertex shader\n${vertex}\n--- fragment shader\n${fragment}`;
  },
  async check(seed, shrink) {
    const result = await check(painter, seed, generateShaders(seed));
    if (typeof result === "string") return result;
    console.log(formatFailure(shrink ? await shrinkFailure(painter, result) : result));
    return "failed";
  },
}).finally(() => painter.close());
