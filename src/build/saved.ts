import { z } from "zod";
import { parseJson } from "../json.js";
import { choicesSchema } from "../search/choices.js";

const savedSearchSchema = z.object({
  version: z.literal(1, {
    error: "This saved search is from a newer golf. Upgrade, or delete the file to search afresh",
  }),
  /** Of the recipe and the page that the choices gave. If either differs now, they are only a warm start. */
  digest: z.string(),
  /** The rewrites that go against their pass's best guess. */
  structure: z.record(z.string(), z.boolean()).default({}),
  choices: choicesSchema.default({}),
});

/** The winning choices, as JSON. */
export type SavedSearch = z.infer<typeof savedSearchSchema>;

/** Reads the text of a saved search. Throws an InputError that names `file` if it is not one. */
export function parseSavedSearch(text: string, file: string): SavedSearch {
  return parseJson(text, file, savedSearchSchema);
}
