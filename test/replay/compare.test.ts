import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { comparePages, generateReplays } from "../../src/replay/index.js";
import { confinement } from "../../src/replay/process/confine.js";
import { Runner } from "../../src/replay/process/runner.js";
import { page, replay } from "./helpers.js";

const GAME = `<canvas id=c><script>x=0;onkeydown=e=>{if(e.key=="ArrowRight")x+=5};
  (f=t=>{c.width|=0;c.getContext("2d").fillRect(x,0,9,9);requestAnimationFrame(f)})()</script>`;

const compare = (a, b, replays = [replay(5)], options = {}) =>
  comparePages(page("a", a), page("b", b), replays, options);
const later = (code) => `a<script>setTimeout(async()=>{${code}},40)</script>`;

describe("verdicts", () => {
  test("another spelling is the same, and progress reaches its total", async () => {
    const progress = [];
    const replays = [
      replay(9, [
        [2, "keydown", "ArrowRight"],
        [3, "click", 9, 9],
      ]),
      replay(3),
    ];
    const golfed = GAME.replace('e.key=="ArrowRight"', "e.which==39");
    const verdict = await compare(GAME, golfed, replays, { onProgress: (...step) => progress.push(step) });
    expect(verdict).toEqual({ kind: "same", replays: 2, frames: 12, clicks: 1 });
    expect(progress.at(-1)).toEqual([14, 14]);
  });

  test("generated input finds a changed constant, and both paints are shown", async () => {
    expect(await compare(GAME, GAME.replace("x+=5", "x+=6"), generateReplays(0))).toMatchObject({
      kind: "different",
      message: [
        'b differs from a in replay "generated tour" at frame 26. Shrunk to 1 input, it differs at frame 1:',
        "  a: paint 1: fill rectangle from 5,0 to 14,9 with #000000",
        "  b: paint 1: fill rectangle from 6,0 to 15,9 with #000000",
        "  made at a:2",
        '  after the input [1,"keydown","ArrowRight"]',
      ].join("\n"),
    });
  });

  test("a mismatch in the DOM names the click and shows both rows", async () => {
    const counter = (step) => `<button onclick="this.innerText-=${step}">3</button>`;
    const clicks = replay(3, [
      [1, "button", 0, 0],
      [2, "button", 0, 0],
    ]);
    const { message } = await compare(counter("1"), counter("(n=-~self.n)"), [clicks]);
    expect(message).toMatch(
      /at click 2 \[2,"button",0,0\] before frame 2:\n {2}a: row 0: \[1\]\n {2}b: row 0: \[0\]\n/,
    );
  });

  test.each([
    [
      "a rejected promise",
      later(""),
      later("throw Error('oops')"),
      "different",
      /frame 3:\n {2}a: \(nothing more\)\n {2}b: uncaught Error: oops/,
    ],
    ["a lost name", later(""), later("player.x++"), "different", /b: uncaught ReferenceError: player/],
    ["an unknown API", later("new Gyroscope"), later("new Gyroscope"), "unjudged", /a uses .*Gyroscope/],
    ["nothing shown", "<canvas></canvas>", "<canvas></canvas>", "unjudged", /Nothing was observed/],
    [
      "a crash at load",
      "a<script>q()</script>",
      "a<script>q()</script>",
      "unjudged",
      /a crashed at load: ReferenceError/,
    ],
    ["an API on one side", later(""), later("indexedDB.open(1)"), "unjudged", /b uses .* frame 3: indexedDB/],
    ["an API on both", later("new Worker"), later("new Worker"), "unjudged", /a uses .*: Worker/],
  ])("%s", async (_, a, b, kind, message) => {
    expect(await compare(a, b)).toMatchObject({ kind, message: expect.stringMatching(message) });
  });

  test("a replay that asks for a missing button is not a pass", async () => {
    const verdict = await compare("a", "a", [replay(2, [[1, "button", 3, 4]])]);
    expect(verdict).toMatchObject({
      kind: "unjudged",
      message: expect.stringContaining("no button at row 3, column 4"),
    });
  });
});

describe("runaway pages", () => {
  test("an endless loop in the second page, or endless microtasks in the first, leave no verdict", async () => {
    const options = { stallSeconds: 1 };
    const verdicts = await Promise.all([
      compare(later(""), later("for(;;);"), undefined, options),
      compare(later("for(;;)await 0"), later(""), undefined, options),
    ]);
    expect(verdicts).toMatchObject([
      {
        kind: "unjudged",
        onlySecondHung: true,
        message: 'b ran out of time (1 s of processor time on one step) in replay "test" at frame 3.',
      },
      {
        kind: "unjudged",
        message: 'a ran out of time (1 s of processor time on one step) in replay "test" at frame 3.',
      },
    ]);
  });

  test("runaway memory ends only the child", async () => {
    const verdict = await compare(later(""), later("for(a=[];;)a.push(Array(1e6).fill(.5))"), undefined, {
      stallSeconds: 120,
    });
    expect(verdict).toMatchObject({
      kind: "different",
      message: expect.stringMatching(/b ran out of memory.* frame 3/),
    });
  });
});

describe("confinement", () => {
  test("a page has its own eval and handlers, but nothing of Node's", async () => {
    const script = `console.log(eval('1+1'),typeof process,typeof require);setTimeout.constructor('return 1')`;
    const runner = new Runner();
    const { report } = await runner.run({
      bytes: Buffer.from(`<body onload="${script}">`),
      replay: replay(),
      explain: 0,
    });
    runner.close();
    expect(report.lines.slice(0, 2)).toEqual([
      "console.log 2 undefined undefined",
      expect.stringContaining("EvalError"),
    ]);
  });

  test("the child's options keep it from the project's own files", async () => {
    const read = `require("fs").readFileSync(${JSON.stringify(import.meta.filename)})`;
    const run = promisify(execFile)(process.execPath, [...confinement(), "-e", read]);
    await expect(run).rejects.toThrow("ERR_ACCESS_DENIED");
  });
});
