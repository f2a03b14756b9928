import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { build, dev, report } from "../../src/index.js";
import { GAME } from "../cli/game.js";
import { Project } from "../temporary-project.js";

const REPLAY = JSON.stringify({ version: 2, frames: 3 });

async function serve(project, options = {}) {
  let state = null;
  const onState = (next) => {
    state = next;
  };
  const server = await dev({ cwd: project.root, onState, ...options });
  onTestFinished(() => server.close());
  const { hostname, port, pathname: base, origin } = new URL(server.url);
  /** Unlike `fetch`, this sends paths and headers exactly as they are given. */
  const send = (path, { body, ...headers } = {}) =>
    new Promise((resolve, reject) => {
      request({ hostname, port, path, method: body ? "POST" : "GET", headers }, async (response) =>
        resolve({ status: response.statusCode, text: await text(response) }),
      )
        .on("error", reject)
        .end(body);
    });
  const until = (holds) => vi.waitUntil(() => holds(state) && state, { timeout: 120_000, interval: 10 });
  return { hostname, port, base, origin, send, until };
}

test("other pages can neither read nor write, and no path leads to the disk", async () => {
  const project = new Project({ ...GAME, "secret.json": { version: 1, frames: 1 } });
  const { hostname, port, base, origin, send } = await serve(project);
  const status = async (...args) => (await send(...args)).status;
  expect(hostname).toBe("127.0.0.1");
  expect(await status(`${base}readable/`)).toBe(200);
  expect(await status(`${base}replay?name=src/replays/step.json`)).toBe(200);

  for (const path of ["/", "/readable", `/${"x".repeat(base.length - 2)}/readable`])
    expect(await status(path)).toBe(403);
  expect(await status(`${base}readable/`, { host: `other.invalid:${port}` })).toBe(403);
  expect(await status(`${base}readable/`, { origin: "http://other.invalid" })).toBe(403);
  for (const path of ["src/main.ts", "../golf.config.json", "constructor"]) expect(await status(base + path)).toBe(404);
  expect(await status(`${base}replay?name=secret.json`)).toBe(400);

  const save = (name, sent) => status(`${base}replay?name=${encodeURIComponent(name)}`, { body: REPLAY, ...sent });
  for (const other of [{}, { origin: "null" }, { origin: "http://127.0.0.1:1" }])
    expect(await save("a", other)).toBe(403);
  for (const name of ["../a", "a/b", "a\\b", "", "nul"]) expect(await save(name, { origin })).toBe(400);
  expect(await save("a", { origin, body: "{}" })).toBe(400);
  expect(await save("a", { origin, "content-length": 2 ** 30 })).toBe(413);
  expect(readdirSync(project.path("src/replays"))).toEqual(["step.json"]);
  expect(await save("a", { origin })).toBe(200);
  expect(existsSync(project.path("src/replays/a.json"))).toBe(true);

  const listen = (path, from) => once(new WebSocket(`ws://${hostname}:${port}${path}`, { origin: from }), "message");
  expect(JSON.parse((await listen(`${base}state`, origin))[0]).replays).toContain("src/replays/a.json");
  await expect(listen(`${base}state`, "http://other.invalid")).rejects.toThrow();
  await expect(listen("/state", origin)).rejects.toThrow();

  await expect(dev({ cwd: project.root, port: Number(port) })).rejects.toThrow(`Port ${port} is in use.`);
  await expect(dev({ cwd: project.root, entry: "circle" })).rejects.toThrow('no entry named "circle"');
});

test("a page is served with its own files, and with no others", async () => {
  const project = new Project({
    "index.html": '<link rel=stylesheet href="/my style.css"><p>Hello<script src=game.js></script>',
    "my style.css": "p { color: red }",
    "game.js": "alert(1)",
    "notes.txt": "private",
  });
  const { base, origin, send } = await serve(project, { entry: "index.html" });
  const status = async (...args) => (await send(...args)).status;
  expect((await send(`${base}readable/my%20style.css`)).text).toBe("p { color: red }");
  for (const path of ["notes.txt", "../notes.txt", "%2e%2e/notes.txt", "constructor", "%"])
    expect(await status(`${base}readable/${path}`)).toBe(404);

  expect(await status("/game.js", { referer: `${origin}${base}readable/` })).toBe(307);
  for (const referer of [`${origin}/readable/`, `http://other.invalid${base}readable/`])
    expect(await status("/game.js", { referer })).toBe(403);
});

test("starts from the saved search, and follows the config, new imports and types", async () => {
  const project = new Project({ ...GAME, "types/step.ts": "export type Step = number;" });
  project.edit(
    "src/rules.ts",
    "export const STEP",
    'import type { Step } from "../types/step";\nexport const STEP: Step',
  );
  const [built] = await build({ cwd: project.root, verify: false });
  const { base, send, until } = await serve(project);
  expect((await until(({ packed }) => packed)).packed).toEqual({ size: built.size, isFinal: true });
  expect((await send(`${base}packed/`)).text).toBe(project.read("golfed/square.html").replace("\uFEFF", ""));
  expect((await send(`${base}readable/`)).text).toContain("sourceMappingURL=data:");

  const problem = async () => (await until(({ problems }) => problems.length > 0)).problems[0];
  const mended = () => until(({ problems, isCurrent }) => problems.length === 0 && isCurrent);
  project.edit("types/step.ts", "number", "string");
  expect(await problem()).toMatchObject({ place: { line: 8 }, excerpt: expect.stringContaining("x += STEP") });
  project.edit("types/step.ts", "string", "number");
  await mended();

  project.edit("src/main.ts", "let x", 'import "./later/title";\nlet x');
  expect((await problem()).cause).toContain("later/title");
  project.write({ "src/later/title.ts": 'document.title = "Falling";' });
  expect((await mended()).packed.change).toBeGreaterThan(0);

  project.edit("golf.config.json", "900", '"all"');
  expect((await problem()).place.file).toMatch(/golf\.config\.json$/);
  project.edit("golf.config.json", '"all"', "100");
  expect((await mended()).budget).toBe(100);
});

test("the frame's script goes after a shim's doctype, and only into the frame", async () => {
  const project = new Project({ "box.js": "c.fillRect(1, 2, 30, 40)" });
  const { base, send } = await serve(project, { entry: "box.js", target: "js1024" });
  const framed = await send(`${base}readable/`, { "sec-fetch-dest": "iframe" });
  expect(framed.text).toMatch(/^<!doctype html><script src="\.\.\/guest.js">/i);
  expect((await send(`${base}readable/`)).text).toBe(framed.text.replace('<script src="../guest.js"></script>', ""));
});

test("outlives a bad regular expression, which only the linked code shows", async () => {
  const project = new Project({ "box.ts": "console.log(1);\nconsole.log(/(a/);" });
  const { until } = await serve(project, { entry: "box.ts", effort: "quick" });
  const [problem] = (await until(({ problems }) => problems.length > 0)).problems;
  expect(problem).toMatchObject({ place: { line: 2 }, cause: expect.stringContaining("Invalid regular expression") });
  project.edit("box.ts", "(a", "a");
  expect((await until(({ isCurrent }) => isCurrent)).problems).toEqual([]);
});

test("a long program gets its size, also when a save ends the search of the one before", async () => {
  const program = (word) => `console.log("${word}", "${"ab".repeat(16_000)}");`;
  const project = new Project({ "main.js": program("one") });
  const { until } = await serve(project, { entry: "main.js", packer: "none", effort: "max" });
  const { packed } = await until((state) => state.packed);
  project.write({ "main.js": program("one more") });
  const next = await until((state) => state.packed.size !== packed.size);
  expect(next.packed.size).toBe(packed.size + " more".length);
});

test("the page and a first report choose values for tagged constants, as a build does", async () => {
  const source = '/** @golf "Over" */\nconst ENDING = "That was the very last of your lives";\nalert(ENDING);';
  const project = new Project({ "main.ts": source });
  const options = { cwd: project.root, entries: ["main.ts"], effort: "quick", verify: false };
  const [reported] = await report(options);
  const { until } = await serve(project, { entry: "main.ts", effort: "quick" });
  const { packed } = await until((state) => state.packed?.isFinal);
  const [built] = await build(options);

  expect(project.read("golfed/main.html")).toContain("Over");
  expect([reported.size, packed.size]).toEqual([built.size, built.size]);
});
