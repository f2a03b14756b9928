import { element } from "../../support/web/element.js";
import type { DevState } from "../state.js";

function signed(change: number): string {
  return change === 0 ? "±0" : `${change > 0 ? "+" : "−"}${Math.abs(change)}`;
}

function activity({ packed, isCurrent, progress, problems }: DevState): string {
  if (problems.length > 0) return packed ? "outdated" : "not packed";
  if (!isCurrent) return "packing…";
  if (packed?.isFinal) return "";
  return progress === undefined ? "searching…" : `searching… ${Math.round(progress * 100)}%`;
}

/** The size against the budget, and what the last edit did to it. */
export class Meter {
  private readonly size = element("strong", { id: "size" });
  private readonly limit = element("span", { id: "limit" });
  private readonly change = element("span", { id: "change", title: "Change from the last edit" });
  private readonly room = element("span", { id: "room" });
  private readonly activity = element("span", { id: "activity" });
  private readonly fill = element("div");

  readonly figures = element(
    "div",
    { class: "figures" },
    this.activity,
    element("div", { role: "status" }, this.change, this.size, this.limit, this.room),
  );
  readonly bar = element("div", { class: "bar", "aria-hidden": "true" }, this.fill);

  show(state: DevState): void {
    const { packed, budget, unit, isCurrent } = state;
    const { size, change } = packed ?? {};
    const spare = budget === undefined || size === undefined ? undefined : budget - size;
    const write = (node: Element, text: string): void => {
      // A screen reader would read out the same text again.
      if (node.textContent !== text) node.textContent = text;
    };
    write(this.size, String(size ?? "–"));
    write(this.limit, `${budget === undefined ? "" : `/ ${budget} `}${unit}s`);
    write(this.change, change === undefined ? "" : signed(change));
    write(this.room, spare === undefined ? "" : spare < 0 ? `${-spare} over` : `${spare} to spare`);
    write(this.activity, activity(state));
    this.change.dataset.sign = String(Math.sign(change ?? 0));
    this.fill.style.width = budget && size ? `${Math.min(100, (size / budget) * 100)}%` : "0";
    for (const part of [this.figures, this.bar]) {
      part.classList.toggle("over", (spare ?? 0) < 0);
      part.classList.toggle("stale", !isCurrent);
    }
  }
}
