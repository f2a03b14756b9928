import type { DOMWindow } from "jsdom";
import { define } from "./define.js";
import type { Waits } from "./waits.js";

export const FRAME_MILLISECONDS = 1000 / 60;
const EPOCH = Date.UTC(2024, 0, 1, 12);
/** Browsers slow timers to this delay once they are nested this deep. */
const CLAMP = { milliseconds: 4, depth: 5 };
/** Tasks of the harness take no time, until each has led to the next this often: a loop must not stop the clock. */
const MAX_CHAIN = 1000;

interface Timer {
  /** Only a task of the harness gives a promise. Time stands still until it settles. */
  run: () => void | Promise<void>;
  due: number;
  depth: number;
  /** How many tasks of the harness led to this one with no time between. */
  chain?: number;
}

/** Replaces every source of time in a window. Time passes only in `runFrame`, at 60 frames a second. */
export class Clock {
  now = 0;
  /** The next to run is last. */
  private readonly queue: Timer[] = [];
  private readonly timers = new Map<number, Timer & { delay: number }>();
  private readonly frameCallbacks = new Map<number, (time: number) => void>();
  private longestFired = 0;
  private lastTimer = 0;
  private lastFrameCallback = 0;
  private depth = 0;
  private chain = 0;
  /** Taken before the page runs, since a page may replace `eval`. */
  private readonly evaluate: (code: string) => unknown;

  /** `settle` resolves once every microtask has run. */
  constructor(
    private readonly window: DOMWindow,
    private readonly onError: (error: unknown) => void,
    private readonly settle: () => Promise<void>,
  ) {
    this.evaluate = window.eval;
    const clear = (id: unknown): void => this.clearTimer(Number(id) | 0);
    define(window, {
      setTimeout: (handler: unknown, delay: unknown, ...args: unknown[]) => this.addTimer(handler, delay, args, false),
      setInterval: (handler: unknown, delay: unknown, ...args: unknown[]) => this.addTimer(handler, delay, args, true),
      clearTimeout: clear,
      clearInterval: clear,
      requestAnimationFrame: (callback: (time: number) => void) => {
        if (typeof callback !== "function") throw new window.TypeError("requestAnimationFrame needs a function");
        this.frameCallbacks.set(++this.lastFrameCallback, callback);
        return this.lastFrameCallback;
      },
      cancelAnimationFrame: (id: unknown) => void this.frameCallbacks.delete(Number(id) | 0),
      requestIdleCallback: (callback: IdleRequestCallback) =>
        this.addTimer(callback, FRAME_MILLISECONDS, [{ didTimeout: false, timeRemaining: () => 0 }], false),
      cancelIdleCallback: clear,
    });
    this.replaceTimeSources();
  }

  get waits(): Waits {
    const [longest] = [...this.timers.values()].sort((a, b) => b.delay - a.delay);
    return { fired: this.longestFired, pending: longest && { delay: longest.delay, due: longest.due } };
  }

  /** Queues what the browser itself would do later, such as answering a request. The page cannot cancel it. */
  after(milliseconds: number, run: Timer["run"]): void {
    const chain = milliseconds > 0 ? 0 : this.chain + 1;
    this.enqueue({ run, due: this.now + (chain > MAX_CHAIN ? CLAMP.milliseconds : milliseconds), depth: 0, chain });
  }

  /** A promise of the page's own, which resolves in a task of its own. */
  later<Value>(value: Value): Promise<Value> {
    return new this.window.Promise((resolve) => this.after(0, () => resolve(value)));
  }

  /** Runs the timers that fall due up to this frame, and then its animation callbacks. Frame 0 has only timers. */
  async runFrame(frame: number): Promise<void> {
    const end = frame * FRAME_MILLISECONDS;
    const { queue } = this;
    while (queue.length > 0 && queue[queue.length - 1].due <= end) {
      const timer = queue.pop() as Timer;
      this.now = Math.max(this.now, timer.due);
      this.depth = timer.depth;
      this.chain = timer.chain ?? 0;
      await timer.run();
      await this.settle();
    }
    this.depth = 0;
    this.chain = 0;
    this.now = end;

    const last = frame > 0 ? this.lastFrameCallback : 0;
    for (const [id, callback] of this.frameCallbacks) {
      if (id > last) break;
      this.frameCallbacks.delete(id);
      this.call(() => callback(end));
      await this.settle();
    }
  }

  private call(callback: () => void): void {
    try {
      callback();
    } catch (error) {
      this.onError(error);
    }
  }

  private addTimer(handler: unknown, given: unknown, args: unknown[], repeats: boolean): number {
    const { window, evaluate } = this;
    const id = ++this.lastTimer;
    const delay = Math.max(0, Number(given) | 0);
    const code = typeof handler === "function" ? handler : String(handler);
    const schedule = (): void => {
      const due = this.now + Math.max(delay, this.depth > CLAMP.depth ? CLAMP.milliseconds : 0);
      const timer = { run, due, delay, depth: this.depth + 1 };
      this.timers.set(id, timer);
      this.enqueue(timer);
    };
    const run = (): void => {
      this.longestFired = Math.max(this.longestFired, delay);
      if (repeats) schedule();
      else this.timers.delete(id);
      this.call(() => (typeof code === "string" ? evaluate(code) : Reflect.apply(code, window, args)));
    };
    schedule();
    return id;
  }

  private clearTimer(id: number): void {
    const timer = this.timers.get(id);
    if (!timer) return;
    this.timers.delete(id);
    this.queue.splice(this.queue.lastIndexOf(timer), 1);
  }

  private enqueue(timer: Timer): void {
    let [low, high] = [0, this.queue.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.queue[middle].due > timer.due) low = middle + 1;
      else high = middle;
    }
    this.queue.splice(low, 0, timer);
  }

  private replaceTimeSources(): void {
    const { window } = this;
    const elapsed = (): number => this.now;
    const today = (): number => EPOCH + Math.floor(this.now);
    const RealDate: DateConstructor = window.Date;
    RealDate.now = today;
    window.Date = new Proxy(RealDate, {
      apply: () => new RealDate(today()).toString(),
      construct: (target, args, subclass) => Reflect.construct(target, args.length > 0 ? args : [today()], subclass),
    });
    RealDate.prototype.constructor = window.Date;
    const { prototype } = window.Intl.DateTimeFormat;
    const format = Object.getOwnPropertyDescriptor(prototype, "format")?.get;
    define(prototype, {
      get format() {
        return (date: unknown = today()) => format?.call(this)(date);
      },
    });
    define(window.performance, { now: elapsed, timeOrigin: EPOCH });
    define(window.Event.prototype, {
      get timeStamp() {
        return elapsed();
      },
    });
  }
}
