import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode } from "../../src/pack/bytes.js";
import { costOf } from "../../src/pack/index.js";
import { BYTE_COSTS, QUOTES } from "../../src/pack/literal.js";
import { SubstitutionCost } from "../../src/pack/substitution/cost.js";
import { startingModel } from "../../src/pack/substitution/index.js";
import { ALPHABET_WORDS, Tokens } from "../../src/pack/tokens.js";
import { Random } from "../../src/support/random.js";
import { texts } from "./texts.js";

const latin1 = (text: string) => Buffer.from(encode(text)).toString("latin1");

/** The shortest parse, worked out from nothing. */
function parseSize(text: string, entries: string[], costs: Uint8Array) {
  const best = Array(text.length + 1).fill(0);
  for (let at = text.length - 1; at >= 0; at--) {
    const matches = entries.filter((entry) => text.startsWith(entry, at));
    best[at] = Math.min(
      costs[text.charCodeAt(at)] + best[at + 1],
      ...matches.map(({ length }) => 1 + best[at + length]),
    );
  }
  return best[0];
}

test("the running size is the optimal parse after any edits, moves and rollbacks", () => {
  fc.assert(
    fc.property(texts, fc.integer(), (original, seed) => {
      const random = new Random(seed);
      let text = [...original.replace(/[\ud800-\udfff]/gu, "")].slice(0, 400);
      const model = startingModel(encode(text.join("")));
      const cost = new SubstitutionCost(model);
      for (let step = 0; step < 150; step++) {
        const trial = [...text];
        if (random.below(2)) cost.vary(random, cost.size() + 2);
        else {
          if (random.below(2)) cost.watch();
          for (let edits = 1 + random.below(3); edits > 0; edits--) {
            const [at, from] = [random.below(trial.length + 1), random.below(trial.length)];
            const inserted = trial.slice(from, from + random.below(5));
            const bytes = encode(inserted.join(""));
            const start = encode(trial.slice(0, at).join("")).length;
            const removed = encode(trial.splice(at, random.below(5), ...inserted).join("")).length;
            cost.splice(start, start + removed, bytes, 0, bytes.length);
          }
          cost.adapt(random, cost.size());
        }
        if (random.below(2)) cost.rollback();
        else {
          cost.commit();
          text = trial;
        }
      }
      expect(decode(model.undoBuffer.bytes, 0, model.undoBuffer.textLength)).toBe(text.join(""));
      const entries = model.entries().map(latin1);
      const sizes = [latin1(text.join("")), ...entries].map((part, index) =>
        parseSize(
          part,
          index && model.flat ? [] : entries.toSpliced(index - 1, index ? 1 : 0),
          BYTE_COSTS[model.quote],
        ),
      );
      expect(model.undoBuffer.total).toBe(sizes.reduce((sum, size) => sum + size) + entries.length);
    }),
    { seed: 2, numRuns: 120, examples: [["abababababab", 1]] },
  );
});

test("a text outside ASCII pays its extra cost only while it is", () => {
  for (const packer of ["none", "substitution"] as const) {
    const cost = costOf(encode("a='é'"), undefined, { packer, nonAsciiCost: 3 });
    const before = cost.size();
    cost.splice(3, 5, encode("ee"), 0, 2);
    expect(cost.size()).toBe(before - 3);
  }
});

test("a class has the promised length, matches enough tokens, and matches nothing in the text", () => {
  const ranges = fc.array(fc.tuple(fc.nat(128), fc.nat(30)), { minLength: 1, maxLength: 25 });
  fc.assert(
    fc.property(ranges, fc.constantFrom(...QUOTES), fc.integer({ min: 1, max: 70 }), (used, quote, count) => {
      const codes = used.flatMap(([first, more]) =>
        Array.from({ length: more + 1 }, (_, n) => Math.min(first + n, 128)),
      );
      const alphabet = new Int32Array(ALPHABET_WORDS);
      for (const code of codes) alphabet[code >> 5] |= 1 << code;
      const tokens = new Tokens().survey(alphabet, BYTE_COSTS[quote]);
      const pattern = tokens.classFor(count);
      fc.pre(pattern !== undefined);
      expect(Buffer.byteLength(pattern) - 2).toBe(tokens.most.findIndex((most) => most >= count));
      expect(tokens.all().filter((token) => token.match(pattern)).length).toBeGreaterThanOrEqual(count);
      expect(String.fromCharCode(...codes).replace("\x80", "\x80é😀\uffff")).not.toMatch(new RegExp(pattern));
    }),
    { seed: 3, numRuns: 1000 },
  );
});
