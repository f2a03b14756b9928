// Installs golf outside the checkout, from a tarball and from a git URL, and follows the tutorial as a new user would.
// Usage: npm run test:package. The git URL gives the last commit, not the working tree.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { followTutorial, shell } from "./tutorial.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The line that expects an error fails if the library's types have decayed to `any`. */
const LIBRARY_USER = `
import { pack, unpack } from "golf";

const text = "console.log('one more line');".repeat(20);
const { size, bytes } = await pack(text, { effort: "quick" });
// @ts-expect-error
size satisfies string;
console.log(size < text.length && (await unpack(bytes)).text === text);
`;

function node(cwd: string, ...args: string[]): string {
  return execFileSync(process.execPath, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/** A runner has only what was committed, and runs the workflow's commands. */
function runWorkflow(project: string, runner: string): void {
  execFileSync("git", ["clone", "--quiet", project, runner]);
  const workflow = readFileSync(join(runner, ".github/workflows/golf.yml"), "utf8");
  const commands = [...workflow.matchAll(/run: ((?:npm|npx) .*)/g)].map(([, command]) => command);
  assert.equal(commands.length, 2);
  for (const command of commands) shell(command, runner, ROOT);
}

function useLibrary(project: string): void {
  writeFileSync(join(project, "user.mts"), LIBRARY_USER);
  const tsc = join(project, "node_modules/typescript/bin/tsc");
  node(project, tsc, "user.mts", "--ignoreConfig", "--strict", "--module", "nodenext", "--target", "es2022");
  assert.equal(node(project, "user.mjs").trim(), "true");
}

function buildStarterFromGit(project: string): void {
  writeFileSync(join(project, "package.json"), "{}");
  shell(`npm install --save-dev "git+${pathToFileURL(ROOT)}" && npx --no golf init`, project, ROOT);
  const [entry] = JSON.parse(shell("npx --no -- golf build --effort quick --json", project, ROOT).stdout).entries;
  assert.equal(entry.verdict.kind, "same");
}

const folder = mkdtempSync(join(tmpdir(), "golf package "));
try {
  const [game, other] = ["game", "from-git"].map(
    (name) => mkdirSync(join(folder, name), { recursive: true }) as string,
  );
  followTutorial(game, ROOT);
  runWorkflow(game, join(folder, "runner"));
  useLibrary(game);
  buildStarterFromGit(other);
  console.log(`The package works on Node ${process.versions.node}.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
