import { z } from "zod";
import { mixerSettings } from "./mixing/settings.js";
import { syntaxSettings } from "./mixing/syntax/settings.js";
import { roadrollerParameters } from "./roadroller/parameters.js";

/** What each packer's search found, as JSON. Settings that this release cannot use are passed over. */
export const packingSchema = z.object({
  /** The substitution packer's entries. Without them, it takes the repeats greedily. */
  dictionary: z.array(z.string()).optional(),
  /** Repeats that span the dictionary's separators gave a shorter script. */
  spanning: z.literal(true).optional().catch(undefined),
  mixer: z.union([mixerSettings, syntaxSettings]).optional().catch(undefined),
  roadroller: roadrollerParameters.optional().catch(undefined),
});

export type Packing = z.infer<typeof packingSchema>;
