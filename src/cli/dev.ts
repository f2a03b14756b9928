import type { Command } from "commander";
import type { DevOptions } from "../dev/server.js";
import { EFFORTS } from "../support/effort.js";
import { addEntryOptions, wholeNumber } from "./options.js";

export function addDevCommand(program: Command): void {
  const command = program
    .command("dev")
    .description("serve a live page that reloads on save, counts bytes and records replays")
    .argument("[entry]", "a name from golf.config.json, a script or a page (default: the first configured entry)")
    .option("--port <number>", "the port to listen on (default: the same as last time, or a free one)", wholeNumber);
  addEntryOptions(command)
    .option("--effort <effort>", `how long to refine each size: ${EFFORTS.join(", ")}`)
    .option("--seed <number>", "the search's seed", wholeNumber)
    .action(async (entry: string | undefined, options: DevOptions) => {
      const { dev } = await import("../dev/server.js");
      const { DevLog } = await import("./terminal/live.js");
      const log = new DevLog();
      const { url } = await dev({ ...options, entry, onState: (state) => log.update(state) });
      console.log(`Open ${url}\nPress Ctrl-C to stop.`);
    });
}
