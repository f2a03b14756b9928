import { z } from "zod";
import { GUESS, isField } from "./fields.js";

export const MOST_CONTEXTS = 48;
export const MOST_SELECTORS = 9;

export const constants = z.object({
  /** A counter whose average bit is `½ + p` gives the input `p / (curve - p²)`, which stands in for its logit. */
  curve: z.number().min(0.26).max(1),
  /** What a weight starts at. */
  weight: z.number().min(0.001).max(0.2),
  /** A weight set learns at `rate / (patience + the sum of its squared errors)`. */
  rate: z.number().min(0.01).max(9),
  patience: z.number().min(5).max(999),
  /** A bit counts for this much in an average, plus the square of the mixer's error on it. */
  share: z.number().min(0.05).max(9),
  /** Each bit leaves this much of the weight of the earlier ones. */
  memory: z.number().min(0.8).max(0.999),
  /** The weight of an average's starting value. */
  prior: z.number().min(0.01).max(2),
  /** A counter also learns a correction to its input, by the mixer's error over `damping` plus the counter's weight. */
  damping: z.number().min(0.1).max(9),
});

export const syntaxSettings = constants
  .extend({
    kind: z.literal("syntax"),
    /** The fields of each. */
    contexts: z.array(z.array(z.number().refine(isField)).max(8)).max(MOST_CONTEXTS),
    /** The first contexts each choose a set of the mixer's weights… */
    selectors: z.int().min(1).max(MOST_SELECTORS),
    /** …and the first of those choose again for each bit. */
    bitSelectors: z.int().min(0).max(MOST_SELECTORS),
  })
  .refine(({ contexts, selectors }) => selectors <= contexts.length && !contexts[0]?.includes(GUESS));

export type Constants = z.infer<typeof constants>;
export type SyntaxSettings = z.infer<typeof syntaxSettings>;
