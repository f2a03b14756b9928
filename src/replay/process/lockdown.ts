// Import this before jsdom.
import { createRequire, Module } from "node:module";
import { Socket } from "node:net";
import { Worker } from "node:worker_threads";

// jsdom gets an HTTP client that is only a shell. The real one is also an eighth of the time that starting takes.
const require = createRequire(createRequire(import.meta.url).resolve("jsdom"));
const undici = require.resolve("undici");
class Absent {
  compose(): this {
    return this;
  }
}
const exports = { Dispatcher: Absent, DecoratorHandler: Absent, getGlobalDispatcher: () => new Absent() };
require.cache[undici] = Object.assign(new Module(undici), { exports, loaded: true });

/** The half of the confinement that Node has no option for. Call it in the child, before any page runs. */
export function lockDown(): void {
  Socket.prototype.connect = () => {
    throw new Error("Replayed pages have no network.");
  };
  new Worker(new URL("watchdog.js", import.meta.url)).unref();
}
