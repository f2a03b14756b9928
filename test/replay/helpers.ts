import { vi } from "vitest";
import { Observer } from "../../src/replay/jsdom/observer.js";
import { play } from "../../src/replay/jsdom/play.js";

export function replay(frames = 1, events = [], rest = {}) {
  return { name: "test", frames, seed: 0, window: [1024, 768], events, ...rest };
}

export function page(label, html, texts) {
  const files = texts && Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  return { label, bytes: Buffer.from(html), files };
}

/** Plays a page in this process. Gives the hash of each step, and the report with the last step in words. */
export async function watch(html, played = replay()) {
  const hashes = [];
  const explain = played.frames + played.events.length - 1;
  const report = await play({ bytes: Buffer.from(html), replay: played, explain }, (hash) => hashes.push(hash));
  return { hashes, ...report };
}

/** What a script has pushed to `out` by the end of a replay. */
export async function collected(script, played = replay(2), html = "<body>") {
  const print =
    "requestAnimationFrame(function again(){console.log(JSON.stringify(out));requestAnimationFrame(again)})";
  const { lines, error } = await watch(`${html}<script>out=[];${script};${print}</script>`, played);
  if (error) throw new Error(error.text);
  return JSON.parse(lines.find((line) => line.startsWith("console.log ")).slice("console.log ".length));
}

/** What a page gives to `L` and the names of its uncaught errors, over a few frames, between bars. */
export async function printed(html, frames = 4) {
  const log = vi.spyOn(Observer.prototype, "compare");
  const prelude = "L=(...values)=>console.log(values.map(String).join(' '))";
  const { unmodelled } = await play({ bytes: Buffer.from(html), replay: replay(frames), prelude }, () => {});
  const lines = log.mock.calls.flatMap(
    ([line]) => /^console.log (.*)|^uncaught (\w+)/s.exec(line)?.slice(1).join("") ?? [],
  );
  log.mockRestore();
  return [...lines, ...unmodelled.map(({ text }) => `(not modelled: ${text})`)].join("|");
}
