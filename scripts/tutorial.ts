// Follows docs/tutorial.md as a reader would. With UPDATE_FIXTURES=1, it rewrites the output that the page shows.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PAGE = new URL("../docs/tutorial.md", import.meta.url);
const AUTHOR = { GIT_AUTHOR_NAME: "test", GIT_COMMITTER_NAME: "test", EMAIL: "test@example.com" };
const QUIET_NPM = { npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_fund: "false" };

/** Runs a line of shell. `/path/to/golf` stands for the checkout. */
export function shell(command: string, cwd: string, checkout: string): { status: number | null; stdout: string } {
  const script = command.replace("/path/to/golf", '"$1"');
  const env = { ...process.env, ...AUTHOR, ...QUIET_NPM, NO_COLOR: "1" };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "-", checkout], { cwd, env, encoding: "utf8" });
  const isOver = command.includes("golf build") && /^ {2}size: .* over$/m.test(stdout);
  assert.equal(status, isOver ? 1 : 0, `${command}\n${stdout}${stderr}`);
  return { status, stdout };
}

/** Makes the edits of a diff, whose first line names the file and whose hunks are parted by `@@`. */
function edit(diff: string, folder: string): void {
  const [heading, ...lines] = diff.trimEnd().split("\n");
  const file = join(folder, heading.replace("--- ", ""));
  let text = readFileSync(file, "utf8");
  for (const hunk of lines.join("\n").split("\n@@\n")) {
    const without = (sign: string): string =>
      hunk
        .split("\n")
        .flatMap((line) => (line.startsWith(sign) ? [] : line.slice(1)))
        .join("\n");
    const parts = text.split(without("+"));
    assert.equal(parts.length, 2, `${file} should have this once:\n${without("+")}`);
    text = parts.join(without("-"));
  }
  writeFileSync(file, text);
}

export function followTutorial(folder: string, checkout: string): void {
  const page = readFileSync(PAGE, "utf8");
  const statuses: (number | null)[] = [];
  const followed = page.replace(/^```(\w+)\n(.*?)^```/gms, (block, language: string, text: string) => {
    if (language === "diff") edit(text, folder);
    if (language === "sh") for (const command of text.trim().split("\n")) shell(command, folder, checkout);
    if (language !== "console") return block;
    const [prompt] = text.split("\n");
    const { status, stdout } = shell(prompt.replace("$ ", ""), folder, checkout);
    statuses.push(status);
    return `\`\`\`console\n${prompt}\n${stdout}\`\`\``;
  });
  if (process.env.UPDATE_FIXTURES) writeFileSync(PAGE, followed);
  else assert.equal(followed, page, "The tutorial shows other output. UPDATE_FIXTURES=1 rewrites it.");
  assert.deepEqual(statuses, [1, 0], "The tutorial's game should be over budget, and then fit.");
}
