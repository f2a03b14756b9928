// The live page. ../server.ts is the other end.
import { element } from "../../support/web/element.js";
import { takeShortcut } from "../host.js";
import type { DevState } from "../state.js";
import { ask } from "./api.js";
import { App } from "./app.js";
import { Controls } from "./controls.js";
import { Meter } from "./meter.js";
import { Problems } from "./problems.js";
import { Stage } from "./stage.js";

const controls = new Controls();
const meter = new Meter();
const stage = new Stage();
const problems = new Problems();
const app = new App(controls, stage, problems);

document.body.append(
  element("header", {}, controls.top, meter.figures),
  meter.bar,
  element("div", { class: "middle" }, stage.root, problems.panel),
  element("footer", {}, controls.bottom),
);

/** Shows what goes wrong in `work`, such as the server's refusal. */
function on(target: EventTarget, type: string, work: () => unknown): void {
  target.addEventListener(type, async (event) => {
    if (type === "submit") event.preventDefault();
    try {
      await work();
    } catch (error) {
      controls.say((error as Error).message, true);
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
on(controls.saveForm, "submit", () => app.save());
on(controls.discard, "click", () => app.play("Discarded the recording."));

addEventListener("keydown", (event) => takeShortcut(event, (action) => app.act(action)));
addEventListener("beforeunload", (event) => app.isRecording && event.preventDefault());

const server = new EventSource("state");
server.addEventListener("message", ({ data }) => {
  const state: DevState = JSON.parse(data);
  controls.show(state);
  meter.show(state);
  problems.show(state.problems);
  app.update(state);
});
server.addEventListener("error", () => {
  problems.show([{ cause: "golf dev has stopped.", fix: "Start it again, and open the address that it prints." }]);
});
