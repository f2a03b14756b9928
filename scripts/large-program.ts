// Generates a game of many modules, builds it, and reports the build's time and peak memory.
// Usage: npx tsx scripts/large-program.ts [LINES] [--effort EFFORT] [--verify] [--write DIR]
// With --write, the program is left in DIR and not built. Run `npm run build` first: this measures dist/.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Effort } from "../src/support/effort.js";
import { generateGame, linesIn } from "./large-program/game.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { effort: { type: "string", default: "quick" }, verify: { type: "boolean" }, write: { type: "string" } },
});
const files = generateGame(Number(positionals[0] ?? 5000));
const folder = values.write ?? mkdtempSync(join(tmpdir(), "golf-large-"));
mkdirSync(folder, { recursive: true });
for (const [name, text] of files) writeFileSync(join(folder, name), text);
console.log(`${linesIn(files)} lines in ${files.size} modules`);

if (values.write === undefined) {
  const started = performance.now();
  const golf: typeof import("../src/index.js") = await import(new URL("../dist/index.js", import.meta.url).href);
  const elapsed = (): string => `${((performance.now() - started) / 1000).toFixed(1)} s`;
  let lastStage = "";
  const onProgress = ({ stage }: { stage: string }): void => {
    if (stage !== lastStage) console.error(`${elapsed()}: ${stage}`);
    lastStage = stage;
  };
  const options = { html: "<canvas id=c>", effort: values.effort as Effort, verify: values.verify ?? false };
  const results = await golf
    .build({ ...options, cwd: folder, entries: ["main.ts"], onProgress })
    .finally(() => rmSync(folder, { recursive: true }));
  console.log(golf.formatBuild(results[0]));
  for (const { message } of results[0].failures) console.error(message);
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const processor = `${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s of processor time`;
  console.log(`${elapsed()} (${processor}), peak memory ${Math.round(maxRSS / 1024)} MB`);
  process.exitCode = golf.exitStatus(results);
}
