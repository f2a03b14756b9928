import type { Replay } from "./format.js";

export const REPLAY_VERSION = 2;

/** The text of a replay's file, with a line for each input. The file's own name stands for the replay's. */
export function formatReplay({ hover = true, frames, seed, window, events }: Replay): string {
  const inline = (list: readonly unknown[]): string => `[${list.map((item) => JSON.stringify(item)).join(", ")}]`;
  const inputs = events.map((event) => `\n    ${inline(event.filter((item) => item !== undefined))}`);
  const fields = [
    `"version": ${REPLAY_VERSION}`,
    ...(hover ? [] : ['"hover": false']),
    `"frames": ${frames}`,
    `"seed": ${seed}`,
    `"window": ${inline(window)}`,
    `"events": [${inputs.join(",")}${inputs.length > 0 ? "\n  " : ""}]`,
  ];
  return `{\n  ${fields.join(",\n  ")}\n}\n`;
}
