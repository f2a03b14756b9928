// A string may be respelt only if nothing else in the program or the page can tell.
import { describe, expect, test } from "vitest";
import { PASSES } from "../../src/passes/index.js";
import { prepare } from "../../src/passes/intake/index.js";
import { Context } from "../../src/passes/pass.js";
import { environmentOf } from "../../src/search/variant.js";
import { Names } from "../../src/syntax/names.js";
import { print } from "../../src/syntax/print.js";

const PAGE = "<body><div id=p></div><canvas id=c></canvas>";
const SHEET = (css) => `const s = document.createElement("style"); s.textContent = "${css}"; document.head.append(s);`;

function rewrite(pass, linked, html = PAGE, shim = undefined) {
  const compiled = { linked, isModule: true };
  const environment = { ...environmentOf({ compiled, html }), shim };
  const names = new Names();
  const script = prepare(compiled, names, { environment: environment });
  const context = new Context(script, environment, names, { assume: [], decide: (_, usual) => usual });
  context.apply(PASSES.find(({ name }) => name === pass));
  return print(script);
}

/** `program` is rewritten to hold `rewritten` when harmless code follows it, and not when harmful code or markup does. */
function check(pass, program, rewritten, harmless, harmful) {
  const run = (more) => (more[0] === "<" ? rewrite(pass, program, PAGE + more) : rewrite(pass, program + more));
  test.each(["", ...harmless])("is rewritten beside %j", (more) => expect(run(more)).toContain(rewritten));
  test.each(harmful)("is kept beside %j", (more) => expect(run(more)).not.toContain(rewritten));
}

describe("an element's style", () =>
  check(
    "css-texts",
    'p.style.color = "black";',
    '"#000"',
    [
      'const s = p.style; s.top = 0; s.removeProperty("top"); Object.assign(s, { left: 0 });',
      'alert(p.getAttribute("id") + getComputedStyle(p).color + p.children[0]);',
    ],
    [
      "const { color } = p.style; alert(color);",
      "const { style: { color } } = p; alert(color);",
      "alert(JSON.stringify({ ...p.style }));",
      "const s = p.style; alert(Object.values(s));",
      'alert(p.style.removeProperty("color"));',
      "alert(p[prompt()]);",
      'alert(p["outer" + "HTML"]);',
      'alert(Reflect.get(p, "style"));',
      'alert(p.getAttribute("STYLE"));',
      'alert(p.getAttributeNode("style").value);',
      'alert(p.attributeStyleMap.get("color"));',
      "alert(new XMLSerializer().serializeToString(p));",
      'alert(p.matches("[style*=black]"));',
      'c.innerHTML = "<b onclick=alert(p.style.color)>";',
      "<b onclick=alert(p.style.color)>",
      "<style>[style*=black]{top:0}</style>",
    ],
  ));

describe("the style of one element among others", () =>
  check(
    "css-texts",
    'const make = (tag) => document.createElement(tag), box = make("b"), other = make("i"); box.style.cssText = "color: black"; p.append(box);',
    '"color:#000"',
    [
      "alert(other.style.color + other.style.cssText + other.getAttribute('style'));",
      "alert(box.innerHTML + c.innerHTML);",
      "box.append(other); alert(other.innerHTML);",
      'alert(p.innerHTML === "x");',
      "alert(box.style.cssText ? 1 : !box.style.color); if (p.innerHTML && box[prompt()]) alert(1);",
      'alert(box.style.display === "none");',
    ],
    [
      "alert(box.style.color);",
      "alert(box.outerHTML);",
      "alert(p.innerHTML);",
      "alert(document.body.innerHTML);",
      "alert(p.innerHTML === '<b style=\"color: black;\"></b>');",
      "alert(box.style.cssText || 1);",
      "alert(p.firstElementChild.style.color);",
      "other.append(box); alert(other.innerHTML);",
      "other.append(p.lastChild.cloneNode()); alert(other.innerHTML);",
      "const third = make('u'); third.append(box); other.append(third); alert(other.innerHTML);",
      "other.append('x'); other.firstChild.after(box); alert(other.innerHTML);",
      "other.append('x'); other.firstChild.replaceWith(box); alert(other.innerHTML);",
      "other.append.call(other, box); alert(other.innerHTML);",
      "c.remove(); box.id = 'c'; alert(c.style.color);",
      "other.style.display = 'var( --x )'; alert(box.style.display);",
    ],
  ));

describe("an element that the program writes as markup", () => {
  const markup = 'p.innerHTML = "<p id=dot>o";';
  describe("its style", () =>
    check(
      "css-texts",
      `${markup} dot.style = "color: black";`,
      '"color:#000"',
      ['document.getElementById("dot").style = "top: 0";'],
      ["window.dot = localStorage;", "alert(p.innerHTML);", 'c.innerHTML = "<iframe name=dot>";'],
    ));
  describe("its contents", () =>
    check(
      "html-texts",
      `${markup} dot.innerHTML = "<b>x</b>";`,
      '"<b>x"',
      [],
      ['p.innerHTML = "<textarea id=dot>";', 'p.innerHTML = "<textarea id=" + prompt() + ">";', 'c.id = "dot";'],
    ));
  test("a global that no markup names may be anything", () => {
    expect(rewrite("css-texts", `${markup} other.style = "color: black";`)).toContain("black");
  });
});

describe("a canvas's colour", () =>
  check(
    "css-texts",
    'const x = c.getContext("2d"); x.createLinearGradient(0, 0, 9, 9).addColorStop(0, "black");',
    '"#000"',
    ["alert(p.style.color + x.fillStyle);"],
    [],
  ));

test("a member that is only named like a canvas's keeps its colour", () => {
  expect(rewrite("css-texts", 'p.dataset.fillStyle = "black"; alert(p.dataset.fillStyle);')).toContain("black");
});

describe("a sheet", () =>
  check(
    "css-texts",
    SHEET("a { top: 0; }"),
    "a{top:0",
    [
      's.append("b{top:0}");',
      "alert(p.style.color + p.textContent);",
      "c.parentNode.insertBefore(c.nextElementSibling, c);",
    ],
    [
      's.textContent += "b{top:0}";',
      's.prepend("/*");',
      's.insertAdjacentText("afterbegin", "b");',
      's.insertBefore(new Text("b"), s.firstChild);',
      's.firstChild.before("b");',
      's.firstChild.appendData("b{top:0}");',
      "alert(s.childNodes[0].length);",
      "const { sheet } = s; alert(sheet.cssRules[0].cssText);",
      "alert(s[prompt()]);",
      'p.innerHTML = "<style>head, style { display: block }</style>";',
    ],
  ));

describe("a sheet's last brace", () =>
  check(
    "css-texts",
    SHEET("a { top: 0; }"),
    'top:0"',
    ['p.append("a"); document.body.prepend("b"); c.parentNode.append(document.createElement("b"));'],
    [
      's.append("b{top:0}");',
      's.appendChild(document.createTextNode("b{top:0}"));',
      's.insertAdjacentHTML("beforeend", "b{top:0}");',
      'document.querySelector("style").append("b{top:0}");',
      'const add = s.append.bind(s); add("b{top:0}");',
    ],
  ));

describe("white space in markup", () =>
  check(
    "html-texts",
    'p.innerHTML = "a   b";',
    '"a b"',
    ['alert(c.getContext("2d").getImageData(0, 0, 1, 1).data.length);'],
    [
      "alert(p.firstChild.length);",
      "alert(p.outerText);",
      "const { textContent } = p; alert(textContent);",
      "document.createRange().setStart(p.lastChild, 3);",
      'p.style.whiteSpace = "pre";',
      "<style>div{white-space:pre}</style>",
    ],
  ));

describe("CSS in markup", () => {
  const program = `p.innerHTML = '<style>a { top: 0; }</style><b style="color: black">';`;
  describe("a sheet", () => check("html-texts", program, "a{top:0}", [], ["alert(document.styleSheets[0]);"]));
  describe("a style", () => check("html-texts", program, "color:#000", [], ["alert(p.children[0].style.color);"]));
});

describe("a class", () =>
  check(
    "class-names",
    `${SHEET("p { .tile { top: 0 } }")} p.className = "tile";`,
    "p { .e { top: 0 } }",
    ['alert(p.getAttribute("id") + "Game over.");'],
    [
      'alert(p.getAttribute("class"));',
      'p[prompt()] = "tile";',
      'p["class" + "List"].add("tile");',
      "const { className } = p; alert(className);",
      'c.append("b." + prompt() + "{top:0}");',
      "s.append(atob(location.hash));",
      'c.append("[class*=ile]");',
      "alert(s.sheet.cssRules[0].selectorText);",
      'document.createElement("LINK");',
      "<b onclick=p.classList.toggle`tile`>",
    ],
  ));

describe("a run of styles", () => {
  const run = 'onclick = () => { p.style.opacity = 0.5; p.style.transform = "scale(2)"; };';
  check(
    "style-runs",
    run,
    '"opacity:0.5;transform:scale(2)"',
    ["c.style.top = 0;"],
    [
      'p[prompt()] = "top:0";',
      'p.setAttributeNS(null, "style", "top:0");',
      "p.animate({ top: 0 }).commitStyles();",
      'document.body.innerHTML = "<b id=p style=top:0>";',
      "new MutationObserver(alert).observe(p, { attributes: true });",
      "<b onclick=p.style.top=0>",
    ],
  );

  test("does not replace what a shim may have set", () => {
    expect(rewrite("style-runs", run, PAGE, {})).toContain("p.style.opacity");
  });

  test.each(['top = "0 !important"', 'top = "0;left:0"', 'top = "calc(0px"', 'top = " "', 'score = "a"'])(
    "leaves out %s",
    (store) => expect(rewrite("style-runs", `p.style.${store}; p.style.left = 0;`)).toContain("p.style.left"),
  );
});

describe("a shader", () => {
  const program = 'const gl = c.getContext("webgl"); gl.shaderSource(null, "uniform float time; void main() {}");';
  describe("its spacing", () =>
    check("shaders", program, "main(){}", ["gl.getActiveUniform(null, 0);"], ["alert(gl.getShaderSource(null));"]));
  describe("its names", () =>
    check(
      "shaders",
      program,
      "float e;",
      ["alert(p.dataset[prompt()]);"],
      [
        "gl.getActiveUniform(null, 0);",
        'const { getUniformLocation } = gl; getUniformLocation.call(gl, null, "time");',
        'gl["getUniform" + "Location"](null, "time");',
        'gl.getUniformLocation(...[null, "time"], "size");',
        'gl.shaderSource(null, "uniform float time; float a = " + Math.random() + ";");',
      ],
    ));

  test("is shortened around a number that is only known at run time", () => {
    const source = 'c.getContext("webgl").shaderSource(null, "float size = " + Math.random() + "; // One.");';
    expect(rewrite("shaders", source)).toContain('"float e=" + Math.random() + ";"');
  });
});
