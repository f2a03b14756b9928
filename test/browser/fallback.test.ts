import { expect, onTestFinished, test } from "vitest";
import { BrowserJudge } from "../../src/replay/chromium/compare.js";
import { verifyPages } from "../../src/replay/index.js";
import { page, replay } from "../replay/helpers.js";
import { AUTHORED, packed, png } from "../replay/sites.js";
import { Project } from "../temporary-project.js";

const verify = (a, b) => verifyPages(a, b, { effort: "quick", budgetSeconds: 1, screenshots: new Project().root });

test("Chromium serves a project's files, and all has loaded by frame 0", async () => {
  const judge = await BrowserJudge.launch();
  onTestFinished(() => judge.close());
  const compare = (entry) => judge.compare(AUTHORED, entry, [replay(2)], { screenshots: new Project().root });
  expect(await compare(packed())).toMatchObject({ kind: "same" });
  expect(await compare(packed({ sprite: png(2, 99) }))).toMatchObject({ kind: "different" });
});

test("modules that import go to Chromium, which measures coverage", async () => {
  const modules = page("a", "<script type=module src=main.js></script>", {
    "main.js": 'import("./show.js").then(({ show }) => show(1));',
    "show.js": "export function show(n) {\n  document.title = n;\n  if (n > 1)\n    alert(n);\n}",
  });
  const { verdict, jsdom } = await verify(modules, page("b", "<title>1</title>"));
  expect([verdict.kind, verdict.judge, jsdom.kind]).toEqual(["same", "Chromium", "unjudged"]);
  expect(verdict.coverage).toMatchObject({ ran: 5, total: 6, unreplayed: { "show.js": [4] } });
});

test("Chromium generates input", async () => {
  const game = (text) => page("a", `<script>indexedDB; onkeydown = () => document.title = "${text}"</script>`);
  const { verdict } = await verifyPages(game("x"), game("y"), { screenshots: new Project().root });
  expect(verdict).toMatchObject({ kind: "different", judge: "Chromium" });
});

test("Chromium decides whether a project's styles look the same in other words", async () => {
  const styled = (css) => page("a", `<style>p{${css}}</style><p>Hi`, {});
  const kindOf = async (css) => (await verify(styled("font-weight:bold;width:1in"), styled(css))).verdict.kind;
  expect([await kindOf("font-weight:700;width:96px"), await kindOf("width:96px")]).toEqual(["same", "different"]);
});

test("jsdom goes on once Chromium has cleared the style sheets, and finds what differs later", async () => {
  const game = (width, text) =>
    page("a", `<style>p{width:${width}}</style><p>Hi<script>setTimeout(() => console.log(${text}), 9000)</script>`, {});
  const { verdict } = await verifyPages(game("1in", 1), game("96px", 2), { effort: "quick" });
  expect(verdict).toMatchObject({ kind: "different", judge: "jsdom", message: expect.stringContaining("console.log") });
});

test("shaders are compiled in Chromium, and one that fails to link is reported", async () => {
  const shaded = (declaration) =>
    page(
      "a",
      `<canvas id=c></canvas><script>g = c.getContext("webgl"); p = g.createProgram();
      ["void main() { gl_PointSize = 9.; gl_Position = vec4(0, 0, 0, 1); }",
       "void main() { lowp vec4 ${declaration} = vec4(1, 0, 0, 1); gl_FragColor = ${declaration}; }"].forEach((code, i) => {
        g.shaderSource(s = g.createShader(35633 - i), code); g.compileShader(s); g.attachShader(p, s) });
      g.linkProgram(p); g.useProgram(p); g.drawArrays(0, 0, 1)</script>`,
    );
  const judged = async (a, b) => (await verify(shaded(a), shaded(b))).verdict;
  expect(await judged("red", "r")).toMatchObject({ kind: "same", judge: "jsdom", checkedInBrowser: ["shaders"] });
  // GLSL reserves names that begin with webgl_, which jsdom does not know.
  const message = expect.stringMatching(/a shader failed to link: ERROR/);
  expect(await judged("red", "webgl_r")).toMatchObject({ kind: "different", judge: "Chromium", message });
  expect(await judged("webgl_r", "webgl_r")).toMatchObject({ kind: "unjudged", message });
});

test("build and check take a browser from the config or the command line, and say who judged", () => {
  const entry = { source: "main.js", effort: "quick", browser: true, replaySeconds: 1 };
  const project = new Project({ "golf.config.json": { entries: { hi: entry } }, "main.js": 'document.write("Hi")' });
  expect(project.golf("build")).toMatchObject({ status: 0, stdout: expect.stringContaining("same in Chromium on") });
  expect(project.golf("check", "--no-browser").stdout).toContain("replay: same on");
});
