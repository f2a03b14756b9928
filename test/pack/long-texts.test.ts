import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { packScript } from "../../src/pack/index.js";

async function packed(text) {
  const tried = new Set();
  const onProgress = (packer) => tried.add(packer);
  const { packer } = await packScript(text, { packer: "auto", effort: "quick", seed: 1, onProgress });
  return { packer, tried };
}

test("on a long text, substitution is tried only if it might win", async () => {
  const code = readFileSync(createRequire(import.meta.url).resolve("acorn"), "utf8").slice(30_000, 47_000);
  const varied = await packed(`alert(${JSON.stringify(code)})`);
  expect([varied.packer, varied.tried.has("substitution")]).toEqual(["mixing", false]);
  expect((await packed("alert(1);".repeat(1900))).packer).toBe("substitution");
});
