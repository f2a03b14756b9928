import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { dev, parseReplay } from "../../src/index.js";
import { watch } from "../replay/helpers.js";
import { PAGE_PROJECT } from "../report/page-project.js";
import { Project } from "../temporary-project.js";
import { launchChromium } from "./chromium.js";

const NAME = "a | <b>b & c";
const PATIENT = { timeout: 90_000 };

/** Its title sums up all that it has been told: input, time and chance. */
const GAME = `import { GREETING } from "./text";

let state = 0;
function note(...values: number[]): void {
  for (const value of values) state = (state * 31 + Math.floor(value)) % 1000003;
  document.title = "state " + state;
}

const [board, label] = Array.from(document.querySelectorAll("p"));
label.textContent = GREETING;
onkeydown = onkeyup = (event) => note(event.keyCode, performance.now());
board.onmousedown = (event) => note(event.offsetX, event.clientY - board.getBoundingClientRect().top);
label.onclick = () => note(Date.now() % 1000);
setInterval(() => note(Math.random() * 1000), 40);
`;

let browser = null;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

async function open() {
  const html = '<p style="margin:40px 90px">Board<p>';
  const project = new Project(
    {
      "golf.config.json": { entries: { [NAME]: { source: "main.ts", html, budget: 900, effort: "quick" } } },
      "main.ts": GAME,
      "text.ts": 'export const GREETING = "</script><i>hello";\n',
    },
    "my café",
  );
  const server = await dev({ cwd: project.root });
  const page = await browser.newPage({ viewport: { width: 700, height: 400 } });
  page.setDefaultTimeout(PATIENT.timeout);
  onTestFinished(() => Promise.all([page.close(), server.close()]));
  await page.goto(server.url);
  const game = page.frameLocator("iframe");
  const shows = (locator, text) =>
    expect.poll(() => locator.allInnerTexts().then(String, () => ""), PATIENT).toEqual(text);
  await shows(game.locator("p").last(), "</script><i>hello");
  return { project, page, game, shows };
}

test("a page runs with its files in both views, and reloads when any of them changes", async () => {
  const project = new Project(PAGE_PROJECT, "my café");
  const server = await dev({ cwd: project.root });
  const page = await browser.newPage();
  onTestFinished(() => Promise.all([page.close(), server.close()]));
  await page.goto(server.url);
  const look = (h1) => [h1.textContent, getComputedStyle(h1).letterSpacing, document.images[0].naturalWidth];
  const shows = (...seen) =>
    expect.poll(() => page.frameLocator("iframe").locator("h1").evaluate(look).catch(String), PATIENT).toEqual(seen);
  await shows("first level", "3px", 8);
  project.edit("style.css", "3px", "4px");
  await shows("first level", "4px", 8);
  project.edit("levels/1.json", "first", "new");
  await shows("new level", "4px", 8);

  await page.getByRole("button", { name: "Packed" }).click();
  project.edit("dot.svg", 'width="8"', 'width="9"');
  await shows("new level", "4px", 9);
  project.edit("levels/1.json", "new", "last");
  await shows("last level", "4px", 9);
  await expect.poll(() => page.frames()[1]?.url(), PATIENT).toMatch(/packed\/$/);
  await shows("last level", "4px", 9);

  await page.getByRole("button", { name: "Readable" }).click();
  project.edit("js/game.js", "fetch(", "missing(); fetch(");
  await expect.poll(() => page.innerText("#problems"), PATIENT).toMatch(/js\/game\.js:2:1.*missing is not defined/s);
});

test("a page's modules are linked, and a missing file is taken in once it is there", async () => {
  const project = new Project({
    "index.html": '<img src="dot.svg"><script type="module" src="/src/main.ts"></script>',
    "src/main.ts": 'const reason: string = "no luck";\nonclick = () => {\n  throw new Error(reason);\n};\nexport {};',
  });
  const server = await dev({ cwd: project.root, entry: "index.html", effort: "quick" });
  const page = await browser.newPage();
  onTestFinished(() => Promise.all([page.close(), server.close()]));
  await page.goto(server.url);
  project.write({ "dot.svg": PAGE_PROJECT["dot.svg"] });
  const image = page.frameLocator("iframe").locator("img");
  await expect.poll(() => image.evaluate((it) => it.naturalWidth).catch(String), PATIENT).toBe(8);
  await image.click();
  await expect.poll(() => page.innerText("#problems"), PATIENT).toMatch(/src\/main\.ts:3:.*no luck/s);
});

test("an edit shows its game, size and errors, and users' text stays text", async () => {
  const { project, page, game, shows } = await open();
  const settledSize = async () => {
    await page.waitForSelector(".figures:not(.stale) #activity:empty", { state: "attached" });
    return Number(await page.innerText("#size"));
  };
  expect(await page.innerText("h1")).toBe(NAME);
  const before = await settledSize();
  await page.getByRole("button", { name: "Packed" }).click();

  project.edit("text.ts", "hello", "hello, 9876543210");
  await shows(game.locator("p").last(), "</script><i>hello, 9876543210");
  const after = await settledSize();
  expect(after).toBeGreaterThan(before);
  expect(await page.innerText("#change")).toBe(`+${after - before}`);
  expect(await page.innerText("#room")).toBe(`${900 - after} to spare`);
  expect((await (await page.request.get(new URL("packed/", page.url()).href)).body()).length).toBe(after);

  await page.keyboard.press("Alt+P");
  project.edit(
    "main.ts",
    "let state = 0;",
    'let state = 0;\nconst lives: number = "</script><b>";\n(null as any).x = lives;',
  );
  await shows(page.locator("#problems code"), expect.stringMatching(/main\.ts:4:7,.*main\.ts:5:\d+$/));
  const errors = await page.innerText("#problems");
  expect(errors).toMatch(/not assignable to type 'number'.*"<\/script><b>".*TypeError.*\(null as any\)\.x/s);

  project.write({ "main.ts": GAME });
  await page.waitForSelector("#problems", { state: "hidden" });
  expect(await settledSize()).toBe(after);
  expect(project.golfed()).toEqual({});
});

test("recorded play ends in the same state in jsdom, under golf verify, and when watched", async () => {
  const { project, page, game, shows } = await open();
  project.write({ "replays/play.json": { version: 1, frames: 2 } });
  const kept = project.read("replays/play.json");
  const title = () => game.locator("html").evaluate(() => document.title);

  await page.getByRole("button", { name: "Record" }).click();
  await expect.poll(title, PATIENT).toMatch(/state/);
  await game.getByText("Board").click({ position: { x: 33, y: 5 } });
  await page.keyboard.press("ArrowLeft", { delay: 50 });
  await game.getByText("hello").click({ delay: 50 });
  await page.keyboard.press("Shift+Q");
  await page.keyboard.press("Alt+R");
  await page.getByLabel("Save as").waitFor();
  const ending = await title();
  await page.keyboard.press("Enter");
  await shows(page.locator("#message"), "Saved replays/play-2.json. golf build will replay it.");
  expect(project.read("replays/play.json")).toBe(kept);

  const replay = parseReplay(project.read("replays/play-2.json"), "play-2.json");
  expect(replay.events.map(([, type]) => type)).toEqual(expect.arrayContaining(["keydown", "mousedown", "mouseup"]));
  const readable = await (await page.request.get(new URL("readable/", page.url()).href)).text();
  const { lines } = await watch(readable, replay);
  expect(lines).toContain(`title "${ending}"`);

  // Only a run that comes to the same state can tell these two pages apart.
  const trap = `<script>requestAnimationFrame(function look() {
    if (document.title == "${ending}") console.log("reached"); requestAnimationFrame(look) })</script>`;
  project.write({ "a.html": readable, "b.html": readable + trap });
  const { status, stdout } = project.golf("verify", "a.html", "b.html", "--replay", "replays/play-2.json");
  expect([status, stdout]).toEqual([1, expect.stringContaining("reached")]);

  await page.getByRole("button", { name: "Watch" }).click();
  await shows(page.locator("#clock"), `frame ${replay.frames - 1} of ${replay.frames - 1}`);
  await expect.poll(title, PATIENT).toBe(ending);
});
