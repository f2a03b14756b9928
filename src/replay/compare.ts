import type { Replay } from "./format.js";
import type { Page, Verdict } from "./verdict.js";

export interface CompareOptions {
  onProgress?: (done: number, total: number) => void;
}

export async function comparePages(
  _expected: Page,
  _actual: Page,
  _replays: Replay[],
  _options: CompareOptions = {},
): Promise<Verdict> {
  return { kind: "unjudged", message: "The replay harness is not written yet." };
}
