import { fuzzCommand } from "../test/fuzz/command.js";
import { check, reportOf, shrinkFailure, subjectOf } from "../test/fuzz-pages/fuzz.js";
import { generatePage } from "../test/fuzz-pages/generator/program.js";
import { Judge } from "../test/fuzz-pages/judge.js";

const judge = new Judge();

await fuzzCommand("fuzz-pages", {
  show(seed) {
    const { html, file, source, session } = generatePage(seed);
    return `--- markup\n${html}\n--- ${file}\n${source}--- session\n${JSON.stringify(session)}`;
  },
  async check(seed, shrink) {
    const result = await check(judge, await subjectOf(seed));
    if (typeof result === "string") return result;
    console.log(await reportOf(judge, shrink ? await shrinkFailure(judge, result) : result));
    return "failed";
  },
}).finally(() => judge.close());
