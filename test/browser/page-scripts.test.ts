// A page and the zip that is built from it must log and lay out the same in Chromium.
import { lookup } from "mrmime";
import { expect, test } from "vitest";
import { searchEntry } from "../../src/project/pipeline.js";
import { entryPage, prepare } from "../../src/project/prepare.js";
import { Project } from "../temporary-project";
import { sharedTab } from "./tab.js";

const emptyTab = sharedTab();

const LOOK = `[document.compatMode, document.title, document.body.innerText, ...[...document.querySelectorAll("body :not(script,template,style)")].map((element) =>
  [element.tagName, getComputedStyle(element).color, ...Object.values(element.getBoundingClientRect().toJSON())].join())]`;

async function observe(files) {
  const page = await emptyTab();
  const log = [];
  page.on("console", (message) => message.type() === "log" && log.push(message.text()));
  page.on("pageerror", (error) => log.push(error.name));
  await page.route("**", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    if (!files[name]) return route.abort();
    return route.fulfill({ body: Buffer.from(files[name]), contentType: lookup(name) });
  });
  await page.goto("http://localhost/index.html");
  const look = await page.evaluate(LOOK);
  return { log, look };
}

const script = (code) => `<script>${code}</script>`;
const LONG = `<ul>${"<li class=item>One of many items</li>\n".repeat(12)}</ul>`;

/** Each has its page, its other files, and how many scripts must be left in place. */
const PAGES = {
  "blocking, deferred and module scripts keep their order": [
    `<!doctype html><script defer src=a.js></script><script type=module>let n = 3; console.log(n, typeof b)</script>
    ${script('console.log(1, document.body); addEventListener("DOMContentLoaded", () => console.log("ready"))')}
    <body onload="console.log('load', n)"><p id=b>Text</p>${script("let n = 2; console.log(n)")}`,
    { "a.js": "console.log('a', b.textContent, n)" },
  ],
  "a script sees only the elements before it": [
    `<div>${script('console.log(document.querySelectorAll("i").length)')}<i>a</i>
    ${script('console.log(document.querySelectorAll("i").length); document.write("<b>c</b>")')} <i>b</i></div>`,
  ],
  "a function is hoisted only within its script": [
    script("function f() { return 1 } console.log(f(), typeof g, typeof h, typeof K)") +
      script("console.log(f(), g()); function f() { return 2 } function g() { return 3 } const h = 4; class K {}") +
      script("console.log(h, typeof K)"),
  ],
  "a function replaces what an earlier script has stored under its name": [
    script("(function (exports) { exports.f = 1 })(this); function init() { g = 2; this.h = 3 } init()") +
      script("function f() {} function g() {} function h() {} console.log(typeof f, typeof g, typeof h)"),
  ],
  '"use strict" stays with its script': [
    script('"use strict"; function strict() { return this }') +
      script("function sloppy() { return this } stray = 1; console.log(typeof strict(), typeof sloppy(), stray)"),
  ],
  "an error ends only its own script": [
    script("function f() { return g() } module.exports = f; console.log(0); function g() { return 1 }") +
      `<p id=a>${script('const b = document.getElementById("b"); b.onclick = f; console.log(0)')}<p id=b>` +
      `<script type=module>missing()</script><script type=module>console.log(f())</script>`,
  ],
  "a script stays if its error leaves a name dead": [
    script("throw new RangeError; let a = 1") +
      script("try { a } catch (error) { console.log(error.name, 'is dead') }"),
    {},
    1,
  ],
  "a promise's callback runs before the next script": [
    script("var a = 0; (async () => { await 0; a = 1 })()") + script(`console.log(a, "${"long ".repeat(9)}")`),
    {},
    1,
  ],
  "a promise's callback runs before a shorter script too": [
    script(`var a = 0; (async () => { await 0; a = "${"long ".repeat(9)}" })()`) + script("console.log(a)"),
    {},
    1,
  ],
  "a try finds a later script's name missing": [
    script('try { f() } catch { console.log("missing") }') + script("function f() { console.log(1) } f()"),
    {},
    1,
  ],
  "a try has names of its own": [
    script("try { const a = 1; console.log(a) } catch {}") + script("var a = 2; console.log(a)"),
  ],
  "the window lacks a later script's name": [script('console.log("a" in window)') + script("var a = 1"), {}, 1],
  "handlers in templates find their functions": [
    `<script type=text/template id=t><p onclick="first()">a</p></script><template id=u><tr onclick=second()></template>
    <div id=d></div>${script(`function first() { console.log(1) } function second() { console.log(2) }
      d.innerHTML = t.text; d.append(u.content); for (const child of d.children) child.click()`)}`,
  ],
  "a later declaration does not show in the window, or hide an element": [
    `<p id=c>${script("window.a = 1; console.log(c.id)")}${script("const a = 2; console.log(a, window.a)")}` +
      script("var c = 3"),
    {},
    1,
  ],
  "code finds a URL, a style and a link as they are written": [
    `<link rel=stylesheet href=/a.css><img src=a.svg style="color: white">${script(`const img = document.images[0];
      console.log(img.getAttribute("src"), img.style.color, document.querySelector("link").rel)`)}`,
    { "a.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>', "a.css": "img { margin: 9px }" },
  ],
  "a last line with a comment or no semicolon ends there": [
    script("var a = console.log // end") + script("(() => a(1))()"),
  ],
  "a module finds the document parsed": [
    '<script type=module>console.log(document.readyState == "interactive", document.body.children.length)</script><p>a',
  ],
  "a script that reads its own address stays": [
    `<script src=lib/a.js></script>${script("console.log(folder, 'and some more code')")}`,
    { "lib/a.js": "const folder = document.currentScript.src" },
    1,
  ],
  "a script's own data is found": [
    `<script data-level=3>var a = 1</script>${script('console.log(a, document.querySelector("script").dataset.level)')}`,
    {},
    1,
  ],
  "a script that is written runs before the next": [
    script('console.log(0); document.write("<script src=a.js><\\/script>")') +
      script("let words = ['written', 'before', 'this', 'one']; console.log(late, words.join())"),
    { "a.js": "var late = 1" },
    1,
  ],
  "data in script elements is left alone": [
    `<script type=x-shader id=s>void  main() {}</script><script nomodule>console.log("old")</script>
    <script type=application/json id=j>{"a": 1}</script>${script("console.log(s.text, JSON.parse(j.text).a)")}`,
  ],
  "an import map is followed": [
    `<script type=importmap>{"imports": {"lib": "./lib.js"}}</script><script type=module>import n from "lib"; console.log(n)</script>`,
    { "lib.js": "export default 7" },
    1,
  ],
  "modules share what they import": [
    `<script type=module src=once.js></script><script type=module src=a.js></script>
    <script type=module>import { list } from "./lib.js"; import "./once.js"; console.log(list.join())</script>`,
    {
      "once.js": "console.log('once')",
      "a.js": 'import { list } from "./lib.js"; list.push(1)',
      "lib.js": "export const list = [0]",
    },
  ],
  "selectors count scripts": [
    `<style>p:nth-child(4) { color: red } p:last-child { color: blue }</style>
    <body><p>a</p>${script("console.log(1)")}${script("console.log(2)")}<p>b</p>${LONG}<p>c</p>${script("console.log(3)")}`,
  ],
  "spaces that show are kept": [
    `<!doctype html><style>.row div { display: inline-block }</style><div class=row><div>a</div>
    <div>b</div></div><pre>\n\n x  y</pre><canvas></canvas>\n<canvas></canvas>\n${script('document.body.append("end"); console.log(1)')}`,
  ],
  "a space parts what a script appends from the markup after it": [
    `<body>\n${script('document.body.append(document.createElement("canvas")); console.log(1)')}\n<canvas></canvas>`,
  ],
  "a space at the end parts what a script appends from what is appended later": [
    `<body>\n${script(`const b = document.body;
      const add = () => console.log(b.appendChild(document.createElement("canvas")).width);
      add(); onload = add`)}\n</body>\n`,
  ],
  "the body may be appended to by its id": [
    `<body id=b>${script('b.append("a"); onload = () => { b.append("b"); console.log(1) }')}\n`,
  ],
  ...Object.fromEntries(
    [
      'p.parentNode.append("a")',
      'document.documentElement.lastChild.append("a")',
      'document.querySelector(".dark").append("a")',
      'document.querySelector(`html > :last-child`).append("a")',
      'document.body["append"]("a")',
      'document.body.innerHTML = "a"',
      'p.after("a")',
      'p.insertAdjacentText("afterend", "a")',
      'p.outerHTML = "a"',
    ].map((code) => [
      `a space follows ${code}`,
      [`<body class=dark><template id=p></template>${script(`${code}; console.log(1)`)} <b>b`],
    ]),
  ),
  "a space follows what a script appends to the element that it is in": [
    `<p id=p>${script('p.append("a"); console.log(1)')} <b>b</b></p>`,
  ],
  "a space parts what a script appends from what a handler in the markup does": [
    `<body onload='document.body.append("b")'>${script('document.body.append("a"); console.log(1)')}\n`,
  ],
  "a space parts what two scripts write, or append": [
    `<p>${script('document.write("a")')} ${script('document.write("b")')}</p>
    ${script('document.body.append("c")')}\n${script('document.body.append("d"); console.log(1)')}`,
  ],
  "a page in another encoding": [
    Buffer.from(`<meta charset=windows-1252><title>é</title><p>à</p><script src=a.js></script>`, "latin1"),
    { "a.js": Buffer.from('console.log("ü".length, "ü")', "latin1") },
  ],
  "long markup is packed, in the doctype's mode": [
    `<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN" "a"><div><img width=9 height=9></div>${LONG}${script("console.log(document.body.tagName)")}`,
  ],
};

test.each(Object.entries(PAGES))("%s", async (_, [html, others = {}, left = 0]) => {
  const files = { "index.html": html, ...others };
  const source = new Project(files).path("index.html");
  const { recipe, warnings } = await prepare({ name: "game", source, target: "js13k", replays: [] }, undefined);
  const { entry } = await searchEntry(recipe, { effort: "quick", seed: 1, workers: 0 });
  const built = entryPage(recipe, "entry", entry.bytes);
  const expected = await observe(files);
  expect(expected.log).not.toEqual([]);
  expect(await observe(built.files)).toEqual(expected);
  expect(warnings).toHaveLength(left);
});
