import { element } from "../../support/web/element.js";
import type { DevState, View } from "../state.js";

export type Phase = "playing" | "watching" | "recording" | "saving";

function button(label: string, key?: string, attributes: Record<string, string> = {}): HTMLButtonElement {
  const shortcut: Record<string, string> = key ? { title: `Alt+${key}`, "aria-keyshortcuts": `Alt+${key}` } : {};
  return element("button", { type: "button", ...shortcut, ...attributes }, label);
}

/** Leaves the list alone if it is right, since it may be open. */
function fill(
  select: HTMLSelectElement,
  values: string[],
  chosen?: string,
  labelOf: (value: string) => string = String,
): void {
  if (String(Array.from(select.options, ({ value }) => value)) !== String(values))
    select.replaceChildren(...values.map((value) => new Option(labelOf(value), value)));
  if (chosen !== undefined && select.value !== chosen) select.value = chosen;
}

/** The page's buttons and lists. They do nothing by themselves. */
export class Controls {
  readonly name = element("h1");
  readonly names = element("select", { "aria-label": "Entry" });
  readonly target = element("span", { class: "tag", title: "Target" });
  readonly views = { readable: button("Readable", "P"), packed: button("Packed", "P") };
  readonly restart = button("Restart", "S");

  readonly record = button("Record", "R", { id: "record" });
  readonly replays = element("select", { "aria-label": "Replay" });
  readonly watch = button("Watch");
  readonly saveName = element("input", { value: "play", required: "", maxlength: 60, size: 14 });
  readonly download = button("Download");
  readonly discard = button("Discard");
  readonly saveForm = element(
    "form",
    { hidden: "" },
    element("label", {}, "Save as ", this.saveName),
    element("button", { class: "primary" }, "Save"),
    this.download,
    this.discard,
  );
  private readonly message = element("span", { id: "message" });
  private readonly notice = element("span", { id: "notice", class: "warn" });
  readonly clock = element("span", { id: "clock" });

  readonly top = [
    this.name,
    this.names,
    this.target,
    element("div", { class: "switch", role: "group", "aria-label": "Build" }, Object.values(this.views)),
    this.restart,
  ];
  readonly bottom = [
    this.record,
    this.replays,
    this.watch,
    this.saveForm,
    this.clock,
    element("p", { role: "status" }, this.message, " ", this.notice),
  ];

  show({ name, names, target }: DevState): void {
    document.title = `${name} – golf dev`;
    this.name.textContent = name;
    this.target.textContent = target;
    fill(this.names, names, name);
    this.names.hidden = names.length < 2;
    this.name.hidden = !this.names.hidden;
  }

  showReplays(files: string[], chosen: string | undefined): void {
    fill(this.replays, files, chosen, (file) => file.replace(/^.*\/|\.json$/g, ""));
  }

  /** While play is being recorded or waits to be saved, nothing else may replace it. */
  showPhase(phase: Phase, view: View, hasGame: boolean): void {
    const isBusy = phase === "recording" || phase === "saving";
    for (const control of [this.names, this.restart, ...Object.values(this.views)]) control.disabled = isBusy;
    for (const [name, button] of Object.entries(this.views)) button.setAttribute("aria-pressed", String(name === view));
    this.record.disabled = !hasGame && !isBusy;
    this.replays.hidden = isBusy || this.replays.length === 0;
    this.watch.hidden = this.replays.hidden && phase !== "watching";
    this.record.hidden = phase === "saving";
    this.saveForm.hidden = phase !== "saving";
    this.record.textContent = phase === "recording" ? "Stop" : "Record";
    this.watch.textContent = phase === "watching" ? "Back to play" : "Watch";
    document.body.dataset.phase = phase;
  }

  /** Says what has just happened. */
  say(text: string, tone?: "warn" | "bad"): void {
    this.message.textContent = text;
    this.message.className = tone ?? "";
  }

  /** Says what holds for now, after the message. */
  note(text = ""): void {
    if (this.notice.textContent !== text) this.notice.textContent = text;
  }
}
