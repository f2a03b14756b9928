import { cpSync, readFileSync, statSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { compile } from "../../src/compile/index.js";
import { build, check, pack, verify } from "../../src/index.js";
import { deflatePage } from "../../src/pack/containers/deflate-page.js";
import { unzipFiles } from "../../src/pack/containers/zip.js";
import { compileEntry } from "../../src/project/prepare.js";
import { Project } from "../temporary-project";

const QUICK = { effort: "quick", workers: 1 };
const DRAW = 'c.getContext("2d").fillRect(1, 2, 30, 40);';

function fixture(name) {
  const project = new Project();
  cpSync(new URL(`fixtures/${name}`, import.meta.url), project.root, { recursive: true });
  return project;
}

function zipOf(files) {
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

const compiled = (files, source = "index.html", settings = {}) => {
  const project = new Project(files);
  return compileEntry({ name: "game", source: project.path(source), root: project.root, replays: [], ...settings });
};

test("a project of classic scripts builds by its page, and plays the same", async () => {
  const project = fixture("classic");
  const [result] = await build({ cwd: project.root, entries: ["index.html"], target: "js13k", ...QUICK });
  expect(result).toMatchObject({ failures: [], warnings: [], verdict: { kind: "same", coverage: { share: 1 } } });
  expect(result.stages.find(({ name }) => name === "search").size).toBeLessThan(0.85 * result.stages[0].size);
  expect(result.size).toBeLessThan(1100);
});

test("a project in Vite's style builds by its config, and an edit to a data file makes it stale", async () => {
  const project = fixture("vite");
  const cwd = project.root;
  expect(await build({ cwd, ...QUICK })).toMatchObject([{ failures: [], warnings: [], verdict: { kind: "same" } }]);
  expect(await check({ cwd, verify: false })).toMatchObject([{ failures: [] }]);
  project.write({ "public/values.json": "[7]" });
  expect(await check({ cwd, verify: false })).toMatchObject([{ failures: [{ kind: "stale" }] }]);
  const { verdict } = await verify("index.html", "golfed/game.zip", { cwd, effort: "quick" });
  expect(verdict.kind).toBe("different");
});

test("long markup goes inside the packed text, and its saved search gives the same bytes", async () => {
  const rows = Array.from({ length: 20 }, (_, row) => `<button style=color:red>Level ${row}</button>`).join("");
  const config = { entries: { game: { source: "index.html", packer: "substitution" } } };
  const project = new Project({
    "golf.config.json": config,
    "index.html": `<!doctype html>${rows}<canvas id=c></canvas><script>${DRAW}</script>`,
  });
  const [{ size }] = await build({ cwd: project.root, verify: false, ...QUICK });
  expect(project.read("golfed/game.html")).toMatch(/^<!doctypehtml><script>/);
  expect(size).toBeLessThan(rows.length / 2);
  expect(await check({ cwd: project.root })).toMatchObject([{ failures: [] }]);
});

test("a zip's page may lie in a folder, and files that nothing names are kept", async () => {
  const zip = zipOf({
    "my game/index.html": "<canvas id=c></canvas><script src=js/a.js></script>",
    "my game/js/a.js": DRAW,
    "my game/level1.bin": "data",
    "__MACOSX/my game/._index.html": "junk",
  });
  const project = new Project({ "entry.zip": zip });
  const [result] = await build({ cwd: project.root, entries: ["entry.zip"], target: "js13k", verify: false, ...QUICK });
  expect([...unzipFiles(readFileSync(project.path("golfed/entry.zip"))).keys()]).toEqual(["index.html", "level1.bin"]);
  expect(result.warnings).toEqual([]);

  const options = { entries: ["golfed/entry.zip"], output: "again.zip", target: "js13k", verify: false, ...QUICK };
  const [again] = await build({ cwd: project.root, ...options });
  expect(again.bytes).toBeGreaterThanOrEqual(statSync(project.path("golfed/entry.zip")).size);
  expect(again.warnings).toEqual([expect.stringContaining("is not smaller than")]);
  await expect(build({ cwd: project.root, ...options, output: undefined })).rejects.toThrow("Will not write");
});

test("a finished entry is unpacked, even if it writes its whole page", async () => {
  const { script } = await pack(DRAW.repeat(9), { packer: "substitution", effort: "quick" });
  const inner = `<!doctype html><canvas id=c></canvas><script>${script}</script>`;
  const writer = `document.write(${JSON.stringify(inner).replace("</script", "<\\/script")})`;
  const { linked, site } = await compiled({ "index.html": `<script>${writer}</script>` });
  expect(linked).toContain(DRAW.repeat(9));
  // A doctype that is written comes too late to count.
  expect(site.page.markup + linked).not.toContain("doctype");
});

test("a script is built with the page that loads it, unless it is given markup", async () => {
  const files = {
    "index.html": "<h1>Title</h1><script type=module src=/src/a.js></script>",
    "src/a.js": "alert(1)",
    "src/b.js": "",
  };
  const { site, warnings } = await compiled(files, "src/a.js");
  expect(site.page.markup).toBe("<h1>Title</h1>");
  expect(warnings).toMatchObject([{ cause: expect.stringContaining("loads this script") }]);
  expect((await compiled(files, "src/a.js", { html: "<p>" })).site).toBeUndefined();
  expect((await compiled(files, "src/b.js")).site).toBeUndefined();
});

test("a script that does not parse stays in a finished entry, and is named by its place in the zip", async () => {
  const zip = zipOf({ "index.html": "<script src=a.js></script><script>alert(1)</script>", "a.js": "\n(" });
  const { linked, site, warnings } = await compiled({ "a.zip": zip }, "a.zip", { target: "js13k" });
  expect(linked).toContain("alert(1)");
  expect(site).toMatchObject({ hasOtherScripts: true, members: { "a.js": expect.anything() } });
  expect(warnings).toMatchObject([{ place: { file: expect.stringMatching(/a\.zip.a\.js$/), line: 2 } }]);
});

test("a page that inflates itself is unpacked", async () => {
  const page = await deflatePage("<canvas id=c>", DRAW, { effort: "quick" });
  const { linked, site } = await compiled({ "index.html": Buffer.from(page) });
  expect([site.page.markup, linked]).toEqual(["<canvas id=c>", expect.stringContaining(DRAW)]);
});

test("a file that the html key names is taken in", async () => {
  const files = { "a.js": "alert(1)", "dot.svg": "<svg/>" };
  const { site } = await compiled(files, "a.js", { html: '<img src="dot.svg">' });
  expect(site.markup).toContain('<img src="data:image/svg+xml,');
});

test("markup loses what does not show", async () => {
  const head = '<head>\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1.0">';
  const body = '<body>\n<!-- list -->\n<ul class=" a  b">\n  <li>One  two</li>\n  <li><b>a</b>\n<i>b</i></li>\n</ul>';
  const { site } = await compiled({
    "index.html": `<!DOCTYPE html>\n${head}</head>${body}<script>alert(1)</script>\n</body>`,
  });
  expect(site.page.markup).toBe(
    '<!doctypehtml><meta name=viewport content="width=device-width,initial-scale=1"><ul class="a b"><li>One two<li><b>a</b> <i>b</i></ul>',
  );
});

test("define reaches a classic script, and its reference", async () => {
  const files = { "index.html": "<script src=a.js></script>", "a.js": "alert(LEVEL); ((LEVEL) => alert(LEVEL))(1)" };
  const { linked, site } = await compiled(files, "index.html", { define: { LEVEL: 7 } });
  for (const code of [linked, String(site.originals["a.js"])]) expect(code.match(/alert\(7\)/g)).toHaveLength(1);
});

test("a place in an inline script is one in the page", async () => {
  const project = new Project({
    "index.html": "<p>\r\n<script>\r\n  first()</script><script>\r\n\r\nsecond()</script>",
  });
  const { linked, maps } = await compile(project.path("index.html"));
  const places = ["first", "second"].map((word) => maps.linked.placeAt(linked.indexOf(word)));
  expect(places).toMatchObject([
    { line: 3, column: 3 },
    { line: 5, column: 1 },
  ]);
});

test("a folder gives the same files after a first build", async () => {
  const files = { "INDEX.HTML": "<script>alert(1)</script>", "level.bin": "a", "golfed/a.html": "b", "a.zip": "c" };
  const { site } = await compiled(files, ".", { target: "js13k" });
  expect(Object.keys(site.members)).toEqual(["level.bin"]);
});

test("a string takes in nothing from above the page, and none of the project's settings", async () => {
  const code = 'alert(["todo.txt", "package.json", "img/" + n + ".png", "../art/" + n + ".png"])';
  const others = ["todo.txt", "img/1.png", "art/2.png", "a/img/3.png", "a/package.json", "a/.env"];
  const files = Object.fromEntries(others.map((name) => [name, "1"]));
  files["a/index.html"] = `<input value=.env><script>${code}</script>`;
  const { site } = await compiled(files, "a/index.html", { target: "js13k" });
  expect(Object.keys(site.members).sort()).toEqual(["art/2.png", "img/3.png"]);
});

test("a member has the name that the markup asks for, from the page", async () => {
  const html =
    '<iframe src=public/a.html></iframe><img srcset="/b.png 2x"><a href=game.html#a></a><a href=../></a>' +
    "<script src=public/c.js></script>";
  const files = { "a/public/a.html": "a", "a/b.png": "b", "a/public/c.js": "alert(1)", "index.html": "Home" };
  const { site, warnings } = await compiled({ ...files, "a/game.html": html }, "a/game.html", { target: "js13k" });
  expect(Object.keys(site.members)).toEqual(["public/a.html", "b.png"]);
  expect(site.page.markup).toContain('srcset="b.png 2x"><a href=index.html#a></a><a href=../');
  expect(site.originals).toHaveProperty(["public/c.js"]);
  expect(warnings).toMatchObject([{ cause: expect.stringContaining("The link to ../ leads nowhere") }]);
});

test.each([
  ["utf16le", "\uFEFF"],
  ["latin1", ""],
  ["utf8", "\uFEFF"],
])("a sheet and a script may be saved as %s", async (encoding, mark) => {
  const saved = (text) => Buffer.from(mark + text, encoding);
  const { site, linked } = await compiled({
    "index.html": "<link rel=stylesheet href=a.css><script src=a.js></script>",
    "a.css": saved('p::after {\r\n content: "é" }'),
    "a.js": saved('alert("é")\r\n'),
  });
  expect([site.page.markup, linked]).toEqual(['<style>p:after{content:"é"}</style>', expect.stringContaining('"é"')]);
});

test("scripts that are not sure to throw or to leave a callback are joined as they are", async () => {
  const scripts = [
    'if (typeof module != "undefined") module.exports = 1; window.a = 1; b = 2; fetch("//x").then(alert)',
    'document.body.innerHTML = "<p id=p>"; document.getElementById("p").append(a + b, c.id)',
    "for (const key of Object.getOwnPropertyNames(Math)) self[key] = Math[key]; alert(sin(1))",
    "alert(1)",
  ];
  const html = `<p id=c>${scripts.map((code) => `<script>${code}</script>`).join("")}`;
  const { linked, warnings } = await compiled({ "index.html": html });
  expect(linked).not.toContain("try");
  expect(warnings).toEqual([]);
});

test("a Vite project's variables reach its markup, and its reference", async () => {
  const files = { "vite.config.js": "", ".env": "VITE_A=Hi\nB=secret", "index.html": "<p>%VITE_A% %MODE% %B%" };
  const { markup, reference } = (await compiled(files)).site.page;
  for (const page of [markup, String(reference)]) expect(page).toContain("<p>Hi production %B%");
});

test("styles with an error stay inside their element, and are named by their line", async () => {
  const files = { "index.html": "<link rel=stylesheet href=a.css>\n<p style={>", "a.css": 'a{content:"</style>"' };
  const { site, warnings } = await compiled(files);
  expect(site.page.markup).toContain('<style>a{content:"\\3c /style>"</style>');
  expect(warnings).toMatchObject([{ place: { line: 1 } }, { place: { line: 2 } }]);
});

test("a zip's code imports nothing from outside it", async () => {
  const secret = new Project({ "secret.txt": "secret" }).path("secret.txt");
  const path = `${"../".repeat(9)}${secret}?raw`;
  const zip = zipOf({ "index.html": `<script type=module>import a from ${JSON.stringify(path)}; alert(a)</script>` });
  await expect(compiled({ "a.zip": zip }, "a.zip")).rejects.toThrow("which is not in the zip");
});

test("--no-type-check, or the config's key, builds past a type error", () => {
  const config = (typeCheck) => ({ "golf.config.json": { entries: { game: { source: "a.ts", typeCheck } } } });
  const project = new Project({ "a.ts": 'const n: number = "a"; alert(n);', ...config(true) });
  const golf = (...flags) => project.golf("build", "--no-verify", "--effort", "quick", ...flags);
  expect(golf("--no-type-check").status).toBe(0);
  project.write(config(false));
  expect(golf().status).toBe(0);
});

test.each([
  [{ "index.html": "<p>\n<script>\nlet 1</script>" }, "index.html", {}, /index\.html:3:\d+: Unexpected/],
  [{ "index.html": "\n<script type=module src=/mian.ts></script>" }, "index.html", {}, /html:2:1: There is no file/],
  [{ "a.zip": zipOf({ "a.js": "" }) }, "a.zip", {}, /a\.zip: The zip has no index\.html/],
  [{ "a.zip": "not a zip" }, "a.zip", {}, /a\.zip: The zip is damaged/],
  [{ "dist/a.js": "" }, "dist", {}, /dist: This folder has no index\.html/],
  [{}, "index.html", {}, /index\.html: Cannot read/],
  [{ "index.html": "" }, "index.html", { target: "js1k" }, /takes a script/],
  [{ "index.html": "" }, "index.html", { html: "<p>" }, /has its own markup/],
  [{ "index.html": "<div>".repeat(600) }, "index.html", {}, /512 nested elements/],
  [{ "index.html": "<br>".repeat(20_000) }, "index.html", {}, /10000 elements/],
])("bad input is refused with its place: %#", async (files, source, settings, message) => {
  await expect(compiled(files, source, settings)).rejects.toThrow(message);
});

test("a file that a sheet shows and that must also keep its name is in the zip once", async () => {
  const files = {
    "index.html": '<style>p{background:url(dot.svg)}</style><p><script>onclick = () => open("dot.svg")</script>',
    "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
  };
  const { site } = await compiled(files, "index.html", { target: "js13k" });
  expect(Object.keys(site.members)).toEqual(["dot.svg"]);
  expect(site.page.markup).toContain("url(dot.svg)");
});
