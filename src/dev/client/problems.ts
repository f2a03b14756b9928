import { describePlace } from "../../support/errors.js";
import { element } from "../../support/web/element.js";
import { count } from "../../support/words.js";
import { SCRIPT_NAME } from "../host.js";
import type { ShownProblem } from "../state.js";
import { ask } from "./api.js";

const MOST_THROWN = 10;
/** The innermost call in the readable build, in any browser's wording. Firefox's has the @. */
const STACK_FRAME = new RegExp(String.raw`(@?)(${SCRIPT_NAME}\d*\.js):(\d+):(\d+)`);

interface Item extends ShownProblem {
  /** What a button beside it does. */
  remedy?: { label: string; run: () => void };
}

function excerptOf(line: string, column = 1): HTMLElement {
  const rest = line.slice(column - 1);
  const [word] = /^[\p{L}\p{N}_$]+|^.?/u.exec(rest) ?? [""];
  const before = line.slice(0, column - 1).trimStart();
  return element("pre", {}, before, element("mark", {}, word), rest.slice(word.length));
}

function itemOf({ place, cause, fix, excerpt, remedy }: Item): HTMLElement {
  const button = remedy && Object.assign(element("button", { type: "button" }, remedy.label), { onclick: remedy.run });
  return element(
    "li",
    {},
    element("p", {}, place && element("code", {}, describePlace(place)), cause),
    excerpt && excerptOf(excerpt, place?.column),
    fix && element("p", { class: "fix" }, fix, button),
  );
}

/** What is wrong with the source, and what the running game has thrown. */
export class Problems {
  private readonly compiling = element("ul");
  private readonly running = element("ul");
  private readonly thrown = new Set<string>();
  private shown = "";

  private readonly summary = element("summary");

  /** Once folded, it stays so. */
  readonly panel = element(
    "details",
    { id: "problems", open: "", hidden: "" },
    this.summary,
    element("div", { role: "alert" }, this.compiling, this.running),
  );

  show(problems: ShownProblem[]): void {
    if (JSON.stringify(problems) === this.shown) return;
    this.shown = JSON.stringify(problems);
    this.compiling.replaceChildren(...problems.map(itemOf));
    this.recount();
  }

  /** A game may throw the same on every frame. It is shown once. `revision` is of the build that threw. */
  async addThrown(problem: Item, revision: string, stack = ""): Promise<void> {
    const [frame, at, script, line, column] = STACK_FRAME.exec(stack) ?? [];
    if (this.thrown.has(problem.cause + frame) || (this.thrown.size >= MOST_THROWN && !problem.remedy)) return;
    this.thrown.add(problem.cause + frame);
    const item = this.running.appendChild(itemOf(problem));
    this.recount();
    // Firefox counts the lines of a script in a page from the page's start.
    const query = { revision, script, line, column, from: at ? "page" : "script" };
    const source = frame && (await ask<ShownProblem>("place", query).catch(() => undefined));
    if (source) item.replaceWith(itemOf({ ...source, ...problem }));
  }

  clearThrown(): void {
    this.thrown.clear();
    this.running.replaceChildren();
    this.recount();
  }

  private recount(): void {
    // Beside problems that have a place, one that has none is advice.
    const placed = this.compiling.querySelectorAll("code").length;
    const total = (placed || this.compiling.childElementCount) + this.running.childElementCount;
    this.summary.textContent = count(total, "error");
    this.panel.hidden = total === 0;
  }
}
