import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { PNG } from "pngjs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BrowserJudge } from "../../src/replay/chromium/compare.js";
import { Project } from "../temporary-project.js";

let judge: BrowserJudge;
beforeAll(async () => {
  judge = await BrowserJudge.launch();
});
afterAll(() => judge?.close());

const script = (code) => `<canvas id=c width=60 height=40></canvas><script>${code}</script>`;
const painting = (code) => script(`x = c.getContext("2d"); ${code}`);

function compare(a, b, { frames = 6, events = [], ...options } = {}) {
  const [expected, actual] = Object.entries({ a, b }).map(([label, html]) => ({ label, bytes: Buffer.from(html) }));
  const replay = { name: "test", frames, seed: 7, window: [120, 90], events };
  return judge.compare(expected, actual, [replay], { screenshots: new Project().root, ...options });
}

test("the same pixels are the same, however they were made, under one clock and seed", async () => {
  const moving = (paint) =>
    painting(
      `setInterval(() => { let n = Math.random() * 30 + Date.now() % 9 + performance.now() % 5 | 0; ${paint} }, 9)`,
    );
  const halves = "x.fillRect(n, 0, 4, 9); x.fillRect(n + 4, 0, 5, 9)";
  expect(await compare(moving("x.fillRect(n, 0, 9, 9)"), moving(halves))).toMatchObject({ kind: "same", frames: 6 });
});

test("one pixel in one frame is a difference, shown in three pictures", async () => {
  const blink = (frame) =>
    painting(`n = 0; (f = () => { c.width = 60; x.fillRect(9, 9, 9, 9);
      if (n++ == ${frame}) x.fillRect(2, 3, 1, 1); requestAnimationFrame(f) })()`);
  const { message, screenshots } = await compare(blink(-1), blink(3));
  expect(message).toMatch(/b differs from a in replay "test" at frame 3:\n {2}1 pixel differs/);
  const pixel = (file) => [
    ...PNG.sync
      .read(readFileSync(file))
      .data.subarray((11 * 120 + 10) * 4)
      .subarray(0, 3),
  ];
  expect(Object.values(screenshots).map(pixel)).toEqual([
    [255, 255, 255],
    [0, 0, 0],
    [255, 0, 0],
  ]);
});

test("a transition counts unless it starts during loading, where that is a matter of chance", async () => {
  const fading = (when, drawn) => `<p id=p style="transition:9s;background:red">Text<script>
    ${when}(() => { p.style.transition = "${drawn ? "9s" : "none"}"; p.offsetWidth; p.style.opacity = 0.2 }, 30)</script>`;
  const [atOnce, later] = ["(f => f())", "setTimeout"];
  expect((await compare(fading(atOnce, true), fading(atOnce, false))).kind).toBe("same");
  expect((await compare(fading(later, true), fading(later, false))).kind).toBe("different");
});

test("input reaches the page, and a change of style below the window's edge is seen", async () => {
  const page = (colour) => `<button onclick="p.style.color = innerWidth == 99 && '${colour}'">Go</button>
    <p id=p style=margin-top:200px>Text`;
  const events = [
    [1, "resize", 99, 80],
    [2, "button", 0, 0],
  ];
  expect((await compare(page("red"), page("blue"), { events })).message).toContain("at click 1");
});

test("WebGL is compared by what it shows, and is wiped between frames", async () => {
  const page = (wipe, red) =>
    script(`g = c.getContext("webgl"); g.enable(g.SCISSOR_TEST); n = 0;
      (f = () => { ${wipe}; g.scissor(n * 9, 0, 9, 9); g.clearColor(++n == 4 ? ${red} : 1, 0, 0, 1); g.clear(16384);
        requestAnimationFrame(f) })()`);
  const wipe = "g.scissor(0, 0, 60, 40); g.clearColor(0, 0, 0, 0); g.clear(16384)";
  expect((await compare(page(wipe, 1), page("", 0.9))).message).toContain("at frame 3");
});

test("sound is compared by what is heard", async () => {
  const page = (setUp, pitch) =>
    script(
      `a = new AudioContext; o = a.createOscillator(); ${setUp}; setTimeout(() => o.frequency.value = ${pitch}, 60)`,
    );
  const [a, b] = [page("o.connect(a.destination); o.start()", 440), page("o.start(0); o.connect(a.destination)", 445)];
  expect((await compare(a, b)).message).toMatch(/at frame 4:\n {2}a: sound at level 0\.7/);
});

test.each([
  ["alert(5)", 'alert "5"'],
  ["location.reload()", "navigation to"],
])("%s is noticed", async (code, text) => {
  const { message } = await compare(`Hi${script("")}`, `Hi${script(`setTimeout(() => { ${code} }, 20)`)}`);
  expect(message).toContain(`at frame 2:\n  a: (nothing more)\n  b: ${text}`);
});

test("animations follow the clock, and so do their events", async () => {
  const page = (code) => `<style>@keyframes a { to { margin: 30px } } p { animation: a 60ms }</style>
    <p onanimationend="${code}">Hi`;
  expect((await compare(page("null.x"), page(""))).message).toContain("at frame 4:\n  a: uncaught TypeError");
  expect(await compare(page("null.x"), page("null.y"))).toMatchObject({ kind: "unjudged" });
});

test("golf verify --browser judges by pixels, and saves what shows a difference", () => {
  const page = (colour) => `<p style=color:${colour}>Hi`;
  const project = new Project({ "a.html": page("red"), "b.html": page("blue") }, "my folder");
  const { status, stdout } = project.golf("verify", "a.html", "b.html", "--browser");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/pixels differ.*different in Chromium.*jsdom agrees/s)]);
  expect(readdirSync(project.root).map((file) => file.replace(/-\w+/, ""))).toEqual([
    "a.html",
    "b.html",
    "mismatch.actual.png",
    "mismatch.difference.png",
    "mismatch.expected.png",
    "mismatch.json",
  ]);
});

test("a page that fetches its own code has run it by frame 0", async () => {
  const code = "c.getContext`2d`.fillRect(0,0,9,9)";
  const loader = script(`fetch\`\`.then((r) => r.text()).then((text) => eval(text.split("|").pop()))`);
  expect((await compare(script(code), `${loader}<!--|${code}`)).kind).toBe("same");
});

test("a saved picture and a refused socket arrive at a fixed step", async () => {
  const later = `c.toBlob((blob) => console.log(URL.createObjectURL(blob)));
    new WebSocket("wss://golf.invalid").onerror = () => document.title = "offline"`;
  const [a, b] = [later, 'console.log(URL.createObjectURL(new Blob)); document.title = "offline"'].map(script);
  expect(await compare(a, b, { frames: 1 })).toMatchObject({ kind: "same" });
});

test("blank pages, and a first page that crashes, cannot be judged", async () => {
  expect((await compare(script(""), script(""), { frames: 2 })).message).toContain("Nothing was observed");
  expect(await compare(script("oops"), script("oops"))).toMatchObject({
    kind: "unjudged",
    message: expect.stringContaining("oops"),
  });
});

test("a hung page ends with a message", async () => {
  const verdict = await compare(`Hi${script("")}`, `Hi${script("setTimeout(() => { for (;;); }, 20)")}`, {
    stallSeconds: 4,
  });
  expect(verdict).toMatchObject({
    kind: "unjudged",
    onlySecondHung: true,
    replay: { frames: 3 },
    message: 'In Chromium, b ran out of time (4 s of processor time on one step) in replay "test" at frame 2.',
  });
});

test("pages have no network", async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  // Reading the stream holds frame 0 until the socket has failed.
  const page = script(`new Image().src = "http://${host}/";
    new Response(new ReadableStream({ start: (stream) => void (new WebSocket("ws://${host}").onclose = () => stream.close()) })).text();
    fetch("http://${host}/", { mode: "no-cors" }).catch(() => console.log("refused"))`);
  const verdict = await compare(page, script('console.log("refused")'));
  server.close();
  expect([verdict.kind, connections]).toEqual(["same", 0]);
});
