// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings hold programs.

import { realpathSync, symlinkSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { crc32 } from "node:zlib";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { Assets } from "../../src/compile/assets/index";
import { smallerPng } from "../../src/compile/assets/png";
import { identityMap } from "../../src/compile/source-map";
import { Project } from "../temporary-project";
import { image, NOISE } from "./asset-files";

function open(files, options = {}) {
  const project = new Project(files, "my gäme");
  const root = realpathSync(project.root);
  const listed = options.listed?.map((name) => `${root}/${name}`);
  return {
    project,
    root,
    page: `${root}/index.html`,
    assets: new Assets({ root, hasMembers: true, ...options, listed }),
  };
}

async function take(text, files, options) {
  const { assets, root } = open(files, options);
  const { code } = await assets.takeNamed(identityMap({ file: `${root}/main.js`, text }));
  await assets.finish();
  const warnings = assets.warnings.map(({ cause }) => cause);
  return { code, assets, warnings, members: [...assets.members.keys()].sort() };
}

const fetched = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

describe("resolve", () => {
  test.each([
    ["a%20é.png?v=1#x", "index.html", "a é.png"],
    ["../b.png", "src/look.css", "b.png"],
    ["/src/c.png", "src/look.css", "src/c.png"],
    ["/d.png", "src/look.css", "public/d.png"],
    ["d.png", "index.html", "public/d.png"],
    ["/../b.png", "index.html", "b.png"],
  ])("%s from %s is %s", (url, from, file) => {
    const { assets, root } = open({ "a é.png": "", "b.png": "", "src/c.png": "", "public/d.png": "" });
    expect(assets.resolve(url, `${root}/${from}`)).toBe(`${root}/${file}`);
    expect([...assets.inputs]).toEqual([`${root}/${file}`]);
  });

  test("leaves outside URLs alone, and warns of a missing file", () => {
    const { assets, page } = open({});
    for (const url of ["https://example.com/a.png", "//example.com/a", "data:,a", "#top", "", "gone.png"])
      expect(assets.resolve(url, page)).toBeUndefined();
    expect(assets.warnings.map(({ cause }) => cause)).toEqual([expect.stringContaining("no file gone.png")]);
  });

  test("takes a file outside the project only if it is listed, also through a link", () => {
    const { assets, page, root } = open({ "../far.png": "" });
    symlinkSync(`${root}/../far.png`, `${root}/link.png`);
    for (const url of ["../far.png", "link.png"])
      expect(() => assets.resolve(url, page)).toThrow(/outside the project/);
    expect(new Assets({ root, hasMembers: true, listed: [`${root}/link.png`] }).resolve("link.png", page)).toMatch(
      /far/,
    );
  });
});

describe("urlOf", () => {
  test("inlines a small file, and gives a large one a short name that no file has", async () => {
    const { assets, root } = open({ "small.bin": NOISE.subarray(0, 99), "large.jpg": NOISE, a: "" });
    expect(await fetched(await assets.urlOf(`${root}/small.bin`))).toEqual(NOISE.subarray(0, 99));
    expect([await assets.urlOf(`${root}/large.jpg`), await assets.urlOf(`${root}/large.jpg`)]).toEqual(["b", "b"]);
    expect([...assets.members]).toEqual([["b", NOISE]]);
  });

  test.each(["string", "css", "anywhere"])("keeps every byte of a text that stands in %s", async (quoting) => {
    const text = "\uFEFF a#b %41 100% ?é😀\r\n\t\"'()\\</style> ";
    const { assets, root } = open({ "a.TXT": text }, { hasMembers: false });
    expect((await fetched(await assets.urlOf(`${root}/a.TXT`, { quoting }))).toString()).toBe(text);
  });
});

describe("sheet", () => {
  test("takes in imports and URLs, each from its own folder", async () => {
    const { assets, page } = open({
      "css/a.CSS": '\uFEFF@import "a.CSS";\r\nb { background: image-set("big.jpg" 1x); content: "url(no.png)" }',
      "css/big.jpg": NOISE,
    });
    const css = "@import url(css/a.CSS) print;\np { color: #ff0000; fill: url(#x); mask: url(https://example.com/m) }";
    expect(await assets.sheet(css, page)).toBe(
      '@media print{b{background:image-set("a" 1x);content:"url(no.png)"}}p{color:red;fill:url(#x);mask:url(https://example.com/m)}',
    );
    expect(assets.warnings).toEqual([]);
  });

  test("with an error is left as written, and reported", async () => {
    const css = '@import "b.css";\n// no comment\np { background: url(big.jpg) }';
    const { assets, page } = open({
      "index.html": `\n<style>${css}</style>`,
      "b.css": "b { top: 0 }",
      "big.jpg": NOISE,
    });
    expect(await assets.sheet(css, page)).toBe(
      '@import "data:text/css,b { top: 0 }";\n// no comment\np { background: url("a") }',
    );
    expect(assets.warnings).toMatchObject([{ place: { line: 3 }, cause: expect.stringContaining("left as written") }]);
  });
});

describe("files that code names", () => {
  const FILES = { "a.png": image(), "level.json": '{ "a b": [1e999, -0] }' };

  test.each([
    'const i = new Image(); i.src = "a.png";',
    'var i = document.createElement("img"); i.src = "/a.png?v=2";',
    'b.innerHTML = `<img alt=${b.title} src="a.png">`;',
    'function load(n, url) { const i = new Image(); i.src = url; } const get = (u) => load(1, u); get("a.png");',
    'b.style.background = "url(a.png) " + b.title;',
    'const i = new Image(); i.src = "a.png"; i.onerror = () => alert("Could not load a.png");',
  ])("%s inlines it", async (source) => {
    const { code, members, assets } = await take(source, FILES);
    const [url] = /data:image\/png;base64,[\w+/=]+/.exec(code);
    expect(PNG.sync.read(await fetched(url)).data).toEqual(PNG.sync.read(image()).data);
    expect([members, assets.originals.get("a.png")]).toEqual([[], image()]);
  });

  test.each(['"a.png?v=" + time', "`a.png?${time}&more`", '"a.png#" + time'])(
    "%s loads from a single file",
    async (url) => {
      const { code } = await take(`const i = new Image(); i.src = ${url}; i`, FILES, { hasMembers: false });
      const { src } = runInNewContext(code, { Image: Object, time: "Mon 12:00" });
      expect(PNG.sync.read(await fetched(src)).data).toEqual(PNG.sync.read(image()).data);
    },
  );

  test.each([
    'const i = new Image(); i.src = "a.png"; alert(i.src);',
    'const i = {}; i.src = "a.png"; for (const k in i) load("./" + i[k]);',
    'const i = new Image(); function f(i) { i.src = "a.png"; }',
    'function fetch(name) { alert(name); } fetch("a.png");',
    'const load = (url) => { all[url] = fetch(url); }; load("a.png");',
    'let load = (url) => fetch(url); load = alert; load("a.png");',
    'fetch("a.png", { method: "HEAD" });',
    'load({ "a.png": 1 });',
    '"none.png a.png".split(" ").map(load);',
    'const i = new Image(); i.srcset = "a.png 1x, none.png 2x";',
    'const i = new Image(); const name = (i.src = "a.png");',
  ])("%s keeps it under its own name", async (source) => {
    expect(await take(source, FILES)).toMatchObject({ code: source, members: ["a.png"], warnings: [] });
  });

  test("JSON is minified unless the code may read its text", async () => {
    const body = async (reader) => {
      const { code } = await take(`fetch("level.json").then((r) => r.${reader}())`, FILES);
      return (await fetched(JSON.parse(/"data:.*"/.exec(code)[0]))).toString();
    };
    expect([await body("json"), await body("text")]).toEqual(['{"a b":[1e999,-0]}', FILES["level.json"]]);
  });

  test("a PNG whose bytes may be read stays as it is", async () => {
    const { assets } = await take('const u = "a.png"; fetch(u).then((r) => r.arrayBuffer());', FILES);
    expect(assets.members.get("a.png")).toEqual(image());
  });

  test.each([
    ['load("img/" + n + ".png")', ["img/1.png", "img/hero.png"]],
    ["load(`./img/${n}.png?v=${v}`)", ["img/1.png", "img/hero.png"]],
    ['const folder = "img/"; load(folder + name)', ["img/1.png", "img/hero.png", "img/x.wav"]],
    ['load(["img", "hero.png"].join("/"))', ["img/hero.png"]],
    ['for (const name in { tree }) load(name + ".png")', ["tree.png"]],
    ['const title = "tree"; /* cover */ load(title + ".png"); var cover', ["tree.png"]],
    ['fetch("level" + n)', ["level1"]],
    ['link.download = "cover.png"; alert(".env", n + "px", a + "/" + b)', []],
  ])("%s takes in %j", async (source, expected) => {
    const names = ["img/1.png", "img/hero.png", "img/x.wav", "tree.png", "cover.png", "level1", ".env"];
    expect((await take(source, Object.fromEntries(names.map((name) => [name, ""])))).members).toEqual(expected);
  });

  test("a file that fits a name and is left out is reported", async () => {
    const { warnings } = await take('load(name + ".png")', { "cover.png": "" });
    expect(warnings).toEqual([expect.stringMatching(/left out.*cover\.png/)]);
  });

  test("a path from the top of the site is made relative where it is loaded, and reported elsewhere", async () => {
    const files = { "public/l/1.json": "1", "public/a.png": "", "public/w.js": "" };
    const { code, members, warnings } = await take('fetch(`/l/${n}.json`); new Worker("/w.js"); f("/a.png")', files);
    expect(code).toBe('fetch(`l/${n}.json`); new Worker("w.js"); f("/a.png")');
    expect([members, warnings]).toEqual([
      ["a.png", "l/1.json", "w.js"],
      [expect.stringMatching(/a\.png.*top of a site/)],
    ]);
  });

  test("workers and data name further files", async () => {
    const { members, assets } = await take('new Worker("js/w.js"); fetch("map.json")', {
      "js/w.js": '// starts\nimportScripts( "lib.js" )',
      "js/lib.js": "",
      "map.json": '{ "tiles": "art\\/t.png" }',
      "art/t.png": "",
    });
    expect(members).toEqual(["art/t.png", "js/lib.js", "js/w.js"]);
    expect(assets.members.get("js/w.js").toString()).toBe('importScripts("lib.js");');
  });

  test("a model brings its materials, but not the file that its comment says it was exported from", async () => {
    const { members } = await take('load("ship.obj")', {
      "ship.obj": "# Blender OBJ File: 'ship.blend'\nmtllib ship.mtl\n",
      "ship.mtl": "",
      "ship.blend": "",
    });
    expect(members).toEqual(["ship.mtl", "ship.obj"]);
  });

  test("a single file has no room for a member", async () => {
    const error = await take('\nload("a.png")', FILES, { hasMembers: false }).catch((thrown) => thrown);
    expect(error.message).toMatch(/main\.js:2:6: .*no room for a\.png.*\n.*import/);
  });
});

test("listed files are kept, and with keepsAll everything but junk", async () => {
  const names = ["index.html", "a/b.dat", "c.map", "x.js.map", ".DS_Store", "__MACOSX/._c"];
  const files = Object.fromEntries(names.map((name) => [name, ""]));
  expect((await take("", files, { listed: ["a/b.dat"] })).members).toEqual(["a/b.dat"]);
  expect((await take("", files, { keepsAll: true })).members).toEqual(["a/b.dat", "c.map"]);
});

test("a file in public/ that nothing names is reported", async () => {
  const { warnings } = await take('f("a.png")', { "public/a.png": "", "public/b.png": "" });
  expect(warnings).toEqual([expect.stringMatching(/nothing names them: b\.png\.$/)]);
});

test("a script that is not ASCII says that it is UTF-8", async () => {
  const { assets } = await take('f("a.js")', { "a.js": 'alert("é")' });
  expect(assets.members.get("a.js").toString()).toBe('\uFEFFalert("é")');
});

describe("a PNG", () => {
  function withChunk(png, type, data) {
    const chunk = Buffer.concat([Buffer.from([0, 0, 0, data.length]), Buffer.from(type), data, Buffer.alloc(4)]);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
  }

  test("keeps its pixels, hidden ones too, and its gamma, and loses its comment", async () => {
    const original = withChunk(withChunk(image(), "gAMA", Buffer.from([0, 1, 0, 0])), "tEXt", Buffer.from("a\0note"));
    const smaller = await smallerPng(original);
    expect(PNG.sync.read(smaller)).toMatchObject({ gamma: 0.65536, data: PNG.sync.read(original).data });
    expect(smaller.length).toBeLessThan(image().length);
    expect(smaller.includes("note")).toBe(false);
  });

  test("stays as it is if it is animated, cut short, or followed by data", async () => {
    const odd = [withChunk(image(), "acTL", Buffer.alloc(8)), image().subarray(0, 60), Buffer.concat([image(), NOISE])];
    for (const png of odd) expect(await smallerPng(png)).toBe(png);
  });
});
