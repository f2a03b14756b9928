// Runs in the live page's frame, before the game does.
import { describeThrown, listenFirst, onUncaught } from "../../replay/chromium/page/listen.js";
import { HOST, type Host, takeShortcut } from "../host.js";
import { record, watch } from "./runs.js";

const host: Host | undefined = Reflect.get(frameElement ?? {}, HOST);
document.currentScript?.remove();

if (host) {
  onUncaught((thrown) => host.onError(describeThrown(thrown), Object(thrown).stack));
  listenFirst(["keydown"], (event) => event.isTrusted && takeShortcut(event, host.onAction));
  if (host.mode.kind === "record") record(host, host.mode.replay);
  if (host.mode.kind === "watch") watch(host, host.mode.replay);
}
