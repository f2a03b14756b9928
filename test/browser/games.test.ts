import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { LEVELS } from "../../originals/char-min-glee/levels.js";
import { replaysOf } from "../games/reference-digest.js";
import { advance, buttonRows, entryFile, holdFrames, launchChromium, playButtons, playKeys } from "./chromium.js";

const GAMES = ["splash-dash", "char-min-glee"];
const PLAYER_COLOR = [0, 0x33, 0x44];

const server = createServer((request, response) => {
  const game = GAMES.find((name) => request.url === `/${name}`);
  response.writeHead(game ? 200 : 404, { "content-type": "text/html" }).end(game && readFileSync(entryFile(game)));
});
let browser = null;

beforeAll(async () => {
  browser = await launchChromium();
  await once(server.listen(0, "127.0.0.1"), "listening");
});

afterAll(async () => {
  await browser?.close();
  server.close();
});

const replayNamed = (game, name) => replaysOf(game).find((replay) => replay.name === name);
const pixel = (page, x, y) =>
  page.evaluate(
    ([x, y]) => [...document.querySelector("canvas").getContext("2d").getImageData(x, y, 1, 1).data],
    [x, y],
  );
/** The share of the canvas that is gold, or gold seen through water. */
const goldShare = (page) =>
  page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const gold = data.filter((green, index) => index % 4 === 1 && green > 150 && data[index + 1] < 100);
    return gold.length / (data.length / 4);
  });
const picture = (page) => page.evaluate(() => document.querySelector("canvas").toDataURL());
const labels = async (page) => (await buttonRows(page)).map((row) => row.map(({ label }) => label).join(""));

describe.each([
  ["from file://", (game) => pathToFileURL(entryFile(game)).href],
  ["over HTTP with no charset", (game) => `http://127.0.0.1:${server.address().port}/${game}`],
])("%s", (_, urlOf) => {
  /** Opens a game, and fails if it throws. */
  async function visit(game, work, { held = false, viewport = { width: 640, height: 480 } } = {}) {
    const page = await browser.newPage({ viewport });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    if (held) await holdFrames(page);
    await page.goto(urlOf(game));
    const result = await work(page);
    await page.close();
    expect(errors).toEqual([]);
    return result;
  }

  test("Splash Dash draws the player in the middle at load", async () => {
    expect(await visit("splash-dash", (page) => pixel(page, 320, 240), { held: true })).toEqual([...PLAYER_COLOR, 255]);
  });

  test("Splash Dash animates by itself", () =>
    visit("splash-dash", async (page) => {
      const first = await picture(page);
      await page.waitForFunction((first) => document.querySelector("canvas").toDataURL() !== first, first);
    }));

  test("Splash Dash's player moves on both sets of keys", async () => {
    const after = (key) =>
      visit(
        "splash-dash",
        async (page) => {
          await advance(page, 80);
          await page.keyboard.down(key);
          await advance(page, 15);
          return picture(page);
        },
        { held: true },
      );
    const [idle, right, d, up, w] = await Promise.all(["KeyQ", "ArrowRight", "KeyD", "ArrowUp", "KeyW"].map(after));
    expect([right === d, up === w, right === idle, up === idle, up === right]).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  test("Splash Dash can be won", () =>
    visit(
      "splash-dash",
      async (page) => {
        const { events, frames } = replayNamed("splash-dash", "win");
        expect(await goldShare(page)).toBeLessThan(0.01);
        await playKeys(page, events, frames - 1);
        expect(await goldShare(page)).toBeGreaterThan(0.2);
      },
      { held: true, viewport: { width: 240, height: 180 } },
    ));

  test("Char Min Glee has the right labels, and real clicks solve eleven levels", () =>
    visit(
      "char-min-glee",
      async (page) => {
        expect(await labels(page)).toEqual(["⟲⤺", ...LEVELS[0]]);
        await playButtons(page, replayNamed("char-min-glee", "levels-1-to-11").events);
        expect(await labels(page)).toEqual(["⟲⤺", ...LEVELS[11]]);
      },
      { viewport: { width: 1280, height: 480 } },
    ));

  test("Char Min Glee resets, and undoes", () =>
    visit("char-min-glee", async (page) => {
      const topRowAfter = async (...clicks) => {
        await playButtons(
          page,
          clicks.map((click) => [1, "button", ...click]),
        );
        return (await labels(page))[1];
      };
      expect(await topRowAfter([1, 1], [1, 0])).toBe("111");
      expect(await topRowAfter([0, 0])).toBe("001");
      expect(await topRowAfter([0, 1])).toBe("011");
    }));
});
