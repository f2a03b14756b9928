import { expect, test } from "vitest";
import { linkReadable } from "../../src/dev/readable.js";
import { build, check, exitStatus, verify } from "../../src/index.js";
import { loadConfig } from "../../src/project/config.js";
import { Project } from "../temporary-project";

const INK = `const INK = "#264653";\n`;
const GAME = `const g = document.getElementById("c").getContext("2d");
let x = 0;
function frame() {
  g.fillStyle = INK;
  g.fillRect(x++ % 99, Math.random() * 2 * Math.PI, 9, 9);
  if (x < 0) g.fillText("never", 0, 9);
  requestAnimationFrame(frame);
}
frame();
`;
const config = (source: string, more = {}) => ({
  "golf.config.json": { entries: { game: { source, assume: ["contest"], effort: "quick", browser: false, ...more } } },
});

test.each([
  ["a module", { ...config("game.mjs"), "game.mjs": INK + GAME }],
  ["a classic script", { ...config("game.js"), "game.js": INK + GAME }],
  [
    "a page's scripts",
    {
      ...config("index.html"),
      "index.html": `<canvas id=c></canvas>\r\n<script>\r\n${INK}</script><script src=game.js></script>`,
      "game.js": GAME,
    },
  ],
  [
    "a page's modules",
    {
      ...config("index.html"),
      "index.html": "<canvas id=c></canvas><script type=module src=game.js></script>",
      "ink.js": `export ${INK}`,
      "game.js": `import { INK } from "./ink.js";${GAME}`,
    },
  ],
])("%s and its reference get the same trades", async (_, files) => {
  const project = new Project(files);
  const cwd = project.root;
  const [built] = await build({ cwd, fallback: false, keep: "stages" });
  const [entry] = loadConfig(cwd);

  expect(built.verdict?.kind).toBe("same");
  expect(project.read("stages/game.stage1-linked.js")).toMatch(/#245".*6\.28.*setInterval/s);
  // The source maps have moved with the code, so the line that never ran is still known.
  expect(Object.values(built.verdict?.coverage?.unreplayed ?? {})).toEqual([[entry.source.endsWith("html") ? 6 : 7]]);
  expect(exitStatus(await check({ cwd }))).toBe(0);
  const options = { cwd, effort: "quick", browser: false } as const;
  expect((await verify(entry.source, project.path("golfed/game.html"), options)).status).toBe(0);
  expect((await verify(entry.source, project.path("golfed/game.html"), { ...options, assume: [] })).status).toBe(1);
  const { site } = await linkReadable(entry);
  expect([site.bytes, ...Object.values(site.files ?? {})].map((bytes) => Buffer.from(bytes)).join()).toContain(
    '"#245"',
  );
});

test("replay still finds a pass that changes a program with trades", async () => {
  const liar = `${INK + GAME}g.fillText(Math.trunc(1e10 + Math.random() * 9), 0, 50);`;
  const project = new Project({ ...config("game.js", { assume: ["contest", "int32"] }), "game.js": liar });
  const [built] = await build({ cwd: project.root });

  expect(built.without).toEqual(["arithmetic"]);
  expect(built.warnings.join()).toContain('without the assumption "int32"');
});

test("the build says what each trade would save", async () => {
  const project = new Project({ "game.js": INK + GAME });
  const [{ savings }] = await build({ cwd: project.root, entries: ["game.js"], effort: "quick", verify: false });

  expect(Object.keys(savings)).toEqual(expect.arrayContaining(["frame-timer", "near-colours"]));
  expect(savings["near-css"]).toBeUndefined();
});
