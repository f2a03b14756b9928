import { watchBuild } from "../dev/watch-build.js";
import type { BuildOptions } from "../project/options.js";
import type { BuildResult } from "../project/results.js";
import { displayPath } from "../support/files.js";
import { printFaults } from "./run-entries.js";
import { formatBuild } from "./terminal/entries.js";
import { describeChange } from "./terminal/live.js";
import { ProgressLine } from "./terminal/progress.js";

/** `golf build --watch`. With `json`, each result is one line. */
export function runWatch(options: BuildOptions, json: boolean): Promise<void> {
  const progress = new ProgressLine(process.stderr);
  const sizes = new Map<string, number>();
  const say = (text: string): void => {
    progress.clear();
    console.error(text);
  };
  const onResult = (result: BuildResult): void => {
    const { name, size, unit } = result;
    const before = sizes.get(name);
    const change = before === undefined ? undefined : size - before;
    sizes.set(name, size);
    progress.clear();
    console.log(json ? JSON.stringify({ ...result, change }) : formatBuild(result));
    if (!json && change !== undefined) console.log(`  ${describeChange(change, unit)}`);
    printFaults(result);
  };
  return watchBuild({
    ...options,
    onResult,
    onProgress: (step) => progress.update(step),
    onChange: (files) => say(`\nSaved: ${files.map(displayPath).join(", ")}`),
    onError: ({ message }) => say(message),
    onIdle: () => say("Watching for saves. Press Ctrl-C to stop."),
  });
}
