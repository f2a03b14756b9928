import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode } from "../../src/pack/bytes.js";
import { costOf } from "../../src/pack/index.js";
import { Assignment } from "../../src/search/assignment.js";
import { IncrementalText } from "../../src/search/incremental-text.js";
import { Moves } from "../../src/search/moves.js";
import { Program } from "../../src/search/program.js";
import { Random } from "../../src/support/random.js";
import { brokenRules, plainRender, randomTemplate } from "./templates.js";

test("after any moves, the text kept by patching is what the template means, and every rule holds", () => {
  let changed = 0;
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom("none", "substitution"), (seed, packer) => {
      const template = randomTemplate(seed);
      const assignment = new Assignment(new Program(template));
      const cost = costOf(encode(assignment.text()), undefined, { packer });
      const moves = new Moves(new IncrementalText(assignment, cost));
      const random = new Random(seed);
      const observer = new Assignment(assignment.program);
      const first = observer.text();
      for (let step = 0; step < 400; step++) {
        if (moves.propose(random, moves.size()) && random.below(3)) moves.accept();
        else moves.reject();
        observer.values.set(assignment.values);
        const text = decode(cost.undoBuffer.bytes, 0, cost.undoBuffer.textLength);
        if (text !== observer.text()) expect(text).toBe(observer.text());
      }
      expect(observer.text()).toBe(plainRender(template, observer.toChoices()));
      expect(brokenRules(template, observer.toChoices())).toEqual([]);
      if (observer.text() !== first) changed++;
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(changed).toBeGreaterThan(290);
});
