// How many small faults in the two games and the samples replay catches.
// Usage: npx tsx scripts/bench-mutants.ts [--each 20] [--seed 1] [--effort normal] [--all] [NAME…]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Runner } from "../src/replay/process/runner.js";
import type { Effort } from "../src/support/effort.js";
import { percentage } from "../src/support/words.js";
import { mutantsOf } from "./mutation/mutants.js";
import { Standard } from "./mutation/standard.js";
import { ENTRIES, openSubject } from "./mutation/subjects.js";

/** What `golf verify` seeds its input with. */
const INPUT_SEED = 1;
/** Without --all, a mutant that is labelled equivalent meets only this many replays. */
const FOR_EQUIVALENT = 2;

/** Model-labelled. A survivor that is not listed counts as a miss. */
const SURVIVORS: Record<string, { equivalent: boolean; why: string }> = JSON.parse(
  readFileSync(new URL("mutation/survivors.json", import.meta.url), "utf8"),
);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    all: { type: "boolean" },
    each: { type: "string", default: "20" },
    seed: { type: "string", default: "1" },
    effort: { type: "string", default: "normal" },
  },
});

const runner = new Runner();
const totals = { mutants: 0, equivalent: 0, generated: 0, recorded: 0 };
for (const entry of ENTRIES.filter(({ name }) => positionals.length === 0 || positionals.includes(name))) {
  const subject = await openSubject(entry);
  const [alone, withReplays] = [new Standard(runner, subject.page), new Standard(runner, subject.page)];
  const { share } = await alone.explore([], INPUT_SEED, values.effort as Effort);
  // With committed replays, a mutant meets only what `golf build` would play.
  if (subject.replays.length > 0) await withReplays.explore(subject.replays, INPUT_SEED, "quick");
  console.log(`${entry.name}: ${alone.frames} generated frames ran ${percentage(share)} of the code`);

  for (const { id, page, offset } of mutantsOf(subject, Number(values.each), Number(values.seed))) {
    const label = SURVIVORS[id];
    const most = label?.equivalent && !values.all ? FOR_EQUIVALENT : undefined;
    const caughtAlone = (await alone.judge(page, offset, most)) === "different";
    const caught = caughtAlone || (await withReplays.judge(page, offset, most)) === "different";
    totals.mutants++;
    totals.generated += Number(caughtAlone);
    totals.recorded += Number(caught);
    totals.equivalent += Number(!caught && label?.equivalent === true);
    if (caught && label?.equivalent) console.log(`  WRONGLY LABELLED, since it was caught: ${id}`);
    if (caughtAlone) continue;
    const fate = caught ? "needs a replay" : label?.equivalent ? "equivalent" : "missed";
    console.log(`  ${fate}: ${id}${label ? `\n    ${label.why}` : ""}`);
  }
}
runner.close();

const real = totals.mutants - totals.equivalent;
console.log(`${totals.mutants} mutants, of which ${totals.equivalent} are equivalent (model-labelled)`);
console.log(`generated input alone: ${totals.generated} of ${real}, ${percentage(totals.generated / real)}`);
console.log(`with committed replays: ${totals.recorded} of ${real}, ${percentage(totals.recorded / real)}`);
