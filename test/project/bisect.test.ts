import fc from "fast-check";
import { expect, test } from "vitest";
import { bisect } from "../../src/project/bisect.js";

const SUSPECTS = Array.from({ length: 40 }, (_, index) => index);

test("finds every suspect that is at fault alone, in few trials", () =>
  fc.assert(
    fc.asyncProperty(fc.subarray(SUSPECTS, { minLength: 1, maxLength: 4 }), async (faulty) => {
      let trials = 0;
      const guilty = await bisect(SUSPECTS, async (without) => {
        trials++;
        return faulty.every((suspect) => without.includes(suspect));
      });
      expect(guilty).toEqual(faulty);
      expect(trials).toBeLessThanOrEqual(7 * faulty.length);
    }),
    { seed: 1 },
  ));

test("blames only the last of several suspects that are at fault together", async () => {
  expect(await bisect(SUSPECTS, async (without) => without.includes(3) || without.includes(20))).toEqual([20]);
});
