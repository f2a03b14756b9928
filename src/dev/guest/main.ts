// Runs in the live page's frame, before the game does.
import { listenFirst } from "../../replay/chromium/page/listen.js";
import { HOST, type Host, takeShortcut } from "../host.js";
import { reportErrors } from "./errors.js";
import { guardLoops } from "./loops.js";
import { record, watch } from "./runs.js";

const host: Host | undefined = Reflect.get(frameElement ?? {}, HOST);
document.currentScript?.remove();

if (host) {
  reportErrors(host);
  guardLoops(host.patience, host.onEndless);
  listenFirst(["keydown"], (event) => event.isTrusted && takeShortcut(event, host.onAction));
  const { mode, stop } = host;
  // Where a browser has let the game reload its page, the run that this ended must not start again.
  if (stop.signal.aborted) host.onLeave();
  else if (mode.kind === "record") record(host, mode.replay);
  else if (mode.kind === "watch") watch(host, mode.replay);
}
