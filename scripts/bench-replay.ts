// How fast Splash Dash replays with both sides in parallel, and whether memory stays flat over a long replay.
// Run `npm run build` first.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { program } from "commander";
import { compile } from "../src/compile/index.js";
import type { Input, Replay } from "../src/replay/index.js";
import { play } from "../src/replay/jsdom/play.js";
import { Runner } from "../src/replay/process/runner.js";
import { ROOT, replaysOf } from "../test/games/reference-digest.js";

const MIN_FRAMES_PER_SECOND = 2000;
const MAX_GROWTH_MEGABYTES = 5;
const SAMPLES = 10;

/** The winning replay, over and over. */
function longReplay(frames: number): Replay {
  const win = replaysOf("splash-dash").find(({ name }) => name === "win") as Replay;
  const rounds = Array.from({ length: Math.ceil(frames / win.frames) }, (_, round) => round * win.frames);
  const events = rounds.flatMap((start) => win.events.map(([frame, ...rest]) => [start + frame, ...rest] as Input));
  return { ...win, frames, events: events.filter(([frame]) => frame < frames) };
}

async function measureSpeed(pages: Record<string, Uint8Array>, replay: Replay): Promise<boolean> {
  const rates = await Promise.all(
    Object.entries(pages).map(async ([name, bytes]) => {
      const runner = new Runner();
      await runner.run({ bytes, replay: longReplay(1) });
      const start = performance.now();
      const { failure } = await runner.run({ bytes, replay });
      const rate = Math.round((replay.frames * 1000) / (performance.now() - start));
      runner.close();
      console.log(`${name}: ${failure ?? `${rate} frames a second`}`);
      return failure ? 0 : rate;
    }),
  );
  return Math.min(...rates) >= MIN_FRAMES_PER_SECOND;
}

/** In this process, where garbage can be collected before each reading. */
async function measureMemory(bytes: Uint8Array, replay: Replay): Promise<boolean> {
  setFlagsFromString("--expose-gc");
  setFlagsFromString("--no-allocation-site-pretenuring");
  const collect = runInNewContext("gc");
  const every = Math.floor((replay.frames + replay.events.length - 1) / SAMPLES);
  const sizes: number[] = [];
  const start = process.cpuUsage();
  await play({ bytes, replay }, (_, step) => {
    if (step === 0 || step % every > 0) return;
    collect();
    const { heapUsed, external } = process.memoryUsage();
    sizes.push((heapUsed + external) / 2 ** 20);
  });
  const { user, system } = process.cpuUsage(start);
  console.log(
    `plain build alone: ${Math.round((replay.frames * 1e6) / (user + system))} frames a second of processor time`,
  );
  console.log(
    `MB in use after each tenth of ${replay.frames} frames: ${sizes.map((size) => size.toFixed(1)).join(" ")}`,
  );
  return Math.max(...sizes) - sizes[0] <= MAX_GROWTH_MEGABYTES;
}

const { frames, memoryFrames } = program
  .name("npx tsx scripts/bench-replay.ts")
  .option("--frames <n>", "how many frames to time", Number, 20_000)
  .option("--memory-frames <n>", "over how many frames to watch memory, or 0 not to", Number, 100_000)
  .parse()
  .opts();
const { plain } = await compile(join(ROOT, "originals/splash-dash/main.ts"));
const pages = {
  "plain build": Buffer.from(`<canvas id=c></canvas><script>${plain}</script>`),
  entry: readFileSync(join(ROOT, "golfed/splash-dash.html")),
};
const fast = await measureSpeed(pages, longReplay(frames));
const flat = memoryFrames === 0 || (await measureMemory(pages["plain build"], longReplay(memoryFrames)));
process.exitCode = fast && flat ? 0 : 1;
