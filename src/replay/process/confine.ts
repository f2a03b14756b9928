import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { distFile } from "../../support/dist.js";
import { V8_FLAGS } from "../../support/v8-flags.js";
import { HEAP_MEGABYTES } from "./limits.js";

const require = createRequire(import.meta.url);

/** The folders that hold this tool's code and its dependencies, and none of the user's own files. */
function readablePaths(): string[] {
  const dist = dirname(distFile("index.js"));
  const root = dirname(dist);
  const marker = `${sep}node_modules${sep}`;
  const outermost = (file: string): string =>
    file.includes(marker) ? join(file.split(marker)[0], "node_modules") : file;
  const paths = [dist, join(root, "package.json"), join(root, "node_modules"), require.resolve("jsdom")];
  return [...new Set(paths.map(outermost))];
}

/** Node's options for a process that runs a page: no writing, no spawning, a capped heap. See also lockdown.ts. */
export function confinement(): string[] {
  return [
    process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission",
    ...readablePaths().map((path) => `--allow-fs-read=${path}`),
    // For the rasteriser and the watchdog. A page has no way to load or start anything.
    "--allow-addons",
    "--allow-worker",
    // Stops `hostObject.constructor.constructor("return process")`. The page's own `eval` is not affected.
    "--disallow-code-generation-from-strings",
    `--max-old-space-size=${HEAP_MEGABYTES}`,
    // Games make much short-lived garbage. With room for it, they replay about 30% faster and in less memory.
    "--min-semi-space-size=32",
    // A frame's paints live until the next, so V8 would allocate them in the old generation, which is slow to collect.
    "--no-allocation-site-pretenuring",
    ...V8_FLAGS,
    "--no-warnings",
  ];
}
