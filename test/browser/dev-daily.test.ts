// What goes wrong in a day's use of the live page.
import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { build, parseReplay } from "../../src/index.js";
import { eventually, LivePage, LiveProject } from "./dev-page.js";
import { chromiumUser, firefoxUser } from "./user.js";

const titled = (title, more = "") => `document.title = "${title}";\n${more}`;

const live = new LiveProject(
  {
    game: { source: "main.ts", budget: 900, typeCheck: false },
    page: { source: "page/index.html" },
    dweet: { source: "dweet.js", target: "dwitter" },
  },
  { "main.ts": titled("first"), "page/index.html": "<p>", "dweet.js": "x.fillRect(0, 1000, 1920, 80)" },
);

const replayIn = (file) => parseReplay(live.project.read(file), file);
const keysIn = ({ events }) => events.filter(([, type]) => /^key/.test(type)).map(([, type, key]) => `${type} ${key}`);

/** The loop on line 7 never ends, and spends nearly all its time in the one on line 4. */
const ENDLESS = `
let score = 0;
function draw() {
  for (let i = 0; i < 500; i++) score += i;
}
setInterval(() => {
  for (let i = 0; i < 3; i += 0) try { draw(); } catch {}
}, 16);`;

describe("an endless loop", () => {
  test("is stopped at its line, even under Packed, and the game is back after the fix", async () => {
    const tab = await live.open("game", { "main.ts": titled("before") });
    await tab.press("Packed");
    await tab.viewIs("packed");
    live.project.write({ "main.ts": ENDLESS });
    await tab.shows("#problems", /^1 error.*main\.ts:7:3\s*This loop had not ended.*i \+= 0/s);
    await live.until(({ revisions }) => revisions.packed);
    await tab.shows("#notice", "The readable build runs until its loop ends.");
    live.project.write({ "main.ts": titled("mended") });
    await tab.viewIs("packed");
    await tab.titleIs("mended");
    expect(await tab.page.isVisible("#problems")).toBe(false);
  });

  test.each([
    ["branches", "const step = (n) => (n ? [step(n - 1), leaf(), step(n - 1)].length : 0);\nstep(80);"],
    ["awaits", "async function step() { await leaf(); step(); }\nstep();"],
  ])("may be a recursion that %s", async (_, code) => {
    const leaf = 'function leaf() { "use strict"\n  return () => ({ leaf }) }\n';
    const tab = await live.open("game", { "main.ts": leaf + code });
    await tab.shows("#problems", /^1 error.*main\.ts:3:\d+\s*The calls of this function had not ended/s);
    live.project.write({ "main.ts": titled("mended") });
    await tab.titleIs("mended");
  });

  test("that cannot be stopped hangs only its own tab", async () => {
    await live.open("game", { "main.ts": titled("calm") });
    const context = await live.browser.newContext();
    onTestFinished(() => context.close());
    const [hung, fresh] = [new LivePage(await context.newPage()), new LivePage(await context.newPage())];
    await hung.page.goto(live.server.url);
    await hung.titleIs("calm");
    await hung.page.evaluate('setTimeout("for (;;);")');
    await fresh.page.goto(live.server.url);
    await fresh.titleIs("calm");
  });

  test("is told from one that waits, and a slow one in a page's own script can be given longer", async () => {
    const tab = await live.open("page", {
      "page/index.html": `<p>\n<script src=slow.js></script>\n<script>\nonclick = () => {\n  throw "oops" }</script>`,
      // A worker gets the function's text, with no hooks around it.
      "page/slow.js": `// This is slow only the first time.
        if (!parent.wasSlow) while (parent.wasSlow = true);
        const count = () => { let n = 0; do n++; while (n < 3); postMessage(n); };
        new Worker(URL.createObjectURL(new Blob([\`(\${count})()\`]))).onmessage = async ({ data }) => {
          for (document.title = "counted " + data; ; ) await new Promise(requestAnimationFrame);
        };`,
    });
    await tab.shows("#problems", /slow\.js:2:30\s*This loop/);
    await tab.press("Allow 10 seconds");
    await tab.titleIs("counted 3");
    expect(await tab.inGame("frameElement.golfHost.patience")).toBe(10);
    await tab.page.click("iframe");
    await tab.shows("#problems", /^1 error.*index\.html:5:3\s*oops/s);
  });
});

describe("errors", () => {
  test("a missing last brace is on the file's last line, and a thrown string is at its throw", async () => {
    const open = "function draw() {\n  console.log(1);\n";
    const tab = await live.open("game", { "main.ts": open });
    await tab.shows("#problems", /main\.ts:2:\d+.*'}' expected.*opens on line 1/s);
    live.project.write({ "index.jsx": open, "main.ts": 'import "./index.jsx";' });
    await tab.shows("#problems", /index\.jsx:2:\d+\s*The file ends too soon/);
    live.project.write({ "main.ts": '(async () => {\n  throw 7;\n})();\n\nthrow "oops";' });
    await tab.shows("#problems", /main\.ts:5:1\s*oops/);
    await tab.shows("#problems", /main\.ts:2:3\s*7/);
  });

  test("their panel leaves the game in view, with the same window, and can be folded", async () => {
    const tab = await live.open("game", { "main.ts": titled("fragile", "onclick = () => missing();") });
    await tab.titleIs("fragile");
    const window = await tab.inGame("[innerWidth, innerHeight]");
    const box = (selector) => tab.page.locator(selector).boundingBox();
    const gap = async () => {
      const [game, panel] = await Promise.all([box("iframe"), box("#problems")]);
      return Math.abs(panel.y - game.y - game.height);
    };
    await tab.page.click("iframe");
    await tab.shows("#problems", "missing()");
    await eventually(gap).toBeLessThan(1);
    await tab.page.click("summary");
    await tab.shows("#problems", /^1 error$/);
    await eventually(gap).toBeLessThan(1);
    expect(await tab.inGame("[innerWidth, innerHeight]")).toEqual(window);
  });
});

describe("a recording", () => {
  const RELOADS = 'onkeydown = ({ key }) => key == "x" && location.reload();';

  test.each([
    ["that can keep a page from leaving", ""],
    ["that cannot", 'Object.defineProperty(window, "navigation", { value: undefined })'],
  ])("is whole after the game reloads its page, in a browser %s", async (browser, script) => {
    await live.open("game", { "main.ts": titled("reloads", RELOADS) });
    const tab = await live.openBeside(script);
    await tab.startRecording();
    await tab.page.keyboard.press("a");
    await tab.page.keyboard.down("x");
    await tab.shows("#message", "The recording ends here.");
    await tab.saveAs(browser);
    await tab.shows("#message", `Saved replays/${browser}.json`);
    expect(keysIn(replayIn(`replays/${browser}.json`))).toEqual(["keydown KeyA", "keyup KeyA", "keydown KeyX"]);
  });

  test("is whole as soon as it is stopped, though the game has not yet been given its last keys", async () => {
    const tab = await live.open("game", { "main.ts": titled("behind") });
    await tab.startRecording();
    await tab.page.evaluate(() => {
      const { stop, mode } = document.querySelector("iframe").golfHost;
      stop.signal.addEventListener("abort", () => Object.assign(window, { atStop: structuredClone(mode.replay) }));
    });
    await tab.page.keyboard.press("a");
    await tab.page.keyboard.press("Alt+r");
    await tab.phaseIs("saving");
    const replay = await tab.page.evaluate("atStop");
    expect(keysIn(replay)).toEqual(["keydown KeyA", "keyup KeyA", "keydown AltLeft", "keyup AltLeft"]);
    expect(replay.frames).toBeGreaterThan(replay.events.at(-1)[0]);
    await tab.press("Discard");
  });

  test("that spans an edit says so, and goes to its own entry", async () => {
    const tab = await live.open("game", { "main.ts": titled("old") });
    await tab.startRecording();
    live.project.write({ "main.ts": "document.title = " });
    await tab.shows("#notice", "The source has changed");
    live.project.write({ "main.ts": titled("old") });
    await eventually(() => tab.page.innerText("#notice")).toBe("");
    live.project.write({ "main.ts": titled("new") });
    await tab.shows("#notice", "The source has changed");
    await tab.titleIs("old");
    await tab.press("Stop");
    await tab.saveAs("spanning");
    await tab.shows("#message", /^Saved .* The source has changed/);
    await tab.titleIs("new");

    await tab.startRecording();
    await live.select("page");
    await tab.press("Stop");
    await tab.saveAs("own");
    await tab.shows("#message", /^Saved replays\/own\.json/);
  });

  test("outlasts the server: it can be downloaded, or saved after a restart", async () => {
    const tab = await live.open("game", { "main.ts": titled("running") });
    await tab.startRecording();
    await tab.page.keyboard.press("a");
    await tab.press("Stop");
    await live.server.close();
    await tab.saveAs("late");
    await tab.shows("#message", "Not saved: golf dev has stopped. Download keeps a copy.");
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Download")]);
    expect(download.suggestedFilename()).toBe("late.json");

    await live.start();
    await tab.page.waitForSelector("#problems", { state: "hidden" });
    await tab.press("Save");
    await tab.shows("#message", "Saved replays/late.json");
    expect(keysIn(replayIn("replays/late.json"))).toEqual(["keydown KeyA", "keyup KeyA"]);
    expect(readFileSync(await download.path(), "utf8")).toBe(live.project.read("replays/late.json"));
    live.project.write({ "main.ts": titled("restarted") });
    await tab.titleIs("restarted");
  });

  test("is what Watch plays next, whatever its name, and deleting it leads back to play", async () => {
    const tab = await live.open("game", { "main.ts": titled("watched"), "replays/a.json": { version: 2, frames: 2 } });
    await tab.titleIs("watched");
    for (const name of ["खेलें", "เล่นน้ำ"]) {
      await tab.startRecording();
      await tab.press("Stop");
      await tab.saveAs(name);
      await tab.press("Watch");
      await tab.shows("#message", new RegExp(`^replays/${name}.json$`));
      expect(await tab.page.getByLabel("Replay").inputValue()).toBe(`replays/${name}.json`);
    }
    live.project.remove("replays");
    await tab.shows("#message", "is gone");
    await tab.phaseIs("playing");
  });
});

test.each(["chromium", "firefox"])("in %s, the focus follows a recording, and errors have lines", async (name) => {
  const game = 'onkeydown = ({ key }) => {\n  if (key == "t") throw "oops";\n  while (key == "w");\n};';
  const { page } = await live.open("page", { "page/index.html": `<p>\n<script>${game}</script>` });
  const endings = [];
  onTestFinished(async () => {
    for (const end of endings.reverse()) await end();
  });
  const user = name === "firefox" ? await firefoxUser((end) => endings.push(end)) : chromiumUser(page);
  const shows = (text) => eventually(() => user.run(() => document.body.textContent)).toMatch(text);
  const focusIsOn = (tag) => eventually(() => user.run(() => document.activeElement.tagName)).toBe(tag);
  await user.visit(live.server.url, 900);
  await focusIsOn("IFRAME");
  await user.press("t");
  await shows(/index\.html:3:19\s*oops/);

  await user.press("Alt+r");
  await shows("0:0");
  await focusIsOn("IFRAME");
  await user.press("a");
  await user.press("Alt+r");
  await focusIsOn("INPUT");
  await user.press(name[0]);
  await user.press("Enter");
  await shows(`Saved page/replays/${name[0]}.json`);
  expect(keysIn(replayIn(`page/replays/${name[0]}.json`))).toEqual([
    "keydown KeyA",
    "keyup KeyA",
    "keydown AltLeft",
    "keyup AltLeft",
  ]);
  await focusIsOn("IFRAME");
  // Each browser words its stack traces differently, and Chromium's have been read above.
  if (name === "chromium") return;
  await user.press("w");
  await shows(/index\.html:4:3\s*This loop had not ended/);
});

test("golf build keeps the size that the page found", async () => {
  const source = readFileSync(new URL("../../starters/programs/game.ts", import.meta.url), "utf8");
  const start = 'const canvas = document.querySelector("canvas");\nplay(canvas, canvas.getContext("2d"));';
  const tab = await live.open("game", { "main.ts": source + start });
  await live.until(({ packed, isCurrent }) => isCurrent && packed.isFinal);
  await tab.shows("#size", String(live.state.packed.size));
  const shown = Number(await tab.page.innerText("#size"));
  // This build is stopped as its own search begins, so that is sure to find less.
  const stop = new AbortController();
  const onProgress = ({ stage }) => stage === "search" && stop.abort();
  const [built] = await build({
    cwd: live.project.root,
    entries: ["game"],
    verify: false,
    signal: stop.signal,
    onProgress,
  });
  expect(built).toMatchObject({ size: shown, mergedFrom: expect.stringMatching(/dev.game\.search\.json$/) });
  expect(live.project.golfed()["golfed/game.html"].length).toBe(shown);
});

test("a seventh tab shows the game, and follows it", async () => {
  await live.open("game", { "main.ts": titled("many") });
  const tabs = await Promise.all(Array.from({ length: 6 }, () => live.openBeside()));
  live.project.write({ "main.ts": titled("all") });
  for (const tab of tabs) await tab.titleIs("all");
});

describe("layout", () => {
  test("a narrow footer shows whole messages, and a refusal", async () => {
    const tab = await live.open("game", { "main.ts": titled("narrow") });
    await tab.startRecording();
    await tab.press("Stop");
    for (const width of [500, 375]) {
      await tab.page.setViewportSize({ width, height: 600 });
      for (const part of ["footer p", "footer"]) expect(await tab.isWhole(part)).toBe(true);
      await tab.saveAs(`${width}?`);
      await tab.shows("#message", `"${width}?" cannot be a replay's name.`);
    }
    expect(await tab.isWhole("footer p")).toBe(true);
  });

  test("a dweet is whole in a wide window, and outdated figures can be read", async () => {
    const tab = await live.open("dweet");
    await tab.page.setViewportSize({ width: 1400, height: 500 });
    await eventually(() => tab.inGame("innerHeight - c.getBoundingClientRect().bottom")).toBeGreaterThanOrEqual(0);
    expect(await tab.isWhole("iframe")).toBe(true);

    await tab.shows("#room", "to spare");
    live.project.edit("dweet.js", "80", "800");
    await tab.shows("#change", /\d/);
    live.project.edit("dweet.js", ")", "");
    await tab.shows("#activity", "outdated");
    for (const colorScheme of ["dark", "light"] as const) {
      await tab.page.emulateMedia({ colorScheme });
      for (const figure of ["#size", "#room", "#change"]) expect(await tab.contrastOf(figure)).toBeGreaterThan(4.5);
    }
  });
});
