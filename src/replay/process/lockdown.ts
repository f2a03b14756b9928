import { createRequire, Module } from "node:module";
import { Socket } from "node:net";
import { Worker } from "node:worker_threads";

/** Gives jsdom a stub for its HTTP client, undici. Loading the real one also takes an eighth of the start-up time. */
function stubHttpClient(): void {
  const require = createRequire(createRequire(import.meta.url).resolve("jsdom"));
  const undici = require.resolve("undici");
  class Stub {
    compose(): this {
      return this;
    }
  }
  const exports = { Dispatcher: Stub, DecoratorHandler: Stub, getGlobalDispatcher: () => new Stub() };
  require.cache[undici] = Object.assign(new Module(undici), { exports, loaded: true });
}

/** The part of the confinement that Node has no option for. Call it in the child, before jsdom is loaded. */
export function lockDown(pulse: Float64Array): void {
  stubHttpClient();
  Socket.prototype.connect = () => {
    throw new Error("Replayed pages have no network.");
  };
  new Worker(new URL("watchdog.js", import.meta.url), { workerData: pulse }).unref();
}
