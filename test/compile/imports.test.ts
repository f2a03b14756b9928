// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings hold programs.
import { realpathSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";
import { Assets } from "../../src/compile/assets/index";
import { link } from "../../src/compile/link";
import { typeCheck } from "../../src/compile/type-check";
import { Project } from "../temporary-project";
import { image, NOISE } from "./asset-files";

/** Checks, links and runs the first file, as a page's module script. */
async function run(files, { define, rootsOf, isPage = true } = {}) {
  const root = realpathSync(new Project(files, "my gäme #1").root);
  const assets = new Assets({ root, hasMembers: true });
  const roots = rootsOf?.(root) ?? [{ file: `${root}/${Object.keys(files)[0]}` }];
  typeCheck(roots, undefined, { assets, define });
  const linked = await link(isPage ? roots : roots[0], { assets, define });
  const { code } = await assets.takeNamed(linked.map);
  await assets.finish();
  const logs = [];
  class Worker {
    constructor(url) {
      logs.push(String(url));
    }
  }
  await runInNewContext(code, {
    console: { log: (...all) => logs.push(...all) },
    URL,
    Worker,
    location: "http://g/x/",
  });
  return { ...linked, root, assets, logs, code };
}

test("imports give URLs and texts, with types, and an unused one costs nothing", async () => {
  const { logs, assets, inputs, root } = await run({
    "src/main.ts": `/// <reference types="vite/client" />
import small from "./a.PNG"; import large from "/src/b.jpg"; import unused from "./c.jpg";
import raw from "./d.json?raw"; import url from "./d.json?url"; import inline from "./b.jpg?inline";
import css from "./e.css?inline"; import text from "./e.css"; import { two } from "/src/two";
const all: string[] = [small, large, raw, url, inline.slice(0, 15), css, text, two]; console.log(...all);
export const never = () => unused;`,
    "src/a.PNG": image(),
    "src/b.jpg": NOISE,
    "src/c.jpg": NOISE,
    "src/d.json": "[ 1 ]",
    "src/e.css": "p { top: 0px }",
    "src/two.ts": 'export const two = "2";',
  });
  const png = expect.stringMatching(/^data:image\/png;base64,/);
  expect(logs).toEqual([
    png,
    "a",
    "[ 1 ]",
    "data:application/json,[1]",
    "data:image/jpeg",
    "p{top:0}",
    "p { top: 0px }",
    "2",
  ]);
  expect([[...assets.members.keys()], assets.styles, assets.warnings]).toEqual([["a"], [], []]);
  expect(inputs).toContain(`${root}/src/d.json`);
});

test("an SVG is its text, except on a page of a Vite project", async () => {
  const files = { "main.js": 'import a from "./a.svg"; console.log(a)', "a.svg": "<svg />" };
  const vite = { ...files, "vite.config.js": "" };
  const results = [await run(files), await run(vite, { isPage: false }), await run(vite)];
  expect(results.flatMap(({ logs }) => logs)).toEqual(["<svg />", "<svg />", "data:image/svg+xml,%3Csvg/%3E"]);
});

test("bare imports of sheets apply them in the order in which modules run", async () => {
  const { assets } = await run({
    "main.ts": 'import "./b.css"; import "kit"; import "./a.css"; import "./b.css";',
    "a.css": "a { top: 0 }",
    "b.css": "b { top: 0 }",
    "node_modules/kit/index.js": 'import "./k.css";',
    "node_modules/kit/k.css": "i { top: 0; background: url(k.png) }",
    "node_modules/kit/k.png": image(),
  });
  expect(assets.styles).toEqual(["b{top:0}", expect.stringMatching(/^i\{top:0;background:url\(data:/), "a{top:0}"]);
});

test("new URL with import.meta.url finds files from the module's folder", async () => {
  const { logs, assets } = await run({
    "src/main.js": `{ const location = 1, n = console.n ?? 2;
console.log(new URL("./b.jpg", import.meta.url).href, new URL("t.txt", import.meta.url).href);
console.log(new URL(\`./art/\${n}.png\`, import.meta.url).href, location); }`,
    "src/b.jpg": NOISE,
    "src/t.txt": "t",
    "src/art/2.png": "",
  });
  expect(logs).toEqual(["http://g/x/a", "data:text/plain,t", "http://g/x/src/art/2.png", 1]);
  expect([...assets.members.keys()]).toEqual(["a", "src/art/2.png"]);
});

test("a worker is linked into a member of its own", async () => {
  const { logs, assets } = await run({
    "main.ts":
      'import Start from "./w?worker"; new Start(); new Worker(new URL("./w.ts", import.meta.url), { type: "module" });',
    "w.ts": 'import { n } from "./n"; postMessage(n as number);',
    "n.ts": "export const n = 7;",
  });
  expect(logs).toEqual(["a.js", "http://g/x/a.js"]);
  const postMessage = vi.fn();
  runInNewContext(assets.members.get("a.js").toString(), { postMessage });
  expect(postMessage.mock.calls).toEqual([[7]]);
});

test("import.meta.env has the VITE_ variables of the project's files, and define fills in names", async () => {
  vi.stubEnv("VITE_OUTER", "secret");
  const files = {
    "main.ts": `const { env } = { env: import.meta.env };
if (import.meta.hot) import.meta.hot.accept();
console.log(JSON.stringify(env), import.meta.env.DEV, import.meta.env.VITE_OUTER, SPEED * 2, NAME);`,
    ".env": "\uFEFFVITE_A=1\r\nKEY=secret\r\nVITE_B=${VITE_A}$VITE_OUTER\\$x",
    ".env.production": 'VITE_A="2"',
    ".env.development": "VITE_A=3",
  };
  const { logs, code } = await run(files, { define: { SPEED: 4, NAME: '"n"' } });
  vi.unstubAllEnvs();
  const env = { BASE_URL: "./", DEV: false, MODE: "production", PROD: true, SSR: false, VITE_A: "2", VITE_B: "2$x" };
  expect([JSON.parse(logs[0]), ...logs.slice(1)]).toEqual([env, false, undefined, 8, "n"]);
  expect(code).not.toContain("secret");
});

test("several roots share their modules, may await, and keep their places in the page", async () => {
  const script = 'import { next } from "./count.js";\nconsole.log(await next())';
  const text = `<p>\n<script type=module>${script}</script>`;
  const range = { start: text.indexOf(script), end: text.indexOf("</script>") };
  const files = { "index.html": text, "b.js": script, "count.js": "let n = 0; export const next = async () => ++n;" };
  const rootsOf = (root) => [{ file: `${root}/index.html`, text, range }, { file: `${root}/b.js` }];
  const { logs, map, root } = await run(files, { rootsOf });
  expect(logs).toEqual([1, 2]);
  expect(map.placeAt(map.code.indexOf("console"))).toMatchObject({ file: `${root}/index.html`, line: 3, column: 1 });
});

test("paths and settings come from the tsconfig that a solution refers to, and own declarations win", async () => {
  const { logs } = await run({
    "src/main.ts":
      'import { n } from "@/n"; import a from "@/a.bin"; const f = (x) => x; const b: "own" = a; console.log(f(n));',
    "src/n.ts": "export const n = 1;",
    "src/a.bin": "",
    "src/own.d.ts": 'declare module "*.bin" { const url: "own"; export default url; }',
    "tsconfig.json": { files: [], references: [{ path: "./tsconfig.app.json" }] },
    "tsconfig.app.json": { compilerOptions: { strict: false, paths: { "@/*": ["./src/*"] } }, include: ["src"] },
  });
  expect(logs).toEqual([1]);
});

test.each([
  [{ "main.ts": "const n: number = import.meta.env.MODE;" }, /TS2322.*--no-type-check.*"typeCheck"/s],
  [{ "main.js": '\nimport "./a.scss";', "a.scss": "" }, /a\.scss.*plain CSS.*golf\/vite/s],
  [{ "main.js": 'import a from "./a.xyz"; alert(a)', "a.xyz": "" }, /main\.js:1:15.*\?raw/s],
  [{ "main.js": 'alert(import.meta.glob("./*.png"))' }, /main\.js:1:7.*import\.meta\.glob/s],
])("explains %j", async (files, message) => {
  await expect(run(files)).rejects.toThrow(message);
});
