import type { Browser, BrowserContext, CDPSession, Page } from "playwright-core";
import { HEAP_MEGABYTES } from "../process/limits.js";
import type { Replay } from "../shared/format.js";
import { hasBinaryHeader } from "../shared/header.js";
import type { Step } from "../shared/steps.js";
import { SCREEN } from "../shared/surface.js";
import { DRIVER, type Observation, type Start } from "./protocol.js";

/** Storage needs an origin, and some APIs a secure one. This one can never resolve. */
const ADDRESS = "https://golf.invalid/";
const POLL_MILLISECONDS = 100;
const LONGEST_SIDE = 4096;

/** The browser's flags. Requests are answered or refused in `Tab`; these stop sockets, which it never sees. */
export const CONFINEMENT = [
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  `--js-flags=--max-old-space-size=${HEAP_MEGABYTES}`,
];

/** Why a page cannot go on. */
export class Stopped extends Error {
  /** Which of two pages it was. */
  side = 0;
}

/** One page on one replay, in a profile of its own. Any method may throw `Stopped`. Close it when done. */
export class Tab {
  private hasCrashed = false;

  private constructor(
    private readonly context: BrowserContext,
    private readonly page: Page,
    private readonly session: CDPSession,
    private readonly stallSeconds: number,
  ) {
    page.once("crash", () => {
      this.hasCrashed = true;
    });
  }

  /** `driver` is the bundle of page/driver.ts. */
  static async open(
    browser: Browser,
    driver: string,
    bytes: Uint8Array,
    replay: Replay,
    stallSeconds: number,
  ): Promise<Tab> {
    const context = await browser.newContext({
      viewport: { width: replay.window[0], height: replay.window[1] },
      screen: SCREEN,
      locale: "en-US",
      timezoneId: "UTC",
      serviceWorkers: "block",
      acceptDownloads: false,
    });
    await context.route("**/*", (route) =>
      route.request().url().split("?")[0] === ADDRESS
        ? route.fulfill({ body: Buffer.from(bytes), contentType: "text/html" })
        : route.abort(),
    );
    const hasHeader = hasBinaryHeader(new TextDecoder().decode(bytes));
    const start: Start = { hasHeader, seed: replay.seed, frames: replay.frames, hover: replay.hover };
    await context.addInitScript(`${driver};this[${JSON.stringify(DRIVER)}].start(${JSON.stringify(start)})`);
    const page = await context.newPage();
    return new Tab(context, page, await context.newCDPSession(page), stallSeconds);
  }

  step(step: Step): Promise<Observation> {
    return this.watch(async () => {
      if (step === 0) {
        // Animations then move only when the driver moves them.
        await this.session.send("Animation.setPlaybackRate", { playbackRate: 0 });
        await this.page.goto(ADDRESS, { timeout: 0 });
      }
      if (typeof step !== "number" && step[1] === "resize") {
        await this.page.setViewportSize({ width: step[2], height: step[3] });
      }
      // Playwright's own `evaluate` is slower, and leans on globals that an entry may have overwritten.
      const { result, exceptionDetails } = await this.session.send("Runtime.evaluate", {
        expression: `this[${JSON.stringify(DRIVER)}].step(${JSON.stringify(step)})`,
        awaitPromise: true,
        returnByValue: true,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
      return result.value;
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

  private watch<T>(work: () => Promise<T>): Promise<T> {
    let timer: NodeJS.Timeout;
    return new Promise<T>((resolve, reject) => {
      const stop = (reason: string): void => reject(new Stopped(reason));
      // Counts polls, not time: a suspended laptop must not look like a hung page.
      let polls = (this.stallSeconds * 1000) / POLL_MILLISECONDS;
      timer = setInterval(() => {
        if (this.hasCrashed) stop(`crashed, probably out of memory (the limit is ${HEAP_MEGABYTES} MB)`);
        else if (--polls <= 0) stop(`hung (no progress for ${this.stallSeconds} s)`);
      }, POLL_MILLISECONDS);
      work().then(resolve, ({ message }: Error) => {
        if (!/crashed/i.test(message)) stop(`stopped the replay (${message.split("\n")[0]})`);
      });
    }).finally(() => clearInterval(timer));
  }
}
