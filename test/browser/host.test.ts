// Programs that depend on how the browser really behaves. Each must log the same before and after the passes.
import { beforeAll, describe, expect, test } from "vitest";
import { golf } from "../../src/passes/index.js";
import { render } from "../../src/search/derive.js";
import { templateOf } from "../../src/search/spell/index.js";
import { environmentOf } from "../../src/search/variant.js";
import { runPages } from "./run-pages.js";

const FADING = `const e = document.createElement("p"); e.style.transition = "opacity 9s"; document.body.append(e);`;
const FADED = `e.style.opacity = 0; console.log(e.getAnimations().length)`;
const flushes = (read: string, html = "<p id=p>x</p>") => [html, `${FADING} ${read}; ${FADED}`];

const BLURRING = `const i = document.getElementById("i"); let busy = 0;`;
const blurs = (change: string, listen = "i.onblur = () => console.log(busy)") => [
  "<div id=d><input id=i></div><p id=p></p>",
  `${BLURRING} ${listen}; i.focus(); busy = 1; ${change}; busy = 2; console.log("done")`,
];

const copies = (copy: string) => [
  "<p id=coin>$</p><div id=d></div>",
  `const more = () => { ${copy} }; more(); more(); console.log(document.getElementById("coin").textContent)`,
];

const displaces = (change: string) => [
  "<div id=hud><p id=menu></p></div><div id=stage></div>",
  `const menu = document.getElementById("menu"); onclick = () => { ${change}; console.log(menu.tagName) }; document.body.click()`,
];

const PROGRAMS: Record<string, string[]> = {
  "a size that is read into an unused variable": flushes("const width = e.offsetWidth"),
  "a size that is destructured": flushes("const { clientHeight } = e"),
  "a size of an element from a list": flushes(`for (const it of document.querySelectorAll("p")) it.scrollTop`),
  "a size under a computed name": flushes(`e["offset" + (Math.random() < 2 ? "Top" : "Left")]`),
  "a size that only one branch uses": flushes("const width = e.offsetWidth; if (Math.random() > 2) console.log(width)"),
  "a computed style that is kept": flushes("const style = getComputedStyle(e); [style].forEach((it) => it.color)"),
  "rendered text": flushes("e.innerText"),
  "the window's scroll": flushes("scrollY"),
  "an image's width": flushes(`document.querySelectorAll("*")[3].width`, "<img>"),

  "emptying a holder": blurs(`document.getElementById("d").innerHTML = ""`),
  "replacing a holder's text": blurs(`i.parentNode.textContent = "gone"`),
  "moving an element": blurs(`document.getElementById("p").append(i)`),
  "copying fields onto a holder": blurs(`const fields = [{ innerHTML: "" }]; Object.assign(i.parentNode, ...fields)`),
  "a listener for focusout": blurs("i.remove()", `addEventListener("focusout", () => console.log(busy))`),
  "a listener with a computed name": blurs(
    "i.remove()",
    `for (const type of ["bl"]) i["on" + type + "ur"] = () => console.log(busy)`,
  ),
  "checking a field": blurs("i.checkValidity()", "i.required = true; i.oninvalid = () => console.log(busy)"),
  "showing a popover": blurs("i.showPopover()", `i.popover = "manual"; i.onbeforetoggle = () => console.log(busy)`),
  "inserting a frame": blurs(
    "document.body.append(f)",
    `const f = document.createElement("iframe"); f.onload = () => console.log(busy)`,
  ),
  "a custom element's attribute": blurs(
    `document.createElement("x-y").classList.add("on")`,
    `customElements.define("x-y", class extends HTMLElement { static observedAttributes = ["class"]; attributeChangedCallback() { console.log(busy) } })`,
  ),
  "a store to the location": blurs(`location = "#won"`, "onpopstate = () => console.log(busy)"),

  "swapping what a later element holds": displaces(`for (const it of [menu, "won"]) stage.replaceChildren(it)`),
  "emptying a holder that is a member of the window": displaces(`window.hud.textContent = ""`),
  "moving the first element with a tag": [
    "<p id=a></p><p id=b></p>",
    `for (const it of [a]) document.body.append(it); console.log(document.querySelector("p").id)`,
  ],

  "a test for a handler that is then set": [
    "<p>",
    `const hasTouch = "ontouchstart" in window; window.ontouchstart = () => console.log(1); console.log(hasTouch)`,
  ],
  "a handler that may be absent, set if it is": ["<p>", `window.ontouchstart ??= () => {}; console.log("set")`],
  "a listener that is added through a bound method": [
    "<p id=p></p>",
    `const on = document.addEventListener.bind(document); document.addEventListener("click", () => console.log(1)); on("click", () => console.log(2)); p.click()`,
  ],
  "a load listener that is removed": [
    "<p>",
    `const start = () => console.log(1); addEventListener("load", start); removeEventListener("load", start); console.log(2)`,
  ],
  "a load listener that waits for an image": [
    "<p>",
    `const i = document.createElement("img"); i.setAttribute("src", "data:," + Math.random()); document.body.append(i); onload = () => console.log(i.complete)`,
  ],

  "a corner with a negative radius": [
    "<canvas id=c></canvas>",
    `const x = c.getContext("2d"); let step = 0; x.moveTo(0, 0); try { x.arcTo(1, 1, 2, 5, -1); step = 1 } catch { console.log(step) }`,
  ],
  "a forced toggle of an attribute": [
    "<p id=p></p>",
    `const held = new Set(); onkeydown = (e) => held.add(e.which); p.toggleAttribute("hidden", held.has(3)); console.log(p.hidden)`,
  ],
  "a width of text that is not a number": [
    "<canvas id=c></canvas>",
    `const x = c.getContext("2d"), widths = []; if (Math.random() > 2) widths.push(3);
     x.fillText("MM", 0, 9, +widths[0]); console.log(x.getImageData(0, 0, 20, 20).data.some((it) => it))`,
  ],

  "a missing width before further steps": [
    "<canvas id=c></canvas>",
    `const x = c.getContext("2d"); onclick = () => { x.shadowOffsetX = 9; x.fillText("M", 0, 9, undefined) };
     c.click(); console.log(x.getImageData(0, 0, 20, 20).data.some((it) => it))`,
  ],
  "buttons inside buttons": [
    "<div id=d></div>",
    `d.innerHTML = '<button class="a b"><button>Go</button>Go</button>'; console.log(d.children.length)`,
  ],

  "a handler that throws after a store": [
    "<p id=p></p>",
    `let step = 0; p.onclick = () => { step = 1; if (Math.random() < 2) throw "stop"; step = 2 }; p.click(); console.log(step)`,
  ],
  "a form's control with a member's name": [
    "<form><input name=id></form>",
    `for (const form of [document.querySelector("form")]) console.log(typeof form.id === "string")`,
  ],
  "an id inside an output that is given a value": [
    "<output id=o><b id=best>1</b></output>",
    `onclick = () => console.log(document.getElementById("best") === null); o.value = "2"; o.click()`,
  ],
  "the order of listeners": [
    "<p id=p></p>",
    `addEventListener("click", () => console.log(1), { once: true }); onclick = () => console.log(2); p.click()`,
  ],
  "a handler that the program calls itself": [
    "<p>",
    `onkeydown = (e) => console.log(e.key ?? "none", typeof e.which); onkeydown({ which: "3" })`,
  ],
  "a plain event under a key's name": [
    "<p>",
    `addEventListener("keydown", (e) => console.log(e.key ?? "none")); dispatchEvent(new Event("keydown"))`,
  ],
  "a handler in an attribute beside a listener": [
    "<p id=p></p>",
    `p.setAttribute("onclick", "console.log(1)"); p.addEventListener("click", () => { console.log(2) }); p.click()`,
  ],
  "an error handler's result": [
    "<p>",
    `let seen; onerror = () => { seen = true }; onclick = () => console.log(seen);
     console.log(dispatchEvent(new ErrorEvent("error", { cancelable: true })))`,
  ],

  "an id in new markup": copies(`document.getElementById("d").innerHTML += "<b id=coin>!</b>"`),
  "an id in copied markup": copies(
    `document.getElementById("d").insertAdjacentHTML("beforeend", document.body.innerHTML)`,
  ),
  "an id in an imported copy": copies(`document.body.append(document.importNode(document.querySelector("p"), true))`),
  "an id among copied fields": copies(
    `const b = document.createElement("b"); for (const [key, value] of Object.entries({ id: "coin" })) b[key] = value; document.body.append(b)`,
  ),
  "an id that is an image's name too": [
    "<p id=coin>$</p><img name=coin>",
    `console.log(document.getElementById("coin").textContent)`,
  ],
  "an id that a new image gets for a name": copies(
    `document.body.append(Object.assign(document.createElement("img"), { name: "coin" }))`,
  ),
  "an id that the program stores under": [
    "<p id=score>0</p>",
    `window.score = 3; console.log(document.getElementById("score").textContent)`,
  ],
  "an id that is one browser's global": [
    "<p id=dump>1</p><p id=chrome>2</p><p id=netscape>3</p>",
    `console.log(${["dump", "chrome", "netscape"].map((id) => `document.getElementById("${id}").textContent`)})`,
  ],

  "members that Math lacks": [
    "<p>",
    `Math.TAU ??= 6; Math.lerp = (a) => "at " + a; console.log(Math.TAU, Math.lerp(1), typeof Math.clamp)`,
  ],
  "a member of Math that is replaced": [
    "<p>",
    `let calls = 0; Math.random = () => ++calls; Math.random(); console.log(Math.random() < 1, calls)`,
  ],
  "a method that strings are given": [
    "<p>",
    `let count = 0; String.prototype.shout = function () { count++ }; count = 5; "a".shout(); console.log(count)`,
  ],
  "parsed data with the names of the browser's members": [
    "<canvas id=c></canvas>",
    `const saved = JSON.parse('{"key":1}'); console.log(saved.width ?? c.width, saved.key === "1", typeof saved.length)`,
  ],
  "a store that the browser refuses": [
    "<p>",
    `let step = 0; const sound = new Audio(); try { step = 1; sound.volume = 2; step = 2 } catch { console.log(step) }`,
  ],
  "the first of two kinds of context": [
    "<canvas id=c></canvas>",
    `const first = c.getContext("bitmaprenderer"), second = c.getContext("2d"); console.log(first !== null)`,
  ],
};

const LOGGER = `<script>(self.logged = []), (console.log = (...values) => logged.push(values.join(" ")))</script>`;
const pageOf = (html: string, code: string) => ({
  body: `${LOGGER}<body>${html}<script>${code}</script>`,
  probe: `document.readyState == "complete" ? logged : undefined`,
});

const cases = Object.entries(PROGRAMS).map(([name, [html, linked]]) => {
  const environment = environmentOf({ html: `<body>${html}` });
  const golfed = [(_, usual) => usual, () => true].map((decide) =>
    render(templateOf(golf({ linked, isModule: true }, { environment, assume: [], decide }), environment)),
  );
  return { name, html, codes: [`(() => { "use strict"; ${linked} })()`, ...golfed] };
});

describe("in Chromium", () => {
  let logs: unknown[];
  beforeAll(async () => {
    const pages = cases.flatMap(({ html, codes }) => codes.map((code) => pageOf(html, code)));
    logs = (await runPages("chromium", pages)).map(({ value }) => value);
  });

  test.each(cases.map((each, index) => [each.name, each.codes, 3 * index]))("%s", (_, codes, first) => {
    expect(logs[first]).not.toEqual([]);
    for (const index of [1, 2]) expect(logs[first + index], codes[index]).toEqual(logs[first]);
  });
});
