// Only Vitest's own modules can be replaced, so these are named with `.ts`, which keeps them from `dist/`.
import { expect, test, vi } from "vitest";
import { BrowserComparison } from "../../src/replay/chromium/comparison.ts";
import { isSuspect } from "../../src/replay/verdict.js";
import { replay } from "./helpers.js";

/** A browser in which each step takes a second, and two pages differ at step 100. */
const browser = vi.hoisted(() => ({ seconds: 0 }));
vi.mock("../../src/replay/chromium/tab.ts", () => ({ Tab: { open: async () => ({ close() {} }) } }));
vi.mock("../../src/replay/chromium/pictures.ts", () => ({ writeScreenshots: () => ({}) }));
vi.mock("../../src/replay/chromium/lockstep.ts", () => ({
  async playInLockstep(_tabs, [a, b], _replay, onStep) {
    let step = 0;
    do browser.seconds++;
    while ((await onStep(++step)) && step < 100);
    if (step === 100 && a !== b) return { kind: "differed", step, detail: "1 pixel differs.", screenshots: [] };
    return { kind: "agreed", hashes: new Int32Array(step + 1) };
  },
}));

test.each([
  [30, { kind: "unjudged", unconfirmed: true, message: expect.stringContaining("1 pixel differs.") }, 160],
  [150, { kind: "unjudged", unconfirmed: true }, 250],
  [300, { kind: "different" }, 300],
])("confirming a late difference keeps to a budget of %i seconds", async (budgetSeconds, expected, seconds) => {
  browser.seconds = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => browser.seconds * 1000);
  const host = { seconds: async () => browser.seconds };
  const pages = [{ label: "a" }, { label: "b" }];
  const comparison = new BrowserComparison(host, pages, { budgetSeconds, screenshots: "unused" }, false);
  const { verdict } = await comparison.play(replay(200), { seconds: Infinity });
  clock.mockRestore();
  expect(verdict).toMatchObject(expected);
  expect([isSuspect(verdict), browser.seconds]).toEqual([true, seconds]);
});
