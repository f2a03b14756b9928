// A shared worker that holds the one connection to the server for all tabs. A browser allows only six to an address.
import type { DevState } from "../state.js";

const RETRY_MILLISECONDS = 500;

const tabs: MessagePort[] = [];
/** Null while the server is away. */
let latest: DevState | null | undefined;

function tell(state: DevState | null): void {
  if (state === latest) return;
  latest = state;
  for (const tab of tabs) tab.postMessage(state);
}

function connect(): void {
  const server = new EventSource("state");
  server.addEventListener("message", ({ data }) => tell(JSON.parse(data)));
  // Browsers differ in which failures they try again after, and how soon.
  server.addEventListener("error", () => {
    server.close();
    tell(null);
    setTimeout(connect, RETRY_MILLISECONDS);
  });
}

addEventListener("connect", (event) => {
  const [tab] = (event as MessageEvent).ports;
  tabs.push(tab);
  if (latest !== undefined) tab.postMessage(latest);
});
connect();
