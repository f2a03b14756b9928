// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are programs.
import { describe, expect, test } from "vitest";
import { type Assumption, CONTEST } from "../../src/passes/assumptions.js";
import { TRADES } from "../../src/passes/trades/index.js";
import { recipeOf } from "../../src/project/pipeline.js";
import { tradedOf } from "../../src/search/variant.js";

const SET_UP = `const g = c.getContext("2d"), box = document.createElement("div"), audio = new AudioContext();\n`;

/** A program after some trades, with no brackets or spaces. The reference must have become the same text. */
function traded(code: string, assume: Assumption[], html = "<canvas id=c></canvas>"): string {
  const linked = SET_UP + code;
  const { compiled } = tradedOf(recipeOf({ html, assume }, { linked, plain: `{${linked}}`, isModule: true }));
  expect(compiled.plain).toBe(`{${compiled.linked}}`);
  expect(() => new Function(compiled.linked)).not.toThrow();
  expect(compiled.linked.split("\n")).toHaveLength(linked.split("\n").length);
  return bare(compiled.linked.slice(SET_UP.length));
}

const bare = (code: string): string => code.replace(/[()\s]/g, "");

/** A program and a part of what it becomes, or a program alone that must stay as it is. */
const CASES: Record<string, [code: string, becomes?: string][]> = {
  "frame-timer": [
    ["function f() { g.fill(); requestAnimationFrame(f) } f()", "{ g.fill(); void 0 } setInterval(f, 16)"],
    ["(function f() { requestAnimationFrame(f); g.fill() })()", "setInterval(function f() { void 0; g.fill() }, 16)"],
    ["function f() { requestAnimationFrame(f) } f(); g.fill()", "$loop(); setInterval"],
    ["const f = (t) => { g.rotate(t); requestAnimationFrame(f) }; requestAnimationFrame(f)", "$loop($time += 16)"],
    [
      "const f = (t) => { g.rotate(t - performance.now()); requestAnimationFrame(f) }; f(0)",
      "$loop(performance.now())",
    ],
    ["let l = 0; function f(t) { g.rotate(t - l); l = t; requestAnimationFrame(f) } f(0)", "g.rotate(16)"],
    ["let l = 0; function f(t) { requestAnimationFrame(f); if (t - l < 99) return; l = t } f(0)", "t - l < 99"],
    ["class A { run() { requestAnimationFrame(() => this.run()) } } new A().run()", "$loop.run(); }, 16); })(new A())"],
    [
      "function f() { if (Math.random() < 0.1) return; requestAnimationFrame(f) } f()",
      "return; setTimeout(f, 16) } f()",
    ],
    ["function f() { if (Math.random() < 0.9) requestAnimationFrame(f) } f()", "setTimeout(f, 16) } f()"],
    [
      "let id; function f() { id = requestAnimationFrame(f) } f(); onclick = () => cancelAnimationFrame(id)",
      "id = setTimeout(f, 16) } f(); onclick = () => clearTimeout(id)",
    ],
    ["function f() { requestAnimationFrame(f) } f(); onclick = f", "setTimeout(f, 16) } f(); onclick = f"],
    ["let f = () => { requestAnimationFrame(f) }; f(); onclick = () => { f = () => {} }", "setTimeout(f, 16) }; f()"],
    ["function f() { requestAnimationFrame(h) } function h() {} f()", "setTimeout(h, 16)"],
    ["function f(t) { if (t < 999) requestAnimationFrame(f) } f(0)"],
    [`box.style.transition = "1s"; requestAnimationFrame(() => { box.style.opacity = 0 })`],
    ["let id; function f() { id = requestAnimationFrame(f) } f(); [id].forEach(cancelAnimationFrame)"],
    ["const setInterval = 1; function f() { requestAnimationFrame(f) } f()"],
  ],
  "no-prevent-default": [
    [`addEventListener("keydown", (e) => { e.preventDefault() })`, "{ void 0 }"],
    [`addEventListener("wheel", () => g.fill(), { passive: true })`, `g.fill())`],
    [`addEventListener("contextmenu", (e) => { e.preventDefault() })`],
    [`addEventListener("wheel", (e) => { e.preventDefault() }, { passive: false })`],
    [`addEventListener("keydown", (e) => { if (e.key === "Tab") e.preventDefault() })`],
    [`box.append(document.createElement("input")); addEventListener("keydown", (e) => { e.preventDefault() })`],
  ],
  "no-labels": [
    [`box.setAttribute("aria-label", "Go " + g.fill())`, `void (box, "Go " + g.fill())`],
    [`box.title = "Go"; document.title = "Game"`, `void (box, "Go"); void (document, "Game")`],
    [`box.innerHTML = '<p role="status" class="a" aria-live="polite">'`, `'<p class="a">'`],
    [`Object.assign(box, { title: "Go", hidden: true })`, "{ hidden: true }"],
    [`box.title = "Score " + Math.random()`],
    [`box.title = Math.random() < 0.5 ? "Sword" : "Shield"`],
    [`document.title = "Go"; onclick = () => { document.title = "Stop" }`],
    [`const book = { title: "" }; book.title = "Go"; g.fillText(JSON.stringify(book), 0, 0)`],
    [`box.title = "Go"; g.fillText(box.title, 0, 0)`],
    [`box.setAttribute("aria-pressed", "true"); box.textContent = "[aria-pressed=true] { color: red }"`],
    [`box.setAttribute("aria-pressed", "true"); g.fillText(box.getAttribute("aria-pressed"), 0, 0)`],
    ['box.innerHTML = `<p aria-label="${g.fill()}">`'],
    [`box.innerHTML = 'Say role="x" <p>'`],
  ],
  "near-pointer": [
    [
      "c.onclick = (e) => { const r = c.getBoundingClientRect(); g.moveTo(e.clientX - r.left, e.clientY - r.top) }",
      "r = {}; g.moveTo(e.offsetX, e.offsetY)",
    ],
    [
      `function at(e) { const { left, width } = c.getBoundingClientRect(); return (e.clientX - left) / width } c.addEventListener("click", (e) => g.rotate(at(e)))`,
      "= {width: c.width}; return e.offsetX / width",
    ],
    [
      "const r = c.getBoundingClientRect(); c.width *= 2; g.rotate(r.width)",
      "r = {width: c.width}; c.width *= 2; g.rotate(r.width)",
    ],
    ["g.rotate(c.getBoundingClientRect().height)", "g.rotate(c.height)"],
    ["onclick = () => c.requestFullscreen(); onkeyup = () => g.rotate(c.getBoundingClientRect().width)"],
    [`const { style } = c; style.width = "100%"; g.rotate(c.getBoundingClientRect().width)`],
    [
      "c.onclick = (e) => g.rotate(Math.floor((e.clientX - c.getBoundingClientRect().left) / 20))",
      "e.offsetX / 20 | 0",
    ],
    ["c.onclick = (e) => g.rotate(Math.floor((e.offsetX - 99) / 20))"],
    ["c.onpointermove = (e) => g.rotate(Math.floor(e.offsetX / 20))"],
    ["onclick = (e) => g.rotate(e.clientX - c.getBoundingClientRect().left)"],
    ["const f = (e) => g.rotate(e.clientX - c.getBoundingClientRect().left); c.onclick = f; box.onclick = f"],
    ["c.ontouchstart = (e) => g.rotate(e.touches[0].clientX - c.getBoundingClientRect().left)"],
    ["box.onclick = (e) => g.rotate(e.clientX - box.getBoundingClientRect().left)"],
    ["c.onclick = (e) => g.rotate(e.clientY - c.getBoundingClientRect().left)"],
    [`c.style.border = "9px solid"; c.onclick = (e) => g.rotate(e.clientX - c.getBoundingClientRect().left)`],
    [`c.style.transform = "scaleX(2)"; c.onclick = (e) => g.rotate(e.clientX - c.getBoundingClientRect().left)`],
    [
      `c.style.width = "100%"; c.onclick = (e) => { const r = c.getBoundingClientRect(); g.rotate((e.clientX - r.left) / r.width) }`,
    ],
  ],
  "unrounded-places": [
    ["g.lineTo(Math.round(Math.random() * 99), 0)", "g.lineTo(Math.random() * 99, 0)"],
    ['box.setAttribute("transform", `rotate(${Math.random().toFixed(2)})`)', "rotate(${Math.random()})"],
    ["box.style.left = `${Math.random().toFixed(1)}px`", "${Math.random()}px"],
    ["g.fillText(Math.round(Math.random() * 99), 0, 0)"],
    ["g.lineTo(Math.floor(Math.random() * 9) * 20, 0)"],
    ["g.fillRect(0, Math.floor(innerWidth / 9), 1, 1)"],
    ["for (let x = 0; x < 9; x += 1.5) g.fillRect(Math.round(x), 0, 2, 2)"],
    ["g.scale(9, 9); g.lineTo(Math.round(Math.random() * 99), 0)"],
    [`c.style.width = c.width * 9 + "px"; g.lineTo(Math.round(Math.random() * 99), 0)`],
    ["g.lineTo(Math.round(Math.random() * 9), 0); g.imageSmoothingEnabled = false; g.drawImage(c, 0, 0, 999, 999)"],
    ["const x = Math.random(); g.fillRect(Math.round(x), 0, 9, 9); g.clearRect(Math.round(x), 0, 9, 9)"],
    ["g.clearRect(0, 0, 99, 99); g.fillRect(Math.round(Math.random()), 0, 9, 9)", "g.fillRect(Math.random(), 0"],
    ['box.style.cssText = `content:"${Math.random().toFixed(1)}%"`'],
    ["box.textContent = `${Math.random().toFixed(1)}%`"],
    ['box.setAttribute("title", Math.random().toFixed(1))'],
  ],
  "near-text": [
    [
      `g.font = "20px a"; g.textBaseline = "middle"; onclick = () => g.fillText("a", 0, 9)`,
      `void 0; onclick = () => g.fillText("a", 0, 9 + 6)`,
    ],
    [`onclick = () => { g.font = "10px a"; g.textBaseline = "top"; g.fillText("a", 0, 9) }`, `9 + 8`],
    [`g.textAlign = "left"`, "void 0"],
    [`g.textAlign = "center"; g.fillText("a", 0, 0); g.textAlign = "left"`],
    [`box.style.textAlign = "left"`],
    [`g.font = "20px a"; g.fillText("a", 0, 9); g.textBaseline = "middle"`],
    [`g.font = "20px a"; g.textBaseline = "top"; onclick = () => { c.width = 9; g.fillText("a", 0, 9) }`],
    [`g.font = "20px a"; onclick = () => { if (innerWidth) g.textBaseline = "top"; g.fillText("a", 0, 9) }`],
    [`const big = () => { g.font = "40px a" }; g.font = "9px a"; g.textBaseline = "top"; big(); g.fillText("a", 0, 9)`],
    [`g.scale(40, 40); g.font = "1px a"; g.textBaseline = "middle"; g.fillText("a", 0, 9)`],
    [
      `const r = devicePixelRatio; g.scale(r, r); g.font = "10px a"; g.textBaseline = "top"; g.fillText("a", 0, 9)`,
      "9 + 8",
    ],
    [`g.font = "20px a"; g.textBaseline = "top"; const draw = g.fillText.bind(g); draw("a", 0, 9)`],
    [`g.font = "20px a"; g.textBaseline = "top"; g.fillText("a", ...[0, 9], 50)`],
    [`g.font = "20px a"; g.textBaseline = "top"; c.width++; g.fillText("a", 0, 9)`],
    [`g.font = "20px a"; g.textBaseline = "top"; c.setAttribute("width", 9); g.fillText("a", 0, 9)`],
    [`g.font = "99px a"; g.textBaseline = "top"; g.fillText("a", 0, 9)`],
  ],
  "plain-pixels": [
    ["const r = window.devicePixelRatio || 1; c.width = 9 * r; g.scale(r, r)", "r = 1 || 1; c.width = 9 * r; void (g)"],
    ["const r = devicePixelRatio * 2; g.scale(r, r)", "g.scale(r, r)"],
    ["{ const devicePixelRatio = 2; g.rotate(devicePixelRatio) }"],
    ["const { devicePixelRatio: r } = window; g.scale(r, devicePixelRatio)"],
  ],
  "no-console": [
    [`console.log("a", g.fill())`, `void ("a", g.fill(), 0)`],
    [`{ const console = { log: (x) => g.rotate(x) }; console.log(1) }`],
  ],
  "eager-audio": [
    [
      `async function wake() { if (audio.state === "suspended") await audio.resume() } onclick = async () => { await wake(); g.fill() }`,
      "function wake() { if (true) void audio.resume() } onclick = () => { void wake(); g.fill() }",
    ],
    ["async function wake() { await audio.resume() } wake().then(() => g.fill())", "async function wake() { void"],
    ["const o = audio.createOscillator(), now = audio.currentTime; o.start(now)", "o.start()"],
    ["audio.createGain().gain.setValueAtTime(0.2, audio.currentTime)", "gain.value = 0.2"],
    ["const a = audio.createGain(); a.gain.setValueAtTime(1, audio.currentTime); a.gain.linearRampToValueAtTime(0, 9)"],
    ["audio.createOscillator().start(audio.currentTime + 1)"],
    [`if (audio.state === "suspended") { audio.resume(); g.fill() }`],
  ],
  "webgl-defaults": [
    [
      `g.shaderSource(0, "attribute vec4 p;void main(){gl_Position=p;}"); g.use(g.getAttribLocation(box, "p"))`,
      "g.use(0)",
    ],
    [
      `g.shaderSource(0, "attribute vec4 p;attribute vec4 q;void main(){gl_Position=p+q;}"); g.use(g.getAttribLocation(box, "p"))`,
    ],
    [`g.shaderSource(0, "attribute vec4 q,p;void main(){gl_Position=p+q;}"); g.use(g.getAttribLocation(box, "p"))`],
    [`g.viewport(0, 0, c.width, c.height)`, "void 0"],
    [`c.width = 9; g.viewport(0, 0, c.width, c.height)`],
    [`g.viewport(0, 0, c.width / 2, c.height)`],
  ],
  "regrouped-arithmetic": [
    ["g.rotate(2 * innerHeight / 600)", "innerHeight / 300"],
    ["g.rotate(Math.random() - 1 + 0.5)", "Math.random() - 0.5"],
    ["g.rotate(6 / (innerHeight * 2))", "3 / innerHeight"],
    ["g.rotate(8 - (innerHeight - 2))", "10 - innerHeight"],
    ["g.rotate(Math.sqrt(innerHeight + 1))", "innerHeight + 1 ** 0.5"],
    ["const x = Math.random(), y = Math.random(); g.rotate(Math.sqrt(x * x + y ** 2))", "Math.hypot(x, y)"],
    [
      "const r = (a, b) => a + Math.random() * (b - a); g.scale(r(0.2, 0.8), r(-1, 1))",
      "0.2 + Math.random() * 0.6, Math.random() * 2 - 1",
    ],
    ["const r = (a, b) => a + Math.random() * (b - a); g.scale(r(1, 6), r(1, innerHeight))"],
    ["g.rotate(Math.floor(innerHeight * 0.1 * 30))"],
    ["const x = innerHeight * 0.1 * 3; if (x === 30) g.fill()"],
    ["g.rotate(location.hash - 1 + 2)"],
  ],
  "near-constants": [
    ["g.rotate(Math.random() * Math.PI)", "Math.random() * 3.14"],
    ["const p = { a: Math.random() * 0.70710678 }; const { a } = p; g.rotate(a)", "* 0.707"],
    ["g.rotate(Math.random() * 0.998512345)", "0.99851"],
    ["g.rotate(Math.PI / 7)", "0.45"],
    ["g.rotate(Math.PI / 2)"],
    ["g.rotate((Math.sin(Math.random() * 12.345678) * 43758) % 1)"],
    ["g.rotate(Math.cos((Math.random() * 4 | 0) * Math.PI))"],
    ["g.arc(0, 0, 9, 0, Math.random() * Math.PI)"],
    ["g.rotate([1, 2, 3, 4][Math.random() * Math.PI | 0])"],
    ["const p = { a: Math.random() * 0.70710678 }; g.fillText(p.a, 0, 0)"],
    ["const f = (x) => x === 1; if (f(Math.random() * 0.70710678)) g.fill()"],
  ],
  "near-colours": [
    [`g.fillStyle = "#264653"`, "#245"],
    [`g.fillStyle = "rgba(0, 0, 0, 0.15)"`, "#0002"],
    [`g.fillStyle = "hsl(200, 80%, 60%)"`, "#4be"],
    [`box.style.cssText = "color: #264653; top: 0"`, "color: #245;"],
    [
      "g.fillStyle = `hsla(${Math.round(Math.random() * 360)}, 90%, 60%, ${Math.random().toFixed(2)})`",
      "`hsl(${Math.random() * 360} 90 60/${Math.random()}`",
    ],
    [`g.fillStyle = "rgba(0, 0, 0, 0.02)"`],
    [`g.fillStyle = Math.random() < 0.5 ? "#eeeeee" : "#f0f0f0"`],
    [`const f = (s) => Object.assign(box.style, s); f({ color: "#264653" })`, `"#245"`],
    [`const inks = ["#264653"]; box.setAttribute("fill", inks[0])`, `"#245"`],
    ['const ink = "#264653"; box.innerHTML = `<p style="color: ${ink}">`', `"#245"`],
    ['const ink = "#264653"; box.innerHTML = `<p style="color: ${ink}80">`'],
    ['const ink = "#264653"; box.textContent = `color: ${ink}`'],
    [`const inks = ["#264653"]; box.setAttribute("fill", inks[0]); box.textContent = inks.join()`],
    [`box.setAttribute("value", "#264653")`],
    [`console.log(JSON.stringify({ fill: "#264653" }))`],
    [`const ink = "#264653"; g.fillStyle = ink + "80"`],
    [`const ink = "#264653"; g.fillStyle = ink; g.fillText(ink, 0, 0)`],
    [`g.fillStyle = "#264653"; g.rotate(g.getImageData(0, 0, 1, 1).data[0])`],
    [`box.style.color = "#264653"; if (box.style.color === "rgb(38, 70, 83)") g.fill()`],
    ["g.fillStyle = `rgb(${Math.floor(Math.random() * 20) * 12}, 0, 0)`"],
  ],
  "near-css": [
    [`g.font = "bold 16px 'Helvetica Neue', sans-serif"`, `"bold 16px arial"`],
    [
      `box.style.cssText = "margin: 12px 0; gap: 4px; width: calc(9px + 1em)"`,
      "margin: 12 0; gap: 4px; width: calc(9px",
    ],
    [`box.style.left = Math.random() + "px"`, "left = Math.random()"],
    [`box.textContent = ".gone { visibility: hidden }"`, "scale:0"],
    [`box.textContent = ".gone { visibility: hidden } .back { visibility: visible }"`],
    [`box.style.cssText = "border-collapse: collapse"`, "border-spacing:0"],
    [`box.style.cssText = "border-collapse: collapse; border: solid"`],
    [`box.textContent = ".gone { visibility: hidden }"; document.createElement("span").className = "gone"`],
    [`const f = (s) => Object.assign(box.style, s); f({ marginTop: "9px" })`, `marginTop: "9"`],
    [`const f = (s) => Object.assign(box.dataset, s); f({ marginTop: "9px" })`],
    [`box.style.cssText = "user-select: none; top: 0"`, `"top: 0"`],
    [`box.style.userSelect = "none"`, "void 0"],
    [`box.style.cssText = "cursor: pointer; touch-action: none"`],
    [`g.font = "16px Impact, sans-serif"`],
    [`g.fillText("width: 10px", 0, 0)`],
  ],
};

describe.each([...new Set(TRADES.map(({ name }) => name))])("%s", (name) => {
  test.each(CASES[name])("%s", (code, becomes = undefined) => {
    if (typeof becomes !== "string") expect(traded(code, [name])).toBe(bare(code));
    else {
      expect(traded(code, [name])).toContain(bare(becomes));
      expect(traded(code, [name])).not.toBe(bare(code));
    }
    expect(traded(code, [])).toBe(bare(code));
  });
});

test("a page with a doctype keeps its units", () => {
  const code = `box.style.cssText = "margin: 12px 0"`;
  expect(traded(code, ["near-css"], "<!doctype html><canvas id=c></canvas>")).toBe(bare(code));
});

test("a colour that the markup has too goes on matching it", () => {
  const code = `g.fillStyle = "#264653"`;
  expect(traded(code, ["near-colours"], "<body style=background:#264653><canvas id=c></canvas>")).toBe(bare(code));
});

test("gathered constants are rounded as one", () => {
  const code = "for (let i = 0; i < 48; i++) g.rotate(2 * Math.PI * i / 48)";
  expect(traded(code, CONTEST)).toContain("i*0.131");
});

test("a frame's fixed step is gathered with the speeds", () => {
  const frame =
    "function f(t) { const s = (t - l) / 1000; l = t; g.rotate(Math.random() * 2.5 * s); requestAnimationFrame(f) }";
  expect(traded(`let l = 0; ${frame} f(0)`, CONTEST)).toContain("g.rotateMath.random/25;");
});

test("a trade that cannot be found in the reference is not made", () => {
  const linked = `${SET_UP}g.fillStyle = "#264653"`;
  const compiled = { linked, plain: linked.replace("#264653", "#264654"), isModule: true };
  expect(tradedOf(recipeOf({ assume: ["contest"] }, compiled)).compiled).toBe(compiled);
});
