/** Where searches start. */
import type { OddsSettings, VotesSettings } from "./settings.js";

export const VOTES_SEED: VotesSettings = { kind: "votes", fade: 0.6, gain: 32, shifts: true, least: 1 };

function odds(pattern: string, settings: Partial<OddsSettings>): OddsSettings {
  const usual = { shapes: [], lastShaped: 0, prior: 1, growth: "plain" as const, reward: 1.1, hoists: false };
  return { kind: "odds", pattern, ...usual, ...settings };
}

const TAPERED = { growth: "tapered", reward: 0.2 } as const;
const FORWARD = { ...TAPERED, forward: true } as const;

/** The likeliest first. */
export const ODDS_SEEDS = [
  odds("((((?=((\\w*))(.)).).()).).", { ...TAPERED, reward: 0.3 }),
  odds("((()((((?=(\\w*)).).).))..)\\w*.", { shapes: ["\\b\\w"], lastShaped: 3, ...TAPERED }),
  odds("(((((?=(\\w*)(.))().).).).)", { ...TAPERED, reward: 0.3 }),
  odds("(((((?=(\\w*))().).).))", { shapes: ["\\w+"] }),
  odds("(?=((\\W*..)\\w*.))(((((?=(\\w*))().).)\\W*.).{5})", { shapes: ["\\w+"], lastShaped: 2, ...TAPERED }),
  odds("(((((?=((\\w*))(.))().).).).)..", { shapes: ["\\b\\w\\b"], lastShaped: 1, ...TAPERED }),
  odds("((((?=(\\w*)(().))(.).).).).", { shapes: ["\\b\\w"], ...FORWARD, reward: 0.3 }),
  odds("((((((?=((\\w*))(.)).).).).().)..{7})", { shapes: ["\\w\\b"], lastShaped: 2, ...FORWARD }),
  odds("((?=(\\w*())(.))((((?=(\\w*)).).).)\\w*).\\w*", { shapes: ["\\b\\w\\b"], lastShaped: 4, ...FORWARD }),
];

/** For texts that are too long for those, or so repetitive that a surprise would cost too many bits. */
export const LAST_RESORTS = [
  odds("(?=(\\w*))(((.).).)..", TAPERED),
  odds("((.).)..", TAPERED),
  odds("()((.).)..", { reward: 1 }),
  odds("(.)..", { reward: 1 }),
];
