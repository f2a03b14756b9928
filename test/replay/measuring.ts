import { CoverageMap } from "../../src/replay/cover/coverage-map.js";
import { Explorer } from "../../src/replay/explore/explorer.js";
import { play } from "../../src/replay/jsdom/play.js";

/** Plays a page in this process. */
export async function trace(html, replay, job = {}) {
  const hashes = [];
  const report = await play({ bytes: Buffer.from(html), replay, ...job }, (hash) => hashes.push(hash));
  return { hashes: Int32Array.from(hashes), ...report };
}

export async function coverageOf(page, replays) {
  const coverageMap = new CoverageMap();
  for (const replay of replays) coverageMap.add((await trace(page.bytes, replay, { measure: true })).measurement);
  return coverageMap.coverage(page);
}

/** Explores a page in this process, until all its code has run. */
export async function explore(html, effort = "quick", seed = 1) {
  const explorer = new Explorer(seed, effort);
  const replays = [];
  for (const replay of explorer.replays()) {
    const { hashes, measurement } = await trace(html, replay, { measure: true });
    explorer.learn(replay, hashes, measurement);
    replays.push(replay);
    if (explorer.coverageMap.hasAllCode && effort !== "quick") break;
  }
  return { replays, ...explorer.coverageMap.coverage({ label: "page", bytes: Buffer.from(html) }) };
}
