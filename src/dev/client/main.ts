// The live page. ../server.ts is the other end.
import { element } from "../../support/web/element.js";
import { takeShortcut } from "../host.js";
import type { DevState } from "../state.js";
import { ask, follow, STOPPED } from "./api.js";
import { App } from "./app.js";
import { Controls } from "./controls.js";
import { Meter } from "./meter.js";
import { Problems } from "./problems.js";
import { Stage } from "./stage.js";

const controls = new Controls();
const meter = new Meter();
const problems = new Problems();
const stage = new Stage(problems.panel);
const app = new App(controls, stage, problems);

document.body.append(
  element("header", {}, controls.top, meter.figures),
  meter.bar,
  stage.root,
  element("footer", {}, controls.bottom),
);

/** Shows what goes wrong in `work`, such as the server's refusal. */
function on(target: EventTarget, type: string, work: () => unknown): void {
  target.addEventListener(type, async (event) => {
    if (type === "submit") event.preventDefault();
    try {
      await work();
    } catch (error) {
      controls.say((error as Error).message, "bad");
    }
  });
}

on(controls.names, "change", () => ask("entry", {}, controls.names.value));
on(controls.views.readable, "click", () => app.show("readable"));
on(controls.views.packed, "click", () => app.show("packed"));
on(controls.restart, "click", () => app.act("restart"));
on(controls.record, "click", () => app.act("record"));
on(controls.replays, "change", () => app.chooseReplay(controls.replays.value));
on(controls.watch, "click", () => app.toggleWatching());
on(controls.saveForm, "submit", () => app.save(controls.saveName.value));
on(controls.download, "click", () => app.recording?.download(controls.saveName.value));
on(controls.discard, "click", () => app.play("Discarded the recording."));

addEventListener("keydown", (event) => takeShortcut(event, (action) => app.act(action)));
addEventListener("beforeunload", (event) => app.recording && event.preventDefault());

/** What is left of a state when the server has gone. The game runs on, but nothing can be loaded. */
const OFFLINE = {
  problems: [{ cause: STOPPED, fix: "Start it again, and this page carries on." }],
  revisions: { readable: "", packed: "" },
  isCurrent: false,
};

let state: DevState | undefined;
follow((next) => {
  state = next ?? (state && { ...state, ...OFFLINE });
  problems.show((state ?? OFFLINE).problems);
  if (!state) return;
  controls.show(state);
  meter.show(state);
  stage.shape(state.aspect);
  app.update(state);
});
