import { isPage } from "../compile/source-kinds.js";
import type { Trace } from "./process/runner.js";
import type { Pair } from "./runner-pair.js";
import type { Replay } from "./shared/format.js";
import { cutAtFrame, reach } from "./shared/steps.js";
import type { Page } from "./verdict.js";

/** What a browser can settle with a short look, and how a verdict names it if none has. */
export const LOOKS = {
  shaders: "shaders, which were never compiled",
  "style sheets": "how the rewritten style sheets render",
  markup: "how the rewritten markup renders",
};
export type Look = keyof typeof LOOKS;

/** How many frames a browser plays after the last thing that it is to look at. */
const LAST_FRAMES = 12;

/** Neither judge follows a link, so a further page whose bytes differ is named. */
export function changedPages({ files: expected = {} }: Page, { files: actual = {} }: Page): string[] {
  return Object.keys(expected)
    .filter((name) => isPage(name) && Object.hasOwn(actual, name) && Buffer.compare(expected[name], actual[name]) !== 0)
    .map((name) => `the changed ${name} as a page of its own`);
}

/** Keeps track of what two pages used that jsdom compares only as text, or not at all. */
export class Unchecked {
  readonly names = new Set<string>();
  /** Each text, by its hash: which pages gave it, and the first replay that did, up to then. */
  private readonly texts = new Map<number, { look: Look; sides: Set<number>; replay: Replay; frame: number }>();
  private first?: Replay;

  constructor(private readonly pages: Pair<Page>) {}

  learn(replay: Replay, traces: Pair<Trace>): void {
    this.first ??= replay;
    traces.forEach(({ report }, side) => {
      for (const name of report?.unchecked ?? []) this.names.add(name);
      for (const { look, hash, step } of report?.texts ?? []) {
        const known = this.texts.get(hash) ?? { look, sides: new Set(), replay, frame: reach(replay, step).frame };
        known.sides.add(side);
        this.texts.set(hash, known);
      }
    });
  }

  /** What a browser should look at, and the replays that lead there. Even shaders that both pages share may not link. */
  forBrowser(): { looks: Look[]; replays: Replay[] } {
    const due = [...this.texts.values()].filter(({ look, sides }) => look === "shaders" || sides.size === 1);
    const [expected, actual] = this.pages;
    // Only a project's page has markup of the author's own.
    if (this.first && expected.files && Buffer.compare(expected.bytes, actual.bytes) !== 0)
      due.push({ look: "markup", sides: new Set(), replay: this.first, frame: 0 });
    const ends = new Map<Replay, number>();
    for (const { replay, frame } of due) ends.set(replay, Math.max(frame, ends.get(replay) ?? 0));
    return {
      looks: [...new Set(due.map(({ look }) => look))],
      replays: Array.from(ends, ([replay, frame]) => cutAtFrame(replay, frame + LAST_FRAMES)),
    };
  }
}
