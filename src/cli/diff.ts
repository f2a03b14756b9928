import { type Command, Option } from "commander";
import { wholeNumber } from "./options.js";

interface Flags {
  json?: boolean;
  markdown?: boolean;
  maxGrowth?: number;
}

export function addDiffCommand(program: Command): void {
  program
    .command("diff")
    .description("compare the sizes in golfed/ with those at a git ref")
    .argument("[ref]", "a commit, branch or tag (default: HEAD)")
    .option("--max-growth <size>", "fail if an entry has grown by more than this", wholeNumber)
    .addOption(new Option("--markdown", "print a Markdown table").conflicts("json"))
    .option("--json", "print JSON")
    .action(async (ref: string | undefined, { json, markdown, maxGrowth }: Flags) => {
      const { diff } = await import("../project/diff.js");
      const { formatDiffMarkdown, formatDiffTable } = await import("./terminal/diff.js");
      const sizes = diff({ ref, maxGrowth });
      if (json) console.log(JSON.stringify(sizes, null, 2));
      else console.log(markdown ? formatDiffMarkdown(sizes) : formatDiffTable(sizes));
      for (const failure of sizes.failures ?? []) console.error(failure);
      if (sizes.failures?.length) process.exitCode = 1;
    });
}
