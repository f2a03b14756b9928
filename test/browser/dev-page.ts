// One project, one `golf dev` and one Chromium for a file's tests, and the ways in which they use the live page.
import { type Color, contrast_ratio_wcag_2_1 } from "@csstools/color-helpers";
import type { Browser, Page } from "playwright-core";
import { PNG } from "pngjs";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { type DevServer, type DevState, dev } from "../../src/index.js";
import { Project } from "../temporary-project.js";
import { launchChromium } from "./chromium.js";

const PATIENT = { timeout: Number(process.env.GOLF_PATIENCE ?? 90_000), interval: 20 };

/** Reads again until the assertion holds. A frame that is being replaced gives its error as a text. */
export function eventually(read: () => unknown) {
  return expect.poll(() => Promise.resolve().then(read).catch(String), PATIENT);
}

export class LivePage {
  constructor(readonly page: Page) {
    page.setDefaultTimeout(PATIENT.timeout);
  }

  /** The value of some code in the game's window. */
  inGame(code: string) {
    return this.page.evaluate((text) => (frames[0] as typeof window).eval(text), code);
  }

  titleIs(title: string) {
    return eventually(() => this.inGame("document.title")).toBe(title);
  }

  shows(selector: string, text: string | RegExp) {
    return eventually(() => this.page.innerText(selector)).toMatch(text);
  }

  press(name: string) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  phaseIs(phase: string) {
    return eventually(() => this.page.getAttribute("body", "data-phase")).toBe(phase);
  }

  viewIs(view: string) {
    return eventually(() => this.inGame("location.pathname")).toMatch(`/${view}/`);
  }

  /** Whether an element is wholly inside the window, with none of its text cut off. */
  isWhole(selector: string) {
    return this.page.$eval(selector, (element) => {
      const { left, top, right, bottom, height } = element.getBoundingClientRect();
      const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return isInside && height > 0 && element.scrollWidth <= element.clientWidth;
    });
  }

  /** The WCAG ratio between the darkest and the lightest pixel of an element as it is drawn. */
  async contrastOf(selector: string) {
    const { data } = PNG.sync.read(await this.page.locator(selector).screenshot());
    const pixels = Array.from({ length: data.length / 4 }, (_, at) => data.subarray(at * 4, at * 4 + 3));
    const sorted = pixels
      .map((pixel) => Array.from(pixel, (level) => level / 255) as Color)
      .sort((a, b) => a[1] - b[1]);
    return contrast_ratio_wcag_2_1(sorted[0], sorted[sorted.length - 1]);
  }

  async startRecording() {
    await this.press("Record");
    await this.shows("#clock", "0:0");
  }

  async saveAs(name: string) {
    await this.page.getByLabel("Save as").fill(name);
    await this.press("Save");
  }
}

export class LiveProject {
  project: Project;
  browser: Browser;
  server: DevServer;
  state: DevState;
  private tab: LivePage;

  constructor(entries: object, files: object) {
    let remove: () => void;
    beforeAll(async () => {
      this.project = new Project({ "golf.config.json": { entries }, ...files }, "my café", (onEnd) => {
        remove = onEnd;
      });
      [this.browser] = await Promise.all([launchChromium(), this.start()]);
      this.tab = new LivePage(await (await this.browser.newContext()).newPage());
      this.tab.page.on("dialog", (dialog) => dialog.accept());
    });
    afterAll(async () => {
      await Promise.all([this.browser?.close(), this.server?.close()]);
      remove?.();
    });
  }

  async start() {
    const onState = (state: DevState) => {
      this.state = state;
    };
    this.server = await dev({ cwd: this.project.root, effort: "quick", onState });
  }

  async select(entry: string) {
    const { url } = this.server;
    await fetch(`${url}entry`, { method: "POST", body: entry, headers: { origin: new URL(url).origin } });
  }

  /** Writes the files, and shows the entry in a fresh page. */
  async open(entry: string, files = {}) {
    const { tab } = this;
    await tab.page.goto("about:blank");
    this.project.write(files);
    await this.select(entry);
    await tab.page.setViewportSize({ width: 900, height: 500 });
    await tab.page.goto(this.server.url);
    return tab;
  }

  /** Another tab of the same browser, until the test ends. `script` runs first in each of its frames. */
  async openBeside(script = "") {
    const page = await this.tab.page.context().newPage();
    onTestFinished(() => page.close());
    await page.addInitScript(script);
    await page.goto(this.server.url);
    return new LivePage(page);
  }

  until(holds: (state: DevState) => unknown) {
    return vi.waitUntil(() => holds(this.state), PATIENT);
  }
}
