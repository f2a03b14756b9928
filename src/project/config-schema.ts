/** What `golf.config.json` may say. `config.schema.json` is generated from this. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { globSync } from "tinyglobby";
import { z } from "zod";
import { holdsPage, isSourceFile } from "../compile/source-kinds.js";
import { PACKERS } from "../pack/names.js";
import { CONSENTS, type Consent } from "../passes/assumptions.js";
import { EFFORTS } from "../support/effort.js";
import { suggestion } from "../support/nearest.js";
import { targetNamed } from "../targets/index.js";
import { runsScript } from "../targets/markup.js";
import { TARGET_NAMES } from "../targets/names.js";
import { collide } from "./layout.js";

function oneOf<const Name extends string>(names: readonly Name[]): z.ZodEnum<{ [Key in Name]: Key }> {
  return z.enum(names, {
    error: ({ input }) =>
      `${JSON.stringify(input)} is not one of: ${names.join(", ")}. ${suggestion(String(input), names) ?? ""}`.trim(),
  });
}

const assumption = oneOf(Object.keys(CONSENTS) as Consent[]).meta({
  enumDescriptions: Object.values(CONSENTS),
});

const seconds = z.number().positive("Give a number of seconds above 0.");

/** What the config and the command line can both say about an entry. */
export const settingsSchema = z
  .object({
    target: oneOf(TARGET_NAMES).describe(
      "The contest, which sets the limit, the counting rule and the shim. Default: html.",
    ),
    html: z
      .string()
      .refine(runsScript, "A script after this markup would not run. Close its last tag or comment.")
      .describe("The markup before the script, for a target with no shim. Default: what the program evidently needs."),
    budget: z
      .int()
      .positive("Give a number above 0.")
      .describe("The most that the entry may take, by the target's counting rule. Default: the target's limit."),
    assume: z.array(assumption).describe("What you promise about the program, to allow further rewrites."),
    keepNames: z.array(z.string()).describe("Property names that the own-names assumption must leave as they are."),
    packer: oneOf(PACKERS).describe("Default: auto, which keeps the smallest of all that the target allows."),
    startup: z
      .number()
      .positive("Give a number of seconds above 0.")
      .describe(
        "The most seconds that the mixing packer's decoder may take. Default: about 0.018 for each 1,000 characters, and up to 0.5 for a short text.",
      ),
    typeCheck: z.boolean().describe("False builds TypeScript without checking its types. Default: true."),
    define: z
      .record(
        z.string().regex(/^[\w$]+(\.[\w$]+)*$/, "Give a name such as DEBUG, or a path such as process.env.LEVEL."),
        z.json(),
      )
      .describe("Global names, and what to put in their place. A string is code, so a text needs quotes of its own."),
    effort: oneOf(EFFORTS).describe("How many steps a search takes. Default: normal."),
    seed: z.uint32().describe("The search's seed. The same seed and effort give the same bytes. Default: 1."),
    browser: z
      .boolean()
      .describe("True has Chromium judge every replay, and false never starts it. Default: it does what jsdom cannot."),
    replaySeconds: seconds.describe("The processor time that a judge may spend on generated input. Default: 30."),
    stallSeconds: seconds.describe(
      "The processor time that one frame or input may take in replay. Default: 10, or 30 in Chromium.",
    ),
    loadSeconds: seconds.describe("The same for loading and unpacking. Default: six times stallSeconds."),
  })
  .partial();

export type Settings = z.output<typeof settingsSchema>;

interface Config {
  entries: Record<string, Settings & { source: string; replays?: string[]; assets?: string[] }>;
}

/** A glob gives `/` on every system. These paths have the system's own separator, as the watcher's do. */
export function findFiles(patterns: string | string[], cwd: string): string[] {
  return globSync(patterns, { cwd, absolute: true })
    .sort()
    .map((file) => resolve(file));
}

const nameSchema = z.string().regex(
  // biome-ignore lint/suspicious/noControlCharactersInRegex: not every reader of a JSON Schema knows \p{Cc}.
  /^(?!\.)[^/\\:\x00-\x1f\x7f-\x9f]+$/,
  "An entry's name is used as a file name: it cannot be empty, start with a dot, or hold / \\ or :.",
);

/** Paths are checked against the folder `root`. */
export function configSchema(root: string): z.ZodType<Config> {
  const globs = z.array(
    z.string().refine((pattern) => pattern.startsWith("!") || findFiles(pattern, root).length > 0, {
      error: ({ input }) => `No file matches ${input}. Give a glob from the config's folder, with / in it.`,
    }),
  );
  const entry = z
    .strictObject({
      source: z
        .string()
        .refine((source) => isSourceFile(source) || holdsPage(resolve(root, source)), {
          error: "Name a .ts or .js file, an .html page, or a folder or a .zip with an index.html.",
          abort: true,
        })
        .refine((source) => existsSync(resolve(root, source)), {
          error: ({ input }) => `There is no file ${input}. Give its path from the config's folder.`,
        })
        .describe(
          "Where the program starts, from the config's folder: a .ts or .js file, an .html page, or a folder or a .zip with an index.html.",
        ),
      ...settingsSchema.shape,
      assets: globs
        .describe("Globs of files to put in the entry though nothing names them, from the config's folder.")
        .optional(),
      replays: globs
        .describe("Globs of replay files, from the config's folder. Default: replays/*.json beside the source.")
        .optional(),
    })
    .refine(({ target, html }) => html === undefined || !targetNamed(target).shim, {
      path: ["html"],
      error: "This target has its own page, and takes no markup. Remove this key.",
      when: ({ issues }) => issues.length === 0,
    });
  const entries = z
    .record(nameSchema, entry)
    .superRefine((given, context) => {
      const names = Object.keys(given);
      if (names.length === 0) context.addIssue('Add an entry, such as "game": { "source": "src/main.ts" }.');
      for (const name of names) {
        const first = names.find((other) => collide(name, other));
        if (first === name) continue;
        context.addIssue({ code: "custom", path: [name], message: `Differs from ${first} only in case. Rename one.` });
      }
    })
    .meta({ description: "The programs to golf, by name. Each is built into golfed/.", minProperties: 1 });
  const schemaPath = z.string().describe("Where editors find this schema.").optional();
  return z.strictObject({ $schema: schemaPath, entries }).meta({ title: "golf.config.json" });
}
