// Real clicks and keys, by one interface in both browsers. Playwright cannot drive a stock Firefox, but Marionette can.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { vi } from "vitest";
import { openInFirefox } from "./firefox.js";

export interface User {
  /** Firefox's window is never narrower than 500 pixels. */
  visit(url: string, width: number): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  /** Such as "a" or "Shift+Tab". */
  press(keys: string): Promise<unknown>;
  /** Calls a function in the page, and gives its result. */
  run<T>(inPage: () => T): Promise<Awaited<T>>;
}

const HEIGHT = 700;
/** WebDriver's codes. */
const KEYS: Record<string, string> = {
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Alt: "\uE00A",
  ArrowUp: "\uE013",
  ArrowDown: "\uE015",
};

export function chromiumUser(page: Page): User {
  return {
    visit: (url, width) => page.setViewportSize({ width, height: HEIGHT }).then(() => page.goto(url)),
    click: (selector) => page.locator(selector).first().click(),
    press: (keys) => page.keyboard.press(keys),
    run: (inPage) => page.evaluate(`(${inPage})()`),
  };
}

/** Each of Marionette's messages is its length, a colon, and JSON. */
async function* messagesFrom(socket: Socket) {
  let rest = Buffer.alloc(0);
  for await (const chunk of socket) {
    rest = Buffer.concat([rest, chunk]);
    const start = rest.indexOf(":") + 1;
    if (start === 0 || rest.length < start + Number.parseInt(rest.toString(), 10)) continue;
    yield JSON.parse(rest.toString("utf8", start));
    rest = Buffer.alloc(0);
  }
}

/** `onEnd` is given what closes the browser. Its commands must be awaited one at a time. */
export async function firefoxUser(onEnd: (end: () => unknown) => void): Promise<User> {
  const refuser = createServer((_, response) => response.writeHead(403).end());
  onEnd(() => refuser.close());
  await once(refuser.listen(0, "127.0.0.1"), "listening");
  const firefox = await openInFirefox(`http://127.0.0.1:${(refuser.address() as AddressInfo).port}/`, ["--marionette"]);
  onEnd(firefox.close);
  const portOf = (): number =>
    Number(/\d+/.exec(readFileSync(join(firefox.profile, "MarionetteActivePort"), "utf8"))[0]);
  const port = await Promise.race([vi.waitFor(portOf, 120_000), firefox.ended]);
  if (typeof port !== "number") throw new Error("Firefox ended as it started.");
  const socket = connect(port, "127.0.0.1");
  onEnd(() => socket.destroy());
  const messages = messagesFrom(socket);
  const send = async (command: string, parameters: object) => {
    const json = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
  await messages.next();
  await send("NewSession", {});

  return {
    visit: (url, width) => send("SetWindowRect", { width, height: HEIGHT + 100 }).then(() => send("Navigate", { url })),
    async click(selector) {
      const [id] = Object.values(await send("FindElement", { using: "css selector", value: selector }));
      await send("ElementClick", { id });
    },
    press(keys) {
      const codes = keys.split("+").map((key) => KEYS[key] ?? key);
      const actions = ["keyDown", "keyUp"].flatMap((type) => codes.map((value) => ({ type, value })));
      return send("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    run: (inPage) => send("ExecuteScript", { script: `return (${inPage})()`, args: [] }),
  };
}
