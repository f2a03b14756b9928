import { z } from "zod";

const votes = z.object({
  kind: z.literal("votes"),
  /** Each character, a weight is raised to this power… */
  fade: z.number().min(0.3).max(0.8),
  /** …and multiplied by this if its context still matches. */
  gain: z.int().min(2).max(128),
  /** The weight is rounded down before the gain, which is then a shift. That saves a byte. */
  shifts: z.boolean(),
  /** Bits that are set in every weight. */
  least: z.int().min(1).max(9),
});

/** Dots, starred classes, groups and lookaheads. Only a dot can fail, and they are few, so backtracking is short. */
function isPattern(pattern: string): boolean {
  const dots = pattern.replace(/\.\{(\d)\}/g, (_, count) => ".".repeat(count)).split(".").length - 1;
  const isKnown = /^(?:[.()]|\.\{[5-9]\}|\(\?=|(?:\\[wWd]|\[a-z\])\*){0,80}$/.test(pattern);
  return isKnown && dots <= 20 && pattern.split("*").length <= 5;
}

/** What a context may be split at, which leaves it out: words, their characters, or names of one letter. */
export const SHAPES = ["\\w+", "\\w", "\\b\\w\\b", "\\w\\b", "\\d", "\\d+", "\\b\\w"] as const;

const odds = z.object({
  kind: z.literal("odds"),
  /** A regular expression for what follows a character. The match and each group are a context. */
  pattern: z.string().max(200).refine(isPattern),
  /** The contexts up to number `lastShaped` are split at these, in turn. */
  shapes: z.array(z.enum(SHAPES)).max(2),
  lastShaped: z.int().min(0).max(9),
  /** Counts start at `prior`. One grows by `reward - p`, `reward - p²` or `1 - p + reward / count`, for a chance of p. */
  prior: z.number().min(0.1).max(9),
  growth: z.enum(["plain", "squared", "tapered"]),
  reward: z.number().min(0.01).max(2),
  /** Finds the contexts once for a character, not for each bit. That takes 15 bytes and a third of the time. */
  hoists: z.boolean(),
  /** Decodes from the text's start, so the pattern meets what precedes a character, nearest first. That takes 9 bytes. */
  forward: z.boolean().optional(),
});

/** With a higher floor, a state could pass 2³¹. */
export const HIGHEST_FLOOR = 1e7;

/** Deflate gives each of 64 digits six bits, and needs only a short table for them. */
export const DEFLATED_BASE = 64;

/** A model, and how its output is written as digits. */
export const mixerSettings = z.object({
  model: z.discriminatedUnion("kind", [votes, odds]),
  base: z.union([z.int().min(100).max(127), z.literal(DEFLATED_BASE)]),
  /** Digits are multiplied by this, which must share no factor with the base. */
  spacing: z.int().min(1).max(99),
  /** The decoder reads a digit whenever its state is not above this. */
  floor: z.int().min(1e4).max(HIGHEST_FLOOR),
  /** How many encodings the coder follows at once. */
  width: z.int().min(1).max(20_000),
});

export type MixerSettings = z.infer<typeof mixerSettings>;
export type ModelSettings = MixerSettings["model"];
export type VotesSettings = z.infer<typeof votes>;
export type OddsSettings = z.infer<typeof odds>;
export type CoderSettings = Omit<MixerSettings, "model">;
