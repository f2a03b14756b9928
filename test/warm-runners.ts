/**
 * Runs before each test file. A replay's process takes over a second to load jsdom, which is most of a short replay. So
 * here a closed runner leaves its process to the next one. Commands that a test starts still make their own.
 */
import { Runner } from "../src/replay/process/runner.js";

/** After this many loans a process ends, so that what pages leave behind cannot add up to its memory limit. */
const MOST_LOANS = 12;
const IS_WARM = Symbol.for("golf.warm-runners");

function lendProcesses(): void {
  const { run, close } = Runner.prototype;
  /** With the optimiser and without. These processes end with the worker. */
  const idle = [[], []];
  const poolOf = ({ options }) => idle[Number(options.unoptimized === true)];

  Runner.prototype.run = function (...given) {
    this.child ??= poolOf(this).pop();
    this.isBusy = true;
    return run.apply(this, given).then((trace) => {
      this.isBusy = false;
      return trace;
    });
  };
  Runner.prototype.close = function () {
    const { child } = this;
    const loans = (child?.loans ?? 0) + 1;
    // A runner that is closed during a job has lost its process, or wants the page stopped.
    if (!child || this.isBusy || loans >= MOST_LOANS) return close.call(this);
    poolOf(this).push(Object.assign(child, { loans }));
    this.child = undefined;
  };
}

if (!Reflect.has(Runner, IS_WARM)) lendProcesses();
Reflect.set(Runner, IS_WARM, true);
