import { z } from "zod";
import { packingSchema } from "../pack/packing.js";
import { EFFORTS } from "../support/effort.js";

/** The outcome of a search, as JSON. Defaults are left out, and whatever no longer applies is passed over. */
export const choicesSchema = z.object({
  /** A name for each slot's key. */
  names: z.record(z.string(), z.string()).optional(),
  /** An option for each choice's key. */
  options: z.record(z.string(), z.number()).optional(),
  /** For each order's key, the keys of its items. */
  orders: z.record(z.string(), z.array(z.string())).optional(),
  /** How hard the entry was deflated, if it was. */
  deflate: z.enum(EFFORTS).optional().catch(undefined),
  /** The markup is inside the packed text. */
  packsMarkup: z.boolean().optional(),
  ...packingSchema.shape,
});

export type Choices = z.infer<typeof choicesSchema>;
