import { type Command, Option } from "commander";

export function addDiffCommand(program: Command): void {
  program
    .command("diff")
    .description("compare the byte counts in golfed/ with those at a git ref")
    .argument("[ref]", "a commit, branch or tag (default: HEAD)")
    .addOption(new Option("--markdown", "print a Markdown table").conflicts("json"))
    .option("--json", "print JSON")
    .action(async (ref: string | undefined, { json, markdown }: { json?: boolean; markdown?: boolean }) => {
      const { diff } = await import("../build/diff.js");
      const { formatDiffMarkdown, formatDiffTable } = await import("../report/diff.js");
      const sizes = diff({ ref });
      if (json) console.log(JSON.stringify(sizes, null, 2));
      else console.log(markdown ? formatDiffMarkdown(sizes) : formatDiffTable(sizes));
    });
}
