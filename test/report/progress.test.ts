import { expect, test } from "vitest";
import { ProgressLine } from "../../src/cli/terminal/progress";

function outputOfTwelveSeconds(stream) {
  const output = [];
  let now = 0;
  const progress = new ProgressLine({ ...stream, write: (text) => output.push(text) }, () => now);
  for (; now < 12_000; now += 10) {
    progress.update({ entry: "game", stage: "search", fraction: now / 20_000, bestBytes: 990 });
  }
  progress.clear();
  return output;
}

test("a log gets a plain line every few seconds", () => {
  expect(outputOfTwelveSeconds({})).toEqual([
    "game: search 25%, best 990 bytes\n",
    "game: search 50%, best 990 bytes\n",
  ]);
});

test("a log does not repeat a line", () => {
  const output = [];
  let now = 0;
  const progress = new ProgressLine({ write: (text) => output.push(text) }, () => now);
  for (; now < 30_000; now += 1000) progress.update({ entry: "game", stage: "replay", fraction: 0 });
  expect(output).toEqual(["game: replay 0%\n"]);
});

test("a terminal gets one line that fits its width and is cleared at the end", () => {
  const output = outputOfTwelveSeconds({ isTTY: true, columns: 16 });
  expect(output[0]).toBe("\r\x1b[Kgame: search 0%");
  expect(output.at(-1)).toBe("\r\x1b[K");
  expect(output.join("")).not.toContain("\n");
});
