import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContext, CDPSession, Page } from "playwright-core";
import { HEAP_MEGABYTES } from "../process/limits.js";
import { describeHang, limitFor, Stopwatch, type TimeLimits } from "../process/stopwatch.js";
import type { Replay } from "../shared/format.js";
import { hasBinaryHeader } from "../shared/header.js";
import { countSteps, type Step } from "../shared/steps.js";
import { SCREEN } from "../shared/surface.js";
import { NETWORK, type Site, serve } from "../site.js";
import { Profiler } from "./profiler.js";
import { type Attention, DRIVER, DRIVER_URL, type Observation, type Start } from "./protocol.js";

/** Storage needs an origin, and some APIs a secure one. This one can never resolve. */
const ADDRESS = "https://golf.invalid/";
const POLL_MILLISECONDS = 250;
/** A request that has not ended after this many short waits, such as one for a stream, is no longer waited for. */
const PATIENCE = { waits: 1000, milliseconds: 5 };
/** A page that answers each file by asking for another must not stop the clock. */
const MOST_ROUNDS = 50;
const LONGEST_SIDE = 4096;

/** The browser's flags. Requests are answered or refused in `Tab`; these stop sockets, which it never sees. */
export const CONFINEMENT = [
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  `--js-flags=--max-old-space-size=${HEAP_MEGABYTES}`,
];

function callDriver(method: string, ...given: unknown[]): string {
  return `this[${JSON.stringify(DRIVER)}].${method}(${given.map((value) => JSON.stringify(value) ?? "void 0")})\n//# sourceURL=${DRIVER_URL}\n`;
}

/** Why a page cannot go on. */
export class Stopped extends Error {
  /** Which of two pages it was. */
  side = 0;
}

/** What all the tabs of one browser share. */
export interface Host {
  browser: Browser;
  /** The bundle of page/driver.ts. */
  driver: string;
  /** The processor time of all the browser's processes, since drawing happens outside a page's own. */
  seconds(): Promise<number>;
}

/** One page on one replay, in a profile of its own. Any method may throw `Stopped`. Close it when done. */
export class Tab {
  profiler?: Profiler;
  private hasCrashed = false;
  private hasRequested = false;
  private usedNetwork = false;
  private readonly requests = new Set<string>();
  private limit = 0;

  private constructor(
    private readonly context: BrowserContext,
    private readonly page: Page,
    private readonly session: CDPSession,
    private readonly host: Host,
    private readonly limits: TimeLimits,
  ) {
    page.once("crash", () => {
      this.hasCrashed = true;
    });
    session.on("Network.requestWillBeSent", ({ requestId, type, request }) => {
      // The driver itself waits for sounds, whose requests stay open. "Other" is the icon, and the like.
      if (type === "Media" || type === "Other" || request.url.startsWith("blob:")) return;
      this.usedNetwork ||= /^https?:/.test(request.url) && !request.url.startsWith(ADDRESS);
      this.hasRequested = true;
      this.requests.add(requestId);
    });
    session.on("Network.loadingFinished", ({ requestId }) => this.requests.delete(requestId));
    session.on("Network.loadingFailed", ({ requestId }) => this.requests.delete(requestId));
  }

  static async open(host: Host, site: Site, replay: Replay, limits: TimeLimits, measure: boolean): Promise<Tab> {
    const context = await host.browser.newContext({
      viewport: { width: replay.window[0], height: replay.window[1] },
      screen: SCREEN,
      locale: "en-US",
      timezoneId: "UTC",
      serviceWorkers: "block",
      acceptDownloads: false,
    });
    await context.route("**/*", (route) => {
      const url = route.request().url();
      if (!url.startsWith(ADDRESS)) return route.abort();
      const found = serve(site, new URL(url).pathname);
      return route.fulfill(found ? { body: Buffer.from(found.bytes), contentType: found.type } : { status: 404 });
    });
    const hasHeader = hasBinaryHeader(new TextDecoder().decode(site.bytes));
    const start: Start = { hasHeader, seed: replay.seed, frames: replay.frames, hover: replay.hover };
    await context.addInitScript(`${host.driver};${callDriver("start", start)}`);
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    const tab = new Tab(context, page, session, host, limits);
    await session.send("Network.enable");
    if (measure) tab.profiler = new Profiler(session, countSteps(replay));
    await tab.profiler?.start();
    return tab;
  }

  step(step: Step, attention: Attention): Promise<Observation> {
    this.limit = limitFor(step === 0 ? 0 : 1, { ...this.limits, stallSeconds: this.limits.stallSeconds ?? 30 });
    return this.watch(async () => {
      if (step === 0) {
        // Animations then move only when the driver moves them.
        await this.session.send("Animation.setPlaybackRate", { playbackRate: 0 });
        await this.page.goto(ADDRESS, { timeout: 0 });
      }
      if (typeof step !== "number" && step[1] === "resize") {
        await this.page.setViewportSize({ width: step[2], height: step[3] });
      }
      let observation = await this.observe(attention, step);
      // Sheets, fonts, modules and images in markup load where the driver cannot see it.
      for (let round = 0; (this.hasRequested || this.requests.size > 0) && round < MOST_ROUNDS; round++) {
        this.hasRequested = false;
        for (let wait = 0; this.requests.size > 0 && wait < PATIENCE.waits; wait++) await sleep(PATIENCE.milliseconds);
        this.requests.clear();
        const next = await this.observe(attention);
        observation = { ...next, sound: observation.sound, output: [...observation.output, ...next.output] };
      }
      await this.profiler?.afterStep(step, observation, attention !== "listen");
      if (this.usedNetwork) observation.unchecked.push(NETWORK);
      return observation;
    });
  }

  /** A PNG of the page, with what lies beyond the window. */
  screenshot(extent: Observation["extent"]): Promise<Buffer> {
    const [width, height] = extent.map((side) => Math.min(side, LONGEST_SIDE));
    const window = this.page.viewportSize() ?? { width, height };
    return this.watch(async () => {
      const { data } = await this.session.send("Page.captureScreenshot", {
        optimizeForSpeed: true,
        ...((width > window.width || height > window.height) && {
          captureBeyondViewport: true,
          clip: { x: 0, y: 0, width, height, scale: 1 },
        }),
      });
      return Buffer.from(data, "base64");
    });
  }

  close(): Promise<void> {
    return this.context.close();
  }

  /** Playwright's own `evaluate` is slower, and leans on globals that an entry may have overwritten. */
  private async observe(attention: Attention, step?: Step): Promise<Observation> {
    const { result, exceptionDetails } = await this.session.send("Runtime.evaluate", {
      expression: callDriver("step", attention === "look", step),
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }

  private watch<T>(work: () => Promise<T>): Promise<T> {
    let timer: NodeJS.Timeout;
    return new Promise<T>((resolve, reject) => {
      const stop = (reason: string): void => reject(new Stopped(reason));
      const stopwatch = new Stopwatch(POLL_MILLISECONDS);
      timer = setInterval(async () => {
        if (this.hasCrashed) stop(`crashed, probably out of memory (the limit is ${HEAP_MEGABYTES} MB)`);
        else if (stopwatch.poll(await this.host.seconds()) >= this.limit) stop(describeHang(this.limit));
      }, POLL_MILLISECONDS);
      work().then(resolve, ({ message }: Error) => {
        if (!/crashed/i.test(message)) stop(`stopped the replay (${message.split("\n")[0]})`);
      });
    }).finally(() => clearInterval(timer));
  }
}
