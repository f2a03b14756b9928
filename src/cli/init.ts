import type { Command } from "commander";
import type { InitResult } from "../project/init.js";
import { TARGET_NAMES, type TargetName } from "../targets/names.js";

async function askForTarget(): Promise<string> {
  const { createInterface } = await import("node:readline/promises");
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D close the terminal without an answer.
  const quit = (): never => process.exit(130);
  terminal.on("close", quit);
  const answer = await terminal.question(`Targets: ${TARGET_NAMES.join(", ")}\nWhich one? (html) `);
  terminal.off("close", quit).close();
  return answer.trim() || "html";
}

function formatInit({ written, kept, isInstalled, install }: InitResult, folder?: string): string {
  const needsInstall = install ?? (isInstalled ? undefined : "npm install");
  return [
    ...written.map((file) => `wrote ${file}`),
    ...kept.map((file) => `kept ${file}, which was there already`),
    "",
    folder ? `Next, in ${folder}:` : "Next:",
    ...(needsInstall ? [`  ${needsInstall}`] : []),
    "  npx --no-install golf dev     play and edit, with a live size",
    "  npx --no-install golf build   write the entry to golfed/, which you commit",
    ...(install ? ["", "Commit the .tgz file and package-lock.json too: the workflow installs golf from them."] : []),
  ].join("\n");
}

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("write a small playable starter, with its config, a replay and a workflow; overwrites nothing")
    .argument("[folder]", "where to write it (default: here)")
    .option("--target <name>", `the contest's rules: ${TARGET_NAMES.join(", ")} (default: html)`)
    .option("--json", "print the results as JSON")
    .action(async (folder: string | undefined, { target, json }: { target?: string; json?: boolean }) => {
      const asks = target === undefined && !json && process.stdin.isTTY && process.stderr.isTTY;
      const chosen = asks ? await askForTarget() : target;
      const { init } = await import("../project/init.js");
      const result = init({ cwd: folder, target: chosen as TargetName | undefined });
      console.log(json ? JSON.stringify(result, null, 2) : formatInit(result, folder));
    });
}
