// One model for each form that the mixer's decoders can take.
import { ODDS_SEEDS, VOTES_SEED } from "../../src/pack/mixing/seeds.js";
import type { ModelSettings } from "../../src/pack/mixing/settings.js";

const ODDS = {
  ...ODDS_SEEDS[0],
  growth: "plain" as const,
  reward: 1.05,
  pattern: "((?=\\d*([a-z]*))((\\w*.)\\W*)()).{5}",
};

export const VARIANTS: Record<string, ModelSettings> = {
  "votes by a shift": VOTES_SEED,
  "votes by a product": { kind: "votes", fade: 0.64, gain: 27, shifts: false, least: 3 },
  odds: ODDS,
  "odds with one shaped context": { ...ODDS, shapes: ["\\w+"], growth: "squared", reward: 1, prior: 0.8 },
  "odds with two shapes": { ...ODDS, shapes: ["\\b\\w\\b", "\\d"], lastShaped: 3, growth: "tapered", reward: 0.2 },
  "forward odds": { ...ODDS, forward: true },
  "forward hoisted odds with a shape": { ...ODDS, forward: true, hoists: true, shapes: ["\\w+"], lastShaped: 2 },
  "hoisted odds": { ...ODDS, hoists: true, prior: 2 },
  "hoisted odds with a shape": {
    ...ODDS,
    hoists: true,
    shapes: ["\\w"],
    lastShaped: 1,
    growth: "tapered",
    reward: 0.3,
  },
};
