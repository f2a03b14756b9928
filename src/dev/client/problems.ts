import { describePlace } from "../../support/errors.js";
import { element } from "../../support/web/element.js";
import type { ShownProblem } from "../state.js";
import { ask } from "./api.js";

const MOST_THROWN = 10;
/** The innermost call in the readable build, in any browser's wording. */
const STACK_FRAME = /(?:plain-build\.js|\/readable\/([^\s?#:]*)\S*?):(\d+):(\d+)/;

function excerptOf(line: string, column = 1): HTMLElement {
  const rest = line.slice(column - 1);
  const [word] = /^[\p{L}\p{N}_$]+|^.?/u.exec(rest) ?? [""];
  const before = line.slice(0, column - 1).trimStart();
  return element("pre", {}, before, element("mark", {}, word), rest.slice(word.length));
}

function itemOf({ place, cause, fix, excerpt }: ShownProblem): HTMLElement {
  return element(
    "li",
    {},
    element("p", {}, place && element("code", {}, describePlace(place)), cause),
    excerpt && excerptOf(excerpt, place?.column),
    fix && element("p", { class: "fix" }, fix),
  );
}

/** What is wrong with the source, and what the running game has thrown. */
export class Problems {
  private readonly compiling = element("ul");
  private readonly running = element("ul");
  private readonly thrown = new Set<string>();
  private shown = "";

  readonly panel = element(
    "section",
    { id: "problems", role: "alert", tabindex: 0, "aria-label": "Errors" },
    this.compiling,
    this.running,
  );

  show(problems: ShownProblem[]): void {
    if (JSON.stringify(problems) === this.shown) return;
    this.shown = JSON.stringify(problems);
    this.compiling.replaceChildren(...problems.map(itemOf));
  }

  /** A game may throw the same on every frame. It is shown once. */
  async addThrown(text: string, stack = ""): Promise<void> {
    const [frame, path, line, column] = STACK_FRAME.exec(stack) ?? [];
    if (this.thrown.has(text + frame) || this.thrown.size >= MOST_THROWN) return;
    this.thrown.add(text + frame);
    const item = this.running.appendChild(itemOf({ cause: text }));
    const query = { line, column, ...(path !== undefined && { path }) };
    const source = frame && (await ask<ShownProblem>("place", query).catch(() => undefined));
    if (source) item.replaceWith(itemOf({ ...source, cause: text }));
  }

  clearThrown(): void {
    this.thrown.clear();
    this.running.replaceChildren();
  }
}
