import { basename } from "node:path";
import { z } from "zod";
import { choicesSchema } from "../search/choices.js";
import { displayPath, readText } from "../support/files.js";
import { parseJson } from "../support/json.js";

export const savedSearchSchema = z.object({
  version: z.literal(1, {
    error: "This saved search is from a newer golf. Upgrade, or delete the file to search afresh",
  }),
  /** A hash of the program, the settings and the entry. If it no longer matches, the choices only start a new search. */
  digest: z.string(),
  /** Absent for html. It tells `diff` how to count the entry. */
  target: z.string().optional(),
  /** The markup that the source expects, if the passes have changed it. It tells `verify` what to give the source. */
  html: z.string().optional(),
  /** Optional rewrites, such as inlining one function, where the search overruled the pass's default. */
  structure: z.record(z.string(), z.boolean()).default({}),
  choices: choicesSchema.default({}),
  /** The passes that were left out because they changed the program's behaviour. */
  without: z.array(z.string()).optional(),
  /** The bytes that each unused assumption would save. */
  savings: z.record(z.string(), z.number()).optional(),
  /** What was chosen for the constants that may vary, where it is not what the source says. */
  values: z.record(z.string(), z.union([z.number(), z.string()])).optional(),
  /** For an entry that is over budget: what some changes at offsets in the linked code would save. */
  cuts: z
    .array(z.object({ kind: z.enum(["constant", "function"]), what: z.string(), offset: z.int(), saving: z.number() }))
    .optional(),
});

/** The winning choices, as JSON. */
export type SavedSearch = z.infer<typeof savedSearchSchema>;

/** Throws an InputError that names `file` if it is not a saved search. */
export function readSavedSearch(file: string): SavedSearch {
  const name = displayPath(file);
  // The advice for a git merge conflict. A mixture of two searches' lines is worse than either.
  const mergeFix = [
    "Do not mend it by hand. Let golf choose the better side, and then delete the copy:",
    `  git show ":3:./${name}" > ${basename(file)}`,
    `  git checkout --ours "${name}"`,
    `  golf build --merge ${basename(file)}`,
    "Or delete the file, and golf build searches afresh.",
  ].join("\n  ");
  return parseJson(readText(file), name, savedSearchSchema, mergeFix);
}

/** JSON that diffs well: a line for each key or string, and each list of numbers on one line. */
export function formatSavedSearch(saved: SavedSearch): string {
  // Strings hold no raw line breaks, so this cannot match inside one.
  const numberList = /\[\n[-\d\s,.]+\]/g;
  const json = JSON.stringify(saved, null, 2);
  return `${json.replace(numberList, (list) => list.replace(/\s/g, "").replaceAll(",", ", "))}\n`;
}
