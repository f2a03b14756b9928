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
